import * as z from 'zod';
import { versionSchema } from './version.ts';

const crds = z.strictObject({ crds: z.enum(['Skip', 'Create', 'CreateReplace']).default('Create') }).prefault({});

/** Spelled as in a HelmRelease. */
export const policySchema = z.strictObject({
  install: crds,
  upgrade: crds,
  driftDetection: z.strictObject({ mode: z.enum(['disabled', 'warn', 'enabled']).default('disabled') }).prefault({}),
  version: versionSchema,
});
export type Policy = z.infer<typeof policySchema>;
