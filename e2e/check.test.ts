import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { dump } from 'js-yaml';
import { describe, expect, test, vi } from 'vitest';
import { ROOT } from '../scripts/seatrial.ts';
import { Clusters } from '../src/trial/run/clusters.ts';
import { startAction } from '../test/support/action.ts';
import { chart } from '../test/support/charts.ts';
import { commit, folder, git, reportIn, start } from '../test/support/cli.ts';
import { hostRepository } from '../test/support/git-host.ts';
import { application, chartSpec, documents, fluxSource, helmRelease, object } from '../test/support/gitops.ts';
import { changing, resource, rulesIn, templated, widgetCrd } from './bumps.ts';
import { at, bump, host, marker } from './check-charts.ts';
import { QUICK, testPullRequests } from './pull-requests.ts';
import { checked, claim, red } from './served-bumps.ts';
import { check } from './shared-planes.ts';

describe('a pull request from a public report', () => {
  testPullRequests(QUICK);
});

describe('what is an error', () => {
  test('a resource that the same change mends is fine, and so is one that was never valid', {
    tags: 'slow',
  }, async () => {
    const broken = { 'apps/broken.yaml': resource('Widget', 'broken', { size: 'large' }) };
    const report = await checked(
      { ...broken, ...red(), ...at('sourceRef', 'main', '1.0.0') },
      { ...broken, ...red({ size: 1 }), ...at('sourceRef', 'main', '3.0.0') },
    );
    expect([report.verdict, rulesIn(report, 'warning')]).toEqual(['warn', ['sample-damaged']]);
  });

  test('a version that is no longer served is one, and the version that works is named', async () => {
    const report = await bump('sourceRef', 'api', {}, red({ size: 1 }, 'v1beta1'));
    expect(report.findings).toMatchObject([
      { cause: 'not-served', file: 'apps/red.yaml', line: 1, remedy: expect.stringContaining('example.com/v1 ') },
    ]);
  });

  test("values that turn the CRDs off delete them, and the chart's own config is never run", async () => {
    const report = await checked(
      at('sourceRef', 'switch', '1.0.0'),
      at('sourceRef', 'switch', '1.0.0', { values: { crds: false } }),
    );
    expect([rulesIn(report, 'error'), existsSync(marker)]).toEqual([['crd-deleted'], false]);
  });

  test('moving a release to another namespace deletes its CRDs', { tags: 'slow' }, async () => {
    const report = await checked(
      at('sourceRef', 'main', '1.0.0'),
      at('sourceRef', 'main', '1.0.0', { spec: { targetNamespace: 'there' } }),
    );
    expect(report.destroyed.crds).toEqual(['gadgets.example.com', 'widgets.example.com']);
    expect(report.trials[0].outcome).toMatchObject({ succeeded: true, release: 'deployed' });
  });

  test("kustomize's patches reach the chart's objects", { tags: 'slow' }, async () => {
    const patch = dump({
      ...claim('data'),
      metadata: { name: 'data', annotations: { 'argocd.argoproj.io/sync-options': 'Prune=false' } },
    });
    expect((await bump('helmCharts', 'data', { spec: { patches: [{ patch }] } })).verdict).toBe('pass');
  });

  test('a generated password that vanishes is one, in a chart that renders only where an API is served', {
    tags: 'slow',
  }, async () => {
    expect(rulesIn(await bump('sourceRef', 'password'), 'error')).toEqual(['data-lost']);
  });

  test('a chart in another git repository is read as its controller gets it', { tags: 'slow' }, async () => {
    const crds = (...all) => chart('widgets', templated(...all), { name: 'widgets' });
    await using other = await hostRepository([
      [crds(widgetCrd()), 'v1'],
      [{ '.sourceignore': 'crds.yaml\n', 'widgets/.argocd-source.yaml': { helm: { skipCrds: true } } }, 'v2'],
    ]);
    const byFlux = (tag) => ({
      'ops/release.yaml': documents(
        fluxSource('GitRepository', 'other', { url: other.url, ref: { tag } }),
        helmRelease({ chart: { spec: { chart: './widgets', sourceRef: { kind: 'GitRepository', name: 'other' } } } }),
      ),
    });
    const byArgo = (targetRevision) => ({
      'ops/release.yaml': application({
        source: { repoURL: other.url, path: 'widgets', targetRevision, helm: { releaseName: 'a' } },
      }),
    });
    expect(rulesIn(await checked(byFlux('v1'), byFlux('v2')), 'error')).toEqual(['crd-deleted']);
    expect((await checked(byArgo('v1'), byArgo('v2'))).releases[0].unresolved).toContain('.argocd-source.yaml');
  });
});

test('a new values schema does not stop a release that skips it', async () => {
  const spec = { upgrade: { disableSchemaValidation: true } };
  expect((await bump('sourceRef', 'schema', { spec })).verdict).toBe('pass');
});

test('a bump of a release that a chart renders has no answer', async () => {
  const inner = (version, other) => at('sourceRef', 'apps', '1.0.0', { values: { version, other } });
  const bumped = await checked(inner('1.0.0'), inner('2.0.0'));
  const same = await checked(inner('1.0.0'), inner('1.0.0', 'x'));
  expect([bumped.releases[0].unresolved, same.verdict]).toEqual([expect.stringContaining('Application inner'), 'pass']);
});

describe('without a cluster', () => {
  const noCluster = async (work) => {
    const starts = vi.mocked(Clusters.prototype).startLocal.mock.calls;
    const before = starts.length;
    const report = await work();
    expect(starts).toHaveLength(before);
    return report;
  };

  test('nothing changed, and nothing at risk, both pass', async () => {
    const same = await noCluster(() =>
      checked(at('sourceRef', 'main', '1.0.0'), { ...at('sourceRef', 'main', '1.0.0'), 'README.md': 'x' }),
    );
    const plain = await noCluster(() =>
      checked(at('sourceRef', 'plain', '1.0.0'), at('sourceRef', 'plain', '1.0.0', { values: { unread: 1 } })),
    );
    expect([same.summary, plain.verdict, plain.releases[0].untried]).toEqual([
      'No release changed.',
      'pass',
      'it renders the same, and holds no data',
    ]);
  });

  test.each([
    ['fail', 'its values', {}],
    ['inconclusive', 'values out of sight', { valuesFrom: [{ kind: 'Secret', name: 'a', valuesKey: 'helm.yaml' }] }],
  ])('a new values schema gives %s for %s', async (verdict, _what, spec) => {
    expect((await noCluster(() => bump('sourceRef', 'schema', { spec }))).verdict).toBe(verdict);
  });

  test('a version that is not there has no answer, which accept or allow-inconclusive may let through', async () => {
    const [before, after] = [at('sourceRef', 'main', '1.0.0'), at('sourceRef', 'main', '9.0.0')];
    const accepting = (release) => ({
      ...after,
      '.seatrial.yaml': { accept: [{ rule: 'not-checked', release, reason: 'read' }] },
    });
    const reports = await noCluster(async () => [
      await checked(before, after),
      await checked(before, accepting('ops/other')),
      await checked(before, accepting('ops/widgets')),
      await checked(before, after, { allowInconclusive: true }),
    ]);
    expect(reports.map(({ gate, verdict }) => [gate.exitStatus, verdict])).toEqual([
      [3, 'inconclusive'],
      [3, 'inconclusive'],
      [0, 'pass'],
      [0, 'inconclusive'],
    ]);
  });

  test('a chart that refuses the values fails, and no file or log shows the secret that it quotes', async () => {
    const files = (version) => ({
      'ops.yaml': documents(
        fluxSource('HelmRepository', 'charts', { url: `${host.url}/plain` }),
        object('v1', 'Secret', 'values', 'ops', { data: { one: btoa('hunter2hunter2') } }),
        helmRelease({
          chart: chartSpec('widgets', version),
          valuesFrom: [{ kind: 'Secret', name: 'values', valuesKey: 'one', targetPath: 'password' }],
        }),
      ),
    });
    const dir = changing(files('1.0.0'), files('3.0.0'));
    const { exitCode, all } = await start(['check', '--base=HEAD~', '--verbose'], { cwd: dir });
    const written = readdirSync(join(dir, 'seatrial-report')).map((name) =>
      readFileSync(join(dir, 'seatrial-report', name), 'utf8'),
    );
    expect([exitCode, written.length], all).toEqual([1, 4]);
    expect([all, ...written].filter((own) => own.includes('hunter2'))).toEqual([]);
    expect(all).toContain('no longer takes ***');
  });

  test('two folders of rendered manifests are compared, with no git', async () => {
    const dir = folder({
      'old/all.yaml': at('sourceRef', 'plain', '1.0.0')['ops/release.yaml'],
      'new/all.yaml': at('sourceRef', 'plain', '2.0.0')['ops/release.yaml'],
    });
    const { exitCode, all } = await start(['check', 'new', '--base=old'], { cwd: dir });
    expect([exitCode, reportIn(join(dir, 'seatrial-report')).releases], all).toMatchObject([
      0,
      [{ status: 'changed', file: 'new/all.yaml' }],
    ]);
  });

  test('the base is where the branch left main, and files that are not committed count', async () => {
    const dir = commit(folder(), at('sourceRef', 'plain', '1.0.0'));
    git(dir, 'branch', 'bump');
    commit(dir, at('sourceRef', 'plain', '3.0.0'));
    git(dir, 'checkout', '-q', 'bump');
    commit(dir, at('sourceRef', 'plain', '2.0.0'));
    git(dir, 'reset', '-q', 'HEAD~');
    expect((await check(dir)).releases).toMatchObject([{ before: { version: '1.0.0' }, after: { version: '2.0.0' } }]);
  });

  test.each([
    [['--base=nowhere'], 'base: expected a git ref or a folder'],
    [['nowhere'], 'nowhere: no such file or folder'],
    [['--from=x'], "unknown option '--from"],
  ])('%s is bad input', async (args, message) => {
    const { exitCode, all } = await start(['check', ...args], { cwd: commit(folder(), red()) });
    expect([exitCode, all]).toEqual([2, expect.stringContaining(message)]);
  });
});

test("the action needs only its command, on a workflow's shallow checkout of a pull request", async () => {
  const gadget = { 'apps/one.yaml': resource('Gadget', 'one', { size: 1 }) };
  const origin = commit(folder(), { ...gadget, ...at('sourceRef', 'main', '1.0.0') });
  git(origin, 'checkout', '-q', '-b', 'bump');
  commit(origin, at('sourceRef', 'main', '2.0.0'));
  git(origin, 'checkout', '-q', '-b', 'merged', 'main');
  git(origin, 'merge', '-q', '--no-ff', '-m', 'merge', 'bump');
  const cwd = folder();
  git(cwd, 'clone', '-q', '--depth=1', `file://${origin}`, '.');
  const env = { GITHUB_REF: 'refs/pull/7/merge', GITHUB_SHA: git(cwd, 'rev-parse', 'HEAD'), GITHUB_BASE_REF: 'main' };
  const action = startAction({ command: 'check' }, { cwd, env });
  const { exitCode, all } = await action.main;
  expect([exitCode, action.outputs()], all).toMatchObject([1, { gate: 'failed', verdict: 'fail', errors: '2' }]);
  expect(all).toMatch(/^::error title=seatrial%3A resource-deleted,file=apps\/one\.yaml,line=1::/m);
  expect(action.summary()).toMatch(
    /\*\*Would be destroyed: 1 CRD and 1 resource of this repository\.\*\*[^]*\*\*Not safe\*\*[^]*### ❌ HelmRelease ops\/widgets/,
  );
  const validate = new Ajv2020().compile(JSON.parse(readFileSync(join(ROOT, 'schemas/check.schema.json'), 'utf8')));
  expect(validate(reportIn(join(cwd, 'seatrial-report'))), JSON.stringify(validate.errors)).toBe(true);
});

test('two shards check a release each, and merge to the result of both', { tags: 'slow' }, async () => {
  const releases = (version, sources) =>
    Object.fromEntries(
      sources.map((source) => [
        `ops/${source}.yaml`,
        documents(
          fluxSource('HelmRepository', source, { url: `${host.url}/${source}` }),
          helmRelease(
            { chart: { spec: { chart: 'widgets', version, sourceRef: { kind: 'HelmRepository', name: source } } } },
            source,
          ),
        ),
      ]),
    );
  const dir = changing(releases('1.0.0', ['data', 'plain']), releases('2.0.0', ['data', 'plain']));
  const [shards, reportDir] = [folder(), folder()];
  const verdicts = ({ releases: all }) => all.map(({ name, verdict }) => `${name} ${verdict}`);
  const shard = async (index) =>
    verdicts(await check(dir, { base: 'HEAD~', shard: `${index}/2`, reportDir: join(shards, String(index)) }));
  const merge = async () => (await start(['merge', shards, `--report-dir=${reportDir}`])).exitCode;
  expect([await shard(2), await merge()]).toEqual([['ops/plain pass'], 3]);
  expect([await shard(1), await merge()]).toEqual([['ops/data fail'], 1]);
  expect(verdicts(reportIn(reportDir))).toEqual(['ops/data fail', 'ops/plain pass']);
  expect(reportIn(reportDir).destroyed.data).toEqual(['PersistentVolumeClaim/data of ops/data']);
});
