import { setTimeout as sleep } from 'node:timers/promises';
import type { Api } from '../../cluster/api/api.ts';
import { allowing } from '../../cluster/api/http.ts';
import { hasFailed, isReady, isWorkload, troubleOf } from '../../cluster/readiness.ts';
import { unique, valueAt } from '../../model/data.ts';
import { OperationFailed, WrongCluster } from '../../model/errors.ts';
import { type Ref, refOf } from '../../model/kube.ts';
import { listOf } from '../../model/words.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { TimedOut, until } from '../../tools/wait.ts';

/** Pods that pulled their images and did not get ready. Whose fault that is depends on what ran before. */
export class PodsFailed extends OperationFailed {}

/** Throws if a pod of these workloads will never be ready. */
async function assertHopeful(api: Api, workloads: Ref[]): Promise<void> {
  for (const namespace of unique(workloads.map((ref) => ref.namespace))) {
    // A pod's name starts with its workload's, which may have been cut to make room for a suffix.
    const stems = workloads.filter((ref) => ref.namespace === namespace).map(({ name }) => String(name).slice(0, 45));
    for (const pod of await api.list({ apiVersion: 'v1', kind: 'Pod', namespace })) {
      const ours = !pod.metadata.deletionTimestamp && stems.some((stem) => pod.metadata.name.startsWith(stem));
      const trouble = ours ? troubleOf(pod) : undefined;
      if (trouble)
        throw trouble.image ? new WrongCluster('pods-not-run', trouble.message) : new PodsFailed(trouble.message);
    }
  }
}

export async function awaitWorkloads(api: Api, refs: Ref[], seconds: number, signal: AbortSignal): Promise<void> {
  const workloads = refs.filter(isWorkload);
  const pending = async (): Promise<string | undefined> => {
    const live = (await mapLimited(workloads, (ref) => api.get(ref))).filter((object) => object !== undefined);
    const waiting = live.filter((object) => !isReady(object));
    const names = waiting.map(({ kind, metadata }) => `${kind} ${metadata.name}`);
    if (waiting.some(hasFailed)) throw new PodsFailed(`${names[waiting.findIndex(hasFailed)]} failed`);
    await assertHopeful(
      api,
      waiting.map((object) => refOf(object)),
    );
    return waiting.length > 0 ? `${listOf(names)} did not get ready` : undefined;
  };
  await until(pending, { seconds, signal }).catch((error: unknown) => {
    throw error instanceof TimedOut ? new PodsFailed(error.message) : error;
  });
}

/** kind has nothing that gives a LoadBalancer an address, and Helm and Argo CD would wait for one for ever. */
async function addressLoadBalancers(api: Api): Promise<void> {
  for (const service of await api.list({ apiVersion: 'v1', kind: 'Service' })) {
    if (
      valueAt(service, ['spec', 'type']) !== 'LoadBalancer' ||
      valueAt(service, ['status', 'loadBalancer', 'ingress'])
    )
      continue;
    const status = { loadBalancer: { ingress: [{ hostname: 'load-balancer.invalid' }] } };
    await api.patch(refOf(service), { status }, { subresource: 'status' }).catch(allowing(404));
  }
}

/** While a manager waits for hooks or pods, throws as soon as it is clear that it waits in vain. */
export async function watchPods(api: Api, refs: Ref[], ownCluster: boolean, signal: AbortSignal): Promise<void> {
  for (;;) {
    await sleep(1000, undefined, { signal });
    await assertHopeful(api, refs.filter(isWorkload));
    if (ownCluster) await addressLoadBalancers(api);
  }
}
