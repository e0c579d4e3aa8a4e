import type * as z from 'zod';
import type { Api } from '../cluster/api/api.ts';
import type { Chart, ReleaseName, Variant } from '../model/chart.ts';
import type { Values } from '../model/data.ts';
import type { FailureKind } from '../model/failure.ts';
import type { Crd, Ref } from '../model/kube.ts';
import { deploys, isTampering, type Step, type Traits } from '../model/plan.ts';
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
  published(chart: Chart): Published;
}

/** What a call knows that cannot be read back from the cluster. */
export interface CallResult {
  /** What was deployed, where no Helm release lists it. */
  deployed?: Deployed[];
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

export type Trouble = FailureKind | 'drift-left';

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
  remedies(trouble: Trouble, situation: Situation): string[][];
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
