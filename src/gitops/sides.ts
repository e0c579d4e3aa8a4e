// Copies the two things that a check compares.
import { realpath, stat } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { diskTree } from '../chart/load/tree.ts';
import { assertWhole, baseBranch } from '../chart/previous/last-release.ts';
import { BadInput } from '../model/errors.ts';
import { DEFAULT_REPORT_DIR } from '../model/settings.ts';
import { assertPullRequestCheckedOut, type Base, eventBase } from '../tools/event-base.ts';
import { Git } from '../tools/git.ts';
import { isSha, isZeroSha } from '../tools/github-event.ts';
import { mapLimited } from '../tools/parallel.ts';
import type { Workspace } from '../tools/workspace.ts';
import { type ChangedFiles, changedFiles } from './changed-files.ts';
import { type Absent, copyBoth } from './checkout.ts';
import { Files } from './files.ts';

export interface Side {
  files: Files;
  /** What comes before its paths in a report. */
  prefix: string;
  /** The addresses under which git knows the repository. */
  remotes: string[];
  /** It is a plain folder, so what its Kustomizations and Applications point at may have been rendered into it. */
  rendered: boolean;
}

export interface Sides {
  base: Side;
  head: Side;
  /** The base, fit to print. */
  label: string;
  /** Only releases that are made from something at or below these paths are checked. */
  scope: string[];
  changed: ChangedFiles;
  absent: Absent[];
}

async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/** The repository around the first path, if there is one. */
export async function repositoryOf(workspace: Workspace, paths: string[]): Promise<Git | undefined> {
  for (const path of paths)
    if (!(await stat(path).catch(() => undefined))) throw new BadInput(`${path}: no such file or folder`);
  const [first = '.'] = paths;
  return Git.around(workspace, (await isFolder(first)) ? first : join(first, '..'));
}

async function forkPoint(git: Git): Promise<Base> {
  const branch = await baseBranch(git);
  const commit = branch && (await git.search(['merge-base', branch, 'HEAD']));
  if (commit) return { commit, label: `${branch} at ${commit.slice(0, 7)}` };
  await assertWhole(git, 'the base', 'base');
  throw new BadInput(
    `base: ${git.root} has no main or master that this branch left. Set base to a git ref or a folder`,
  );
}

async function namedBase(git: Git, ref: string): Promise<Base> {
  await assertPullRequestCheckedOut(git);
  const commit = await (isSha(ref) ? git.fetchCommit(ref) : git.commit(ref));
  if (commit) return { commit, label: commit.startsWith(ref) ? commit.slice(0, 7) : `${ref} at ${commit.slice(0, 7)}` };
  await assertWhole(git, ref, 'base');
  throw new BadInput(`base: expected a git ref or a folder; "${ref}" is neither`);
}

/** A commit that is compared with itself would pass, whatever it holds. */
async function chooseBase(git: Git, ref: string | undefined, skip: string[]): Promise<Base> {
  // `base: github.event.before` is all zeros for a new branch.
  const named = ref && !isZeroSha(ref) ? await namedBase(git, ref) : undefined;
  const ofEvent = named ? undefined : await eventBase(git);
  const base = named ?? (typeof ofEvent === 'object' ? ofEvent : await forkPoint(git));
  if (base.commit !== (await git.commit('HEAD'))) return base;
  // An event is about commits, so a file that an earlier step left is not its change.
  if (!ofEvent && (await git.changedSince(base.commit, skip)).length > 0) return base;
  throw new BadInput(
    `base: ${base.label} is the commit that is checked out, so there is no change to check. Set base to the commit before the change, such as HEAD~1`,
  );
}

export async function openSides(
  workspace: Workspace,
  git: Git | undefined,
  { paths, base, reportDir }: { paths: string[]; base?: string; reportDir: string },
): Promise<Sides> {
  const skip = [workspace.dir, resolve(reportDir), resolve(DEFAULT_REPORT_DIR)];
  const folder = async (): Promise<string> => realpath(await workspace.folder('side'));
  const dirs = { base: await folder(), head: await folder() };
  const sidesIn = (old: Omit<Side, 'files'>, now = old): Pick<Sides, 'base' | 'head' | 'changed'> => {
    const [changed, parsed] = [changedFiles(dirs.base, dirs.head), new Map<string, unknown[]>()];
    return {
      changed,
      base: { ...old, files: new Files(dirs.base, parsed) },
      head: { ...now, files: new Files(dirs.head, parsed) },
    };
  };
  if (base && (await isFolder(base))) {
    if (await git?.commit(base))
      throw new BadInput(`base: "${base}" is both a folder and a git ref. Write ./${base} or ${base}^0`);
    const [head = '.', ...more] = paths;
    if (more.length > 0 || !(await isFolder(head)))
      throw new BadInput('path: where base is a folder, expected one folder to compare with it');
    const tops = { base: await realpath(base), head: await realpath(head) };
    await diskTree(tops.base, undefined, skip).copy('', dirs.base);
    await diskTree(tops.head, undefined, [...skip, tops.base]).copy('', dirs.head);
    const rest = (folder: string): Omit<Side, 'files'> => ({
      prefix: relative('.', folder),
      remotes: [],
      rendered: true,
    });
    return { ...sidesIn(rest(base), rest(head)), label: base, scope: [''], absent: [] };
  }
  if (!git) throw new BadInput(`${paths[0] ?? 'The working folder'} is not in a git repository. Set base to a folder`);
  const scope = await mapLimited(paths, async (path) => {
    const inside = relative(git.root, await realpath(path));
    if (inside.startsWith('..')) throw new BadInput(`${path}: is outside the repository ${git.root}`);
    return inside;
  });
  const [chosen, remotes] = await Promise.all([chooseBase(git, base, skip), git.remotes()]);
  const absent = await copyBoth(workspace, git, chosen, { ...dirs, skip });
  const { label } = chosen;
  return {
    ...sidesIn({ prefix: '', remotes, rendered: false }),
    label,
    scope: scope.length > 0 ? scope : [''],
    absent,
  };
}
