import { install, type Scenario } from './scenario.ts';

export const uninstall: Scenario = {
  name: 'uninstall',
  byDefault: 'everyone',
  withPods: true,
  cases: (setting) => [{ steps: [install(setting), setting.step('uninstall', 'uninstall')] }],
};
