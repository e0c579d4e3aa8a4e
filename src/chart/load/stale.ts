// What `helm dependency` once put in charts/ stays there when Chart.yaml moves on, and `helm package` compares only names.
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import { FAILSAFE_SCHEMA } from 'js-yaml';
import { valueAt } from '../../model/data.ts';
import { unpackChart } from '../../tools/archive.ts';
import type { Git } from '../../tools/git.ts';
import type { Workspace } from '../../tools/workspace.ts';
import { readYaml } from '../../tools/yaml.ts';
import { type Dependency, isInRange, readChartFile, readDependencies } from '../metadata.ts';

/** A subchart in charts/, packed or not. */
export interface Copy {
  path: string;
  name: string;
  version: string;
}

async function copyAt(workspace: Workspace, path: string): Promise<Copy[]> {
  const folder = path.endsWith('.tgz') ? await workspace.folder('subchart') : path;
  if (folder !== path) await unpackChart(path, folder, `charts/${basename(path)}`);
  const { name, version = '' } = await readChartFile(folder);
  return name ? [{ path, name, version }] : [];
}

export async function copiesIn(workspace: Workspace, dir: string): Promise<Copy[]> {
  // Helm passes over what begins with one of these.
  const entries = (await readdir(join(dir, 'charts')).catch(() => [])).filter((entry) => !/^[._]/.test(entry));
  return (await Promise.all(entries.map((entry) => copyAt(workspace, join(dir, 'charts', entry))))).flat();
}

export async function readLock(dir: string): Promise<Dependency[]> {
  const file = ['Chart.lock', 'requirements.lock'].map((name) => join(dir, name)).find((path) => existsSync(path));
  const locked = file && valueAt(await readYaml(file, FAILSAFE_SCHEMA), [0, 'dependencies']);
  return Array.isArray(locked) ? locked.filter((entry) => typeof entry?.name === 'string') : [];
}

/** Whether a copy is what `helm dependency build` would fetch. One with no repository is kept in charts/ by hand. */
export function fits(copy: Copy, { name, version, repository }: Dependency, lock: Dependency[]): boolean {
  if (copy.name !== name || !repository) return copy.name === name;
  const pinned = lock.filter((entry) => entry.name === name && isInRange(entry.version ?? '', version));
  const wanted = pinned.length > 0 && !repository.startsWith('file://') ? pinned : [{ version }];
  return wanted.some((entry) => isInRange(copy.version, entry.version));
}

/** The archives that git ignores and that the chart no longer lists: no release that is built from a checkout has them. */
export async function leftoversIn(workspace: Workspace, git: Git, dir: string): Promise<string[]> {
  const archives = (await readdir(join(dir, 'charts')).catch(() => [])).filter((file) => file.endsWith('.tgz'));
  const listed = await readDependencies(dir).catch(() => undefined);
  const isListed = (file: string): boolean =>
    !listed || listed.some(({ name }) => file.startsWith(name) && /^(-v?\d.*)?\.tgz$/.test(file.slice(name.length)));
  const unlisted = archives
    .filter((file) => !isListed(file))
    .map((file) => relative(git.root, join(dir, 'charts', file)));
  if (unlisted.length === 0) return [];
  const ignored = await git.list(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--', ...unlisted]);
  for (const path of ignored)
    workspace.log.info(`${path} is left out: git ignores it, and Chart.yaml does not list it.`);
  return ignored.map((path) => join(git.root, path));
}
