import { unreadable } from '../../cluster/api/status.ts';
import { renderedObjects } from '../../model/chart.ts';
import { type Path, uniqueBy, valueAt } from '../../model/data.ts';
import { asksForStorage, type Holding, VOLUME_KINDS } from '../../model/holding.ts';
import {
  defines,
  groupOf,
  type KubeObject,
  NAMESPACE,
  type Ref,
  refKey,
  refOf,
  servedVersion,
} from '../../model/kube.ts';
import { podSpecOf } from '../../model/rbac.ts';
import type { LiveCrd, Snapshot } from '../../model/record.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { TrialCluster } from '../context.ts';
import { isSecret, readValues } from './secrets.ts';

const WORKLOADS = ['StatefulSet', 'Deployment', 'DaemonSet'];

function isHolder(ref: Ref): boolean {
  if (ref.apiVersion === 'v1') return [...VOLUME_KINDS, NAMESPACE.kind, 'Secret'].includes(ref.kind);
  return groupOf(ref.apiVersion) === 'apps' && WORKLOADS.includes(ref.kind);
}

function textsAt(list: unknown, path: Path): string[] {
  return (Array.isArray(list) ? list : [])
    .map((item) => valueAt(item, path))
    .filter((text) => typeof text === 'string');
}

function claimsOf(workload: KubeObject): Pick<Holding, 'claims' | 'mounts'> {
  const templates = textsAt(valueAt(workload, ['spec', 'volumeClaimTemplates']), ['metadata', 'name']);
  const deletedWithIt = valueAt(workload, ['spec', 'persistentVolumeClaimRetentionPolicy', 'whenDeleted']) === 'Delete';
  const names = templates.map((name) => `${name}-${workload.metadata.name}`);
  // A set with no pods has made no claim.
  const made = names.length > 0 && valueAt(workload, ['spec', 'replicas']) !== 0;
  return {
    claims: made ? { names, deletedWithIt } : undefined,
    mounts: textsAt(valueAt(podSpecOf(workload), ['volumes']), ['persistentVolumeClaim', 'claimName']),
  };
}

async function readHolder(cluster: TrialCluster, ref: Ref, earlier: Holding | undefined): Promise<Holding | undefined> {
  const live = await cluster.api.get(ref);
  if (!live || live.metadata.deletionTimestamp) return undefined;
  const holding = { ref, uid: live.metadata.uid ?? '' };
  if (WORKLOADS.includes(ref.kind)) return { ...holding, ...claimsOf(live) };
  if (!isSecret(ref)) return holding;
  const values = readValues(cluster.underTest, live).map((value) => {
    const was = earlier?.values?.find(({ key }) => key === value.key);
    return { ...value, onRepeat: value.marks.length > 0 ? was?.onRepeat : undefined };
  });
  return { ...holding, values };
}

/** At the storage version where that is served, which needs no webhook and outlasts the version that was rendered. */
async function readResource(
  { api }: TrialCluster,
  ref: Ref,
  [crd, { spec }]: [string, LiveCrd],
  earlier: Holding | undefined,
): Promise<Holding | undefined> {
  const version = servedVersion(spec);
  if (!version) return earlier;
  return api.metadata({ ...ref, apiVersion: `${spec.group}/${version.name}` }).then(
    (metadata) => (metadata && !metadata.deletionTimestamp ? { ref, uid: metadata.uid ?? '', crd } : undefined),
    (error: unknown) => unreadable(error) ?? earlier,
  );
}

/** Another operator's resource counts from the time that it asks for storage. */
function readStateful({ api }: TrialCluster, ref: Ref, earlier: Holding | undefined): Promise<Holding | undefined> {
  return api.get(ref).then(
    (live) =>
      live && !live.metadata.deletionTimestamp && (earlier?.uid === live.metadata.uid || asksForStorage(live))
        ? { ref, uid: live.metadata.uid ?? '', stateful: true }
        : undefined,
    (error: unknown) => unreadable(error) ?? earlier,
  );
}

/** Helm's manifest lists no hook, and nothing that an earlier version kept, so every render of the chart is a lead. */
export async function observeHoldings(
  cluster: TrialCluster,
  before: Snapshot,
  { crds, deployed }: Pick<Snapshot, 'crds' | 'deployed'>,
): Promise<Holding[]> {
  const { underTest } = cluster;
  const earlier = new Map(before.holdings.map((holding) => [refKey(holding.ref), holding]));
  const crdOf = (ref: Ref): [string, LiveCrd] | undefined =>
    Object.entries(crds).find(([, { spec }]) => defines(spec, ref));
  const placed = (ref: Ref): Ref => {
    const clusterWide =
      ['PersistentVolume', NAMESPACE.kind].includes(ref.kind) || crdOf(ref)?.[1].spec.scope === 'Cluster';
    return clusterWide ? { ...ref, namespace: undefined } : ref;
  };
  const refIn = (object: KubeObject): Ref => refOf(object, underTest.release.namespace);
  const objects = renderedObjects(underTest);
  const stateful = new Set(objects.filter(asksForStorage).map((object) => refKey(refIn(object))));
  const leads = [
    ...deployed.first.map(({ ref }) => ref),
    ...before.holdings.map(({ ref }) => ref),
    ...objects.map(refIn),
  ];
  const mayHold = (ref: Ref): boolean => isHolder(ref) || stateful.has(refKey(ref)) || crdOf(ref) !== undefined;
  const refs = uniqueBy(leads.filter((ref) => ref.name && mayHold(ref)).map(placed), refKey);
  // Workloads matter only for their claims, and most charts have none.
  const stores = refs.some(({ kind }) => kind === 'StatefulSet');
  const found = await mapLimited(
    refs.filter(({ kind }) => stores || !WORKLOADS.includes(kind)),
    (ref) => {
      const [crd, was] = [crdOf(ref), earlier.get(refKey(ref))];
      if (crd) return readResource(cluster, ref, crd, was);
      return isHolder(ref) ? readHolder(cluster, ref, was) : readStateful(cluster, ref, was);
    },
  );
  return found.filter((holding) => holding !== undefined);
}
