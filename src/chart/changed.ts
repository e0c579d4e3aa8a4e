import { basename, posix } from 'node:path';
import { BadInput } from '../model/errors.ts';
import type { Workspace } from '../tools/workspace.ts';
import { findCompanion } from './charts.ts';
import { Gathering } from './gather.ts';
import { onDisk } from './location.ts';
import { parseSource } from './source.ts';

/** Whether a chart folder, or anything that it resolves to, differs from where this branch left `ref`. */
export async function hasChanged(workspace: Workspace, chart: string, ref: string): Promise<boolean> {
  const source = await parseSource(chart);
  const location = source.kind === 'folder' ? await onDisk(workspace, source.path, []) : undefined;
  if (!location?.git) throw new BadInput(`changed-since: ${source.label} is not a folder in a git repository`);
  const { git, path, tree } = location;
  const commit = await git.commit(ref);
  if (!commit)
    throw new BadInput(`changed-since: ${git.root} has no ref ${ref}. In a workflow, check out with "fetch-depth: 0"`);
  const gathering = new Gathering(tree, await workspace.folder('source'));
  await gathering.add(path);
  const companion = await findCompanion(basename(path), location);
  if (companion) await gathering.add(posix.join(path, companion));
  return git.differs((await git.ask(['merge-base', commit, 'HEAD'])) ?? commit, undefined, gathering.paths);
}
