import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { embedded } from '../src/managers/calls/helm.ts';
import { BadInput, CouldNotTell } from '../src/model/errors.ts';
import { CATALOG, condaSpec } from '../src/tools/catalog.ts';
import { download } from '../src/tools/download.ts';
import { pause } from '../src/tools/patience.ts';
import { Programs } from '../src/tools/programs.ts';
import { Workspace } from '../src/tools/workspace.ts';
import { folder, write } from './support/cli.ts';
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
  vi.stubEnv('SEATRIAL_DOWNLOAD_MIRROR', 'http://127.0.0.1:9');
  vi.stubEnv('SEATRIAL_DOWNLOAD_RETRY_SECONDS', '0.2');
});
afterEach(() => vi.unstubAllEnvs().useRealTimers());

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
    { ...quietHost, retrySeconds: 0, seconds: 0.3 },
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

const serving = (response) => response.end(script('0.31.0'));
const programRequests = (asked) => asked.filter((url) => !url.endsWith('.sha256sum')).length;

test('the pauses double up to a limit, are as long as the server asks, and end with the time allowed', () => {
  expect([1, 2, 3, 4, 5, 6, 7].map((failures) => pause(failures, 60))).toEqual([0.5, 1, 2, 4, 8, 15, 15]);
  const now = Date.parse('2026-01-01T00:00:00Z');
  const headers = ['20', 'Thu, 01 Jan 2026 00:00:30 GMT', '3600', '0', 'Wed, 31 Dec 2025 00:00:00 GMT', 'soon'];
  expect(headers.map((header) => pause(1, 60, header, now))).toEqual([20, 30, 60, 0.5, 0.5, 0.5]);
});

test.each([429, 403])('a %i with Retry-After sets the pause, which a signal ends', async (status) => {
  vi.stubEnv('SEATRIAL_DOWNLOAD_RETRY_SECONDS', '');
  await site((response) => response.writeHead(status, { 'retry-after': '42' }).end());
  const controller = new AbortController();
  const info = (line) => line.includes('again') && controller.abort(new Error(line));
  await using workspace = await Workspace.open({ log: { info }, signal: controller.signal });
  await expect(new Programs(workspace).get('kind', '0.31.0')).rejects.toThrow(`HTTP ${status}. Trying again in 42 s`);
});

test('a time to retry that is not a number is refused', async () => {
  vi.stubEnv('SEATRIAL_DOWNLOAD_RETRY_SECONDS', '1m');
  await expect(getKind()).rejects.toThrow(BadInput);
});

test.each([
  [503, 'asked again later', 'fulfilled'],
  [404, 'remembered', 'rejected'],
])('within a run, a %i is %s', async (status, _name, outcome) => {
  let broken = true;
  await site((response) => (broken ? response.writeHead(status).end() : serving(response)));
  await using workspace = await Workspace.open(quietHost);
  const programs = new Programs(workspace);
  await expect(programs.get('kind', '0.31.0')).rejects.toThrow(`HTTP ${status}`);
  broken = false;
  vi.setSystemTime(Date.now() + 1000);
  const [{ status: settled }] = await Promise.allSettled([programs.get('kind', '0.31.0')]);
  expect(settled).toBe(outcome);
});

test('an outage is waited out once in a run, however many trials ask', async () => {
  const asked = await site((response) => response.writeHead(503).end());
  await using workspace = await Workspace.open(quietHost);
  const programs = new Programs(workspace);
  const fail = () => expect(programs.get('kind', '0.31.0')).rejects.toThrow('HTTP 503');
  await fail();
  expect(programRequests(asked.splice(0))).toBeGreaterThan(1);
  vi.setSystemTime(Date.now() + 1000);
  for (let trial = 0; trial < 5; trial++) await fail();
  expect(programRequests(asked)).toBe(1);
});

test("conda's failure is not remembered", async () => {
  await site((response) => response.writeHead(404).end());
  const made = folder({ 'bin/kind': script('0.31.0') });
  const conda = `#!/bin/sh\n[ -e "$0.tried" ] || { : >"$0.tried"; exit 1; }\nshift 8\n/bin/cp -R "${made}" "$1"\n`;
  const bin = folder({ micromamba: conda });
  for (const path of [join(bin, 'micromamba'), join(made, 'bin/kind')]) chmodSync(path, 0o755);
  vi.stubEnv('PATH', bin);
  await using workspace = await Workspace.open(quietHost);
  const programs = new Programs(workspace);
  await expect(programs.get('kind', '0.31.0')).rejects.toThrow('micromamba create failed');
  vi.setSystemTime(Date.now() + 1000);
  expect((await programs.get('kind', '0.31.0')).version).toBe('0.31.0');
});

const DAMAGE = {
  'is whole': [() => undefined, 0],
  'has lost its permission to run': [(path) => chmodSync(path, 0o644), 0],
  'is missing': [(path) => rmSync(path), 1],
  'is empty': [(path) => truncateSync(path, 0), 1],
  'is cut short': [(path) => truncateSync(path, 20), 1],
  'has lost the record of its size': [(path) => rmSync(join(path, '../size')), 1],
};

test.each(Object.keys(DAMAGE))('a cached program that %s is fetched again only if need be', async (name) => {
  const [damage, downloads] = DAMAGE[name];
  const asked = await site(serving);
  const { path } = await getKind();
  damage(path);
  asked.length = 0;
  expect([(await getKind()).path, (await getKind()).path]).toEqual([path, path]);
  expect(programRequests(asked)).toBe(downloads);
  expect(readFileSync(path, 'utf8')).toBe(script('0.31.0'));
  expect(statSync(path).mode & 0o100).toBe(0o100);
  expect(readdirSync(join(cache, 'programs/kind'))).toEqual(['0.31.0']);
});

test.each([
  ['4', '4.1.0', false],
  ['4', '4.1.1', true],
  ['4', '4.2.0', true],
  ['4', '4.2.1', false],
  ['4', '4.2.2', true],
  ['4', '4.3.0', false],
  ['4.2', '4.2.1', false],
  ['4.2.1', '4.2.1', true],
  ['4.3', '4.3.0', true],
  ['3', '3.19.0', true],
])('helm-version %s takes a Helm %s from PATH or the cache: %s', async (request, version, taken) => {
  await site((response) => response.writeHead(404).end());
  const home = write(join(cache, 'programs/helm', version), {
    helm: script(version),
    size: String(script(version).length),
  });
  chmodSync(join(home, 'helm'), 0o755);
  for (const [path, dir] of [
    [home, folder()],
    [folder(), cache],
  ]) {
    vi.stubEnv('PATH', path).stubEnv('SEATRIAL_CACHE_DIR', dir);
    await using workspace = await Workspace.open(quietHost);
    const found = await new Programs(workspace).get('helm', request).catch(() => undefined);
    expect(found?.version).toBe(taken ? version : undefined);
  }
});

test('conda is asked only for a Helm that fits', () => {
  expect(['4', '4.2.1'].map((request) => condaSpec('helm', request))).toEqual([
    'kubernetes-helm >=4.1.1,<=4.2.0|>=4.2.2,<4.3.0',
    'kubernetes-helm=4.2.1',
  ]);
});

test.each([
  ['4', '4', '4'],
  ['4.2', '4', '4.2'],
  ['4.2.0', '4', '4.2.0'],
  ['4.2.1', '4', '4'],
  ['4.3', '4', '4'],
  ['4.10.1', '4', '4'],
  ['3.19.0', '4', '4'],
  ['3.19.0', '3', '3.19.0'],
  ['4.3', '3', '3'],
])('with helm-version %s, a controller that embeds Helm %s is lent %s', (helmVersion, major, lent) => {
  expect(embedded({ helmVersion }, major, 'controller').version).toBe(lent);
});

test("the makers' addresses", () => {
  expect(CATALOG.helm.release(CATALOG.helm.latest('3'), 'linux-arm64')).toEqual({
    url: 'https://get.helm.sh/helm-v3.22.0-linux-arm64.tar.gz',
    checksums: 'https://get.helm.sh/helm-v3.22.0-linux-arm64.tar.gz.sha256sum',
    member: 'linux-arm64/helm',
  });
  expect(CATALOG['kube-apiserver'].release('1.34.3', 'linux-amd64').url).toBe(
    'https://dl.k8s.io/release/v1.34.3/bin/linux/amd64/kube-apiserver',
  );
  expect(CATALOG.flux.release('2.8.8', 'darwin-arm64').url).toMatch(/v2.8.8\/flux_2.8.8_darwin_arm64.tar.gz$/);
});
