import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { isInFolder } from '../../model/folders.ts';
import type { FileEdits } from '../../model/settings.ts';
import type { Tree } from './tree.ts';

/** A tree on disk, whose copies get edits that the disk does not have. */
export function withEdits(tree: Tree, edits: FileEdits): Tree {
  const edit = async (path: string, into: string): Promise<void> => {
    for (const [file, text] of Object.entries(edits)) {
      const own = relative(tree.label(''), file);
      if (own.startsWith('../') || (path && !isInFolder(own, path))) continue;
      // Removed first, since the copy of a read-only file is read-only too.
      await rm(join(into, own), { force: true });
      if (text === null) continue;
      await mkdir(dirname(join(into, own)), { recursive: true });
      await writeFile(join(into, own), text);
    }
  };
  return {
    ...tree,
    copy: (path, into) => tree.copy(path, into).then(() => edit(path, into)),
    copyRest: (into) => tree.copyRest(into).then(() => edit('', into)),
  };
}
