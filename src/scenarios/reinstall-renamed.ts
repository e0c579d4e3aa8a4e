import { install, type Scenario } from './scenario.ts';

export const reinstallRenamed: Scenario = {
  name: 'reinstall-renamed',
  byDefault: 'nobody',
  cases(setting) {
    const { step, actor } = setting;
    if (!actor.traits.uninstalls) return 'the policy never uninstalls';
    return [
      {
        steps: [
          install(setting),
          step('uninstall', 'uninstall'),
          step('install', 'reinstall-renamed', { slot: 'second' }),
        ],
      },
    ];
  },
};
