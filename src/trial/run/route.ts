import { type Case, variantFor } from '../../model/case.ts';
import type { Mode } from '../../model/chart.ts';
import type { Trial } from '../../model/plan.ts';
import type { Attempt } from '../../model/record.ts';
import { isRealController } from '../../plan/policies.ts';
import { SCENARIOS } from '../../scenarios/scenarios.ts';

export type Destination = 'kind' | 'local';

export function hasRealController({ steps }: Trial): boolean {
  return steps.some(({ policy }) => isRealController(policy));
}

const modeOf = ({ modes }: Case, trial: Trial): Mode | undefined => modes.find(({ name }) => name === trial.mode);

function wantsPods(underTest: Case, trial: Trial): boolean {
  const smoke =
    !trial.policy.traits.controller &&
    !trial.steps[0]?.traits.declared &&
    !modeOf(underTest, trial)?.valuesFile &&
    SCENARIOS.some(({ name, withPods }) => withPods && name === trial.scenario);
  return (
    smoke || hasRealController(trial) || trial.steps.some((step) => variantFor(underTest, step).crdJobs.length > 0)
  );
}

/**
 * Under `cluster: auto`, where a trial goes next, if anywhere. kind takes what needs pods and `local` the rest, and each
 * hands the other, once, what it cannot answer.
 */
export function route(underTest: Case, trial: Trial, attempts: readonly Attempt[]): Destination | undefined {
  const [first, second] = attempts;
  // Its pods would wait for ever for objects that nobody makes.
  if (modeOf(underTest, trial)?.brings) return first ? undefined : 'local';
  const home = wantsPods(underTest, trial) ? 'kind' : 'local';
  if (!first) return home;
  if (second || !first.unknown) return undefined;
  if (home === 'local') return first.unknown.problem === 'needs-pods' ? 'kind' : undefined;
  // A real controller cannot move, and must not quietly become an emulated one.
  return !hasRealController(trial) && (first.unknown.problem === 'pods-not-run' || !first.facts) ? 'local' : undefined;
}
