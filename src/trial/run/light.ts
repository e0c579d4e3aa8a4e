// Runs the trials that need real schemas first, and then the others with light ones, where that cannot change an outcome.
import { compareSpecs } from '../../crd/compare.ts';
import { specDigest } from '../../crd/normalize.ts';
import { leftToAdministrator } from '../../model/administrator.ts';
import { type Case, type ChartUnderTest, variantFor, variantOf, withLightSchemas } from '../../model/case.ts';
import { CURRENT } from '../../model/chart.ts';
import { canonical, unique } from '../../model/data.ts';
import type { Step, Trial } from '../../model/plan.ts';
import type { Attempt, StepRecord } from '../../model/record.ts';
import { lossesOf, newlyRefused, samplePairs } from '../../outcome/losses.ts';
import { read } from '../../outcome/outcome.ts';
import { SCENARIOS } from '../../scenarios/scenarios.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { RunContext } from '../context.ts';
import { type LocalPool, type Pool, runPool } from './pool.ts';

/** Each CRD of a trial, with how it reaches the cluster. Two modes that differ only in other objects have the same ways. */
function waysOf(underTest: Case, steps: readonly Step[]): string[] {
  return steps.flatMap((step) => {
    const variant = variantFor(underTest, step);
    const applied = leftToAdministrator(step, variant);
    const own = variant.crds.filter(({ object }) => !applied.includes(object));
    const { manager, name } = step.policy;
    return [
      ...applied.map(({ spec }) => `${specDigest(spec)} administrator`),
      ...own.map(({ object, placement }) => `${specDigest(object.spec)} ${placement} ${manager}:${name}`),
    ];
  });
}

/** The trials that take each real CRD through each way of installing and upgrading it. */
export function withRealSchemas(underTest: ChartUnderTest, trials: Trial[]): Trial[] {
  const sizes = new Map(
    underTest.modes.map(({ name }) => [name, JSON.stringify(variantOf(underTest, CURRENT, name).objects).length]),
  );
  const largestFirst = [...sizes.keys()].sort((a, b) => (sizes.get(b) ?? 0) - (sizes.get(a) ?? 0));
  const order = unique([underTest.modes[0].name, ...largestFirst]);
  const covered = new Set<string>();
  const isNeeded = ({ scenario, policy, mode, steps }: Trial): boolean => {
    const { needsSchemas = 'everyone', usesHistory } = SCENARIOS.find(({ name }) => name === scenario) ?? {};
    if (needsSchemas === 'nobody' || (needsSchemas === 'helm' && policy.traits.controller)) return false;
    const fresh = waysOf(underTest, steps).filter((way) => !covered.has(`${scenario} ${way}`));
    for (const way of fresh) covered.add(`${scenario} ${way}`);
    // If Helm can store the largest release, it can store the others.
    const isLargest = mode === largestFirst[0] && scenario === 'install' && !policy.traits.controller;
    return fresh.length > 0 || isLargest || usesHistory === true;
  };
  const needed = new Set(trials.toSorted((a, b) => order.indexOf(a.mode) - order.indexOf(b.mode)).filter(isNeeded));
  return trials.filter((trial) => needed.has(trial));
}

const spansVersions = (steps: readonly Step[]): boolean => steps.some(({ age }) => age !== CURRENT);

/** How much a stale CRD matters depends on what its real schema lacks. */
function leavesStale(underTest: Case, steps: readonly StepRecord[]): boolean {
  return steps.some((record, at) =>
    Object.values(read(underTest, record, steps.slice(0, at)).outcome.crds).includes('stale'),
  );
}

/** Whether the new schemas took nothing from the samples or from the old schemas. */
function losesNothing(upgrade: StepRecord): boolean {
  const { before, after, status } = upgrade;
  const losesFields = Object.entries(after.crds).some(([name, is]) => {
    const was = before.crds[name] ?? is;
    const changes = was.digest === is.digest ? [] : compareSpecs(name, was.spec, is.spec);
    return changes.some(({ change }) => change === 'field-removed' || change === 'pruning-enabled');
  });
  return (
    (status === 'done' || status === 'ignored') &&
    !losesFields &&
    before.unseeded.length === 0 &&
    lossesOf(upgrade).length === 0 &&
    samplePairs(upgrade).every(([was, is]) => newlyRefused(was, is).length === 0)
  );
}

/** Tells from the trials with real schemas whether another would end as it does with light ones. */
function lightIsEnough(underTest: Case, real: Map<Trial, Attempt>): (trial: Trial) => boolean {
  const of = (name: string): (readonly StepRecord[])[] =>
    [...real].flatMap(([{ scenario }, { steps, unknown }]) => (scenario === name && !unknown ? [steps] : []));
  const seeded = of('uninstall').flatMap(([, uninstall]) => uninstall?.before ?? []);
  const isTooLarge = [...real.values()].some(({ steps }) =>
    steps.some(({ error }) => error?.kind === 'release-too-large'),
  );
  if (isTooLarge || seeded.length === 0 || seeded.some(({ unseeded }) => unseeded.length > 0)) return () => false;
  const installs = [...of('install'), ...of('uninstall')].flatMap(([install]) =>
    install?.status === 'done' ? install.step : [],
  );
  const upgrades = of('upgrade').flatMap(([install, upgrade]) =>
    install && upgrade && losesNothing(upgrade) && !leavesStale(underTest, [install, upgrade])
      ? [install.step, upgrade.step]
      : [],
  );
  const [installed, upgraded] = [installs, upgrades].map((steps) => new Set(waysOf(underTest, steps)));
  return ({ steps, policy }) => {
    const hasCopies = steps.every(
      (step) => variantFor(withLightSchemas(underTest), step) !== variantFor(underTest, step),
    );
    const isUpgrade = spansVersions(steps);
    // A cautious manager compares the schemas itself.
    if (!hasCopies || (isUpgrade && policy.traits.cautious)) return false;
    return waysOf(underTest, steps).every((way) => (isUpgrade ? upgraded : installed)?.has(way));
  };
}

export async function runWithoutPods(context: RunContext, trials: Trial[], pool: LocalPool): Promise<void> {
  const { underTest } = context;
  if (underTest.audience !== 'maintainer' || !underTest.light) return runPool(context, trials, pool);
  const real = new Map<Trial, Attempt>();
  const left = new Set(trials);
  const finish: Pool['finish'] = (trial, attempt) => {
    left.delete(trial);
    if (!attempt.light) real.set(trial, attempt);
    pool.finish(trial, attempt);
  };
  await runPool(context, withRealSchemas(underTest, trials), { ...pool, finish });

  // A trial ends where its install fails, as one whose CRDs are too large does.
  const failed = [...real.values()].filter(({ steps }) => steps.length === 1 && steps[0]?.error);
  for (const trial of left) {
    const same = failed.find(({ steps }) => canonical(steps[0]?.step) === canonical(trial.steps[0]));
    if (same) finish(trial, same);
  }

  const finishLight: Pool['finish'] = (trial, attempt) => {
    // Whatever kept it from an answer may be the light copy's doing.
    if (attempt.unknown || attempt.steps[0]?.error) return;
    if (spansVersions(trial.steps) && leavesStale(withLightSchemas(underTest), attempt.steps)) return;
    finish(trial, { ...attempt, light: true });
  };
  const light = new Set([...left].filter(lightIsEnough(underTest, real)));
  const heavy = [...left].filter((trial) => !light.has(trial));
  const rounds = [
    (): Promise<void> => runPool(context, heavy, { ...pool, finish }),
    (): Promise<void> =>
      runPool({ ...context, underTest: withLightSchemas(underTest) }, [...light], { ...pool, finish: finishLight }),
  ];
  // Light trials spend much of their time waiting, and the others are often too few to use every core.
  await mapLimited(rounds, (round) => round(), pool.room >= 2 * pool.jobs ? 2 : 1);
  await runPool(context, [...left], pool);
}
