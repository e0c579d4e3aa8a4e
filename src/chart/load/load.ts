import { existsSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Chart } from '../../model/chart.ts';
import { BadInput, CouldNotTell } from '../../model/errors.ts';
import { isFault } from '../../model/faults.ts';
import { CONFIG_NAMES } from '../../model/settings.ts';
import { tail } from '../../model/words.ts';
import { unpackChart } from '../../tools/archive.ts';
import { digestOf, sha256 } from '../../tools/digest.ts';
import { clusterEnv } from '../../tools/helm.ts';
import { run } from '../../tools/process.ts';
import { readInput } from '../../tools/yaml.ts';
import { filesIn, readChartFile } from '../metadata.ts';
import { type ChartTools, helmOn } from '../tools.ts';
import { Gathering } from './gather.ts';
import type { Location } from './location.ts';
import { buildDependencies, pull } from './repositories.ts';
import type { RemoteSource } from './source.ts';
import { assertFilled } from './submodules.ts';
import { separatingTwins } from './twins.ts';

export interface Preparation {
  command?: string;
  side: 'current' | 'previous';
}

/** A chart, with what `from: auto` and the search for a companion need to know of its source. */
export interface Loaded {
  chart: Chart;
  location?: Location;
  /** The paths in the location's tree that the chart's content depends on. */
  paths: string[];
}

async function unpack(
  tools: ChartTools,
  archive: string,
  source: string,
  rename?: (path: string) => string,
): Promise<Omit<Chart, 'digest'>> {
  const dir = await tools.workspace.folder('chart');
  await unpackChart(archive, dir, source, rename);
  const { name, version, type } = await readChartFile(dir);
  if (!name || !version)
    throw new BadInput(`${source}: not a Helm chart: it has no Chart.yaml with a name and a version`);
  if (type === 'library') throw new BadInput(`${source}: a library chart cannot be installed`);
  return { name, version, source, dir };
}

export async function packageChart(tools: ChartTools, dir: string, source: string): Promise<string> {
  const out = await tools.workspace.folder('package');
  await helmOn(tools, source, ['package', `--destination=${out}`, dir]);
  return join(out, (await readdir(out))[0] ?? '');
}

/** Has Helm package a folder, which applies .helmignore, follows symlinks and unpacks subcharts, and unpacks the result. */
async function repack(tools: ChartTools, dir: string, source: string): Promise<Omit<Chart, 'digest'>> {
  const archive = await packageChart(tools, dir, source);
  return unpack(tools, archive, source, await separatingTwins(archive));
}

export async function loadArchive(tools: ChartTools, file: string, source: string): Promise<Loaded> {
  // Read once, so that the digest is of the very bytes that are judged.
  const bytes = await readInput(file);
  const copy = await tools.workspace.file('chart.tgz', bytes);
  const given = await unpack(tools, copy, source);
  const nested = (await filesIn(given.dir)).some((path) => /(^|\/)charts\/[^/]+\.tgz$/.test(path));
  const chart = nested ? await repack(tools, given.dir, source) : given;
  return { chart: { ...chart, digest: `sha256:${sha256(bytes)}` }, paths: [] };
}

export async function loadRemote(tools: ChartTools, source: RemoteSource, version?: string): Promise<Loaded> {
  return loadArchive(tools, await pull(tools, source, version), source.label);
}

async function prepare(
  tools: ChartTools,
  dir: string,
  source: string,
  command: string,
  side: Preparation['side'],
): Promise<void> {
  const env = { ...clusterEnv(tools.workspace), SEATRIAL_CHART: side };
  const ran = await run(tools.workspace, 'sh', ['-ec', command], { cwd: dir, env });
  if (ran.ok) return;
  const printed = tail(ran.stderr || ran.stdout, 2000) || 'it printed nothing';
  throw new (isFault(printed) ? CouldNotTell : BadInput)(`prepare failed in ${source}: ${printed}`);
}

export async function loadLocation(
  tools: ChartTools,
  location: Location,
  source: string,
  preparation?: Preparation,
): Promise<Loaded> {
  const root = await tools.workspace.folder('source');
  const gathering = new Gathering(location.tree, root);
  const dir = join(root, await gathering.add(location.path));
  if (preparation?.command) {
    await location.tree.copyRest(root);
    await prepare(tools, dir, source, preparation.command, preparation.side);
  }
  await assertFilled(await location.tree.absent(gathering.sought), gathering.sought, root, source);
  if (!existsSync(join(dir, 'Chart.yaml'))) throw new BadInput(`${source}: not a Helm chart: it has no Chart.yaml`);
  // It is no part of the chart, and editing it should not change the digest of what was judged.
  await Promise.all(CONFIG_NAMES.map((name) => rm(join(dir, name), { force: true })));
  await buildDependencies(tools, dir, source);
  const chart = await repack(tools, dir, source);
  const sums: [string, string][] = [];
  // A lock file that Helm has just written holds the time of day.
  for (const file of (await filesIn(chart.dir)).filter((path) => !/(^|\/)(Chart|requirements)\.lock$/.test(path))) {
    sums.push([file, sha256(await readFile(join(chart.dir, file)))]);
  }
  const inGit = location.commit ? { commit: location.commit, path: location.path } : undefined;
  return { chart: { ...chart, inGit, digest: `sha256:${digestOf(sums)}` }, location, paths: gathering.paths };
}
