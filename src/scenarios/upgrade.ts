import { PREVIOUS } from '../model/chart.ts';
import { install, NO_PREVIOUS, OLD_VALUES, type Scenario } from './scenario.ts';

export const upgrade: Scenario = {
  name: 'upgrade',
  about: 'Install the previous release, and upgrade to this chart.',
  byDefault: 'everyone',
  isUpgrade: true,
  withPods: true,
  cases(input) {
    if (!input.hasPrevious) return NO_PREVIOUS;
    if (input.variant.mode.onlyFrom !== undefined) return OLD_VALUES;
    if (input.variant.mode.valuesFile?.noUpgrade) return input.variant.mode.valuesFile.noUpgrade;
    return [{ steps: [install(input, PREVIOUS), input.step('upgrade', 'upgrade', { traits: { path: true } })] }];
  },
};
