import { leaves, type Values } from './data.ts';
import { type Crd, isKept, type KubeObject } from './kube.ts';

/** How many releases back a version of the chart is: its place in a case's `versions`. */
export type Age = number;
export const CURRENT: Age = 0;
export const PREVIOUS: Age = 1;

export interface Chart {
  name: string;
  version: string;
  /** What this release was published as, where `version` is a placeholder, never moves or was raised only after the tag. */
  release?: string;
  /** The version that the copy in `dir` has instead, where the previous chart has `version` too. */
  triedAs?: string;
  /** For a previous chart that was searched for: the day of its release, and why it was chosen. */
  date?: string;
  reason?: string;
  /** An old release that was made after the chart under test, and so is no step on the way to it. */
  backport?: boolean;
  /** An old release that a higher one replaced more than two years before the previous release. */
  outdated?: boolean;
  /** Of the archive where one was given or fetched, else of the files that Helm would package. */
  digest: string;
  /** Where it came from, fit to print. */
  source: string;
  /** seatrial's own copy: dependencies in place and unpacked, no symlinks. */
  dir: string;
  /** The user's folder, where there is one. */
  origin?: string;
  /** Where it is in the repository, if it was read from a commit. */
  inGit?: { commit: string; path: string };
}

/** Where a variant's objects come from. Plain manifests have no `dir`, and are applied as they are. */
export type Source = Omit<Chart, 'dir'> & { dir?: string };

/** What a chart is called until it is tagged, where its releases take their versions from tags. */
export const UNRELEASED = 'unreleased';

export function releaseOf({ release, version }: Pick<Chart, 'release' | 'version'>): string {
  return release ?? version;
}

export type Placement = 'crds' | 'template' | 'hook';

export interface Rendered<T extends KubeObject = KubeObject> {
  object: T;
  /** Relative to the chart's folder. */
  file: string;
  placement: Placement;
  digest: string;
  /** The List document that it is an item of. */
  list?: { kept: boolean };
}

/** On an uninstall Helm reads keep from each document, and so from a List and not from its items. */
export function isKeptOnUninstall({ object, list }: Rendered): boolean {
  return list ? list.kept : isKept(object);
}

export interface Mode {
  /** Says how the mode ships its CRDs, and so can change when the chart does. Trial ids hold it. */
  name: string;
  /** What no edit to the templates changes: the values that choose it, as `crds.enabled=false`, or the user's name for it. */
  id: string;
  values: Values;
  skipCrds: boolean;
  /** Files or folders of CRDs that an administrator applies. */
  applyCrds: string[];
  crdChart?: string;
  /** The same two for the previous chart, where the user names them. */
  fromApplyCrds?: string[];
  fromCrdChart?: string;
  /** It turns on a dependency or storage, which may need more values, and is skipped if it cannot be installed. */
  optional: boolean;
  /**
   * It is no way to ship CRDs, so no trial switches to it and it runs only upgrades. It turns storage on, holds values that
   * chose a mode of the previous chart, names the user's own objects, or has a file from ci/, which is installed as well.
   */
  upgradeOnly?: 'storage' | 'old-values' | 'brought' | 'ci';
  /** What the user is taken to have made. Nothing creates these, so its pods could never start. */
  brings?: Brought;
  /** A file in ci/, which lies under the user's values. With `old` it is the previous chart's. `noUpgrade` is a reason. */
  valuesFile?: { file: string; old?: boolean; noUpgrade?: string };
  /** Its values are those of this old release, so it runs the skip from there and no other upgrade. */
  onlyFrom?: Age;
  /** Which of its values the chart under test no longer reads. */
  change?: ValueChange;
}

/** By name. */
export interface Brought {
  claims: string[];
  secrets: string[];
}

/** A file in ci/ that some or all of its trials could not use. */
export interface SkippedFile {
  file: string;
  why: string;
}

/** Each as `crds.enabled=true`. Without `now`, the value was dropped. */
export interface ValueChange {
  old: string;
  now?: string;
}

/** A mode of the previous chart, with whose values the chart under test does not render. */
export interface RefusedMode {
  mode: string;
  values: string;
  /** A template calls `fail`. */
  onPurpose: boolean;
  error: string;
  file?: string;
  /** Values that `error` may quote, and that may be secret. */
  given?: Values;
}

/** A CRD that a chart's files hold, whether or not any values render it. */
export interface CrdFile {
  /** Absent where a template makes it. */
  name?: string;
  file: string;
  age: Age;
}

export function modeId(values: Values): string {
  const settings = leaves(values).map(([path, value]) => `${path.join('.')}=${String(value)}`);
  return settings.sort().join() || 'default';
}

/** What a manager is given to apply: one version of a chart with one set of values, or plain manifests. */
export interface Variant<S extends Source = Source> {
  age: Age;
  mode: Mode;
  chart: S;
  /** Hands the values to Helm. */
  valueArgs: string[];
  /** The same as a person would type them, fit to print. */
  typedArgs?: string[];
  /** The same values as one object, for controllers. */
  values: Values;
  /** Equal for variants that a controller cannot tell apart. */
  stamp: string;
  objects: Rendered[];
  /** The CRDs among `objects`. */
  crds: Rendered<Crd>[];
  /** What an administrator applies, unless the step itself will. */
  externalCrds: Crd[];
  companion?: { chart: Chart; crds: Rendered<Crd>[] };
  /** What to set, where this version's companion chart or `applyCrds` could not be found. No trial can use it. */
  unknownCrds?: string;
  /** Jobs that install CRDs. */
  crdJobs: Rendered[];
  /** A hook deletes CRDs. */
  cleansUp: boolean;
  /** The previous chart does not know this mode, so upgrading in it is a mode switch. */
  lacksMode: boolean;
  /** This older chart ignores what sets this storage mode apart from a plainer one, so none of its users is in it. */
  hasNoUsers?: true;
  /** Where the release's name is not the same for every variant. */
  release?: ReleaseName;
  /** What `helm template` needs besides the values. */
  renderFlags?: string[];
  /** A program that the manager passes the rendered objects through. */
  postRenderer?: string;
  /** The custom resources that the user's repository holds beside it. They are watched, and must be valid. */
  resources?: KubeObject[];
  /** What other deployments hold, and this one touches. */
  beside?: Neighbour[];
}

/** The part of another deployment that is tried with a change. */
export interface Neighbour {
  name: string;
  release: ReleaseName;
  objects: Rendered[];
  /** For one that changes too, and so has a case of its own. Any other's objects are simply there. */
  applier?: { manager: string; policy: Values; removed: boolean };
  /** One Application holds both, so an object that passes between them is never pruned. */
  shared?: boolean;
}

/** A variant's own objects, and then its neighbours'. */
export function objectsAround({ objects, beside = [] }: Variant): Rendered[] {
  return [...objects, ...beside.flatMap((neighbour) => neighbour.objects)];
}

export function isChart(variant: Variant): variant is Variant<Chart> {
  return variant.chart.dir !== undefined;
}

export interface ReleaseName {
  name: string;
  namespace: string;
  /** Flux's storageNamespace. Trials keep Helm's records beside the release, so only a change of it matters. */
  storage?: string;
  /** What templates are told, where Argo CD or kustomize tells them another. */
  templateNamespace?: string;
}

/** What a release of a chart is called, unless someone says otherwise. */
export function releaseNameFor(chart: string): string {
  return chart
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .slice(0, 53)
    .replace(/^-|-$/g, '');
}

export type Prerequisite = { chart: Chart } | { objects: KubeObject[] };

/** A place where the chart puts its version as it is, and Kubernetes allows no "+". */
export interface RawVersionUse {
  /** As Kind/name. */
  object: string;
  place: string;
  file: string;
}

/** A value of the chart's own that was seen to render keep on CRDs which lack it. */
export interface KeepValue {
  path: string[];
  /** What to set it to. Absent for a map of annotations. */
  to?: boolean | string;
  crds: string[];
  /** The values of the run set it, so a new default would change nothing. */
  overridden: boolean;
}

/** The releases before the previous one. */
export interface Past {
  /** The user chose them, by a list or a range. */
  named: boolean;
  /** By mode, the ages of those that are worth a trial there, newest first. */
  tried: Record<string, Age[]>;
  untried: { version: string; reason: string }[];
}

/** What `inspect` learns of the chart under test by rendering it again, and by reading its files. */
export interface ChartMeasures {
  /** `changing` holds the objects that a second render gave otherwise. */
  modes: { name: string; changing: Rendered[]; releaseBytes: number }[];
  lookups: { file: string; line: number }[];
}

/** The CRDs that a variant brings by itself or through its companion chart. */
export function shippedCrds(variant: Variant): Rendered<Crd>[] {
  return [...variant.crds, ...(variant.companion?.crds ?? [])];
}

/** The CRDs that come with a variant, in the chart or beside it. */
export function broughtCrds(variant: Variant): Crd[] {
  return [...shippedCrds(variant).map(({ object }) => object), ...variant.externalCrds];
}

export function hasCrdsDir({ crds }: Variant): boolean {
  return crds.some(({ placement }) => placement === 'crds');
}

/** The folder to give Helm. Only a manager that applies objects itself is ever asked for plain manifests. */
export function chartDir({ dir, source }: Source): string {
  if (dir === undefined) throw new Error(`${source} is not a chart`);
  return dir;
}
