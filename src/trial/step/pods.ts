import { setTimeout as sleep } from 'node:timers/promises';
import type { Api } from '../../cluster/api/api.ts';
import { allowing, refusal } from '../../cluster/api/status.ts';
import { type PodTrouble, troubleOf } from '../../cluster/pod-trouble.ts';
import { conditionOf, hasFailed, hasFinished, isReady, isWorkload } from '../../cluster/readiness.ts';
import { listAt, valueAt } from '../../model/data.ts';
import { OperationFailed, WrongCluster } from '../../model/errors.ts';
import { isHook, type Ref, refOf } from '../../model/kube.ts';
import type { Snapshot } from '../../model/record.ts';
import { listOf } from '../../model/words.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { TimedOut, until } from '../../tools/wait.ts';
import { podsOf } from '../observe/containers.ts';
import { lackedBy } from './hooks.ts';

const STEADY_MS = 15_000;

/** Pods that pulled their images and did not get ready. Whose fault that is depends on what ran before. */
export class PodsFailed extends OperationFailed {}

type Look = Parameters<typeof troubleOf>[1];

export async function troublesOf(api: Api, refs: Ref[], look?: Look): Promise<PodTrouble[]> {
  return (await podsOf(api, refs)).flatMap((pod) => troubleOf(pod, look) ?? []);
}

/** Throws if a pod of these workloads will never be ready. */
async function assertHopeful(api: Api, refs: Ref[], look?: Look): Promise<void> {
  const [trouble] = await troublesOf(api, refs, look);
  if (trouble)
    throw trouble.excused
      ? new WrongCluster('pods-not-run', trouble.message, trouble.image)
      : new PodsFailed(trouble.message);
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
      { alone: waiting.length === 1 },
    );
    return waiting.length > 0 ? `${listOf(names)} did not get ready` : undefined;
  };
  await until(pending, { seconds, signal }).catch(async (error: unknown) => {
    if (!(error instanceof TimedOut)) throw error;
    await assertHopeful(api, workloads, { lastLook: true });
    throw new PodsFailed(error.message);
  });
}

/** An operator may crash on a made-up resource, which is nothing against its chart. Throws if it recovers without them. */
export async function ruleOutSamples(api: Api, state: Snapshot, seconds: number, signal: AbortSignal): Promise<void> {
  const workloads = [...state.deployed.first, ...state.deployed.second].map(({ ref }) => ref).filter(isWorkload);
  const crashing = (await podsOf(api, workloads)).filter((pod) => troubleOf(pod));
  const madeUp = state.samples
    .filter((sample) => sample.generated && sample.state === 'present')
    .map(({ body }) => refOf(body));
  if (crashing.length === 0 || madeUp.length === 0) return;
  await mapLimited(madeUp, async (ref) => {
    await api.patch(ref, { metadata: { finalizers: null } }).catch(refusal);
    await api.delete(ref).catch(refusal);
  });
  await mapLimited(crashing, (pod) => api.delete(refOf(pod), { gracePeriodSeconds: 0 }));
  // Without a readiness probe, a pod is ready for the moment before it crashes.
  const recovered = async (): Promise<void> => {
    await awaitWorkloads(api, workloads, seconds, signal);
    await sleep(STEADY_MS, undefined, { signal });
    await awaitWorkloads(api, workloads, 0, signal);
  };
  try {
    await recovered();
  } catch (error) {
    if (error instanceof PodsFailed) return;
    throw error;
  }
  throw new WrongCluster('pods-not-run', "the operator crashes on seatrial's generated samples");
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

/**
 * A pod that asks for a whole core finds no room beside the one that it replaces, on a runner that has two. It can do with
 * less, so one that waits is made to ask for less. The API server refuses that before 1.33, or if the pod is Guaranteed.
 */
async function lowerCpuRequests(api: Api, refs: Ref[]): Promise<void> {
  for (const pod of await podsOf(api, refs)) {
    if (!conditionOf(pod, 'PodScheduled')?.message?.includes('Insufficient cpu')) continue;
    const patch = listAt(pod, ['spec', 'containers']).flatMap((container, index) =>
      valueAt(container, ['resources', 'requests', 'cpu'])
        ? { op: 'replace', path: `/spec/containers/${index}/resources/requests/cpu`, value: '1m' }
        : [],
    );
    await api.patch(refOf(pod), patch, { subresource: 'resize' }).catch(refusal);
  }
}

/** A Job whose account is missing never gets a pod. The trial goes to a cluster without pods, which says why at once. */
async function assertHooksCanStart(api: Api, refs: Ref[]): Promise<void> {
  for (const ref of refs.filter(({ kind }) => kind === 'Job')) {
    const job = await api.get(ref);
    if (!job || !isHook(job) || hasFinished(job)) continue;
    const account = (await lackedBy(api, job)).find(({ target }) => target === 'ServiceAccount');
    if (account)
      throw new WrongCluster('pods-not-run', `the hook ${ref.name} waits for the ServiceAccount ${account.name}`);
  }
}

/** While a manager waits for hooks or pods, throws as soon as it is clear that it waits in vain. */
export async function watchPods(api: Api, refs: Ref[], ownCluster: boolean, signal: AbortSignal): Promise<void> {
  for (;;) {
    await sleep(1000, undefined, { signal });
    await Promise.all([assertHopeful(api, refs), assertHooksCanStart(api, refs)]);
    if (ownCluster) await Promise.all([addressLoadBalancers(api), lowerCpuRequests(api, refs)]);
  }
}
