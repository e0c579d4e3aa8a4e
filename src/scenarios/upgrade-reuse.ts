import { PREVIOUS } from '../model/chart.ts';
import { install, NO_PREVIOUS, type Scenario } from './scenario.ts';

export const upgradeReuse: Scenario = {
  name: 'upgrade-reuse',
  about: 'Install the previous release, and upgrade with --reuse-values.',
  byDefault: 'helm',
  needsSchemas: 'nobody',
  cases(input) {
    const { step, policy, hasPrevious } = input;
    if (policy.traits.controller) return `${policy.traits.title} has no --reuse-values`;
    if (!hasPrevious) return NO_PREVIOUS;
    const reusing = step('upgrade', 'upgrade-reuse', {
      flags: ['--reuse-values'],
      traits: { unusual: true, reusesValuesIn: 'upgrade' },
    });
    return [{ steps: [install(input, PREVIOUS), reusing] }];
  },
};
