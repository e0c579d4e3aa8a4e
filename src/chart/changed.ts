// Whether anything that the trials of a chart read has changed.
import { realpath } from 'node:fs/promises';
import { basename, join, posix, relative, resolve } from 'node:path';
import { BadInput } from '../model/errors.ts';
import { overlap } from '../model/folders.ts';
import type { Settings } from '../model/settings.ts';
import { assertPullRequestCheckedOut } from '../tools/event-base.ts';
import type { Workspace } from '../tools/workspace.ts';
import { findCompanion } from './load/beside.ts';
import { Gathering } from './load/gather.ts';
import { onDisk } from './load/location.ts';
import { isAddress, parseSource } from './load/source.ts';
import type { Tree } from './load/tree.ts';
import { readChartFile } from './metadata.ts';

/** The charts on disk that the settings name: the one under test, and its earlier releases. */
function versionsIn({ chart, from, history }: Settings): string[] {
  const previous = /^(auto|none)$|^tag:/.test(from) ? [] : [from];
  return [chart, ...previous, ...(history.kind === 'list' ? history.sources : [])].filter((text) => !isAddress(text));
}

/** The other files and folders that the settings name. */
function filesIn(settings: Settings): string[] {
  const { configFile, values, fromValues, samples, prerequisites, kindConfig, images, modes = [] } = settings;
  return [
    configFile,
    values.files,
    fromValues.files,
    samples,
    prerequisites,
    kindConfig,
    images.filter((image) => image.endsWith('.tar')),
    ...modes.flatMap((mode) => [mode.applyCrds, mode.fromApplyCrds, mode.crdChart, mode.fromCrdChart]),
  ]
    .flatMap((paths) => paths ?? [])
    .filter((text) => !isAddress(text));
}

/** The paths in the repository that the trials read, or would if they were still there. */
async function inputsOf(workspace: Workspace, settings: Settings, root: string, tree: Tree): Promise<string[]> {
  // What `prepare` reads is not known, so any file may matter.
  if (settings.prepare) return [''];
  const gathering = new Gathering(tree, await workspace.folder('source'));
  const isInside = (path: string): boolean => !/^\.\.(\/|$)/.test(path);
  const named: string[] = [];
  const add = async (file: string): Promise<string | undefined> => {
    // As it is written too, since a symlink on the way may be what changed.
    const written = relative(root, resolve(file));
    const real = relative(root, await realpath(file).catch(() => resolve(file)));
    named.push(written);
    return isInside(real) ? gathering.add(isInside(written) ? written : real) : undefined;
  };
  for (const file of filesIn(settings)) await add(file);
  for (const chart of versionsIn(settings)) {
    const path = await add(chart);
    if (path === undefined) continue;
    // A Chart.yaml that cannot be read is reported when the chart is loaded.
    const metadata = await readChartFile(join(root, path)).catch(() => undefined);
    const companion = await findCompanion(metadata?.name ?? basename(path), { tree, path });
    if (companion) await gathering.add(posix.join(path, companion));
  }
  return [...named.filter(isInside), ...gathering.paths, ...gathering.sought];
}

/** Whether any of it differs from where this branch left `ref`. */
export async function hasChanged(workspace: Workspace, settings: Settings, ref: string): Promise<boolean> {
  const source = await parseSource(settings.chart);
  const location = source.kind === 'folder' ? await onDisk(workspace, source.path, []) : undefined;
  if (!location?.git) throw new BadInput(`changed-since: ${source.label} is not a folder in a git repository`);
  const { git, tree } = location;
  await assertPullRequestCheckedOut(git);
  const commit = await git.commit(ref);
  if (!commit)
    throw new BadInput(`changed-since: ${git.root} has no ref ${ref}. In a workflow, check out with "fetch-depth: 0"`);
  const fork = (await git.search(['merge-base', commit, 'HEAD'])) || commit;
  const changed = await git.changedSince(fork, [workspace.dir, resolve(settings.reportDir)]);
  // A companion chart that was deleted must still be found.
  const withDeleted: Tree = {
    ...tree,
    kind: async (path) => (await tree.kind(path)) ?? (changed.includes(path) ? 'file' : undefined),
  };
  const inputs = await inputsOf(workspace, settings, git.root, withDeleted);
  // A submodule changes as a whole, and an input may be inside it.
  return changed.some((path) => inputs.some((input) => overlap(path, input)));
}
