import type { ChartUnderTest } from '../../model/case.ts';
import { CURRENT, isKeptOnUninstall, type Rendered } from '../../model/chart.ts';
import { unique, uniqueBy } from '../../model/data.ts';
import { isKept, KEEP } from '../../model/kube.ts';
import type { Draft } from '../draft.ts';
import type { FixContext } from '../fix.ts';
import { homeOf, sourceFile } from '../homes.ts';
import { renderingsOf, type Subject } from '../sites.ts';
import { addKeepToList } from '../source/keep.ts';

const isExposed = (one: Rendered): boolean =>
  one.placement === 'template' && isKept(one.object) && !isKeptOnUninstall(one);

/** How many objects have keep that their List lacks, and how many a List keeps although they lack it. */
function mismatchesIn({ variants }: ChartUnderTest): { exposed: number; overkept: number } {
  const objects = Object.values(variants).flatMap((variant) => (variant.age === CURRENT ? variant.objects : []));
  return {
    exposed: objects.filter(isExposed).length,
    overkept: objects.filter((one) => one.list?.kept && !isKept(one.object)).length,
  };
}

/** Puts keep on each List that holds one of these kept objects, under the same condition, unless that keeps others too. */
export async function keepingLists(context: FixContext, subjects: Subject[]): Promise<Draft> {
  const exposed = subjects
    .flatMap((subject) => renderingsOf(context.underTest, subject))
    .filter(({ rendered }) => isExposed(rendered));
  let [draft, known] = [context.draft, mismatchesIn(context.underTest)];
  for (const { variant, rendered } of uniqueBy(exposed, (found) => found.rendered.file)) {
    const { folder, file } = await homeOf(variant, rendered);
    if (!folder) continue;
    const { path } = sourceFile(folder, file);
    const outline = draft.outline(path);
    // From the end, so that an edit moves none of those still to try.
    for (const list of outline.documents.toReversed()) {
      const { from, to } = outline.documentOf(list);
      const conditions = outline.text
        .slice(from, to)
        .matchAll(new RegExp(`\\{\\{-? *if (.*?) *-?\\}\\}[^{]*${KEEP}`, 'g'));
      for (const condition of unique([...[...conditions].map((found) => found[1]), undefined])) {
        const edited = draft.splice(path, addKeepToList(outline, list, condition));
        const seen = edited === draft ? undefined : await context.look(edited);
        const now = seen && mismatchesIn(seen);
        if (!now || now.exposed >= known.exposed || now.overkept > known.overkept) continue;
        [draft, known] = [edited, now];
        break;
      }
    }
  }
  return draft;
}
