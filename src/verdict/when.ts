import type { Hit } from '../model/finding.ts';
import type { Trial } from '../model/plan.ts';
import type { When } from '../model/settings.ts';
import { scenariosCalled } from '../scenarios/scenarios.ts';

export function describeWhen(when: When): string {
  return `{${Object.entries(when)
    .map(([key, value]) => `${key}: ${value}`)
    .join(', ')}}`;
}

export function matchesTrial(when: When, trial: Trial): boolean {
  const [manager, policy = when.policy] = when.manager?.split(':') ?? [];
  const pairs = [
    [when.mode, trial.mode],
    [manager, trial.actor.manager],
    [policy, trial.actor.policy],
    [when.toMode, trial.toMode],
    [when.toManager, trial.toActor?.manager],
  ];
  return (
    pairs.every(([wanted, actual]) => wanted === undefined || wanted === actual) &&
    (!when.scenario || scenariosCalled(when.scenario).includes(trial.scenario))
  );
}

/**
 * Whether a hit comes from the operation that a scenario is about, in whichever trial: `reinstall` holds an uninstall
 * too. `upgrade-switch` does two things at once, and what it shows is also put down to whichever of them did it.
 */
export function isFrom(scenario: string, hit: Hit, trial: Trial | undefined): boolean {
  const operations = scenariosCalled(scenario);
  if (trial?.scenario === 'upgrade-switch' && hit.operation !== 'install' && operations.includes('upgrade-switch'))
    return true;
  return operations.includes(operationOf(hit));
}

export function operationOf({ operation = '' }: Pick<Hit, 'operation'>): string {
  return operation === 'upgrade-switch' ? 'upgrade' : operation;
}
