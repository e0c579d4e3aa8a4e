import { install, type Scenario } from './scenario.ts';

export const reinstall: Scenario = {
  name: 'reinstall',
  about: 'Install, uninstall, and install again.',
  byDefault: 'helm',
  needsSchemas: 'nobody',
  cases: (input) => [
    { steps: [install(input), input.step('uninstall', 'uninstall'), input.step('install', 'reinstall')] },
  ],
};
