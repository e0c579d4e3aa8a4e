import { posix } from 'node:path';
import { minimatch } from 'minimatch';
import semver, { type SemVer } from 'semver';
import { groupBy } from '../../model/data.ts';
import { BadInput } from '../../model/errors.ts';
import type { Git } from '../../tools/git.ts';
import { findAt } from './location.ts';

/** The chart under test, as its repository knows it. */
export interface Tested {
  git: Git;
  name: string;
  path: string;
  /** All that its content depends on. */
  paths: string[];
  /** Absent for the files on disk. */
  commit?: string;
}

interface Tag {
  name: string;
  prefix: string;
  version: SemVer;
}

function parseTag(name: string): Tag | undefined {
  const [, prefix = '', text] = /^(.*?)v?(\d+\.\d+\.\d+(?:[-+][\w.+-]+)?)$/.exec(name) ?? [];
  const version = semver.parse(text);
  return version ? { name, prefix, version } : undefined;
}

const stemOf = (prefix: string): string => prefix.replace(/[-_/@]+$/, '');

/** Whether `prefix` is this chart's name and nothing else of substance: `keda-`, `charts/keda/`, `keda-chart-`. */
function namesChart(prefix: string, { name, path }: Tested): boolean {
  const stem = stemOf(prefix);
  const bare = stem.replace(/^(helm[-_/])?(charts?[-_/])?|([-_/]helm)?([-_/]chart)?$/g, '');
  return (
    [stem, bare].includes(name) ||
    (path !== '' && [path, path.split('/')[0]].includes(stem) && !/^(charts?|helm)$/.test(stem))
  );
}

/** Whether a tag's version is the one in the chart's own Chart.yaml there, so that it released the chart. */
async function releasesChart({ name, version }: Tag, tested: Tested): Promise<boolean> {
  const path = await findAt(tested.git, `refs/tags/${name}`, tested);
  const file =
    path === undefined ? '' : await tested.git.ask(['show', `refs/tags/${name}:${posix.join(path, 'Chart.yaml')}`]);
  return /^version:\s*["']?v?([\w.+-]+)/m.exec(file ?? '')?.[1] === version.raw;
}

/** `tags` is newest first. */
async function chooseGroup(tags: Tag[], tested: Tested): Promise<Tag[]> {
  const groups = [...groupBy(tags, (tag) => tag.prefix).values()];
  const files = await tested.git.list(['ls-tree', '-r', '-z', '--name-only', tested.commit ?? 'HEAD']);
  const charts = files.filter((file) => file.endsWith('/Chart.yaml')).map((file) => file.split('/').at(-2));
  // The tags of another chart, or of a module in another folder, hold this chart too, but did not release it.
  const isClaimed = (stem: string): boolean =>
    !/^(charts?|helm)$/.test(stem) && (charts.includes(stem) || files.some((file) => file.startsWith(`${stem}/`)));
  const unclaimed = groups.filter(([{ prefix }]) => !isClaimed(stemOf(prefix)));
  const own = groups.find(([{ prefix }]) => namesChart(prefix, tested));
  if (own) {
    // A project may have given up tags of the chart's own, and gone on to release it with the rest.
    for (const group of unclaimed) {
      const [newest] = group;
      if (own.every(({ version }) => semver.gt(newest.version, version)) && (await releasesChart(newest, tested)))
        return group;
    }
    return own;
  }
  for (const group of new Set([...unclaimed, ...groups])) {
    if ((await findAt(tested.git, `refs/tags/${group[0].name}`, tested)) !== undefined) return group;
  }
  return [];
}

/** On a tag or a release branch, the test of whether a version is not above the line being worked on. */
async function lineOf(tested: Tested, head: string, group: Tag[]): Promise<(version: SemVer) => boolean> {
  const { git } = tested;
  const here = (await git.list(['tag', '--points-at', head])).flatMap((name) => parseTag(name) ?? []);
  const [own] = semver.rsort(here.filter(({ prefix }) => prefix === group[0]?.prefix).map(({ version }) => version));
  if (own) return (version) => semver.lte(version, own);
  for (const tag of here) {
    if (!(await releasesChart(tag, tested))) continue;
    // The group's tag of this version is this same release, tagged elsewhere, and no earlier one.
    const edited = await git.differs(head, tested.commit, tested.paths);
    return (version) => (edited ? semver.lte : semver.lt)(version, tag.version);
  }
  if (tested.commit) return () => true;
  // A pull request is checked out detached, and belongs to the line of the branch that it goes into.
  const branch =
    process.env.GITHUB_BASE_REF || (await git.text(['branch', '--show-current'])) || process.env.GITHUB_REF_NAME;
  const [, major, minor] =
    /^(?:(?:releases?|stable|maint\w*|support)[-_/][\w/-]*?)?v?(\d+)\.(\d+|x)(?:\.x|\.\d+)?(?:-\w+)?$/.exec(
      branch ?? '',
    ) ?? [];
  return (version) => !major || semver.satisfies(version, `<=${major}.${minor}`);
}

async function baseBranch(git: Git): Promise<string | undefined> {
  const named = [process.env.GITHUB_BASE_REF, process.env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME].flatMap(
    (name) => name || [],
  );
  const candidates = [
    ...named.flatMap((name) => [`origin/${name}`, name]),
    'origin/HEAD',
    'origin/main',
    'origin/master',
    'main',
    'master',
  ];
  for (const ref of candidates) if (await git.commit(ref)) return ref;
  return undefined;
}

/** The refs at which the chart's sources differ from those under test, last release first. `glob` names the tags by hand. */
export async function* earlierReleases(tested: Tested, glob?: string): AsyncGenerator<string> {
  const { git } = tested;
  if (await git.isShallow()) {
    throw new BadInput(
      `${git.root} is a shallow clone, so the last release cannot be found. Check out with "fetch-depth: 0", or set "from"`,
    );
  }
  const head = await git.commit(tested.commit ?? 'HEAD');
  if (!head) return;
  const isEarlier = async (ref: string): Promise<boolean> =>
    (await findAt(git, ref, tested)) !== undefined && git.differs(ref, tested.commit, tested.paths);

  const stable = (await git.list(['tag', '--sort=-creatordate']))
    .flatMap((name) => parseTag(name) ?? [])
    .filter(({ version }) => version.prerelease.length === 0);
  const group = glob ? stable.filter(({ name }) => minimatch(name, glob)) : await chooseGroup(stable, tested);
  if (glob && group.length === 0) throw new BadInput(`tag:${glob}: no tag with a stable version matches`);
  const here = new Set(await git.list(['tag', '--points-at', head]));
  const later = new Set((await git.list(['tag', '--contains', head])).filter((name) => !here.has(name)));
  const inLine = await lineOf(tested, head, group);
  for (const { name, version } of group.toSorted((a, b) => semver.rcompare(a.version, b.version))) {
    if (!later.has(name) && inLine(version) && (await isEarlier(`refs/tags/${name}`))) yield name;
  }
  const base = await baseBranch(git);
  const fork = base && (await git.search(['merge-base', base, head]));
  if (!base || !fork || !(await isEarlier(fork))) return;
  // What the base branch has gained since is not an earlier version of this chart.
  yield (await git.differs(fork, base, tested.paths)) ? fork : base;
}
