import { unique, uniqueBy } from '../../model/data.ts';
import { type CrdVersion, isCrd } from '../../model/kube.ts';
import { listOf } from '../../model/words.ts';
import type { Fix, Proposal } from '../fix.ts';
import { editSites, type Found, isEarlier, renderingsOf, sitesOfHits } from '../sites.ts';
import { entryAt, itemsOf, scalarOf } from '../source/outline.ts';
import { add, asText, replace } from '../source/splices.ts';

const versionsOf = ({ rendered: { object } }: Found): CrdVersion[] => (isCrd(object) ? object.spec.versions : []);

/** No client can ask for it, so its schema need only let stored resources through. */
function unserved({ name }: CrdVersion): object {
  const openAPIV3Schema = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
  return { name, served: false, storage: false, schema: { openAPIV3Schema } };
}

const served = (version: CrdVersion): object => ({ ...version, storage: false });

/** Puts back the API versions that clusters still need: unserved where they are only stored, and served otherwise. */
export const versions: Fix = {
  takes: ({ rule, cause }) => rule === 'operation-failed' && /^(stored-version|manifest-version-unserved)/.test(cause),
  async *propose(context, hits): AsyncIterable<Proposal> {
    const { draft, underTest } = context;
    const sites = await sitesOfHits(context, hits);
    for (const serves of [false, true]) {
      const names: string[] = [];
      const edited = editSites(draft, sites, ({ outline, object, isTemplate, found }) => {
        const list = entryAt(object, ['spec', 'versions']);
        const earlier = renderingsOf(underTest, found, isEarlier).flatMap(versionsOf);
        const needed = uniqueBy(
          earlier.filter((version) => (serves ? version.served : version.storage)),
          ({ name }) => name,
        );
        const dropped = needed.filter(({ name }) => !versionsOf(found).some((version) => version.name === name));
        const turnedOff = itemsOf(list?.value).flatMap((item) => {
          const [name, entry] = [String(scalarOf(entryAt(item, ['name'])?.value)), entryAt(item, ['served'])];
          const isOff = serves && entry && scalarOf(entry.value) === false && needed.some((old) => old.name === name);
          return isOff ? [{ name, entry }] : [];
        });
        names.push(...[...dropped, ...turnedOff].map(({ name }) => name));
        return [
          ...(list && dropped.length > 0
            ? add(outline, list, dropped.map(serves ? served : unserved), asText(isTemplate))
            : []),
          ...turnedOff.map(({ entry }) => replace(outline, entry, true)),
        ];
      });
      const what = listOf(unique(names));
      yield serves
        ? {
            title: `Go on serving ${what}`,
            draft: edited,
            marker: `keep the Go types of ${what}, without // +kubebuilder:unservedversion`,
          }
        : {
            title: `Put ${what} back, unserved, until no cluster has it in status.storedVersions`,
            draft: edited,
            marker: `keep the Go types of ${what}, with // +kubebuilder:unservedversion`,
          };
    }
  },
};
