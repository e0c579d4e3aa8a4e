import { rm } from 'node:fs/promises';
import { join } from 'node:path';

import { listAt, mergeValues, uniqueBy, type Values, valueAt } from '../../model/data.ts';
import { BadInput, CouldNotTell, messageOf } from '../../model/errors.ts';
import { groupOf, type KubeObject } from '../../model/kube.ts';
import type { Settings } from '../../model/settings.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { Programs } from '../../tools/programs.ts';
import { until } from '../../tools/wait.ts';
import type { Workspace } from '../../tools/workspace.ts';
import { readYaml } from '../../tools/yaml.ts';
import { Api } from '../api/api.ts';
import { connectWith } from '../api/connection.ts';
import { Http } from '../api/http.ts';
import { allowing, unreadable } from '../api/status.ts';
import { allowForSchemaLag, assertReady, type Cluster, type Rewind } from '../cluster.ts';
import { holds } from '../readiness.ts';
import { sweep } from '../sweep.ts';
import { deleteCluster, KIND_RECORD, kind, newRecord, saveRecord } from './cli.ts';
import { loadImage, withinReach } from './images.ts';
import { gatesFor, preferLoadedImages } from './pull-policy.ts';
import { nodeFor } from './versions.ts';

const NODE = { apiVersion: 'v1', kind: 'Node' };

/** Kinds that the cluster makes and removes by itself. */
const CHURN = new Set(['Event', 'Node', 'CSINode', 'ComponentStatus', 'IPAddress', 'CertificateSigningRequest']);

async function everything(api: Api): Promise<KubeObject[]> {
  const listable = (await api.resources()).filter(
    ({ kind: name, verbs }) => verbs.includes('list') && verbs.includes('delete') && !CHURN.has(name),
  );
  const kinds = uniqueBy(listable, ({ apiVersion, plural }) => `${groupOf(apiVersion)}/${plural}`);
  // A kind behind a dead webhook or a dead aggregated API cannot be listed; it goes with its CRD or APIService.
  const lists = await mapLimited(kinds, (resource) =>
    api.listMetadata(resource).catch(allowing(405, 503)).catch(unreadable),
  );
  return lists.flatMap((list) => list ?? []);
}

/** Controllers put these in every namespace. */
const isGivenToAll = ({ kind: name, metadata }: KubeObject): boolean =>
  ['ServiceAccount/default', 'ConfigMap/kube-root-ca.crt'].includes(`${name}/${metadata.name}`);

/** As `kubectl create namespace` or Helm makes it. */
function isBare({ metadata: { labels = {}, annotations, deletionTimestamp } }: KubeObject): boolean {
  return (
    !deletionTimestamp &&
    !annotations &&
    Object.keys(labels).every((key) => /^(kubernetes\.io\/metadata\.)?name$/.test(key))
  );
}

async function markClean(api: Api, reusable: string[] = []): Promise<Rewind> {
  const baseline = await everything(api);
  const uids = new Set(baseline.map(({ metadata }) => metadata.uid));
  const namespaces = new Set(
    baseline.filter((object) => object.kind === 'Namespace').map(({ metadata }) => metadata.name),
  );
  // In a namespace that stays, what a controller made is left to that controller.
  const isDerived = (object: KubeObject): boolean =>
    namespaces.has(object.metadata.namespace ?? '') &&
    (object.metadata.ownerReferences !== undefined ||
      ['Lease', 'Endpoints'].includes(object.kind) ||
      isGivenToAll(object));
  const find = async (): Promise<KubeObject[]> => {
    const made = (await everything(api)).filter((object) => !uids.has(object.metadata.uid) && !isDerived(object));
    // Deleting a namespace takes 6 s or more, and emptying it less than one.
    const emptied = made.filter(
      (object) => object.kind === 'Namespace' && reusable.includes(object.metadata.name) && isBare(object),
    );
    const stays = (object: KubeObject): boolean =>
      emptied.some(
        (one) => one === object || (one.metadata.name === object.metadata.namespace && isGivenToAll(object)),
      );
    return made.filter(
      (object) => !stays(object) && !object.metadata.labels?.['kube-aggregator.kubernetes.io/automanaged'],
    );
  };
  return () => sweep(api, find);
}

/** kind's own --wait exits 0 when it runs out, so readiness is read from the cluster. */
async function awaitNodes(api: Api): Promise<void> {
  const pending = async (): Promise<string | undefined> => {
    const nodes = await api.list(NODE);
    if (nodes.length === 0 || !nodes.every((node) => holds(node, 'Ready'))) return "kind's nodes are not ready";
    // Until the controllers have made these, a sweep would take them for the chart's.
    const dns = await api.listMetadata(
      { apiVersion: 'v1', kind: 'Pod', namespace: 'kube-system' },
      { labelSelector: 'k8s-app=kube-dns' },
    );
    return dns.length > 0 ? undefined : "kind's controllers have not started";
  };
  await until(pending, { seconds: 300, signal: api.http.signal });
}

/** A node that is lost, or short of disk or memory, fails pods that would run anywhere else. */
async function assertNodesSound(api: Api): Promise<void> {
  for (const node of await api.list(NODE)) {
    const pressure = ['DiskPressure', 'MemoryPressure', 'PIDPressure'].find((type) => holds(node, type));
    const trouble = holds(node, 'Ready') ? pressure && `has ${pressure}` : 'is not ready';
    if (trouble) throw new CouldNotTell(`kind's node ${trouble}`);
  }
}

/** Fails early for a cluster that would never be ready. */
export async function assertKindConfig(file: string): Promise<void> {
  if (valueAt(await readYaml(file), [0, 'networking', 'disableDefaultCNI']) === true)
    throw new BadInput(
      `${file}: networking.disableDefaultCNI: expected false, since no node is ready without a network`,
    );
}

/** Many operators write their webhook's certificate to a Secret that they mount. By default it reaches them a minute later. */
const QUICK_KUBELET = 'kind: KubeletConfiguration\nsyncFrequency: 5s\n';

async function configOf({ kindConfig, images }: Settings, nodeImage: string): Promise<Values> {
  const [own = { apiVersion: 'kind.x-k8s.io/v1alpha4', kind: 'Cluster' }] = kindConfig
    ? await readYaml(kindConfig)
    : [];
  const kubeadmConfigPatches = [QUICK_KUBELET, ...listAt(own, ['kubeadmConfigPatches'])];
  return mergeValues(images.length > 0 ? gatesFor(nodeImage) : {}, own as Values, { kubeadmConfigPatches });
}

export async function startKind(
  workspace: Workspace,
  programs: Programs,
  engine: string,
  settings: Settings,
): Promise<Cluster> {
  const { image: wanted, kind: release, oldestKind, advice } = nodeFor(settings);
  const image = settings.nodeImage ?? (await withinReach(workspace, engine, wanted));
  const program = await programs.get('kind', release, `>=${oldestKind}`);
  const record = newRecord(program.path, engine);
  const recordFile = workspace.path(KIND_RECORD);
  await saveRecord(recordFile, record);
  const config = await workspace.file('cluster.json', JSON.stringify(await configOf(settings, image)));
  workspace.log.info(`Starting kind with ${image}`);
  const creating = kind(workspace, record, ['create', 'cluster', `--image=${image}`, `--config=${config}`]);
  const stop = workspace.defer(async () => {
    await creating.catch(() => undefined);
    await deleteCluster(workspace.dir, recordFile);
    await rm(recordFile);
  });
  await creating.catch((error: unknown) => {
    const unpulled = advice && messageOf(error).includes('failed to pull image');
    throw unpulled ? new CouldNotTell(`${image} cannot be pulled. ${advice}`) : error;
  });

  const kubeconfig = join(workspace.dir, `${record.name}.kubeconfig`);
  const api = new Api(new Http(await connectWith(kubeconfig, undefined, {}), workspace.signal));
  const load = (name: string): Promise<void> => loadImage(workspace, engine, record, name);
  if (settings.images.length > 0) await preferLoadedImages(api);
  await Promise.all([awaitNodes(api), mapLimited(settings.images, load, 1)]);
  return {
    kind: 'kind',
    api,
    kubeconfig,
    pods: true,
    died: new AbortController().signal,
    markClean: (reusable) => markClean(api, reusable),
    awaitCrdsSeen: allowForSchemaLag,
    assertHealthy: () => assertReady(api).then(() => assertNodesSound(api)),
    stop: () => stop().finally(() => api.http.connection.close()),
  };
}
