import * as z from 'zod';
import type { Traits } from '../../model/plan.ts';
import { embedsHelm4, versionSchema } from './version.ts';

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
  cleanupOnFail: off,
  strategy: z
    .object({ name: z.enum(['RemediateOnFailure', 'RetryOnFailure']), retryInterval: z.string().optional() })
    .optional(),
  remediation: z
    .object({
      retries: z.int().optional(),
      strategy: z.enum(['rollback', 'uninstall']).optional(),
      remediateLastFailure: off,
    })
    .optional(),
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

/** Undefined where it goes by how the release was installed, which was client-side if that was before Flux 2.8. */
export function upgradesServerSide({
  install,
  upgrade,
  version,
}: Pick<Policy, 'install' | 'upgrade' | 'version'>): boolean | undefined {
  if (!embedsHelm4(version)) return false;
  return { enabled: true, disabled: false, auto: install.serverSideApply }[upgrade.serverSideApply ?? 'auto'];
}

/** helm-controller's internal/reconcile/atomic_release.go. Every further retry would do the same again. */
export function recoveryOf({ upgrade, version }: Pick<Policy, 'upgrade' | 'version'>): Traits['recovery'] {
  const { retries = 0, strategy, remediateLastFailure } = upgrade.remediation ?? {};
  if (upgrade.strategy?.name === 'RetryOnFailure' || (retries === 0 && !remediateLastFailure)) return undefined;
  if (strategy !== 'uninstall') return ['goBack'];
  return retries !== 0 || embedsHelm4(version) ? ['uninstall', 'install'] : ['uninstall'];
}
