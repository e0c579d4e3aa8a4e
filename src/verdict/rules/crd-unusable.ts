import { CURRENT } from '../../model/chart.ts';
import { deploys } from '../../model/plan.ts';
import { STAY } from '../advice/for-users.ts';
import { type Cause, defineRule } from '../cause.ts';
import { fileOf } from '../judged-step.ts';

/** A CRD that was unusable before a change is not that change's doing. */
const FOR_USER: Cause['user'] = {
  remedy: STAY,
  unless: ({ crd = '' }, { record }) => Boolean(record.before.crds[crd]?.unusable),
};

export const crdUnusable = defineRule(
  {
    'crd-unusable/not-established': {
      severity: 'error',
      explanation: 'the API server did not make it ready for use.',
      maintainer:
        'Mend what its conditions, quoted here, object to. If they name nothing, the API server was too slow: lower jobs.',
      user: FOR_USER,
    },
    'crd-unusable/names-refused': {
      severity: 'error',
      explanation:
        'the API server refuses its names. A new CRD is then never served, and whatever waits for a changed one fails.',
      maintainer: ({ crd = '' }, { record }) =>
        record.after.crds[crd]?.unusable?.clashesWith === crd
          ? "Leave a CRD's own plural and singular out of its shortNames."
          : 'Give each CRD of a group a kind, a plural, a singular and short names of its own.',
      user: FOR_USER,
    },
  },
  (judged) => {
    const { step, status, before, after } = judged.record;
    if (!deploys(step.op) || step.age > CURRENT) return [];
    return Object.entries(after.crds).flatMap(([crd, { unusable }]) => {
      // What an earlier chart broke is this one's doing only if it ships the same.
      const shipped = status === 'done' && judged.expected.has(crd) && judged.outcome.crds[crd] !== 'stale';
      if (!unusable || (before.crds[crd]?.unusable && !shipped)) return [];
      const { message, clashesWith } = unusable;
      return {
        is: clashesWith ? 'crd-unusable/names-refused' : 'crd-unusable/not-established',
        detail: clashesWith ? `${message}, by ${clashesWith === crd ? 'this CRD itself' : clashesWith}` : message,
        crd,
        file: fileOf(judged, crd),
      } as const;
    });
  },
);
