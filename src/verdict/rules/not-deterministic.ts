import { refKey } from '../../model/kube.ts';
import type { Traits } from '../../model/plan.ts';
import { rewrittenIn } from '../../model/record.ts';
import { lostData } from '../../outcome/losses.ts';
import { type Cause, defineRule } from '../cause.ts';
import { fileOfObject } from '../judged-step.ts';

const unsteady = (explanation: (manager: Traits) => string): Cause => ({
  severity: (_fact, { manager }) => manager.rewrites ?? 'note',
  explanation: (_fact, { manager }) => explanation(manager),
  maintainer: (_fact, { manager }) => [
    'Let users supply generated values.',
    manager.looksUp ? 'Where they do not, reuse the live value with lookup.' : [],
    'Leave times and revisions out of templates.',
  ],
  user: null,
});

export const notDeterministic = defineRule(
  {
    'not-deterministic/endless-upgrades': unsteady(
      ({ title }) => `The chart renders differently every time, so ${title} upgrades it without end.`,
    ),
    'not-deterministic/renders-differently': unsteady(({ title, release }) =>
      release === 'none'
        ? `The chart renders differently every time, so ${title} rewrites objects at each hard refresh.`
        : 'An upgrade with nothing changed rewrites objects.',
    ),
  },
  ({ record, manager, variant, earlier }) => {
    const { step, status, endless, settled = [], before, after } = record;
    if (!manager.rewrites || status !== 'done') return [];
    if (endless) return [{ is: 'not-deterministic/endless-upgrades' }];
    const outsiderDeployed = after.drift?.kind === 'values' || after.drift?.kind === 'release';
    const repeats = (step.op === 'upgrade' || step.op === 'reconcile') && earlier === variant;
    if (!repeats || outsiderDeployed || step.traits.contested) return [];
    const sent = new Set(before.deployed[step.slot].map(({ ref }) => refKey(ref)));
    // A value that should have been kept is a loss, and has a finding of its own.
    const lost = new Set(lostData(record).map(({ item }) => refKey(item.ref)));
    return rewrittenIn(before, after, step.slot)
      .filter((ref) => !lost.has(refKey(ref)) && !settled.includes(refKey(ref)))
      .map((ref) => ({
        is: 'not-deterministic/renders-differently',
        detail: sent.has(refKey(ref)) ? `${ref.kind} ${ref.name}` : `a ${ref.kind} under a new name`,
        file: fileOfObject(variant, ref),
      }));
  },
);
