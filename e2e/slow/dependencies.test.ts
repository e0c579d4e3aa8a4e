import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { loadAll } from 'js-yaml';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { kubeconfigFor } from '../../src/cluster/api/connection.ts';
import { inspect } from '../../src/index.ts';
import { isFault } from '../../src/model/faults.ts';
import { helmError } from '../../src/tools/helm.ts';
import { chart, crd, when } from '../../test/support/charts.ts';
import { commit, folder, start, write } from '../../test/support/cli.ts';
import { program } from '../../test/support/programs.ts';

const HELMS = ['3', '4'];
const asked = new Map();
let packages;
let origin;

const FAILURES = {
  401: (response) => response.writeHead(401).end(),
  404: (response) => response.writeHead(404).end(),
  429: (response) => response.writeHead(429).end(),
  503: (response) => response.writeHead(503).end(),
  reset: (response) => response.socket.resetAndDestroy(),
  cut: (response) => response.writeHead(200, { 'content-length': 999 }).write('a', () => response.socket.end()),
};

/** Under /FAILURE/N/ANYTHING/, each file fails N times. */
const server = createServer(({ url }, response) => {
  const [, failure, times] = url.split('/');
  asked.set(url, (asked.get(url) ?? 0) + 1);
  const file = join(packages, basename(url));
  if (failure in FAILURES && asked.get(url) <= Number(times)) FAILURES[failure](response);
  else response.writeHead(existsSync(file) ? 200 : 404).end(existsSync(file) ? readFileSync(file) : '');
});

beforeAll(async () => {
  const helm = await program('helm', '4');
  packages = folder();
  for (const [name, kind] of [
    ['widgets', 'Widget'],
    ['gadgets', 'Gadget'],
  ])
    await execa(helm, ['package', folder(chart('.', { 'crds/c.yaml': crd({ kind }) }, { name })), '-d', packages]);
  await execa(helm, ['repo', 'index', packages]);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => server.close());

const parent = (repositories, files = {}, version = '1.0.0') =>
  chart('.', files, {
    name: 'parent',
    version,
    dependencies: repositories.map((repository, n) => ({ name: ['widgets', 'gadgets'][n], version: '^1', repository })),
  });

/** A chart as it is in git: with Helm's lock file, and without the dependencies. */
async function locked(addresses, helm, repositories, env) {
  const [dir, home] = [folder(parent(addresses)), folder({ 'r.yaml': { repositories } })];
  await execa(await program('helm', helm), ['dependency', 'update', dir], {
    env: { HELM_REPOSITORY_CONFIG: join(home, 'r.yaml'), HELM_CACHE_HOME: home, ...env },
  });
  rmSync(join(dir, 'charts'), { recursive: true });
  return dir;
}

async function plan(source, helm, { repositories = [], from = 'none', env } = {}) {
  const HELM_REPOSITORY_CONFIG = join(folder({ 'r.yaml': { repositories } }), 'r.yaml');
  const result = await start(['plan', source, `--from=${from}`, `--helm-version=${helm}`, '--format=json'], {
    env: { HELM_REPOSITORY_CONFIG, ...env },
  });
  const json = result.exitCode === 0 ? JSON.parse(result.stdout) : undefined;
  return { exitCode: result.exitCode, stderr: result.stderr, crds: json?.modes[0].crds.length, from: json?.from };
}

describe.concurrent.each(HELMS)('with Helm %s', (helm) => {
  test('a downloader plugin serves a dependency, by address or by alias', async () => {
    const HELM_PLUGINS = folder({
      'bucket/plugin.yaml': {
        name: 'bucket',
        version: '1.0.0',
        downloaders: [{ command: 'get', protocols: ['bucket'] }],
      },
      'bucket/get': `#!/bin/sh\ncase "$4" in bucket://me@charts/*) cat "${packages}/\${4##*/}";; *) exit 1;; esac\n`,
    });
    chmodSync(join(HELM_PLUGINS, 'bucket/get'), 0o755);
    const url = 'bucket://me@charts/stable';
    const repositories = [{ name: 'mine', url }];
    const byAddress = await locked([url], helm, repositories, { HELM_PLUGINS });
    const byAlias = folder(parent(['@mine']));
    for (const [dir, known] of [
      [byAddress, repositories],
      [byAddress, []],
      [byAlias, repositories],
    ]) {
      const result = await plan(dir, helm, { repositories: known, env: { HELM_PLUGINS } });
      expect(result.crds, result.stderr).toBe(1);
    }
    expect(await plan(folder(parent([url])), helm, { env: { HELM_PLUGINS: folder() } })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('bucket'),
    });
  });

  test('two versions of one subchart each bring their own CRDs, also within a subchart', async () => {
    const twin = (path, version, kind) =>
      chart(
        path,
        { 'crds/c.yaml': crd({ kind }), 'templates/t.yaml': when('.Values.extra', crd({ kind: `Extra${kind}` })) },
        { name: 'sub', version },
      );
    const dependencies = [
      { name: 'sub', version: '1.0.0', alias: 'old' },
      { name: 'sub', version: '^2', alias: 'new' },
    ];
    const withTwins = (path, name) => ({
      ...chart(path, {}, { name, dependencies }),
      ...twin(join(path, 'charts/a'), '1.0.0', 'Widget'),
      ...twin(join(path, 'charts/b'), '2.0.0', 'Gadget'),
    });
    for (const files of [
      withTwins('.', 'parent'),
      { ...chart('.', {}, { name: 'parent' }), ...withTwins('charts/mid', 'mid') },
    ]) {
      const dir = folder(files);
      const { stdout } = await execa(await program('helm', helm), ['template', 'demo', dir, '--include-crds']);
      const rendered = loadAll(stdout)
        .flatMap((object) => (object?.kind === 'CustomResourceDefinition' ? object.metadata.name : []))
        .sort();
      expect(rendered).toEqual(['gadgets.example.com', 'widgets.example.com']);
      const { modes, coverage } = await inspect({ chart: dir, from: 'none', helmVersion: helm });
      expect(modes[0].crds.map(({ name }) => name).sort()).toEqual(rendered);
      expect(coverage.crds.map(({ name }) => name).sort()).toEqual([
        ...rendered.map((name) => `extra${name}`),
        ...rendered,
      ]);
    }
  });

  test('one repository may be named in two ways', async () => {
    const url = `${origin}/open`;
    const repositories = [
      { name: 'a', url },
      { name: 'b', url: `${url}/` },
    ];
    const [byAddress, byAlias] = [
      await locked([url, `${url}/`], helm, [repositories[0]]),
      folder(parent(['@a', '@b'])),
    ];
    for (const [dir, known] of [
      [byAddress, []],
      [byAlias, repositories],
    ]) {
      const result = await plan(dir, helm, { repositories: known });
      expect(result.crds, result.stderr).toBe(2);
    }
  });

  test('a lock file that is out of date is passed over, at a tag and on disk', async () => {
    const url = `${origin}/open`;
    const lock = { dependencies: [{ name: 'widgets', version: '0.9.0', repository: url }], digest: 'sha256:0' };
    const repo = commit(folder(), parent([url], { 'Chart.lock': lock }), 'v1.0.0');
    const result = await plan(write(repo, parent([url], {}, '1.1.0')), helm, { from: 'auto' });
    expect(result, result.stderr).toMatchObject({ crds: 1, from: { version: '1.0.0' } });
    expect(result.stderr).toContain('git:v1.0.0: Chart.lock is out of date');
    expect(result.stderr).toContain(`${repo}: Chart.lock is out of date`);
    expect(readFileSync(join(repo, 'Chart.lock'), 'utf8')).toContain('0.9.0');
  });

  test('a repository that fails is asked again, and if it goes on failing is no bad input', async () => {
    const at = (failure, times, use) => `${origin}/${failure}/${times}/${use}${helm}`;
    const [pulled, fetched, ...failed] = await Promise.all([
      plan(`${at('cut', 1, 'pull')}/widgets`, helm),
      plan(folder(parent([at(429, 1, 'dependency')])), helm),
      plan(folder(parent([at(429, 99, 'dependency')])), helm),
      plan(`${at(503, 99, 'pull')}/widgets`, helm),
      plan(`${at('reset', 99, 'pull')}/widgets-1.0.0.tgz`, helm),
    ]);
    expect([pulled.crds, fetched.crds], pulled.stderr + fetched.stderr).toEqual([1, 1]);
    expect(failed).toMatchObject(
      ['429', '503', 'reset'].map((why) => ({ exitCode: 3, stderr: expect.stringMatching(`error: [^]*${why}`) })),
    );
    expect(asked.get(`/503/99/pull${helm}/index.yaml`)).toBe(4);
  });

  test('a repository with no index, or without the chart, is named by its address, with what to do', async () => {
    const [gone, secret] = [`${origin}/404/99/gone${helm}`, `${origin}/401/99/secret${helm}`];
    const results = await Promise.all([
      plan(folder(parent([gone])), helm),
      plan(folder(parent([secret.replace('//', '//me:hunter2@')])), helm),
      plan(`${origin}/fine/absent`, helm),
    ]);
    expect(results).toMatchObject(
      [
        `the index of ${gone} could not be fetched:[^]*404[^]*Check the address`,
        `could not be fetched:\n.*${secret}.*401.*\n.*helm repo add`,
        `not found in ${origin}/fine index`,
      ].map((words) => ({ exitCode: 2, stderr: expect.stringMatching(words) })),
    );
    expect(results.map(({ stderr }) => stderr).join()).not.toMatch(
      /seatrial-\d+\b|helm-manager|no cached|repo update|hunter2/,
    );
  });

  test('a chart that is not there is not asked for again', async () => {
    expect((await plan(`${origin}/once${helm}/absent-1.0.0.tgz`, helm)).exitCode).toBe(2);
    expect(asked.get(`/once${helm}/absent-1.0.0.tgz`)).toBe(1);
  });

  test.each([
    '{{ fail "dial tcp: connection refused\\npanic: error calling lookup: i/o timeout" }}',
    '{{ define "x" }}{{ semver "connection refused" }}{{ end }}{{ include "x" . }}',
  ])("a template's own words are no fault of the network: %s", async (template) => {
    expect(await plan(folder(chart('.', { 'templates/a.yaml': template })), helm)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('connection refused'),
    });
  });

  test('a lookup that fails on the network is a fault', async ({ onTestFinished }) => {
    const api = createServer(({ url }, response) => {
      const versions = { '/version': { major: '1', minor: '34', gitVersion: 'v1.34.0' }, '/api': {}, '/apis': {} };
      const body = versions[url.split('?')[0]];
      if (body) response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(body));
      else response.writeHead(503).end();
    });
    onTestFinished(() => api.close());
    await once(api.listen(0, '127.0.0.1'), 'listening');
    const dir = folder({
      ...chart('demo', {
        'templates/a.yaml': '{{ define "x" }}{{ lookup "v1" "Secret" "a" "b" }}{{ end }}{{ include "x" . }}',
      }),
      kubeconfig: kubeconfigFor({ server: `http://127.0.0.1:${api.address().port}` }, {}),
    });
    const { stderr } = await execa(await program('helm', helm), ['template', 'demo', 'demo', '--dry-run=server'], {
      cwd: dir,
      env: { KUBECONFIG: join(dir, 'kubeconfig'), KUBECACHEDIR: dir },
      reject: false,
    });
    const error = helmError({ stderr });
    expect(error).toContain('error calling lookup');
    expect(isFault(error), error).toBe(true);
  });
});
