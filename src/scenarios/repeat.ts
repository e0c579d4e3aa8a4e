import { install, type Scenario } from './scenario.ts';

export const repeat: Scenario = {
  name: 'repeat',
  byDefault: 'helm',
  cases: (setting) => [{ steps: [install(setting), setting.step('upgrade', 'repeat')] }],
};
