import { PREVIOUS } from '../model/chart.ts';
import { install, NO_PREVIOUS, type Scenario } from './scenario.ts';

export const rollback: Scenario = {
  name: 'rollback',
  about: 'Install the previous release, upgrade, and roll back.',
  byDefault: 'helm',
  needsSchemas: 'nobody',
  cases(input) {
    const { step, hasPrevious } = input;
    if (!hasPrevious) return NO_PREVIOUS;
    return [
      {
        steps: [
          install(input, PREVIOUS),
          step('upgrade', 'upgrade'),
          step('goBack', 'rollback', { age: PREVIOUS, traits: { unusual: true, afterFailure: true } }),
        ],
      },
    ];
  },
};
