import { compareSpecs } from '../crd/compare.ts';
import { type ChartUnderTest, variantOf } from '../model/case.ts';
import { type Chart, CURRENT, isKeptOnUninstall, releaseOf, shippedCrds } from '../model/chart.ts';
import { byText, canonical, unique, uniqueBy } from '../model/data.ts';
import { isKept } from '../model/kube.ts';
import { identify, type Trial } from '../model/plan.ts';
import { type Attempt, lastAttempt, type StepRecord } from '../model/record.ts';
import { checkoutCommand, forTestCluster } from '../model/replay.ts';
import { lastTaken } from '../outcome/workaround.ts';
import type { Hit } from '../verdict/finding.ts';
import type { JudgedTrial } from '../verdict/judge.ts';
import type { JudgedStep } from '../verdict/judged-step.ts';
import { hitsOf } from '../verdict/step-hits.ts';
import { resourceChanges } from './changes.ts';
import type { ChartPlan, Report, ReportMode, ReportStep, ReportTrial } from './schema.ts';
import { userCommands } from './user-commands.ts';

const CHANGES_FOR_A_STEP = 20;

function describeChart({ name, version, release, triedAs, digest, source }: Chart): Report['chart'] {
  return { name, version, release, triedAs, digest, source };
}

function describeModes(underTest: ChartUnderTest): ReportMode[] {
  return underTest.modes.map(({ name, id, values, valuesFile, skipCrds }) => {
    const variant = variantOf(underTest, CURRENT, name);
    const crds = shippedCrds(variant).map((crd) => ({
      name: crd.object.metadata.name,
      placement: crd.placement,
      keep: crd.placement === 'template' ? isKeptOnUninstall(crd) : isKept(crd.object),
      file: crd.file,
    }));
    return {
      name,
      id,
      values,
      valuesFile: valuesFile && `${valuesFile.old ? "the previous chart's " : ''}${valuesFile.file}`,
      skipCrds,
      crdChart: variant.companion?.chart.source ?? null,
      job: variant.crdJobs.length > 0,
      crds: crds.sort((a, b) => byText(a.name, b.name)),
    };
  });
}

/** How every command's result begins. */
export function describeCharts(underTest: ChartUnderTest): Pick<Report, 'chart' | 'from' | 'modes'> {
  const [chart, previous] = underTest.versions;
  return {
    chart: describeChart(chart),
    from: previous ? { ...describeChart(previous), date: previous.date, reason: previous.reason } : null,
    modes: describeModes(underTest),
  };
}

export function describePlanned(trial: Trial): ChartPlan['trials'][number] {
  const emulated = [trial.policy, trial.toPolicy].some((entry) => entry?.controller === 'emulated');
  return { ...identify(trial), controller: emulated ? 'emulated' : 'real' };
}

function liveChanges({ before, after }: StepRecord): string[] {
  const changes = Object.entries(after.crds).flatMap(([name, is]) => {
    const was = before.crds[name];
    return was && was.digest !== is.digest ? compareSpecs(name, was.spec, is.spec) : [];
  });
  const rank = ({ breaking, change }: (typeof changes)[number]): number =>
    breaking ? 0 : change === 'description-changed' ? 2 : 1;
  const shown = changes
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, CHANGES_FOR_A_STEP)
    .map(({ crd, message }) => `${crd}: ${message}`);
  return changes.length > shown.length ? [...shown, `and ${changes.length - shown.length} more`] : shown;
}

function describeWorkarounds(judged: JudgedStep, hits: Hit[]): ReportStep['remedies'] {
  // One that was cut short did not fail.
  const answered = judged.tried.filter(({ harm }) => harm !== null);
  return answered.map((entry) => {
    const { remedy, worked } = entry;
    const commands = forTestCluster(entry.taken.flatMap((taken) => taken.commands));
    if (judged.underTest.audience === 'maintainer')
      return { remedy, worked, commands, ...(worked && { forUsers: userCommands(judged, lastTaken(entry)) }) };
    return {
      remedy,
      commands,
      worked: hits.some(({ tried }) => tried?.some((said) => said.remedy === remedy && said.worked)),
    };
  });
}

function describeStep(judged: JudgedStep, { unknown }: Attempt, hits: Hit[]): ReportStep {
  const { underTest, record, variant, outcome } = judged;
  const { step, status, error, commands, notExecuted, seconds } = record;
  return {
    op: step.op,
    operation: step.operation,
    manager: step.policy.manager,
    policy: step.policy.name,
    chart: step.age === CURRENT ? 'current' : 'previous',
    version: releaseOf(variant.chart),
    mode: step.mode,
    status,
    error: (status === 'unknown' ? unknown?.reason : error?.message) ?? null,
    setup: unique([
      ...[variant.chart, variant.companion?.chart].flatMap((chart) => (chart && checkoutCommand(chart)) ?? []),
      ...(variant.chart.triedAs ? [`# Set version: ${variant.chart.triedAs} in the new chart's Chart.yaml`] : []),
    ]),
    commands: forTestCluster(commands),
    notExecuted: notExecuted.map(({ kind, name }) => `${kind} ${name}`),
    outcome: record.observed ? outcome : null,
    crdChanges: liveChanges(record),
    changes: resourceChanges(record, underTest.audience),
    raised: uniqueBy(
      hits.map(({ rule, cause }) => ({ rule, cause })),
      canonical,
    ),
    remedies: describeWorkarounds(judged, hits),
    seconds,
  };
}

export function describeTrial(
  { record, attempts, verdict, outcome, path, inconclusive, skipped, hits }: JudgedTrial,
  context: Pick<ReportTrial, 'position' | 'helmVersion' | 'kubernetesVersion' | 'command'>,
): ReportTrial {
  // Most trials have no finding, and the rules need not be asked again which step gave it.
  const hitsIn = (step: JudgedStep): Hit[] => (hits.length > 0 ? hitsOf(step, false) : []);
  const described = record.attempts.map((attempt, index) => ({
    cluster: attempt.facts?.cluster ?? null,
    reason: attempt.unknown?.reason ?? '',
    steps: (attempts[index] ?? []).map((step) => describeStep(step, attempt, hitsIn(step))),
  }));
  const { facts, steps, light } = lastAttempt(record);
  return {
    ...describePlanned(record.trial),
    ...context,
    cluster: facts?.cluster ?? null,
    ...(record.withoutPods?.facts && { alsoLocal: true }),
    kubernetesVersion: facts?.kubernetesVersion ?? context.kubernetesVersion,
    lightSchemas: light,
    leg: null,
    verdict,
    reason: skipped ?? inconclusive ?? null,
    caveats: unique(steps.flatMap(({ caveat }) => caveat ?? [])),
    outcome,
    steps: described.at(-1)?.steps ?? [],
    path,
    earlierAttempts: described.slice(0, -1),
  };
}
