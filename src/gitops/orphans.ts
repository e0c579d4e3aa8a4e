// A kustomization that nothing applies may still list a release that the cluster gets by another way.
import { canonical, groupBy } from '../model/data.ts';
import type { Declared } from '../model/declared.ts';
import type { Contents } from './contents.ts';
import { isKustomization } from './files.ts';
import { builtFrom } from './kustomize/kustomization.ts';

const LISTS = new Set(['apiVersion', 'kind', 'metadata', 'namespace', 'resources', 'bases']);

/** The orphan may give it another namespace, or none. */
const originOf = ({ kind, name, part, files }: Declared): string =>
  canonical([kind, name.split('/').at(-1), part, files[0]]);

/** The releases of dormant kustomizations that a root in use has too, and to which those add nothing of their own. */
export function repeatedIn({ repository: { files }, releases, reached, dormant }: Contents): Declared[] {
  const inUse = groupBy(
    releases.filter(({ root }) => !dormant.has(root)),
    originOf,
  );
  const isUnused = (file: string): boolean => dormant.has(reached.get(file) ?? '');
  const onlyLists = (file: string): boolean => Object.keys(files.mapIn(file)).every((key) => LISTS.has(key));
  return releases.filter(
    (release) =>
      dormant.has(release.root) &&
      isKustomization(release.root) &&
      inUse.has(originOf(release)) &&
      !release.files.some(isUnused) &&
      builtFrom(files, [release.root]).filter(isKustomization).filter(isUnused).every(onlyLists),
  );
}
