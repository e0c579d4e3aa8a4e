import semver, { type SemVer } from 'semver';
import type { Git } from '../../tools/git.ts';

/** A tag that ends in a version. */
export interface Tag {
  name: string;
  prefix: string;
  /** The version as the tag writes it, without a `v`. */
  text: string;
  version: SemVer;
  commit: string;
  /** When it was made, in seconds. A lightweight tag has the time of its commit. */
  time: number;
}

const SUFFIX = String.raw`(?:[-+][\w.+-]+|\.?(?:a|b|rc|alpha|beta|pre|dev)\.?\d+)?`;
const FORMS = [String.raw`\d+\.\d+\.\d+(?:\.\d+)?`, String.raw`\d+\.\d+`].map(
  (numbers) => new RegExp(`^(.*?)v?(${numbers}${SUFFIX})$`),
);

/** Reads versions as projects write them: 2025.01.1, 2.19, 1.2.3.4, and 1.0.0-rc10, which follows rc9. */
export function readVersion(text: string | undefined): SemVer | undefined {
  const [, major, minor, patch = '0', fourth, prerelease = '', build] =
    /^v?(\d+)\.(\d+)(?:\.(\d+))?(?:\.(\d+))?([^+]*)(?:\+(.*))?$/.exec(text ?? '') ?? [];
  const parts = (words: string): string => (words.match(/\d+|[a-z]+/gi) ?? []).join('.').replace(/\b0+(?=\d)/g, '');
  const after = (mark: string, words = ''): string => parts(words) && mark + parts(words);
  const core = parts(`${major}.${minor}.${patch}`);
  return semver.parse(core + after('-', prerelease) + after('+', fourth ?? build)) ?? undefined;
}

/** The end of a tag that releases two things at once, as `app-1.2.0-agent-3.1.0` does. It makes no prerelease. */
const SECOND_RELEASE =
  /(?<=\d\.\d+\.\d.*)-(?!(?:alpha|beta|rc|pre|dev|snapshot|nightly)\b)(?:[a-z]+-)+v?\d+\.\d+\.\d.*$/;

export function splitTag(name: string): Pick<Tag, 'prefix' | 'text' | 'version'> | undefined {
  const first = name.replace(SECOND_RELEASE, '');
  const [, prefix = '', text = ''] = FORMS.map((form) => form.exec(first)).find(Boolean) ?? [];
  const version = readVersion(text);
  return version && { prefix, text, version };
}

export const isStable = ({ version }: { version: SemVer }): boolean => version.prerelease.length === 0;

/** Some projects write the real version only when they package the chart. */
export const isPlaceholder = (version: string): boolean => /^v?0(\.0){0,2}($|[-+])/.test(version);

export const highestFirst = (a: { version: SemVer }, b: { version: SemVer }): number =>
  semver.compareBuild(b.version, a.version);

/** Prereleases stand for releases only where there are no others. */
export function preferStable<T extends { version: SemVer }>(all: T[]): T[] {
  return all.some(isStable) ? all.filter(isStable) : all;
}

/** Newest first. */
export async function listTags(git: Git): Promise<Tag[]> {
  const format = '%(refname:lstrip=2) %(objectname) %(*objectname) %(creatordate:unix)';
  const tags = (await git.list(['for-each-ref', `--format=${format}`, 'refs/tags'])).flatMap((line): Tag[] => {
    const [name = '', object = '', peeled, time] = line.split(' ');
    const parts = splitTag(name);
    return parts ? [{ name, ...parts, commit: peeled || object, time: Number(time) }] : [];
  });
  // v1.2 beside v1.2.3 follows its line, and is no release of its own.
  const isShort = ({ text }: Tag): boolean => !/^\d+\.\d+\.\d/.test(text);
  const place = ({ prefix, version, commit }: Tag): string => `${prefix} ${version.major}.${version.minor} ${commit}`;
  const full = new Set(tags.filter((tag) => !isShort(tag) && isStable(tag)).map(place));
  return tags
    .filter((tag) => !isShort(tag) || !full.has(place(tag)))
    .sort((a, b) => b.time - a.time || highestFirst(a, b));
}
