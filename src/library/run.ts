import { once } from 'node:events';
import { withLines } from '../chart/annotate.ts';
import { existingVersion } from '../cluster/existing/existing.ts';
import type { ChartUnderTest } from '../model/chart.ts';
import { unique } from '../model/data.ts';
import { BadInput, messageOf } from '../model/errors.ts';
import type { Trial } from '../model/plan.ts';
import { neverRan, type Recording, type TrialRecord } from '../model/record.ts';
import type { Settings } from '../model/settings.ts';
import { count, listOf } from '../model/words.ts';
import { buildReport, type RunFacts } from '../report/build.ts';
import { masker, redact, renderedSecrets, setSecrets } from '../report/redact.ts';
import type { Report } from '../report/schema.ts';
import { headingOf } from '../report/wording.ts';
import { Programs } from '../tools/programs.ts';
import { type Host, Workspace } from '../tools/workspace.ts';
import type { RunContext } from '../trial/context.ts';
import { Clusters } from '../trial/run/clusters.ts';
import { runTrials } from '../trial/run/run.ts';
import type { TrialVerdict } from '../verdict/gate.ts';
import { judge, judgeTrial } from '../verdict/judge.ts';
import { loadChart, planTrials } from './load.ts';

export interface RunHost extends Host {
  /** Is given each trial as it ends. */
  onTrial?(trial: { id: string; verdict: TrialVerdict }, done: number, total: number): void;
  /** Is given the report before the clusters are removed, since a cancelled job has only seconds. */
  onReport?(report: Report, chartFolder: string | undefined): Promise<void>;
}

/** Whether nothing that is still unknown can turn out to be bad input, or leave kind without work. */
function canStartEarly({ filters, shard, expect, samples, cluster }: Settings): boolean {
  return (
    (cluster === 'auto' || cluster === 'kind') &&
    !shard &&
    [expect, samples, ...Object.values(filters)].every((list) => list.length === 0)
  );
}

function announce({ versions: [chart, previous] }: ChartUnderTest, trials: Trial[]): string {
  const modes = listOf(unique(trials.map(({ mode }) => mode)), 8);
  return `${headingOf(chart, previous)}\n${count(trials.length, 'trial')}${modes && ` in ${modes}`}`;
}

/** Runs trials until all have ended or the run is interrupted, and gives what was seen by then. */
async function record(
  context: RunContext,
  clusters: Clusters,
  trials: Trial[],
  host: RunHost,
): Promise<{ records: TrialRecord[]; remarks: string[]; stopped?: string; ended: Promise<void> }> {
  const seen = new Map<Trial, TrialRecord>();
  const remarks = new Set<string>();
  let done = 0;
  const running = runTrials(context, clusters, trials, {
    remark: (text) => remarks.add(text),
    record(entry, final) {
      seen.set(entry.trial, entry);
      if (!final || !host.onTrial) return;
      const { verdict } = judgeTrial(context.underTest, entry, context.settings);
      host.onTrial({ id: entry.trial.id, verdict }, ++done, trials.length);
    },
  });
  // An interrupted run reports at once, and tidies up afterwards.
  const interrupted = once(context.workspace.signal, 'abort');
  await Promise.race([running, interrupted]).catch((error: unknown) => host.signal.aborted || Promise.reject(error));
  const stopped = host.signal.aborted ? messageOf(host.signal.reason) : undefined;
  const records = trials.map(
    (trial): TrialRecord => seen.get(trial) ?? { trial, attempts: [neverRan(stopped ?? 'it was never run')] },
  );
  return { records, remarks: [...remarks], stopped, ended: running.catch(() => undefined) };
}

/** Settings to charts to a plan to records. `use` is given those while the charts' files are still there. */
export async function recordChart<T>(
  given: Settings,
  host: RunHost,
  use: (recording: Recording, facts: RunFacts) => Promise<T>,
): Promise<T> {
  await using workspace = await Workspace.open(host);
  const programs = new Programs(workspace);
  const { kubeconfig, context: kubeContext, fromHelmVersion } = given;
  const settings = kubeconfig
    ? { ...given, kubernetesVersion: await existingVersion(workspace, { kubeconfig, context: kubeContext }) }
    : given;
  const clusters = new Clusters(workspace, programs, settings);
  await clusters.assertKindInput();
  const loaded = await loadChart(workspace, programs, settings, () => canStartEarly(settings) && clusters.startEarly());
  const { underTest, tools } = loaded;
  const { plan, trials } = planTrials(loaded, settings);
  // Running nothing must not look like passing. But a first release has nothing to upgrade from, and a warning says so.
  if (plan.trials.length === 0 && !underTest.noPrevious)
    throw new BadInput(`no trial is left to run: ${listOf(unique(plan.leftOut.map(({ reason }) => reason)))}`);
  if (fromHelmVersion) await programs.get('helm', fromHelmVersion);

  host.log.info(announce(underTest, trials));
  const { manifests } = tools;
  const context = {
    workspace,
    programs,
    settings,
    underTest,
    manifests,
    specs: new Map(),
    accepted: new Map(),
    renders: new Map(),
  };
  const { records, remarks, stopped, ended } = await record(context, clusters, trials, host);
  const recording = { underTest, trials: records, whole: plan.whole && !settings.shard, stopped };
  const facts = { underTest, settings, plan, remarks, helmVersion: tools.helm.version };
  return await use(recording, facts).finally(() => ended);
}

export function runChart(settings: Settings, host: RunHost): Promise<Report> {
  return recordChart(settings, host, async (recording, facts) => {
    const [chart] = recording.underTest.versions;
    const judgement = judge(recording, settings);
    const findings = await withLines(chart, judgement.findings);
    const mask = masker([...setSecrets(settings), ...renderedSecrets(recording.underTest)]);
    const report = redact(buildReport(facts, { ...judgement, findings }), mask);
    await host.onReport?.(report, chart.origin);
    return report;
  });
}
