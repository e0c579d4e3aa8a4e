import type { Cluster } from '../../cluster/cluster.ts';
import { variantFor } from '../../model/case.ts';
import type { Trial } from '../../model/plan.ts';
import { type Attempt, lastAttempt, neverRan, type TrialRecord } from '../../model/record.ts';
import { runsCommands } from '../../plan/own-checks.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { RunContext } from '../context.ts';
import type { Clusters } from './clusters.ts';
import { runWithoutPods } from './light.ts';
import { type Pool, runPool } from './pool.ts';
import { type Destination, hasRealController, route, runsTwice } from './route.ts';

export interface Progress {
  /** Is given a trial's record each time that it gains an attempt. */
  record(record: TrialRecord, final: boolean): void;
  /** Something that the report should say about where trials ran. */
  remark(text: string): void;
}

async function runOnBoth(context: RunContext, clusters: Clusters, trials: Trial[], progress: Progress): Promise<void> {
  const { underTest, settings } = context;
  const records = new Map<Trial, TrialRecord>();
  const twice = new Set(trials.filter((trial) => runsTwice(context, trial)));
  const withoutPods = new Map<Trial, Attempt>();
  const next = (trial: Trial): Destination | undefined => route(context, trial, records.get(trial)?.attempts ?? []);
  const tell = (trial: Trial): void => {
    const [record, twin] = [records.get(trial), withoutPods.get(trial)];
    if (!record) return;
    if (twice.has(trial) && !twin) return progress.record(record, false);
    // What kind could not answer has been tried on local already, unless it has commands to run.
    if (twin && next(trial) === 'local' && !runsCommands(underTest, settings, trial)) return finish(trial, twin);
    const hadPods = twin && lastAttempt(record).facts?.pods;
    progress.record(hadPods ? { ...record, withoutPods: twin } : record, next(trial) === undefined);
  };
  const finish = (trial: Trial, attempt: Attempt): void => {
    const earlier = records.get(trial)?.attempts;
    records.set(trial, { trial, attempts: earlier ? [...earlier, attempt] : [attempt] });
    if (next(trial) === 'local' && !attempt.unknown?.problem)
      progress.remark(`kind did not start, so its trials ran on a local control plane: ${attempt.unknown?.reason}`);
    tell(trial);
  };
  const finishTwin = (trial: Trial, attempt: Attempt): void => {
    withoutPods.set(trial, attempt);
    tell(trial);
  };
  const startKind = (): Promise<Cluster> => clusters.startKind();
  for (let twins = [...twice]; trials.some(next); twins = []) {
    const going = (where: Destination): Trial[] => trials.filter((trial) => next(trial) === where);
    const isTwin = new Set(twins);
    // The commands run once, and where there are pods if that can be.
    const local =
      twins.length > 0
        ? { ...context, settings: { ...settings, beforeUpgrade: undefined, afterUpgrade: undefined } }
        : { ...context, movedFromKind: true };
    const ending: Pool['finish'] = (trial, attempt) => (isTwin.has(trial) ? finishTwin : finish)(trial, attempt);
    const round = [
      (): Promise<void> =>
        runPool({ ...context, withPods: true }, going('kind'), { start: startKind, jobs: 1, finish }),
      (): Promise<void> => runWithoutPods(local, [...twins, ...going('local')], clusters.localPool(underTest, ending)),
    ];
    await mapLimited(round, (run) => run());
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
    return runPool({ ...context, withPods: true }, trials, {
      start: () => clusters.useExisting(underTest),
      jobs: 1,
      finish,
    });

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
  if (!noKind)
    return runPool({ ...context, withPods: true }, trials, {
      start: () => clusters.startKind(),
      jobs: settings.jobs ?? 1,
      finish,
    });
  giveUp(trials.filter(hasRealController), `a real controller needs kind, and ${noKind}`);
  return runWithoutPods(
    context,
    trials.filter((trial) => !hasRealController(trial)),
    clusters.localPool(underTest, finish),
  );
}
