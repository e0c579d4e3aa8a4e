import type { Case, UntriedChange } from './case.ts';
import type { Path, Values } from './data.ts';
import type { Failure } from './failure.ts';
import type { Inventory, Need } from './inventory.ts';
import { type CrdSpec, type KubeObject, type Ref, refKey, type Schema } from './kube.ts';
import type { Slot, Step, Trial, Workaround } from './plan.ts';

/** Why a CRD is not ready for use, or has not got the names that it asks for. */
export interface Unusable {
  /** One that was established goes on serving its resources, under its earlier names. */
  established: boolean;
  message: string;
  /** The CRD that holds the refused name. It may be the same one. */
  clashesWith?: string;
}

export interface LiveCrd {
  uid: string;
  generation: number;
  terminating: boolean;
  spec: CrdSpec;
  /** Of the whole spec, `caBundle` included. */
  digest: string;
  /** Whether the Service of its conversion webhook exists; null where it names none. */
  conversionService: boolean | null;
  unusable?: Unusable;
}

export interface Release {
  status: string;
  revision: number;
  serverSide: boolean;
  /** The values that it was given. */
  config: Values;
  /** Tells this revision's record from another of the same number. */
  uid: string;
  /** The `stamp` of the variant that seatrial's own call deployed, for emulators to compare with their spec. */
  stamp?: string;
}

export interface Refusal {
  path: string;
  message: string;
  /** Only with `value-refused` might another value of the same shape do. */
  reason: 'field-required' | 'field-retyped' | 'status-retyped' | 'write-refused' | 'value-refused';
}

export interface Sample {
  crd: string;
  crdUid: string;
  uid: string;
  /** Nobody asked for it to be watched, so its values are not held against the chart. */
  generated: boolean;
  /** The file in the repository, for one that was found there. It counts as generated. */
  example?: string;
  /** As the server stored it, with a status only if seatrial wrote one. */
  body: KubeObject;
  /** While this stays, nobody has written to it. */
  generation?: number;
  /** The storage version when it was written. */
  storedAs: string;
  /** The schema that it was written under, by which a lost field keeps one name from step to step. */
  schema: Schema;
  state: 'present' | 'deleted' | 'unreadable';
  error?: string;
  lost: string[];
  /** The fields that hold another value now. */
  changed?: string[];
  /** Where exactly in `body` those of both kinds are, and what a changed one holds now. */
  damage?: { path: Path; now?: unknown }[];
  refusals: Refusal[];
}

export interface Unseeded {
  crd: string;
  crdUid: string;
  /** The user's sample that was refused; absent where the CRD got no sample at all, or no full one. */
  sample?: string;
  /** The CRD has samples, but the full one was refused, or had to give up most of its fields. */
  partly?: boolean;
  reason: string;
}

/** What the API server objects to in one of a variant's `resources`. */
export interface Objection {
  resource: Ref;
  reason: Refusal['reason'] | 'field-unknown' | 'not-served';
  path: Path;
  message: string;
  /** For a version that is not served: one in which the server takes the same content. */
  takenAs?: string;
}

/** An object that a manager deployed. */
export interface Deployed {
  ref: Ref;
  /** Of what was sent, where that is known. */
  digest?: string;
  /** For a CRD, likewise. */
  spec?: CrdSpec;
}

/** What a drift scenario changed. */
export type Drift =
  | { kind: 'field'; ref: Ref; path: Path; value: unknown }
  | { kind: 'object'; ref: Ref }
  | { kind: 'values'; key: string }
  | { kind: 'release' };

export interface Snapshot {
  crds: Record<string, LiveCrd>;
  samples: Sample[];
  unseeded: Unseeded[];
  releases: Record<Slot, Release | null>;
  /** What each slot's latest deployment holds, and which of it is gone. */
  deployed: Record<Slot, Deployed[]>;
  absent: Record<Slot, Ref[]>;
  /** Of the first release, hooks included, and whatever it has left behind. */
  inventory: Inventory;
  drift: Drift | null;
  drifted: boolean;
  /** To the `resources` of the variant that the last step was about. */
  objections?: Objection[];
  /** How often each container had restarted once all were ready, by its pod's UID and its name. */
  restarts?: Record<string, number>;
  /** Why part of this state could not be read without pods. */
  needsPods?: string;
}

export const NOTHING: Snapshot = {
  crds: {},
  samples: [],
  unseeded: [],
  releases: { first: null, second: null },
  deployed: { first: [], second: [] },
  absent: { first: [], second: [] },
  inventory: [],
  drift: null,
  drifted: false,
};

export interface RanCommand {
  command: string;
  output: string;
  /** For something that was done through the API: the commands that do the same. */
  byHand?: string[];
}

/** A hook that was marked complete because no pod could run. */
export interface SkippedHook {
  kind: string;
  name: string;
  /** The API server says that its service account may delete CRDs, their resources, or claims that the release holds. */
  mayDelete: boolean;
  /** Or that it may trim a CRD's list of stored versions, as a storage migration ends by doing. */
  mayMigrate: boolean;
  /** What its pod needs, and was not there when it was made. */
  lacked?: Need[];
}

/** A container that ended after its pod had been ready. */
export interface Restart {
  /** As Kind/name. */
  workload: string;
  container: string;
  exitCode: number;
  reason: string;
  /** Its last lines. */
  log: string;
  /** It came before the step, and so is of whatever ran until then. */
  earlier: boolean;
}

/** A check of the maintainer's own, as it went after a step. */
export interface Check {
  /** The name of a test hook. Absent for `after-upgrade`. */
  test?: string;
  /** `not-run`: its pod could not start. */
  result: 'passed' | 'failed' | 'not-run';
  /** How the same test went before an upgrade, if the previous chart has it. */
  was?: Check['result'];
  output: string;
}

/** Why a trial could not be answered. */
export interface Unknown {
  reason: string;
  problem?: 'needs-pods' | 'pods-not-run';
  /** The image that cannot be pulled, if that is why. */
  image?: string;
}

/** The objects of a release that are new, or whose text is not what was deployed before. */
export function rewrittenIn(before: Snapshot, after: Snapshot, slot: Slot): Ref[] {
  const sent = new Map(before.deployed[slot].map(({ ref, digest }) => [refKey(ref), digest]));
  return after.deployed[slot]
    .filter(({ ref, digest }) => digest !== undefined && sent.get(refKey(ref)) !== digest)
    .map(({ ref }) => ref);
}

export interface StepRecord {
  readonly step: Step;
  /** `unknown`: something that is not the chart's doing cut it short. */
  readonly status: 'done' | 'ignored' | 'refused' | 'failed' | 'unknown';
  readonly error?: Failure;
  readonly commands: RanCommand[];
  readonly notExecuted: SkippedHook[];
  /** The manager wanted another upgrade as soon as it had finished. */
  readonly endless: boolean;
  /** By `dataKey`: the data that a hook or an init container copied to its new place, or may have where no pod ran. */
  readonly copied?: string[];
  /** By `refKey`: what an upgrade with nothing changed rewrote, and one more would leave alone. */
  readonly settled?: string[];
  readonly restarts?: Restart[];
  readonly checks?: Check[];
  readonly caveat?: string;
  readonly seconds: number;
  readonly before: Snapshot;
  /** Read however the step ended. Where the cluster was too broken for that, it is `before`, and `observed` is false. */
  readonly after: Snapshot;
  readonly observed: boolean;
  /** Other ways to the same end, each tried from the state before this step. */
  readonly workarounds: readonly TriedWorkaround[];
  /** Where the previous chart would not install: the same install of the chart under test. Where values are reused: the plain step. */
  readonly counterpart?: StepRecord;
}

export interface TriedWorkaround {
  readonly workaround: Workaround;
  /** Its steps, up to the first that did harm. */
  readonly taken: readonly [StepRecord, ...StepRecord[]];
}

export interface ClusterFacts {
  cluster: 'local' | 'kind' | 'existing';
  kubernetesVersion: string;
  pods: boolean;
  standIns: string[];
}

/** One try at a trial, on one cluster. */
export interface Attempt {
  /** Null where no cluster could be had. */
  readonly facts: ClusterFacts | null;
  /** It was taken with the case's light schemas. */
  readonly light?: true;
  /** Where a step between past releases went wrong, a fresh install of the later one follows it. */
  readonly steps: readonly StepRecord[];
  readonly unknown?: Unknown;
}

/** All that was seen of a trial. The last attempt gives its answer, and the earlier ones are kept for what they saw. */
export interface TrialRecord {
  readonly trial: Trial;
  readonly attempts: readonly [Attempt, ...Attempt[]];
  /** Where it was answered with pods: the same without, since an operator refuses samples that its CRDs allow. */
  readonly withoutPods?: Attempt;
}

/** All that was seen of one case, as plain data. */
export interface Recording<T extends Case = Case> {
  readonly underTest: T;
  readonly trials: readonly TrialRecord[];
}

/** All that a command found out: what the judge is given. */
export interface Results {
  readonly cases: readonly (Recording | UntriedChange)[];
  /** The trials are the whole plan, with no filter and no shard. */
  readonly whole: boolean;
  readonly sharded?: boolean;
  /** Why the command stopped early, or had nothing to begin with. */
  readonly stopped?: string;
}

export function lastAttempt({ attempts }: TrialRecord): Attempt {
  return attempts.at(-1) ?? attempts[0];
}

export function neverRan(reason: string): Attempt {
  return { facts: null, steps: [], unknown: { reason } };
}

export function succeeded({ status }: StepRecord): boolean {
  return status === 'done' || status === 'ignored';
}
