// Real controllers as processes beside a control plane that has no pods.
import { readFile, writeFile } from 'node:fs/promises';
import { networkInterfaces } from 'node:os';
import { dirname } from 'node:path';
import getPort from 'get-port';
import type { Cluster } from '../src/cluster/cluster.ts';
import { awaitDiscovery } from '../src/cluster/crds.ts';
import { ARGO_API, settings } from '../src/managers/argocd/install.ts';
import { openCrd } from '../src/managers/calls/manifests.ts';
import { providerCrds } from '../src/managers/crossplane/real.ts';
import { type Crd, isCrd } from '../src/model/kube.ts';
import { readObjects } from '../src/tools/manifest.ts';
import { serve } from '../src/tools/process.ts';
import type { Programs } from '../src/tools/programs.ts';
import type { Workspace } from '../src/tools/workspace.ts';

export interface Stack {
  workspace: Workspace;
  programs: Programs;
  cluster: Cluster;
  /** The path of a program or file, by its name. */
  path(name: string): string;
}

const address = async (): Promise<string> => `127.0.0.1:${await getPort({ host: '127.0.0.1' })}`;
const portOf = (hostAndPort: string): string => hostAndPort.split(':')[1] ?? '';

async function define({ cluster: { api } }: Stack, crds: Crd[]): Promise<void> {
  for (const crd of crds) await api.apply(crd);
  await awaitDiscovery(
    api,
    crds.map(({ spec }) => spec),
  );
}

async function launch(stack: Stack, name: string, args: string[], env: Record<string, string> = {}): Promise<void> {
  const { workspace, cluster } = stack;
  const home = await workspace.folder(name);
  const server = serve(workspace, stack.path(name), args, {
    KUBECONFIG: cluster.kubeconfig,
    HOME: home,
    TMPDIR: home,
    ...env,
  });
  workspace.defer(() => server.stop());
  void server.ended.then((error) => workspace.signal.aborted || workspace.log.warn(error.message));
}

async function flux(stack: Stack, controller = 'helm-controller'): Promise<void> {
  await define(stack, (await readObjects(stack.path('flux-crds'))).filter(isCrd));
  const common = async (): Promise<string[]> => [
    `--metrics-addr=${await address()}`,
    `--health-addr=${await address()}`,
  ];
  const storage = await address();
  const dir = await stack.workspace.folder('artifacts');
  await launch(stack, 'source-controller', [
    `--storage-path=${dir}`,
    `--storage-addr=${storage}`,
    `--storage-adv-addr=${storage}`,
    ...(await common()),
  ]);
  await launch(stack, controller, ['--requeue-dependency=1s', ...(await common())]);
}

async function crossplane(stack: Stack): Promise<void> {
  const { api, kubeconfig } = stack.cluster;
  await define(stack, providerCrds());
  const secretRef = { namespace: 'default', name: 'kubeconfig', key: 'config' };
  const config = JSON.parse(await readFile(kubeconfig, 'utf8')) as { clusters: { cluster: Record<string, string> }[] };
  // The provider reads no file that a kubeconfig names.
  for (const { cluster } of config.clusters)
    cluster['certificate-authority-data'] = await readFile(cluster['certificate-authority'] ?? '', 'base64');
  await api.apply({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: secretRef.name, namespace: secretRef.namespace },
    stringData: { config: JSON.stringify(config) },
  });
  await api.apply({
    apiVersion: 'helm.crossplane.io/v1beta1',
    kind: 'ProviderConfig',
    metadata: { name: 'default' },
    spec: { credentials: { source: 'Secret', secretRef } },
  });
  await launch(stack, 'provider-helm', [
    `--metrics-bind-address=${await address()}`,
    `--health-probe-bind-addr=${await address()}`,
  ]);
}

/** Argo CD's controller serves its metrics on every interface, and has no flag to stop that. */
export function assertAlone(): void {
  const interfaces = Object.values(networkInterfaces()).flat();
  if (interfaces.some((entry) => !entry?.internal))
    throw new Error('run this in a network namespace of its own, as CONTRIBUTING.md shows');
}

async function argocd(stack: Stack): Promise<void> {
  const { workspace, programs, cluster } = stack;
  await define(
    stack,
    ['Application', 'AppProject'].map((kind) => openCrd(ARGO_API, kind, 'Namespaced', false)),
  );
  await cluster.api.ensureNamespace('argocd');
  for (const object of settings('argocd')) await cluster.api.apply(object);
  const kubeconfig = workspace.path('kubeconfig');
  await writeFile(
    kubeconfig,
    (await readFile(cluster.kubeconfig, 'utf8')).replace('"context":{', '"context":{"namespace":"argocd",'),
  );
  const [redis, repo] = [await address(), await address()];
  const as = async (name: string): Promise<Record<string, string>> => ({
    ARGOCD_BINARY_NAME: name,
    ARGOCD_FAKE_IN_CLUSTER: 'true',
    ARGOCD_GPG_ENABLED: 'false',
    ARGOCD_PLUGINSOCKFILEPATH: workspace.dir,
    KUBECONFIG: kubeconfig,
    PATH: `${dirname((await programs.get('helm', '3')).path)}:${process.env.PATH}`,
  });
  await launch(stack, 'redis-server', ['--bind', '127.0.0.1', '--port', portOf(redis), '--save', '']);
  const listening = [
    '--address=127.0.0.1',
    `--port=${portOf(repo)}`,
    '--metrics-address=127.0.0.1',
    `--metrics-port=${portOf(await address())}`,
  ];
  await launch(stack, 'argocd', [`--redis=${redis}`, ...listening], await as('argocd-repo-server'));
  await launch(
    stack,
    'argocd',
    [`--redis=${redis}`, `--repo-server=${repo}`, `--metrics-port=${portOf(await address())}`],
    await as('argocd-application-controller'),
  );
}

/** How to start each manager's controller, and the programs and files that it takes. */
export const CONTROLLERS: Record<string, { programs: string[]; start: (stack: Stack) => Promise<void> }> = {
  flux: { programs: ['source-controller', 'helm-controller', 'flux-crds'], start: flux },
  kustomization: {
    programs: ['source-controller', 'kustomize-controller', 'flux-crds'],
    start: (stack) => flux(stack, 'kustomize-controller'),
  },
  crossplane: { programs: ['provider-helm'], start: crossplane },
  argocd: { programs: ['argocd', 'redis-server'], start: argocd },
};
