import { install, type Scenario } from './scenario.ts';

export const handover: Scenario = {
  name: 'handover',
  byDefault: 'nobody',
  cases(setting) {
    const { step, actor, adopters, hasPrevious } = setting;
    if (actor.traits.release === 'private')
      return `no other manager can see the release that ${actor.traits.title} keeps`;
    const chart = hasPrevious ? 'previous' : 'current';
    return adopters
      .filter(({ manager }) => manager !== actor.manager)
      .map((heir) => ({
        toActor: heir,
        steps: [
          install(setting, chart),
          step('adopt', 'handover', { actor: heir, rival: true }),
          step('letGo', 'handover', { chart }),
        ],
      }));
  },
};
