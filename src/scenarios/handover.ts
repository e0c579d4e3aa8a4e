import { CURRENT, PREVIOUS } from '../model/chart.ts';
import { install, type Scenario } from './scenario.ts';

export const handover: Scenario = {
  name: 'handover',
  about: 'One manager installs, another adopts the release and upgrades it, and the first lets go.',
  byDefault: 'nobody',
  cases(input) {
    const { step, policy, adopters, hasPrevious } = input;
    if (policy.traits.release === 'private')
      return `no other manager can see the release that ${policy.traits.title} keeps`;
    const age = hasPrevious ? PREVIOUS : CURRENT;
    return adopters
      .filter(({ manager }) => manager !== policy.manager)
      .map((heir) => ({
        toPolicy: heir,
        steps: [
          install(input, age),
          step('adopt', 'handover', { policy: heir, rival: true }),
          step('letGo', 'handover', { age }),
        ],
      }));
  },
};
