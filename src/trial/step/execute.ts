import { deleteResurrected } from '../../cluster/aggregation.ts';
import type { CallResult, Situation } from '../../managers/manager.ts';
import { aggregatedRoles } from '../../model/case.ts';
import { CURRENT } from '../../model/chart.ts';
import { WrongCluster } from '../../model/errors.ts';
import { lacksFreePorts } from '../../model/host-ports.ts';
import { annotation, HOOK, type Ref } from '../../model/kube.ts';
import { deploys, type Step, withdraws } from '../../model/plan.ts';
import type { Check, Snapshot, StepRecord, Unknown } from '../../model/record.ts';
import type { TrialCluster } from '../context.ts';
import { letContainersMiss, restartCounts, restartsSince } from '../observe/containers.ts';
import { leasesOf, letPodsWork } from '../observe/leaders.ts';
import { objectionsTo } from '../observe/objections.ts';
import { observe, observeReleases } from '../observe/observe.ts';
import { dueStandIns, installStandIns } from '../stand-ins.ts';
import { blame, renderedRefs, unknownOf } from './blame.ts';
import { findMarkers, leaveMarkers, possibleCopies, whyCopyNeedsPods } from './copies.ts';
import { withFixedFields } from './fixed-fields.ts';
import { attendToHooks } from './hooks.ts';
import { checkAfter, checkBefore } from './own-checks.ts';
import { ruleOutSamples, watchPods } from './pods.ts';
import type { ResolvedStep } from './resolve.ts';
import { settledObjects } from './settled.ts';
import { stepTools } from './tools.ts';

/** What a step's calls did, whichever trial asked for them. */
export interface StepResult extends Omit<StepRecord, 'step' | 'status' | 'workarounds' | 'counterpart'> {
  idle: boolean;
  /** Why it was cut short, or its state could not be read in full. */
  unknown?: Unknown;
  cutShort: boolean;
}

/** Why a step's result would be worthless without pods, if it would. */
function whyPodsAreNeeded({ step, variant }: Situation): string | undefined {
  const event = step.op === 'install' ? 'install' : step.op === 'goBack' ? 'rollback' : 'upgrade';
  const job = variant.crdJobs.find(
    ({ object, placement }) =>
      placement !== 'hook' || step.policy.traits.controller || annotation(object, HOOK).includes(event),
  );
  return job && deploys(step.op) ? `the ${job.object.kind} ${job.object.metadata.name} installs the CRDs` : undefined;
}

/** Makes a step's calls, and attends to its pods meanwhile. What the calls tell is added to `told`. */
async function makeCalls(
  cluster: TrialCluster,
  { calls, situation }: ResolvedStep,
  before: Snapshot,
  told: CallResult & Pick<StepResult, 'commands' | 'notExecuted'> & { ready?: Snapshot['restarts'] },
): Promise<void> {
  const { step } = situation;
  const finished = new AbortController();
  const signal = AbortSignal.any([cluster.workspace.signal, cluster.died, finished.signal]);
  const getsReady = !lacksFreePorts(situation);
  const watched = renderedRefs(situation).filter(({ kind }) => getsReady || kind === 'Job');
  const attending = cluster.pods
    ? watchPods(cluster.api, watched, cluster.kind === 'kind', signal)
    : attendToHooks(cluster, before, signal, told.notExecuted);
  const attended = attending.catch((error: unknown) => finished.abort(error));
  const tools = stepTools(cluster, signal, told.commands);
  try {
    // The controller may have been later than the last look at the cluster.
    if (cluster.kind !== 'existing') await deleteResurrected(cluster.api, aggregatedRoles(cluster.underTest));
    if (deploys(step.op)) await installStandIns(tools, await dueStandIns(cluster, situation.variant));
    for (const call of calls) {
      const own = await call.run(tools);
      Object.assign(told, own, { idle: told.idle && own?.idle });
    }
    if (cluster.pods && deploys(step.op) && getsReady) {
      const { deployed } = await observeReleases(cluster, before, step.slot, told);
      const refs = deployed[step.slot].map(({ ref }) => ref);
      await tools.awaitReady(refs);
      told.ready = await restartCounts(cluster.api, refs);
    }
  } finally {
    finished.abort(new Error('the step is over'));
    await attended;
  }
}

/** Takes a step, and reads the cluster however it ended: what a step destroyed before it was cut short is still gone. */
export async function executeStep(
  cluster: TrialCluster,
  resolved: ResolvedStep,
  before: Snapshot,
): Promise<StepResult> {
  const { situation } = resolved;
  const { signal } = cluster.workspace;
  const needed = cluster.pods ? undefined : whyPodsAreNeeded(situation);
  if (needed) throw new WrongCluster('needs-pods', needed);

  const told: Parameters<typeof makeCalls>[3] = { idle: true, commands: [], notExecuted: [] };
  const tested = await checkBefore(cluster, situation, resolved.ownChecks, told.commands);
  const refsIn = ({ deployed }: Snapshot): Ref[] => deployed[situation.step.slot].map(({ ref }) => ref);
  const restarts = before.restarts ? await restartsSince(cluster.api, refsIn(before), before.restarts, true) : [];
  const copies = possibleCopies(situation, before);
  if (cluster.pods) await leaveMarkers(cluster, copies);
  const startsNewPods = cluster.pods && deploys(situation.step.op) && situation.step.age === CURRENT;
  const leases = startsNewPods ? await leasesOf(cluster.api, refsIn(before)) : [];

  const started = performance.now();
  let fault: unknown;
  const noteFault = (thrown: unknown): undefined => {
    signal.throwIfAborted();
    fault ??= thrown;
    return undefined;
  };
  const error = await makeCalls(cluster, resolved, before, told)
    .then(
      () => undefined,
      async (thrown: unknown) =>
        withFixedFields(stepTools(cluster, signal, []), situation, await blame(cluster, situation, thrown)),
    )
    .catch(noteFault);

  const look = async (): Promise<Snapshot> => {
    if (fault) await cluster.assertHealthy();
    // What the new operator does to the resources that it finds is part of the step.
    if (told.ready && startsNewPods) await letPodsWork(cluster.api, renderedRefs(situation), leases, signal);
    const seen = await observe(cluster, before, situation.step.slot, told);
    const objections = await objectionsTo(cluster, situation.variant, seen);
    cluster.died.throwIfAborted();
    // Someone else may have taken one of the chart's names meanwhile, and their object is not the chart's doing.
    if (cluster.kind === 'existing') await cluster.assertHealthy();
    return objections ? { ...seen, objections } : seen;
  };
  /** What follows a step that went through: the maintainer's checks, and a last look at its pods. */
  const confirm = async (state: Snapshot): Promise<Check[]> => {
    const checks = await checkAfter(cluster, situation, resolved.ownChecks, tested, told.commands);
    if (!told.ready) return checks;
    if (startsNewPods) {
      const missing = situation.variant.crds.flatMap(({ object }) => (state.crds[object.metadata.name] ? [] : object));
      await letContainersMiss(cluster.api, refsIn(state), missing, signal);
    }
    restarts.push(...(await restartsSince(cluster.api, refsIn(state), told.ready, false)));
    state.restarts = await restartCounts(cluster.api, refsIn(state));
    return checks;
  };
  const after = await look().catch(noteFault);
  if (after && error?.kind === 'pods')
    await ruleOutSamples(cluster.api, after, cluster.settings.timeoutSeconds, signal).catch(noteFault);
  const found = cluster.pods && !error && !fault ? await findMarkers(cluster, copies).catch(noteFault) : undefined;
  const onceDone = async <T>(read: (state: Snapshot) => Promise<T[]>): Promise<T[]> =>
    (after && !error && !fault && (await read(after).catch(noteFault))) || [];
  const checks = await onceDone(confirm);
  const settled = await onceDone((state) => settledObjects(stepTools(cluster, signal, []), situation, before, state));
  const reason = after?.needsPods ?? (cluster.pods || error ? undefined : whyCopyNeedsPods(copies));
  const unread: Unknown | undefined = reason ? { reason, problem: 'needs-pods' } : undefined;
  return {
    before,
    after: after ?? before,
    observed: after !== undefined,
    error: fault ? undefined : error,
    cutShort: fault !== undefined,
    unknown: fault ? unknownOf(fault) : unread,
    commands: told.commands,
    notExecuted: told.notExecuted,
    seconds: Math.round((performance.now() - started) / 10) / 100,
    idle: Boolean(told.idle) && !error,
    endless: told.endless ?? false,
    caveat: told.caveat,
    ...(restarts.length > 0 && { restarts }),
    ...(checks.length > 0 && { checks }),
    ...(settled.length > 0 && { settled }),
    ...(copies.length > 0 && { copied: found ?? copies.map(({ key }) => key) }),
  };
}

/** The result of a step that makes no call. */
export function standStill(state: Snapshot): StepResult {
  const nothing = { commands: [], notExecuted: [], seconds: 0, idle: true, endless: false };
  return { ...nothing, before: state, after: state, observed: true, cutShort: false };
}

function statusOf({ op, slot, policy: { traits } }: Step, result: StepResult): StepRecord['status'] {
  const { error, idle, before, after } = result;
  if (result.cutShort) return 'unknown';
  if (error) return ['ownership', 'conflict', 'preflight'].includes(error.kind) ? 'refused' : 'failed';
  if (op === 'upgrade' || op === 'goBack') return traits.upgrades ? 'done' : 'ignored';
  if (withdraws(op)) return traits.uninstalls ? 'done' : 'ignored';
  const unmoved = before.releases[slot]?.uid === after.releases[slot]?.uid && before.drifted === after.drifted;
  return op === 'reconcile' && idle && unmoved ? 'ignored' : 'done';
}

/** A result as one trial's step. */
export function recordOf(step: Step, result: StepResult): StepRecord {
  const { idle: _idle, unknown: _unknown, cutShort: _cutShort, ...facts } = result;
  return { step, status: statusOf(step, result), ...facts, workarounds: [] };
}
