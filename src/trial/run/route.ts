import { allCrds, type Case, variantFor, variantKey } from '../../model/case.ts';
import { type Mode, PREVIOUS } from '../../model/chart.ts';
import { canonical } from '../../model/data.ts';
import type { Trial } from '../../model/plan.ts';
import { podSpecOf } from '../../model/rbac.ts';
import type { Attempt } from '../../model/record.ts';
import { runsCommands } from '../../plan/own-checks.ts';
import { isRealController } from '../../plan/policies.ts';
import { SCENARIOS } from '../../scenarios/scenarios.ts';
import type { RunContext } from '../context.ts';

export type Destination = 'kind' | 'local';

type Routing = Pick<RunContext, 'underTest' | 'settings'>;

export function hasRealController({ steps }: Trial): boolean {
  return steps.some(({ policy }) => isRealController(policy));
}

const modeOf = ({ modes }: Case, trial: Trial): Mode | undefined => modes.find(({ name }) => name === trial.mode);

/** What runs in a mode, in both versions. Most modes change only how the CRDs are shipped. */
function podsIn(underTest: Case, { steps: [first] }: Trial, mode: string): string {
  const variants = Object.entries(underTest.variants).filter(
    ([key, { age }]) => age <= PREVIOUS && key === variantKey(age, mode, first?.policy.valueSet),
  );
  return canonical(variants.map(([, { objects }]) => objects.flatMap(({ object }) => podSpecOf(object) ?? [])));
}

function isFirstWithItsPods(underTest: Case, trial: Trial): boolean {
  const own = podsIn(underTest, trial, trial.mode);
  const first = underTest.modes.find(
    ({ name, valuesFile, brings }) => !valuesFile && !brings && podsIn(underTest, trial, name) === own,
  );
  return first?.name === trial.mode;
}

function wantsPods({ underTest, settings }: Routing, trial: Trial): boolean {
  const smoke =
    !trial.policy.traits.controller &&
    !trial.steps[0]?.traits.declared &&
    SCENARIOS.some(({ name, withPods }) => withPods && name === trial.scenario) &&
    isFirstWithItsPods(underTest, trial);
  return smoke || runsCommands(underTest, settings, trial) || needsPods(underTest, trial);
}

function needsPods(underTest: Case, trial: Trial): boolean {
  return hasRealController(trial) || trial.steps.some((step) => variantFor(underTest, step).crdJobs.length > 0);
}

/** Whether a trial that goes to kind is taken on `local` as well, where no operator refuses a sample. */
export function runsTwice(routing: Routing, trial: Trial): boolean {
  const { underTest } = routing;
  return route(routing, trial, []) === 'kind' && !needsPods(underTest, trial) && allCrds(underTest).length > 0;
}

/**
 * Under `cluster: auto`, where a trial goes next, if anywhere. kind takes what needs pods and `local` the rest, and each
 * hands the other, once, what it cannot answer.
 */
export function route(routing: Routing, trial: Trial, attempts: readonly Attempt[]): Destination | undefined {
  const { underTest } = routing;
  const [first, second] = attempts;
  // Its pods would wait for ever for objects that nobody makes.
  if (modeOf(underTest, trial)?.brings) return first ? undefined : 'local';
  const home = wantsPods(routing, trial) ? 'kind' : 'local';
  if (!first) return home;
  if (second || !first.unknown) return undefined;
  if (home === 'local') return first.unknown.problem === 'needs-pods' ? 'kind' : undefined;
  // A real controller cannot move, and must not quietly become an emulated one.
  return !hasRealController(trial) && (first.unknown.problem === 'pods-not-run' || !first.facts) ? 'local' : undefined;
}
