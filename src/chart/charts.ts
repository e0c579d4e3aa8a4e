import { realpath } from 'node:fs/promises';
import { dirname, relative, resolve } from 'node:path';
import { UNRELEASED } from '../model/chart.ts';
import { BadInput } from '../model/errors.ts';
import type { FileEdits, Settings } from '../model/settings.ts';
import { Git } from '../tools/git.ts';
import { withEdits } from './load/edited.ts';
import { Gathering } from './load/gather.ts';
import { type Loaded, loadArchive, loadLocation, loadRemote, type Preparation } from './load/load.ts';
import { findAt, inGit, onDisk, type Wanted } from './load/location.ts';
import { isNoSuchVersion } from './load/repositories.ts';
import { type ChartSource, labelAt, parseSource } from './load/source.ts';
import type { Tested } from './previous/at-tags.ts';
import { type Candidate, earlierTags, forkPoint, releasesOf } from './previous/last-release.ts';
import { named, refIn } from './previous/release-names.ts';
import { findReleases, type Releases } from './previous/releases.ts';
import { lastUntagged } from './previous/untagged.ts';
import type { ChartTools } from './tools.ts';

export interface Context extends Wanted {
  git?: Git;
  preparation?: Preparation;
  /** Folders that are no part of a chart even when they are inside it. */
  skip?: string[];
  edits?: FileEdits;
}

export async function loadSource(tools: ChartTools, source: ChartSource, context: Context = {}): Promise<Loaded> {
  switch (source.kind) {
    case 'remote':
      return loadRemote(tools, source);
    case 'archive':
      return loadArchive(tools, source.path, source.label);
    case 'folder': {
      const location = await onDisk(tools.workspace, source.path, context.skip ?? []);
      const edited = context.edits ? withEdits(location, context.edits) : location;
      const loaded = await loadLocation(tools, edited, source.label, context.preparation);
      return { ...loaded, chart: { ...loaded.chart, origin: source.path } };
    }
    case 'git': {
      const git = context.git ?? (await Git.around(tools.workspace, '.'));
      const here = git && relative(git.root, await realpath('.'));
      const wanted =
        source.path === undefined
          ? { name: context.name, path: context.path ?? (here || undefined) }
          : { path: source.path };
      return loadLocation(
        tools,
        await inGit(tools.workspace, git, source.ref, wanted),
        source.label,
        context.preparation,
      );
    }
  }
}

/** The chart under test in its repository. For an archive, that is the chart of the same name in the repository around it. */
export async function inRepository(
  tools: ChartTools,
  source: ChartSource,
  { chart, location, paths }: Loaded,
): Promise<Tested | undefined> {
  if (location)
    return location.git && { git: location.git, name: chart.name, path: location.path, paths, commit: location.commit };
  const git =
    (source.kind === 'archive' ? await Git.around(tools.workspace, dirname(source.path)) : undefined) ??
    (await Git.around(tools.workspace, '.'));
  const head = await git?.commit('HEAD');
  const path = git && head ? await findAt(git, head, { name: chart.name }) : undefined;
  if (!git || path === undefined) return undefined;
  const gathering = new Gathering(
    (await onDisk(tools.workspace, git.root, [])).tree,
    await tools.workspace.folder('source'),
  );
  await gathering.add(path);
  return { git, name: chart.name, path, paths: gathering.paths };
}

/** With `from: none`, there is neither a previous chart nor a reason for its lack. */
interface Previous {
  previous?: Loaded;
  noPrevious?: string;
  releases?: Releases;
}

/** How many releases are packaged only to find the chart under test again, before the search ends. */
const MOST_ALIKE = 25;

async function searchGit(
  tools: ChartTools,
  current: Loaded,
  tested: Tested,
  context: Context,
  glob?: string,
): Promise<Previous> {
  const releases = await releasesOf(tested, glob);
  const take = async ({ ref, path, date, reason }: Candidate): Promise<Loaded | undefined> => {
    const loaded = await loadSource(tools, { kind: 'git', label: `git:${ref}`, ref, path }, context);
    if (loaded.chart.digest === current.chart.digest) return undefined;
    return { ...loaded, chart: { ...loaded.chart, date, reason } };
  };
  let alike = 0;
  const untagged = releases && !glob ? await lastUntagged(tested, current.chart.version, releases) : undefined;
  for await (const candidate of releases && !untagged ? earlierTags(tested, releases) : []) {
    const previous = await take(candidate);
    if (previous) return { previous, releases };
    if (++alike === MOST_ALIKE) break;
  }
  const fork = releases && (await forkPoint(tested, releases.head));
  const previous = (fork && (await take(fork))) ?? (untagged && (await take(untagged)));
  if (previous) return { previous, releases };
  const tags = alike === MOST_ALIKE ? `the last ${MOST_ALIKE} releases` : 'a tag';
  return { releases, noPrevious: `neither ${tags} nor the base branch holds a different version of the chart` };
}

async function loadPrevious(
  tools: ChartTools,
  settings: Settings,
  source: ChartSource,
  loading: Promise<Loaded>,
): Promise<Previous> {
  const { from } = settings;
  if (from === 'none') return {};
  const searching = from === 'auto' || from.startsWith('tag:');
  const context: Context = { preparation: { command: settings.prepare, side: 'previous' } };
  if (!searching && !from.startsWith('git:'))
    return { previous: await loadSource(tools, await parseSource(from), context) };

  const current = await loading;
  if (from === 'auto' && source.kind === 'remote') {
    if (source.chart.endsWith('.tgz'))
      return { noPrevious: 'the address of an archive says nothing of earlier versions' };
    const earlier = await loadRemote(tools, source, `<${current.chart.version}`).catch((error: unknown) => {
      if (!isNoSuchVersion(error)) throw error;
    });
    if (!earlier) return { noPrevious: `${source.label} has no earlier stable version` };
    const reason = `the version before ${current.chart.version} there`;
    const chart = { ...earlier.chart, source: labelAt(source, earlier.chart.version), reason };
    return { previous: { ...earlier, chart } };
  }

  const tested = await inRepository(tools, source, current);
  Object.assign(context, { name: current.chart.name, git: tested?.git, path: tested?.path });
  if (!searching) return { previous: await loadSource(tools, await parseSource(from), context) };
  if (!tested && from !== 'auto') throw new BadInput(`from: ${from} needs the chart to be in a git repository`);
  if (!tested) return { noPrevious: 'the chart is not in a git repository' };
  // What `prepare` reads is not known, so any file may matter, and only its result tells whether the chart differs.
  const paths = settings.prepare ? [''] : tested.paths;
  const glob = from === 'auto' ? undefined : from.slice('tag:'.length);
  return searchGit(tools, current, { ...tested, paths }, context, glob);
}

/** The tag that released the chart under test, or else the ref that its source names. `searched` is absent where `from` is given. */
async function ownRef({ chart, location, paths }: Loaded, searched: Releases | undefined): Promise<string | undefined> {
  const given = refIn(chart.source);
  if (!location?.git?.isReadable) return given;
  const { git, path, commit } = location;
  const mustSearch = !searched && !given && (await git.commit('HEAD')) && (await git.text(['tag', '--points-at=HEAD']));
  const tag = (mustSearch ? await findReleases({ git, name: chart.name, path, paths, commit }) : searched)?.headTag;
  // Files that were edited since the tag are not its release.
  return tag && !(await git.differs(tag.commit, commit, paths)) ? tag.name : given;
}

export interface Charts {
  /** By age. */
  versions: [Loaded, ...Loaded[]];
  noPrevious?: string;
  /** The tags that the previous chart was chosen from. */
  releases?: Releases;
}

export async function loadCharts(tools: ChartTools, settings: Settings): Promise<Charts> {
  const { chart, prepare, reportDir, edits } = settings;
  const source = await parseSource(chart);
  const preparation: Preparation = { command: prepare, side: 'current' };
  const context = { preparation, skip: [resolve(reportDir)], edits };
  const loading = loadSource(tools, source, context);
  // Its failure is awaited below, once the other chart's work has ended too.
  loading.catch(() => undefined);

  const { previous, ...search } = await loadPrevious(tools, settings, source, loading).finally(() => loading);
  const current = await loading;
  const first = await named(current, await ownRef(current, search.releases), previous?.chart);
  if (!previous) return { versions: [first], ...search };
  const last = await named(previous, refIn(previous.chart.source), current.chart);
  // Where only tags give a version, a chart without a tag has none yet.
  const isNameless = last.chart.release && !first.chart.release && first.chart.version === last.chart.version;
  return {
    versions: [isNameless ? { ...first, chart: { ...first.chart, release: UNRELEASED } } : first, last],
    ...search,
  };
}
