import { install, ONE_MODE, type Scenario } from './scenario.ts';

export const switchMode: Scenario = {
  name: 'switch-mode',
  about: 'Install, and upgrade to the values of another mode.',
  byDefault: 'everyone',
  needsSchemas: 'nobody',
  cases(input) {
    const { step, otherModes } = input;
    if (otherModes.length === 0) return ONE_MODE;
    return otherModes.map((mode) => ({
      toMode: mode,
      steps: [install(input), step('upgrade', 'switch-mode', { mode })],
    }));
  },
};
