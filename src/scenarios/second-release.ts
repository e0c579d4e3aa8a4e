import { install, type Scenario } from './scenario.ts';

export const secondRelease: Scenario = {
  name: 'second-release',
  byDefault: 'helm',
  cases(setting) {
    const second = (['install', 'uninstall'] as const).map((op) =>
      setting.step(op, 'second-release', { slot: 'second' }),
    );
    return [{ steps: [install(setting), ...second] }];
  },
};
