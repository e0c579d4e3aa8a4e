import type { Path, Values } from './data.ts';
import type { CrdSpec, KubeObject, Ref, Schema } from './kube.ts';
import type { Slot, Step, Trial } from './plan.ts';

export interface LiveCrd {
  uid: string;
  generation: number;
  terminating: boolean;
  spec: CrdSpec;
  /** Of the whole spec, `caBundle` included. */
  digest: string;
  /** Whether the Service of its conversion webhook exists; null where it names none. */
  conversionService: boolean | null;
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
  /** No value of that shape would do, as opposed to this value. */
  structural: boolean;
}

export interface Sample {
  crd: string;
  crdUid: string;
  uid: string;
  generated: boolean;
  /** As the server stored it. */
  body: KubeObject;
  /** The storage version when it was written. */
  storedAs: string;
  /** The schema that it was written under, by which a lost field keeps one name from step to step. */
  schema: Schema;
  state: 'present' | 'deleted' | 'unreadable';
  error?: string;
  lost: string[];
  refusals: Refusal[];
}

export interface Unseeded {
  crd: string;
  crdUid: string;
  /** The user's sample that was refused; absent where the CRD got no sample at all. */
  sample?: string;
  reason: string;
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
  drift: Drift | null;
  drifted: boolean;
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
  drift: null,
  drifted: false,
};

export interface Command {
  command: string;
  output: string;
}

/** A hook that was marked complete because no pod could run. */
export interface SkippedHook {
  kind: string;
  name: string;
  serviceAccount: string;
}

/** Why an operation failed, as far as a remedy depends on it. */
export type Failure =
  | 'ownership'
  | 'conflict'
  | 'unknown-kind'
  | 'stored-version'
  | 'immutable'
  | 'release-too-large'
  | 'object-too-large'
  | 'annotation-too-large'
  | 'hook-exists'
  | 'kept-object'
  | 'preflight'
  | 'pods'
  | 'other';

export interface Attempt {
  status: 'done' | 'ignored' | 'refused' | 'failed';
  error?: { kind: Failure; message: string };
  commands: Command[];
  notExecuted: SkippedHook[];
  /** The manager wanted another upgrade as soon as it had finished. */
  endless: boolean;
  caveat?: string;
  seconds: number;
}

export interface StepRecord {
  step: Step;
  attempt: Attempt;
  before: Snapshot;
  after: Snapshot;
  /** Other ways to take this step, each tried from the same state. */
  remedies: StepRecord[];
  /** Where the previous chart would not install: the same install of the chart under test. */
  counterpart?: StepRecord;
}

export interface ClusterFacts {
  cluster: 'local' | 'kind' | 'existing';
  kubernetesVersion: string;
  standIns: string[];
}

export interface TrialRun {
  trial: Trial;
  records: StepRecord[];
  facts: ClusterFacts | null;
  /** Why it could not be answered. */
  unknown?: { reason: string; problem?: 'needs-pods' | 'pods-not-run'; commands?: Command[] };
  /** Why it was moved to a cluster without pods. */
  podsNotRun?: string;
}

export function succeeded({ attempt }: StepRecord): boolean {
  return attempt.status === 'done' || attempt.status === 'ignored';
}
