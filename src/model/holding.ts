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

/** An object of the release that holds data, or that data hangs on. */
export interface Holding {
  ref: Ref;
  uid: string;
  /** For a resource of one of the chart's own CRDs. */
  crd?: string;
  /** It is another operator's resource, and asks that operator for storage. */
  stateful?: true;
  /** For a StatefulSet: the names of its claims, less the pod's number, and whether they are deleted with it. */
  claims?: { names: string[]; deletedWithIt: boolean };
  /** For any workload: the claims that its pods mount by name. */
  mounts?: string[];
  values?: SecretValue[];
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
