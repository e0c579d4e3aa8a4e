import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { connectWith, kubeconfigFor } from '../src/cluster/api/connection.ts';
import { Http } from '../src/cluster/api/http.ts';
import { proxyFor } from '../src/cluster/api/proxy.ts';
import { makeCredentials } from '../src/cluster/local/credentials.ts';
import { folder } from './support/cli.ts';
import { listening } from './support/servers.ts';

afterEach(() => vi.useRealTimers());

test.each([
  ['https://api.example.com', '', true],
  ['http://api.example.com', '', false],
  ['https://localhost:6443', '', false],
  ['https://127.4.5.6:6443', '', false],
  ['https://[::1]:6443', '', false],
  ['https://api.example.com', '*', false],
  ['https://api.example.com', 'other.test, Example.com', false],
  ['https://notexample.com', 'example.com', true],
  ['https://example.com', '.example.com', true],
  ['https://api.example.com', '*.example.com', false],
  ['https://api.example.com', 'example.com:443', false],
  ['https://api.example.com:6443', 'example.com:443', true],
  ['https://192.0.2.7:6443', '192.0.2.0/24', false],
  ['https://192.0.2.7:6443', '198.51.100.0/24,2.7,192.0.2.0/99,192.0.2.0/,::/0', true],
  ['https://192.0.2.7:6443', '192.0.2.7:6443', false],
  ['https://[2001:db8::1]', '2001:db8::/32', false],
  ['https://[2001:db8::1]', '[2001:db8::1]:443', false],
])('%s with NO_PROXY=%s goes through HTTPS_PROXY: %s', (server, except, through) => {
  const proxy = proxyFor(server, { https_proxy: 'proxy.test:3128', NO_PROXY: except });
  expect(proxy).toBe(through ? 'http://proxy.test:3128' : undefined);
});

const { key, certificate } = await makeCredentials();

/** A server that says who asked, reached with a plugin that runs this script. `$N` counts its runs. */
async function withPlugin(script, signal, more = {}) {
  const tls = { key, cert: certificate, ca: certificate, requestCert: true, rejectUnauthorized: false };
  const server = await listening(
    createServer(tls, ({ url, headers, socket }, response) =>
      response.writeHead(url === '/refuse' ? 401 : 200).end(socket.authorized ? 'certificate' : headers.authorization),
    ),
  );
  const runs = join(folder({ runs: '' }), 'runs');
  const exec = { command: 'sh', args: ['-c', `echo >>"${runs}"; N=$(($(wc -l <"${runs}"))); ${script}`], ...more };
  const cluster = { server: `https://127.0.0.1:${server.port}`, 'certificate-authority-data': btoa(certificate) };
  const connection = await connectWith(join(folder({ config: kubeconfigFor(cluster, { exec }) }), 'config'));
  onTestFinished(() => {
    connection.close();
    server[Symbol.dispose]();
  });
  const http = new Http(connection, signal);
  return { get: (path = '/') => http.text('GET', path), runs: () => readFileSync(runs, 'utf8').length };
}

const prints = (status) => `cat <<END\n${JSON.stringify({ status })}\nEND`;

test('requests share a token with no expiry, until the server refuses it', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { get } = await withPlugin(prints({ token: '$N' }));
  expect([...(await Promise.all([get(), get()])), await get()]).toEqual(['Bearer 1', 'Bearer 1', 'Bearer 1']);
  await expect(get('/refuse')).rejects.toThrow('Bearer 1');
  expect(await get()).toBe('Bearer 2');
});

test('a token is kept until it expires', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const expiry = Date.now() + 600_000;
  const { get } = await withPlugin(prints({ token: '$N', expirationTimestamp: new Date(expiry) }));
  await get();
  vi.setSystemTime(expiry - 60_000);
  expect(await get()).toBe('Bearer 1');
  vi.setSystemTime(expiry);
  expect(await get()).toBe('Bearer 2');
});

test('a plugin can give a client certificate', async () => {
  const { get } = await withPlugin(prints({ clientCertificateData: certificate, clientKeyData: key }));
  expect(await get()).toBe('certificate');
});

test.each([
  ['echo sign in first >&2; exit 1', {}, /credential plugin sh failed: sign in first$/],
  ['echo secret', {}, /credential plugin sh did not print an ExecCredential$/],
  ['', { command: 'no-such-plugin', installHint: 'Install it.' }, /could not be started: ENOENT. Install it.$/],
])('a plugin that fails is explained: %s', async (script, more, message) => {
  await expect((await withPlugin(script, undefined, more)).get()).rejects.toThrow(message);
});

test("a plugin's failure is not remembered", async () => {
  const { get } = await withPlugin(`[ $N = 1 ] && exit 1; ${prints({ token: '$N' })}`);
  await expect(get()).rejects.toThrow('failed');
  expect(await get()).toBe('Bearer 2');
});

test('a signal ends the wait for a plugin', async () => {
  const controller = new AbortController();
  const { get, runs } = await withPlugin('exec sleep 600', controller.signal);
  const asking = get();
  await vi.waitUntil(runs, { timeout: 60_000 });
  controller.abort(new Error('interrupted'));
  await expect(asking).rejects.toThrow('interrupted');
});
