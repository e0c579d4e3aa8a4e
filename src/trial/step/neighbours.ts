// The calls for the deployments that are tried beside a change.
import { applyManifests } from '../../managers/calls/apply.ts';
import type { Call, Situation } from '../../managers/manager.ts';
import { managerNamed } from '../../managers/managers.ts';
import type { Neighbour, Variant } from '../../model/chart.ts';
import { OperationFailed } from '../../model/errors.ts';
import type { KubeObject } from '../../model/kube.ts';
import { digestOf } from '../../tools/digest.ts';

const stampOf = ({ objects }: Neighbour): string => digestOf(objects.map(({ digest }) => digest));

function asVariant({ age, mode }: Variant, neighbour: Neighbour): Pick<Situation, 'variant' | 'release'> {
  const { name, objects, release } = neighbour;
  const stamp = stampOf(neighbour);
  const nothing = {
    valueArgs: [],
    values: {},
    crds: [],
    externalCrds: [],
    crdJobs: [],
    cleansUp: false,
    lacksMode: false,
  };
  return {
    release,
    variant: { ...nothing, age, mode, stamp, objects, chart: { name, version: '', digest: stamp, source: name } },
  };
}

/** They only show what the change takes with it, so one that the server refuses is done without. */
function putThere(objects: KubeObject[], namespace: string): Call['run'] {
  return (tools) =>
    applyManifests({ ...tools, awaitReady: () => Promise.resolve() }, objects, 'seatrial', namespace).then(
      () => undefined,
      (error: unknown) => (error instanceof OperationFailed ? undefined : Promise.reject(error)),
    );
}

function callsFor(situation: Situation, neighbour: Neighbour): Call[] {
  const { step, variant, earlier } = situation;
  const { name, applier, objects, release } = neighbour;
  const was = earlier?.variant.beside?.find((other) => other.name === name);
  if (was && stampOf(was) === stampOf(neighbour) && !applier?.removed) return [];
  if (!applier)
    return [
      {
        key: stampOf(neighbour),
        run: putThere(
          objects.map(({ object }) => object),
          release.namespace,
        ),
      },
    ];
  const own: Situation = {
    ...situation,
    ...asVariant(variant, neighbour),
    step: { ...step, op: applier.removed ? 'uninstall' : was ? 'upgrade' : 'install' },
    earlier: was && asVariant(variant, was),
    history: [],
  };
  // What a call tells is about the neighbour, and the record is of the change.
  return managerNamed(applier.manager)
    .decide(own, applier.policy)
    .map((call) => ({ key: call.key, run: (tools) => call.run(tools).then(() => undefined) }));
}

/** A manager's answer to a failure is about its own release alone. */
export function neighbourCalls(situation: Situation): Call[] {
  const { recovers, retries } = situation.step.traits;
  return recovers || retries ? [] : (situation.variant.beside ?? []).flatMap((one) => callsFor(situation, one));
}
