import { withdraws } from '../../model/plan.ts';
import { defineRule } from '../cause.ts';
import { fileOfObject } from '../judged-step.ts';

export const hookNotRun = defineRule(
  {
    'hook-not-run/may-delete': {
      severity: 'warning',
      explanation:
        'A hook whose role lets it delete CRDs, their resources or volume claims was marked complete without running, since no pod could.',
      maintainer: "Run these trials with cluster: kind, or narrow the hook's role.",
      user: {
        // The user has upgraded with that hook before.
        severity: ({ object }, { earlier, record }) =>
          !withdraws(record.step.op) &&
          earlier?.objects.some((old) => `${old.object.kind}/${old.object.metadata.name}` === object)
            ? 'note'
            : 'warning',
        remedy: 'Set cluster: kind, where the hook can run.',
      },
    },
  },
  ({ record, variant, earlier }) =>
    record.notExecuted
      .filter(({ mayDelete }) => mayDelete)
      .map((hook) => ({
        is: 'hook-not-run/may-delete',
        object: `${hook.kind}/${hook.name}`,
        detail: `${hook.kind} ${hook.name}`,
        file: fileOfObject(variant, hook) ?? fileOfObject(earlier, hook),
      })),
);
