import semver from 'semver';
import { groupBy, unique } from '../../model/data.ts';
import { agrees, type ChartTag, holding, type Tested, withOwnVersions } from './at-tags.ts';
import { highestFirst, isStable, preferStable, type Tag } from './tags.ts';

/** Whose tags they are, by their prefix alone. The likeliest to have released the chart come first. */
const KINDS = ['own', 'charts', 'plain', 'other', 'channel', 'family', 'foreign'] as const;

/** The tags that have the same text before their version. */
export interface Series {
  prefix: string;
  kind: (typeof KINDS)[number];
  /** The newest that hold the chart, which stand for the rest. */
  sample: [ChartTag, ...ChartTag[]];
  /** The tags carry the chart's own version. */
  agreeing: boolean;
  /** One of them is on the commit under test. */
  here: boolean;
}

const SAMPLE = 12;
const YEAR = 365 * 86_400;

function kindOf(prefix: string, { name, path }: Tested, owners: Set<string>): Series['kind'] {
  const stem = prefix.replace(/[-_/@]+$/, '');
  if (/^(helm|(helm[-_/])?charts?)$/.test(stem)) return 'charts';
  // The chart's name and nothing else of substance: `keda-`, `charts/keda/`, `keda-chart-`.
  const bare = stem.replace(/^(helm[-_/])?(charts?[-_/])?|([-_/]helm)?([-_/]chart)?$/g, '');
  if ([stem, bare].includes(name) || (path !== '' && [path, path.split('/')[0]].includes(stem))) return 'own';
  if (/^(|versions?|releases?|rel|stable)$/i.test(stem)) return 'plain';
  if (/^(edge|nightly|canary|dev|snapshot|preview|alpha|beta|rc|unstable)$/i.test(stem)) return 'channel';
  // The tags of another chart, or of a module in another folder, hold this chart too, but may not have released it.
  if (!owners.has(stem) && !owners.has(bare)) return 'other';
  return name.startsWith(`${bare}-`) ? 'family' : 'foreign';
}

/** Every folder, and the name of each that holds a chart. */
async function ownersIn({ git }: Tested, head: string): Promise<Set<string>> {
  const files = (await git.list(['ls-tree', '-r', '-z', '--name-only', head])).map((file) => file.split('/'));
  return new Set(
    files.flatMap((names) => [
      ...names.slice(1).map((_name, depth) => names.slice(0, depth + 1).join('/')),
      ...(names.at(-1) === 'Chart.yaml' ? names.slice(-2, -1) : []),
    ]),
  );
}

export const isAnothers = ({ kind }: Series): boolean => kind === 'family' || kind === 'foreign';
const ownVersions = (tags: ChartTag[]): string[] =>
  unique(tags.flatMap(({ chartVersion }) => chartVersion?.version ?? []));

/** Each series that holds the chart. `tags` is newest first. */
export async function findSeries(tested: Tested, tags: Tag[], head: string): Promise<Series[]> {
  const owners = await ownersIn(tested, head);
  const groups = [...groupBy(tags, ({ prefix }) => prefix).values()].map((all) => preferStable(all).slice(0, SAMPLE));
  // The newest of each come first, as only a few are searched for a chart that has moved.
  const byTurns = Array.from({ length: SAMPLE }, (_turn, turn) => groups.flatMap((group) => group[turn] ?? [])).flat();
  const held = await withOwnVersions(tested.git, await holding(tested, byTurns, Math.min(groups.length + 2, 12)));
  return [...groupBy(held, ({ prefix }) => prefix)].map(([prefix, sample]) => ({
    prefix,
    sample,
    kind: kindOf(prefix, tested, owners),
    agreeing: agrees(sample[0]) || ownVersions(sample.filter(agrees)).length >= Math.max(2, sample.length / 2),
    here: tags.some((tag) => tag.prefix === prefix && tag.commit === head),
  }));
}

function likeliestFirst(a: Series, b: Series): number {
  const by = (score: (series: Series) => number | boolean): number => Number(score(b)) - Number(score(a));
  const [highA, highB] = [a, b].map(({ sample }) => sample.filter(agrees).sort(highestFirst)[0]);
  return (
    by(({ kind }) => kind === 'own') ||
    by(({ agreeing }) => agreeing) ||
    (a.agreeing && highA && highB ? highestFirst(highA, highB) : 0) ||
    by(({ kind }) => kind === 'charts') ||
    by((series) => series.here && !isAnothers(series)) ||
    by(({ kind }) => -KINDS.indexOf(kind)) ||
    by(({ sample }) => isStable(sample[0])) ||
    by(({ sample }) => sample[0].time)
  );
}

/** Whether each release is tagged twice, and only the tag in `next` holds the chart with its version, as it was published. */
function isStampedIn(next: Series, old: Series): boolean {
  const hasTwin = ({ version, chartVersion }: ChartTag): boolean =>
    !chartVersion && next.sample.some((tag) => agrees(tag) && tag.version.compare(version) === 0);
  return old.sample.length >= 2 && old.sample.slice(0, 2).every(hasTwin);
}

/** Whether the project has given up one series, and gone on to release the chart in another. */
function succeeds(next: Series, old: Series): boolean {
  const [last] = old.sample;
  const since = next.sample.filter(({ time, tree }) => time >= last.time && !old.sample.some((t) => t.tree === tree));
  const top = semver.rsort(
    old.sample.map(({ chartVersion, version }) => chartVersion ?? (old.kind === 'own' ? version : '0.0.0')),
  )[0];
  const higher = since.filter(
    ({ chartVersion }) =>
      chartVersion && chartVersion.prerelease.length === 0 && semver.gt(chartVersion, top ?? '0.0.0'),
  );
  // Once may be chance, where the tags are another chart's.
  if (ownVersions(higher.filter(agrees)).length >= (isAnothers(next) ? 2 : 1)) return true;
  if (old.here) return false;
  const changes = unique(since.map(({ tree }) => tree)).length;
  const idle = next.sample[0].time - last.time;
  const longAfter = idle > YEAR;
  if (!isAnothers(next) && isStampedIn(next, old)) return true;
  // A chart that gets its version when it is packaged shows no higher one, and only goes on changing.
  const isUnnumbered = since.every(({ chartVersion }) => !chartVersion);
  if (next.kind === 'plain' && changes >= 3 && idle > (isUnnumbered ? YEAR : 2 * YEAR)) return true;
  if (old.kind === 'own' || old.kind === 'charts')
    return !isAnothers(next) && longAfter && (old.agreeing ? ownVersions(higher).length : changes) >= 3;
  if (ownVersions(higher).length >= 2 && (longAfter || next.kind === 'family')) return true;
  // A series that has followed the chart's version is not given up while that version stands still.
  if (ownVersions(old.sample.filter(agrees)).length >= 2) return false;
  if (next.kind === 'family') return changes >= 2;
  return next.kind === 'plain' ? changes >= 3 : changes >= 2 && longAfter;
}

/** The series in which the chart is released. */
export function chooseSeries(all: Series[]): Series | undefined {
  const [first, ...others] = all.toSorted(likeliestFirst);
  return first && (others.find((next) => succeeds(next, first)) ?? first);
}

export function whyChosen({ kind, agreeing }: Series): string {
  if (agreeing) return "carry the chart's own version";
  return kind === 'own' || kind === 'charts' ? 'are named for the chart' : 'hold the chart';
}
