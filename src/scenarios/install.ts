import { install as first, type Scenario } from './scenario.ts';

export const install: Scenario = {
  name: 'install',
  about: 'Install this chart.',
  byDefault: 'everyone',
  withPods: true,
  cases: (input) => [{ steps: [first(input)] }],
};
