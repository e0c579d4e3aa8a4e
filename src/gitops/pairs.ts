// Tells which release at the base is which in the working tree.
import { canonical, groupBy } from '../model/data.ts';
import type { Declared } from '../model/declared.ts';
import type { Readings } from './contents.ts';
import { appliersOf, whyItStays } from './removal.ts';

export interface Pair<T extends Declared = Declared> {
  before?: T;
  after?: T;
}

/** From the closest match to the loosest. */
const KEYS: ((release: Declared) => unknown[])[] = [
  ({ kind, name, part, root, owners }) => [kind, name, part, root, owners.at(-1)?.id],
  ({ kind, name, part, root }) => [kind, name, part, root],
  ({ kind, name, part }) => [kind, name, part],
  ({ kind, name, root, unresolved }) => [kind, name, root, unresolved === undefined],
  ({ kind, name }) => [kind, name],
];

/** Whether it is now where nothing applies it: in an archive folder, or below a Kustomization that was deleted. */
function isShelved(before: Declared, after: Declared, { base, head }: Readings): boolean {
  const kept = appliersOf(after).length;
  const lost = appliersOf(before)[kept];
  if (!lost) return head.dormant.has(after.root) && !base.dormant.has(before.root);
  const hasMoved = before.owners.at(-1 - kept)?.file !== after.owners.at(-1 - kept)?.file;
  // One that applies itself bootstraps the cluster, and another way of doing so need not be in the repository.
  return hasMoved || !base.inputs.get(lost)?.includes(lost.file);
}

function isInSameCluster(before: Declared, after: Declared, readings: Readings): boolean {
  return (
    before.root === after.root ||
    (readings.base.repository.mayShareCluster(after.root, before.root) && !isShelved(before, after, readings))
  );
}

export function pairUp<T extends Declared>(was: T[], is: T[], readings: Readings): Pair<T>[] {
  const [before, after] = [new Set(was), new Set(is)];
  const pairs: Pair<T>[] = [];
  const pairBy = (keyOf: (release: Declared) => unknown[], among: T[]): void => {
    const waiting = groupBy(after, (release) => canonical(keyOf(release)));
    for (const release of among) {
      const partner = waiting
        .get(canonical(keyOf(release)))
        ?.find((other) => after.has(other) && isInSameCluster(release, other, readings));
      if (!partner) continue;
      pairs.push({ before: release, after: partner });
      before.delete(release);
      after.delete(partner);
    }
  };
  for (const keyOf of KEYS) pairBy(keyOf, [...before]);
  // A guessed release is named for its chart, and is still the same one when the chart gets another name.
  pairBy(
    ({ kind, root }) => [kind, root],
    [...before].filter(({ deployment }) => deployment?.guess),
  );
  // What one object leaves in the cluster, another that names the same Helm release upgrades.
  pairBy(
    ({ deployment }) => [deployment?.manager, deployment?.release],
    [...before].filter((release) => release.deployment && whyItStays(release, readings)),
  );
  return [
    ...pairs,
    ...[...before].map((release) => ({ before: release })),
    ...[...after].map((release) => ({ after: release })),
  ];
}

/** For each release, the shortest name that no other has. One with a twin may have a namesake that was not built. */
export function namesOf(releases: Declared[], hasTwin: (release: Declared) => boolean): string[] {
  const ways: ((release: Declared) => string)[] = [
    ({ name }) => name,
    ({ name, part, kind }) => `${name} (${part ?? kind})`,
    ({ name, root }) => `${name} (${root})`,
    ({ name, part, kind, root }) => `${name} (${part ?? kind}, ${root})`,
    ({ name, owners }) => `${name} (${owners.at(-2)?.id})`,
  ];
  const byName = groupBy(releases, ({ name }) => name);
  return releases.map((release, index) => {
    const twin = hasTwin(release) ? [{ ...release, root: '', owners: [] }] : [];
    const others = [...(byName.get(release.name) ?? []).filter((other) => other !== release), ...twin];
    const way = ways.find((nameFor) => others.every((other) => nameFor(other) !== nameFor(release)));
    return way?.(release) ?? `${release.name} (${index + 1})`;
  });
}
