import * as z from 'zod';
import { versionSchema } from './version.ts';

const off = z.boolean().optional();
const action = z.strictObject({
  crds: z.enum(['Skip', 'Create', 'CreateReplace']).default('Create'),
  disableHooks: off,
  disableTakeOwnership: off,
  disableSchemaValidation: off,
  disableOpenAPIValidation: off,
});

export const installSchema = action.extend({ serverSideApply: z.boolean().optional() });
export const upgradeSchema = action.extend({
  serverSideApply: z.enum(['enabled', 'disabled', 'auto']).optional(),
  force: off,
  preserveValues: off,
  chartNameChangeStrategy: z.enum(['Reinstall', 'InPlaceUpdate']).optional(),
});
export const uninstallSchema = z.strictObject({ disableHooks: off });
export const driftSchema = z.strictObject({ mode: z.enum(['disabled', 'warn', 'enabled']).default('disabled') });

/** Spelled as in a HelmRelease. */
export const policySchema = z.strictObject({
  install: installSchema.prefault({}),
  upgrade: upgradeSchema.prefault({}),
  uninstall: uninstallSchema.optional(),
  driftDetection: driftSchema.prefault({}),
  version: versionSchema,
});
export type Policy = z.infer<typeof policySchema>;
