import { install, type Scenario } from './scenario.ts';

export const reinstall: Scenario = {
  name: 'reinstall',
  byDefault: 'helm',
  cases: (setting) => [
    { steps: [install(setting), setting.step('uninstall', 'uninstall'), setting.step('install', 'reinstall')] },
  ],
};
