// Version ranges as Flux and Argo CD read them, which is with Masterminds/semver.
import semver, { type SemVer } from 'semver';

interface Alternative {
  wanted: string;
  unwanted: string[];
}

const UNEQUAL = /!=\s*([^\s,]+)/g;

function alternativesOf(range: string): Alternative[] {
  return range.split('||').map((text) => ({
    wanted: text
      .replace(UNEQUAL, '')
      .replaceAll(',', ' ')
      .replace(/=([<>])/g, '$1='),
    unwanted: [...text.matchAll(UNEQUAL)].map(([, version = '']) => version),
  }));
}

/** Whether a text is a range, and not one version such as 1.2 or a name such as main. */
export function isRange(text: string): boolean {
  if (/^(v?\d+(\.\d+){0,2}([-+_]\S*)?)?$/.test(text)) return false;
  return alternativesOf(text).every(({ wanted, unwanted }) =>
    [wanted, ...unwanted].every((part) => semver.validRange(part)),
  );
}

function fits(version: SemVer, range: string): boolean {
  return alternativesOf(range).some(
    ({ wanted, unwanted }) =>
      semver.satisfies(version, wanted, { includePrerelease: /\d-\w/.test(wanted) }) &&
      !unwanted.some((other) => semver.satisfies(version, other)),
  );
}

/** A registry's tags have an underscore for a plus. */
export function highestTag(tags: string[], range: string): string | undefined {
  return tags
    .flatMap((tag) => {
      const version = semver.parse(tag.replace('_', '+'));
      return version && fits(version, range) ? { tag, version } : [];
    })
    .sort((a, b) => semver.compareBuild(b.version, a.version))[0]?.tag;
}
