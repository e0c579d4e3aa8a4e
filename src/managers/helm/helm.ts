import * as z from 'zod';
import type { FailureKind } from '../../model/failure.ts';
import { isTampering } from '../../model/plan.ts';
import { forgetRelease, helmDeploy, helmOnRelease, isHelm4 } from '../calls/helm.ts';
import {
  type Alternative,
  type Call,
  HELM_TRAITS,
  helmProtection,
  lastOwnStep,
  type Manager,
  type Situation,
} from '../manager.ts';

const flags = z
  .array(
    z
      .string()
      .regex(/^--[a-z][a-z-]*(=.*)?$/s, 'expected a long flag, as --name or --name=value')
      .refine(
        (flag) => !/^--(kube|namespace|post-renderer|dry-run)/.test(flag),
        'seatrial chooses the cluster and namespace, and runs no post-renderer or dry run',
      ),
  )
  .default([]);

const policySchema = z.strictObject({
  flags: flags.describe('For both install and upgrade.'),
  installFlags: flags,
  upgradeFlags: flags,
  rollbackFlags: flags,
  uninstallFlags: flags,
});
type Policy = z.infer<typeof policySchema>;

function decide(situation: Situation, policy: Policy): Call[] {
  const { step, helmVersion, newcomer } = situation;
  const user = { version: helmVersion, fieldManager: newcomer ? 'helm-cli' : undefined };
  const upgrading = [...policy.flags, ...policy.upgradeFlags, ...step.flags];
  if (isTampering(step.op)) return [];
  switch (step.op) {
    case 'install':
      return [helmDeploy(situation, user, 'install', [...policy.flags, ...policy.installFlags, ...step.flags])];
    case 'upgrade':
      return [helmDeploy(situation, user, 'upgrade', upgrading)];
    case 'adopt':
    case 'reconcile':
      return [helmDeploy(situation, user, 'upgrade', ['--install', ...upgrading])];
    case 'goBack':
      return [helmOnRelease(situation, user, 'rollback', [...policy.rollbackFlags, ...step.flags])];
    case 'uninstall':
      return [helmOnRelease(situation, user, 'uninstall', policy.uninstallFlags)];
    case 'letGo':
      // A successor that uses Helm keeps its own revisions in the same place.
      return [forgetRelease(situation.release, lastOwnStep(situation)?.after.releases[step.slot]?.revision)];
  }
}

function flagsFor(trouble: FailureKind | 'drift-left', { step, now, helmVersion }: Situation): string[][] {
  // Conflicts exist only under server-side apply, which a release that Helm 3 made does not use.
  const serverSide = isHelm4(helmVersion) && (now.releases[step.slot]?.serverSide ?? true);
  const [adopt, force] = ['--take-ownership', '--force-conflicts'];
  if (trouble === 'ownership') return serverSide ? [[adopt], [force], [adopt, force]] : [[adopt]];
  if (trouble === 'conflict') return step.op === 'goBack' ? [[force]] : [[force], [adopt], [adopt, force]];
  if (trouble === 'drift-left' && !serverSide) return [[isHelm4(helmVersion) ? '--force-replace' : '--force']];
  return [];
}

const FORCE: Alternative = {
  title: '--take-ownership --force-conflicts',
  advice: 'Upgrade once with --take-ownership --force-conflicts.',
  policy: { upgradeFlags: ['--take-ownership', '--force-conflicts'] },
  helps: ['failure'],
};

export const helm: Manager<Policy> = {
  name: 'helm',
  planned: true,
  policySchema,
  policies: { default: {} },
  traits: (policy) => {
    const skips = [...policy.flags, ...policy.installFlags].includes('--skip-crds');
    return { ...HELM_TRAITS, recovery: ['goBack'], skipsCrdsDir: { install: skips, upgrade: skips } };
  },
  decide,
  flagsFor,
  forUsers: {
    alternatives: ({ status }) => (status === 'refused' ? [FORCE] : []),
    protection: helmProtection,
    appliesCrdsByHand: true,
  },
};
