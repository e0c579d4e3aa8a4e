import { setMaxListeners } from 'node:events';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createSecureContext } from 'node:tls';
import getPort from 'get-port';
import semver from 'semver';
import { CouldNotTell, messageOf } from '../../model/errors.ts';
import { clusterEnv } from '../../tools/helm.ts';
import { roomyHeap, type Server, serve } from '../../tools/process.ts';
import type { Programs } from '../../tools/programs.ts';
import { until } from '../../tools/wait.ts';
import type { Workspace } from '../../tools/workspace.ts';
import { Api } from '../api/api.ts';
import { type Connection, connect, kubeconfigFor } from '../api/connection.ts';
import { Http } from '../api/http.ts';
import { Etcd } from './etcd.ts';

const NAMES = ['etcd', 'kube-apiserver', 'kube-controller-manager'] as const;
export type ServerName = (typeof NAMES)[number];

/** The servers' paths, and the version of Kubernetes that they are. */
type ServerPrograms = Record<ServerName | 'version', string>;

export async function serverPrograms(programs: Programs, kubernetesVersion: string): Promise<ServerPrograms> {
  if (process.platform !== 'linux') throw new CouldNotTell('Kubernetes publishes its servers for Linux only');
  const [etcd, apiServer, controllers] = await Promise.all([
    programs.get('etcd', '3'),
    programs.get('kube-apiserver', kubernetesVersion),
    programs.get('kube-controller-manager', kubernetesVersion),
  ]);
  return {
    etcd: etcd.path,
    'kube-apiserver': apiServer.path,
    'kube-controller-manager': controllers.path,
    version: controllers.version,
  };
}

/** What the API server may use, in MiB, for a chart with this many CRDs. */
export function heapFor(crds: number): number {
  return 940 + 4 * crds;
}

/** Those that a chart can notice without pods. Each finalizer that the API server adds needs the one that removes it. */
function controllersOf(kubernetesVersion: string): string[] {
  return [
    'garbagecollector',
    'namespace',
    'serviceaccount',
    'clusterrole-aggregation',
    'pvc-protection',
    'pv-protection',
    ...(semver.gte(kubernetesVersion, '1.32.0') ? ['volumeattributesclass-protection-controller'] : []),
  ];
}

const flags = (values: Record<string, string | number | boolean>): string[] =>
  Object.entries(values).map(([name, value]) => `--${name}=${value}`);

/** etcd, kube-apiserver and kube-controller-manager as processes on loopback. */
export class ControlPlane {
  private readonly running = new Map<ServerName, Server>();
  private readonly death = new AbortController();
  readonly died = this.death.signal;
  readonly kubeconfig: string;
  readonly etcd: Etcd;
  readonly api: Api;
  private readonly signal: AbortSignal;

  private constructor(
    private readonly workspace: Workspace,
    private readonly paths: ServerPrograms,
    private readonly heapMiB: number,
    private readonly dir: string,
    private readonly ports: { client: number; peer: number; api: number },
    connection: Connection,
  ) {
    // Without etcd, the API server holds each request for a minute.
    this.signal = AbortSignal.any([workspace.signal, this.died]);
    setMaxListeners(0, this.signal);
    this.api = new Api(new Http(connection, this.signal));
    this.kubeconfig = join(dir, 'kubeconfig');
    this.etcd = new Etcd(new Http(connect(`http://127.0.0.1:${ports.client}`), this.signal));
  }

  static async create(workspace: Workspace, paths: ServerPrograms, heapMiB: number): Promise<ControlPlane> {
    const { makeCredentials } = await import('./credentials.ts');
    const { key, certificate, token } = await makeCredentials();
    const dir = await workspace.folder('control-plane');
    const free = (): Promise<number> => getPort({ host: '127.0.0.1' });
    const ports = { client: await free(), peer: await free(), api: await free() };
    const server = `https://127.0.0.1:${ports.api}`;
    const files = {
      'key.pem': key,
      'cert.pem': certificate,
      'tokens.csv': `${token},admin,admin,system:masters\n`,
      kubeconfig: kubeconfigFor({ server, 'certificate-authority': join(dir, 'cert.pem') }, { token }),
    };
    await Promise.all(
      Object.entries(files).map(([name, content]) => writeFile(join(dir, name), content, { mode: 0o600 })),
    );
    const options = {
      secureContext: createSecureContext({ ca: certificate }),
      headers: { authorization: `Bearer ${token}` },
    };
    const connection = connect(server, () => Promise.resolve(options));
    return new ControlPlane(workspace, paths, heapMiB, dir, ports, connection);
  }

  private args(name: ServerName): string[] {
    const [client, peer] = [this.ports.client, this.ports.peer].map((port) => `http://127.0.0.1:${port}`) as [
      string,
      string,
    ];
    const key = join(this.dir, 'key.pem');
    switch (name) {
      case 'etcd':
        return flags({
          'data-dir': join(this.dir, 'etcd'),
          'listen-client-urls': client,
          'advertise-client-urls': client,
          'listen-peer-urls': peer,
          'unsafe-no-fsync': true,
          'heartbeat-interval': 10,
          'election-timeout': 50,
          // Otherwise etcd holds its last 100,000 writes in memory, and a CRD is a large write.
          'snapshot-count': 500,
          'quota-backend-bytes': 8 * 1024 ** 3,
        });
      case 'kube-apiserver':
        return flags({
          'etcd-servers': client,
          // Rewinding reads old revisions, and looks inside what it finds there.
          'etcd-compaction-interval': 0,
          'storage-media-type': 'application/json',
          'bind-address': '127.0.0.1',
          'advertise-address': '127.0.0.1',
          'secure-port': this.ports.api,
          'endpoint-reconciler-type': 'none',
          'tls-cert-file': join(this.dir, 'cert.pem'),
          'tls-private-key-file': key,
          'token-auth-file': join(this.dir, 'tokens.csv'),
          'authorization-mode': 'RBAC',
          'allow-privileged': true,
          'service-account-issuer': 'https://kubernetes.default.svc',
          'service-account-key-file': key,
          'service-account-signing-key-file': key,
          // The API server dials a Service's address for a webhook. On loopback, that reaches no other machine.
          'service-cluster-ip-range': '127.96.0.0/16',
          'disable-admission-plugins': 'MutatingAdmissionWebhook,ValidatingAdmissionWebhook,ServiceAccount',
        });
      case 'kube-controller-manager':
        return flags({
          kubeconfig: this.kubeconfig,
          'leader-elect': false,
          'secure-port': 0,
          controllers: controllersOf(this.paths.version).join(),
        });
    }
  }

  private launch(name: ServerName): void {
    if (this.running.has(name)) return;
    // Calls to a chart's webhooks are none of the user's proxy's business.
    const NO_PROXY = `${process.env.NO_PROXY || process.env.no_proxy || 'localhost'},.svc`;
    const env = { ...clusterEnv(this.workspace), NO_PROXY, ...(name === 'kube-apiserver' && roomyHeap(this.heapMiB)) };
    const server = serve(this.workspace, this.paths[name], this.args(name), env);
    this.running.set(name, server);
    void server.ended.then((error) => this.running.get(name) === server && this.death.abort(error));
  }

  /** Starts whichever servers are not running. */
  async start(): Promise<void> {
    const answering = async (ask: () => Promise<unknown>): Promise<void> => {
      await until(() => ask().then(() => undefined, messageOf), { seconds: 90, signal: this.signal });
    };
    this.launch('etcd');
    await answering(() => this.etcd.revision());
    this.launch('kube-apiserver');
    await answering(() => this.api.http.text('GET', '/readyz'));
    this.launch('kube-controller-manager');
  }

  async halt(...names: ServerName[]): Promise<void> {
    const servers = names.flatMap((name) => this.running.get(name) ?? []);
    for (const name of names) this.running.delete(name);
    await Promise.all(servers.map((server) => server.stop()));
  }

  /** The API server keeps some memory for every CRD that it has ever served, and slows as that nears its limit. */
  async isBloated(): Promise<boolean> {
    const most = this.heapMiB * 1024 ** 2;
    const status = await readFile(`/proc/${this.running.get('kube-apiserver')?.pid}/status`, 'utf8');
    // Its metrics say how much of that is in use, but are dear to ask for.
    if (Number(/VmRSS:\s*(\d+)/.exec(status)?.[1]) * 1024 < most) return false;
    const [, live = most] = /^go_gc_heap_live_bytes (\S+)/m.exec(await this.api.http.text('GET', '/metrics')) ?? [];
    return Number(live) > most * 0.6;
  }

  async remove(): Promise<void> {
    await this.halt(...NAMES);
    this.api.http.connection.close();
    await rm(this.dir, { recursive: true, force: true });
  }
}
