import { defineRule } from '../cause.ts';

/** In contention, each manager has had its turn, and they are still undoing each other's work. */
export const neverSettles = defineRule(
  {
    'never-settles/two-managers': {
      severity: 'note',
      explanation: 'Two managers that want different versions undo each other at every reconcile.',
      maintainer: 'Give each release one manager, or give the first a policy that never upgrades.',
      user: null,
    },
  },
  ({ record, history }) => {
    const round = [...history, record].filter(({ step }) => step.traits.contested && step.op === 'reconcile').slice(2);
    return round.length >= 2 && round.every(({ status }) => status === 'done')
      ? [{ is: 'never-settles/two-managers' }]
      : [];
  },
);
