// The CRDs that a mode takes from outside the chart, as they were for each version of it. An older version never gets
// today's: nothing would seem to have changed.
import { existsSync } from 'node:fs';
import { readdir, realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, posix, relative, resolve } from 'node:path';
import { type Age, type Chart, CURRENT, type Mode, PREVIOUS, releaseOf, type Variant } from '../model/chart.ts';
import { BadInput, CouldNotTell } from '../model/errors.ts';
import { type Crd, isCrd } from '../model/kube.ts';
import { Git } from '../tools/git.ts';
import { readObjects } from '../tools/manifest.ts';
import { mapLimited } from '../tools/parallel.ts';
import { loadSource } from './charts.ts';
import { copyBeside, loadBeside } from './load/beside.ts';
import type { Loaded } from './load/load.ts';
import { findAt } from './load/location.ts';
import { type ChartSource, isAddress, parseSource } from './load/source.ts';
import { gitTree } from './load/tree.ts';
import { versionIn } from './previous/at-tags.ts';
import { readVersion } from './previous/tags.ts';
import { crdsIn, type Renderer } from './render.ts';
import type { ChartTools } from './tools.ts';
import { NO_VALUES } from './values.ts';

export interface Surroundings {
  tools: ChartTools;
  renderer: Renderer;
  current: Loaded;
  /** As the user wrote it, with any credentials. */
  from: string;
}

function unlessAbsent(error: unknown): undefined {
  if (error instanceof BadInput || error instanceof CouldNotTell) return undefined;
  throw error;
}

/** A mode's path as it leads from the chart under test, so that it can be followed from an older chart too. */
function fromChart({ current }: Surroundings, path: string): string {
  const { origin } = current.chart;
  return origin && isAbsolute(path) ? relative(origin, path) : path;
}

/** Whether a path leads from both charts to the very same files. */
async function isShared({ current }: Surroundings, owner: Loaded, near: string): Promise<boolean> {
  const [ours, theirs] = await mapLimited([current, owner], async ({ chart: { origin } }) =>
    origin ? realpath(resolve(origin, near)).catch(() => undefined) : undefined,
  );
  return ours !== undefined && ours === theirs;
}

/** The repository at the tag that released a version, and where one of today's paths is in it. */
async function atTag(around: Surroundings, owner: Loaded, path: string): Promise<[Loaded, string] | undefined> {
  const { workspace } = around.tools;
  const { location } = around.current;
  const git = isAbsolute(path) ? await Git.around(workspace, dirname(path)) : location?.git;
  if (!git) return undefined;
  const target = isAbsolute(path) ? relative(git.root, path) : posix.join(location?.path ?? '', path);
  const { name } = owner.chart;
  const version = owner.chart.version.replace(/^v/, '');
  const prefixOf = (tag: string): string => tag.slice(0, -version.length).replace(/[-_/@]?v?$/, '');
  const tags = (await git.list(['tag', '--list', `*${version}`])).filter(
    (tag) => !/[\d.]$/.test(tag.slice(0, -version.length)),
  );
  const isOwn = (tag: string): boolean => basename(prefixOf(tag)) === name;
  for (const tag of tags.toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)))) {
    const commit = await git.commit(`refs/tags/${tag}`);
    const folder = commit && (await findAt(git, commit, { name, path: location?.path }));
    if (!commit || folder === undefined) continue;
    const written = versionIn(await git.ask(['show', `${commit}:${posix.join(folder, 'Chart.yaml')}`]));
    // A version in git may be a placeholder, and then only the tag's name can vouch for it.
    const vouched = isOwn(tag) || (prefixOf(tag) === '' && !written);
    if (vouched || (written && written.version === readVersion(version)?.version))
      return [
        { ...owner, location: { tree: await gitTree(workspace, git, commit, tag), path: '', git, commit } },
        target,
      ];
  }
  return undefined;
}

/** Follows a path from an older chart: beside its source, or else at its tag. */
async function asItWas<T>(
  around: Surroundings,
  owner: Loaded,
  path: string,
  take: (tools: ChartTools, owner: Loaded, path: string) => Promise<T | undefined>,
): Promise<T | undefined> {
  const near = fromChart(around, path);
  const beside = (await isShared(around, owner, near)) ? undefined : await take(around.tools, owner, near);
  if (beside || owner.location?.commit) return beside;
  const tagged = await atTag(around, owner, path).catch(unlessAbsent);
  return tagged && take(around.tools, ...tagged);
}

/** The companion's archive that was published with an older chart's. */
async function archiveBeside(archive: string, owner: Chart, name: string): Promise<string | undefined> {
  const files = await readdir(dirname(archive));
  const of = (chart: string): string[] =>
    files.filter((file) => file.startsWith(chart) && /^-v?\d.*\.tgz$/.test(file.slice(chart.length)));
  // A folder that holds one release of each holds a pair, whatever their numbers.
  const [only] = of(name).length === 1 && of(owner.name).length === 1 ? of(name) : [];
  const file = of(name).find((entry) => entry === `${name}-${owner.version}.tgz`) ?? only;
  return file && join(dirname(archive), file);
}

/** Where a companion may have been published at an older chart's version: beside that chart, or beside today's companion. */
async function publishedSources(
  around: Surroundings,
  age: Age,
  { chart, location }: Loaded,
  path: string,
  today: Chart,
): Promise<ChartSource[]> {
  const written = age === PREVIOUS && isAddress(around.from) ? around.from : chart.source;
  const places = [...(location ? [] : [written]), ...(isAddress(path) || path.endsWith('.tgz') ? [path] : [])];
  const inStep = today.version === around.current.chart.version || today.version === chart.version;
  const sources = await mapLimited(places, async (place): Promise<ChartSource[]> => {
    const source = await parseSource(place).catch(unlessAbsent);
    const label = `${today.name} ${chart.version}`;
    if (source?.kind === 'archive') {
      const file = await archiveBeside(source.path, chart, today.name);
      const isTodays = file !== undefined && !isAddress(path) && (await realpath(path).catch(() => '')) === file;
      return file && !isTodays ? [{ kind: 'archive', label: basename(file), path: file }] : [];
    }
    if (source?.kind !== 'remote' || !inStep) return [];
    if (source.chart.endsWith('.tgz'))
      return [
        { kind: 'remote', label, chart: source.chart.replace(/[^/]+$/, () => `${today.name}-${chart.version}.tgz`) },
      ];
    return [{ ...source, label, chart: source.chart.replace(/[^/]+$/, () => today.name), version: chart.version }];
  });
  return sources.flat();
}

async function companionOf(around: Surroundings, age: Age, owner: Loaded, path: string): Promise<Chart | undefined> {
  const { tools, current } = around;
  const today =
    (await loadBeside(tools, current, fromChart(around, path))) ??
    (await loadSource(tools, await parseSource(path))).chart;
  if (owner === current) return today;
  const then = isAddress(path) ? undefined : await asItWas(around, owner, path, loadBeside);
  if (then) return then;
  for (const source of await publishedSources(around, age, owner, path, today)) {
    const loaded = await loadSource(tools, source).catch(unlessAbsent);
    if (loaded) return loaded.chart;
  }
  return undefined;
}

async function crdFolderOf(around: Surroundings, owner: Loaded, path: string): Promise<string | undefined> {
  const near = fromChart(around, path);
  const packed = !isAbsolute(near) && !near.startsWith('..') && join(owner.chart.dir, near);
  return !owner.location && packed && existsSync(packed) ? packed : asItWas(around, owner, path, copyBeside);
}

async function readCrds(key: string, path: string): Promise<Crd[]> {
  if (!existsSync(path)) throw new BadInput(`${key}: ${path}: no such file or folder`);
  const crds = (await readObjects(path)).filter(isCrd);
  if (crds.length === 0) throw new BadInput(`${key}: ${path} holds no CRD`);
  return crds;
}

export type OutsideCrds = Pick<Variant, 'companion' | 'unknownCrds'> & { applied: Crd[] };

export async function outsideCrds(around: Surroundings, age: Age, owner: Loaded, mode: Mode): Promise<OutsideCrds> {
  const key = `modes.${mode.name}`;
  const found: OutsideCrds = { applied: [] };
  const missing = (what: string, setting: string): string =>
    `${what} of ${owner.chart.name} ${releaseOf(owner.chart)} could not be found. Set ${key}.${setting} in .seatrial.yaml, or give from as git:TAG`;

  const named = age === PREVIOUS ? mode.fromApplyCrds : undefined;
  for (const path of named ?? mode.applyCrds) {
    const then = named || age === CURRENT || !existsSync(path) ? path : await crdFolderOf(around, owner, path);
    if (then) found.applied.push(...(await readCrds(`${key}.${named ? 'fromApplyCrds' : 'applyCrds'}`, then)));
    else found.unknownCrds = missing('the applyCrds', 'fromApplyCrds');
  }

  const given = age === PREVIOUS ? mode.fromCrdChart : undefined;
  const path = given ?? mode.crdChart;
  if (!path || given === 'none') return found;
  const chart = given
    ? (await loadSource(around.tools, await parseSource(given))).chart
    : await companionOf(around, age, owner, path);
  if (!chart) return { ...found, unknownCrds: missing('the companion chart', 'fromCrdChart') };
  return { ...found, companion: { chart, crds: crdsIn((await around.renderer.render(chart, NO_VALUES)).objects) } };
}
