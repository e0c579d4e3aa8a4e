import { copyFileSync, existsSync, lstatSync, mkdirSync } from 'node:fs';
import { copyFile, lstat, mkdir, readdir, readlink, symlink } from 'node:fs/promises';
import { dirname, join, posix, relative } from 'node:path';
import { memo } from '../../model/data.ts';
import { BadInput } from '../../model/errors.ts';
import { isInFolder, overlap } from '../../model/folders.ts';
import { LIMITS } from '../../model/limits.ts';
import { Git } from '../../tools/git.ts';
import type { Workspace } from '../../tools/workspace.ts';
import { type Absent, emptySubmodules, openSubmodule } from './submodules.ts';

/** The files of a repository, on disk or at one commit. Paths are relative to its root. */
export interface Tree {
  /** How messages name a path. */
  label(path: string): string;
  kind(path: string): Promise<'link' | 'folder' | 'file' | undefined>;
  /** Copies a file, link or folder to the same place below `into`. Links stay links. */
  copy(path: string, into: string): Promise<void>;
  /** Copies whatever else there is, for a command that may read any of it. */
  copyRest(into: string): Promise<void>;
  /** The submodules at, above or below these paths whose files cannot be read. */
  absent(paths: string[]): Promise<Absent[]>;
}

export function diskTree(root: string, git: Git | undefined, skip: string[]): Tree {
  let bytes = 0;
  let files = 0;
  const kind: Tree['kind'] = async (path) => {
    const found = await lstat(join(root, path)).catch(() => undefined);
    if (found?.isSymbolicLink()) return 'link';
    return found?.isDirectory() ? 'folder' : found?.isFile() ? 'file' : undefined;
  };
  const copy = async (path: string, into: string, bounded = true): Promise<void> => {
    const [from, to] = [join(root, path), join(into, path)];
    const type = await kind(path);
    if (!type || skip.includes(from) || /(^|\/)(\.git|node_modules)$/.test(path)) return;
    await mkdir(type === 'folder' ? to : dirname(to), { recursive: true });
    if (type === 'folder') {
      for (const name of await readdir(from)) await copy(join(path, name), into, bounded);
      return;
    }
    if (await lstat(to).catch(() => undefined)) return;
    if (type === 'link') {
      const target = await readlink(from);
      return symlink(target.startsWith('/') ? relative(dirname(from), target) || '.' : target, to);
    }
    if (bounded) bytes += (await lstat(from)).size;
    if (bounded && (bytes > LIMITS.chartBytes || ++files > LIMITS.chartFiles)) {
      throw new BadInput(`${from}: the chart has more than ${LIMITS.chartFiles} files or ${LIMITS.chartBytes} bytes`);
    }
    await copyFile(from, to);
  };
  return {
    label: (path) => join(root, path),
    kind,
    copy,
    absent: async (paths) => (git ? emptySubmodules(git, paths) : []),
    async copyRest(into): Promise<void> {
      const paths = (await git?.list(['ls-files', '-z', '--cached', '--others', '--exclude-standard'])) ?? [];
      for (const path of paths) {
        const [from, to] = [join(root, path), join(into, path)];
        // There are thousands, and a promise for each call would take longer than the copying.
        if (!lstatSync(from, { throwIfNoEntry: false })?.isFile() || skip.includes(from)) await copy(path, into, false);
        else if (!existsSync(to)) {
          mkdirSync(dirname(to), { recursive: true });
          copyFileSync(from, to);
        }
      }
    },
  };
}

export async function gitTree(
  workspace: Workspace,
  git: Git,
  commit: string,
  ref: string,
): Promise<Tree & { files: string[] }> {
  // checkout-index, unlike archive, takes no notice of export-ignore. An index of our own leaves the user's alone.
  const env = { GIT_INDEX_FILE: workspace.path('index'), GIT_LFS_SKIP_SMUDGE: '1' };
  await git.text(['-c', 'core.sparseCheckout=false', '-c', 'core.splitIndex=false', 'read-tree', commit], { env });
  const entries = (await git.list(['ls-tree', '-r', '-t', '-z', commit])).map((line) => {
    return [line.slice(line.indexOf('\t') + 1), line.slice(0, 3), line.split(/\s/)[2] ?? ''] as const;
  });
  const kinds = new Map(
    entries.map(([path, mode]) => [path, ({ 120: 'link', 100: 'file' } as const)[mode] ?? 'folder']),
  );
  const files = entries.map(([path]) => path).filter((path) => kinds.get(path) !== 'folder');
  const copied = new Set<string>();
  const take = (path: string, into: string): string => {
    const below = files.filter((file) => isInFolder(file, path));
    const fresh = below.filter((file) => !copied.has(join(into, file)));
    for (const file of fresh) copied.add(join(into, file));
    return fresh.join('\0');
  };
  const checkout = (into: string): string[] => [
    '-c',
    'core.symlinks=true',
    'checkout-index',
    `--prefix=${into}/`,
    '-z',
    '--stdin',
  ];
  const submodules = entries.filter(([, mode]) => mode === '160');
  const opened = new Map<string, Promise<Tree | Absent>>();
  /** The submodules that overlap a path, each with the part of the path that is inside it. */
  const submodulesAt = (path: string): Promise<{ root: string; rest: string; tree: Tree | Absent }[]> =>
    Promise.all(
      submodules
        .filter(([root]) => overlap(root, path))
        .map(async ([root, , recorded]) => ({
          root,
          rest: isInFolder(path, root) ? path.slice(root.length + 1) : '',
          tree: await memo(opened, root, async () => {
            const inner = await openSubmodule(git, commit, root, recorded);
            return inner instanceof Git ? gitTree(workspace, inner, recorded, ref) : inner;
          }),
        })),
    );
  return {
    files,
    label: (path) => `${ref}:${path}`,
    async kind(path): ReturnType<Tree['kind']> {
      if (!path || kinds.has(path)) return (kinds.get(path) ?? 'folder') as 'link' | 'file' | 'folder';
      const [inner] = await submodulesAt(path);
      return inner && 'kind' in inner.tree ? inner.tree.kind(inner.rest) : undefined;
    },
    async copy(path, into): Promise<void> {
      const input = take(path, into);
      if (input) await git.text(checkout(into), { env, input });
      for (const { root, rest, tree } of await submodulesAt(path))
        if ('copy' in tree) await tree.copy(rest, join(into, root));
    },
    async copyRest(into): Promise<void> {
      // A partial clone lacks some files; the command will say so if it needs one.
      await git.ask(checkout(into), { env, input: take('', into) });
      for (const { root, tree } of await submodulesAt('')) if ('copy' in tree) await tree.copyRest(join(into, root));
    },
    async absent(paths): Promise<Absent[]> {
      const found: Absent[] = [];
      for (const { root, rest, tree } of (await Promise.all(paths.map(submodulesAt))).flat()) {
        if (!('absent' in tree)) found.push(tree);
        else found.push(...(await tree.absent([rest])).map((one) => ({ ...one, path: posix.join(root, one.path) })));
      }
      return found;
    },
  };
}
