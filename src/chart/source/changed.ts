import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { basename, join, posix, relative } from 'node:path';
import { BadInput } from '../../model/errors.ts';
import type { Settings } from '../../model/settings.ts';
import type { Workspace } from '../../tools/workspace.ts';
import { readChartFile } from '../metadata.ts';
import { findCompanion } from './beside.ts';
import { Gathering } from './gather.ts';
import { onDisk } from './location.ts';
import { parseSource } from './source.ts';

/** The files, other than the chart's own, that the settings make part of its trials. */
function namedBy({ values, fromValues, samples, prerequisites, modes }: Settings): string[] {
  const ofModes = (modes ?? []).flatMap(({ applyCrds, fromApplyCrds, crdChart, fromCrdChart }) =>
    [applyCrds, fromApplyCrds, crdChart, fromCrdChart].flatMap((paths) => paths ?? []),
  );
  return [...values.files, ...fromValues.files, ...samples, ...prerequisites, ...ofModes].filter((path) =>
    existsSync(path),
  );
}

/** Whether a chart folder, or anything that it resolves to, differs from where this branch left `ref`. */
export async function hasChanged(workspace: Workspace, settings: Settings, ref: string): Promise<boolean> {
  const source = await parseSource(settings.chart);
  const location = source.kind === 'folder' ? await onDisk(workspace, source.path, []) : undefined;
  if (!location?.git) throw new BadInput(`changed-since: ${source.label} is not a folder in a git repository`);
  const { git, path, tree } = location;
  const commit = await git.commit(ref);
  if (!commit)
    throw new BadInput(`changed-since: ${git.root} has no ref ${ref}. In a workflow, check out with "fetch-depth: 0"`);
  const gathering = new Gathering(tree, await workspace.folder('source'));
  await gathering.add(path);
  // A Chart.yaml that cannot be read is reported when the chart is loaded.
  const metadata = await readChartFile(join(git.root, path)).catch(() => undefined);
  const companion = await findCompanion(metadata?.name ?? basename(path), location);
  if (companion) await gathering.add(posix.join(path, companion));
  for (const file of namedBy(settings)) {
    const inside = relative(git.root, await realpath(file));
    if (!inside.startsWith('../')) await gathering.add(inside);
  }
  // What `prepare` reads is not known, so any file may matter.
  const paths = settings.prepare ? [''] : gathering.paths;
  return git.differs((await git.search(['merge-base', commit, 'HEAD'])) || commit, undefined, paths);
}
