import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { expect, test } from 'vitest';
import { kubeconfigFor } from '../src/cluster/api/connection.ts';
import { makeCredentials } from '../src/cluster/local/credentials.ts';
import { chart, crd } from '../test/support/charts.ts';
import { folder, run } from '../test/support/cli.ts';
import { listening, proxyEnv, startProxy } from '../test/support/servers.ts';
import { controlPlane } from './support.ts';

const cluster = controlPlane();
const [server, client] = await Promise.all([makeCredentials(), makeCredentials()]);

/** The API server behind a door of its own, which takes the client's certificate or its token. */
function startDoor() {
  const tls = { key: server.key, cert: server.certificate, ca: client.certificate };
  const door = createServer({ ...tls, requestCert: true, rejectUnauthorized: false }, async (request, response) => {
    const { host: _host, authorization, ...headers } = request.headers;
    if (!request.socket.authorized && authorization !== `Bearer ${client.token}`) return response.writeHead(401).end();
    const outgoing = await cluster.api.http.connection.open(request.method, request.url, headers);
    outgoing.on('error', () => response.destroy());
    outgoing.on('response', (answer) =>
      pipeline(answer, response.writeHead(answer.statusCode, answer.headers), () => undefined),
    );
    return request.pipe(outgoing);
  });
  return listening(door);
}

async function expectATrialToPass(dir, env) {
  const { exitCode, all, report } = await run(
    [
      folder(chart('.', { 'crds/w.yaml': crd() })),
      '--from=none',
      '--cluster=existing',
      `--kubeconfig=${dir}/kubeconfig`,
      '--trial=default/helm:default/install',
    ],
    { env },
  );
  expect([exitCode, report?.trials], all).toMatchObject([0, [{ verdict: 'pass' }]]);
}

test('a cluster is reached with a client certificate, and on loopback never through the proxy', async () => {
  using door = await startDoor();
  using proxy = await startProxy(door.port);
  const kubeconfig = kubeconfigFor(
    { server: `https://127.0.0.1:${door.port}`, 'certificate-authority': 'ca.pem' },
    { 'client-certificate': 'cert.pem', 'client-key-data': btoa(client.key) },
  );
  const dir = folder({ kubeconfig, 'ca.pem': server.certificate, 'cert.pem': client.certificate });
  await expectATrialToPass(dir, proxyEnv(proxy.url));
  expect(proxy.asked).toEqual([]);
});

test('a cluster is reached through HTTPS_PROXY, with a credential plugin that is told what to answer', async () => {
  using door = await startDoor();
  using proxy = await startProxy(door.port);
  const calls = join(folder(), 'calls');
  const apiVersion = 'client.authentication.k8s.io/v1';
  const script = `echo "$KUBERNETES_EXEC_INFO" >>"$CALLS"; echo '{"status": {"token": "${client.token}"}}'`;
  const exec = { apiVersion, command: 'sh', args: ['-c', script], env: [{ name: 'CALLS', value: calls }] };
  const address = { server: 'https://cluster.invalid:6443', 'insecure-skip-tls-verify': true };
  const kubeconfig = kubeconfigFor(address, { exec: { ...exec, provideClusterInfo: true } });
  await expectATrialToPass(folder({ kubeconfig }), proxyEnv(proxy.url));
  expect(new Set(proxy.asked)).toEqual(new Set(['cluster.invalid:6443']));
  const told = readFileSync(calls, 'utf8').trim().split('\n');
  expect(JSON.parse(told[0])).toEqual({
    kind: 'ExecCredential',
    apiVersion,
    spec: { interactive: false, cluster: address },
  });
  expect(told.length).toBeLessThan(proxy.asked.length / 5);
});
