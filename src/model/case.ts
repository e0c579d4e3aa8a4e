// A case is what gets tried: deployments, the user's resources, and who reads the result.

import {
  type Age,
  broughtCrds,
  type Chart,
  type CrdFile,
  type KeepValue,
  type Mode,
  objectsAround,
  type Past,
  PREVIOUS,
  type Prerequisite,
  type RawVersionUse,
  type RefusedMode,
  type ReleaseName,
  type SkippedFile,
  type Source,
  type Variant,
} from './chart.ts';
import { memo, unique, type Values } from './data.ts';
import type { Crd, KubeObject } from './kube.ts';

/** A key that changed what the previous chart rendered, and changes nothing now. */
export interface IgnoredValue {
  /** As `--set` takes it. */
  key: string;
  /** `proven`: it changes the same fields. `of` is the key inside `key` that it replaces, if not all of it. */
  successor?: { key: string; proven: boolean; of?: string };
  /** What it changed is gone from the chart. */
  retired?: boolean;
  /** Where the user sets it. */
  place?: { file: string; line: number };
}

/** What became of the previous chart's keys, or for a release, of those that its user sets. */
export interface FollowedValues {
  followed: number;
  /** Those for which no renders were left. */
  notFollowed: number;
  ignored: IgnoredValue[];
}

interface Deployments<S extends Source> {
  /** The one under test, then the one that users upgrade from, then others that a trial may pass through. */
  versions: [S, ...S[]];
  /** The first is the default. */
  modes: [Mode, ...Mode[]];
  /** By `variantKey`. */
  variants: Record<string, Variant<S>>;
  release: ReleaseName;
  /** Resources to watch in every trial, and the objects of other kinds that are kept among them. */
  samples: KubeObject[];
  prerequisites: Prerequisite[];
  followedValues?: FollowedValues;
}

/** A custom resource that the chart's repository shows its users. */
export interface Example {
  /** From the top of the repository. */
  file: string;
  object: KubeObject;
}

/** A chart, for the person who publishes it: all that is known of it before a cluster starts. */
export interface ChartUnderTest extends Deployments<Chart> {
  audience: 'maintainer';
  past: Past;
  /** Why `from: auto` found no previous chart. */
  noPrevious?: string;
  /** Values that promise to keep CRDs and change nothing. */
  unusedKeepValues: string[];
  keepValues?: KeepValue[];
  crdFiles: CrdFile[];
  refusedModes: RefusedMode[];
  skippedFiles?: SkippedFile[];
  /** The search for modes ran out of renders. */
  partialSearch: boolean;
  /** What shows that the chart is meant to have CRDs which its files lack. */
  absentCrds?: string;
  /** The files in ci/ that stand in for defaults which cannot be installed. */
  ciValues: { age: Age; file: string; why: string }[];
  rawVersionUses?: RawVersionUse[];
  /** For where an operator runs, the most promising first. */
  examples?: Example[];
  /** The variants of the chart under test, with schemas of one field. */
  light?: Record<string, Variant<Chart>>;
}

/** A release that a pull request changes. */
export interface ChangedRelease {
  /** As `accept` names it. */
  name: string;
  /** Where a finding points that is about none of the user's resources. */
  place: { file: string; line: number };
}

/** A custom resource as the pull request leaves it. */
export interface UserResource {
  object: KubeObject;
  file: string;
  /** Of that file. */
  text: string;
  /** The base has it too. */
  existed: boolean;
}

export type Aim = 'loss' | 'failure' | 'staleness';

/** What a search for workarounds needs: its aims, and deployments to pass through on the way to the change. */
export interface Detours {
  /** What there is to put right. */
  aims: Aim[];
  /** The releases between the two versions, newest first. */
  between: Age[];
  /** The base, with a kustomization that puts keep on the kinds that were lost. */
  kept?: { age: Age; patch: Values };
}

/** A change to a release, for the person who runs it. */
export interface ChangeUnderTest extends Deployments<Source>, ChangedRelease {
  audience: 'user';
  resources: UserResource[];
  /** Of plain manifests, by Kind/name. */
  places?: Record<string, ChangedRelease['place']>;
  /** What leaves the repository, as `accept` names it: all of the deployment, or objects by their Kind/name. */
  removed?: string | Record<string, string>;
  guess?: string;
  handover?: string;
  /** Why part of what the change deploys is not tried. */
  unread?: string;
  /** They have to be fetched, so a case gets them, and its workarounds, only once it has done harm. */
  detours?: Detours;
}

export type Case = ChartUnderTest | ChangeUnderTest;

/** A changed release that got no trial, and why. */
export interface UntriedChange extends ChangedRelease {
  audience: 'user';
  end: 'harmless' | 'unknown' | 'does-not-render';
  why: string;
  followedValues?: FollowedValues;
}

/** `valueSet` names the manager where it has values of its own, and is otherwise empty. */
export function variantKey(age: Age, mode: string, valueSet = ''): string {
  return `${age}/${mode}/${valueSet}`;
}

export function variantOf<V>(underTest: { variants: Record<string, V> }, age: Age, mode: string, valueSet = ''): V {
  const variant = underTest.variants[variantKey(age, mode, valueSet)];
  if (!variant) throw new Error(`${variantKey(age, mode, valueSet)} was never rendered`);
  return variant;
}

export function variantFor(underTest: Case, step: { age: Age; mode: string; policy: { valueSet: string } }): Variant {
  return variantOf(underTest, step.age, step.mode, step.policy.valueSet);
}

/** The names of the ClusterRoles whose rules Kubernetes fills in. */
export function aggregatedRoles(underTest: Case): string[] {
  const roles = renderedObjects(underTest).filter(({ aggregationRule }) => aggregationRule);
  return unique(roles.map(({ metadata }) => metadata.name));
}

/** Every CRD that any trial may bring. */
export function allCrds(underTest: Case): Crd[] {
  return unique(Object.values(underTest.variants).flatMap(broughtCrds));
}

/** Every object that any trial may bring. */
export function renderedObjects(underTest: Case): KubeObject[] {
  return unique(
    Object.values(underTest.variants).flatMap((variant) => objectsAround(variant).map(({ object }) => object)),
  );
}

/** The case as it would be with only the two versions that it is about. */
export function withoutPast<T extends Case>(underTest: T): T {
  const variants = Object.entries(underTest.variants).filter(([, { age }]) => age <= PREVIOUS);
  return { ...underTest, variants: Object.fromEntries(variants) };
}

/** Whether a Job may bring CRDs that `allCrds` cannot name. */
export function hasCrdJob(underTest: Case): boolean {
  return Object.values(underTest.variants).some(({ crdJobs }) => crdJobs.length > 0);
}

/** Whether a case is about plain manifests, and no chart at all. */
export function isPlainCase({ versions }: Case): boolean {
  return versions.every(({ dir }) => dir === undefined);
}

const lightCases = new WeakMap<Case, Case>();

export function withLightSchemas(underTest: Case): Case {
  if (underTest.audience !== 'maintainer') return underTest;
  return memo(lightCases, underTest, () => ({ ...underTest, variants: { ...underTest.variants, ...underTest.light } }));
}
