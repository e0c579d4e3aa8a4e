import { install, ONE_MODE, type Scenario } from './scenario.ts';

export const switchRollback: Scenario = {
  name: 'switch-rollback',
  byDefault: 'nobody',
  cases(setting) {
    const { step, otherModes } = setting;
    if (otherModes.length === 0) return ONE_MODE;
    return otherModes.map((mode) => ({
      toMode: mode,
      steps: [install(setting), step('upgrade', 'switch-mode', { mode }), step('goBack', 'switch-rollback')],
    }));
  },
};
