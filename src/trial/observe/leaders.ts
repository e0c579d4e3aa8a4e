// Waits for an operator to get to work. A new pod is ready at once, and does nothing until the old one's lease has run out.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Api } from '../../cluster/api/api.ts';
import { allowing } from '../../cluster/api/status.ts';
import { statusesOf } from '../../cluster/pod-trouble.ts';
import { unique, valueAt } from '../../model/data.ts';
import type { KubeObject, Ref } from '../../model/kube.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { atMost } from '../../tools/wait.ts';
import { lasting, podsOf } from './containers.ts';

/** Time for a first round of work. Without a readiness probe, a container is also ready for the moment before it crashes. */
const AT_WORK_MS = 5000;
/** For the old pod to end, and for the new one's next try. */
const BEYOND_THE_LEASE_SECONDS = 30;
const LONGEST_LEASE_SECONDS = 150;

const timeAt = (object: KubeObject, ...path: string[]): number => Date.parse(String(valueAt(object, path))) || 0;

/** A holder's name begins with its pod's. A StatefulSet's new pod has the old one's name, so it must have renewed the lease too. */
function holds(pod: KubeObject, lease: KubeObject): boolean {
  return (
    String(valueAt(lease, ['spec', 'holderIdentity'])).startsWith(pod.metadata.name) &&
    timeAt(lease, 'spec', 'renewTime') > timeAt(pod, 'metadata', 'creationTimestamp')
  );
}

/** The Leases that the pods of these workloads hold, by default in any namespace. */
export async function leasesOf(
  api: Api,
  refs: Ref[],
  namespaces: (string | undefined)[] = [undefined],
): Promise<KubeObject[]> {
  const pods = await podsOf(api, lasting(refs));
  if (pods.length === 0) return [];
  const lists = await mapLimited(namespaces, (namespace) =>
    api.list({ apiVersion: 'coordination.k8s.io/v1', kind: 'Lease', namespace }).catch(allowing(403)),
  );
  return lists.flatMap((list) => list ?? []).filter((lease) => pods.some((pod) => holds(pod, lease)));
}

/** `held` are the Leases from before the step. They are counted, since a new version may name its own otherwise. */
export async function letPodsWork(api: Api, refs: Ref[], held: KubeObject[], signal: AbortSignal): Promise<void> {
  const containers = (await podsOf(api, lasting(refs))).flatMap(statusesOf);
  if (containers.length === 0) return;
  const namespaces = unique(held.map(({ metadata }) => metadata.namespace));
  const durations = held.map((lease) => Number(valueAt(lease, ['spec', 'leaseDurationSeconds'])) || 0);
  const seconds = Math.min(LONGEST_LEASE_SECONDS, Math.max(0, ...durations)) + BEYOND_THE_LEASE_SECONDS;
  const untilLeading = async (): Promise<string | undefined> =>
    (await leasesOf(api, refs, namespaces)).length < held.length ? 'no new pod holds the lease' : undefined;
  await atMost(untilLeading, { seconds, signal });
  const began = Math.max(
    ...containers.map(({ state }) => Date.parse(state?.running?.startedAt ?? '') || 0),
    ...(await leasesOf(api, refs, namespaces)).map((lease) => timeAt(lease, 'spec', 'acquireTime')),
  );
  await sleep(Math.min(AT_WORK_MS, Math.max(0, began + AT_WORK_MS - Date.now())), undefined, { signal });
}
