import { type ChartUnderTest, CURRENT, PREVIOUS, releaseOf } from '../model/chart.ts';
import { canonical, uniqueBy } from '../model/data.ts';
import type { Hit, Outcome } from '../model/finding.ts';
import { isOrdinary } from '../model/plan.ts';
import { type Attempt, lastAttempt, type TrialRecord } from '../model/record.ts';
import { clip } from '../model/words.ts';
import { type JudgedStep, switchesMode } from './rule.ts';
import { findIn, hitsOf, stepOf, stepsOf } from './step.ts';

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

export function whyUnknown({ unknown }: Attempt): string | undefined {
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

/**
 * A mode that only turns a dependency on may need values of its own. Switching into it fails for the
 * same reason, unless the switch got far enough to destroy something.
 */
function cannotBeInstalled(failed: JudgedStep): boolean {
  const { record, variant, history } = failed;
  const destroys = findIn(failed).some(({ loss, severity }) => loss && severity !== 'note');
  const switching = switchesMode(failed) && record.status === 'failed' && !destroys;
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

const OTHER_START = '(Name an earlier release with --from, or give this one other values with --from-values.)';

const LEFT_OUT = {
  rule: 'release-left-out',
  severity: 'note',
  cause: 'cannot-be-tried',
  explanation: 'An old release could not be tried, so nothing is known of upgrading from it.',
  remedy: 'Give it the values that it needs with from-values, or narrow history.',
} as const;

function releaseLeftOut({ record: { step, error }, variant }: JudgedStep, trial: string): Hit[] {
  if (!error || step.op !== 'install' || step.age <= PREVIOUS) return [];
  return [{ ...LEFT_OUT, detail: `${releaseOf(variant.chart)} cannot be installed: ${error.gist}`, trial }];
}

/** An old release that will not install, or that nobody asked for and this cluster cannot run, leaves the gate alone. */
function whyOutOfReach(record: TrialRecord, failed: JudgedStep | undefined): string | undefined {
  const attempt = lastAttempt(record);
  // Once an ordinary upgrade to this chart was seen to fail, only an answer can excuse that.
  const refused = record.attempts.some(({ steps }) => steps.some(({ step, error }) => error && isOrdinary(step)));
  if (attempt.unknown?.problem && record.trial.steps[0]?.traits.unasked && !refused) return whyUnknown(attempt);
  const { step, error } = failed?.record ?? {};
  return step?.op === 'install' && step.age > PREVIOUS
    ? `the old release cannot be installed: ${error?.gist}`
    : undefined;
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
  const attempts = record.attempts.map((attempt) => stepsOf(underTest, attempt));
  const [steps = [], ...earlier] = attempts.toReversed();
  const earlierLosses = earlier.flat().flatMap((step) => hitsOf(step, trial.id, true));
  const attempt = lastAttempt(record);
  const last = steps.at(-1);
  const failed = last?.record.error ? last : undefined;
  const why = clip(failed?.record.error?.message ?? '', 400);
  if (failed && cannotBeInstalled(failed)) {
    const before = steps.flatMap((step) => hitsOf(step, trial.id, step === failed));
    const hits = [...earlierLosses, ...before, modeSkipped(failed.record.step.mode, trial.id)];
    return { record, attempts, hits, outcome: null, skipped: why };
  }

  const leftOut = steps.flatMap((step) => releaseLeftOut(step, trial.id));
  const skipped = whyOutOfReach(record, failed);
  if (skipped) {
    const hits = [...earlierLosses, ...steps.flatMap((step) => hitsOf(step, trial.id, true)), ...leftOut];
    const note = leftOut.length > 0 ? [] : [{ ...LEFT_OUT, detail: `${trial.id}: ${skipped}`, trial: trial.id }];
    return { record, attempts, hits: [...hits, ...note], outcome: null, skipped };
  }

  const neverBegan = failed?.record.step.op === 'install' && failed.record.step.age > CURRENT;
  const counterpart = neverBegan ? failed.record.counterpart : undefined;
  const standIn = counterpart?.error ? [stepOf(underTest, failed?.pods ?? false, counterpart, [])] : [];
  // Without its remedies, a failure cannot be graded. What it was seen to destroy stands all the same.
  const ungraded = attempt.unknown && attempt.unknown.problem !== 'needs-pods' ? failed : undefined;
  const hits = [...steps, ...standIn].flatMap((step) => hitsOf(step, trial.id, step === ungraded));
  const complete =
    last && steps.length >= trial.steps.length && last.record.step.age === trial.steps.at(-1)?.age && !attempt.unknown;
  const sameStep = earlier.flatMap((some) => some[trial.steps.length - 1] ?? []);
  return {
    record,
    attempts,
    hits: uniqueBy([...earlierLosses, ...hits, ...leftOut, ...circumstances(record)], canonical),
    outcome: complete ? withEarlierLosses(last.outcome, sameStep) : null,
    inconclusive:
      whyUnknown(attempt) ??
      (neverBegan && standIn.length === 0
        ? `the previous chart cannot be installed: ${why} ${OTHER_START}`
        : undefined),
  };
}
