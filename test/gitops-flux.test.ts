import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { changing } from '../e2e/bumps.ts';
import { leftOutByFlux } from '../src/chart/declared/artifact.ts';
import { ChartFetcher } from '../src/chart/declared/fetch.ts';
import { registryTags } from '../src/chart/declared/registry-tags.ts';
import { hostCharts, REGISTRY } from './support/chart-host.ts';
import { folder } from './support/cli.ts';
import { documents, fluxKustomization, fluxSource, helmRelease, KINDS, object } from './support/gitops.ts';
import { edit, only, read, valuesOf } from './support/reading.ts';
import { listening } from './support/servers.ts';

const release = (values = {}, spec = {}) =>
  KINDS.sourceRef({ url: 'https://charts.example.com', chart: 'widgets', version: '1.0.0', values, spec });
const instance = (spec) => ({
  'flux.yaml': object('fluxcd.controlplane.io/v1', 'FluxInstance', 'flux', 'flux-system', { spec }),
});
const setting = (value) => ({
  target: { kind: 'HelmRelease' },
  patch: JSON.stringify([{ op: 'add', path: '/spec/values/crds', value }]),
});
const chart = (version = '1.0.0') => ({ apiVersion: 'v2', name: 'widgets', version });
const CHART = { 'chart/Chart.yaml': chart(), 'chart/values.yaml': { crds: true } };

/** The first release, with the version and the defaults of its chart as that is fetched. */
async function fetched(before, edits) {
  const dir = changing(before, { ...before, ...edits });
  const [found] = await read(dir, [dir], async ({ after }, tools) => {
    const { dir, version } = await new ChartFetcher(tools).get(after.deployment.chart);
    return { version, defaults: readFileSync(join(dir, 'values.yaml'), 'utf8').trim() };
  });
  return found;
}

describe.concurrent('a Kustomization', () => {
  test("edits its folder's kustomization, whose patches then beat a component's", async () => {
    const own = (...patches) => ({
      'apps/prod/kustomization.yaml': { resources: ['../../ops'], namePrefix: 'own-', patches },
    });
    const files = {
      ...release(),
      ...own(),
      'ks.yaml': fluxKustomization('apps', './apps/prod', {
        components: ['../crds'],
        nameSuffix: '-b',
        namePrefix: 'a-',
      }),
      'ops/kustomization.yaml': { resources: ['release.yaml'] },
      'ops/release.yaml': helmRelease({
        chart: { spec: { chart: './chart', sourceRef: { kind: 'GitRepository', name: 'flux-system' } } },
        values: { a: 1 },
      }),
      'apps/crds/kustomization.yaml': {
        apiVersion: 'kustomize.config.k8s.io/v1alpha1',
        kind: 'Component',
        patches: [setting(true)],
      },
      ...CHART,
    };
    const found = await only(files, own(setting(false)));
    expect([found.name, found.place.file, valuesOf(found)]).toEqual([
      'ops/a-widgets-b',
      'ops/release.yaml',
      { a: 1, crds: false },
    ]);
    expect(found.after.files).toContain('chart/values.yaml');
  });

  test('cannot build a kustomization that names itself or the folder above', async () => {
    const { after } = await only({
      'ks.yaml': fluxKustomization('apps', './apps/prod'),
      'apps/prod/kustomization.yaml': { resources: ['../', './', 'kustomization.yaml'] },
    });
    expect(after.unresolved).toContain('kustomize cannot build it');
  });

  const TEXT = `$$a \${UNSET}.`;
  test.each([
    ['2.8.8', { substitute: { A: 'a' } }, '$a .'],
    ['2.9.0', {}, TEXT],
    ['2.9.0', { substituteStrategy: 'Always' }, `Flux applies none of it, since \${UNSET} is not set`],
  ])('of Flux %s with %j gives %s', async (version, postBuild, expected) => {
    const found = await only({
      ...release({ text: TEXT }),
      ...instance({ distribution: { version } }),
      'ks.yaml': fluxKustomization('apps', './ops', { postBuild }),
    });
    expect(found.after.unresolved?.split('. ')[0] ?? valuesOf(found).text).toBe(expected);
  });

  test('loses what a FluxInstance has its source ignore', async () => {
    const patches = [
      { target: { kind: 'GitRepository' }, patch: '- {op: add, path: /spec/ignore, value: release.yaml}' },
    ];
    const files = { ...release(), ...instance({ sync: {} }), 'ks.yaml': fluxKustomization('apps', './ops') };
    expect((await only(files, instance({ sync: {}, kustomize: { patches } }))).status).toBe('removed');
  });
});

test("Flux's default exclusions hold until there is a pattern anywhere", () => {
  const files = { 'a/cloudbuild.yaml': 'a', '.github/x.yaml': 'a', '.gitignore': 'a', 'a/b.yaml': 'a' };
  expect(leftOutByFlux(folder(files)).sort()).toEqual(['.github', '.gitignore', 'a/cloudbuild.yaml']);
  expect(leftOutByFlux(folder(files), 'other')).toEqual(['.gitignore']);
  expect(leftOutByFlux(folder({ ...files, 'b/.sourceignore': 'other' }))).toEqual(['.gitignore']);
});

describe.concurrent('a HelmRelease', () => {
  test('has a targetPath win only where it does in Flux', async () => {
    const to = (targetPath) => ({ kind: 'ConfigMap', name: 'v', valuesKey: 'one', targetPath });
    const valuesFrom = [
      to('own.a'),
      to('own.b'),
      to('top'),
      to('later'),
      to('alone'),
      { kind: 'ConfigMap', name: 'v' },
    ];
    const { after } = await only({
      ...release({ top: 2, own: { a: 2, b: 2 } }, { valuesFrom }),
      'v.yaml': object('v1', 'ConfigMap', 'v', 'ops', { data: { one: '1', 'values.yaml': 'later: 2' } }),
    });
    expect(after.deployment.values.sets).toEqual(['--set=own.a=1', '--set=alone=1']);
  });

  const listing = (...valuesFiles) => ({
    'release.yaml': helmRelease({
      chart: { spec: { chart: './chart', valuesFiles, sourceRef: { kind: 'GitRepository', name: 'flux-system' } } },
    }),
  });
  const LISTED = { ...CHART, 'prod.yaml': { a: 1 }, ...listing('./chart/values.yaml', 'prod.yaml') };

  test("loses the chart's defaults if valuesFiles leaves them out", async () => {
    expect(await fetched(LISTED, listing('prod.yaml'))).toMatchObject({
      differences: ['values'],
      version: '1.0.0+1',
      defaults: '{}',
    });
  });

  test('does not get a values file that Flux ignores', async () => {
    const all = await edit(LISTED, { '.sourceignore': 'prod.yaml' });
    expect(all.find(({ name }) => name === 'ops/widgets').unresolved).toContain('prod.yaml');
  });

  const composed = (to, strategy) => ({
    ...CHART,
    'prod.yaml': { crds: true },
    'release.yaml': documents(
      helmRelease({ chartRef: { kind: 'ExternalArtifact', name: 'whole' } }),
      object('source.extensions.fluxcd.io/v1beta1', 'ArtifactGenerator', 'g', 'ops', {
        spec: {
          sources: [{ alias: 'repo', kind: 'GitRepository', name: 'flux-system' }],
          artifacts: [
            {
              name: 'whole',
              copy: [
                { from: '@repo/chart/', to: '@artifact/' },
                { from: '@repo/prod.yaml', to, strategy },
              ],
            },
          ],
        },
      }),
    ),
  });

  test.each([
    ['Merge', 'crds: true'],
    ['Overwrite', '{}'],
  ])("reads a file that an ArtifactGenerator has %s the chart's values", async (strategy, defaults) => {
    const found = await fetched(composed('@artifact/chart/values.yaml', strategy), { 'prod.yaml': { crds: false } });
    expect([found.differences, valuesOf(found), found.defaults]).toEqual([['values'], { crds: false }, defaults]);
  });

  test('changes when a merge becomes an overwrite', async () => {
    const [before, after] = ['Merge', 'Overwrite'].map((strategy) => composed('@artifact/chart/values.yaml', strategy));
    expect((await only(before, after)).differences).toEqual(['values']);
  });

  test('is not checked when any other overlay changes', async () => {
    const all = await edit(composed('@artifact/chart/templates/'), { 'prod.yaml': { crds: false } });
    expect(all.find(({ name }) => name === 'ops/widgets').unresolved).toContain('put together');
  });

  test('is client-side under UseHelm3Defaults', async () => {
    const { after } = await only({ ...release(), 'patch.yaml': { value: '--feature-gates=UseHelm3Defaults=true' } });
    expect(after.deployment.policy.install.serverSideApply).toBe(false);
  });

  test.skipIf(!REGISTRY)(
    'gets the highest tag that fits its range and filter, with or without a v',
    async ({ onTestFinished }) => {
      const charts = ['1.0.0', 'v1.1.0', 'v1.2.0'].map((version) => ({
        'Chart.yaml': chart(version),
        'values.yaml': { a: 1 },
      }));
      const host = await hostCharts({ all: charts }, { registry: true });
      onTestFinished(() => host.stop());
      const at = (semverFilter) => ({
        'release.yaml': documents(
          fluxSource('OCIRepository', 'w', {
            url: `${host.oci}/all/widgets`,
            ref: { semver: '>=1, <2', semverFilter },
          }),
          helmRelease({ chartRef: { kind: 'OCIRepository', name: 'w' } }),
        ),
      });
      expect(await fetched(at(), at('1\\.[01]'))).toMatchObject({
        differences: ['version'],
        version: expect.stringMatching(/^v1\.1\.0\+/),
      });
    },
  );
});

test("a registry's tags are listed with a token, page by page", async () => {
  const answer = ({ url, headers }) => {
    if (url.startsWith('/token?service=s&scope=repository')) return [200, {}, { token: 't' }];
    if (headers.authorization !== 'Bearer t')
      return [401, { 'www-authenticate': `Bearer realm="http://${headers.host}/token",service="s"` }, {}];
    return url.endsWith('last=a')
      ? [200, {}, { tags: ['b'] }]
      : [200, { link: `<${url}?last=a>; rel="next"` }, { tags: ['a'] }];
  };
  using server = await listening(
    createServer((request, response) => {
      const [status, headers, body] = answer(request);
      response.writeHead(status, headers).end(JSON.stringify(body));
    }),
  );
  expect(await registryTags(`${server.url.replace('http', 'oci')}/w`, new AbortController().signal)).toEqual([
    'a',
    'b',
  ]);
});
