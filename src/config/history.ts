import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import semver from 'semver';
import { BadInput } from '../model/errors.ts';
import type { HistorySetting } from '../model/settings.ts';
import { withoutCredentials } from '../model/words.ts';
import { spelled } from './spelling.ts';

const EXPECTED = 'expected auto, none, a range such as ">=1.8", or chart sources, oldest first';

/** Helm's ranges may have commas. */
const asRange = (text: string): string => text.replaceAll(',', ' ').trim();

/** Whether an entry of `history` names a chart. A folder may be called None, or 1.8. */
export function namesChart(entry: string, dir: string): boolean {
  if (existsSync(resolve(dir, entry))) return true;
  if (/^(auto|none)$|^\s*([<>=^]|~\s*v?\d)/i.test(entry)) return false;
  return entry.endsWith('.tgz') || semver.validRange(asRange(entry)) === null;
}

/** `name` is how messages call the setting, and `dir` is where its paths lead from. */
export function readHistory(entries: string[], dir: string, name: string): HistorySetting {
  const refuse = (why: string, found: string): BadInput =>
    new BadInput(`${name}: ${why}; found "${withoutCredentials(found)}"`);
  if (entries.length === 0) return { kind: 'none' };
  const word = entries.find((entry) => !namesChart(entry, dir));
  if (word === undefined) {
    const glob = entries.find((entry) => entry.startsWith('tag:'));
    if (glob) throw refuse(`${EXPECTED}. Write one tag as git:TAG`, glob);
    return { kind: 'list', sources: entries };
  }
  if (entries.length > 1)
    throw refuse('auto, none and a range stand alone, and a list holds chart sources such as git:TAG', word);
  const kind = spelled(word, ['auto', 'none']);
  if (kind === 'auto' || kind === 'none') return { kind };
  if (!word.trim() || semver.validRange(asRange(word)) === null) throw refuse(EXPECTED, word);
  return { kind: 'range', range: asRange(word) };
}
