import * as z from 'zod';

/** The Flux that `controller: real` installs, and that the emulator follows unless a policy names another. */
export const FLUX_VERSION = '2.8.8';

const crds = z.strictObject({ crds: z.enum(['Skip', 'Create', 'CreateReplace']).default('Create') }).prefault({});

/** Spelled as in a HelmRelease. */
export const policySchema = z.strictObject({
  install: crds,
  upgrade: crds,
  driftDetection: z.strictObject({ mode: z.enum(['disabled', 'warn', 'enabled']).default('disabled') }).prefault({}),
  version: z.coerce
    .string()
    .regex(/^v?2\.[3-9](\.\d+)?$/, 'expected a Flux version from 2.3 to 2.9')
    .default(FLUX_VERSION),
});
export type Policy = z.infer<typeof policySchema>;

export function minorOf({ version }: Policy): number {
  return Number(version.split('.')[1]);
}
