import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { CouldNotTell } from '../src/model/errors.ts';
import { CATALOG } from '../src/tools/catalog.ts';
import { download } from '../src/tools/download.ts';
import { Programs } from '../src/tools/programs.ts';
import { Workspace } from '../src/tools/workspace.ts';
import { folder } from './support/cli.ts';
import { quietHost } from './support/programs.ts';

let cache;
let ran;
const script = (version) => `#!/bin/sh\n: >"${ran}"\necho kind v${version} go1.25\n`;
const sum = (text) => `${createHash('sha256').update(text).digest('hex')}\n`;

beforeEach(() => {
  cache = folder();
  ran = join(folder(), 'ran');
  vi.stubEnv('SEATRIAL_CACHE_DIR', cache);
  vi.stubEnv('PATH', folder());
});
afterEach(() => vi.unstubAllEnvs());

/** Stands in for the download sites. `answer` serves the program; its checksum is always the true one. */
async function site(answer) {
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    if (url.endsWith('.sha256sum')) response.end(sum(script('0.31.0')));
    else answer(response, asked.length);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  vi.stubEnv('SEATRIAL_DOWNLOAD_MIRROR', `http://127.0.0.1:${server.address().port}`);
  vi.stubEnv('NO_PROXY', '127.0.0.1');
  return asked;
}

async function getKind() {
  await using workspace = await Workspace.open(quietHost);
  return await new Programs(workspace).get('kind', '0.31.0');
}

test('a program is downloaded once, past a server error, and runs at once can share the cache', async () => {
  const asked = await site((response, n) => (n === 3 ? response.writeHead(500).end() : response.end(script('0.31.0'))));
  const [first, second] = await Promise.all([getKind(), getKind()]);
  expect(first).toEqual({ path: join(cache, 'programs/kind/0.31.0/kind'), version: '0.31.0' });
  expect(second).toEqual(first);
  expect(readdirSync(join(cache, 'programs/kind'))).toEqual(['0.31.0']);
  asked.length = 0;
  expect(await getKind()).toEqual(first);
  expect(asked).toEqual([]);
});

test.each([
  ['has the wrong checksum', (response) => response.end(`${script('0.31.0')}#`), 'its checksum is'],
  [
    'is cut short',
    (response) => response.writeHead(200, { 'content-length': 999 }).write('#!/bin/sh\n', () => response.destroy()),
    'could not download',
  ],
  ['is a 500', (response) => response.writeHead(500).end(), 'HTTP 500'],
])('a download that %s is never run or cached', async (_name, answer, message) => {
  await site(answer);
  const error = await getKind().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CouldNotTell);
  expect(error.message).toContain(message);
  expect(error.message).toContain('/kind/releases/download/v0.31.0/');
  expect(existsSync(ran)).toBe(false);
  expect(readdirSync(cache)).toEqual([]);
});

test('a download that stalls is given up, and leaves no file', async () => {
  await site((response) => response.write('#'));
  const dir = folder();
  const stalled = download(
    'https://example.invalid/kind',
    'https://example.invalid/kind.sha256sum',
    join(dir, 'kind'),
    { signal: quietHost.signal, seconds: 1 },
  );
  await expect(stalled).rejects.toThrow(CouldNotTell);
  expect(readdirSync(dir)).toEqual([]);
});

test.each([
  ['0.31.0', true],
  ['0.20.0', false],
])('version %s on PATH is taken: %s', async (version, taken) => {
  await site((response) => response.end(script('0.31.0')));
  const bin = folder({ kind: script(version) });
  chmodSync(join(bin, 'kind'), 0o755);
  vi.stubEnv('PATH', bin);
  expect((await getKind()).path.startsWith(taken ? bin : cache)).toBe(true);
});

test("the makers' addresses", () => {
  expect(CATALOG.helm.release(CATALOG.helm.latest('3'), 'linux-arm64')).toEqual({
    url: 'https://get.helm.sh/helm-v3.21.4-linux-arm64.tar.gz',
    checksums: 'https://get.helm.sh/helm-v3.21.4-linux-arm64.tar.gz.sha256sum',
    member: 'linux-arm64/helm',
  });
  expect(CATALOG['kube-apiserver'].release('1.34.3', 'linux-amd64').url).toBe(
    'https://dl.k8s.io/release/v1.34.3/bin/linux/amd64/kube-apiserver',
  );
  expect(CATALOG.flux.release('2.8.8', 'darwin-arm64').url).toMatch(/v2.8.8\/flux_2.8.8_darwin_arm64.tar.gz$/);
});
