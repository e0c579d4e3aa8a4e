import { CRD } from '../../model/kube.ts';
import type { Drift } from '../../model/record.ts';
import type { Rule } from '../rule.ts';

function describe(drift: Drift): string {
  if (drift.kind === 'values') return 'an upgrade from outside';
  if (drift.kind === 'release') return 'an uninstall from outside';
  return `${drift.kind === 'field' ? 'an edited' : 'a deleted'} ${drift.ref.kind === CRD.kind ? 'CRD' : drift.ref.kind}`;
}

export const driftLeft: Rule = ({ record: { step, after }, outcome }) => {
  if (step.op !== 'reconcile' || !outcome.succeeded || !after.drift || !after.drifted) return [];
  return [
    {
      rule: 'drift-left',
      severity: 'note',
      cause: 'not-corrected',
      explanation: 'Under some policies, a change made by hand is still there after a reconcile.',
      remedy: 'Where that matters, use a policy that corrects drift. Only Argo CD repairs CRDs in crds/.',
      detail: describe(after.drift),
    },
  ];
};
