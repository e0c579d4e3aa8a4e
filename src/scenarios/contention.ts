import { install, NO_PREVIOUS, type Scenario } from './scenario.ts';

export const contention: Scenario = {
  name: 'contention',
  byDefault: 'nobody',
  cases(setting) {
    const { step, actor, adopters, hasPrevious } = setting;
    if (!hasPrevious) return NO_PREVIOUS;
    if (actor.traits.release === 'private')
      return `no other manager can see the release that ${actor.traits.title} keeps`;
    // Two of one kind contend only through a release that both of them keep.
    const rivals = adopters.filter(({ manager, traits }) => manager !== actor.manager || traits.release === 'helm');
    return rivals.map((rival) => {
      const theirs = { actor: rival, rival: true };
      const round = [step('reconcile', 'contention', { chart: 'previous' }), step('reconcile', 'contention', theirs)];
      return {
        toActor: rival,
        steps: [install(setting, 'previous'), step('adopt', 'contention', theirs), ...round, ...round],
      };
    });
  },
};
