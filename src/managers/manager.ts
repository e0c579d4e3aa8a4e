import type * as z from 'zod';
import type { Api } from '../cluster/api/api.ts';
import type { Aim } from '../model/case.ts';
import type { ReleaseName, Source, Variant } from '../model/chart.ts';
import type { Values } from '../model/data.ts';
import type { Deleting } from '../model/declared.ts';
import type { FailureKind } from '../model/failure.ts';
import { type Crd, KEEP, type KubeObject, type Ref } from '../model/kube.ts';
import { type Annotating, deploys, isTampering, type Op, type Step, type Traits, withdraws } from '../model/plan.ts';
import type { Deployed, Drift, Snapshot, StepRecord } from '../model/record.ts';
import type { Manifests } from '../tools/manifest.ts';
import type { Programs } from '../tools/programs.ts';

/** Where a real controller finds a chart. */
export interface Published {
  repository: string;
  url: string;
  version: string;
}

/** What a call may use. Helm and kubectl throw `OperationFailed` when they exit with an error. */
export interface StepTools {
  api: Api;
  pods: boolean;
  signal: AbortSignal;
  timeoutSeconds: number;
  kubernetesVersion: string;
  manifests: Manifests;
  programs: Programs;
  helm(version: string, args: string[], fieldManager?: string): Promise<string>;
  /** The manifests that Helm has checked against the server's schemas in this run. */
  validated: Set<string>;
  kubectl(args: string[], input: string): Promise<string>;
  /** Runs a program that needs no cluster. */
  output(program: string, args: string[], input?: string): Promise<string>;
  /** Records, for the report, something that was done through the API, and the commands that do the same. */
  note: (what: string, byHand?: string[]) => void;
  /** Commands that print these CRDs between them, if there are any. */
  commandsThatPrint(crds: Crd[]): string[];
  /** Waits for the workloads among these. Without pods, for nothing. */
  awaitReady(refs: Ref[]): Promise<void>;
  published(chart: Source): Published;
  /** The folder of a copy of the chart, with a hook that fails after everything else is applied. */
  failingCopy(chart: Source): Promise<string>;
}

/** What a call knows that cannot be read back from the cluster. */
export interface CallResult {
  /** What was deployed, where no Helm release lists it. */
  deployed?: Deployed[];
  /** Likewise, the objects that were written. */
  sent?: KubeObject[];
  stamp?: string;
  /** It found nothing to do. */
  idle?: boolean;
  endless?: boolean;
  /** Where the real controller may do otherwise than its emulator. */
  caveat?: string;
  drift?: Drift;
}

export interface Call {
  /** Calls with equal keys do the same from the same state, and are made once, whoever asks. */
  key: unknown;
  /** Where the call only permits more than a stricter one, that one's key. Where that succeeds, this would do the same. */
  strictKey?: unknown;
  run(tools: StepTools): Promise<CallResult | undefined>;
}

/** All that a manager may base its calls on. It is plain data, so it returns with the cluster's state. */
export interface Situation {
  step: Step;
  variant: Variant;
  release: ReleaseName;
  /** What was installed before the step, and under which name. */
  earlier?: { variant: Variant; release: ReleaseName };
  now: Snapshot;
  /** The trial's earlier steps. */
  history: StepRecord[];
  /** The Helm that the user asked for, for this step. */
  helmVersion: string;
  /** Another manager was there first, so this one's writes must be told from its. */
  newcomer: boolean;
}

/** A setting in the user's own manifest that may get a change through. */
export interface Alternative {
  /** As the manifest spells it. */
  title: string;
  advice: string;
  /** Laid over the release's policy. */
  policy: Values;
  helps: Aim[];
}

export function setting(title: string, where: string, policy: Values, helps: Aim[]): Alternative {
  return { title, advice: `Set ${title} in the ${where}.`, policy, helps };
}

/** What someone who only runs a chart can do about a harmful change, in this manager's own words. */
export interface UserOptions<P> {
  /** Other settings to try, given the step that did the harm. */
  alternatives(record: StepRecord, situation: Situation, policy: P): Alternative[];
  /** The annotation on a live object that saves it from this operation, if one does. */
  protection(op: Op): Omit<Annotating, 'refs'> | undefined;
  /** How a kustomization is applied to what Helm renders: what to add where, and that as it is written there. */
  patching?: (kustomization: Values) => { where: string; content: Values };
  /** Its users apply the CRDs of crds/ by hand. */
  appliesCrdsByHand?: true;
}

/** Helm reads keep from a live object on an upgrade, and only from its own record on an uninstall. */
export function helmProtection(op: Op): Omit<Annotating, 'refs'> | undefined {
  return withdraws(op) ? undefined : { key: KEEP, value: 'keep' };
}

export interface RealController<P> {
  /** Where a policy chooses the controller's version. A cluster holds one version at a time. */
  versionOf?(policy: P): string;
  /** Installs the controller unless the cluster has it. */
  install(tools: StepTools, policy: P): Promise<void>;
  perform(tools: StepTools, situation: Situation, policy: P): Promise<CallResult | undefined>;
  /** Deletes the controller's own objects without its acting on that, before the cluster is swept. */
  abandon(tools: StepTools): Promise<void>;
}

export interface Manager<P extends Values = Values> {
  name: string;
  /** Part of the default plan. */
  planned: boolean;
  policySchema: z.ZodType<P>;
  /** The named policies, as a user would write them. */
  policies: Record<string, Values>;
  traits(policy: P): Traits;
  /** The calls that the manager would make. None means that it would do nothing. */
  decide(situation: Situation, policy: P): Call[];
  /** Sets of flags to try, in order, on a step that ran into trouble. */
  flagsFor?(trouble: FailureKind | 'drift-left', situation: Situation): string[][];
  /** For one that applies plain manifests: whether an object's own metadata, or the policy, saves it from deletion. */
  spares?(object: Pick<KubeObject, 'metadata'>, policy: P, deleting: Deleting): boolean;
  /** For a manager that `check` finds releases of. */
  forUsers?: UserOptions<P>;
  real?: RealController<P>;
}

/** Helm's own, for a manager to state how it differs. */
export const HELM_TRAITS: Traits = {
  title: 'Helm',
  controller: false,
  release: 'helm',
  installs: true,
  upgrades: true,
  uninstalls: true,
  adopts: false,
  skipsCrdsDir: { install: false, upgrade: false },
  crdsDirVersions: {},
  updatesCrdsDir: false,
  deletesHookCrds: false,
  looksUp: true,
  defaultValuesOnly: false,
  rewrites: 'warning',
  cautious: false,
};

/** The latest step that this manager's object has carried out on this release. */
export function lastOwnStep({ step, history }: Situation): StepRecord | undefined {
  const latest = history.findLast(
    ({ step: earlier }) =>
      earlier.policy.manager === step.policy.manager &&
      earlier.rival === step.rival &&
      earlier.slot === step.slot &&
      !isTampering(earlier.op),
  );
  return latest && deploys(latest.step.op) ? latest : undefined;
}
