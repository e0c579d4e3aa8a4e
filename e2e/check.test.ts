import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { dump } from 'js-yaml';
import { describe, expect, test, vi } from 'vitest';
import { ROOT } from '../scripts/seatrial.ts';
import { Clusters } from '../src/trial/run/clusters.ts';
import { startAction } from '../test/support/action.ts';
import { chart, when } from '../test/support/charts.ts';
import { commit, folder, git, reportIn, start } from '../test/support/cli.ts';
import { hostRepository } from '../test/support/git-host.ts';
import { application, chartSpec, documents, fluxSource, helmRelease, object } from '../test/support/gitops.ts';
import { changing, resource, rulesIn, templated, widgetCrd, widgets } from './bumps.ts';
import { checked, claim, finding, red, serving, worked } from './served-bumps.ts';
import { check } from './shared-planes.ts';

const text = { type: 'string' };
const versions = (...served) =>
  ['v1beta1', 'v1'].map((name) => ({
    ...widgetCrd().spec.versions[0],
    name,
    storage: name === 'v1',
    served: served.includes(name),
  }));
const immutable = (value) => ({
  ...templated(widgetCrd()),
  'templates/fixed.yaml': object('v1', 'ConfigMap', 'fixed', undefined, { immutable: true, data: { value } }),
});
const database = (name) => ({
  'templates/db.yaml': object('db.example.org/v1', 'Database', name, undefined, { spec: { storage: { size: '1Gi' } } }),
  'templates/monitor.yaml': object('db.example.org/v1', 'Monitor', name, undefined, { spec: { every: '1m' } }),
});
const marker = join(folder(), 'ran');

const { host, at, bump } = serving({
  api: [
    widgets('1.0.0', templated(widgetCrd({ spec: { versions: versions('v1beta1', 'v1') } }))),
    widgets('2.0.0', templated(widgetCrd({ spec: { versions: versions('v1') } }))),
  ],
  strict: [
    widgets('1.0.0', templated(widgetCrd())),
    widgets('2.0.0', templated(widgetCrd({ fields: { size: { type: 'integer', minimum: 5 }, color: text } }))),
  ],
  database: [
    widgets('1.0.0', database('main')),
    widgets('1.1.0', { 'templates/db.yaml': database('main')['templates/db.yaml'] }),
    widgets('2.0.0', database('primary')),
  ],
  plain: [
    widgets('1.0.0'),
    widgets('2.0.0'),
    widgets('3.0.0', {
      'templates/a.yaml': '{{ if .Values.password }}{{ fail (print "no longer takes " .Values.password) }}{{ end }}',
    }),
  ],
  apps: [
    widgets('1.0.0', {
      'templates/a.yaml': application({ source: { targetRevision: '{{ .Values.version }}' } }, 'inner'),
    }),
  ],
  schema: [widgets('1.0.0'), widgets('2.0.0', { 'values.schema.json': JSON.stringify({ required: ['size'] }) })],
  lax: ['1.0.0', '2.0.0'].map((version) =>
    widgets(version, { ...templated(widgetCrd()), 'values.schema.json': JSON.stringify({ required: ['size'] }) }),
  ),
  password: ['1.0.0', '2.0.0'].map((version, index) =>
    widgets(version, {
      'crds/c.yaml': widgetCrd(),
      'templates/s.yaml': `{{ if not (.Capabilities.APIVersions.Has "example.com/v1") }}{{ fail "needs example.com/v1" }}{{ end }}
{{- $old := (lookup "v1" "Secret" .Release.Namespace "db").data | default dict }}
{apiVersion: v1, kind: Secret, metadata: {name: db}, data: {key${index}: {{ get $old "key${index}" | default (randAlphaNum 20 | b64enc) }} }}`,
    }),
  ),
  fixed: [widgets('1.0.0', immutable('a')), widgets('2.0.0', immutable('b'))],
  hook: [
    widgets('1.0.0', templated(widgetCrd())),
    widgets('2.0.0', templated(widgetCrd({ annotations: { 'helm.sh/hook': 'pre-install,pre-upgrade' } }))),
  ],
  switch: [
    widgets('1.0.0', {
      'templates/c.yaml': when('.Values.crds', widgetCrd()),
      'values.yaml': 'crds: true\n',
      '.seatrial.yaml': dump({ prepare: `touch ${marker}` }),
    }),
  ],
});

describe('what is an error', () => {
  test('a resource that the same change mends is fine, and so is one that was never valid', async () => {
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

  test('a stricter rule is one only for the resource that breaks it', async () => {
    const report = await bump(
      'Release',
      'strict',
      {},
      { ...red({ size: 1 }), 'apps/big.yaml': resource('Widget', 'big', { size: 9 }) },
    );
    expect(report.destroyed.damaged).toEqual(['Widget apps/red']);
  });

  test('a resource that no kustomization takes in gives only a warning', async () => {
    const files = { ...red(), 'kustomization.yaml': { resources: ['ops/release.yaml'] } };
    const report = await checked(
      { ...files, ...at('sourceRef', 'main', '1.0.0') },
      { ...files, ...at('sourceRef', 'main', '3.0.0') },
    );
    expect([rulesIn(report, 'error'), finding(report, 'resource-damaged').severity]).toEqual([[], 'warning']);
  });

  test("values that turn the CRDs off delete them, and the chart's own config is never run", async () => {
    const report = await checked(
      at('sourceRef', 'switch', '1.0.0'),
      at('sourceRef', 'switch', '1.0.0', { values: { crds: false } }),
    );
    expect([rulesIn(report, 'error'), existsSync(marker)]).toEqual([['crd-deleted'], false]);
  });

  test('moving a release to another namespace deletes its CRDs', async () => {
    const report = await checked(
      at('sourceRef', 'main', '1.0.0'),
      at('sourceRef', 'main', '1.0.0', { spec: { targetNamespace: 'there' } }),
    );
    expect(report.destroyed.crds).toEqual(['gadgets.example.com', 'widgets.example.com']);
    expect(report.trials[0].outcome).toMatchObject({ succeeded: true, release: 'deployed' });
  });

  test.each(['Application', 'helmCharts'])('under %s, a CRD that becomes a hook is deleted', async (kind) => {
    expect(rulesIn(await bump(kind, 'hook'), 'error')).toEqual(['crd-deleted', 'resource-deleted']);
  });

  test("kustomize's patches reach the chart's objects", async () => {
    const patch = dump({
      ...claim('data'),
      metadata: { name: 'data', annotations: { 'argocd.argoproj.io/sync-options': 'Prune=false' } },
    });
    expect((await bump('helmCharts', 'data', { spec: { patches: [{ patch }] } })).verdict).toBe('pass');
  });

  test('a generated password that vanishes is one, in a chart that renders only where an API is served', async () => {
    expect(rulesIn(await bump('sourceRef', 'password'), 'error')).toEqual(['data-lost']);
  });

  test('an upgrade that fails is one', async () => {
    expect(rulesIn(await bump('umbrella', 'fixed'), 'error')).toEqual(['operation-failed']);
  });

  test("another operator's database is missed when it is renamed or removed, and its monitor is not", async () => {
    const first = at('sourceRef', 'database', '1.0.0');
    for (const after of [at('sourceRef', 'database', '2.0.0'), {}]) {
      const report = await checked(first, after);
      expect(rulesIn(report, 'warning')).toEqual(['resource-dropped']);
      expect(finding(report, 'resource-dropped').hits.map((hit) => hit.object)).toEqual(['Database/main']);
      expect(worked(report, 'resource-dropped')).not.toEqual([]);
    }
    expect((await checked(first, at('sourceRef', 'database', '1.1.0'))).verdict).toBe('pass');
  });

  test.each(['sourceRef', 'Application'])('under %s, removing a release with a claim loses its data', async (kind) => {
    const report = await checked(at(kind, 'data', '1.0.0'), {});
    expect([finding(report, 'data-lost').severity, worked(report, 'data-lost').length]).toEqual(['error', 1]);
  });

  test('so does taking the chart out of an Application that stays', async () => {
    const emptied = { 'ops/release.yaml': application({ sources: [{ repoURL: host.url, ref: 'none' }] }) };
    expect(rulesIn(await checked(at('Application', 'data', '1.0.0'), emptied), 'error')).toEqual(['data-lost']);
  });

  test('an Application that skips the values schema is synced without it', async () => {
    const lax = (targetRevision) => ({
      'ops/release.yaml': application({
        source: { repoURL: `${host.url}/lax`, chart: 'widgets', targetRevision, helm: { skipSchemaValidation: true } },
      }),
    });
    const { verdict, trials } = await checked(lax('1.0.0'), lax('2.0.0'));
    expect([verdict, trials.length]).toEqual(['pass', 1]);
  });

  test('a chart in another git repository is read as its controller gets it', async () => {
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

  test('a Release that orphans may be removed', async () => {
    expect((await checked(at('Release', 'main', '1.0.0', { spec: { deletionPolicy: 'Orphan' } }), {})).verdict).toBe(
      'pass',
    );
  });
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
    const plain = await noCluster(() => bump('sourceRef', 'plain'));
    expect([same.summary, plain.verdict, plain.releases[0].untried]).toEqual([
      'No release changed.',
      'pass',
      'it has no CRD, and holds no data',
    ]);
  });

  test('a bump of a release that a chart renders has no answer', async () => {
    const inner = (version, other) => at('sourceRef', 'apps', '1.0.0', { values: { version, other } });
    const bumped = await noCluster(() => checked(inner('1.0.0'), inner('2.0.0')));
    const same = await noCluster(() => checked(inner('1.0.0'), inner('1.0.0', 'x')));
    expect([bumped.releases[0].unresolved, same.verdict]).toEqual([
      expect.stringContaining('Application inner'),
      'pass',
    ]);
  });

  test.each([
    ['fail', 'its values', {}],
    ['pass', 'a release that skips it', { upgrade: { disableSchemaValidation: true } }],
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
    const { exitCode, all } = await start(['check', '--base=HEAD~'], { cwd: dir });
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
    /### ❌ HelmRelease ops\/widgets[^]*\*\*Would be destroyed: 1 CRD and 1 resource of this repository\.\*\*\n$/,
  );
  const validate = new Ajv2020().compile(JSON.parse(readFileSync(join(ROOT, 'schemas/check.schema.json'), 'utf8')));
  expect(validate(reportIn(join(cwd, 'seatrial-report'))), JSON.stringify(validate.errors)).toBe(true);
});
