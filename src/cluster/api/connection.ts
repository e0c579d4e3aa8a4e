import { type ClientRequest, request as httpRequest } from 'node:http';
import { Agent, request as httpsRequest, type RequestOptions } from 'node:https';
import { BadInput, messageOf } from '../../model/errors.ts';
import { listOf } from '../../model/words.ts';
import { CredentialPlugin, type Exec } from './credential-plugin.ts';
import { proxyFor } from './proxy.ts';

/** How to reach one server. */
export interface Connection {
  open(
    method: string,
    path: string,
    headers: Record<string, string | string[] | undefined>,
    signal?: AbortSignal,
  ): Promise<ClientRequest>;
  close(): void;
}

export function connect(server: string, credentials?: (signal?: AbortSignal) => Promise<RequestOptions>): Connection {
  const agent = new Agent({ keepAlive: true });
  const secure = server.startsWith('https:');
  return {
    async open(method, path, headers, signal): Promise<ClientRequest> {
      const options = (await credentials?.(signal)) ?? {};
      return (secure ? httpsRequest : httpRequest)(server.replace(/\/$/, '') + path, {
        ...options,
        agent: options.agent ?? (secure ? agent : undefined),
        method,
        headers: { ...headers, ...(options.headers as Record<string, string> | undefined) },
        signal,
      });
    },
    close: () => agent.destroy(),
  };
}

const base64 = (text?: string | null): string | undefined => (text ? Buffer.from(text).toString('base64') : undefined);

/**
 * Reads a kubeconfig. The library's own clients are not used: they silently drop keys from a CRD's schema.
 * `proxies` has the variables that choose a proxy, where the kubeconfig names none.
 */
export async function connectWith(kubeconfig: string, context?: string, proxies = process.env): Promise<Connection> {
  const { KubeConfig } = await import('@kubernetes/client-node/dist/config.js');
  const config = new KubeConfig();
  try {
    config.loadFromFile(kubeconfig);
  } catch (error) {
    // Past its first line, a YAML error quotes the file.
    throw new BadInput(`kubeconfig ${kubeconfig}: ${messageOf(error).split('\n')[0]}`);
  }
  if (context) config.setCurrentContext(context);
  const cluster = config.getCurrentCluster();
  if (!cluster) {
    const known = listOf(
      config.getContexts().map(({ name }) => name),
      10,
    );
    throw new BadInput(
      `kubeconfig ${kubeconfig} has no context "${config.getCurrentContext() ?? ''}". It has ${known || 'none'}`,
    );
  }
  const proxyUrl = cluster.proxyUrl || proxyFor(cluster.server, proxies);
  config.clusters = [{ ...cluster, proxyUrl }];
  const user = config.getCurrentUser();
  // The library would run a plugin with no KUBERNETES_EXEC_INFO, and for every request unless it states an expiry.
  const plugin = user?.exec ? new CredentialPlugin(user.exec as Exec, cluster) : undefined;
  const connection = connect(cluster.server, async (signal) => {
    if (user && plugin) {
      const { token, clientCertificateData, clientKeyData } = await plugin.get(signal);
      const pair = clientCertificateData && {
        certFile: undefined,
        keyFile: undefined,
        certData: base64(clientCertificateData),
        keyData: base64(clientKeyData),
      };
      config.users = [{ ...user, ...pair, exec: undefined, token: user.token || token || undefined }];
    }
    const options: RequestOptions = {};
    await config.applyToHTTPSOptions(options);
    // The library's agent opens a new connection for every request, and is needed only to go through a proxy.
    return { ...options, servername: cluster.tlsServerName, agent: proxyUrl ? options.agent : undefined };
  });
  if (!plugin) return connection;
  return {
    async open(...request): Promise<ClientRequest> {
      const outgoing = await connection.open(...request);
      return outgoing.once('response', ({ statusCode }) => statusCode === 401 && plugin.forget());
    },
    close(): void {
      plugin.close();
      connection.close();
    },
  };
}

export function kubeconfigFor(cluster: object, user: object): string {
  return JSON.stringify({
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': 'seatrial',
    clusters: [{ name: 'seatrial', cluster }],
    users: [{ name: 'seatrial', user }],
    contexts: [{ name: 'seatrial', context: { cluster: 'seatrial', user: 'seatrial' } }],
  });
}
