import { install, type Scenario } from './scenario.ts';

export const secondRelease: Scenario = {
  name: 'second-release',
  about: 'Install, install again in another namespace, and uninstall that second release.',
  byDefault: 'helm',
  needsSchemas: 'nobody',
  cases(input) {
    const second = (['install', 'uninstall'] as const).map((op) =>
      input.step(op, 'second-release', { slot: 'second', traits: { besideAnother: true } }),
    );
    return [{ steps: [install(input), ...second] }];
  },
};
