import { install, type Scenario } from './scenario.ts';

export const repeat: Scenario = {
  name: 'repeat',
  about: 'Install, and upgrade with nothing changed.',
  byDefault: 'helm',
  needsSchemas: 'nobody',
  cases: (input) => [{ steps: [install(input), input.step('upgrade', 'repeat')] }],
};
