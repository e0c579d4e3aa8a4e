import { randomBytes } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import semver from 'semver';
import { uniqueBy } from '../../model/data.ts';
import { BadInput, CouldNotTell } from '../../model/errors.ts';
import { groupOf, type KubeObject } from '../../model/kube.ts';
import type { Settings } from '../../model/settings.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { run } from '../../tools/process.ts';
import type { Programs } from '../../tools/programs.ts';
import { until } from '../../tools/wait.ts';
import type { Workspace } from '../../tools/workspace.ts';
import { Api } from '../api/api.ts';
import { connectWith } from '../api/connection.ts';
import { allowing, Http } from '../api/http.ts';
import { allowForSchemaLag, assertReady, type Cluster, type Rewind } from '../cluster.ts';
import { holds } from '../readiness.ts';
import { sweep } from '../sweep.ts';
import { deleteCluster, engine, KIND_RECORD, kind, saveRecord, whyNoEngine } from './cli.ts';

/** For each line of Kubernetes, a node image and the kind release that it shipped with. */
const NODES: Record<string, [kubernetes: string, kind: string]> = {
  '1.29': ['1.29.14', '0.27.0'],
  '1.30': ['1.30.13', '0.29.0'],
  '1.31': ['1.31.14', '0.31.0'],
  '1.32': ['1.32.11', '0.31.0'],
  '1.33': ['1.33.7', '0.31.0'],
  '1.34': ['1.34.3', '0.31.0'],
  '1.35': ['1.35.0', '0.31.0'],
  '1.36': ['1.36.1', '0.32.0'],
  '1.37': ['1.37.0', '0.33.0'],
};

/** Kinds that the cluster makes and removes by itself. */
const CHURN = new Set(['Event', 'Node', 'CSINode', 'ComponentStatus', 'IPAddress', 'CertificateSigningRequest']);

async function everything(api: Api): Promise<KubeObject[]> {
  const listable = (await api.resources()).filter(
    ({ kind: name, verbs }) => verbs.includes('list') && verbs.includes('delete') && !CHURN.has(name),
  );
  const kinds = uniqueBy(listable, ({ apiVersion, plural }) => `${groupOf(apiVersion)}/${plural}`);
  // A kind behind a dead webhook cannot be listed; it goes with its CRD.
  return (
    await mapLimited(
      kinds,
      async (resource) => (await api.listMetadata(resource).catch(allowing(405, 429, 500, 503))) ?? [],
    )
  ).flat();
}

async function markClean(api: Api): Promise<Rewind> {
  const baseline = await everything(api);
  const uids = new Set(baseline.map(({ metadata }) => metadata.uid));
  const namespaces = new Set(
    baseline.filter((object) => object.kind === 'Namespace').map(({ metadata }) => metadata.name),
  );
  // In a namespace that stays, what a controller made is left to that controller.
  const isDerived = ({ kind: name, metadata }: KubeObject): boolean =>
    namespaces.has(metadata.namespace ?? '') &&
    (metadata.ownerReferences !== undefined ||
      ['Lease', 'Endpoints'].includes(name) ||
      ['default', 'kube-root-ca.crt'].includes(metadata.name));
  const find = async (): Promise<KubeObject[]> => {
    const made = (await everything(api)).filter((object) => !uids.has(object.metadata.uid) && !isDerived(object));
    return made.filter(({ metadata }) => !metadata.labels?.['kube-aggregator.kubernetes.io/automanaged']);
  };
  return () => sweep(api, { find, seesAll: true });
}

/** kind's own --wait exits 0 when it runs out, so readiness is read from the cluster. */
async function awaitNodes(api: Api): Promise<void> {
  const pending = async (): Promise<string | undefined> => {
    const nodes = await api.list({ apiVersion: 'v1', kind: 'Node' });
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

/** Fails early for an image that there is no way to load. */
export async function assertImages(workspace: Workspace, images: string[]): Promise<void> {
  for (const image of images.filter((name) => !name.endsWith('.tar'))) {
    const ran = await run(workspace, engine(), ['image', 'inspect', '--format={{.Id}}', image]);
    if (!ran.ok) throw new BadInput(`images: ${engine()} has no image ${image}. Build or pull it first`);
  }
}

export async function startKind(workspace: Workspace, programs: Programs, settings: Settings): Promise<Cluster> {
  const missing = await whyNoEngine(workspace);
  if (missing) throw new CouldNotTell(missing);
  const wanted = settings.kubernetesVersion;
  const [known = `${wanted}.0`, release = '0.33.0'] = NODES[wanted.split('.').slice(0, 2).join('.')] ?? [];
  const program = await programs.get('kind', semver.gt(release, '0.31.0') ? release : '0.31.0', `>=${release}`);
  const image = settings.nodeImage ?? `kindest/node:v${semver.valid(wanted) ?? known}`;

  const record = { program: program.path, name: `seatrial-${randomBytes(4).toString('hex')}` };
  const recordFile = workspace.path(KIND_RECORD);
  await saveRecord(recordFile, record);
  const config = settings.kindConfig ? [`--config=${settings.kindConfig}`] : [];
  workspace.log.info(`Starting kind with ${image}`);
  const creating = kind(workspace, record, ['create', 'cluster', `--image=${image}`, ...config]);
  const stop = workspace.defer(async () => {
    await creating.catch(() => undefined);
    await deleteCluster(workspace.dir, recordFile);
    await rm(recordFile);
  });
  await creating;

  const kubeconfig = join(workspace.dir, `${record.name}.kubeconfig`);
  const api = new Api(new Http(await connectWith(kubeconfig), workspace.signal));
  const load = (name: string): Promise<string> =>
    kind(workspace, record, ['load', name.endsWith('.tar') ? 'image-archive' : 'docker-image', name]);
  await Promise.all([awaitNodes(api), mapLimited(settings.images, load, 1)]);
  return {
    kind: 'kind',
    api,
    kubeconfig,
    pods: true,
    died: new AbortController().signal,
    markClean: () => markClean(api),
    awaitCrdsSeen: allowForSchemaLag,
    assertHealthy: () => assertReady(api),
    stop: () => stop().finally(() => api.http.connection.close()),
  };
}
