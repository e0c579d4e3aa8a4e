import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import getPort from 'get-port';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import which from 'which';
import { loadCharts } from '../src/chart/charts.ts';
import { loadHistory } from '../src/chart/history/history.ts';
import { resolveSettings } from '../src/config/settings.ts';
import { releaseOf } from '../src/model/chart.ts';
import { BadInput } from '../src/model/errors.ts';
import { Secrets } from '../src/report/secrets.ts';
import { Manifests } from '../src/tools/manifest.ts';
import { Programs } from '../src/tools/programs.ts';
import { Workspace } from '../src/tools/workspace.ts';
import { chart } from './support/charts.ts';
import { ENV, folder } from './support/cli.ts';
import { program, quietHost } from './support/programs.ts';
import { repository } from './support/repository.ts';

const stops = [];
beforeAll(() => {
  const home = folder();
  const helm = { HELM_REPOSITORY_CONFIG: join(home, 'none.yaml'), HELM_REGISTRY_CONFIG: join(home, 'none.json') };
  for (const [name, value] of Object.entries({ ...ENV, ...helm, DOCKER_CONFIG: home })) vi.stubEnv(name, value);
});
afterAll(() => {
  vi.unstubAllEnvs();
  return Promise.all(stops.map((stop) => stop()));
});

async function load(source, given = {}) {
  await using workspace = await Workspace.open(quietHost);
  const settings = await resolveSettings(source, given);
  const helm = await new Programs(workspace).get('helm', settings.helmVersion);
  const tools = { workspace, helm, manifests: new Manifests() };
  const charts = await loadCharts(tools, settings);
  return { charts, past: await loadHistory(tools, settings, charts) };
}
const history = async (...args) => (await load(...args)).past;
const versions = async (...args) => (await history(...args)).releases.map(({ version }) => version);

async function serve(handler) {
  const server = createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stops.push(() => server.close());
  return `127.0.0.1:${server.address().port}`;
}

const own = (version, more = {}) => chart('demo', {}, { version, ...more });
const placeholder = (marker) => chart('demo', { 'a.txt': marker }, { version: '0.0.0' });
const demo = (commits) => join(repository(commits), 'demo');
const released = (...all) => demo(all.map((version) => [own(version), `v${version}`]));

describe.concurrent('the setting', () => {
  const read = async (...entries) => (await resolveSettings('.', { history: entries })).history;
  const inFile = async (dir) => (await resolveSettings(dir, {})).history;

  test('is a choice in any letter case, a range, or a list', async () => {
    expect(await read()).toEqual({ kind: 'auto' });
    expect(await read('NONE')).toEqual({ kind: 'none' });
    expect(await read('>=1.8, <2')).toEqual({ kind: 'range', range: '>=1.8  <2' });
    expect(await read('git:v1.0.0', 'a.tgz')).toEqual({ kind: 'list', sources: ['git:v1.0.0', 'a.tgz'] });
    expect(await inFile(folder({ '.seatrial.yaml': 'history: Auto' }))).toEqual({ kind: 'auto' });
    expect(await inFile(folder({ '.seatrial.yaml': 'history: ">=1.8"' }))).toEqual({ kind: 'range', range: '>=1.8' });
  });

  test('has paths that lead from the file, even where they look like versions', async () => {
    const dir = folder({ '.seatrial.yaml': 'history: [1.0.0, ../old, "git:v2.0.0"]', '1.0.0/Chart.yaml': '' });
    expect((await inFile(dir)).sources).toEqual([join(dir, '1.0.0'), join(dir, '../old'), 'git:v2.0.0']);
  });

  test.each([
    [['>=one'], 'history: expected auto, none, a range'],
    [['auto', 'git:v1.0.0'], 'stand alone'],
    [['1.0.0', '1.1.0'], 'chart sources such as git:TAG'],
    [['tag:v*'], 'Write one tag as git:TAG'],
  ])('refuses %j', (entries, message) => expect(read(...entries)).rejects.toThrow(message));

  test('keeps a password out of what is printed', async () => {
    const settings = await resolveSettings('.', { history: ['https://user:correct-horse@charts.invalid/demo@1.0.0'] });
    expect(settings.flags).toEqual(['--history=https://charts.invalid/demo@1.0.0']);
    expect((await Secrets.of(settings)).mask('correct-horse')).toBe('***');
  });
});

describe.concurrent('from git', () => {
  const ALL = '0.1.0 0.2.0 0.2.1 0.2.2 0.3.0 0.4.0 0.9.0 0.10.0 0.10.1 0.11.0-rc.1 1.0.0 1.1.0 1.1.1 1.2.0'.split(' ');

  test('auto gives the newest patch of each of six lines, and a range adds its lowest version', async () => {
    const dir = released(...ALL);
    expect(await versions(dir)).toEqual(['1.0.0', '0.10.1', '0.9.0', '0.4.0', '0.3.0', '0.2.2']);
    expect(await history(dir, { history: ['>=0.2.1 <0.4'] })).toMatchObject({
      named: true,
      releases: ['0.3.0', '0.2.2', '0.2.1'].map((version) => ({ version, loaded: { chart: { version } } })),
    });
  });

  test('follows from, and adds nothing to a folder or to none', async () => {
    const dir = released('0.1.0', '0.2.0', '0.3.0', '0.4.0');
    expect(await versions(dir, { from: 'git:v0.2.0' })).toEqual(['0.1.0']);
    expect(await versions(dir, { from: 'git:HEAD~2' })).toEqual(['0.1.0']);
    expect(await versions(dir, { from: 'tag:v0.[12]*' })).toEqual(['0.1.0']);
    const from = join(folder(own('0.3.0')), 'demo');
    expect(await versions(dir, { from })).toEqual([]);
    expect(await versions(dir, { from, history: ['>=0.2'] })).toEqual(['0.2.0']);
    expect(await versions(dir, { from: 'none' })).toEqual([]);
    expect(await versions(dir, { history: ['none'] })).toEqual([]);
  });

  test('bounds a range', async () => {
    const dir = released(...Array.from({ length: 30 }, (_tag, minor) => `1.${minor}.0`));
    await expect(history(dir, { history: ['>=1'] })).rejects.toThrow(
      'more than 24 releases. Narrow it, as to ">=1.4.0"',
    );
  });

  test('names placeholders by their tags, and marks later backports and releases that are alike', async () => {
    const dir = demo([
      [placeholder('a'), 'v1.0.0'],
      [{ 'README.md': 'x' }, 'v1.1.0'],
      [placeholder('b'), 'v1.2.0'],
      [{ 'README.md': 'y' }, 'v1.3.0'],
      [{}, [], { branch: 'release-1.3' }],
      [placeholder('c'), 'v1.4.0'],
      [placeholder('d'), 'v1.3.1', { branch: 'release-1.3' }],
    ]);
    const { releases } = await history(dir);
    // The plan and the upgrade paths see only the chart.
    expect(releases.filter(({ loaded }) => loaded?.chart.backport).map(({ version }) => version)).toEqual(['1.3.1']);
    expect(releases).toEqual([
      { version: '1.3.1', source: 'git:v1.3.1', loaded: expect.anything() },
      { version: '1.2.0', source: 'git:v1.2.0', sameAs: '1.3.0' },
      { version: '1.1.0', source: 'git:v1.1.0', loaded: expect.anything() },
      { version: '1.0.0', source: 'git:v1.0.0', sameAs: '1.1.0' },
    ]);
  });

  test('does not take releases for alike where only a dependency differs', async () => {
    const parent = own('0.0.0', { dependencies: [{ name: 'lib', version: '1.0.0', repository: 'file://../lib' }] });
    const lib = (marker) => chart('lib', { 'a.txt': marker }, { name: 'lib' });
    const dir = demo([
      [{ ...parent, ...lib('a') }, 'v1.0.0'],
      [lib('b'), 'v1.1.0'],
      [placeholder('c'), 'v1.2.0'],
      [placeholder('d')],
    ]);
    expect((await history(dir)).releases.map(({ loaded }) => loaded.chart.release)).toEqual(['1.1.0', '1.0.0']);
  });

  test("goes by the chart's own lines where the tags number the operator", async () => {
    const dir = demo(['1.0.0', '1.1.0', '2.0.0', '2.1.0'].map((version, n) => [own(version), `v0.7.${n}`]));
    expect(await versions(dir)).toEqual(['1.1.0', '1.0.0']);
  });

  test('follows a chart that has moved, and tags that have been renamed', async () => {
    const dir = demo([
      [chart('helm', {}, { version: '1.0.0' }), 'v1.0.0'],
      [{ helm: null, ...own('1.1.0') }, 'v1.1.0'],
      [own('1.2.0'), 'demo-1.2.0'],
    ]);
    expect(await versions(dir)).toEqual(['1.0.0']);
  });

  test('leaves out what cannot be loaded, and asks a failing repository no second time', async () => {
    const asked = [];
    const host = await serve(({ url }, response) => {
      asked.push(url);
      response.writeHead(503).end();
    });
    const dependencies = [{ name: 'lib', version: '1.0.0', repository: `http://${host}` }];
    const dir = demo([
      [own('1.0.0', { dependencies }), 'v1.0.0'],
      [{ ...own('1.1.0'), broken: '' }, 'v1.1.0'],
      [{ ...own('1.2.0'), broken: null }, 'v1.2.0'],
      [own('1.3.0')],
    ]);
    expect((await history(dir, { prepare: 'test ! -e ../broken' })).releases).toEqual([
      { version: '1.1.0', source: 'git:v1.1.0', reason: expect.stringContaining('prepare failed') },
      { version: '1.0.0', source: 'git:v1.0.0', reason: expect.stringContaining('503') },
    ]);
    expect(asked).toEqual(['/index.yaml']);
  });
});

describe.concurrent('releases are named as they were published', () => {
  const names = async (dir) => {
    const { charts, past } = await load(dir);
    return [
      ...charts.versions.map((loaded) => releaseOf(loaded.chart)),
      ...past.releases.map(({ version }) => version),
    ];
  };
  const edited = (version, marker, more = {}) => chart('demo', { 'a.txt': marker }, { version, ...more });

  test.each([
    ['stood still until now', ['0.1.0', '0.1.0', '0.1.0', '1.3.0']],
    ['is raised after each tag', ['0.0.0', '1.0.0', '1.1.0', '1.2.0']],
    ['was left behind', ['1.0.0', '1.0.0', '1.0.0', '1.3.0']],
    ['is that of work in progress', ['1.1.0-dev', '1.2.0-dev', '1.3.0-dev', '1.4.0-dev']],
  ])('by their tags, where the version in Chart.yaml %s', async (_how, written) => {
    const dir = demo(written.map((version, n) => [edited(version, `${n}`), `v1.${n}.0`]));
    expect(await names(dir)).toEqual(['1.3.0', '1.2.0', '1.1.0', '1.0.0']);
  });

  test('by Chart.yaml where the tags number something else, even if a pull request leaves the version alone', async () => {
    const tagged = ['3.0.0', '3.1.0', '3.2.0'].map((version, n) => [own(version), `v0.0.${n + 1}`]);
    expect(await names(demo([...tagged, [edited('3.2.0', 'new')]]))).toEqual(['3.2.0', '3.2.0', '3.1.0', '3.0.0']);
  });

  test('by the release, where its commit also has the tag of a later preview', async () => {
    const dir = released('1.0.0', '1.1.0');
    await execa('git', ['tag', 'v1.1.1-dev.7'], { cwd: dir });
    expect(await names(dir)).toEqual(['1.1.0', '1.0.0']);
  });

  test.each(['none', 'git:v1.0.0'])('by the tag that is checked out, with from: %s', async (from) => {
    const dir = demo(['v1.0.0', 'v1.1.0'].map((tag) => [edited('0.1.0', tag), tag]));
    expect(releaseOf((await load(dir, { from })).charts.versions[0].chart)).toBe('1.1.0');
  });

  test("by Chart.yaml where it is one behind the operator's version by chance", async () => {
    const commits = [1, 2, 3].map((n) => [own(`1.${n - 1}.0`, { appVersion: `v1.${n}.0` }), `v1.${n}.0`]);
    expect(await names(demo(commits))).toEqual(['1.2.0', '1.1.0', '1.0.0']);
  });
});

describe.concurrent('the previous release', () => {
  const from = async (commits) => (await load(demo(commits), { history: ['none'] })).charts.versions[1].chart.source;

  test('is at the tag whose chart has its version, where each release is tagged twice', async () => {
    const commits = ['1.0.0', '1.1.0', '1.2.0'].flatMap((version) => [
      [placeholder(version), `demo-chart-${version}`],
      [own(version), `v${version}`],
    ]);
    expect(await from(commits)).toBe('git:v1.1.0');
  });

  test.each([
    ['demo-1.1.0-demo-agent-3.0.0', 'demo-1.1.0-demo-agent-3.0.0'],
    ['demo-1.1.0-rc1-demo-agent-3.0.0-rc1', 'demo-1.0.0'],
    ['demo-1.1.0-dev-3.0.0', 'demo-1.0.0'],
  ])('after the tag %s, which names a second version, is %s', async (tag, last) => {
    expect(await from([[own('1.0.0'), 'demo-1.0.0'], [own('1.1.0'), tag], [own('1.2.0')]])).toBe(`git:${last}`);
  });

  test.each([
    ['0.0.0', '2016-06-01', 'git:v4.2.0'],
    ['3.0.0', '2018-01-01', 'git:v4.2.0'],
    ['3.0.0', '2016-06-01', 'git:chart/demo/3.0.0'],
  ])('after tags of its own that ended in 2015, with %s in v* tags since %s, is %s', async (version, date, source) => {
    const at = (marker) => chart('demo', { 'a.txt': marker }, { version });
    const later = [0, 1, 2].map((n) => [at(`${n}`), `v4.${n}.0`, n === 0 ? { date } : {}]);
    expect(await from([[own('3.0.0'), 'chart/demo/3.0.0'], ...later, [at('new')]])).toBe(source);
  });
});

describe.concurrent('a list', () => {
  test('gives each release a name of its own, and drops from', async () => {
    const root = folder(Object.assign({}, ...['a', 'b', 'from', 'to'].map((dir) => chart(dir, { 'a.txt': dir }))));
    const [a, b, from, to] = ['a', 'b', 'from', 'to'].map((dir) => join(root, dir));
    expect(await versions(to, { from, history: [a, b, from] })).toEqual(['1.0.0-b', '1.0.0-a']);
  });

  test('leaves out a tag without the chart, and refuses a source that does not exist', async () => {
    const dir = demo([[{ 'README.md': '' }, 'v0.1.0'], [own('1.0.0'), 'v1.0.0'], [own('1.1.0')]]);
    expect((await history(dir, { history: ['git:v0.1.0'] })).releases).toMatchObject([
      { version: '0.1.0', reason: expect.stringContaining('Charts there: none') },
    ]);
    for (const source of ['git:v0.2.0', join(dir, 'absent'), folder()]) {
      const error = await history(dir, { history: [source] }).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(BadInput);
      expect(error.message).toContain(`history: ${source}`);
    }
  });
});

const REGISTRY = which.sync('docker-registry', { nothrow: true });
if (!REGISTRY)
  console.warn('SKIPPED: the tests of OCI registries need docker-registry (the distribution server) on PATH.');

describe.concurrent('from a repository or a registry', () => {
  const VERSIONS = ['0.9.0', '1.0.1', '1.0.2', '1.1.0-rc.1', '1.1.0', '1.2.0'];
  let packages;
  let helm;
  const send = ({ url }, response) => {
    const file = join(packages, basename(url));
    response.writeHead(existsSync(file) ? 200 : 404).end(existsSync(file) ? readFileSync(file) : '');
  };
  beforeAll(async () => {
    helm = await program('helm', '4');
    packages = folder();
    const charts = [...VERSIONS.map((version) => own(version)), own('0.8.0', { name: 'demo-extras' })];
    await execa(helm, ['package', ...charts.map((files) => join(folder(files), 'demo')), '-d', packages]);
    await execa(helm, ['repo', 'index', packages]);
  });

  test.each(['3', '4'])('a repository lists them, to Helm %s', async (helmVersion) => {
    const host = await serve(send);
    expect((await history(`http://user:correct-horse@${host}/demo`, { helmVersion })).releases).toMatchObject([
      { version: '1.0.2', source: `http://${host}/demo@1.0.2`, loaded: { chart: { version: '1.0.2' } } },
      { version: '0.9.0' },
    ]);
    const given = { helmVersion, from: `http://${host}/demo@1.1.0` };
    const dir = join(folder(own('2.0.0')), 'demo');
    expect(await versions(dir, { ...given, history: ['>=1'] })).toEqual(['1.0.2', '1.0.1']);
    await expect(history(dir, { ...given, history: [`http://${host}/demo@0.1.0`] })).rejects.toThrow(BadInput);
  });

  test('a pull that fails is told under the version that was asked for', async () => {
    const host = await serve((request, response) =>
      request.url.includes('1.0.2') ? response.writeHead(404).end() : send(request, response),
    );
    const { releases } = await history(join(folder(own('2.0.0')), 'demo'), { from: `http://${host}/demo@1.1.0` });
    expect(releases[0].reason).toContain(`could not pull http://${host}/demo@1.0.2:`);
  });

  test('auto outlives a repository that has gone down', async () => {
    let asked = 0;
    const host = await serve((request, response) =>
      ++asked > 2 ? response.writeHead(503).end() : send(request, response),
    );
    expect(await history(join(folder(own('2.0.0')), 'demo'), { from: `http://${host}/demo` })).toEqual({
      named: false,
      releases: [],
      problem: expect.stringContaining('503'),
    });
    expect(asked).toBe(3);
  });

  test.skipIf(!REGISTRY)('a registry gives them, to Helm 3 and 4', async () => {
    const host = `127.0.0.1:${await getPort({ host: '127.0.0.1' })}`;
    const config = folder({ 'config.yaml': { version: '0.1', storage: { inmemory: {} }, http: { addr: host } } });
    const server = execa(REGISTRY, ['serve', join(config, 'config.yaml')], { reject: false, stdio: 'ignore' });
    stops.push(() => server.kill());
    await vi.waitFor(() => fetch(`http://${host}/v2/`), { timeout: 30_000 });
    for (const version of VERSIONS)
      await execa(helm, ['push', join(packages, `demo-${version}.tgz`), `oci://${host}/charts`, '--plain-http']);
    const source = `oci://${host}/charts/demo`;
    expect((await history(source, { helmVersion: '3' })).releases).toMatchObject([
      { version: '1.0.2', source: `${source}:1.0.2` },
      { version: '0.9.0' },
    ]);
    expect(await versions(source, { history: ['^1'] })).toEqual(['1.0.2', '1.0.1']);
  });
});
