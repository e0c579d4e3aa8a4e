import { compareCrds } from '../crd/compare.ts';
import { type ChartUnderTest, variantOf } from '../model/case.ts';
import { type Age, CURRENT, PREVIOUS, shippedCrds } from '../model/chart.ts';
import { canonical, uniqueBy } from '../model/data.ts';
import type { Crd } from '../model/kube.ts';
import type { CrdChange } from '../model/outcome.ts';

function crdsOf(underTest: ChartUnderTest, age: Age, mode: string): Crd[] {
  const variant = variantOf(underTest, age, mode);
  // What an administrator merely borrows from another mode is compared in that mode.
  const own = variant.mode.applyCrds.length > 0 || variant.mode.skipCrds ? variant.externalCrds : [];
  return [...own, ...shippedCrds(variant).map(({ object }) => object)];
}

/** How the CRDs changed since the previous chart, in any mode. */
export function crdChangesOf(underTest: ChartUnderTest): CrdChange[] {
  if (!underTest.versions[1]) return [];
  const anywhere = (age: Age): Set<string> =>
    new Set(underTest.modes.flatMap(({ name }) => crdsOf(underTest, age, name)).map(({ metadata }) => metadata.name));
  const [before, after] = [anywhere(PREVIOUS), anywhere(CURRENT)];
  const byJob = underTest.modes.some(({ name }) => variantOf(underTest, CURRENT, name).crdJobs.length > 0);
  const comparable = underTest.modes.filter(({ name }) => !variantOf(underTest, PREVIOUS, name).unknownCrds);
  const changes = comparable.flatMap(({ name }) =>
    compareCrds(crdsOf(underTest, PREVIOUS, name), crdsOf(underTest, CURRENT, name)),
  );
  // A CRD that only moved to another mode, or into a Job, has neither come nor gone.
  const isReal = ({ change, crd }: CrdChange): boolean =>
    change === 'crd-removed' ? !after.has(crd) && !byJob : change !== 'crd-added' || !before.has(crd);
  return uniqueBy(changes.filter(isReal), canonical);
}
