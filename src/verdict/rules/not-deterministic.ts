import type { Objection } from '../../model/finding.ts';
import { refKey } from '../../model/kube.ts';
import type { Rule } from '../rule.ts';

const REMEDY =
  'Reuse generated values from the live object with lookup, or let users supply them. Leave times and revisions out of templates.';

export const notDeterministic: Rule = ({ record, traits, variant, earlier }): Objection[] => {
  const { step, attempt, before, after } = record;
  if (!traits.rewrites || attempt.status !== 'done') return [];
  const common = { rule: 'not-deterministic', severity: traits.rewrites, remedy: REMEDY } as const;
  if (attempt.endless)
    return [
      { ...common, cause: `The chart renders differently every time, so ${traits.title} upgrades it without end.` },
    ];
  const outsiderDeployed = after.drift?.kind === 'values' || after.drift?.kind === 'release';
  if (
    (step.op !== 'upgrade' && step.op !== 'reconcile') ||
    earlier !== variant ||
    outsiderDeployed ||
    step.about === 'contention'
  )
    return [];
  const sent = new Map(before.deployed[step.slot].map(({ ref, digest }) => [refKey(ref), digest]));
  return after.deployed[step.slot]
    .filter(({ ref, digest }) => digest !== undefined && sent.get(refKey(ref)) !== digest)
    .map(({ ref }) => ({
      ...common,
      cause:
        traits.release === 'none'
          ? `The chart renders differently every time, so ${traits.title} rewrites objects at each hard refresh.`
          : 'An upgrade with nothing changed rewrites objects.',
      detail: sent.has(refKey(ref)) ? `${ref.kind} ${ref.name}` : `a ${ref.kind} under a new name`,
      file: variant.objects.find(({ object }) => object.kind === ref.kind && object.metadata.name === ref.name)?.file,
    }));
};
