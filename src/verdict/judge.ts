import type { Subject } from '../model/chart.ts';
import { canonical, uniqueBy } from '../model/data.ts';
import type { Hit, Outcome } from '../model/finding.ts';
import { deploys, isTampering } from '../model/plan.ts';
import { type StepRecord, succeeded, type TrialRun } from '../model/record.ts';
import { clip } from '../model/words.ts';
import { lostSomething, read, standingDeployment } from '../trial/outcome.ts';
import { describeRemedy, worked } from '../trial/remedies.ts';
import { variantFor } from '../trial/step/move.ts';
import { type Case, switchesMode } from './rule.ts';
import { STEP_RULES } from './rules.ts';

export interface Judged {
  run: TrialRun;
  /** One for each step that was taken. */
  cases: Case[];
  hits: Hit[];
  outcome: Outcome | null;
  /** Why it has no answer, where it has none. */
  inconclusive?: string;
  skipped?: string;
}

function caseOf(subject: Subject, record: StepRecord, history: StepRecord[]): Case {
  const standing = standingDeployment(history);
  return {
    ...read(subject, record, history),
    subject,
    record,
    history,
    traits: record.step.actor.traits,
    variant: variantFor(subject, record.step),
    earlier: standing && variantFor(subject, standing.step),
    tried: record.remedies.map((remedy) => ({
      step: remedy.step,
      remedy: describeRemedy(record.step, remedy.step),
      worked: worked(subject, record, remedy, history),
    })),
  };
}

/** The rules whose findings a step's remedies are about. */
const REMEDIED = new Set([
  'operation-failed',
  'needs-manual-step',
  'single-release',
  'crd-deleted',
  'crd-stale',
  'crd-missing',
  'drift-left',
]);

/** Where a CRD's fate in this step depends on the manager's version, says on which. */
function versionsOf({ record: { step, before }, variant, traits }: Case, crd = ''): string | undefined {
  const inCrdsDir = variant.crds.some(({ object, placement }) => object.metadata.name === crd && placement === 'crds');
  return inCrdsDir && crd in before.crds && deploys(step.op)
    ? traits.crdsDirVersions[before.releases[step.slot] ? 'upgrade' : 'install']
    : undefined;
}

function hitsOf(step: Case, trial: string): Hit[] {
  const { op, about, chart, actor, mode } = step.record.step;
  // Neither damage that the scenario did itself, nor the way that the previous chart installs, is this chart's doing.
  if (isTampering(op) || (op === 'install' && chart === 'previous')) return [];
  const lenient = op === 'goBack' || about === 'contention';
  const notExecuted = step.record.attempt.notExecuted.map(({ kind, name }) => `${kind} ${name}`).sort();
  // Other policies and modes are tried as a matter of course, and are worth a mention only where they helped.
  const tried = step.tried
    .filter((entry) => entry.worked || (entry.step.actor.policy === actor.policy && entry.step.mode === mode))
    .map(({ remedy, worked: cured }) => ({ remedy, worked: cured }));
  return STEP_RULES.flatMap((rule) => rule(step)).map((objection) => ({
    ...objection,
    trial,
    versions: versionsOf(step, objection.crd),
    severity: lenient && objection.severity === 'error' ? 'warning' : objection.severity,
    operation: objection.operation ?? about,
    tried: tried.length > 0 && REMEDIED.has(objection.rule) ? tried : undefined,
    notExecuted: notExecuted.length > 0 && objection.rule !== 'hook-not-run' ? notExecuted : undefined,
  }));
}

function whyUnknown({ unknown }: TrialRun): string | undefined {
  if (unknown?.problem === 'needs-pods')
    return `${unknown.reason}, which takes pods. Run it on kind, with the chart's images within reach`;
  if (unknown?.problem === 'pods-not-run')
    return `the pods did not run: ${unknown.reason}. Set images or prerequisites, or cluster: local`;
  return unknown?.reason;
}

/** Notes and warnings about how a trial was run. */
function circumstances({ trial, facts, podsNotRun }: TrialRun): Hit[] {
  const hits: Hit[] = (facts?.standIns ?? []).map((detail) => ({
    rule: 'stand-in-crd',
    severity: 'note',
    cause: 'The chart uses kinds that nothing provides, so stand-in CRDs took their place.',
    remedy: 'Name the charts or manifests that provide them in prerequisites.',
    detail,
    trial: trial.id,
  }));
  if (!podsNotRun) return hits;
  const cause = "The chart's pods could not run on kind, so these trials ran without pods.";
  const remedy =
    'Load locally built images with images, add what the pods need with prerequisites, or set cluster: local.';
  return [...hits, { rule: 'pods-not-run', severity: 'warning', cause, remedy, detail: podsNotRun, trial: trial.id }];
}

export function judge(subject: Subject, run: TrialRun): Judged {
  const { trial, records } = run;
  const cases = records.map((record, index) => caseOf(subject, record, records.slice(0, index)));
  const last = cases.at(-1);
  const complete = records.length === trial.steps.length && !run.unknown;
  const judged: Judged = {
    run,
    cases,
    hits: [],
    outcome: complete ? (last?.outcome ?? null) : null,
    inconclusive: whyUnknown(run),
  };
  const failed = last && !succeeded(last.record) ? last : undefined;
  const { counterpart, step, attempt } = failed?.record ?? {};

  // Switching into such a mode fails for the same reason, unless it is only refused for what is already there.
  const uninstallable =
    step?.about === 'install' ||
    (failed && switchesMode(failed) && attempt?.status === 'failed' && !lostSomething(failed.record));
  if (failed?.variant.mode.optional && step && uninstallable) {
    const cause = `Mode ${step.mode} only turns a dependency on, and cannot be installed, so its trials were skipped.`;
    const hit: Hit = {
      rule: 'mode-skipped',
      severity: 'note',
      cause,
      remedy: 'Give it the values that it needs, under modes.',
      trial: trial.id,
    };
    return { ...judged, outcome: null, skipped: clip(attempt?.error?.message ?? '', 400), hits: [hit] };
  }
  const judgedCases = [...cases];
  if (step?.op === 'install' && step.chart === 'previous') {
    if (counterpart && !succeeded(counterpart)) judgedCases.push(caseOf(subject, counterpart, []));
    else judged.inconclusive ??= `the previous chart cannot be installed: ${clip(attempt?.error?.message ?? '', 400)}`;
  }
  // Without its remedies, a failure cannot be graded. What it was seen to destroy stands all the same.
  const ungraded = run.unknown && run.unknown.problem !== 'needs-pods' ? failed : undefined;
  const hits = judgedCases.flatMap((entry) =>
    hitsOf(entry, trial.id).filter(({ rule }) => entry !== ungraded || rule !== 'operation-failed'),
  );
  return { ...judged, hits: uniqueBy([...hits, ...circumstances(run)], canonical) };
}
