import { awaitAggregation, deleteResurrected } from '../../cluster/aggregation.ts';
import type { Api } from '../../cluster/api/api.ts';
import { unreadable } from '../../cluster/api/status.ts';
import { awaitDeletions } from '../../cluster/deletions.ts';
import { readRelease, releaseSecrets } from '../../cluster/releases.ts';
import { placed } from '../../managers/calls/objects.ts';
import type { CallResult } from '../../managers/manager.ts';
import { aggregatedRoles } from '../../model/case.ts';
import { valueAt } from '../../model/data.ts';
import { isCrd, type KubeObject, type Ref, refKey, refOf } from '../../model/kube.ts';
import { releasesIn, type Slot } from '../../model/plan.ts';
import type { Deployed, Drift, Release, Snapshot } from '../../model/record.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { TrialCluster } from '../context.ts';
import { observeCrds } from './crds.ts';
import { takeInventory } from './inventory.ts';
import { observeSamples } from './samples.ts';

type Slotted = [release: Release | null, deployed: Deployed[], sent: KubeObject[]];

async function observeSlot(cluster: TrialCluster, before: Snapshot, slot: Slot, result: CallResult): Promise<Slotted> {
  const { api } = cluster;
  const [secret] = (await mapLimited(releasesIn(slot, cluster.underTest), (name) => releaseSecrets(api, name))).flat();
  const [known, deployed] = [before.releases[slot], result.deployed ?? before.deployed[slot]];
  if (!secret) return [null, deployed, result.sent ?? []];
  const { uid = '', labels, namespace = '' } = secret.metadata;
  const status = labels?.status ?? 'unknown';
  if (known?.uid === uid) return [{ ...known, status }, deployed, result.sent ?? []];
  const stored = await readRelease(api, secret);
  const manifest = await mapLimited(cluster.manifests.parse(stored.manifest ?? ''), async ({ object, digest }) => ({
    object: await placed(api, object, namespace),
    digest,
  }));
  const objects = manifest.map(({ object, digest }) => ({
    ref: refOf(object),
    digest,
    spec: isCrd(object) ? object.spec : undefined,
  }));
  const release = {
    uid,
    status,
    revision: Number(labels?.version),
    serverSide: stored.apply_method === 'ssa',
    config: stored.config ?? {},
    stamp: result.stamp,
  };
  return [release, objects, status === 'deployed' ? manifest.map(({ object }) => object) : []];
}

export async function observeReleases(
  cluster: TrialCluster,
  before: Snapshot,
  slot: Slot,
  result: CallResult,
): Promise<Pick<Snapshot, 'releases' | 'deployed'> & { sent: KubeObject[] }> {
  const read = (which: Slot): Promise<Slotted> => observeSlot(cluster, before, which, which === slot ? result : {});
  const [first, second] = await Promise.all([read('first'), read('second')]);
  return {
    releases: { first: first[0], second: second[0] },
    deployed: { first: first[1], second: second[1] },
    sent: first[2],
  };
}

function isGone(api: Api, ref: Ref): Promise<boolean> {
  return api.metadata(ref).then(
    (metadata) => metadata === undefined || metadata.deletionTimestamp !== undefined,
    // An object behind a webhook that is down is there all the same.
    (error: unknown) => unreadable(error) ?? false,
  );
}

async function isDrifted(api: Api, drift: Drift | null, release: Release | null): Promise<boolean> {
  switch (drift?.kind) {
    case 'field': {
      const live = await api.get(drift.ref);
      return !live || valueAt(live, drift.path) === drift.value;
    }
    case 'object':
      return isGone(api, drift.ref);
    case 'values':
      return release?.status !== 'deployed' || drift.key in release.config;
    case 'release':
      return release?.status !== 'deployed';
    case undefined:
      return false;
  }
}

/** The kinds that Kubernetes itself holds back when they are deleted. */
const SLOW_TO_GO = new Set([
  'Namespace',
  'PersistentVolumeClaim',
  'PersistentVolume',
  'VolumeAttributesClass',
  'Pod',
  'Service',
  'ServiceCIDR',
  'ResourceClaim',
]);

/** Reads the cluster, once deletions have settled. `result` is what the step's calls said of the release in `slot`. */
export async function observe(
  cluster: TrialCluster,
  before: Snapshot,
  slot: Slot,
  result: CallResult,
): Promise<Snapshot> {
  const { api } = cluster;
  const earlier = [...before.deployed.first, ...before.deployed.second].map(({ ref }) => ref);
  await awaitDeletions(
    cluster,
    earlier.filter(({ kind, name }) => name && SLOW_TO_GO.has(kind)),
  );
  const crds = await observeCrds(cluster, before);
  const [{ releases, deployed, sent }, samples] = await Promise.all([
    observeReleases(cluster, before, slot, result),
    observeSamples(cluster, before, crds),
  ]);
  const aggregated = aggregatedRoles(cluster.underTest);
  await deleteResurrected(
    api,
    aggregated.filter((role) => earlier.some(({ kind, name }) => kind === 'ClusterRole' && name === role)),
  );
  await awaitAggregation(api, aggregated);
  const inventory = await takeInventory(cluster, before, { crds, deployed }, sent);
  const present = new Set(inventory.map(({ ref }) => refKey(ref)));
  const absentOf = async (objects: Deployed[]): Promise<Ref[]> => {
    const unseen = objects.filter(({ ref, spec }) => ref.name && !spec && !present.has(refKey(ref)));
    return (await mapLimited(unseen, async ({ ref }) => ((await isGone(api, ref)) ? [ref] : []))).flat();
  };
  const absent = { first: await absentOf(deployed.first), second: await absentOf(deployed.second) };
  const drift = result.drift ?? before.drift;
  return {
    crds,
    ...samples,
    unseeded: before.unseeded,
    releases,
    deployed,
    absent,
    inventory,
    drift,
    drifted: await isDrifted(api, drift, releases.first),
  };
}
