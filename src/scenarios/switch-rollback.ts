import { install, ONE_MODE, type Scenario } from './scenario.ts';

export const switchRollback: Scenario = {
  name: 'switch-rollback',
  about: 'Install, upgrade to the values of another mode, and roll back.',
  byDefault: 'nobody',
  cases(input) {
    const { step, otherModes } = input;
    if (otherModes.length === 0) return ONE_MODE;
    return otherModes.map((mode) => ({
      toMode: mode,
      steps: [
        install(input),
        step('upgrade', 'switch-mode', { mode }),
        step('goBack', 'switch-rollback', { traits: { unusual: true } }),
      ],
    }));
  },
};
