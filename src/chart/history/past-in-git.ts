import type { SemVer } from 'semver';
import { unique } from '../../model/data.ts';
import type { Loaded } from '../load/load.ts';
import { agrees, type Tested, withOwnVersions } from '../previous/at-tags.ts';
import { assertWhole } from '../previous/last-release.ts';
import { numberingOf, refIn } from '../previous/release-names.ts';
import { findReleases, type Release, type Releases } from '../previous/releases.ts';
import { isPlaceholder, isStable, readVersion, splitTag } from '../previous/tags.ts';
import { pickReleases } from './lines.ts';

const SAMPLE = 12;

/** Where the tags number something else, such as the operator, and the chart has lines of its own, those count. */
async function hasOwnNumbers({ git }: Tested, tags: Release[]): Promise<boolean> {
  const sample = await withOwnVersions(git, tags.slice(0, SAMPLE));
  const versions = unique(
    sample.filter((tag) => !agrees(tag)).flatMap(({ chartVersion }) => chartVersion?.version ?? []),
  );
  return versions.length >= Math.max(2, sample.length / 2) && numberingOf(sample) !== 'tag';
}

const TWO_YEARS = 2 * 365 * 24 * 60 * 60;

export interface OldTag extends Release {
  outdated: boolean;
}

/** Measured from the last release and not from today, so that the same commit always gets the same verdict. */
function pickAndDate(all: Release[], limit: SemVer, range?: string): OldTag[] {
  const released = all.filter((tag) => isStable(tag) && !tag.backport && tag.version.compare(limit) <= 0);
  const longAgo = Math.max(...released.map(({ time }) => time)) - TWO_YEARS;
  const old = released.filter(({ time }) => time < longAgo);
  return pickReleases(all, limit, range).map((tag) => ({
    ...tag,
    outdated: tag.time < longAgo && old.some(({ version }) => version.compare(tag.version) > 0),
  }));
}

/** The tags that stand for the past before `from`, highest first. `found` is what the search for `from` came upon. */
export async function pastInGit(tested: Tested, from: Loaded, found?: Releases, range?: string): Promise<OldTag[]> {
  const { git } = tested;
  await assertWhole(git, 'earlier releases', 'history');
  const ref = refIn(from.chart.source);
  const tag = ref && (await git.commit(`refs/tags/${ref}`)) ? splitTag(ref) : undefined;
  const commit = from.location?.commit;
  // Before a branch or a commit come the releases that had been made by then.
  const releases =
    tag || !commit ? (found ?? (await findReleases(tested, tag))) : await findReleases({ ...tested, commit });
  const tags = releases?.tags ?? [];
  const fromVersion = isPlaceholder(from.chart.version) ? undefined : readVersion(from.chart.version);
  const pick = (all: Release[], limit: SemVer | undefined): OldTag[] => {
    const [highest] = all;
    if (limit) return pickAndDate(all, limit, range);
    // Nothing numbers `from`, so it follows them all.
    const next = highest && readVersion(`${highest.version.major + 1}.0.0`);
    return next ? pickAndDate(all, next, range) : [];
  };
  if (fromVersion && (await hasOwnNumbers(tested, tags))) {
    const read = await withOwnVersions(git, tags);
    const renumbered = tags.flatMap((release, index) => {
      const version = read[index]?.chartVersion;
      return version ? { ...release, version } : [];
    });
    return pick(renumbered, fromVersion);
  }
  return pick(tags, tag?.version ?? (commit ? undefined : fromVersion));
}
