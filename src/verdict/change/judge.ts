// Judges the trial of one changed release. Like the judge of a chart, it reads no cluster.
import type { ChartUnderTest } from '../../model/chart.ts';
import { canonical, uniqueBy } from '../../model/data.ts';
import type { Change } from '../../model/declared.ts';
import type { Hit, Outcome } from '../../model/finding.ts';
import { lastAttempt, type Snapshot, type TrialRecord } from '../../model/record.ts';
import { holdsStandIn } from '../../model/stand-in.ts';
import { clip } from '../../model/words.ts';
import type { Cure } from '../../plan/change/cures.ts';
import { whyUnknown } from '../assess.ts';
import type { JudgedStep, StepHit } from '../rule.ts';
import { findIn, stepsOf } from '../step.ts';
import { ifApplied, type Locate, resourceHits } from './resources.ts';
import { reworded } from './reword.ts';

export interface Subject {
  change: Change;
  /** Where a finding points that is about no resource. */
  place: ReturnType<Locate>;
  locate: Locate;
}

export interface JudgedChange {
  record: TrialRecord;
  attempts: JudgedStep[][];
  hits: Hit[];
  outcome: Outcome | null;
  inconclusive?: string;
}

/** The repository's own resources have a rule of their own, which knows what the change does to their files. */
function withOnlyMadeUp(judged: JudgedStep): JudgedStep {
  const cut = (state: Snapshot): Snapshot => ({
    ...state,
    samples: state.samples.filter(({ generated }) => generated),
  });
  const { before, after } = judged.record;
  return { ...judged, record: { ...judged.record, before: cut(before), after: cut(after) } };
}

function hitsIn(judged: JudgedStep, { change, place, locate }: Subject): StepHit[] {
  const own = resourceHits(judged, change, locate).filter(({ loss }) => loss || judged.record.status !== 'unknown');
  const isShown = ({ crd, path, rule }: StepHit): boolean =>
    /^(sample-|breaking-change)/.test(rule) &&
    own.some((hit) => hit.crd === crd && hit.path === path && hit.severity === 'error');
  const general = findIn(withOnlyMadeUp(judged)).flatMap((hit) => reworded(judged, hit));
  const hits = [...general.filter((hit) => !isShown(hit)).map((hit) => ({ ...hit, ...place })), ...own];
  return change.dormant.before.has(change.before?.root ?? '') ? hits.map(ifApplied) : hits;
}

export function judgeChange(underTest: ChartUnderTest, record: TrialRecord, subject: Subject): JudgedChange {
  const attempts = record.attempts.map((attempt) => stepsOf(underTest, attempt));
  const steps = attempts.at(-1) ?? [];
  const [install] = steps;
  // What an attempt on another kind of cluster saw destroyed stands.
  const hits = attempts.flatMap((own) =>
    own.slice(1).flatMap((step) =>
      hitsIn(step, subject)
        .filter(({ loss }) => loss || own === steps)
        .map(
          ({ blame: _blame, loss: _loss, ...hit }): Hit => ({
            ...hit,
            trial: record.trial.id,
            operation: step.record.step.operation,
          }),
        ),
    ),
  );
  const failure = install?.record.error;
  const unknown = whyUnknown(lastAttempt(record));
  return {
    record,
    attempts,
    hits: uniqueBy(hits, canonical),
    outcome: (steps.length === record.trial.steps.length && !unknown && steps.at(-1)?.outcome) || null,
    inconclusive:
      unknown ?? (failure && `the release cannot be installed as it is at the base: ${clip(failure.message, 400)}`),
  };
}

const keyOf = ({ rule, crd, object, path }: Hit): string => canonical([rule, crd, object, path]);

/** Gives each hit the cures that were tried on it. One worked if the hit is gone, and no new error came in its place. */
export function withCures(hits: Hit[], tried: { cure: Cure; judged: JudgedChange }[]): Hit[] {
  const known = new Set(hits.map(keyOf));
  return hits.map((hit) => {
    const own = tried
      .filter(({ cure, judged }) => cure.aims.includes(hit.rule) && !judged.inconclusive)
      .map(({ cure, judged }) => ({
        cure,
        worked:
          judged.outcome?.succeeded === true &&
          judged.hits.every(
            (left) => keyOf(left) !== keyOf(hit) && (left.severity !== 'error' || known.has(keyOf(left))),
          ),
      }));
    if (own.length === 0 || hit.severity === 'note') return hit;
    const [first, ...others] = own.filter(({ worked }) => worked).map(({ cure }) => cure.advice);
    const alternatives = others.map((advice) => `Or ${advice.charAt(0).toLowerCase()}${advice.slice(1)}`);
    const goesWithCrd =
      hit.rule === 'resource-deleted' && hits.some(({ rule, crd }) => rule === 'crd-deleted' && crd === hit.crd);
    if (first && goesWithCrd) return { ...hit, remedy: `Save their CRD, as crd-deleted says. ${hit.remedy}` };
    return {
      ...hit,
      remedy: first ? [first, ...alternatives].join('\n') : hit.remedy,
      tried: own.map(({ cure, worked }) => ({ remedy: cure.title, worked })),
    };
  });
}

/** A chart that renders at the base and not after the change has failed, unless a value that is not known may be why. */
export function whenItDoesNotRender(error: string, { change, place }: Subject): { hits: Hit[]; unresolved?: string } {
  const lacksValues = change.after?.standIns.some((what) => /^values\S* of |^\S+\.ya?ml |^\$\w+\//.test(what));
  if (lacksValues || holdsStandIn(error)) return { hits: [], unresolved: `with stand-ins for some values, ${error}` };
  const hit: Hit = {
    rule: 'operation-failed',
    severity: 'error',
    cause: 'does-not-render',
    explanation: "The chart does not render with this release's values, so the upgrade fails.",
    remedy: "Change the values in this pull request, as the error and the chart's upgrade notes say.",
    detail: clip(error, 600),
    operation: 'upgrade',
    ...place,
  };
  return { hits: [hit] };
}
