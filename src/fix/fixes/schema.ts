import { canonical, isRecord, isWithin, unique } from '../../model/data.ts';
import { type Crd, isCrd, type Schema } from '../../model/kube.ts';
import { listOf } from '../../model/words.ts';
import type { Fix, Proposal } from '../fix.ts';
import { editSites, isEarlier, renderingsOf, type Site, sitesOfHits } from '../sites.ts';
import { type Entry, entryAt, itemsOf, scalarOf } from '../source/outline.ts';
import { add, asText, removeItems, replace, type Splice } from '../source/splices.ts';

const FREE_FORM = 'x-kubernetes-preserve-unknown-fields';

/** One place in a schema: as it was, as it is, and where it is written. */
interface Place {
  path: string;
  was: Schema;
  is: Schema;
  entry: Entry | undefined;
}

interface Change {
  what: string;
  marker: string;
  splices: Splice[];
}

function placesBelow({ path, was, is, entry }: Place): Place[] {
  const below = (innerPath: string, keys: string[], old: unknown, now: unknown): Place[] =>
    isRecord(old) && isRecord(now) ? [{ path: innerPath, was: old, is: now, entry: entryAt(entry?.value, keys) }] : [];
  // A name that a free-form object did not describe was free-form itself.
  const unnamed = Object.entries(was[FREE_FORM] ? (is.properties ?? {}) : {})
    .filter(([name, { type }]) => type === 'object' && !was.properties?.[name])
    .map(([name]): [string, Schema] => [name, { type: 'object', [FREE_FORM]: true }]);
  return [
    ...[...Object.entries(was.properties ?? {}), ...unnamed].flatMap(([name, old]) =>
      below(path ? `${path}.${name}` : name, ['properties', name], old, is.properties?.[name]),
    ),
    ...below(`${path}[*]`, ['items'], was.items, is.items),
    ...below(`${path}.*`, ['additionalProperties'], was.additionalProperties, is.additionalProperties),
  ];
}

/** What to put back at a place and below it, for the fields that were harmed and no others. */
function changesAt(site: Site, place: Place, harmed: string[]): Change[] {
  const { path, was, is, entry } = place;
  const { outline } = site;
  const write = asText(site.isTemplate);
  const inside = (name: string): string => (path ? `${path}.${name}` : name);
  const isHarmed = (field: string): boolean => harmed.some((one) => isWithin(one, field));
  if (!entry || (path && !isHarmed(path))) return [];
  // Stored resources may hold anything under the names that a free-form object has since given a type.
  const isTypedNow =
    was[FREE_FORM] && !is[FREE_FORM] && Object.keys(is.properties ?? {}).some((name) => !was.properties?.[name]);
  if (was.type !== is.type || (isTypedNow && path)) {
    const what = isTypedNow ? `unknown fields in ${path}` : `the type of ${path}`;
    return [{ what, marker: `give ${path} its old Go type`, splices: [replace(outline, entry, was, write)] }];
  }

  const changes: Change[] = [];
  const [properties, required] = [entryAt(entry.value, ['properties']), entryAt(entry.value, ['required'])];
  const removed = Object.entries(was.properties ?? {}).filter(
    ([name]) => !is.properties?.[name] && isHarmed(inside(name)),
  );
  if (removed.length > 0) {
    const [fields, what] = [Object.fromEntries(removed), listOf(removed.map(([name]) => inside(name)))];
    const splices = properties
      ? add(outline, properties, fields, write)
      : add(outline, entry, { properties: fields }, write);
    changes.push({
      what,
      marker: `keep the Go field of ${what}, with // +optional and a "Deprecated:" comment`,
      splices,
    });
  }
  const demanded = (is.required ?? []).filter((name) => !was.required?.includes(name) && isHarmed(inside(name)));
  if (required && demanded.length > 0) {
    const what = listOf(demanded.map(inside));
    const splices = removeItems(outline, required, (item) => demanded.includes(String(scalarOf(item))));
    changes.push({ what: `${what} as optional`, marker: `// +optional on ${what}`, splices });
  }
  if (was[FREE_FORM] && !is[FREE_FORM]) {
    const marker = `// +kubebuilder:pruning:PreserveUnknownFields on ${path || 'the type'}`;
    changes.push({
      what: `unknown fields in ${path || 'the resource'}`,
      marker,
      splices: add(outline, entry, { [FREE_FORM]: true }),
    });
  }
  return [...changes, ...placesBelow(place).flatMap((below) => changesAt(site, below, harmed))];
}

function versionPlaces({ object }: Site, before: Crd, now: Crd): Place[] {
  return itemsOf(entryAt(object, ['spec', 'versions'])?.value).flatMap((item) => {
    const name = scalarOf(entryAt(item, ['name'])?.value);
    const [was, is] = [before, now].map(
      ({ spec }) => spec.versions.find((version) => version.name === name)?.schema?.openAPIV3Schema,
    );
    const entry = entryAt(item, ['schema', 'openAPIV3Schema']);
    return was && is && canonical(was) !== canonical(is) ? [{ path: '', was, is, entry }] : [];
  });
}

/** Gives stored resources back what the new schema takes from them: a field, its type, or the right to lack one. */
export const schema: Fix = {
  takes: ({ rule, severity, crd }) =>
    severity === 'error' && crd !== undefined && (rule === 'sample-damaged' || rule === 'breaking-change'),
  async *propose(context, hits): AsyncIterable<Proposal> {
    const { draft, underTest } = context;
    const sites = await sitesOfHits(context, hits);
    const made: Change[] = [];
    const edited = editSites(draft, sites, (site) => {
      const { found } = site;
      const harmed = hits.flatMap(({ crd, path }) => (crd === found.name && path ? path : []));
      const now = found.rendered.object;
      // The newest release that had what is now missing.
      for (const {
        rendered: { object: before },
      } of renderingsOf(underTest, found, isEarlier)) {
        const places = isCrd(before) && isCrd(now) ? versionPlaces(site, before, now) : [];
        const changes = places.flatMap((place) => changesAt(site, place, harmed));
        made.push(...changes);
        if (changes.length > 0) return changes.flatMap(({ splices }) => splices);
      }
      return [];
    });
    const all = (key: 'what' | 'marker'): string[] => unique(made.map((change) => change[key]));
    yield { title: `Put ${listOf(all('what'))} back in the schema`, draft: edited, marker: all('marker').join('; ') };
  },
};
