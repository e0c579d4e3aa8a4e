import { allCrds, type Case, variantFor } from '../model/case.ts';
import { CURRENT, PREVIOUS, releaseOf } from '../model/chart.ts';
import { canonical, uniqueBy } from '../model/data.ts';
import type { Failure } from '../model/failure.ts';
import type { Outcome } from '../model/outcome.ts';
import { isOrdinary } from '../model/plan.ts';
import { type Attempt, lastAttempt, type TrialRecord } from '../model/record.ts';
import { clip } from '../model/words.ts';
import type { Fact } from './cause.ts';
import { hitKey } from './cures.ts';
import type { Hit } from './finding.ts';
import { circumstances } from './judge-rules.ts';
import { type JudgedStep, switchesMode } from './judged-step.ts';
import { findIn, stepOf, stepsOf } from './step.ts';
import { hitsOf } from './step-hits.ts';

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

function whyUnknown({ unknown }: Attempt, { attempts: [first] }: TrialRecord): string | undefined {
  if (unknown?.problem === 'needs-pods' && !first.facts)
    return `${unknown.reason}, which takes pods, and kind did not start: ${first.unknown?.reason}`;
  if (unknown?.problem === 'needs-pods' && first.unknown?.problem === 'pods-not-run')
    return `${unknown.reason}, which takes pods, and on kind they did not run: ${first.unknown.reason}`;
  if (unknown?.problem === 'needs-pods')
    return `${unknown.reason}, which takes pods. Run it on kind, with the chart's images within reach`;
  if (unknown?.problem === 'pods-not-run')
    return `the pods did not run: ${unknown.reason}. Give them what they lack, with images, prerequisites or set, or do without pods, with cluster: local`;
  return unknown?.reason;
}

type Circumstance = Fact<(typeof circumstances.causes)[number]>;

/** An earlier release is named, so that its image is not taken for the one that the chart under test asks for. */
function whyNoPods(underTest: Case, { steps, unknown }: Attempt): string | undefined {
  const last = steps.at(-1);
  if (last?.status !== 'unknown' || last.step.age === CURRENT) return unknown?.reason;
  return `in the earlier release ${releaseOf(variantFor(underTest, last.step).chart)}, ${unknown?.reason}`;
}

/** Notes and warnings about how a trial was run. */
function howItRan(underTest: Case, record: TrialRecord): Circumstance[] {
  const standIns = lastAttempt(record).facts?.standIns ?? [];
  const moves = record.attempts.slice(0, -1).filter(({ unknown }) => unknown?.problem === 'pods-not-run');
  return [
    ...standIns.map((detail): Circumstance => ({ is: 'stand-in-crd/kind-not-provided', detail })),
    ...moves.map((move): Circumstance => ({ is: 'pods-not-run/moved-to-local', detail: whyNoPods(underTest, move) })),
  ];
}

/** What the API server finds invalid only because of how this cluster is set up. */
const BY_THIS_CLUSTER = /allocat|not configured on this cluster|valid range|feature.?gate|cluster policy/i;

/** Whether a failure may only show that the cluster lacks something which a file in ci/ counts on. */
function lacksPrerequisite(underTest: Case, { kind, unknownKind }: Failure): boolean {
  if (kind === 'unknown-kind') return !allCrds(underTest).some(({ spec }) => spec.names?.kind === unknownKind);
  return kind === 'pods' || kind === 'ran-out';
}

/**
 * A mode that only turns a dependency on may need values of its own. Switching into it fails for the same reason, unless
 * the switch got far enough to destroy something. A file in ci/ is meant to be complete, so an invalid object counts.
 */
function cannotBeInstalled(failed: JudgedStep): boolean {
  const { underTest, record, variant, history } = failed;
  const { error, status, step } = record;
  const { optional, valuesFile, brings } = variant.mode;
  if (!optional) return false;
  if (history.length === 0)
    return !(valuesFile && step.age === CURRENT && error?.invalid && !BY_THIS_CLUSTER.test(error.message));
  const destroys = findIn(failed).some(({ loss, severity }) => loss && severity !== 'note');
  // A template may look up the user's object, which is not there, or refuse old values only on an upgrade.
  if (error?.template && (brings || (valuesFile && error.template.onPurpose))) return !destroys;
  const isExcused = valuesFile ? error !== undefined && lacksPrerequisite(underTest, error) : switchesMode(failed);
  return isExcused && status === 'failed' && !destroys;
}

/** A mode that stands for someone's own values may need pods, or objects for its pods, that cannot be had here. */
function whyNotHere(underTest: Case, record: TrialRecord): string | undefined {
  const { brings, valuesFile } = underTest.modes.find(({ name }) => name === record.trial.mode) ?? {};
  const attempt = lastAttempt(record);
  const hasFailedUpgrade = attempt.steps.some(({ step, error }) => error && step.op === 'upgrade');
  const problem = attempt.unknown?.problem;
  const isExcused = problem === 'pods-not-run' || (problem === 'needs-pods' && (brings || !hasFailedUpgrade));
  return (brings || valuesFile) && isExcused ? attempt.unknown?.reason : undefined;
}

function whyNeverBegan({ audience }: Case, why: string): string {
  return audience === 'user'
    ? `the release cannot be installed as it is at the base: ${why}`
    : `the previous chart cannot be installed: ${why} (Name an earlier release with --from, or give this one other values with --from-values.)`;
}

const modeSkipped = (mode: string, why: string): Circumstance => ({
  is: 'mode-skipped/cannot-be-installed',
  detail: `mode ${mode}: ${clip(why, 200)}`,
});

const leftOutAs = (detail: string): Circumstance => ({ is: 'release-left-out/cannot-be-tried', detail });

function releaseLeftOut({ record: { step, error }, variant }: JudgedStep): Circumstance[] {
  if (!error || step.op !== 'install' || step.age <= PREVIOUS) return [];
  return [leftOutAs(`${releaseOf(variant.chart)} cannot be installed: ${error.gist}`)];
}

/** An old release that will not install, or that nobody asked for and this cluster cannot run, leaves the gate alone. */
function whyOutOfReach(record: TrialRecord, failed: JudgedStep | undefined): string | undefined {
  const attempt = lastAttempt(record);
  // Once an ordinary upgrade to this chart was seen to fail, only an answer can excuse that.
  const refused = record.attempts.some(({ steps }) => steps.some(({ step, error }) => error && isOrdinary(step)));
  if (attempt.unknown?.problem && record.trial.steps[0]?.traits.unasked && !refused) return whyUnknown(attempt, record);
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

/** The step at which a trial went wrong for good: its last, or the one that it was rolled back from. */
function failureIn(steps: JudgedStep[]): JudgedStep | undefined {
  return steps
    .slice(steps.at(-1)?.record.step.traits.afterFailure ? -2 : -1)
    .find(({ record }) => record.error && record.error.kind !== 'never-ready');
}

const ABOUT_SAMPLES = /^(sample-damaged|breaking-change)$/;

/**
 * What fuller samples showed without pods, about the CRDs that came to the same end there. All else that a cluster with
 * no operator and no hooks shows is less true than what was seen with them. So is a deletion, unless the operator
 * left no sample to be deleted.
 */
function joinedWithoutPods(
  underTest: Case,
  { withoutPods }: TrialRecord,
  last: JudgedStep | undefined,
  hits: Hit[],
): Hit[] {
  const steps = withoutPods && !withoutPods.unknown ? stepsOf(underTest, withoutPods) : [];
  const { outcome, record } = steps.at(-1) ?? {};
  if (!outcome || !last || outcome.succeeded !== last.outcome.succeeded) return hits;
  const isAlike = ({ crd = '' }: Hit): boolean => outcome.crds[crd] === last.outcome.crds[crd];
  const counts = ({ rule, crd }: Hit): boolean =>
    ABOUT_SAMPLES.test(rule) ||
    (rule === 'sample-deleted' && !last.record.before.samples.some((sample) => sample.crd === crd));
  const more = steps.flatMap((step) => hitsOf(step, false)).filter((hit) => counts(hit) && isAlike(hit));
  const isSeeded = ({ rule, cause, crd }: Hit): boolean =>
    rule === 'unseeded' &&
    cause !== 'sample-refused' &&
    Boolean(record?.before.samples.some((sample) => sample.crd === crd));
  const isNew = (hit: Hit): boolean => !hits.some((own) => own.cause === hit.cause && hitKey(own) === hitKey(hit));
  return [
    ...hits.filter((hit) => !isSeeded(hit)),
    ...more.filter(isNew).map((hit) => ({ ...hit, notExecuted: undefined })),
  ];
}

export function assess(underTest: Case, record: TrialRecord): Assessment {
  const { trial } = record;
  const attempts = record.attempts.map((attempt) => stepsOf(underTest, attempt));
  const [steps = [], ...earlier] = attempts.toReversed();
  const attempt = lastAttempt(record);
  const [last, failed] = [steps.at(-1), failureIn(steps)];
  const why = clip(failed?.record.error?.message ?? '', 400);
  const assessed = (hits: Hit[], notes: Circumstance[]): Pick<Assessment, 'record' | 'attempts' | 'hits'> => {
    const all = [
      ...earlier.flat().flatMap((step) => hitsOf(step, true)),
      ...hits,
      ...circumstances.say({ underTest }, ...notes),
    ];
    return { record, attempts, hits: uniqueBy(all, canonical).map((hit) => ({ ...hit, trial: trial.id })) };
  };

  if (failed && cannotBeInstalled(failed)) {
    const hits = steps.flatMap((step, index) => hitsOf(step, index >= steps.indexOf(failed)));
    const { step, error } = failed.record;
    return { ...assessed(hits, [modeSkipped(step.mode, error?.gist ?? why)]), outcome: null, skipped: why };
  }
  const notHere = whyNotHere(underTest, record);
  if (notHere) {
    return {
      ...assessed(
        steps.flatMap((step) => hitsOf(step, true)),
        [modeSkipped(trial.mode, notHere)],
      ),
      outcome: null,
      skipped: notHere,
    };
  }
  const leftOut = steps.flatMap(releaseLeftOut);
  const skipped = whyOutOfReach(record, failed);
  if (skipped) {
    const notes = leftOut.length > 0 ? leftOut : [leftOutAs(`${trial.id}: ${skipped}`)];
    return {
      ...assessed(
        steps.flatMap((step) => hitsOf(step, true)),
        notes,
      ),
      outcome: null,
      skipped,
    };
  }

  const neverBegan = failed?.record.step.op === 'install' && failed.record.step.age > CURRENT;
  const counterpart = neverBegan ? failed.record.counterpart : undefined;
  const standIn = counterpart?.error ? [stepOf(underTest, failed?.pods ?? false, counterpart, [])] : [];
  // Without its workarounds, a failure cannot be graded. What it was seen to destroy stands all the same.
  const ungraded = attempt.unknown && attempt.unknown.problem !== 'needs-pods' && last?.record.error ? last : undefined;
  const hits = [...steps, ...standIn].flatMap((step) => hitsOf(step, step === ungraded));
  // A manager has nothing to recover from where the upgrade went through, or stored no revision.
  const due = trial.steps[steps.length]?.traits.recovers ? trial.steps.slice(0, steps.length) : trial.steps;
  const complete = last && steps.length >= due.length && last.record.step.age === due.at(-1)?.age && !attempt.unknown;
  const sameStep = earlier.flatMap((some) => some[trial.steps.length - 1] ?? []);
  return {
    ...assessed(joinedWithoutPods(underTest, record, last, hits), [...leftOut, ...howItRan(underTest, record)]),
    outcome: complete ? withEarlierLosses(last.outcome, sameStep) : null,
    inconclusive:
      whyUnknown(attempt, record) ?? (neverBegan && standIn.length === 0 ? whyNeverBegan(underTest, why) : undefined),
  };
}
