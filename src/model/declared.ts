// Deployments as a GitOps repository declares them: releases of charts, and sets of plain manifests.
import type { ReleaseName } from './chart.ts';
import type { Path, Values } from './data.ts';
import type { KubeObject, Metadata } from './kube.ts';

/** Where something is written. `kind` and `name` choose among the documents of the file. */
export interface Place {
  file: string;
  kind?: string;
  name?: string;
  path: Path;
}

/** An object that applies others, such as a Flux Kustomization, or that stands for a release. */
export interface Owner {
  id: string;
  file: string;
  /** It deletes what it no longer holds. */
  prunes: boolean;
  /** When it leaves the repository, what it held is deleted. */
  cascades: boolean;
  /** It deletes nothing where that would leave it empty. */
  keepsLast?: boolean;
  /** What applies it leaves it in the cluster: when it prunes, and when it is itself deleted. */
  spared?: Record<Deleting, boolean>;
  /** How to make it give something up without deleting it. */
  letGo?: string;
  /** The ids of those that reconcile before it. */
  waitsFor?: string[];
  /** Where it applies to, if that is not its root's own cluster. */
  cluster?: string;
  applier?: Applier;
}

/** Why a controller deletes an object: it is no longer given it, or the controller's own object is deleted. */
export type Deleting = 'prune' | 'cascade';

/** How an owner applies plain manifests. */
export interface Applier extends Pick<Deployment, 'manager' | 'policy' | 'release'> {
  /** It adds these to every object. */
  common?: Pick<Metadata, 'labels' | 'annotations'>;
}

/** An object as the cluster gets it: built, patched, and with its variables filled in. */
export interface Manifest {
  object: KubeObject;
  file: string;
  /** The file that nothing else leads to, from which it was reached. Two clusters have different ones. */
  root: string;
  /** The nearest comes last. */
  owners: Owner[];
  /** The variables in it that could not be known. */
  standIns: string[];
}

/** For a chart in git. Flux leaves some files of a repository out. */
export interface Packing {
  byFlux?: boolean;
  /** The source's own patterns, as in .sourceignore. */
  ignore?: string;
}

/** What Flux changes in a chart before it installs it. */
export interface Repacking {
  /** A digest or a commit follows the version, after a plus. */
  appendsDigest?: boolean;
  /** So does the HelmChart's generation. */
  appendsGeneration?: boolean;
  /** Other files take the place of its values.yaml. */
  dropsDefaults?: boolean;
}

/** The version is a range, for which the controller looks through the tags itself. */
export interface Ranging {
  range?: { filter?: string };
}

export type ChartRef =
  /** `name` is an address where there is no `repository`. */
  | ({ kind: 'remote'; repository?: string; name: string; version?: string; byArgo?: boolean } & Ranging & Repacking)
  | ({ kind: 'git'; url: string; ref: string; path: string } & Packing & Ranging & Repacking)
  /** `tree` is seatrial's copy of the repository, and `pins` names the dependencies with their versions. */
  | ({ kind: 'folder'; tree: string; path: string; digest: string; pins: string } & Packing & Repacking)
  /** No chart. A change holds only the objects that it may write or delete. */
  | { kind: 'manifests'; objects: Pick<Manifest, 'object' | 'file'>[] };

export interface DeclaredValues {
  /** Later ones win. A `file` is in the chart. */
  layers: ({ values: Values } | { file: string; optional: boolean })[];
  /** Helm's flags, as `--set=a=b`. */
  sets: string[];
}

/** Values that the user wrote, and the file or object that holds them. */
export interface ValuesOrigin extends Omit<Place, 'path'> {
  values: Values;
  /** They are the values.yaml of a chart in the repository. */
  isDefaults?: boolean;
}

/** What a controller is asked for. */
export interface Deployment {
  chart: ChartRef;
  release: ReleaseName;
  values: DeclaredValues;
  manager: string;
  /** As the manager's schema parsed it. */
  policy: Values;
  /** Kustomizations without resources, which are applied in turn to what Helm renders. */
  patches: Values[];
  /** Nothing in the repository says who applies it. A finding adds this sentence. */
  guess?: string;
}

/** What a controller goes from, and to. Without `to`, it removes the deployment. */
export interface Move {
  from: Deployment;
  to?: Deployment;
  /** It passes to another applier, and the old one acts first. What to do in place of that. */
  handover?: string;
}

/** A release, or a part of the repository that could not be read and may hold some. */
export interface Declared {
  /** What declares it, such as HelmRelease. */
  kind: string;
  /** As namespace/name, where it has both. */
  name: string;
  /** Tells the charts of one Application apart. */
  part?: string;
  root: string;
  /** The last stands for the release itself. */
  owners: Owner[];
  /** Of its version, where it has one. */
  place: Place;
  /** Those that it is made from. */
  files: string[];
  /** Exactly one of these two is there. */
  deployment?: Deployment;
  unresolved?: string;
  /** A digest of what could not be read, by which a change in it still shows. */
  unread: string;
  /** The files that what could not be read names, and may read. */
  named?: string[];
  /** A digest of the replacements and transformers that kustomize would apply to its objects, and of what they read. */
  replacements?: string;
  standIns: string[];
  /** A whole file of its values cannot be known, so no stand-in takes their place. */
  lacksValues?: boolean;
  /** Later ones win. */
  origins?: ValuesOrigin[];
}

/** What became of a release between the base and the working tree. */
export interface Change {
  /** Unlike a `Declared`'s, no other has it. */
  name: string;
  status: 'unchanged' | 'added' | 'changed' | 'removed';
  before?: Declared;
  after?: Declared;
  /** What differs, such as "version" and "values". */
  differences: string[];
  /** Why it cannot be tried. */
  unresolved?: string;
  /** Why there is nothing to try. */
  harmless?: string;
  step?: Move;
  /** Another way that it may go, where the order of two controllers or the manager is not known. Both are tried. */
  orElse?: Move;
  /** For a removal, the name by which `accept` knows it: its own, or that of the applier with which it goes. */
  removed?: string;
}

/** A chart that `.seatrial.yaml` says how to install. */
export interface NamedRelease {
  /** A folder, or a pattern of folders, from the top of the repository. */
  chart: string;
  /** From the chart's folder. */
  values: string[];
  manager: string;
  policy: Values;
  name?: string;
  namespace?: string;
}

/** What a changed file comes to. */
export interface AccountedFile {
  file: string;
  outcome: 'checked' | 'not-checked' | 'unused';
  /** The new, changed and removed deployments that it feeds. */
  deployments: string[];
}

export const NO_VALUES: DeclaredValues = { layers: [], sets: [] };

/** Nothing for a chart. */
export function manifestsOf(deployment: Deployment | undefined): Pick<Manifest, 'object' | 'file'>[] {
  return deployment?.chart.kind === 'manifests' ? deployment.chart.objects : [];
}

export function isPlain({ before, after = before }: Pick<Change, 'before' | 'after'>): boolean {
  return after?.deployment?.chart.kind === 'manifests';
}
