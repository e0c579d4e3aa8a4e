import { isCrd } from '../../model/kube.ts';
import { withdraws } from '../../model/plan.ts';
import { writeCrds } from '../calls/crds.ts';
import { embedded, helmDeploy, helmOnRelease } from '../calls/helm.ts';
import { type Call, HELM_TRAITS, lastOwnStep, type Manager, type Situation } from '../manager.ts';
import { detectDrift } from './drift.ts';
import { minorOf, type Policy, policySchema } from './policy.ts';
import { realFlux } from './real.ts';

/** One pass of helm-controller's internal/reconcile/state.go. */
function decide(situation: Situation, policy: Policy): Call[] {
  const { step, variant, now, release } = situation;
  const user = embedded(situation, minorOf(policy) >= 8 ? '4' : '3', 'helm-controller');
  const fieldManager = user.fieldManager ?? 'helm';
  const stored = now.releases[step.slot];
  if (withdraws(step.op)) return stored ? [helmOnRelease(situation, user, 'uninstall')] : [];

  const managed = stored && stored.uid === lastOwnStep(situation)?.after.releases[step.slot]?.uid;
  if (managed && stored.stamp === variant.stamp) {
    const { mode } = policy.driftDetection;
    return mode === 'disabled' ? [] : [detectDrift(release, fieldManager, mode === 'enabled')];
  }

  const verb = stored ? 'upgrade' : 'install';
  const serverSide = minorOf(policy) >= 8 && (stored?.serverSide ?? true);
  const flags = [
    ...(stored ? [] : ['--skip-crds']),
    ...(minorOf(policy) >= 4 ? ['--take-ownership'] : []),
    ...(serverSide ? ['--force-conflicts'] : []),
  ];
  const crds =
    policy[verb].crds === 'Skip'
      ? []
      : variant.objects
          .filter(({ placement }) => placement === 'crds')
          .map(({ object }) => object)
          .filter(isCrd);
  // Server-side, Create overwrites too: fluxcd/helm-controller#1588.
  const writing = serverSide ? 'apply' : policy[verb].crds === 'Create' ? 'create' : 'replace';
  return [...writeCrds(crds, writing, fieldManager, 'Flux'), helmDeploy(situation, user, verb, flags)];
}

const both = (crds: string): object => ({ install: { crds }, upgrade: { crds } });

export const flux: Manager<Policy> = {
  name: 'flux',
  planned: true,
  policySchema,
  policies: {
    Create: { ...both('Create') },
    CreateReplace: { ...both('CreateReplace'), driftDetection: { mode: 'enabled' } },
    Skip: { ...both('Skip') },
  },
  traits: ({ install, upgrade }) => ({
    ...HELM_TRAITS,
    title: 'Flux',
    controller: true,
    adopts: true,
    skipsCrdsDir: { install: install.crds === 'Skip', upgrade: upgrade.crds === 'Skip' },
    rewrites: null,
  }),
  decide,
  // Flux already takes ownership and forces conflicts.
  remedies: () => [],
  real: realFlux,
};
