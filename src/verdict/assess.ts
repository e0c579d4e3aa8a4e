import { type ChartUnderTest, CURRENT, variantFor } from '../model/chart.ts';
import { canonical, uniqueBy } from '../model/data.ts';
import type { Hit, Outcome, RuleId } from '../model/finding.ts';
import { deploys, isTampering } from '../model/plan.ts';
import { type Attempt, lastAttempt, type StepRecord, type TrialRecord } from '../model/record.ts';
import { clip } from '../model/words.ts';
import { describeRemedy, worked } from '../outcome/cure.ts';
import { lostSomething, read, standingDeployment } from '../outcome/outcome.ts';
import { besidePlainUpgrade, namingChange } from './old-values.ts';
import { type JudgedStep, operationOf, switchesMode } from './rule.ts';
import { STEP_RULES } from './rules.ts';

/** What the rules make of one trial, before `expect` and `accept`. */
export interface Assessment {
  record: TrialRecord;
  /** The steps of each attempt. */
  attempts: JudgedStep[][];
  hits: Hit[];
  outcome: Outcome | null;
  /** Why it has no answer, where it has none. */
  inconclusive?: string;
  skipped?: string;
}

function stepOf(underTest: ChartUnderTest, record: StepRecord, history: StepRecord[]): JudgedStep {
  const standing = standingDeployment(history);
  return {
    ...read(underTest, record, history),
    underTest,
    record,
    history,
    manager: record.step.policy.traits,
    variant: variantFor(underTest, record.step),
    earlier: standing && variantFor(underTest, standing.step),
    tried: record.remedies.map((remedy) => ({
      step: remedy.step,
      remedy: describeRemedy(record.step, remedy.step),
      worked: worked(underTest, record, remedy, history),
    })),
  };
}

/** The rules whose findings a step's remedies are about. */
const REMEDIED = new Set<RuleId>([
  'operation-failed',
  'needs-manual-step',
  'single-release',
  'crd-deleted',
  'crd-stale',
  'crd-missing',
  'drift-left',
]);

/** Where a CRD's fate in this step depends on the manager's version, says on which. */
function versionsOf({ record: { step, before }, variant, manager }: JudgedStep, crd = ''): string | undefined {
  const inCrdsDir = variant.crds.some(({ object, placement }) => object.metadata.name === crd && placement === 'crds');
  return inCrdsDir && crd in before.crds && deploys(step.op)
    ? manager.crdsDirVersions[before.releases[step.slot] ? 'upgrade' : 'install']
    : undefined;
}

function ownHitsOf(judged: JudgedStep, trial: string, onlyLosses: boolean): Hit[] {
  const { step, status } = judged.record;
  // Neither damage that the scenario did itself, nor the way that the previous chart installs, is this chart's doing.
  if (isTampering(step.op) || (step.op === 'install' && step.age > CURRENT)) return [];
  const notExecuted = judged.record.notExecuted.map(({ kind, name }) => `${kind} ${name}`).sort();
  // Other policies and modes are tried as a matter of course, and are worth a mention only where they helped.
  const tried = judged.tried
    .filter((entry) => entry.worked || (entry.step.policy.name === step.policy.name && entry.step.mode === step.mode))
    .map(({ remedy, worked: cured }) => ({ remedy, worked: cured }));
  return STEP_RULES.flatMap((rule) => rule(judged))
    .filter(({ loss }) => loss || (!onlyLosses && status !== 'unknown'))
    .map((hit) => namingChange(judged, hit))
    .map(({ blame, loss: _loss, ...hit }) => ({
      ...hit,
      trial,
      severity: step.traits.unusual && hit.severity === 'error' ? 'warning' : hit.severity,
      operation: operationOf(step, blame),
      during: step.traits.countsAs && step.operation,
      versions: versionsOf(judged, hit.crd),
      tried: tried.length > 0 && REMEDIED.has(hit.rule) ? tried : undefined,
      notExecuted: notExecuted.length > 0 && hit.rule !== 'hook-not-run' ? notExecuted : undefined,
    }));
}

function hitsOf(judged: JudgedStep, trial: string, onlyLosses: boolean): Hit[] {
  const { underTest, record, history } = judged;
  const own = ownHitsOf(judged, trial, onlyLosses);
  if (!record.step.traits.reusesValuesIn || !record.counterpart) return own;
  return besidePlainUpgrade(own, ownHitsOf(stepOf(underTest, record.counterpart, history), trial, onlyLosses));
}

function whyUnknown({ unknown }: Attempt): string | undefined {
  if (unknown?.problem === 'needs-pods')
    return `${unknown.reason}, which takes pods. Run it on kind, with the chart's images within reach`;
  if (unknown?.problem === 'pods-not-run')
    return `the pods did not run: ${unknown.reason}. Set images or prerequisites, or cluster: local`;
  return unknown?.reason;
}

/** Notes and warnings about how a trial was run. */
function circumstances(record: TrialRecord): Hit[] {
  const trial = record.trial.id;
  const standIns = (lastAttempt(record).facts?.standIns ?? []).map(
    (detail): Hit => ({
      rule: 'stand-in-crd',
      severity: 'note',
      cause: 'kind-not-provided',
      explanation: 'The chart uses kinds that nothing provides, so stand-in CRDs took their place.',
      remedy: 'Name the charts or manifests that provide them in prerequisites.',
      detail,
      trial,
    }),
  );
  const moves = record.attempts.slice(0, -1).filter(({ unknown }) => unknown?.problem === 'pods-not-run');
  return [
    ...standIns,
    ...moves.map(
      ({ unknown }): Hit => ({
        rule: 'pods-not-run',
        severity: 'warning',
        cause: 'moved-to-local',
        explanation: "The chart's pods could not run on kind, so these trials ran without pods.",
        remedy:
          'Load locally built images with images, add what the pods need with prerequisites, or set cluster: local.',
        detail: unknown?.reason,
        trial,
      }),
    ),
  ];
}

/** A mode that only turns a dependency on may need values of its own. Switching into it fails for the same reason. */
function cannotBeInstalled(failed: JudgedStep): boolean {
  const { record, variant, history } = failed;
  const switching = switchesMode(failed) && record.status === 'failed' && !lostSomething(record);
  return variant.mode.optional && (history.length === 0 || switching);
}

function modeSkipped(mode: string, trial: string): Hit {
  return {
    rule: 'mode-skipped',
    severity: 'note',
    cause: 'cannot-be-installed',
    explanation: 'A mode that only turns a dependency or storage on cannot be installed, so its trials were skipped.',
    remedy: 'Give it the values that it needs, under modes.',
    detail: `mode ${mode}`,
    trial,
  };
}

/** An outcome with what an earlier attempt saw destroyed in the same step, which a cluster without pods cannot repeat. */
function withEarlierLosses(outcome: Outcome, earlier: JudgedStep[]): Outcome {
  const lostIn = <T extends string>(states: Record<string, T>[], lost: string[]): Record<string, T> =>
    Object.fromEntries(states.flatMap((some) => Object.entries(some)).filter(([, state]) => lost.includes(state)));
  const outcomes = earlier.map((step) => step.outcome);
  return {
    ...outcome,
    crds: {
      ...outcome.crds,
      ...lostIn(
        outcomes.map(({ crds }) => crds),
        ['deleted', 'recreated', 'terminating'],
      ),
    },
    samples: {
      ...outcome.samples,
      ...lostIn(
        outcomes.map(({ samples }) => samples),
        ['deleted', 'fields-lost'],
      ),
    },
  };
}

export function assess(underTest: ChartUnderTest, record: TrialRecord): Assessment {
  const { trial } = record;
  const attempts = record.attempts.map(({ steps }) =>
    steps.map((step, index) => stepOf(underTest, step, steps.slice(0, index))),
  );
  const [steps = [], ...earlier] = attempts.toReversed();
  const earlierLosses = earlier.flat().flatMap((step) => hitsOf(step, trial.id, true));
  const attempt = lastAttempt(record);
  const last = steps.at(-1);
  const failed = last?.record.error ? last : undefined;
  const why = clip(failed?.record.error?.message ?? '', 400);
  if (failed && cannotBeInstalled(failed)) {
    const hits = [...earlierLosses, modeSkipped(failed.record.step.mode, trial.id)];
    return { record, attempts, hits, outcome: null, skipped: why };
  }

  const neverBegan = failed?.record.step.op === 'install' && failed.record.step.age > CURRENT;
  const counterpart = neverBegan ? failed.record.counterpart : undefined;
  const standIn = counterpart?.error ? [stepOf(underTest, counterpart, [])] : [];
  // Without its remedies, a failure cannot be graded. What it was seen to destroy stands all the same.
  const ungraded = attempt.unknown && attempt.unknown.problem !== 'needs-pods' ? failed : undefined;
  const hits = [...steps, ...standIn].flatMap((step) => hitsOf(step, trial.id, step === ungraded));
  const complete = last && steps.length === trial.steps.length && !attempt.unknown;
  const sameStep = earlier.flatMap((some) => some[trial.steps.length - 1] ?? []);
  return {
    record,
    attempts,
    hits: uniqueBy([...earlierLosses, ...hits, ...circumstances(record)], canonical),
    outcome: complete ? withEarlierLosses(last.outcome, sameStep) : null,
    inconclusive:
      whyUnknown(attempt) ??
      (neverBegan && standIn.length === 0 ? `the previous chart cannot be installed: ${why}` : undefined),
  };
}
