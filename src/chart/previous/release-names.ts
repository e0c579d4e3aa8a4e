// What a release was published as. That is often its tag, since many projects set the version only when they package the chart.
import type { Chart } from '../../model/chart.ts';
import { unique } from '../../model/data.ts';
import type { Loaded } from '../load/load.ts';
import { agrees, type ChartTag, holding, withOwnVersions } from './at-tags.ts';
import { highestFirst, isPlaceholder, isStable, listTags, readVersion, splitTag } from './tags.ts';

const SAMPLE = 12;

/** Which of the two holds the version that a release was published as. */
export type Numbering = 'tag' | 'Chart.yaml';

/** The ref that a chart's source names. */
export const refIn = (source: string): string | undefined => /^git:(?:refs\/tags\/)?([^:]+)/.exec(source)?.[1];

/** The version that a chart's source names, where that is a tag. */
export function taggedVersion(source: string): string | undefined {
  return splitTag(refIn(source) ?? '')?.text;
}

/** Fit for a trial id. */
export const asName = (text: string): string => text.replace(/[^\w.+-]+/g, '-').replace(/^[-.]+|-+$/g, '');

/** What numbers the first of these tags, as far as those before it show. They are of one series, highest first. */
export function numberingOf(tags: ChartTag[]): Numbering | undefined {
  const [tag, before] = tags;
  if (!tag?.chartVersion || agrees(tag)) return undefined;
  const { chartVersion, appVersion, version } = tag;
  const apart = tags.filter((one) => one.chartVersion && !agrees(one));
  const versions = unique(apart.map((one) => one.chartVersion?.version)).length;
  // A chart with numbers of its own may be edited now and then without a new one, but not every other time.
  if (versions * 2 <= unique(apart.map(({ tree }) => tree)).length) return 'tag';
  // It was in step with the tags, and has been left behind.
  if (tags.some((one) => agrees(one) && one.version.compare(chartVersion) === 0)) return 'tag';
  if (isStable(tag) && !isStable({ version: chartVersion })) return 'tag';
  // Whoever had set appVersion for this tag would have raised the version too.
  const raisedLater = before?.version.compare(chartVersion) === 0 && appVersion?.compare(version) !== 0;
  if (raisedLater) return 'tag';
  return versions >= 2 ? 'Chart.yaml' : undefined;
}

/** The same for a chart that was read at this tag. Later tags are no evidence, so that a name never changes. */
export async function numberingAt({ chart, location, paths }: Loaded, ref?: string): Promise<Numbering | undefined> {
  const parts = splitTag(ref ?? '');
  if (!location?.git || !parts || isPlaceholder(chart.version)) return undefined;
  if (readVersion(chart.version)?.compare(parts.version) === 0) return undefined;
  const { git, path } = location;
  const series = (await listTags(git))
    .filter((tag) => tag.prefix === parts.prefix && (tag.name === ref || isStable(tag)))
    .sort(highestFirst);
  const at = series.findIndex(({ name }) => name === ref);
  if (at < 0) return undefined;
  const held = await holding({ git, name: chart.name, path, paths }, series.slice(at, at + SAMPLE), 1);
  return held[0]?.name === ref ? numberingOf(await withOwnVersions(git, held)) : undefined;
}

/** Where `numbering` is not known, the tag names a release whose own version is a placeholder, or one that `others` have too. */
export function nameOf(
  version: string | undefined,
  tagged: string | undefined,
  others: string[],
  numbering?: Numbering,
): string | undefined {
  if (!version || !tagged) return version ?? tagged;
  const ofTag = readVersion(tagged);
  if (ofTag && readVersion(version)?.compare(ofTag) === 0) return version;
  if (numbering) return numbering === 'tag' ? tagged : version;
  return isPlaceholder(version) || others.includes(version) ? tagged : version;
}

/** The chart with the name of its release, where it was read at `ref`. */
export async function named(loaded: Loaded, ref: string | undefined, other?: Chart): Promise<Loaded> {
  const { chart } = loaded;
  const others = other ? [other.version] : [];
  const release = nameOf(chart.version, splitTag(ref ?? '')?.text, others, await numberingAt(loaded, ref));
  return release === chart.version ? loaded : { ...loaded, chart: { ...chart, release } };
}
