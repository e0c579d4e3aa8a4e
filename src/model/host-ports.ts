import type { Variant } from './chart.ts';
import { listAt, valueAt } from './data.ts';
import type { KubeObject } from './kube.ts';
import type { Step } from './plan.ts';
import { podSpecOf, runsOnce } from './rbac.ts';

function holdsHostPort(object: KubeObject): boolean {
  const spec = podSpecOf(object);
  const ports = listAt(spec, ['containers']).flatMap((container) => listAt(container, ['ports']));
  return !runsOnce(object) && ports.some((port) => valueAt(port, ['hostPort']) || valueAt(spec, ['hostNetwork']));
}

/** A second release never gets ready where the first holds a port of the test cluster's one node, so nobody waits for it. */
export function lacksFreePorts({ step, variant }: { step: Step; variant: Variant }): boolean {
  return step.slot === 'second' && variant.objects.some(({ object }) => holdsHostPort(object));
}
