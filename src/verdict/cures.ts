// Which of the workarounds that were tried put each hit right.

import type { Aim } from '../model/case.ts';
import { canonical, unique } from '../model/data.ts';
import { succeeded } from '../model/record.ts';
import { lastTaken } from '../outcome/workaround.ts';
import { adviceIn, advising } from './advice/advice.ts';
import { describeWorkaround } from './advice/workarounds.ts';
import type { Hit, StepHit } from './finding.ts';
import type { JudgedStep } from './judged-step.ts';
import type { RuleId } from './rules.ts';
import { findIn, stepsTaken } from './step.ts';

const AIMS: Partial<Record<RuleId, Aim>> = {
  'crd-deleted': 'loss',
  'data-lost': 'loss',
  'resource-deleted': 'loss',
  'resource-dropped': 'loss',
  'sample-deleted': 'loss',
  'crd-stale': 'staleness',
  'crd-missing': 'staleness',
  'resource-damaged': 'staleness',
  'operation-failed': 'failure',
};

/** What a workaround would have to put right in these hits. */
export function aimsOf(hits: Pick<Hit, 'rule' | 'severity'>[]): Aim[] {
  return unique(hits.flatMap(({ rule, severity }) => (severity !== 'note' && AIMS[rule]) || []));
}

/** The rules whose findings a chart's workarounds are about. */
const REMEDIED = new Set<RuleId>([
  'operation-failed',
  'needs-manual-step',
  'single-release',
  'crd-deleted',
  'crd-stale',
  'crd-missing',
  'drift-left',
]);

type Cured = StepHit & Pick<Hit, 'tried'>;

/** A chart's rules have worded their own advice from what was tried. */
function forMaintainer({ tried: all, record: { step } }: JudgedStep, hits: StepHit[]): Cured[] {
  // Other policies and modes are tried as a matter of course, and are worth a mention only where they helped.
  // One that was cut short did not fail.
  const tried = all
    .filter(({ harm }) => harm !== null)
    .filter((entry) => entry.worked || (entry.step.policy.name === step.policy.name && entry.step.mode === step.mode))
    .map(({ remedy, worked }) => ({ remedy, worked }));
  return hits.map((hit) => (tried.length > 0 && REMEDIED.has(hit.rule) ? { ...hit, tried } : hit));
}

/** Tells whether a step and a workaround to it have the same hit. */
export const hitKey = ({ rule, crd, object, path }: StepHit): string => canonical([rule, crd, object, path]);

/** A workaround cures a hit if the hit is gone, and no new error came in its place. Those that do are its remedy. */
function forUser(judged: JudgedStep, hits: StepHit[]): Cured[] {
  const known = new Set(hits.map(hitKey));
  const answered = judged.tried
    .filter(({ harm }) => harm !== null)
    .map((entry) => ({
      ...entry,
      ended: entry.taken.length === entry.workaround.steps.length && succeeded(lastTaken(entry)),
      left: stepsTaken(judged, entry).flatMap(findIn),
    }));
  return hits.map((hit) => {
    const [aim] = aimsOf([hit]);
    const tried = answered
      .filter(({ workaround }) => aim && workaround.helps?.includes(aim))
      .map(({ remedy, workaround, ended, left }) => ({
        remedy,
        workaround,
        worked:
          ended &&
          left.every(
            (other) => hitKey(other) !== hitKey(hit) && (other.severity !== 'error' || known.has(hitKey(other))),
          ),
      }));
    if (tried.length === 0) return hit;
    const [first, ...others] = tried.flatMap(({ worked, workaround }) =>
      worked ? (describeWorkaround(judged.underTest, judged.record.step, workaround).advice ?? []) : [],
    );
    const goesWithCrd =
      hit.rule === 'resource-deleted' && hits.some(({ rule, crd }) => rule === 'crd-deleted' && crd === hit.crd);
    if (first && goesWithCrd) return { ...hit, ...advising(['Save their CRD, as crd-deleted says.', adviceIn(hit)]) };
    const alternatives = others.map((advice) => `Or ${advice.charAt(0).toLowerCase()}${advice.slice(1)}`);
    return {
      ...hit,
      ...(first && advising([first, ...alternatives].join('\n'))),
      tried: tried.map(({ remedy, worked }) => ({ remedy, worked })),
    };
  });
}

export function withCures(judged: JudgedStep, hits: StepHit[]): Cured[] {
  return (judged.underTest.audience === 'user' ? forUser : forMaintainer)(judged, hits);
}
