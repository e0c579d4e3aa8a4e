import { listOf } from '../../model/words.ts';
import { earlierOf } from '../earlier.ts';
import type { Fix, Proposal } from '../fix.ts';
import { sourceFile } from '../homes.ts';
import { type Site, subjectsOf } from '../sites.ts';
import { entryAt } from '../source/outline.ts';
import { templatesWith } from '../templates.ts';

function namesIn({ outline }: Pick<Site, 'outline'>, kind: string): string[] {
  return outline.objects(kind).flatMap((object) => {
    const name = entryAt(object, ['metadata', 'name'])?.value;
    return name ? outline.written(name) : [];
  });
}

/** Gives an object that holds data its old name again, there and wherever the templates refer to it. */
export const oldName: Fix = {
  takes: ({ rule, cause }) => rule === 'data-lost' && /^(volume-deleted|secret-vanished)/.test(cause),
  async *propose(context, hits): AsyncIterable<Proposal> {
    let { draft } = context;
    const renamed: string[] = [];
    for (const subject of subjectsOf(hits)) {
      const earlier = await earlierOf(context, subject);
      if (!earlier?.home.folder) continue;
      const { site, home } = earlier;
      const outline = draft.outline(sourceFile(earlier.home.folder, home.file).path);
      const [before, now] = [namesIn(site, subject.kind), namesIn({ outline }, subject.kind)];
      const [[gone, ...moreGone], [come, ...moreCome]] = [
        before.filter((name) => !now.includes(name)),
        now.filter((name) => !before.includes(name)),
      ];
      if (!gone || !come || moreGone.length + moreCome.length > 0) continue;
      for (const path of await templatesWith(home, come)) {
        const text = draft.read(path) ?? '';
        const references = [...text.matchAll(/(?<=\b(?:name|claimName|secretName): +)\S.*?(?= *\r?$)/gm)];
        const splices = references
          .filter(([name]) => name === come)
          .map(({ index }) => ({ from: index, to: index + come.length, text: gone }));
        draft = draft.splice(path, splices);
      }
      renamed.push(`${subject.kind} ${subject.name}`);
    }
    yield { title: `Keep the name of ${listOf(renamed)}`, draft };
  },
};
