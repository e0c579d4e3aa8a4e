import type { Values } from './data.ts';
import type { Crd, KubeObject } from './kube.ts';

export type Side = 'previous' | 'current';

export interface Chart {
  name: string;
  version: string;
  /** Of the archive where one was given or fetched, else of the files that Helm would package. */
  digest: string;
  /** Where it came from, fit to print. */
  source: string;
  /** seatrial's own copy: dependencies in place and unpacked, no symlinks. */
  dir: string;
  /** The user's folder, where there is one. */
  origin?: string;
}

export type Placement = 'crds' | 'template' | 'hook';

export interface Rendered<T extends KubeObject = KubeObject> {
  object: T;
  /** Relative to the chart's folder. */
  file: string;
  placement: Placement;
  digest: string;
}

export interface Mode {
  name: string;
  values: Values;
  skipCrds: boolean;
  /** Files or folders of CRDs that an administrator applies. */
  applyCrds: string[];
  crdChart?: string;
  /** It does nothing but turn a dependency on, and is skipped if it cannot be installed. */
  optional: boolean;
}

/** One version of the chart with one set of values. */
export interface Variant {
  side: Side;
  mode: Mode;
  chart: Chart;
  /** Hands the values to Helm. */
  valueArgs: string[];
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
  /** Jobs that install CRDs. */
  crdJobs: Rendered[];
  /** The previous chart does not know this mode, so upgrading in it is a mode switch. */
  lacksMode: boolean;
}

export interface ReleaseName {
  name: string;
  namespace: string;
}

export type Prerequisite = { chart: Chart } | { objects: KubeObject[] };

/** Everything that is known of the chart before a cluster starts. */
export interface Subject {
  chart: Chart;
  previous: Chart | null;
  /** Why `from: auto` found no previous chart. */
  noPrevious?: string;
  /** The first is the default. */
  modes: [Mode, ...Mode[]];
  variants: Map<string, Variant>;
  /** Values that promise to keep CRDs and change nothing. */
  unusedKeepValues: string[];
  release: ReleaseName;
  samples: KubeObject[];
  prerequisites: Prerequisite[];
}

/** `valueSet` names the manager where it has values of its own, and is otherwise empty. */
export function variantKey(side: Side, mode: string, valueSet = ''): string {
  return `${side}/${mode}/${valueSet}`;
}

export function variantOf(subject: Subject, side: Side, mode: string, valueSet = ''): Variant {
  const variant = subject.variants.get(variantKey(side, mode, valueSet));
  if (!variant) throw new Error(`${variantKey(side, mode, valueSet)} was never rendered`);
  return variant;
}

/** The CRDs that a variant brings by itself or through its companion chart. */
export function shippedCrds(variant: Variant): Rendered<Crd>[] {
  return [...variant.crds, ...(variant.companion?.crds ?? [])];
}

/** Every CRD that any trial may bring. */
export function allCrds(subject: Subject): Crd[] {
  const crds = [...subject.variants.values()].flatMap((variant) => [
    ...shippedCrds(variant).map(({ object }) => object),
    ...variant.externalCrds,
  ]);
  return [...new Set(crds)];
}

/** Every object that any trial may bring. */
export function renderedObjects(subject: Subject): KubeObject[] {
  return [...new Set([...subject.variants.values()].flatMap(({ objects }) => objects.map(({ object }) => object)))];
}

/** Whether a Job may bring CRDs that `allCrds` cannot name. */
export function hasCrdJob(subject: Subject): boolean {
  return [...subject.variants.values()].some(({ crdJobs }) => crdJobs.length > 0);
}
