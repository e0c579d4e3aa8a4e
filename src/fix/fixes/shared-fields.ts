import { isScalar, isSeq } from 'yaml';
import { listOf } from '../../model/words.ts';
import type { Fix, Proposal } from '../fix.ts';
import { editSites, type Site, sitesOfHits } from '../sites.ts';
import { type Entry, entriesCalled, entryAt, mapsIn, scalarOf } from '../source/outline.ts';
import { indented, insertion, remove, type Splice } from '../source/splices.ts';

/** Keys that only hold a place for what someone else writes. */
function placeholdersIn({ outline, object }: Site): Entry[] {
  const rules = entryAt(object, ['aggregationRule']) ? entriesCalled(object, 'rules') : [];
  const bundles = mapsIn(object).flatMap((map) => entriesCalled(map, 'caBundle'));
  return [
    ...rules.filter(({ value }) => (isSeq(value) ? value.items.length === 0 : scalarOf(value) === null)),
    ...bundles.filter(({ value }) => isScalar(value) && !outline.written(value).includes('{{')),
  ];
}

/** Renders a caBundle that one value fills only when that is set. The filters make nothing of an empty value. */
function onlyWhenSet({ outline, object }: Site): Splice[] {
  const fromValue =
    /^["']?\{\{-? *(?:(?:quote|b64enc) +)?(\$?(?:\.\w+)+|\$\w+)(?: *\| *(?:s?quote|b64enc|trim|toString|default ""))* *-?\}\}["']?$/;
  return mapsIn(object)
    .filter((map) => !map.flow)
    .flatMap((map) => entriesCalled(map, 'caBundle'))
    .flatMap((entry) => {
      const [, value] = fromValue.exec(entry.value ? outline.written(entry.value) : '') ?? [];
      const { from, to } = outline.linesOf(entry);
      const above = outline.text.slice(outline.lineStart(Math.max(from - 1, 0)), from);
      if (!value || above.includes(`if ${value} `)) return [];
      const line = (action: string): string => indented(`{{- ${action} }}\n`, outline.columnOf(entry.key));
      return [insertion(from, line(`if ${value}`)), insertion(to, line('end'))];
    });
}

export const sharedFields: Fix = {
  takes: ({ rule, cause }) => rule === 'operation-failed' && cause.startsWith('field-conflict'),
  async *propose(context, hits): AsyncIterable<Proposal> {
    const sites = await sitesOfHits(context, hits);
    const keys = new Set(sites.flatMap(placeholdersIn).map(({ key }) => String(scalarOf(key))));
    if (sites.some((site) => onlyWhenSet(site).length > 0)) keys.add('caBundle');
    yield {
      title: `Leave out the ${listOf([...keys])} that something else fills in`,
      draft: editSites(context.draft, sites, (site) => [
        ...placeholdersIn(site).flatMap((entry) => remove(site.outline, entry)),
        ...onlyWhenSet(site),
      ]),
    };
  },
};
