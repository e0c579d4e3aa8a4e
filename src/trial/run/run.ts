import { variantFor } from '../../model/case.ts';
import type { Trial } from '../../model/plan.ts';
import { type Attempt, neverRan, type TrialRecord } from '../../model/record.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { RunContext } from '../context.ts';
import type { Clusters } from './clusters.ts';
import { type Pool, runPool } from './pool.ts';
import { type Destination, hasRealController, route } from './route.ts';

export interface Progress {
  /** Is given a trial's record each time that it gains an attempt. */
  record(record: TrialRecord, final: boolean): void;
  /** Something that the report should say about where trials ran. */
  remark(text: string): void;
}

async function runOnBoth(context: RunContext, clusters: Clusters, trials: Trial[], progress: Progress): Promise<void> {
  const { underTest } = context;
  const records = new Map<Trial, TrialRecord>();
  const next = (trial: Trial): Destination | undefined => route(underTest, trial, records.get(trial)?.attempts ?? []);
  const finish = (trial: Trial, attempt: Attempt): void => {
    const earlier = records.get(trial)?.attempts;
    const record: TrialRecord = { trial, attempts: earlier ? [...earlier, attempt] : [attempt] };
    records.set(trial, record);
    if (next(trial) === 'local' && !attempt.unknown?.problem)
      progress.remark(`kind did not start, so its trials ran on a local control plane: ${attempt.unknown?.reason}`);
    progress.record(record, next(trial) === undefined);
  };
  const pools: [Destination, Pool][] = [
    ['kind', { start: () => clusters.startKind(), jobs: 1, finish }],
    ['local', { start: () => clusters.startLocal(underTest), jobs: clusters.localJobs(underTest), finish }],
  ];
  while (trials.some(next)) {
    const round = pools.map(([where, pool]) => ({ pool, own: trials.filter((trial) => next(trial) === where) }));
    await mapLimited(round, ({ pool, own }) => runPool(context, own, pool));
  }
}

/** Runs the trials, and hands each to `progress` as it ends. */
export async function runTrials(
  context: RunContext,
  clusters: Clusters,
  planned: Trial[],
  progress: Progress,
): Promise<void> {
  const { settings, underTest } = context;
  const finish: Pool['finish'] = (trial, attempt) => progress.record({ trial, attempts: [attempt] }, true);
  const trials: Trial[] = [];
  for (const trial of planned) {
    const unknown = trial.steps.map((step) => variantFor(underTest, step).unknownCrds).find(Boolean);
    if (unknown) finish(trial, neverRan(unknown));
    else trials.push(trial);
  }
  if (trials.length === 0) return;
  if (settings.cluster === 'existing')
    return runPool(context, trials, { start: () => clusters.useExisting(underTest), jobs: 1, finish });

  const [noKind, noLocal] = await Promise.all([clusters.whyNoKind, clusters.whyNoLocal]);
  const giveUp = (among: Trial[], reason: string): void => {
    for (const trial of among) finish(trial, neverRan(reason));
  };
  if (!noKind && !noLocal) return runOnBoth(context, clusters, trials, progress);
  if (noKind && noLocal) {
    const reasons = [
      settings.cluster !== 'local' && `for kind, ${noKind}`,
      settings.cluster !== 'kind' && `for a local one, ${noLocal}`,
    ];
    return giveUp(trials, `no cluster can be started: ${reasons.filter(Boolean).join('; ')}`);
  }
  if (settings.cluster === 'auto')
    progress.remark(
      noKind
        ? `No pod ran: ${noKind}, so every trial used a local control plane.`
        : `Every trial ran on kind: ${noLocal}`,
    );
  if (!noKind) return runPool(context, trials, { start: () => clusters.startKind(), jobs: settings.jobs ?? 1, finish });
  giveUp(trials.filter(hasRealController), `a real controller needs kind, and ${noKind}`);
  return runPool(
    context,
    trials.filter((trial) => !hasRealController(trial)),
    { start: () => clusters.startLocal(underTest), jobs: clusters.localJobs(underTest), finish },
  );
}
