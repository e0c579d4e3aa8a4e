// Releases that another release's chart renders, as argocd-apps does. Only those of a chart in the repository are read.
import type { Variant } from '../model/chart.ts';
import { canonical } from '../model/data.ts';
import type { Manifest } from '../model/declared.ts';
import type { KubeObject } from '../model/kube.ts';
import { listOf } from '../model/words.ts';
import { readerOf } from './readers/readers.ts';

const titleOf = ({ kind, metadata }: KubeObject): string => `${kind} ${metadata.name}`;

/** Why a change has no whole answer, if it alters or removes such a release. `read` are the objects of the base. */
export function whyNestedIsUnread(
  was: Variant['objects'],
  now: Variant['objects'],
  read: Manifest[],
): string | undefined {
  const known = new Set(read.map(({ object }) => titleOf(object)));
  const changed = was
    .map(({ object }) => object)
    .filter((object) => readerOf(object) && !known.has(titleOf(object)))
    .filter(
      (old) =>
        !now.some(({ object }) => titleOf(object) === titleOf(old) && canonical(object.spec) === canonical(old.spec)),
    );
  return changed.length > 0
    ? `it changes ${listOf(changed.map(titleOf), 8)}, and the releases that a chart renders are not read`
    : undefined;
}
