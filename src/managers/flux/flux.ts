import semver from 'semver';
import type { Aim } from '../../model/case.ts';
import { hasCrdsDir, type Variant } from '../../model/chart.ts';
import { canonical } from '../../model/data.ts';
import { isCrd, isKept } from '../../model/kube.ts';
import { type Traits, withdraws } from '../../model/plan.ts';
import type { Release, StepRecord } from '../../model/record.ts';
import { AWAIT_CRD_DELETIONS, writeCrds } from '../calls/crds.ts';
import { embedded, type HelmUser, helmDeploy, helmOnRelease, SKIP_VALIDATION } from '../calls/helm.ts';
import {
  type Alternative,
  type Call,
  HELM_TRAITS,
  helmProtection,
  lastOwnStep,
  type Manager,
  type Situation,
  setting,
} from '../manager.ts';
import { detectDrift } from './drift.ts';
import { type Policy, policySchema, recoveryOf, upgradesServerSide } from './policy.ts';
import { realFlux } from './real.ts';
import { createOverwrites, describeCreate, embedsHelm4, takesOwnership } from './version.ts';

function isUninstalled({ crds }: Variant, name: string): boolean {
  return crds.some(
    ({ object, placement }) => object.metadata.name === name && placement === 'template' && !isKept(object),
  );
}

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

/** helm-controller's internal/action/install.go and upgrade.go. */
function deploy(situation: Situation, policy: Policy, user: HelmUser, stored: Release | null): Call[] {
  const verb = stored ? 'upgrade' : 'install';
  const verbPolicy = policy[verb];
  const asked = { enabled: true, disabled: false, auto: undefined }[policy.upgrade.serverSideApply ?? 'auto'];
  const wanted = stored ? asked : policy.install.serverSideApply;
  const helm4 = embedsHelm4(policy.version);
  const serverSide = helm4 && (wanted ?? stored?.serverSide ?? true);
  const flags = {
    '--skip-crds': !stored && situation.variant.objects.some(({ placement }) => placement === 'crds'),
    '--take-ownership': takesOwnership(policy.version) && !verbPolicy.disableTakeOwnership,
    '--force-conflicts': serverSide,
    [`--server-side=${serverSide}`]: helm4 && wanted !== undefined,
    [helm4 ? '--force-replace' : '--force']: stored && policy.upgrade.force && !serverSide,
    '--reuse-values': stored && policy.upgrade.preserveValues,
    '--cleanup-on-fail': stored && policy.upgrade.cleanupOnFail,
    '--no-hooks': verbPolicy.disableHooks,
    '--skip-schema-validation': verbPolicy.disableSchemaValidation,
    [SKIP_VALIDATION]: verbPolicy.disableOpenAPIValidation,
  };
  return [
    ...applyCrdsDir(situation, policy, verb, serverSide, user.fieldManager ?? 'helm'),
    helmDeploy(
      situation,
      user,
      verb,
      Object.keys(flags).filter((flag) => flags[flag]),
    ),
  ];
}

/** Whether Flux takes the release for another one than it had: ReleaseTargetChanged in internal/action/verify.go. */
function reinstalls(
  earlier: Pick<Situation, 'variant' | 'release'>,
  now: Pick<Situation, 'variant' | 'release'>,
  { upgrade }: Policy,
): boolean {
  const renamed = earlier.variant.chart.name !== now.variant.chart.name;
  return (
    canonical(earlier.release) !== canonical(now.release) ||
    (renamed && upgrade.chartNameChangeStrategy !== 'InPlaceUpdate')
  );
}

/** One pass of helm-controller's internal/reconcile/state.go. */
function decide(situation: Situation, policy: Policy): Call[] {
  const { step, variant, now, release, earlier } = situation;
  const user = embedded(situation, embedsHelm4(policy.version) ? '4' : '3', 'helm-controller');
  const stored = now.releases[step.slot];
  const uninstall = (target: Situation): Call =>
    helmOnRelease(target, user, 'uninstall', policy.uninstall?.disableHooks ? ['--no-hooks'] : []);
  if (withdraws(step.op)) return stored ? [uninstall(situation)] : [];
  if (step.op === 'goBack' && step.traits.recovers)
    return [helmOnRelease(situation, user, 'rollback', stored?.serverSide ? ['--force-conflicts'] : [])];

  // By revision and not by UID, which is another once a cluster has replayed the earlier steps.
  const managed = stored && stored.revision === lastOwnStep(situation)?.after.releases[step.slot]?.revision;
  if (managed && stored.stamp === variant.stamp) {
    const { mode } = policy.driftDetection;
    return mode === 'disabled' ? [] : [detectDrift(release, user.fieldManager ?? 'helm', mode === 'enabled')];
  }
  if (!managed || !earlier || !reinstalls(earlier, situation, policy)) return deploy(situation, policy, user, stored);

  const kept = Object.entries(now.crds).filter(([name]) => !isUninstalled(earlier.variant, name));
  const afterwards = { ...situation, now: { ...now, crds: Object.fromEntries(kept) } };
  return [uninstall({ ...situation, ...earlier }), AWAIT_CRD_DELETIONS, ...deploy(afterwards, policy, user, null)];
}

const both = (crds: string): object => ({ install: { crds }, upgrade: { crds } });

function alternatives({ step, status, after }: StepRecord, { variant }: Situation, policy: Policy): Alternative[] {
  if (withdraws(step.op)) return [];
  const upgrade = (key: string, value: string | boolean, ...helps: Aim[]): Alternative =>
    setting(`spec.upgrade.${key}: ${value}`, 'HelmRelease', { upgrade: { [key]: value } }, helps);
  const reinstalled = after.releases.first?.revision === 1 && semver.gte(policy.version, '2.9.0');
  return [
    ...(hasCrdsDir(variant) ? [upgrade('crds', 'CreateReplace', 'staleness', 'failure')] : []),
    ...(status === 'refused' ? [upgrade('disableTakeOwnership', false, 'failure')] : []),
    ...(reinstalled ? [upgrade('chartNameChangeStrategy', 'InPlaceUpdate', 'loss')] : []),
  ];
}

function updatingCrdsDir(
  policy: Pick<Policy, 'install' | 'upgrade' | 'version'>,
): Pick<Traits, 'updatesCrdsDir' | 'exceptInOldReleases'> {
  const { upgrade, version } = policy;
  if (upgrade.crds !== 'Create' || !createOverwrites(version))
    return { updatesCrdsDir: upgrade.crds === 'CreateReplace' };
  const serverSide = upgradesServerSide(policy);
  return serverSide === undefined
    ? { updatesCrdsDir: true, exceptInOldReleases: true }
    : { updatesCrdsDir: serverSide };
}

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
    recovery: recoveryOf({ upgrade, version }),
    title: 'Flux',
    controller: true,
    adopts: true,
    appendsDigest: true,
    skipsCrdsDir: { install: install.crds === 'Skip', upgrade: upgrade.crds === 'Skip' },
    ...updatingCrdsDir({ install, upgrade, version }),
    crdsDirVersions: {
      install: install.crds === 'Create' ? describeCreate(version) : undefined,
      upgrade: upgrade.crds === 'Create' ? describeCreate(version) : undefined,
    },
    rewrites: null,
  }),
  decide,
  // Flux already takes ownership and forces conflicts.
  forUsers: {
    alternatives,
    protection: helmProtection,
    patching: (kustomize) => ({ where: 'this to spec.postRenderers of the HelmRelease', content: { kustomize } }),
  },
  real: realFlux,
};
