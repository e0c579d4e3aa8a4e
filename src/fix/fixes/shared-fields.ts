import { isScalar, isSeq } from 'yaml';
import { listOf } from '../../model/words.ts';
import type { Fix, Proposal } from '../fix.ts';
import { editSites, type Site, sitesOfHits } from '../sites.ts';
import { type Entry, entriesCalled, entryAt, mapsIn, scalarOf } from '../source/outline.ts';
import { remove } from '../source/splices.ts';

/** Keys that only hold a place for what someone else writes. One that a value fills is the user's, and stays. */
function placeholdersIn({ outline, object }: Site): Entry[] {
  const rules = entryAt(object, ['aggregationRule']) ? entriesCalled(object, 'rules') : [];
  const bundles = mapsIn(object).flatMap((map) => entriesCalled(map, 'caBundle'));
  return [
    ...rules.filter(({ value }) => (isSeq(value) ? value.items.length === 0 : scalarOf(value) === null)),
    ...bundles.filter(({ value }) => isScalar(value) && !outline.written(value).includes('{{')),
  ];
}

export const sharedFields: Fix = {
  takes: ({ rule, cause }) => rule === 'operation-failed' && cause.startsWith('field-conflict'),
  async *propose(context, hits): AsyncIterable<Proposal> {
    const sites = await sitesOfHits(context, hits);
    const keys = new Set(sites.flatMap(placeholdersIn).map(({ key }) => String(scalarOf(key))));
    yield {
      title: `Leave out the ${listOf([...keys])} that something else fills in`,
      draft: editSites(context.draft, sites, (site) =>
        placeholdersIn(site).flatMap((entry) => remove(site.outline, entry)),
      ),
    };
  },
};
