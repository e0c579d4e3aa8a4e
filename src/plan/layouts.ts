import { layoutOf } from '../chart/modes/layout.ts';
import { type ChartUnderTest, variantFor } from '../model/case.ts';
import { canonical, memo, unique } from '../model/data.ts';
import { identify, type Plan, type Trial } from '../model/plan.ts';
import type { Settings } from '../model/settings.ts';
import { SCENARIOS, scenariosCalled } from '../scenarios/scenarios.ts';
import { covers } from './when.ts';

/** The ways in which a trial's chart ships CRDs, whichever CRDs those are. */
function waysIn(underTest: ChartUnderTest, { steps }: Trial): unknown {
  return steps.slice(0, 1).map((step) => {
    const { objects, companion, mode } = variantFor(underTest, step);
    const { crds, job, cleans } = layoutOf([...objects, ...(companion?.crds ?? [])]);
    return [unique([...crds.values()].map(({ way }) => way)).sort(), job, cleans, Boolean(companion), mode.optional];
  });
}

/** Where a Job installs the CRDs, every step needs kind, and each drift would cost an install of its own there. */
function driftsBesideOptionalJob(underTest: ChartUnderTest, { scenario, mode, steps }: Trial): boolean {
  return (
    scenariosCalled('drift').includes(scenario) &&
    mode !== underTest.modes[0].name &&
    steps.some((step) => variantFor(underTest, step).crdJobs.length > 0)
  );
}

/** Leaves out the trials that would tell little more about a manager than an earlier mode does, unless the user named them. */
export function oncePerLayout(
  underTest: ChartUnderTest,
  { filters, expect }: Settings,
  planned: Trial[],
): Pick<Plan, 'trials' | 'leftOut'> {
  if (filters.modes.length + filters.scenarios.length + filters.trials.length > 0)
    return { trials: planned, leftOut: [] };
  const firsts = new Map<string, Trial>();
  const leftOut: Plan['leftOut'] = [];
  const trials = planned.filter((trial) => {
    const { id, policy, scenario } = trial;
    if (!SCENARIOS.some(({ name, oncePerLayout: once }) => once && name === scenario)) return true;
    const first = memo(
      firsts,
      canonical([policy.manager, policy.name, scenario, waysIn(underTest, trial)]),
      () => trial,
    );
    const reason = driftsBesideOptionalJob(underTest, trial)
      ? 'the Job that this mode turns on needs pods, which are slow. Name the mode or the scenario to run it'
      : first !== trial && `mode ${first.mode} ships CRDs in the same way, and so shows what the manager does`;
    if (!reason || expect.some((entry) => covers(entry, identify(trial)))) return true;
    leftOut.push({ id, reason });
    return false;
  });
  return { trials, leftOut };
}
