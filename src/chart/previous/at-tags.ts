import { posix } from 'node:path';
import type { SemVer } from 'semver';
import { unique } from '../../model/data.ts';
import type { Git } from '../../tools/git.ts';
import { findAt } from '../load/location.ts';
import { isPlaceholder, readVersion, type Tag } from './tags.ts';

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

/** A tag that holds the chart. */
export interface ChartTag extends Tag {
  path: string;
  /** The id of the chart's folder there. */
  tree: string;
  /** The version in its Chart.yaml, unless that is a placeholder or was not read. */
  chartVersion?: SemVer;
  appVersion?: SemVer;
}

/** A search by name reads a whole commit, and most tags that lack the chart are simply older than it. */
const FRUITLESS_SEARCHES = 3;

/** Of these tags, those that hold the chart, wherever it was at the time. */
export async function holding(tested: Tested, tags: Tag[], searches = FRUITLESS_SEARCHES): Promise<ChartTag[]> {
  const { git } = tested;
  const found = new Map<Tag, ChartTag>();
  const lookAt = async (path: string): Promise<void> => {
    const open = tags.filter((tag) => !found.has(tag));
    const trees = await git.ids(open.map(({ commit }) => `${commit}:${path}`));
    const charts = await git.treesWith(unique(trees.filter((tree) => tree !== undefined)), 'Chart.');
    for (const [index, tag] of open.entries()) {
      const tree = trees[index];
      if (tree && charts.has(tree)) found.set(tag, { ...tag, path, tree });
    }
  };
  await lookAt(tested.path);
  let left = searches;
  for (const tag of tags) {
    if (left === 0) break;
    if (found.has(tag)) continue;
    const path = await findAt(git, tag.commit, { name: tested.name }).catch(() => undefined);
    if (path === undefined) left--;
    else await lookAt(path);
  }
  return tags.flatMap((tag) => found.get(tag) ?? []);
}

/** The version in a Chart.yaml, unless it is a placeholder. */
export function versionIn(chartFile = '', key: 'version' | 'appVersion' = 'version'): SemVer | undefined {
  const text = new RegExp(String.raw`^\uFEFF?["']?${key}["']?: *["']?([\w.+-]+)`, 'm').exec(chartFile)?.[1] ?? '';
  return isPlaceholder(text) ? undefined : readVersion(text);
}

export async function withOwnVersions(git: Git, tags: ChartTag[]): Promise<ChartTag[]> {
  const trees = unique(tags.map(({ tree }) => tree));
  const files = await git.contents(trees.map((tree) => `${tree}:Chart.yaml`));
  const versions = new Map(
    trees.map((tree, index) => [
      tree,
      { chartVersion: versionIn(files[index]), appVersion: versionIn(files[index], 'appVersion') },
    ]),
  );
  return tags.map((tag) => ({ ...tag, ...versions.get(tag.tree) }));
}

/** Whether a tag's version is the one in the chart's own Chart.yaml there, so that it released the chart. */
export const agrees = ({ chartVersion, version }: ChartTag): boolean => chartVersion?.compare(version) === 0;

/** For each commit, a text that is the same wherever these paths hold the same files. */
export async function fingerprints(git: Git, commits: string[], paths: string[]): Promise<string[]> {
  const idsAt = async (some: string[], path: string): Promise<(string | undefined)[]> => {
    const ids = await git.ids(some.map((commit) => `${commit}:${path}`));
    const lacking = some.filter((_commit, index) => !ids[index]);
    if (!path || lacking.length === 0) return ids;
    // What is in a submodule has no id here. The folder that holds the submodule changes with it.
    const above = await idsAt(lacking, posix.dirname(path).replace(/^\.$/, ''));
    return ids.map((id) => id ?? above.shift());
  };
  const outermost = unique(paths).filter((path) => !paths.some((other) => path.startsWith(`${other}/`)));
  const columns: (string | undefined)[][] = [];
  for (const path of outermost) columns.push(await idsAt(commits, path));
  return commits.map((_commit, index) => columns.map((ids) => ids[index]).join());
}
