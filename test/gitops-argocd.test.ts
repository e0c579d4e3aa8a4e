import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { changing } from '../e2e/bumps.ts';
import { ChartFetcher } from '../src/chart/declared/fetch.ts';
import { valueArgsOf } from '../src/chart/declared/values.ts';
import { variantOfStage } from '../src/chart/declared/variant.ts';
import { Programs } from '../src/tools/programs.ts';
import { hostRepository } from './support/git-host.ts';
import { application, documents, OWN_URL, object } from './support/gitops.ts';
import { edit, only, read, valuesOf } from './support/reading.ts';

const URL = 'https://charts.example.com';
const chart = (version = '1.0.0') => ({ apiVersion: 'v2', name: 'widgets', version });
const own = (source, spec) => ({
  'app.yaml': application({ source: { repoURL: OWN_URL, path: 'chart', ...source }, ...spec }),
});
const CHART = { 'chart/Chart.yaml': chart() };
const BUMP = { 'chart/Chart.yaml': chart('2.0.0') };

async function withTools(files, more) {
  const dir = changing(files, files);
  const all = await read(
    dir,
    [dir],
    async ({ name, after }, tools) => name === 'argocd/widgets' && { result: await more(after.deployment, tools) },
  );
  return all.find(({ result }) => result).result;
}

describe.concurrent('an Application', () => {
  test.each([
    ['an empty directory', own({ directory: { recurse: false }, kustomize: {} })],
    [
      'a sourceHydrator',
      { 'app.yaml': application({ sourceHydrator: { drySource: { repoURL: OWN_URL, path: 'chart' } } }) },
    ],
  ])('with %s has its chart', async (_what, app) => {
    expect(await only({ ...CHART, ...app }, BUMP)).toMatchObject({ name: 'argocd/widgets', differences: ['chart'] });
  });

  test('loses its chart to a symlink, in which Argo CD does not look', async () => {
    const dir = changing({ ...CHART, ...own() }, { ...CHART, ...own({ path: 'link' }, { syncPolicy: {} }) });
    symlinkSync('chart', join(dir, 'link'));
    expect(await read(dir)).toMatchObject([{ name: 'argocd/widgets', step: { to: { chart: { kind: 'manifests' } } } }]);
  });

  test('expands patterns and variables in valueFiles', async () => {
    const helm = {
      valueFiles: ['/env/**/*.yaml', '/env/$ARGOCD_APP_NAME.yaml'],
      parameters: [{ name: 'in', value: `\${ARGOCD_APP_NAMESPACE}$$` }],
    };
    const files = {
      ...CHART,
      ...own({ helm }),
      'env/z.yaml': { a: 1 },
      'env/a/a.yaml': { b: 1 },
      'env/widgets.yaml': { b: 3 },
    };
    const found = await only(files, { 'env/a/a.yaml': { a: 2, b: 2 } });
    expect([found.differences, valuesOf(found), found.after.deployment.values.sets]).toEqual([
      ['values'],
      { a: 2, b: 3 },
      ['--set=in=ops$'],
    ]);
  });

  test('moves with its destination, whatever namespace its templates see', async () => {
    const at = (namespace) => own({ helm: { namespace: 'seen' } }, { destination: { namespace } });
    const { step } = await only({ ...CHART, ...at('a') }, at('b'));
    expect(step.to.release).toEqual({ name: 'widgets', namespace: 'b', templateNamespace: 'seen' });
  });

  test('gets a git chart at a range or a short commit, and expands a pattern in it', async () => {
    const at = (version) => [{ 'w/Chart.yaml': chart(version), 'w/env/a.yaml': { version } }, `v${version}`];
    await using other = await hostRepository(['1.0.0', '1.1.0', '2.0.0'].map(at));
    const { stdout } = await execa('git', ['ls-remote', other.url, 'v1.0.0']);
    const versionAt = (targetRevision) =>
      withTools(
        own({ repoURL: other.url, path: 'w', targetRevision, helm: { valueFiles: ['env/*.yaml'] } }),
        async ({ chart, values }, tools) => {
          const { dir } = await new ChartFetcher(tools).get(chart);
          return (await valueArgsOf(tools, dir, values)).merged.version;
        },
      );
    expect(await Promise.all(['1.x', stdout.slice(0, 8)].map(versionAt))).toEqual(['1.1.0', '1.0.0']);
  });

  test("builds a kustomization beside a Chart.yaml, whose helmCharts follow kustomize's rules", async () => {
    const map = (name, rest) => object('v1', 'ConfigMap', name, undefined, rest);
    const entry = {
      name: 'w',
      repo: URL,
      version: '1.0.0',
      nameTemplate: 'named',
      skipHooks: true,
      valuesMerge: 'merge',
    };
    const files = {
      ...CHART,
      ...own({ kustomize: {} }),
      'chart/kustomization.yaml': { namespace: 'outer', resources: ['../base'] },
      'base/kustomization.yaml': {
        namespace: 'inner',
        helmCharts: [{ ...entry, valuesInline: { a: 'inline', b: 'inline' } }],
      },
      'base/charts/w-1.0.0/w/Chart.yaml': chart(),
      'base/charts/w-1.0.0/w/values.yaml': { a: 'default' },
      'base/charts/w-1.0.0/w/templates/all.yaml': documents(
        map('{{ .Release.Name }}.{{ .Release.Namespace }}.{{ .Values.a }}.{{ .Values.b }}'),
        map('hook', { metadata: { name: 'hook', annotations: { 'helm.sh/hook': 'pre-install' } } }),
      ).replace(/name: >-\n\s+/, 'name: '),
    };
    const { objects } = await withTools(files, async (deployment, tools) => {
      const stage = {
        age: 0,
        verb: 'install',
        chart: await new ChartFetcher(tools).get(deployment.chart),
        deployment,
        apis: [],
        crdsDir: 'never',
      };
      return variantOfStage({ ...tools, programs: new Programs(tools.workspace), kubernetesVersion: '1.34.0' }, stage);
    });
    expect(objects.map(({ object }) => object.metadata.name)).toEqual(['named.inner.default.inline']);
  });
});

describe.concurrent('an ApplicationSet', () => {
  const set = (generators, metadata, targetRevision, rest = {}) => ({
    'set.yaml': object('argoproj.io/v1alpha1', 'ApplicationSet', 'all', 'argocd', {
      spec: {
        generators,
        template: { metadata, spec: { source: { repoURL: URL, chart: 'widgets', targetRevision } } },
        ...rest,
      },
    }),
  });
  const list = (...elements) => ({ list: { elements } });
  const versions = (all) => all.map(({ name, after }) => [name, after.unresolved ?? after.deployment.chart.version]);

  test('has its Go templates evaluated', async () => {
    const generators = [list({ name: 'My_App', skip: true }, { name: 'b', version: '2.0.0' })];
    const templatePatch = '{{- if .skip }}\nspec: {source: {helm: {skipCrds: true}}}\n{{- end }}';
    const all = await edit(
      set(generators, { name: '{{ .name | normalize }}' }, '{{ default "1.0.0" .version }}', {
        goTemplate: true,
        templatePatch,
      }),
    );
    expect(versions(all)).toEqual([
      ['argocd/b', '2.0.0'],
      ['argocd/my-app', '1.0.0'],
    ]);
    expect(all.map(({ after }) => after.deployment.policy.skipCrds)).toEqual([false, true]);
  });

  test('says why a template cannot be filled in, and does not quote it', async () => {
    const { after } = await only(
      set([list({ name: 'a' })], { name: 'hunter2 {{ slugify .name }}' }, '1.0.0', { goTemplate: true }),
    );
    expect(after.unresolved).toBe('its template cannot be filled in: function "slugify" not defined');
  });

  test.each([
    [false, '{{env}}', '{{app.path.basename}}'],
    [true, '{{.env}}', '{{.app.path.basename}}'],
  ])('with goTemplate: %s, combines and selects', async (goTemplate, env, basename) => {
    const named = (name) => `{{${goTemplate ? '.' : ''}${name}}}`;
    const git = {
      repoURL: OWN_URL,
      files: [{ path: `${env}/*/app.yaml` }],
      pathParamPrefix: 'app',
      values: { name: `${env}-${basename}` },
    };
    const generators = [
      {
        merge: {
          mergeKeys: ['env'],
          generators: [
            { matrix: { generators: [list({ env: 'dev' }, { env: 'prod' }, { env: 'old' }), { git }] } },
            list({ env: 'prod', version: '2.0.0' }),
          ],
          template: { metadata: {}, spec: { source: { repoURL: '', targetRevision: named('version') } } },
        },
        selector: { matchExpressions: [{ key: 'env', operator: 'NotIn', values: ['old'] }] },
      },
    ];
    const files = Object.fromEntries(
      ['dev', 'prod', 'old'].map((name) => [`${name}/w/app.yaml`, { version: '1.0.0' }]),
    );
    expect(
      versions(await edit({ ...files, ...set(generators, { name: named('values.name') }, '9.9.9', { goTemplate }) })),
    ).toEqual([
      ['argocd/dev-w', '1.0.0'],
      ['argocd/prod-w', '2.0.0'],
    ]);
  });

  test('cascades although its template has an empty list of finalizers', async () => {
    const at = (...elements) => set([list(...elements)], { name: '{{name}}', finalizers: [] }, '1.0.0');
    expect(await only(at({ name: 'a' }), at())).toMatchObject({ status: 'removed', step: { from: {} } });
  });

  test('is not checked when a generator moves to another tag', async () => {
    const at = (revision) =>
      set([{ git: { repoURL: OWN_URL, revision, directories: [{ path: '*' }] } }], { name: '{{path}}' }, '1.0.0');
    expect((await only({ ...at('v1.0'), 'a/b.txt': 'b' }, at('v1.1'))).unresolved).toContain('at v1.1');
  });
});
