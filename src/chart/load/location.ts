import { realpath } from 'node:fs/promises';
import { basename, dirname, posix, relative, resolve } from 'node:path';
import { BadInput } from '../../model/errors.ts';
import { DEFAULT_REPORT_DIR } from '../../model/settings.ts';
import { listOf } from '../../model/words.ts';
import { Git } from '../../tools/git.ts';
import type { Workspace } from '../../tools/workspace.ts';
import { leftoversIn } from './stale.ts';
import { diskTree, gitTree, type Tree } from './tree.ts';

/** Where a chart's source is: a path in a tree. */
export interface Location {
  tree: Tree;
  path: string;
  git?: Git;
  /** Absent for the files on disk. */
  commit?: string;
}

/** Outside a repository, symlinks may lead two folders up, or anywhere below the working folder if it holds the chart. */
async function boundaryOf(folder: string): Promise<string> {
  const cwd = await realpath('.');
  const candidates = [
    folder,
    dirname(folder),
    resolve(folder, '../..'),
    ...(folder.startsWith(`${cwd}/`) ? [cwd] : []),
  ];
  return candidates.filter((path) => path !== '/').sort((a, b) => a.length - b.length)[0] ?? folder;
}

export async function onDisk(workspace: Workspace, folder: string, skip: string[]): Promise<Location> {
  const git = await Git.around(workspace, folder);
  const root = git?.root ?? (await boundaryOf(folder));
  const leftovers = git ? await leftoversIn(workspace, git, folder) : [];
  // A trial that is run again writes its report below the first one, which is no part of the chart either.
  const skipped = [workspace.dir, resolve(DEFAULT_REPORT_DIR), ...leftovers, ...skip];
  return { tree: diskTree(root, git, skipped), path: relative(root, folder), git };
}

/** The folders that hold a chart at a commit, subcharts aside. */
async function chartFolders(git: Git, commit: string): Promise<string[]> {
  const files = await git.list(['ls-tree', '-r', '-z', '--name-only', commit]);
  const folders = files
    .filter((file) => basename(file) === 'Chart.yaml')
    .map((file) => posix.dirname(file).replace(/^\.$/, ''));
  return folders.filter((folder) => !folders.some((outer) => folder.startsWith(posix.join(outer, 'charts/'))));
}

export interface Wanted {
  name?: string;
  path?: string;
}

/** Where a chart is at a commit: at its path of today, else wherever a chart has its name. */
export async function findAt(git: Git, commit: string, { name, path }: Wanted): Promise<string | undefined> {
  if (path !== undefined) {
    const entries = await git.list(['ls-tree', '-z', '--name-only', commit, '--', `${path || '.'}/`]);
    // Some projects keep only a template of Chart.yaml in git, for `prepare` to fill in.
    if (entries.some((entry) => basename(entry).startsWith('Chart.'))) return path;
  }
  if (!name) return undefined;
  const pattern = `^name: *["']?${name.replaceAll('.', '\\.')}["']?\\s*$`;
  const folders = await chartFolders(git, commit);
  const files = folders.map((folder) => posix.join(folder, 'Chart.yaml'));
  const named =
    files.length > 0 ? await git.search(['grep', '-l', '-z', '-E', '-e', pattern, commit, '--', ...files]) : '';
  const matches = folders.filter((_folder, index) => named.split('\0').includes(`${commit}:${files[index]}`));
  return matches.sort((a, b) => a.length - b.length)[0];
}

export async function commitOf(git: Git | undefined, ref: string): Promise<{ git: Git; commit: string }> {
  if (!git) throw new BadInput(`git:${ref}: neither the chart nor the working folder is in a git repository`);
  const commit = await git.commit(ref);
  if (commit) return { git, commit };
  const hint = (await git.isShallow()) ? ' This is a shallow clone: check out with "fetch-depth: 0".' : '';
  throw new BadInput(`git:${ref}: ${git.root} has no such tag, branch or commit.${hint}`);
}

export async function inGit(
  workspace: Workspace,
  repository: Git | undefined,
  ref: string,
  wanted: Wanted,
): Promise<Location> {
  const { git, commit } = await commitOf(repository, ref);
  let path = await findAt(git, commit, wanted);
  if (path === undefined) {
    const folders = await chartFolders(git, commit);
    if (folders.length === 1 && !wanted.name && !wanted.path) [path = ''] = folders;
    else
      throw new BadInput(
        `git:${ref}: name the chart's folder as git:${ref}:PATH. Charts there: ${listOf(folders, 8) || 'none'}`,
      );
  }
  return { tree: await gitTree(workspace, git, commit, ref), path, git, commit };
}
