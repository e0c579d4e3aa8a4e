import type { Rule } from '../rule.ts';

/** In contention, each manager has had its turn, and they are still undoing each other's work. */
export const neverSettles: Rule = ({ record, history }) => {
  const round = [...history, record].filter(({ step }) => step.traits.contested && step.op === 'reconcile').slice(2);
  if (round.length < 2 || !round.every(({ status }) => status === 'done')) return [];
  return [
    {
      rule: 'never-settles',
      severity: 'note',
      cause: 'two-managers',
      explanation: 'Two managers that want different versions undo each other at every reconcile.',
      remedy: 'Give each release one manager, or give the first a policy that never upgrades.',
    },
  ];
};
