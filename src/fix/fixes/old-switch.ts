import { join } from 'node:path';
import { uniqueBy } from '../../model/data.ts';
import { listOf } from '../../model/words.ts';
import type { Draft } from '../draft.ts';
import type { Fix, Proposal } from '../fix.ts';
import { realPath } from '../homes.ts';
import { entriesCalled, mapsIn, scalarOf } from '../source/outline.ts';
import { replace } from '../source/splices.ts';
import { rewriteTerms, templatesWith } from '../templates.ts';

interface Setting {
  name: string;
  on: boolean;
}

function settingOf(text = ''): Setting | undefined {
  const [, name, value] = /^([\w.]+)=(true|false)$/.exec(text) ?? [];
  return name ? { name, on: value === 'true' } : undefined;
}

/** The old switch has no default any more, so its parents may be missing, and only a written false is false. */
function isSet(root: string, { name, on }: Setting): string {
  const [first, ...rest] = name.split('.');
  const value = rest.reduce((outer, key) => `(${outer}).${key}`, `${root}.Values.${first}`);
  return on ? value : `(eq (toString ${value}) "false")`;
}

/** Helm takes the first path of a condition that has a value. */
function inConditions(draft: Draft, folder: string, old: Setting, now: Setting): Draft {
  const path = realPath(join(folder, 'Chart.yaml'));
  const outline = draft.outline(path);
  const conditions = outline.documents.flatMap(mapsIn).flatMap((map) => entriesCalled(map, 'condition'));
  const splices = conditions.flatMap((entry) => {
    const paths = String(scalarOf(entry.value)).split(/, */);
    const lacksOld = old.on === now.on && paths.includes(now.name) && !paths.includes(old.name);
    return lacksOld ? [replace(outline, entry, [old.name, ...paths].join())] : [];
  });
  return draft.splice(path, splices);
}

/** Has a renamed switch also answer to its old name. */
export const oldSwitch: Fix = {
  takes: ({ cause }) => cause.endsWith('-by-old-value') || cause === 'left-by-renamed-value',
  async *propose({ draft, underTest }): AsyncIterable<Proposal> {
    const [{ dir: copy, origin: folder }] = underTest.versions;
    const changes = uniqueBy(
      underTest.modes.flatMap(({ change }) => change ?? []),
      ({ old }) => old,
    );
    const names: string[] = [];
    let edited = draft;
    for (const change of changes) {
      const [old, now] = [settingOf(change.old), settingOf(change.now)];
      if (!old || !now || !folder) continue;
      const term = new RegExp(`(\\$\\w*)?\\.Values\\.${now.name.replaceAll('.', '\\.')}(?![\\w.])`, 'g');
      const either = ([read, root = '']: RegExpExecArray): string =>
        now.on ? `or ${read} ${isSet(root, old)}` : `and ${read} (not ${isSet(root, old)})`;
      for (const path of await templatesWith({ copy, folder }, `.Values.${now.name}`))
        edited = edited.splice(path, rewriteTerms(edited.read(path) ?? '', term, either));
      edited = inConditions(edited, folder, old, now);
      names.push(`${old.name} beside ${now.name}`);
    }
    yield { title: `Go on reading ${listOf(names)}`, draft: edited };
  },
};
