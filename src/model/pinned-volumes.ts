// Pinning a claim to the volume that it already has changes nothing. Git does not say which volume that is.
import type { Case } from './case.ts';
import { type Age, CURRENT, objectsAround, PREVIOUS } from './chart.ts';
import { textAt } from './data.ts';
import { CLAIM } from './inventory.ts';
import type { KubeObject, Ref } from './kube.ts';

/**
 * The volume that a user's change names for a claim which named none, unless the change also brings that volume. A chart's
 * maintainer cannot know every user's volume, so there this gives nothing.
 */
export function volumePinnedFor(underTest: Case, { kind, name, namespace }: Ref): string | undefined {
  if (underTest.audience === 'maintainer' || kind !== CLAIM) return undefined;
  const at = (age: Age): KubeObject[] =>
    Object.values(underTest.variants).flatMap((one) =>
      one.age === age ? objectsAround(one).map(({ object }) => object) : [],
    );
  const [was, is] = [at(PREVIOUS), at(CURRENT)];
  const [before, after] = [was, is].map((objects) =>
    objects.find(
      (one) => one.kind === kind && one.metadata.name === name && (one.metadata.namespace || namespace) === namespace,
    ),
  );
  const volume = textAt(after, ['spec', 'volumeName']);
  if (!volume || !before || textAt(before, ['spec', 'volumeName'])) return undefined;
  const isVolume = (one: KubeObject): boolean => one.kind === 'PersistentVolume' && one.metadata.name === volume;
  return is.some(isVolume) && !was.some(isVolume) ? undefined : volume;
}
