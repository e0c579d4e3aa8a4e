import { install, NO_PREVIOUS, type Scenario } from './scenario.ts';

export const rollback: Scenario = {
  name: 'rollback',
  byDefault: 'helm',
  cases(setting) {
    const { step, hasPrevious } = setting;
    if (!hasPrevious) return NO_PREVIOUS;
    return [
      {
        steps: [
          install(setting, 'previous'),
          step('upgrade', 'upgrade'),
          step('goBack', 'rollback', { chart: 'previous' }),
        ],
      },
    ];
  },
};
