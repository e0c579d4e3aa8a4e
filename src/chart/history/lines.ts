import semver, { type SemVer } from 'semver';
import { unique, uniqueBy } from '../../model/data.ts';
import { BadInput } from '../../model/errors.ts';
import { highestFirst, isStable } from '../previous/tags.ts';

/** How many minor lines `history: auto` looks back. */
export const AUTO_LINES = 6;
export const MOST_RELEASES = 24;

interface Versioned {
  version: SemVer;
  backport?: boolean;
}

const lineOf = ({ version }: { version: SemVer }): string => `${version.major}.${version.minor}`;

/** Which releases stand for the past before `from`, highest first. Without a range, those of the last few lines. */
export function pickReleases<T extends Versioned>(all: T[], from: SemVer, range?: string): T[] {
  const stableOnly = all.some((release) => isStable(release) && release.version.compare(from) <= 0);
  const fitting = all
    .filter((release) => !stableOnly || isStable(release))
    .filter(({ version }) => !range || semver.satisfies(`${version.major}.${version.minor}.${version.patch}`, range))
    .sort(highestFirst);
  const earlier = fitting.filter(({ version, backport }) => !backport && semver.compareBuild(version, from) < 0);
  // `from` stands for its own line.
  const home = lineOf({ version: from });
  const newest = uniqueBy(earlier, lineOf).filter((release) => lineOf(release) !== home);
  const picked = range ? [...newest, ...earlier.slice(-1)] : newest.slice(0, AUTO_LINES);
  const lines = [home, ...picked.map(lineOf)];
  const backports = fitting.filter((one) => one.backport && lines.includes(lineOf(one)) && one.version.compare(from));
  const releases = unique([...picked, ...uniqueBy(backports, lineOf)]).sort(highestFirst);
  const last = releases[MOST_RELEASES - 1];
  if (last && releases.length > MOST_RELEASES) {
    throw new BadInput(
      `history: "${range}" takes in more than ${MOST_RELEASES} releases. Narrow it, as to ">=${last.version.version}", or list the ones that matter`,
    );
  }
  return releases;
}
