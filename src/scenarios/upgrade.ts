import { PREVIOUS } from '../model/chart.ts';
import { install, NO_PREVIOUS, type Scenario } from './scenario.ts';

export const upgrade: Scenario = {
  name: 'upgrade',
  byDefault: 'everyone',
  withPods: true,
  cases: (input) =>
    input.hasPrevious ? [{ steps: [install(input, PREVIOUS), input.step('upgrade', 'upgrade')] }] : NO_PREVIOUS,
};
