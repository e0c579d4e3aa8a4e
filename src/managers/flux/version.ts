import semver from 'semver';
import * as z from 'zod';

/** The Flux that a policy stands for, emulated or real, unless it names another. */
export const FLUX_VERSION = '2.9.6';

/** A version with no patch means the newest of its line, where that is known to matter. */
const NEWEST: Record<string, string> = { '2.8': '2.8.8', '2.9': FLUX_VERSION };
const EXPECTED = 'expected a Flux version from 2.3 on, such as 2.9.6';

export const versionSchema = z.coerce
  .string()
  .regex(/^v?\d+\.\d+(\.\d+)?$/, EXPECTED)
  .transform((given) => NEWEST[given.replace('v', '')] ?? semver.coerce(given)?.version ?? '0.0.0')
  .refine((version) => semver.gte(version, '2.3.0'), EXPECTED)
  .default(FLUX_VERSION);

export const takesOwnership = (version: string): boolean => semver.gte(version, '2.4.0');

/** The default of kustomize-controller's StrictPostBuildSubstitutions. */
export const substitutesStrictly = (version: string): boolean => semver.gte(version, '2.9.0');

/** With Helm 4 came server-side apply. */
export const embedsHelm4 = (version: string): boolean => semver.gte(version, '2.8.0');

/** fluxcd/helm-controller#1588, which #1589 mended. */
export const createOverwrites = (version: string): boolean => semver.satisfies(version, '2.8.0 - 2.9.5');

export function describeCreate(version: string): string {
  return createOverwrites(version)
    ? 'With crds: Create, this happens only in Flux 2.8.0 to 2.9.5, which overwrite CRDs that are already there.'
    : 'With crds: Create, this holds for every Flux but 2.8.0 to 2.9.5, which overwrite CRDs that are already there.';
}
