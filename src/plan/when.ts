import type { TrialIdentity } from '../model/plan.ts';
import type { Expectation, When } from '../model/settings.ts';
import { scenariosCalled } from '../scenarios/scenarios.ts';

export function describeWhen(when: When): string {
  return `{${Object.entries(when)
    .map(([key, value]) => `${key}: ${value}`)
    .join(', ')}}`;
}

function matchesTrial(when: When, trial: TrialIdentity): boolean {
  const [manager, policy = when.policy] = when.manager?.split(':') ?? [];
  const pairs = [
    [when.mode, trial.mode],
    [manager, trial.manager],
    [policy, trial.policy],
    [when.toMode, trial.toMode],
    [when.toManager, trial.toManager],
  ];
  return (
    pairs.every(([wanted, actual]) => wanted === undefined || wanted === actual) &&
    (!when.scenario || scenariosCalled(when.scenario).includes(trial.scenario))
  );
}

/**
 * Whether a hit is one that `when` names. Every key that is written counts. `scenario` means the operation that the
 * scenario is about, in whichever trial it happens: a reinstall holds an uninstall too.
 */
export function matchesHit(
  { scenario, ...where }: When,
  hit: { operation?: string; during?: string },
  trial: TrialIdentity | undefined,
): boolean {
  const operations = scenario === undefined ? undefined : scenariosCalled(scenario);
  if (operations && ![hit.operation, hit.during].some((name) => name && operations.includes(name))) return false;
  return (
    Object.values(where).every((value) => value === undefined) || (trial !== undefined && matchesTrial(where, trial))
  );
}

/** Whether an `expect` entry asserts something of a trial. */
export function covers({ when }: Expectation, trial: TrialIdentity): boolean {
  return matchesTrial({ manager: 'helm', ...when }, trial);
}
