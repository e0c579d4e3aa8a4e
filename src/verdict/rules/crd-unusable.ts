import { CURRENT } from '../../model/chart.ts';
import { deploys } from '../../model/plan.ts';
import type { Unusable } from '../../model/record.ts';
import { fileOf, type Rule, type StepHit } from '../rule.ts';

function explain(crd: string, { message, clashesWith }: Unusable): Omit<StepHit, 'rule' | 'severity'> {
  if (!clashesWith)
    return {
      cause: 'not-established',
      explanation: 'the API server did not make it ready for use.',
      remedy:
        'Mend what its conditions, quoted here, object to. If they name nothing, the API server was too slow: lower jobs.',
      detail: message,
    };
  const own = clashesWith === crd;
  return {
    cause: 'names-refused',
    explanation:
      'the API server refuses its names. A new CRD is then never served, and whatever waits for a changed one fails.',
    remedy: own
      ? "Leave a CRD's own plural and singular out of its shortNames."
      : 'Give each CRD of a group a kind, a plural, a singular and short names of its own.',
    detail: `${message}, by ${own ? 'this CRD itself' : clashesWith}`,
  };
}

export const crdUnusable: Rule = (judged) => {
  const { step, status, before, after } = judged.record;
  if (!deploys(step.op) || step.age > CURRENT) return [];
  return Object.entries(after.crds).flatMap(([crd, { unusable }]): StepHit[] => {
    // What an earlier chart broke is this one's doing only if it ships the same.
    const shipped = status === 'done' && judged.expected.has(crd) && judged.outcome.crds[crd] !== 'stale';
    if (!unusable || (before.crds[crd]?.unusable && !shipped)) return [];
    return [{ rule: 'crd-unusable', severity: 'error', ...explain(crd, unusable), crd, file: fileOf(judged, crd) }];
  });
};
