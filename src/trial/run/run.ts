import type { Trial } from '../../model/plan.ts';
import type { TrialRun } from '../../model/record.ts';
import { SCENARIOS } from '../../scenarios/scenarios.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { Shared } from '../lab.ts';
import { isRealController } from '../plan/actors.ts';
import { variantFor } from '../step/move.ts';
import type { Clusters } from './clusters.ts';
import { runPool } from './pool.ts';

export interface Progress {
  finish(run: TrialRun): void;
  /** Something that the report should say about where trials ran. */
  remark(text: string): void;
}

const hasRealController = ({ steps }: Trial): boolean => steps.some(({ actor }) => isRealController(actor));

function wantsPods({ subject }: Shared, trial: Trial): boolean {
  const smoke =
    !trial.actor.traits.controller && SCENARIOS.some(({ name, withPods }) => withPods && name === trial.scenario);
  return smoke || hasRealController(trial) || trial.steps.some((step) => variantFor(subject, step).crdJobs.length > 0);
}

/** `cluster: auto`: kind takes what needs pods and `local` the rest, and each hands the other what it cannot answer. */
async function runOnBoth(shared: Shared, clusters: Clusters, trials: Trial[], progress: Progress): Promise<void> {
  const kind = { start: () => clusters.startKind(), jobs: 1 };
  const local = { start: () => clusters.startLocal(shared.subject), jobs: clusters.localJobs(shared.subject) };
  const toLocal = new Map<Trial, string | undefined>();
  const toKind: Trial[] = [];
  const fromKind = (run: TrialRun): void => {
    const { trial, unknown, facts } = run;
    // A real controller cannot move, and must not quietly become an emulated one.
    if (!unknown || hasRealController(trial) || (unknown.problem !== 'pods-not-run' && facts))
      return progress.finish(run);
    if (unknown.problem !== 'pods-not-run')
      progress.remark(`kind did not start, so its trials ran on a local control plane: ${unknown.reason}`);
    toLocal.set(trial, unknown.problem && unknown.reason);
  };
  const fromLocal = (run: TrialRun): void => {
    if (run.unknown?.problem === 'needs-pods') toKind.push(run.trial);
    else progress.finish(run);
  };
  const both = (first: () => Promise<void>, second: () => Promise<void>): Promise<unknown> =>
    mapLimited([first, second], (part) => part());
  await both(
    () =>
      runPool(
        shared,
        trials.filter((trial) => wantsPods(shared, trial)),
        { ...kind, finish: fromKind },
      ),
    () =>
      runPool(
        shared,
        trials.filter((trial) => !wantsPods(shared, trial)),
        { ...local, finish: fromLocal },
      ),
  );
  await both(
    () => runPool(shared, toKind, { ...kind, finish: (run) => progress.finish(run) }),
    () =>
      runPool(shared, [...toLocal.keys()], {
        ...local,
        finish: (run) => progress.finish({ ...run, podsNotRun: toLocal.get(run.trial) }),
      }),
  );
}

/** Runs the trials, and hands each to `progress` as it ends. */
export async function runTrials(
  shared: Shared,
  clusters: Clusters,
  trials: Trial[],
  progress: Progress,
): Promise<void> {
  const { settings, subject } = shared;
  const finish = (run: TrialRun): void => progress.finish(run);
  if (settings.cluster === 'existing')
    return runPool(shared, trials, { start: () => clusters.useExisting(subject), jobs: 1, finish });

  const [noKind, noLocal] = await Promise.all([clusters.whyNoKind, clusters.whyNoLocal]);
  const giveUp = (among: Trial[], reason: string): void => {
    for (const trial of among) finish({ trial, records: [], facts: null, unknown: { reason } });
  };
  if (!noKind && !noLocal) return runOnBoth(shared, clusters, trials, progress);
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
  if (!noKind) return runPool(shared, trials, { start: () => clusters.startKind(), jobs: settings.jobs ?? 1, finish });
  giveUp(trials.filter(hasRealController), `a real controller needs kind, and ${noKind}`);
  return runPool(
    shared,
    trials.filter((trial) => !hasRealController(trial)),
    { start: () => clusters.startLocal(subject), jobs: clusters.localJobs(subject), finish },
  );
}
