import { isCrd } from '../../model/kube.ts';
import { withdraws } from '../../model/plan.ts';
import { writeCrds } from '../calls/crds.ts';
import { embedded, helmDeploy, helmOnRelease } from '../calls/helm.ts';
import { type Call, HELM_TRAITS, lastOwnStep, type Manager, type Situation } from '../manager.ts';
import { detectDrift } from './drift.ts';
import { type Policy, policySchema } from './policy.ts';
import { realFlux } from './real.ts';
import { createOverwrites, describeCreate, embedsHelm4, takesOwnership } from './version.ts';

/** Flux applies `crds/` itself, before it calls Helm: internal/action/crds.go. */
function applyCrdsDir(
  { variant, now }: Situation,
  { version, ...policy }: Policy,
  verb: 'install' | 'upgrade',
  serverSide: boolean,
  fieldManager: string,
): Call[] {
  if (policy[verb].crds === 'Skip') return [];
  const overwrites = policy[verb].crds === 'CreateReplace' || (serverSide && createOverwrites(version));
  const crds = variant.objects
    .filter(({ placement }) => placement === 'crds')
    .map(({ object }) => object)
    .filter(isCrd)
    .filter(({ metadata }) => overwrites || !(metadata.name in now.crds));
  return writeCrds(crds, serverSide ? 'apply' : overwrites ? 'replace' : 'create', fieldManager, 'Flux');
}

/** One pass of helm-controller's internal/reconcile/state.go. */
function decide(situation: Situation, policy: Policy): Call[] {
  const { step, variant, now, release } = situation;
  const user = embedded(situation, embedsHelm4(policy.version) ? '4' : '3', 'helm-controller');
  const fieldManager = user.fieldManager ?? 'helm';
  const stored = now.releases[step.slot];
  if (withdraws(step.op)) return stored ? [helmOnRelease(situation, user, 'uninstall')] : [];

  // By revision and not by UID, which is another once a cluster has replayed the earlier steps.
  const managed = stored && stored.revision === lastOwnStep(situation)?.after.releases[step.slot]?.revision;
  if (managed && stored.stamp === variant.stamp) {
    const { mode } = policy.driftDetection;
    return mode === 'disabled' ? [] : [detectDrift(release, fieldManager, mode === 'enabled')];
  }

  const verb = stored ? 'upgrade' : 'install';
  const serverSide = embedsHelm4(policy.version) && (stored?.serverSide ?? true);
  const flags = [
    ...(!stored && variant.objects.some(({ placement }) => placement === 'crds') ? ['--skip-crds'] : []),
    ...(takesOwnership(policy.version) ? ['--take-ownership'] : []),
    ...(serverSide ? ['--force-conflicts'] : []),
  ];
  return [...applyCrdsDir(situation, policy, verb, serverSide, fieldManager), helmDeploy(situation, user, verb, flags)];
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
  traits: ({ install, upgrade, version }) => ({
    ...HELM_TRAITS,
    title: 'Flux',
    controller: true,
    adopts: true,
    appendsDigest: true,
    skipsCrdsDir: { install: install.crds === 'Skip', upgrade: upgrade.crds === 'Skip' },
    updatesCrdsDir: upgrade.crds === 'CreateReplace' || (upgrade.crds === 'Create' && createOverwrites(version)),
    crdsDirVersions: {
      install: install.crds === 'Create' ? describeCreate(version) : undefined,
      upgrade: upgrade.crds === 'Create' ? describeCreate(version) : undefined,
    },
    rewrites: null,
  }),
  decide,
  // Flux already takes ownership and forces conflicts.
  remedies: () => [],
  real: realFlux,
};
