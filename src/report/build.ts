import type { ChartUnderTest } from '../model/case.ts';
import { uniqueBy } from '../model/data.ts';
import type { LeftOut } from '../model/plan.ts';
import type { Settings } from '../model/settings.ts';
import { commandLine } from '../model/words.ts';
import { coverageOf } from '../verdict/coverage.ts';
import { crdChangesOf } from '../verdict/crd-changes.ts';
import type { Finding } from '../verdict/finding.ts';
import type { Judgement } from '../verdict/judge.ts';
import { upgradePaths } from '../verdict/upgrade-paths.ts';
import { describeCharts, describeTrial } from './describe.ts';
import { describePolicy } from './glossary.ts';
import { withRuleUrls } from './links.ts';
import { type CommonReport, keyOf, type Report, type ReportTrial } from './schema.ts';
import { summarized } from './summary.ts';

/** What a report says of how its trials were run. */
export interface RunFacts {
  settings: Settings;
  /** `ids` has every trial of the plan, or every changed release, in all shards. */
  plan: { ids: string[]; digest: string; whole: boolean };
  helmVersion: string;
  remarks: string[];
  rerun: string[];
}

/** Gives each finding the command that runs its first trial again. */
export function withCommands<F extends Finding>(findings: F[], trials: ReportTrial[]): F[] {
  const commands = new Map(trials.map((trial) => [keyOf(trial), trial.command]));
  return findings.map((finding) => ({ ...finding, command: commands.get(finding.trials[0] ?? '') ?? finding.command }));
}

export function pathsIn(trials: ReportTrial[]): Report['paths'] {
  // A trial whose install failed has an answer only if this chart's fails too, which is a finding of its own.
  const neverInstalls = ({ path, reason }: ReportTrial): boolean => path?.unknown !== undefined && reason === null;
  const tried = new Set(trials.flatMap((trial) => (neverInstalls(trial) ? [] : (trial.path?.from ?? []))));
  const telling = trials.filter((trial) => !(neverInstalls(trial) && tried.has(trial.path?.from ?? '')));
  return upgradePaths(telling.map((trial) => ({ key: keyOf(trial), path: trial.path })));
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

/** What every report has, but for its findings, trials and summary. */
export function describeRun(
  { settings, plan, remarks, rerun }: RunFacts,
  { verdict, exitStatus, problems, silenced, accepts }: Judgement,
): Omit<CommonReport, 'findings' | 'trials'> {
  const { failOn, allowInconclusive } = settings;
  return {
    schemaVersion: 1,
    verdict,
    summary: '',
    gate: { failOn, allowInconclusive, exitStatus },
    shard: settings.shard ?? null,
    merged: false,
    planDigest: plan.digest,
    plannedTrials: plan.ids.length,
    wholePlan: plan.whole,
    environment: environmentOf(settings),
    rerun,
    problems,
    remarks,
    ...(settings.notes && { allNotes: true }),
    silenced,
    accepts,
  };
}

export function buildReport(
  facts: RunFacts,
  judgement: Judgement,
  underTest: ChartUnderTest,
  leftOut: LeftOut[],
): Report {
  const {
    helmVersion,
    settings: { kubernetesVersion },
  } = facts;
  const records = judgement.trials.map(({ record }) => record);
  const positions = new Map(facts.plan.ids.map((id, position) => [id, position]));
  const trials = judgement.trials.map((trial) => {
    const { id } = trial.record.trial;
    const command = commandLine([...facts.rerun, `--trial=${id}`]);
    return describeTrial(trial, { position: positions.get(id) ?? 0, helmVersion, kubernetesVersion, command });
  });
  const policies = records.flatMap(({ trial }) => trial.steps.map(({ policy }) => policy));
  return summarized({
    ...describeRun(facts, judgement),
    ...describeCharts(underTest),
    policies: uniqueBy(policies, ({ manager, name }) => `${manager}:${name}`).map(describePolicy),
    findings: withRuleUrls(withCommands(judgement.findings, trials)),
    coverage: coverageOf(underTest, records, facts.settings),
    paths: pathsIn(trials),
    untriedReleases: underTest.past.untried,
    crdChanges: crdChangesOf(underTest),
    trials,
    leftOut,
  });
}
