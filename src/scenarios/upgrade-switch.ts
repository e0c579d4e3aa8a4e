import { PREVIOUS } from '../model/chart.ts';
import { install, NO_PREVIOUS, ONE_MODE, type Scenario } from './scenario.ts';

export const upgradeSwitch: Scenario = {
  name: 'upgrade-switch',
  about: 'Install the previous release, and upgrade to this chart with the values of another mode.',
  byDefault: 'helm',
  needsSchemas: 'nobody',
  cases(input) {
    const { step, otherModes, hasPrevious } = input;
    if (!hasPrevious) return NO_PREVIOUS;
    if (otherModes.length === 0) return ONE_MODE;
    return otherModes.map((mode) => ({
      toMode: mode,
      steps: [
        install(input, PREVIOUS),
        step('upgrade', 'upgrade-switch', { mode, traits: { countsAs: { version: 'upgrade', mode: 'switch-mode' } } }),
      ],
    }));
  },
};
