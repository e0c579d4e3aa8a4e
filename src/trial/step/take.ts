import { ApiError } from '../../cluster/api/status.ts';
import { isWorkload } from '../../cluster/readiness.ts';
import { classify } from '../../managers/failure.ts';
import type { CallResult, Situation } from '../../managers/manager.ts';
import { CouldNotTell, OperationFailed, WrongCluster } from '../../model/errors.ts';
import { WEBHOOK_DOWN } from '../../model/faults.ts';
import { annotation, HOOK, refOf } from '../../model/kube.ts';
import { deploys, isTampering, type Step, withdraws } from '../../model/plan.ts';
import type { Attempt, Command, SkippedHook, Snapshot, StepRecord } from '../../model/record.ts';
import { clip } from '../../model/words.ts';
import type { Lab } from '../lab.ts';
import { observe, observeReleases } from '../observe/observe.ts';
import { benchIn } from './bench.ts';
import { attendToHooks } from './hooks.ts';
import type { Move } from './move.ts';
import { assertHopeful, PodsFailed, ruleOutSamples, watchPods } from './pods.ts';

/** What a move did, whoever asked for it. */
export interface Transition extends Omit<Attempt, 'status'> {
  idle: boolean;
  before: Snapshot;
  after: Snapshot;
}

const HOOK_FAILED = /job \S+ failed|pod \S+ failed|BackoffLimitExceeded|Job Failed|status: Failed/i;
const RAN_OUT = /timed out waiting for the condition|context deadline exceeded|not ready\. status: InProgress/;

/** Why a step's result would be worthless without pods, if it would. */
function whyPodsAreNeeded({ step, variant }: Situation): string | undefined {
  const event = step.op === 'install' ? 'install' : step.op === 'goBack' ? 'rollback' : 'upgrade';
  const job = variant.crdJobs.find(
    ({ object, placement }) =>
      placement !== 'hook' || step.actor.traits.controller || annotation(object, HOOK).includes(event),
  );
  return job && deploys(step.op) ? `the ${job.object.kind} ${job.object.metadata.name} installs the CRDs` : undefined;
}

function unlessPodsFailed(error: unknown): void {
  if (!(error instanceof PodsFailed)) throw error;
}

/** Decides whether a failure is the chart's, and throws if it is not. */
async function blame(
  lab: Lab,
  { step, history, variant, release }: Situation,
  error: Error,
): Promise<NonNullable<Attempt['error']>> {
  await lab.cluster.assertHealthy();
  const message = clip(error.message, 4000);
  if (isTampering(step.op)) throw new CouldNotTell(`the change from outside could not be made: ${message}`);
  if (!(error instanceof PodsFailed) && RAN_OUT.test(message) && !HOOK_FAILED.test(message)) {
    const workloads = variant.objects.map(({ object }) => refOf(object, release.namespace)).filter(isWorkload);
    if (lab.cluster.pods) await assertHopeful(lab.cluster.api, workloads, true).catch(unlessPodsFailed);
    throw new CouldNotTell(`the step ran out of time, which "timeout" can raise: ${message}`);
  }
  if (!lab.cluster.pods && WEBHOOK_DOWN.test(message)) throw new WrongCluster('needs-pods', 'a webhook has to answer');
  const pods = error instanceof PodsFailed || (lab.cluster.pods && HOOK_FAILED.test(message));
  // Pods that never ran may need a cloud or a secret. Once some have run, the cluster is known to be enough.
  if (pods && history.length === 0) throw new WrongCluster('pods-not-run', message);
  return { kind: pods ? 'pods' : classify(message), message };
}

/** Makes a move's calls, attending to its pods meanwhile, and observes what they left. */
export async function take(
  lab: Lab,
  { calls, situation }: Move,
  before: Snapshot,
  commands: Command[] = [],
): Promise<Transition> {
  const { cluster, workspace } = lab;
  const { step, variant, release } = situation;
  const needed = cluster.pods ? undefined : whyPodsAreNeeded(situation);
  if (needed) throw new WrongCluster('needs-pods', needed);

  const started = performance.now();
  const finished = new AbortController();
  const signal = AbortSignal.any([workspace.signal, cluster.died, finished.signal]);
  const notExecuted: SkippedHook[] = [];
  const workloads = variant.objects.map(({ object }) => refOf(object, release.namespace));
  const attending = cluster.pods
    ? watchPods(cluster.api, workloads, cluster.kind === 'kind', signal)
    : attendToHooks(cluster.api, lab.subject, signal, notExecuted);
  const attended = attending.catch((error: unknown) => finished.abort(error));

  const bench = benchIn(lab, signal, commands);
  const result: CallResult = {};
  let idle = true;
  let error: Attempt['error'];
  try {
    for (const call of calls) {
      const own = await call.run(bench);
      idle &&= own?.idle ?? false;
      Object.assign(result, own);
    }
    if (cluster.pods && deploys(step.op)) {
      const { deployed } = await observeReleases(lab, before, step.slot, result);
      await bench.awaitReady(deployed[step.slot].map(({ ref }) => ref));
    }
  } catch (thrown) {
    if (!(thrown instanceof OperationFailed || thrown instanceof ApiError)) throw thrown;
    error = await blame(lab, situation, thrown);
  } finally {
    finished.abort(new Error('the step is over'));
    await attended;
  }
  const after = await observe(lab, before, step.slot, result);
  cluster.died.throwIfAborted();
  if (error?.kind === 'pods') await ruleOutSamples(cluster.api, after, lab.settings.timeoutSeconds, workspace.signal);
  const seconds = Math.round((performance.now() - started) / 10) / 100;
  return {
    before,
    after,
    error,
    commands,
    notExecuted,
    seconds,
    idle: idle && !error,
    endless: result.endless ?? false,
    caveat: result.caveat,
  };
}

/** The transition of a move that makes no call. */
export function standStill(state: Snapshot): Transition {
  return { before: state, after: state, commands: [], notExecuted: [], seconds: 0, idle: true, endless: false };
}

function statusOf(
  { op, slot, actor: { traits } }: Step,
  { error, idle, before, after }: Transition,
): Attempt['status'] {
  if (error) return ['ownership', 'conflict', 'preflight'].includes(error.kind) ? 'refused' : 'failed';
  if (op === 'upgrade' || op === 'goBack') return traits.upgrades ? 'done' : 'ignored';
  if (withdraws(op)) return traits.uninstalls ? 'done' : 'ignored';
  const unmoved = before.releases[slot]?.uid === after.releases[slot]?.uid && before.drifted === after.drifted;
  return op === 'reconcile' && idle && unmoved ? 'ignored' : 'done';
}

/** A transition as one trial's step. */
export function recordOf(step: Step, transition: Transition): StepRecord {
  const { before, after, idle: _idle, ...attempt } = transition;
  return { step, before, after, attempt: { ...attempt, status: statusOf(step, transition) }, remedies: [] };
}
