import type { Api } from '../../cluster/api/api.ts';
import { ApiError } from '../../cluster/api/status.ts';
import { awaitPolicies } from '../../cluster/policies.ts';
import { schemaOf } from '../../crd/compare.ts';
import { damageTo, type PossibleWriters } from '../../crd/damage.ts';
import { schemaPath } from '../../crd/schema-path.ts';
import { renderedObjects } from '../../model/case.ts';
import { type Path, unique, valueAt } from '../../model/data.ts';
import {
  type CrdSpec,
  type CrdVersion,
  type KubeObject,
  NAMESPACE,
  type Ref,
  refOf,
  servedVersion,
  storageVersion,
  versionOf,
} from '../../model/kube.ts';
import type { LiveCrd, Sample, Snapshot } from '../../model/record.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { TrialCluster } from '../context.ts';
import { PROBES_AT_ONCE, probe, probeStatus, retryWebhook } from './probe.ts';

/** A 404 at the version that a sample was written in is no loss, if another is served. */
function readableVersion(spec: CrdSpec, sample: Sample): CrdVersion | undefined {
  return spec.versions.find(({ name, served }) => served && name === versionOf(sample.body)) ?? servedVersion(spec);
}

function needsWebhook(spec: CrdSpec, sample: Sample): boolean {
  const versions = [storageVersion(spec)?.name, readableVersion(spec, sample)?.name];
  return spec.conversion?.strategy === 'Webhook' && versions.some((name) => name !== sample.storedAs);
}

function possibleWritersOf(
  { pods, underTest }: TrialCluster,
  sample: Sample,
  live: KubeObject,
  spec: CrdSpec,
): PossibleWriters {
  const moved = live.metadata.generation !== sample.generation;
  // Where a CRD allows one name only, a chart that renders that resource takes the made-up one over.
  const isRendered = ({ kind, metadata }: KubeObject): boolean =>
    kind === live.kind && metadata.name === live.metadata.name;
  return {
    generated: sample.generated,
    written: moved && (pods || (sample.generated && renderedObjects(underTest).some(isRendered))),
    statusWritten: pods,
    converted: pods && spec.conversion?.strategy === 'Webhook',
  };
}

/**
 * A resource that is read in the version that it was stored in passes no conversion webhook, and its next write will. A
 * dry run of an empty patch takes it to the storage version and back.
 */
async function readAsStored(
  cluster: TrialCluster,
  ref: Ref,
  spec: CrdSpec,
): Promise<KubeObject | ApiError | undefined> {
  const live = await retryWebhook(cluster, () => cluster.api.get(ref));
  const converts =
    spec.conversion?.strategy === 'Webhook' && !ref.apiVersion.endsWith(`/${storageVersion(spec)?.name}`);
  if (!live || live instanceof ApiError || !cluster.pods || !converts) return live;
  const written = await retryWebhook(cluster, () => cluster.api.patch(ref, {}, { dryRun: true }));
  return written instanceof ApiError && !written.message.includes('conversion webhook') ? live : written;
}

async function observeSample(
  cluster: TrialCluster,
  sample: Sample,
  crd: LiveCrd,
  was: LiveCrd | undefined,
  mustProbe: boolean,
): Promise<Sample> {
  const version = readableVersion(crd.spec, sample);
  if (!version) return { ...sample, state: 'unreadable', error: 'no version of the CRD is served' };
  const ref = { ...refOf(sample.body), apiVersion: `${crd.spec.group}/${version.name}`, kind: crd.spec.names.kind };
  const live = await readAsStored(cluster, ref, crd.spec);
  if (live instanceof ApiError) return { ...sample, state: 'unreadable', error: live.message };
  if (live?.metadata.uid !== sample.uid || live.metadata.deletionTimestamp) return { ...sample, state: 'deleted' };

  // A webhook may rightly give a resource another shape in another version.
  const comparable = version.name === versionOf(sample.body) || crd.spec.conversion?.strategy !== 'Webhook';

  const schema = schemaOf(version);
  const { lost, changed } = comparable
    ? damageTo(sample.body, live, schema, possibleWritersOf(cluster, sample, live, crd.spec))
    : { lost: [], changed: [] };
  const named = (paths: Path[]): string[] =>
    unique(paths.map((path) => schemaPath(sample.schema, path, sample.generated)));
  const refusals =
    mustProbe || crd.digest !== was?.digest
      ? (await Promise.all([probe(cluster, live, schema), probeStatus(cluster, live, version)])).flat()
      : sample.refusals;
  const damage = [...lost.map((path) => ({ path })), ...changed.map((path) => ({ path, now: valueAt(live, path) }))];
  return {
    ...sample,
    state: 'present',
    error: undefined,
    lost: named(lost),
    changed: named(changed),
    damage,
    refusals,
  };
}

async function terminatingNamespaces(api: Api, names: string[]): Promise<string[]> {
  const namespaces = await mapLimited(names, (name) => api.metadata({ ...NAMESPACE, name }));
  return namespaces.flatMap((metadata) => (metadata?.deletionTimestamp ? metadata.name : []));
}

export async function observeSamples(
  cluster: TrialCluster,
  before: Snapshot,
  crds: Snapshot['crds'],
): Promise<Pick<Snapshot, 'samples' | 'needsPods'>> {
  const { api, pods } = cluster;
  if (before.samples.length === 0) return { samples: [] };
  // Without pods, only its CRD or an admission policy can change what the server makes of a resource.
  const hasPolicies = await awaitPolicies(api);
  const homes = unique(before.samples.flatMap(({ body }) => body.metadata.namespace ?? []));
  const doomed = await terminatingNamespaces(api, homes);
  let needsPods: string | undefined;
  const read = async (sample: Sample): Promise<Sample> => {
    const crd = crds[sample.crd];
    if (sample.state === 'deleted' || crd?.uid !== sample.crdUid || crd.terminating)
      return { ...sample, state: 'deleted' };
    if (doomed.includes(sample.body.metadata.namespace ?? '')) return { ...sample, state: 'deleted' };
    if (pods || !needsWebhook(crd.spec, sample))
      return observeSample(cluster, sample, crd, before.crds[sample.crd], pods || hasPolicies);
    needsPods = 'a storage version moves behind a conversion webhook';
    return sample;
  };
  const samples = await mapLimited(before.samples, read, PROBES_AT_ONCE);
  // An operator may remove an example once its work is done. Whatever deletes a whole kind shows in the other samples.
  const isSpent = ({ example, state, crdUid }: Sample): boolean =>
    example !== undefined &&
    state === 'deleted' &&
    samples.some((other) => other.crdUid === crdUid && other.state !== 'deleted');
  return { samples: samples.filter((sample) => !isSpent(sample)), needsPods };
}
