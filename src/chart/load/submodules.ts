import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, posix, resolve } from 'node:path';
import { BadInput } from '../../model/errors.ts';
import { isInFolder, overlap } from '../../model/folders.ts';
import { commandLine } from '../../model/words.ts';
import type { Git } from '../../tools/git.ts';

/** A submodule whose files cannot be read. */
export interface Absent {
  path: string;
  /** Says why, and what to run. */
  message: string;
}

const isEmpty = async (dir: string): Promise<boolean> => (await readdir(dir).catch(() => [])).length === 0;

function checkOut(git: Git, path: string): string {
  const command = commandLine(['git', '-C', git.root, 'submodule', 'update', '--init', '--recursive', '--', path]);
  return `Run: ${command}. In a workflow, check out with "submodules: recursive" and "fetch-depth: 0"`;
}

/** The submodules at, above or below these paths that are not checked out. */
export async function emptySubmodules(git: Git, paths: string[]): Promise<Absent[]> {
  if (!existsSync(join(git.root, '.gitmodules'))) return [];
  const links = (await git.list(['ls-files', '--stage', '-z'])).filter((line) => line.startsWith('160000'));
  const absent: Absent[] = [];
  for (const path of links.map((line) => line.slice(line.indexOf('\t') + 1))) {
    if (paths.some((other) => overlap(path, other)) && (await isEmpty(join(git.root, path))))
      absent.push({ path, message: `${path} is a git submodule that is not checked out. ${checkOut(git, path)}` });
  }
  return absent;
}

/** The repository of the submodule that `parent` records at `path`, if it has the recorded commit. */
export async function openSubmodule(git: Git, parent: string, path: string, commit: string): Promise<Git | Absent> {
  const entries = (await git.ask(['config', '-z', '--blob', `${parent}:.gitmodules`, '--list'])) ?? '';
  const name = entries
    .split('\0')
    .map((entry) => /^submodule\.(.+)\.path\n(.*)$/.exec(entry))
    .find((found) => found?.[2] === path)?.[1];
  // Git keeps the repository of a submodule that has since been moved or removed.
  const kept = await git.text(['rev-parse', '--git-path', posix.join('modules', posix.join('/', name ?? path))]);
  const places = [join(git.root, path, '.git'), resolve(git.root, kept)].filter((place) => existsSync(place));
  for (const place of places) {
    const inner = git.at(place);
    if (await inner.commit(commit)) return inner;
  }
  const what = `${path} is a git submodule, and its commit ${commit.slice(0, 12)} is not in this clone`;
  const [place] = places;
  if (place)
    return { path, message: `${what}. Run: ${commandLine(['git', `--git-dir=${place}`, 'fetch', 'origin', commit])}` };
  const current = (await git.list(['ls-files', '--stage', '-z', '--', path])).some((line) => line.startsWith('160000'));
  const first = current ? '' : `It is no longer one, so first check out ${parent.slice(0, 12)}. `;
  return { path, message: `${what}. ${first}${checkOut(git, path)}` };
}

/** An empty folder in place of CRDs would be judged as a chart that has none. */
export async function assertFilled(absent: Absent[], sought: string[], copy: string, source: string): Promise<void> {
  // Elsewhere in a chart's folder, a submodule is more likely the theme of its web site.
  const isRead = (path: string, folder: string): boolean =>
    !existsSync(join(copy, folder, 'Chart.yaml')) ||
    /^(charts|crds?|templates|files)(\/|$)/.test(posix.relative(`/${folder}`, `/${path}`));
  for (const { path, message } of absent) {
    const matters = sought.some(
      (folder) => isInFolder(folder, path) || (isInFolder(path, folder) && isRead(path, folder)),
    );
    if (matters && (await isEmpty(join(copy, path)))) throw new BadInput(`${source}: ${message}`);
  }
}
