import { titleOf } from '../../model/inventory.ts';
import { volumePinnedFor } from '../../model/pinned-volumes.ts';
import { defineRule } from '../cause.ts';
import { about, hasDeployed } from '../judged-step.ts';

export const volumePinned = defineRule(
  {
    'reference-broken/volume-pinned': {
      severity: 'warning',
      explanation:
        'A claim now names its volume, and was tried as if it were bound to that one. If it is not, the change is refused, or deletes the claim where it is forced.',
      maintainer: null,
      user: 'Check with "kubectl get pvc" that it is bound to that volume.',
    },
  },
  (judged) => {
    if (!hasDeployed(judged) || judged.record.step.op !== 'upgrade') return [];
    return judged.record.before.inventory.flatMap(({ ref }) => {
      const volume = volumePinnedFor(judged.underTest, ref);
      return volume
        ? {
            is: 'reference-broken/volume-pinned' as const,
            ...about(judged, ref),
            detail: `${titleOf(ref)} names ${volume}`,
          }
        : [];
    });
  },
);
