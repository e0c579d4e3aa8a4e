import { withLines } from '../chart/annotate.ts';
import { lightVariants } from '../chart/light.ts';
import type { ChartUnderTest } from '../model/case.ts';
import { unique } from '../model/data.ts';
import { BadInput, messageOf } from '../model/errors.ts';
import type { LeftOut, Trial } from '../model/plan.ts';
import type { Recording, Results, TrialRecord } from '../model/record.ts';
import type { Settings } from '../model/settings.ts';
import { count, listOf } from '../model/words.ts';
import { urgencyOf } from '../plan/order.ts';
import { buildReport, type RunFacts } from '../report/build.ts';
import { rerunOf } from '../report/rerun.ts';
import type { Report } from '../report/schema.ts';
import type { Secrets } from '../report/secrets.ts';
import { headingOf } from '../report/wording.ts';
import { Programs } from '../tools/programs.ts';
import { type Host, Workspace } from '../tools/workspace.ts';
import type { RunContext } from '../trial/context.ts';
import { Clusters } from '../trial/run/clusters.ts';
import { withRealSchemas } from '../trial/run/light.ts';
import { failsGate, type TrialVerdict } from '../verdict/gate.ts';
import { judge, judgeTrial } from '../verdict/judge.ts';
import { followValues, loadChart, planTrials } from './load.ts';
import { contextOf, record, withClusterVersion } from './record.ts';
import type { Turns } from './turns.ts';

/** A trial that has just ended. */
export interface Ended {
  id: string;
  verdict: TrialVerdict;
  done: number;
  total: number;
}

export interface RunHost<R = Report> extends Host {
  /** Is given the chart's name and versions once the trials are planned. Without it, the log gets them, with the plan's size. */
  onPlan?(heading: string): void;
  onTrial?(ended: Ended): void;
  /** Is given the report before the clusters are removed, since a cancelled job has only seconds. Its files are in `folder`. */
  onReport?(report: R, folder: string | undefined): Promise<void>;
  /** For a host that makes one run after another, and keeps the clusters between them. */
  kept?: { session: Session; turns: Turns };
}

/** Whether nothing that is still unknown can turn out to be bad input, or leave kind without work. */
function canStartEarly({ filters, shard, expect, samples, cluster }: Settings): boolean {
  return (
    (cluster === 'auto' || cluster === 'kind') &&
    !shard &&
    [expect, samples, ...Object.values(filters)].every((list) => list.length === 0)
  );
}

function announce(
  host: Omit<RunHost, 'onReport'>,
  { versions: [chart, previous] }: ChartUnderTest,
  trials: Trial[],
): void {
  const [heading, modes] = [headingOf(chart, previous), listOf(unique(trials.map(({ mode }) => mode)))];
  if (host.onPlan) host.onPlan(heading);
  else host.log.info(`${heading}: ${count(trials.length, 'trial')}${modes && ` in ${modes}`}`);
}

/** Judges each trial as it ends, for the host to show, and for `fail-fast`. */
function watcher(
  context: RunContext,
  total: number,
  host: Pick<RunHost, 'onTrial'>,
  failFast: () => void,
): (entry: TrialRecord) => void {
  const { underTest, settings } = context;
  let done = 0;
  return (entry) => {
    if (context.workspace.signal.aborted || (!host.onTrial && !settings.failFast)) return;
    const { verdict, findings } = judgeTrial(underTest, entry, settings);
    host.onTrial?.({ id: entry.trial.id, verdict, done: ++done, total });
    if (settings.failFast && failsGate(findings, settings)) failFast();
  };
}

export interface Recorded {
  recording: Recording<ChartUnderTest>;
  scope: Omit<Results, 'cases'>;
  facts: RunFacts;
  leftOut: LeftOut[];
  secrets: Secrets;
}

/** What the charts of one command share. */
export interface Session {
  workspace: Workspace;
  programs: Programs;
  /** Ends all work, for `fail-fast`. */
  stop(why: string): void;
}

/** The caller disposes of the workspace. */
export async function openSession(host: Host): Promise<Session> {
  const failed = new AbortController();
  const workspace = await Workspace.open({ ...host, signal: AbortSignal.any([host.signal, failed.signal]) });
  return { workspace, programs: new Programs(workspace), stop: (why) => failed.abort(new Error(why)) };
}

/** Settings to charts to a plan to records. A run that is stopped gives them at once, and has tidied up by `ended`. */
export async function recordIn(
  session: Session,
  given: Settings,
  host: Omit<RunHost, 'onReport'>,
  turns?: Turns,
): Promise<Recorded & { ended: Promise<void> }> {
  const { workspace, programs } = session;
  const settings = await withClusterVersion(workspace, given);
  const { fromHelmVersion } = settings;
  const clusters = (await turns?.clustersFor(settings)) ?? new Clusters(workspace, programs, settings);
  await clusters.assertKindInput();
  const loaded = await loadChart(workspace, programs, settings, () => canStartEarly(settings) && clusters.startEarly());
  const { underTest, tools, secrets } = loaded;
  const { plan, trials } = planTrials(loaded, settings);
  // Running nothing must not look like passing. But a first release has nothing to upgrade from, and a warning says so.
  if (plan.trials.length === 0 && !underTest.noPrevious)
    throw new BadInput(`no trial is left to run: ${listOf(unique(plan.leftOut.map(({ reason }) => reason)))}`);
  if (fromHelmVersion) await programs.get('helm', fromHelmVersion);
  await followValues(loaded);
  if (
    !settings.isolate &&
    /^(auto|local)$/.test(settings.cluster) &&
    withRealSchemas(underTest, trials).length < trials.length
  )
    underTest.light = await lightVariants(workspace, loaded.renderer, underTest).catch(secrets.rethrow);

  announce(host, underTest, trials);
  const { manifests } = tools;
  const context = contextOf({ workspace, programs, settings, underTest, manifests }, urgencyOf(underTest, trials));
  const failFast = (): void => session.stop('fail-fast stopped the run before this trial had ended');
  const { records, remarks, ended } = await record(
    context,
    clusters,
    trials,
    watcher(context, trials.length, host, failFast),
  ).catch(secrets.rethrow);
  const stopped = host.signal.aborted ? messageOf(host.signal.reason) : undefined;
  const sharded = settings.shard !== undefined;
  const scope = { whole: plan.whole && !sharded, sharded, stopped };
  const facts = {
    settings,
    plan: { ...plan, ids: plan.trials.map(({ id }) => id) },
    remarks,
    helmVersion: tools.helm.version,
    rerun: rerunOf('run', [settings.chart], settings),
  };
  return { recording: { underTest, trials: records }, scope, facts, leftOut: plan.leftOut, secrets, ended };
}

/** `use` is given the records while the charts' files are still there. */
export async function recordChart<T>(
  given: Settings,
  host: RunHost,
  use: (recorded: Recorded) => Promise<T>,
): Promise<T> {
  const session = host.kept?.session ?? (await openSession(host));
  await using _workspace = host.kept ? undefined : session.workspace;
  const { ended, ...recorded } = await recordIn(session, given, host, host.kept?.turns);
  return await use(recorded)
    .catch(recorded.secrets.rethrow)
    .finally(() => ended);
}

export async function reportOn(
  { recording, scope, facts, leftOut, secrets }: Recorded,
  settings: Settings,
): Promise<Report> {
  const judgement = judge({ cases: [recording], ...scope }, settings);
  const findings = await withLines(recording.underTest.versions[0], judgement.findings);
  return secrets.mask(buildReport(facts, { ...judgement, findings }, recording.underTest, leftOut));
}

export function runChart(settings: Settings, host: RunHost): Promise<Report> {
  return recordChart(settings, host, async (recorded) => {
    const report = await reportOn(recorded, settings);
    await host.onReport?.(report, recorded.recording.underTest.versions[0].origin);
    return report;
  });
}
