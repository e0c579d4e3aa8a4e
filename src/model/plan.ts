import type { Aim, Case } from './case.ts';
import type { Age, ReleaseName } from './chart.ts';
import { uniqueBy, type Values } from './data.ts';
import type { Ref } from './kube.ts';

/** What a manager does under one policy. Scenarios and rules ask this, never its name. */
export interface Traits {
  /** As sentences name it. */
  title: string;
  /** A controller reconciles by itself; Helm acts only when it is run. */
  controller: boolean;
  /** `private`: it keeps a release that the Helm CLI cannot see. */
  release: 'helm' | 'private' | 'none';
  installs: boolean;
  upgrades: boolean;
  uninstalls: boolean;
  /** It takes over what another manager installed. */
  adopts: boolean;
  /** Whether it leaves `crds/` to the administrator. */
  skipsCrdsDir: { install: boolean; upgrade: boolean };
  /** Where what it does to an existing CRD in `crds/` depends on its version, a sentence that names the versions. */
  crdsDirVersions: { install?: string; upgrade?: string };
  /** An upgrade brings the CRDs in `crds/` up to date. */
  updatesCrdsDir: boolean;
  /** It does not in a release that an older version of it installed, which no trial has. */
  exceptInOldReleases?: true;
  /** It deletes a hook before running it again, even one that is a CRD. */
  deletesHookCrds: boolean;
  /** A template's `lookup` sees the cluster. */
  looksUp: boolean;
  /** It takes no values, and so knows only the default mode. */
  defaultValuesOnly: boolean;
  /** How much it matters that the chart renders differently each time. */
  rewrites: 'warning' | 'note' | null;
  /** It refuses unsafe charts by design, so a refusal is only a warning. */
  cautious: boolean;
  /** It adds `+digest` to the version of a chart that it takes from a registry. */
  appendsDigest?: true;
  /** What it does after an upgrade that has left the release failed. Helm does so when it is asked to be atomic. */
  recovery?: ('goBack' | 'uninstall' | 'install')[];
}

export interface ManagerPolicy {
  manager: string;
  name: string;
  /** It is among the manager's policies in the config file, or the file lists none. */
  chosen: boolean;
  /** It is the only one that the config file gives this manager. */
  sole: boolean;
  /** The policy, as the manager's schema parsed it. */
  config: Values;
  traits: Traits;
  controller: 'real' | 'emulated';
  /** See `variantKey`. */
  valueSet: string;
}

const TAMPERINGS = ['editCrd', 'deleteCrd', 'editObject', 'changeRelease', 'removeRelease'] as const;
export type Tampering = (typeof TAMPERINGS)[number];
export type Op = 'install' | 'upgrade' | 'goBack' | 'uninstall' | 'reconcile' | 'adopt' | 'letGo' | Tampering;

/** Which release a step acts on. */
export type Slot = 'first' | 'second';

/** What a scenario knows of a step, and its operation does not say. Rules ask this, never the scenario's name. */
export interface StepTraits {
  /** Users take it only by choice, so what goes wrong in it is at most a warning. */
  unusual?: true;
  /** Two managers want different versions of the one release. */
  contested?: true;
  /** It is about a second release, while the first is still there. */
  besideAnother?: true;
  /** It is this operation, but with the previous release's values and defaults. It is compared with the plain one. */
  reusesValuesIn?: string;
  /** It installs, or upgrades to, a release that is already out. What goes wrong there is history, and only a note. */
  past?: true;
  /** It passes over releases, and other ways from the same start are tried if it does harm. */
  skips?: true;
  /** It begins at an old release that the user did not name. */
  unasked?: true;
  /** It is the plain upgrade from one release, which the table of upgrade paths reports. */
  path?: true;
  /** It is also taken where the step before it failed and left a failed release, as a rollback is. */
  afterFailure?: true;
  /** The new version is applied and never gets ready. */
  neverReady?: true;
  /** It is the manager's own answer to a failed upgrade, and is taken only after one. */
  recovers?: true;
  /** It follows such an answer, and only its failure would be news. */
  retries?: true;
  /** It is what a user's own manifests ask for, and so needs no pods to be worth taking. */
  declared?: true;
  /** The operations that its findings are put down to: one for the change of version, and one for the change of mode. */
  countsAs?: { version: string; mode?: string };
}

export interface Step {
  policy: ManagerPolicy;
  op: Op;
  /** The version of the chart that it is about. */
  age: Age;
  mode: string;
  /** The scenario that this step is the point of: the operation that `expect` and `accept` name. */
  operation: string;
  traits: StepTraits;
  slot: Slot;
  /** The second of two managers, which has an object of its own even where both are of one kind. */
  rival: boolean;
  /** For a workaround: options that the manager understands, and something that an administrator does first or last. */
  flags: string[];
  first?: 'applyCrds' | 'annotateKeep';
  last?: 'applyCrds';
  annotate?: Annotating;
  deleteFirst?: Deletion[];
}

/** An object that an administrator deletes before a step, so that the step can make it afresh. */
export interface Deletion {
  ref: Ref;
  /** Its pods go on running. */
  orphan: boolean;
  /** The labels of those pods, where its successor will not take them over. */
  strays?: string;
}

/** An annotation that an administrator puts on live objects, before a step. */
export interface Annotating {
  refs: Ref[];
  key: string;
  value: string;
}

/** Another way to take a step that went wrong. */
export interface Workaround {
  /** Any that lead up to it, and then its own form of the step. */
  steps: [...Step[], Step];
  /** Where it is one of several that are all tried: which findings it may help with. */
  helps?: Aim[];
  /** Where it is a setting of the manager: that setting, in the manager's own words. */
  setting?: { title: string; advice: string };
}

export interface Trial {
  id: string;
  mode: string;
  policy: ManagerPolicy;
  scenario: string;
  toMode: string | null;
  toPolicy: ManagerPolicy | null;
  steps: Step[];
}

export interface LeftOut {
  id: string;
  reason: string;
}

export interface Plan {
  trials: Trial[];
  leftOut: LeftOut[];
  /** Of the trials before sharding. */
  digest: string;
  /** No filter narrowed it. */
  whole: boolean;
}

export function isTampering(op: Op): op is Tampering {
  return (TAMPERINGS as readonly Op[]).includes(op);
}

/** Whether the manager gives the release up. To a controller, both are the deletion of its own object. */
export function withdraws(op: Op): boolean {
  return op === 'uninstall' || op === 'letGo';
}

/** Whether the operation, when it succeeds, leaves its chart installed. */
export function deploys(op: Op): boolean {
  return !isTampering(op) && !withdraws(op);
}

export function releaseIn(slot: Slot, { name, namespace }: ReleaseName): ReleaseName {
  // Helm allows 53 characters in a release's name, and Kubernetes 63 in a namespace's.
  if (slot === 'first') return { name, namespace };
  return { name: `${name.slice(0, 46)}-second`, namespace: `${namespace.slice(0, 56)}-second` };
}

/** Every name that the release in a slot may have. */
export function releasesIn(slot: Slot, { release, variants }: Case): ReleaseName[] {
  const all = [release, ...Object.values(variants).flatMap((variant) => variant.release ?? [])];
  return uniqueBy(all, ({ name, namespace }) => `${namespace}/${name}`).map((own) => releaseIn(slot, own));
}

/** A trial as reports, `expect` and `accept` know it. */
export interface TrialIdentity {
  id: string;
  mode: string;
  manager: string;
  policy: string;
  scenario: string;
  toMode: string | null;
  toManager: string | null;
}

export function identify({ id, mode, policy, scenario, toMode, toPolicy }: Trial): TrialIdentity {
  return {
    id,
    mode,
    manager: policy.manager,
    policy: policy.name,
    scenario,
    toMode,
    toManager: toPolicy?.manager ?? null,
  };
}

/** Whether users take a step without doing anything unusual, so that its failure is an error. */
export function isOrdinary({ traits }: Step): boolean {
  return !traits.unusual && !traits.past && !traits.unasked;
}
