import { fieldPath, leaves } from './data.ts';
import { groupOf, type KubeObject, type Ref } from './kube.ts';

/** One key of a Secret. No record holds its value. */
export interface SecretValue {
  key: string;
  /** Digests of the parts of the value that no render of the chart spells out, by which it is known again anywhere. */
  marks: string[];
  /** Set where the chart generates the value: what Helm does to it in an upgrade with nothing changed. */
  onRepeat?: 'kept' | 'replaced' | 'dropped';
}

/** How one object depends on another, which is named and need not exist. */
export type Edge =
  /** Its pods mount a claim by name. */
  | { kind: 'mounts'; claim: string }
  /** A StatefulSet makes a claim for each pod: this name, and the pod's number. */
  | { kind: 'makes'; claims: string; deletedWithIt: boolean };

/** One live object of a case. */
export interface Item {
  ref: Ref;
  uid: string;
  edges: Edge[];
  /** It keeps pods running, as a Deployment does and a Job does not. */
  workload?: true;
  /** For a resource of one of the case's own CRDs. */
  crd?: string;
  /** It is another operator's resource, and has asked that operator for storage. */
  stateful?: true;
  /** For a Secret. */
  values?: SecretValue[];
}

/** Every live object that any version of a case renders or has deployed, but for its CRDs and samples. */
export type Inventory = Item[];

export function edgesOf<K extends Edge['kind']>(item: Item | undefined, kind: K): Extract<Edge, { kind: K }>[] {
  return (item?.edges ?? []).filter((edge): edge is Extract<Edge, { kind: K }> => edge.kind === kind);
}

export const VOLUME_KINDS = ['PersistentVolumeClaim', 'PersistentVolume'];

const SIZE = /^\d+(\.\d+)?[MGTP]i?$/;
const LASTING = /storage|volume|persisten|pvc/i;
const PASSING = /ephemeral|emptyDir|memory/i;

/** Whether a custom resource asks for lasting storage of some size, as a database's does in `spec.storage.size`. */
export function asksForStorage({ apiVersion, spec }: KubeObject): boolean {
  const group = groupOf(apiVersion);
  if (!group.includes('.') || group.endsWith('.k8s.io')) return false;
  return leaves(spec).some(
    ([path, value]) =>
      typeof value === 'string' && SIZE.test(value) && LASTING.test(fieldPath(path)) && !PASSING.test(fieldPath(path)),
  );
}
