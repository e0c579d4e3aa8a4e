import type { Hit } from '../../model/finding.ts';
import { refKey } from '../../model/kube.ts';
import type { Traits } from '../../model/plan.ts';
import { lostData } from '../../outcome/data.ts';
import { fileOfObject, type Rule } from '../rule.ts';

function remedyFor({ looksUp }: Traits): string {
  const reuse = looksUp ? ' Where they do not, reuse the live value with lookup.' : '';
  return `Let users supply generated values.${reuse} Leave times and revisions out of templates.`;
}

export const notDeterministic: Rule = ({ record, manager, variant, earlier }): Hit[] => {
  const { step, status, endless, before, after } = record;
  if (!manager.rewrites || status !== 'done') return [];
  const common = { rule: 'not-deterministic', severity: manager.rewrites, remedy: remedyFor(manager) } as const;
  if (endless)
    return [
      {
        ...common,
        cause: 'endless-upgrades',
        explanation: `The chart renders differently every time, so ${manager.title} upgrades it without end.`,
      },
    ];
  const outsiderDeployed = after.drift?.kind === 'values' || after.drift?.kind === 'release';
  if (
    (step.op !== 'upgrade' && step.op !== 'reconcile') ||
    earlier !== variant ||
    outsiderDeployed ||
    step.traits.contested
  )
    return [];
  const sent = new Map(before.deployed[step.slot].map(({ ref, digest }) => [refKey(ref), digest]));
  // A value that should have been kept is a loss, and has a finding of its own.
  const lost = new Set(lostData(record).map(({ holding }) => refKey(holding.ref)));
  // What a render without a cluster foretold changes once, after the install, and then stays.
  const foretold = new Set(variant.digestsAsUpgrade);
  return after.deployed[step.slot]
    .filter(({ ref, digest }) => digest !== undefined && sent.get(refKey(ref)) !== digest && !foretold.has(digest))
    .filter(({ ref }) => !lost.has(refKey(ref)))
    .map(({ ref }) => ({
      ...common,
      cause: 'renders-differently',
      explanation:
        manager.release === 'none'
          ? `The chart renders differently every time, so ${manager.title} rewrites objects at each hard refresh.`
          : 'An upgrade with nothing changed rewrites objects.',
      detail: sent.has(refKey(ref)) ? `${ref.kind} ${ref.name}` : `a ${ref.kind} under a new name`,
      file: fileOfObject(variant, ref),
    }));
};
