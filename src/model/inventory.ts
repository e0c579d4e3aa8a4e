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

/** What is behind a mount. A `passing` one goes with its pod, and `claims` are a StatefulSet's: this name, and a number. */
export interface Storage {
  type: 'claim' | 'claims' | 'share' | 'passing';
  name: string;
}

export interface Container {
  name: string;
  image: string;
}

/** One container's view of some storage. */
export interface Mount {
  kind: 'mounts';
  container: string;
  storage: Storage;
  path: string;
  subPath: string;
  /** The folders below `path` that the container's arguments or environment name. */
  named?: string[];
  /** The container ends before the others start. */
  init?: true;
  readOnly?: true;
}

/** Something in its own namespace that a pod cannot start without. */
export interface Need {
  kind: 'needs';
  target: 'ServiceAccount' | 'PersistentVolumeClaim' | 'ConfigMap' | 'Secret';
  name: string;
  key?: string;
}

/** How one object depends on another, which is named and need not exist. */
export type Edge =
  | Mount
  | Need
  /** A StatefulSet makes a claim for each pod. */
  | { kind: 'makes'; claims: string; deletedWithIt: boolean }
  /** A claim is a clone of another, or is bound to a volume. */
  | { kind: 'from'; claim?: string; volume?: string }
  /** A Service sends traffic to the pods with these labels. */
  | { kind: 'selects'; labels: Record<string, string> }
  /** A webhook that fails closed is served by a Service. */
  | { kind: 'calls'; webhook: string; service: Ref };

/** One live object of a case. */
export interface Item {
  ref: Ref;
  uid: string;
  edges: Edge[];
  /** It keeps pods running, as a Deployment or a CronJob does and a Job does not. */
  workload?: { labels: Record<string, string>; containers: Container[] };
  /** An earlier version deployed it, and the latest does not. */
  leftOver?: true;
  /** For a ConfigMap or a Secret. */
  keys?: string[];
  /** The fields that the step sent, and that it lacks or has with another value. */
  lacks?: string[];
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

export function titleOf({ kind, name }: Pick<Ref, 'kind' | 'name'>): string {
  return `${kind} ${name}`;
}

/** The item of that kind and name in a namespace. */
export function itemNamed(inventory: Inventory, { kind, name, namespace }: Omit<Ref, 'apiVersion'>): Item | undefined {
  return inventory.find(({ ref }) => ref.kind === kind && ref.name === name && ref.namespace === namespace);
}

/** Labels that a pod gets from its controller, and so has although its template lacks them. */
const GIVEN_LABEL = /^(statefulset|apps|batch)\.kubernetes\.io\/|^(controller-revision|pod-template)-hash$/;

/** The workloads whose pods a Service sends traffic to. */
export function selectedBy(service: Item | undefined, inventory: Inventory): Item[] {
  const [selector] = edgesOf(service, 'selects');
  const labels = Object.entries(selector?.labels ?? {}).filter(([key]) => !GIVEN_LABEL.test(key));
  if (labels.length === 0) return [];
  return inventory.filter(
    ({ ref, workload }) =>
      ref.namespace === service?.ref.namespace && labels.every(([key, value]) => workload?.labels[key] === value),
  );
}

export const CLAIM = 'PersistentVolumeClaim';
export const VOLUME_KINDS = [CLAIM, 'PersistentVolume'];

const SIZE = /^\d+(\.\d+)?[MGTP]i?$/;
const LASTING = /storage|volume|persisten|pvc/i;
const PASSING = /ephemeral|emptyDir|memory/i;

const HOLDS_DATA = /(Database|DatabaseInstance|(DB|RDS|SQL)(Instance|Cluster)|Bucket|BucketClaim)$/;

/**
 * Whether a custom resource asks for lasting storage: of some size, as a database's does in `spec.storage.size`, or by its
 * kind, as a bucket does, unless it tells its operator to leave that behind.
 */
export function asksForStorage({ apiVersion, kind, spec }: KubeObject): boolean {
  const group = groupOf(apiVersion);
  if (!group.includes('.') || group.endsWith('.k8s.io') || group.endsWith('.fluxcd.io')) return false;
  const fields = leaves(spec).map(([path, value]) => [fieldPath(path), String(value)] as const);
  const isLeft = fields.some(([field, value]) => /policy$/i.test(field) && /^(orphan|retain|abandon)$/i.test(value));
  return (
    (HOLDS_DATA.test(kind) && !isLeft) ||
    fields.some(([field, value]) => SIZE.test(value) && LASTING.test(field) && !PASSING.test(field))
  );
}
