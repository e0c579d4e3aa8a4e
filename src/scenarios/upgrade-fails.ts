import { PREVIOUS } from '../model/chart.ts';
import type { Step } from '../model/plan.ts';
import { install, NO_PREVIOUS, type Scenario } from './scenario.ts';

const NAME = 'upgrade-fails';

/** The steps by which a manager answers a failed upgrade. */
export function recoveryAfter(upgrade: Step): Step[] {
  const { traits } = upgrade.policy;
  const { declared } = upgrade.traits;
  return (traits.recovery ?? []).map((op, index) => ({
    ...upgrade,
    op,
    operation: NAME,
    age: op === 'goBack' ? PREVIOUS : upgrade.age,
    traits: {
      declared,
      ...(index === 0 ? { recovers: true, afterFailure: true } : { retries: true }),
      // Helm goes back only for someone who passes a flag.
      ...(!traits.controller && { unusual: true }),
    },
  }));
}

export const upgradeFails: Scenario = {
  name: NAME,
  about: 'Upgrade to a version that never gets ready, let the manager take it back, and upgrade again.',
  byDefault: 'everyone',
  oncePerLayout: true,
  needsSchemas: 'nobody',
  isWorthwhile: ({ policy }) => policy.traits.recovery !== undefined,
  cases(input) {
    const { step, hasPrevious, policy } = input;
    if (!hasPrevious) return NO_PREVIOUS;
    const failing = step('upgrade', 'upgrade', { traits: { neverReady: true } });
    const recovery = recoveryAfter(failing);
    if (!policy.traits.recovery) return 'the policy does nothing about a failed upgrade';
    if (policy.traits.controller && policy.controller === 'real')
      return 'a real controller is not given a chart that fails';
    const again = step('upgrade', NAME, { traits: { retries: true, unusual: true, afterFailure: true } });
    return [
      { steps: [install(input, PREVIOUS), failing, ...recovery, ...(recovery[0]?.op === 'goBack' ? [again] : [])] },
    ];
  },
};
