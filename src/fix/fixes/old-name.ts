import { CLAIM } from '../../model/inventory.ts';
import { listOf } from '../../model/words.ts';
import type { Fix, Proposal } from '../fix.ts';
import { renaming, upgradesOf } from '../restore/pairs.ts';
import { restore, type Task } from '../restore/restore.ts';
import { subjectsOf } from '../sites.ts';

/** Gives an object that holds data its old name again, there and wherever the chart refers to it. */
export const oldName: Fix = {
  takes: ({ rule, cause }) => rule === 'data-lost' && /^(volume-deleted|volume-abandoned|secret-vanished)/.test(cause),
  async *propose(context, hits): AsyncIterable<Proposal> {
    // A hit for an abandoned claim is about the workload that left it.
    const lost = hits.map((hit) =>
      hit.cause.startsWith('volume-abandoned') ? { object: `${CLAIM}/${hit.path}` } : hit,
    );
    const tasks = subjectsOf(lost).flatMap((subject) =>
      upgradesOf(context.underTest, subject)
        .flatMap((variants): Task[] => {
          const wish = renaming(variants, subject);
          return wish ? [{ title: `${subject.kind} ${subject.name}`, variants, wishes: [wish] }] : [];
        })
        .slice(0, 1),
    );
    const { draft, titles } = await restore(context, tasks);
    yield { title: `Keep the name of ${listOf(titles)}`, draft };
  },
};
