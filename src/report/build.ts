import type { ChartUnderTest } from '../model/chart.ts';
import { uniqueBy } from '../model/data.ts';
import type { Finding } from '../model/finding.ts';
import type { Plan } from '../model/plan.ts';
import type { Settings } from '../model/settings.ts';
import type { Judgement } from '../verdict/judge.ts';
import { upgradePaths } from '../verdict/upgrade-paths.ts';
import { describeCharts, describeTrial } from './describe.ts';
import { describePolicy } from './glossary.ts';
import { withRuleUrls } from './links.ts';
import { rerunOf } from './rerun.ts';
import { keyOf, type Report, type ReportTrial } from './schema.ts';
import { summarize } from './summary.ts';
import { commandOf } from './wording.ts';

export interface RunFacts {
  underTest: ChartUnderTest;
  settings: Settings;
  plan: Plan;
  helmVersion: string;
  remarks: string[];
}

/** Gives each finding the command that runs its first trial again. */
export function withCommands(findings: Finding[], trials: ReportTrial[]): Finding[] {
  const commands = new Map(trials.map((trial) => [keyOf(trial), trial.command]));
  return findings.map((finding) => ({ ...finding, command: commands.get(finding.trials[0] ?? '') ?? null }));
}

export function pathsIn(trials: ReportTrial[]): Report['paths'] {
  return upgradePaths(trials.map((trial) => ({ key: keyOf(trial), path: trial.path })));
}

function environmentOf({
  helmVersion,
  fromHelmVersion,
  kubernetesVersion,
  nodeImage,
  cluster,
  controller,
}: Settings): Report['environment'] {
  const node = nodeImage?.replace(/^.*:(?=v\d)|@sha256.*/g, '').replace(/[^\w.]+/g, '-');
  return {
    helm: helmVersion,
    ...(fromHelmVersion && { 'from-helm': fromHelmVersion }),
    kubernetes: kubernetesVersion,
    ...(node && { node }),
    cluster,
    controller,
  };
}

export function buildReport(
  { underTest, settings, plan, helmVersion, remarks }: RunFacts,
  judgement: Judgement,
): Report {
  const { kubernetesVersion, failOn, allowInconclusive } = settings;
  const positions = new Map(plan.trials.map(({ id }, position) => [id, position]));
  const rerun = rerunOf('run', [settings.chart], settings);
  const trials = judgement.trials
    .map((trial) =>
      describeTrial(trial, { position: positions.get(trial.record.trial.id) ?? 0, helmVersion, kubernetesVersion }),
    )
    .map((trial) => ({ ...trial, command: commandOf(trial, rerun) }));
  const policies = judgement.trials.flatMap(({ record }) => record.trial.steps.map(({ policy }) => policy));
  const report: Report = {
    schemaVersion: 1,
    verdict: judgement.verdict,
    summary: '',
    gate: { failOn, allowInconclusive, exitStatus: judgement.exitStatus },
    ...describeCharts(underTest),
    policies: uniqueBy(policies, ({ manager, name }) => `${manager}:${name}`).map(describePolicy),
    findings: withRuleUrls(withCommands(judgement.findings, trials)),
    coverage: judgement.coverage,
    paths: pathsIn(trials),
    untriedReleases: underTest.past.untried,
    shard: settings.shard ?? null,
    merged: false,
    planDigest: plan.digest,
    plannedTrials: plan.trials.length,
    wholePlan: plan.whole,
    environment: environmentOf(settings),
    rerun,
    problems: judgement.problems,
    remarks,
    ...(settings.notes && { allNotes: true }),
    crdChanges: judgement.crdChanges,
    silenced: judgement.silenced,
    accepts: judgement.accepts,
    trials,
    leftOut: plan.leftOut,
  };
  return { ...report, summary: summarize(report) };
}
