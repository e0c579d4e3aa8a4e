import semver from 'semver';
import { type Age, type Chart, type ChartUnderTest, PREVIOUS, releaseOf } from '../model/chart.ts';
import { defines, type Ref } from '../model/kube.ts';
import type { Step } from '../model/plan.ts';
import type { Snapshot, StepRecord } from '../model/record.ts';
import { lostData } from './data.ts';
import { lostCrds, samplePairs } from './outcome.ts';
/** Whether a step failed or destroyed something: harm that another way to the same release might avoid. */
export function didHarm(record: StepRecord): boolean {
  return (
    record.error !== undefined ||
    lostCrds(record).length > 0 ||
    samplePairs(record).some(([was, is]) => is.state !== was.state) ||
    lostData(record).some(
      ({ what, fate, succeeded }) => what !== 'resource' && what !== 'stateful' && (fate !== 'abandoned' || succeeded),
    ) ||
    unservedInManifest(record).length > 0
  );
}

/** The objects in Helm's stored manifest that are of a version which their CRD no longer serves. Helm then reads none of it. */
export function unservedInManifest({ step, before, after }: StepRecord): { ref: Ref; crd: string }[] {
  const unserved = (state: Snapshot): { ref: Ref; crd: string }[] =>
    (state.releases[step.slot] ? state.deployed[step.slot] : []).flatMap(({ ref }) => {
      const [crd, live] = Object.entries(state.crds).find(([, { spec }]) => defines(spec, ref)) ?? [];
      const served = live?.spec.versions.some(({ name, served: is }) => is && ref.apiVersion.endsWith(`/${name}`));
      return crd && !served ? [{ ref, crd }] : [];
    });
  return unserved(before).length > 0 ? [] : unserved(after);
}

/** Where a trial goes on after trouble in a past release: from a fresh install of the next one that can have one. */
export function restartAfter({ step }: StepRecord, rest: Step[]): Step[] | undefined {
  const [next, ...later] = step.op === 'install' ? rest : [step, ...rest];
  return next?.traits.past ? [{ ...next, op: 'install', operation: 'install' }, ...later] : undefined;
}

const MOST_STEPPING_STONES = 3;

/** Given the releases in between, newest first: the ways through one of them, and then through all. */
export function steppingStones<T>(between: T[]): T[][] {
  const single = between.slice(0, MOST_STEPPING_STONES).map((release) => [release]);
  return between.length > 1 ? [...single, between.toReversed()] : single;
}

/** Other ways to take a skip, shortest first. */
export function waysAround(underTest: ChartUnderTest, skip: Step, from: Age): Step[][] {
  const { versions, past } = underTest;
  const older = (past.tried[skip.mode] ?? []).filter((age) => age < from && !versions[age]?.backport);
  // From a backport that is higher than the previous release, that one would be a step back.
  const between = versions[from]?.backport && isHigher(versions[from], versions[PREVIOUS]) ? [] : [PREVIOUS, ...older];
  return steppingStones(between).map((ages) => [
    ...ages.map((age): Step => ({ ...skip, age, traits: { past: true } })),
    { ...skip, traits: {} },
  ]);
}

function isHigher(chart: Chart, other: Chart | undefined): boolean {
  const [a, b] = [chart, other].map((entry) => entry && semver.coerce(releaseOf(entry)));
  return Boolean(a && b && semver.gt(a, b));
}
