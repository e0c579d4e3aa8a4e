import { PREVIOUS } from '../model/chart.ts';
import { install, NO_PREVIOUS, type Scenario } from './scenario.ts';

export const contention: Scenario = {
  name: 'contention',
  about: 'Two managers want different versions of one release, and take turns.',
  byDefault: 'nobody',
  cases(input) {
    const { step, policy, adopters, hasPrevious } = input;
    if (!hasPrevious) return NO_PREVIOUS;
    if (policy.traits.release === 'private')
      return `no other manager can see the release that ${policy.traits.title} keeps`;
    // Two of one kind contend only through a release that both of them keep.
    const rivals = adopters.filter(({ manager, traits }) => manager !== policy.manager || traits.release === 'helm');
    return rivals.map((rival) => {
      const traits = { contested: true, unusual: true } as const;
      const theirs = { policy: rival, rival: true, traits };
      const round = [
        step('reconcile', 'contention', { age: PREVIOUS, traits }),
        step('reconcile', 'contention', theirs),
      ];
      return {
        toPolicy: rival,
        steps: [install(input, PREVIOUS), step('adopt', 'contention', theirs), ...round, ...round],
      };
    });
  },
};
