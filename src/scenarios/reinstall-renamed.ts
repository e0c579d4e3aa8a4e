import { install, type Scenario } from './scenario.ts';

export const reinstallRenamed: Scenario = {
  name: 'reinstall-renamed',
  about: 'Install, uninstall, and install under another name.',
  byDefault: 'nobody',
  cases(input) {
    const { step, policy } = input;
    if (!policy.traits.uninstalls) return 'the policy never uninstalls';
    return [
      {
        steps: [
          install(input),
          step('uninstall', 'uninstall'),
          step('install', 'reinstall-renamed', { slot: 'second' }),
        ],
      },
    ];
  },
};
