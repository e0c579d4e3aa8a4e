import type { Cluster } from '../cluster/cluster.ts';
import type { Published } from '../managers/manager.ts';
import type { Case } from '../model/case.ts';
import type { Rendered } from '../model/chart.ts';
import type { Values } from '../model/data.ts';
import type { Crd, CrdSpec } from '../model/kube.ts';
import type { Trial } from '../model/plan.ts';
import type { ClusterFacts } from '../model/record.ts';
import type { Settings } from '../model/settings.ts';
import type { Manifests } from '../tools/manifest.ts';
import type { Programs } from '../tools/programs.ts';
import type { Workspace } from '../tools/workspace.ts';

/** What all the clusters of one run share. */
export interface RunContext {
  workspace: Workspace;
  programs: Programs;
  manifests: Manifests;
  settings: Settings;
  underTest: Case;
  /** Its clusters may run pods. */
  withPods?: boolean;
  /** Its trials were meant to have pods, and those could not run. */
  movedFromKind?: boolean;
  /** The trials to run first. The highest goes before the others. */
  urgency: Map<Trial, number>;
  /** Live specs by their digest, so that all snapshots hold one copy. */
  specs: Map<string, CrdSpec>;
  /** The content that the server took for a sample, by its CRD's spec, so that it is searched for once. */
  accepted: Map<string, Values>;
  /** See `StepTools`. */
  validated: Set<string>;
  /** The Secrets of a second render, by the variant's stamp. */
  renders: Map<string, Rendered[]>;
}

/** A cluster that is ready for trials. */
export interface TrialCluster extends RunContext, Cluster {
  facts: ClusterFacts;
  /** Whether a CRD is one that the trials watch, and not part of the cluster as they found it. */
  watches(crd: string): boolean;
  /** Stand-ins that wait for a step that needs them: those in the way of an old release's own CRDs, and all where pods run. */
  lateStandIns: Crd[];
  /** By the chart's folder. */
  published: Map<string, Published>;
  kubeconfigFor(fieldManager?: string): Promise<string>;
}
