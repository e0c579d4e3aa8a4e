import { install, NO_PREVIOUS, ONE_MODE, type Scenario } from './scenario.ts';

export const upgradeSwitch: Scenario = {
  name: 'upgrade-switch',
  byDefault: 'helm',
  cases(setting) {
    const { step, otherModes, hasPrevious } = setting;
    if (!hasPrevious) return NO_PREVIOUS;
    if (otherModes.length === 0) return ONE_MODE;
    return otherModes.map((mode) => ({
      toMode: mode,
      steps: [install(setting, 'previous'), step('upgrade', 'upgrade-switch', { mode })],
    }));
  },
};
