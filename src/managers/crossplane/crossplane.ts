import { withdraws } from '../../model/plan.ts';
import { embedded, helmDeploy, helmOnRelease } from '../calls/helm.ts';
import {
  type Alternative,
  type Call,
  HELM_TRAITS,
  helmProtection,
  type Manager,
  type Situation,
  setting,
} from '../manager.ts';
import { may, type Policy, policySchema, withFlags } from './policy.ts';
import { realCrossplane } from './real.ts';

/** provider-helm looks only at the newest revision, never at the objects that it rendered. */
function decide(situation: Situation, given: Policy): Call[] {
  const { step, variant, now } = situation;
  const policy = withFlags(given, step.flags);
  const user = embedded(situation, '4', 'provider-helm');
  const stored = now.releases[step.slot];
  if (withdraws(step.op)) return stored && may(policy, 'Delete') ? [helmOnRelease(situation, user, 'uninstall')] : [];

  if (step.op === 'goBack' && step.traits.recovers) return [helmOnRelease(situation, user, 'rollback')];

  const forces = policy.ssaForceConflicts && (stored?.serverSide ?? true);
  const flags = [...(policy.takeOwnership ? ['--take-ownership'] : []), ...(forces ? ['--force-conflicts'] : [])];
  if (!stored && may(policy, 'Create'))
    return [helmDeploy(situation, user, 'install', [...(policy.skipCRDs ? ['--skip-crds'] : []), ...flags])];
  // Without Create, the administrator has just installed what the spec asks for.
  if (!stored && step.op === 'install') return [];
  return may(policy, 'Update') && stored?.stamp !== variant.stamp
    ? [helmDeploy(situation, user, 'upgrade', flags)]
    : [];
}

const ORPHAN: Alternative = {
  title: 'managementPolicies without Delete',
  advice:
    'First merge a pull request that sets spec.managementPolicies to [Observe, Create, Update]. The release then stays.',
  policy: { deletionPolicy: 'Orphan', managementPolicies: ['Observe', 'Create', 'Update'] },
  helps: ['loss'],
};

const FORCE = setting(
  'takeOwnership and ssaForceConflicts',
  "Release's forProvider",
  { takeOwnership: true, ssaForceConflicts: true },
  ['failure'],
);

export const crossplane: Manager<Policy> = {
  name: 'crossplane',
  planned: true,
  policySchema,
  policies: {
    full: { managementPolicies: ['*'] },
    bootstrap: { managementPolicies: ['Observe', 'Create', 'Delete'] },
    orphan: { managementPolicies: ['Observe', 'Create', 'Update'] },
    observe: { managementPolicies: ['Observe'] },
  },
  traits: (policy) => ({
    ...HELM_TRAITS,
    title: 'Crossplane',
    controller: true,
    installs: may(policy, 'Create'),
    upgrades: may(policy, 'Update'),
    uninstalls: may(policy, 'Delete'),
    skipsCrdsDir: { install: policy.skipCRDs, upgrade: policy.skipCRDs },
    rewrites: null,
    recovery: policy.rollbackLimit && may(policy, 'Update') ? ['goBack'] : undefined,
  }),
  decide,
  flagsFor(trouble) {
    const [adopt, force] = ['takeOwnership', 'ssaForceConflicts'];
    if (trouble === 'ownership') return [[adopt], [adopt, force]];
    return trouble === 'conflict' ? [[force], [adopt, force]] : [];
  },
  forUsers: {
    alternatives: ({ step, status }) => (withdraws(step.op) ? [ORPHAN] : status === 'refused' ? [FORCE] : []),
    protection: helmProtection,
    patching: (content) => ({ where: "to the Release's patchesFrom a ConfigMap whose patch.yaml is", content }),
    appliesCrdsByHand: true,
  },
  real: realCrossplane,
};
