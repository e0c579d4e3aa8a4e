import { install, NO_PREVIOUS, type Scenario } from './scenario.ts';

export const upgrade: Scenario = {
  name: 'upgrade',
  byDefault: 'everyone',
  withPods: true,
  cases: (setting) =>
    setting.hasPrevious ? [{ steps: [install(setting, 'previous'), setting.step('upgrade', 'upgrade')] }] : NO_PREVIOUS,
};
