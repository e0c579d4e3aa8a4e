// Tells which files differ between the two copies. Git is not asked, so this holds for plain folders too.
import { readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { unique } from '../model/data.ts';

export interface ChangedFiles {
  files: string[];
  /** A symlink is among them, so any other path may now lead elsewhere. */
  hasLink: boolean;
}

/** Whether each is a symlink, by its path. */
function entriesIn(dir: string): Map<string, boolean> {
  const entries = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => !entry.isDirectory());
  return new Map(
    entries.map((entry) => [`${entry.parentPath}/${entry.name}`.slice(dir.length + 1), entry.isSymbolicLink()]),
  );
}

export function changedFiles(base: string, head: string): ChangedFiles {
  const [was, is] = [entriesIn(base), entriesIn(head)];
  const differs = (path: string): boolean => {
    const [old, now] = [`${base}/${path}`, `${head}/${path}`];
    if (was.get(path) !== is.get(path)) return true;
    if (was.get(path)) return readlinkSync(old) !== readlinkSync(now);
    return statSync(old).size !== statSync(now).size || !readFileSync(old).equals(readFileSync(now));
  };
  const files = unique([...was.keys(), ...is.keys()])
    .filter(differs)
    .sort();
  return { files, hasLink: files.some((path) => was.get(path) || is.get(path)) };
}
