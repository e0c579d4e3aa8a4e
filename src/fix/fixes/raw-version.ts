import type { ChartUnderTest } from '../../model/case.ts';
import { unique } from '../../model/data.ts';
import type { Fix, Proposal } from '../fix.ts';
import { homesOfHits } from '../sites.ts';
import { rewriteTerms, templatesWith } from '../templates.ts';

const VERSION = /(?:\$\w*)?(?:\.\w+)*\.Chart\.Version\b(?!.*replace\s+"\+")/g;

const usesIn = (underTest: ChartUnderTest): number => underTest.rawVersionUses?.length ?? 0;

/** Replaces the "+" in those reads of the version that reach a place which refuses it, and in no others. */
export const rawVersion: Fix = {
  takes: ({ rule }) => rule === 'raw-version',
  async *propose(context, hits): AsyncIterable<Proposal> {
    const homes = await homesOfHits(context.underTest, hits);
    const paths = unique((await Promise.all(homes.map((home) => templatesWith(home, '.Chart.Version')))).flat());
    // A label takes "_" or "-", and a name only the second.
    const mark = context.underTest.rawVersionUses?.some(({ place }) => place === 'metadata.name') ? '-' : '_';
    let [draft, uses] = [context.draft, usesIn(context.underTest)];
    for (const path of paths) {
      const splices = rewriteTerms(draft.read(path) ?? '', VERSION, ([term]) => `${term} | replace "+" "${mark}"`);
      // From the end, so that an edit moves none of those still to try.
      for (const splice of splices.toReversed()) {
        const edited = draft.splice(path, [splice]);
        const seen = uses > 0 ? await context.look(edited) : undefined;
        if (seen && usesIn(seen) < uses) [draft, uses] = [edited, usesIn(seen)];
      }
    }
    yield { title: `Pass .Chart.Version through replace "+" "${mark}"`, draft };
  },
};
