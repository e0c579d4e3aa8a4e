import { hasCrdsDir } from '../../model/chart.ts';
import { CRD } from '../../model/kube.ts';
import type { Drift } from '../../model/record.ts';
import { defineRule } from '../cause.ts';

function describe(drift: Drift): string {
  if (drift.kind === 'values') return 'an upgrade from outside';
  if (drift.kind === 'release') return 'an uninstall from outside';
  return `${drift.kind === 'field' ? 'an edited' : 'a deleted'} ${drift.ref.kind === CRD.kind ? 'CRD' : drift.ref.kind}`;
}

export const driftLeft = defineRule(
  {
    'drift-left/not-corrected': {
      severity: 'note',
      explanation: 'Under some policies, a change made by hand is still there after a reconcile.',
      maintainer: (_fact, { variant }) => [
        'Where that matters, use a policy that corrects drift.',
        hasCrdsDir(variant) ? 'Only Argo CD repairs CRDs in crds/.' : [],
      ],
      user: null,
    },
  },
  ({ record: { step, after }, outcome }) =>
    step.op === 'reconcile' && outcome.succeeded && after.drift && after.drifted
      ? [{ is: 'drift-left/not-corrected', detail: describe(after.drift) }]
      : [],
);
