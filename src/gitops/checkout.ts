// Copies a commit and the working tree. What a checkout leaves out is unread, and never taken for removed.
import { existsSync, lstatSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { diskTree, gitTree } from '../chart/load/tree.ts';
import { unique, uniqueBy } from '../model/data.ts';
import { count, listOf } from '../model/words.ts';
import type { Git } from '../tools/git.ts';
import { mapLimited } from '../tools/parallel.ts';
import type { Workspace } from '../tools/workspace.ts';

/** A path that may have changed, and whose content cannot be had. */
export interface Absent {
  path: string;
  message: string;
}

const lackedBy = (dir: string, paths: string[]): string[] =>
  paths.filter((path) => !lstatSync(join(dir, path), { throwIfNoEntry: false }));

/** A sparse checkout leaves files off the disk, and git still has them, unless the clone is partial too. */
async function fillIn(workspace: Workspace, git: Git, head: string): Promise<string[]> {
  const skipped = (await git.list(['ls-files', '-t', '-z'])).flatMap((line) =>
    line.startsWith('S ') ? line.slice(2) : [],
  );
  const lacking = lackedBy(head, skipped);
  if (lacking.length === 0) return [];
  const whole = await workspace.folder('whole');
  await (await gitTree(workspace, git, 'HEAD', 'HEAD')).copyRest(whole);
  const lost = lackedBy(whole, lacking);
  await mapLimited(
    lacking.filter((path) => !lost.includes(path)),
    (path) => cp(join(whole, path), join(head, path), { recursive: true, verbatimSymlinks: true }),
  );
  return lost;
}

export async function copyBoth(
  workspace: Workspace,
  git: Git,
  { commit, label }: { commit: string; label: string },
  { base, head, skip }: { base: string; head: string; skip: string[] },
): Promise<Absent[]> {
  const now = diskTree(git.root, git, skip);
  const old = await gitTree(workspace, git, commit, label);
  await mapLimited([() => old.copyRest(base), () => now.copyRest(head)], (copy) => copy());
  const lostThen = lackedBy(base, old.files);
  const [lostNow, ...submodules] = await Promise.all([
    fillIn(workspace, git, head),
    old.absent(['']),
    now.absent(['']),
  ]);
  const absent = uniqueBy(submodules.flat(), ({ path }) => path);
  const lost = unique([...lostNow, ...lostThen]).filter((path) => !absent.some((one) => one.path === path));
  // One side may have what the other lacks.
  for (const path of [...lost, ...absent.map((one) => one.path)])
    for (const dir of [base, head]) if (existsSync(join(dir, path))) await rm(join(dir, path), { recursive: true });
  const changed = absent.length > 0 ? await git.changedSince(commit, skip) : [];
  const message = `this clone lacks ${count(lost.length, 'file')}, such as ${listOf(lost.slice(0, 3))}. Check out with no sparse-checkout and no filter`;
  return [...absent.filter(({ path }) => changed.includes(path)), ...(lost[0] ? [{ path: lost[0], message }] : [])];
}
