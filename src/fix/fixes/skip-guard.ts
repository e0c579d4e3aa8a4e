import { releaseOf } from '../../model/chart.ts';
import { unique } from '../../model/data.ts';
import { isKept } from '../../model/kube.ts';
import { listOf } from '../../model/words.ts';
import type { Hit } from '../../verdict/finding.ts';
import { earlierOf, isDropped } from '../earlier.ts';
import type { Fix, FixContext, Proposal } from '../fix.ts';
import { type Guard, hasFixedName, withGuards } from '../guard.ts';
import { renderingsOf, type Subject, subjectsOf } from '../sites.ts';

/** Nothing where a guard would also stop an upgrade that skips no release. */
async function guardFor(context: FixContext, subject: Subject): Promise<Guard[]> {
  const object = await earlierOf(context, subject);
  if (!object) return [];
  const { variant } = object.found;
  // Since the last release that templated it, it must have had keep wherever it was a template.
  const since = renderingsOf(context.underTest, subject, (age) => age <= variant.age);
  if (since.some(({ rendered }) => rendered.placement === 'template' && !isKept(rendered.object))) return [];
  // The top chart's templates run even if the subchart has been turned off or dropped.
  const folder = hasFixedName(object) ? object.home.top : object.home.folder;
  return folder ? [{ folder, object, release: releaseOf(variant.chart) }] : [];
}

/** The release that gave an object keep is out, and only those who skip it lose the object. So the chart refuses the skip. */
export const skipGuard: Fix = {
  takes: (hit: Hit) => hit.during === 'upgrade-skip' && isDropped(hit),
  async *propose(context, hits): AsyncIterable<Proposal> {
    const guards = (await Promise.all(subjectsOf(hits).map((subject) => guardFor(context, subject)))).flat();
    yield {
      title: `Refuse an upgrade that skips ${listOf(unique(guards.map(({ release }) => release)))}`,
      draft: withGuards(context.draft, guards),
    };
  },
};
