// A folder as it would be with edits that the disk does not have.
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { isInFolder } from '../../model/folders.ts';
import type { FileEdits } from '../../model/settings.ts';
import type { Git } from '../../tools/git.ts';
import type { Location } from './location.ts';
import type { Tree } from './tree.ts';

/** Paths are from the root of the tree. */
type Edits = [path: string, text: string | null][];

/** Its copies get the edits. */
function editedTree(tree: Tree, edits: Edits): Tree {
  const edit = async (folder: string, into: string): Promise<void> => {
    for (const [path, text] of edits.filter(([edited]) => isInFolder(edited, folder))) {
      // Removed first, since the copy of a read-only file is read-only too.
      await rm(join(into, path), { force: true });
      if (text === null) continue;
      await mkdir(dirname(join(into, path)), { recursive: true });
      await writeFile(join(into, path), text);
    }
  };
  return {
    ...tree,
    copy: (path, into) => tree.copy(path, into).then(() => edit(path, into)),
    copyRest: (into) => tree.copyRest(into).then(() => edit('', into)),
  };
}

async function editDiffers(git: Git, commit: string, [path, text]: Edits[number]): Promise<boolean> {
  const [committed] = await git.ids([`${commit}:${path}`]);
  if (text === null) return committed !== undefined;
  if (committed) return committed !== (await git.text(['hash-object', '--stdin', `--path=${path}`], { input: text }));
  return (await git.ask(['check-ignore', '--', path], { env: { GIT_LITERAL_PATHSPECS: '0' } })) === undefined;
}

/** More than enough to hold a file that is not one of seatrial's own, and few enough for a command line. */
const MOST_PATHS = 500;

/** It compares a commit with the edited files, so that the same releases are chosen as once they are on disk. */
function editedGit(git: Git, edits: Edits): Git {
  const differs: Git['differs'] = async (commit, other, paths) => {
    const relevant = other ? [] : edits.filter(([path]) => paths.some((folder) => isInFolder(path, folder)));
    if (relevant.length === 0) return git.differs(commit, other, paths);
    for (const edit of relevant) if (await editDiffers(git, commit, edit)) return true;
    const pathspecs = ['--', ...paths.map((path) => path || '.')];
    const rest = [
      ...(await git.list(['diff', '--name-only', '--no-renames', '-z', commit, ...pathspecs])),
      ...(await git.list(['ls-files', '-z', '--others', '--exclude-standard', ...pathspecs])),
    ].filter((path) => !relevant.some(([edited]) => edited === path));
    return rest.length > 0 && git.differs(commit, undefined, rest.slice(0, MOST_PATHS));
  };
  return Object.assign(Object.create(git) as Git, { differs });
}

export function withEdits(location: Location, given: FileEdits): Location {
  const { tree, git } = location;
  const edits = Object.entries(given)
    .map(([file, text]): Edits[number] => [relative(tree.label(''), file), text])
    .filter(([path]) => !path.startsWith('../'));
  return { ...location, tree: editedTree(tree, edits), git: git && editedGit(git, edits) };
}
