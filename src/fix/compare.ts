// What an edit cured and what it brought, from the reports before and after it.
import { canonical, uniqueBy } from '../model/data.ts';
import type { Report, ReportTrial } from '../report/schema.ts';
import type { Hit } from '../verdict/finding.ts';
import { hitsIn } from '../verdict/findings.ts';

export function troubleIn(report: Report): Hit[] {
  return report.findings.filter(({ severity }) => severity !== 'note').flatMap(hitsIn);
}

/** It was neither skipped nor cut short. Its verdict does not tell, since a trial that is cut short can still fail. */
export const hasAnswer = ({ reason }: ReportTrial): boolean => !reason;

/** A trial apart from its mode, since an edit can rename, add and remove modes. */
const kindOf = (trial: ReportTrial | undefined): string => canonical([trial?.manager, trial?.policy, trial?.scenario]);

const harmOf = ({ rule, severity, crd, object, path }: Hit): unknown[] => [rule, severity, crd, object, path];

/** The same harm is no news in the same kind of trial, nor for the same cause in the same operation. */
function marksOf(report: Report): (hit: Hit) => string[] {
  const trials = new Map(report.trials.map((trial) => [trial.id, trial]));
  return (hit) => [
    canonical([harmOf(hit), kindOf(trials.get(hit.trial ?? ''))]),
    canonical([harmOf(hit), hit.cause, hit.operation]),
  ];
}

/** A report leaves out the warning for a breaking change where an error already shows it. It is there all the same. */
function breakingChanges({ crdChanges }: Report): Hit[] {
  const warning = { rule: 'breaking-change', severity: 'warning', cause: '', explanation: '', remedy: '' } as const;
  return crdChanges.flatMap(({ breaking, crd, path }) =>
    breaking ? [{ ...warning, crd, path: path ?? undefined }] : [],
  );
}

/** What a harm can shrink to: an error to a warning, and a deleted CRD to one that only its converter has left. */
function withLesser(hit: Hit): Hit[] {
  const warning: Hit = { ...hit, severity: 'warning' };
  return [hit, warning, ...(hit.rule === 'crd-deleted' ? [{ ...warning, rule: 'conversion-orphaned' as const }] : [])];
}

/** The errors and warnings in `after` that none of the earlier reports had. */
export function brought(before: Report[], after: Report): Hit[] {
  const known = new Set(
    before.flatMap((report) =>
      [...troubleIn(report), ...breakingChanges(report)].flatMap(withLesser).flatMap(marksOf(report)),
    ),
  );
  const marks = marksOf(after);
  return troubleIn(after).filter((hit) => !marks(hit).some((mark) => known.has(mark)));
}

/** Those of these hits that `after` shows to be gone: the same kind of trial ran, had an answer, and did no such harm. */
export function cured(hits: Hit[], before: Report, after: Report): Hit[] {
  const [marksBefore, marksAfter] = [marksOf(before), marksOf(after)];
  const still = new Set(troubleIn(after).flatMap(marksAfter));
  const trials = new Map(before.trials.map((trial) => [trial.id, trial]));
  const isAnswered = (id: string): boolean => {
    const alike = after.trials.filter((trial) => kindOf(trial) === kindOf(trials.get(id)));
    // One with a new id may be this trial, in a mode that the edit renamed.
    const counterparts = alike.filter(
      (trial) => trial.id === id || (!trials.has(trial.id) && trial.verdict !== 'skipped'),
    );
    return alike.some(hasAnswer) && counterparts.every(hasAnswer);
  };
  return hits.filter(
    (hit) => (!hit.trial || isAnswered(hit.trial)) && !marksBefore(hit).some((mark) => still.has(mark)),
  );
}

/** The trials that have lost their answer. One with a new id may be skipped, or lack an answer as its kind did before. */
export function unanswered(before: Report[], after: Report): ReportTrial[] {
  const earlier = before.flatMap(({ trials }) => trials);
  const isLost = (trial: ReportTrial): boolean => {
    const same = earlier.filter(({ id }) => id === trial.id);
    if (same.length > 0) return same.some(hasAnswer);
    return trial.verdict !== 'skipped' && earlier.filter((old) => kindOf(old) === kindOf(trial)).every(hasAnswer);
  };
  return uniqueBy(
    after.trials.filter((trial) => !hasAnswer(trial) && isLost(trial)),
    kindOf,
  );
}
