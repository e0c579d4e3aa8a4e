import { compareSpecs } from '../crd/compare.ts';
import { type Chart, type Subject, shippedCrds, variantOf } from '../model/chart.ts';
import { byText, unique } from '../model/data.ts';
import { isKept } from '../model/kube.ts';
import type { Step, Trial } from '../model/plan.ts';
import type { StepRecord } from '../model/record.ts';
import type { Judged } from '../verdict/judge.ts';
import type { Case } from '../verdict/rule.ts';
import type { Report, ReportMode, ReportStep, ReportTrial } from './schema.ts';

const CHANGES_FOR_A_STEP = 20;

export function describeChart({ name, version, digest, source }: Chart): Report['chart'] {
  return { name, version, digest, source };
}

export function describeModes(subject: Subject): ReportMode[] {
  return subject.modes.map(({ name, values, skipCrds }) => {
    const variant = variantOf(subject, 'current', name);
    const crds = shippedCrds(variant).map(({ object, placement, file }) => ({
      name: object.metadata.name,
      placement,
      keep: isKept(object),
      file,
    }));
    return {
      name,
      values,
      skipCrds,
      crdChart: variant.companion?.chart.source ?? null,
      job: variant.crdJobs.length > 0,
      crds: crds.sort((a, b) => byText(a.name, b.name)),
    };
  });
}

export function describePlanned({
  id,
  mode,
  actor,
  scenario,
  toMode,
  toActor,
}: Trial): Pick<
  ReportTrial,
  'id' | 'mode' | 'manager' | 'policy' | 'scenario' | 'toMode' | 'toManager' | 'controller'
> {
  const controller = [actor, toActor].some((entry) => entry?.controller === 'emulated') ? 'emulated' : 'real';
  return {
    id,
    mode,
    manager: actor.manager,
    policy: actor.policy,
    scenario,
    toMode,
    toManager: toActor?.manager ?? null,
    controller,
  };
}

function identify({ op, actor, chart, mode }: Step): Pick<ReportStep, 'op' | 'manager' | 'policy' | 'chart' | 'mode'> {
  return { op, manager: actor.manager, policy: actor.policy, chart, mode };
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

function describeStep({ record, outcome, tried }: Case): ReportStep {
  const { status, error, commands, notExecuted, seconds } = record.attempt;
  return {
    ...identify(record.step),
    status,
    error: error?.message ?? null,
    commands,
    notExecuted: notExecuted.map(({ kind, name }) => `${kind} ${name}`),
    outcome,
    crdChanges: liveChanges(record),
    remedies: tried.map(({ remedy, worked }, index) => ({
      remedy,
      worked,
      commands: record.remedies[index]?.attempt.commands ?? [],
    })),
    seconds,
  };
}

export function answerOf({ inconclusive, skipped }: Judged): ReportTrial['verdict'] {
  if (skipped !== undefined) return 'skipped';
  return inconclusive ? 'inconclusive' : 'pass';
}

export function describeTrial(
  judged: Judged,
  context: Pick<ReportTrial, 'position' | 'helmVersion' | 'kubernetesVersion'>,
): ReportTrial {
  const { run, cases, outcome, inconclusive, skipped } = judged;
  const steps = cases.map(describeStep);
  const broken = run.trial.steps[cases.length];
  if (broken && run.unknown?.commands?.length) {
    const { reason: error, commands } = run.unknown;
    steps.push({
      ...identify(broken),
      status: 'unknown',
      error,
      commands,
      notExecuted: [],
      outcome: null,
      crdChanges: [],
      remedies: [],
      seconds: 0,
    });
  }
  return {
    ...describePlanned(run.trial),
    ...context,
    cluster: run.facts?.cluster ?? null,
    kubernetesVersion: run.facts?.kubernetesVersion ?? context.kubernetesVersion,
    leg: null,
    verdict: answerOf(judged),
    reason: skipped ?? inconclusive ?? null,
    caveats: unique(run.records.flatMap(({ attempt }) => attempt.caveat ?? [])),
    outcome,
    steps,
  };
}
