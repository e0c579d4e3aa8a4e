import { install, type Scenario } from './scenario.ts';

export const uninstall: Scenario = {
  name: 'uninstall',
  about: 'Install, and uninstall.',
  byDefault: 'everyone',
  needsSchemas: 'helm',
  withPods: true,
  cases: (input) => [{ steps: [install(input), input.step('uninstall', 'uninstall')] }],
};
