// Runs the trials that need real schemas first, and then the others with light ones, where that cannot change an outcome.
import { withLightSchemas } from '../../model/case.ts';
import { CURRENT } from '../../model/chart.ts';
import type { Step, Trial } from '../../model/plan.ts';
import type { Attempt, StepRecord } from '../../model/record.ts';
import { SCENARIOS } from '../../scenarios/scenarios.ts';
import type { RunContext } from '../context.ts';
import { type Pool, runPool } from './pool.ts';

const wayOf = ({ mode, policy }: Step): string => `${mode}/${policy.manager}:${policy.name}`;

export function needsNoSchema({ scenario, policy }: Trial): boolean {
  const { needsSchemas = 'everyone' } = SCENARIOS.find(({ name }) => name === scenario) ?? {};
  return needsSchemas === 'nobody' || (needsSchemas === 'helm' && policy.traits.controller);
}

/** The ways in which the real CRDs were installed, and so are neither too large nor invalid. None if they took no samples. */
function waysThatWork(taken: StepRecord[]): Set<string> {
  const own = taken.filter(({ step }) => step.age === CURRENT);
  const seeded = own.filter(({ step }) => step.op === 'uninstall').map(({ before }) => before);
  if (seeded.length === 0 || seeded.some(({ unseeded }) => unseeded.length > 0)) return new Set();
  const installs = own.filter(
    ({ step, status }) => step.op === 'install' && step.slot === 'first' && status === 'done',
  );
  return new Set(installs.map(({ step }) => wayOf(step)));
}

export async function runWithoutPods(context: RunContext, trials: Trial[], pool: Pool): Promise<void> {
  const { underTest } = context;
  if (underTest.audience !== 'maintainer' || !underTest.light) return runPool(context, trials, pool);
  const taken: StepRecord[] = [];
  const finishReal = (trial: Trial, attempt: Attempt): void => {
    taken.push(...attempt.steps);
    pool.finish(trial, attempt);
  };
  const later = new Set(trials.filter(needsNoSchema));
  await runPool(
    context,
    trials.filter((trial) => !later.has(trial)),
    { ...pool, finish: finishReal },
  );

  const finishLight = (trial: Trial, attempt: Attempt): void => {
    // Whatever kept it from an answer may be the light copy's doing.
    if (attempt.unknown || attempt.steps[0]?.error) return;
    later.delete(trial);
    pool.finish(trial, { ...attempt, light: true });
  };
  const working = waysThatWork(taken);
  const light = [...later].filter(({ steps }) => steps.every((step) => working.has(wayOf(step))));
  await runPool({ ...context, underTest: withLightSchemas(underTest) }, light, { ...pool, finish: finishLight });
  await runPool(context, [...later], pool);
}
