// Reading a GitOps repository, with real kustomize and no cluster.
import { mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { dump } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { changing, resource } from '../e2e/bumps.ts';
import { ChartFetcher } from '../src/chart/declared/fetch.ts';
import { secretsIn } from '../src/gitops/secrets.ts';
import { substitute } from '../src/gitops/variables.ts';
import { checkRepository } from '../src/library/check/check.ts';
import { commit, folder } from './support/cli.ts';
import {
  application,
  chartSpec,
  documents,
  fluxKustomization,
  fluxSource,
  helmRelease,
  KINDS,
  OWN_URL,
  object,
} from './support/gitops.ts';
import { quietHost } from './support/programs.ts';
import { edit, fates, only, read, valuesOf } from './support/reading.ts';
import { listening } from './support/servers.ts';

const URL = 'https://charts.example.com';

const secret = (name, stringData, rest) => object('v1', 'Secret', name, 'ops', { stringData, ...rest });
const encrypted = (text) => `ENC[AES256_GCM,data:${text},iv:aXY=,tag:dGFn,type:str]`;

const release = (version = '1.0.0', spec = {}) => helmRelease({ chart: chartSpec('widgets', version), ...spec });
const FLUX = {
  'cluster/apps.yaml': fluxKustomization('apps', './apps'),
  'apps/kustomization.yaml': { resources: ['charts.yaml', 'widgets/ks.yaml'] },
  'apps/charts.yaml': fluxSource('HelmRepository', 'charts', { url: URL }),
  'apps/widgets/ks.yaml': fluxKustomization('widgets', './apps/widgets/app'),
  'apps/widgets/app/release.yaml': release(),
};

describe.concurrent('Flux', () => {
  test('a policy that a grandparent patches in is read, and a change to it is a change to the release', async () => {
    const inner = {
      patch: dump({ ...release(), spec: { upgrade: { crds: 'CreateReplace' } } }),
      target: { kind: 'HelmRelease' },
    };
    const patch = dump({ ...fluxKustomization('_', ''), spec: { patches: [inner] } });
    const patches = [{ patch, target: { group: 'kustomize.toolkit.fluxcd.io' } }];
    expect(await only(FLUX, { 'cluster/apps.yaml': fluxKustomization('apps', './apps', { patches }) })).toMatchObject({
      differences: ['policy'],
      step: {
        from: { policy: { upgrade: { crds: 'Create' } } },
        to: { policy: { upgrade: { crds: 'CreateReplace' } } },
      },
    });
  });

  test('a bump in the OCIRepository is one of the release, and points at its tag', async () => {
    const at = (version) => KINDS.chartRef({ url: 'oci://registry.example.com', chart: 'widgets', version });
    expect(await only(at('1.0.0'), at('2.0.0'))).toMatchObject({
      differences: ['version'],
      place: { file: 'ops/source.yaml', line: 9 },
      step: { to: { chart: { name: 'oci://registry.example.com/widgets', version: '2.0.0', appendsDigest: true } } },
    });
  });

  test('values come from a generated ConfigMap, a Secret and the release, in that order', async () => {
    const valuesFrom = [
      { kind: 'ConfigMap', name: 'values' },
      { kind: 'Secret', name: 'more' },
      { kind: 'Secret', name: 'more', valuesKey: 'one', targetPath: 'd.e' },
    ];
    const files = {
      ...FLUX,
      'apps/widgets/app/release.yaml': documents(
        release('1.0.0', { valuesFrom, values: { c: 3 } }),
        secret('more', { 'values.yaml': 'b: hunter2\nc: 2', one: '"1"' }),
      ),
      'apps/widgets/app/values.yaml': 'a: 1\nb: 1\n',
      'apps/widgets/app/names.yaml': {
        nameReference: [{ kind: 'ConfigMap', fieldSpecs: [{ kind: 'HelmRelease', path: 'spec/valuesFrom/name' }] }],
      },
      'apps/widgets/app/kustomization.yaml': {
        namespace: 'ops',
        resources: ['release.yaml'],
        configurations: ['names.yaml'],
        configMapGenerator: [{ name: 'values', files: ['values.yaml'] }],
      },
    };
    const found = await only(files, { 'apps/widgets/app/values.yaml': 'a: 9\nb: 1\n' });
    expect([found.differences, valuesOf(found), found.after.deployment.values.sets]).toEqual([
      ['values'],
      { a: 9, b: 'hunter2', c: 3 },
      ['--set-string=d.e=1'],
    ]);
    expect(found.secrets).toContain('hunter2');
  });

  test('variables are filled in, and one that is encrypted gets a stand-in', async () => {
    const postBuild = {
      substitute: { REPLICAS: '2' },
      substituteFrom: [
        { kind: 'ConfigMap', name: 'pins' },
        { kind: 'Secret', name: 'hidden' },
      ],
    };
    const pins = (version) => ({
      'pins/kustomization.yaml': {
        namespace: 'flux-system',
        generatorOptions: { disableNameSuffixHash: true },
        configMapGenerator: [{ name: 'pins', literals: [`VERSION=${version}`] }],
      },
    });
    const values = {
      replicas: `\${REPLICAS}`,
      host: `a.\${SECRET_DOMAIN}`,
      size: `\${SIZE:=5Gi}`,
      shell: `$\${HOME}`,
    };
    const files = {
      ...FLUX,
      ...pins('1.0.0'),
      'apps/widgets/ks.yaml': documents(
        fluxKustomization('widgets', './apps/widgets/app', { postBuild }),
        fluxKustomization('pins', './pins'),
        object('v1', 'Secret', 'hidden', 'flux-system', { stringData: { SECRET_DOMAIN: encrypted('eA==') } }),
      ),
      'apps/widgets/app/release.yaml': release(`\${VERSION}`, { values }),
    };
    const found = await only(files, pins('2.0.0'));
    expect(found).toMatchObject({
      differences: ['version'],
      after: { standIns: [`\${SECRET_DOMAIN}`] },
      step: { to: { chart: { version: '2.0.0' } } },
    });
    expect(valuesOf(found)).toEqual({
      replicas: 2,
      host: 'a.stand-in.example.com',
      size: '5Gi',
      shell: `\${HOME}`,
    });
  });

  test('a change to encrypted values is a change, and is listed', async () => {
    const at = (text) => ({
      'apps/widgets/app/release.yaml': documents(
        release('1.0.0', { valuesFrom: [{ kind: 'Secret', name: 'more' }] }),
        secret('more', { 'values.yaml': encrypted(text) }),
      ),
    });
    expect(await only({ ...FLUX, ...at('YQ==') }, at('Yg=='))).toMatchObject({
      differences: ['values'],
      after: { standIns: ['values.yaml of Secret more (encrypted)'] },
    });
  });

  test('a version that cannot be known is not guessed', async () => {
    const postBuild = { substituteFrom: [{ kind: 'ConfigMap', name: 'made-elsewhere' }] };
    const files = {
      ...FLUX,
      'apps/widgets/ks.yaml': fluxKustomization('widgets', './apps/widgets/app', { postBuild }),
    };
    const found = await only(files, { 'apps/widgets/app/release.yaml': release(`\${VERSION}`) });
    expect([found.status, found.step, found.unresolved]).toEqual([
      'changed',
      undefined,
      expect.stringContaining(`\${VERSION}`),
    ]);
  });

  test.each([
    [
      'its file is deleted',
      { 'apps/widgets/app/release.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n' },
    ],
    ['its line is commented out', { 'apps/kustomization.yaml': 'resources:\n- charts.yaml\n# - widgets/ks.yaml\n' }],
    [
      'its Kustomization is deleted, and its folder left',
      { 'apps/kustomization.yaml': { resources: ['charts.yaml'] }, 'apps/widgets/ks.yaml': null },
    ],
  ])('a release is removed when %s', async (_how, edits) => {
    const { status, step } = await only(FLUX, edits);
    expect([status, Object.keys(step)]).toEqual(['removed', ['from']]);
  });

  test.each([
    [
      'its Kustomization does not prune',
      { 'apps/widgets/ks.yaml': fluxKustomization('widgets', './apps/widgets/app', { prune: false }) },
    ],
    [
      'its Kustomization orphans',
      { 'apps/widgets/ks.yaml': fluxKustomization('widgets', './apps/widgets/app', { deletionPolicy: 'Orphan' }) },
    ],
    ['the one above does not prune', { 'cluster/apps.yaml': fluxKustomization('apps', './apps', { prune: false }) }],
    ['it is suspended', { 'apps/widgets/app/release.yaml': release('1.0.0', { suspend: true }) }],
  ])('a removed release stays in the cluster when %s', async (_when, own) => {
    const found = await only({ ...FLUX, ...own }, { 'apps/kustomization.yaml': { resources: ['charts.yaml'] } });
    expect([found.status, found.step, Boolean(found.harmless)]).toEqual(['removed', undefined, true]);
  });

  test('moving a release, reformatting it, or saving it on Windows changes nothing', async () => {
    const moved = {
      'apps/widgets/ks.yaml': fluxKustomization('widgets', './elsewhere'),
      'apps/widgets/app/release.yaml': null,
      'elsewhere/a.yml': `\ufeff# widgets\r\n---\r\n${dump(release('1.0.0', { interval: '5m', values: null })).replaceAll('\n', '\r\n')}`,
    };
    expect((await only(FLUX, moved)).status).toBe('unchanged');
  });

  const WITHOUT_WIDGETS = {
    'apps/kustomization.yaml': { resources: ['charts.yaml'] },
    'apps/widgets/ks.yaml': null,
    'apps/widgets/app/release.yaml': null,
  };

  test.each([
    ['alone', {}],
    ['with its Kustomization', { '.archive/ks.yaml': FLUX['apps/widgets/ks.yaml'] }],
    ['with a Kustomization that follows it', { '.archive/ks.yaml': fluxKustomization('widgets', './.archive/app') }],
  ])('a release that is moved to an archive, %s, is removed', async (_how, more) => {
    const all = await edit(FLUX, { ...WITHOUT_WIDGETS, '.archive/app/release.yaml': release(), ...more });
    expect(all.filter(({ before }) => before)).toMatchObject([{ status: 'removed', step: { from: {} } }]);
  });

  test('deleting the topmost Kustomization removes its releases, unless it only bootstraps the cluster', async () => {
    const all = await edit(FLUX, { 'cluster/apps.yaml': null });
    expect(all.filter(({ before }) => before)).toMatchObject([{ status: 'removed', step: { from: {} } }]);
    const bootstrapped = { ...FLUX, 'cluster/sync.yaml': fluxKustomization('flux-system', './cluster') };
    expect((await only(bootstrapped, { 'cluster/sync.yaml': null })).status).toBe('unchanged');
  });

  test('a release that moves to another cluster is removed from the first', async () => {
    const cluster = (name) => ({
      [`clusters/${name}/apps.yaml`]: fluxKustomization('apps', `./${name}`),
      [`${name}/charts.yaml`]: FLUX['apps/charts.yaml'],
    });
    const all = await edit(
      { ...cluster('prod'), ...cluster('staging'), 'prod/release.yaml': release() },
      { 'prod/release.yaml': null, 'staging/release.yaml': release() },
    );
    expect(fates(all)).toEqual([
      ['ops/widgets (clusters/prod/apps.yaml)', 'removed', true],
      ['ops/widgets (clusters/staging/apps.yaml)', 'added', false],
    ]);
  });

  test('renaming a Kustomization is safe only once it no longer prunes', async () => {
    const named = (name, prune) => ({
      'apps/widgets/ks.yaml': fluxKustomization(name, './apps/widgets/app', { prune }),
    });
    expect((await only(FLUX, named('new', true))).step.handover).toMatch(/flux-system\/widgets to .*flux-system\/new/);
    expect((await only({ ...FLUX, ...named('widgets', false) }, named('new', true))).status).toBe('unchanged');
  });

  test('pruning that is turned off with the removal is turned off too late', async () => {
    const { step } = await only(FLUX, {
      'cluster/apps.yaml': fluxKustomization('apps', './apps', { prune: false }),
      ...WITHOUT_WIDGETS,
    });
    expect(Object.keys(step)).toEqual(['from']);
  });

  test('a renamed HelmRelease upgrades the Helm release that the old one leaves, and else uninstalls it', async () => {
    const at = (name, version, suspend) => ({
      'apps/widgets/app/release.yaml': helmRelease(
        { chart: chartSpec('widgets', version), releaseName: 'widgets', suspend },
        name,
      ),
    });
    expect(await only({ ...FLUX, ...at('old', '1.0.0', true) }, at('new', '2.0.0', false))).toMatchObject({
      step: { to: { chart: { version: '2.0.0' } } },
    });
    expect(fates(await edit({ ...FLUX, ...at('old', '1.0.0', false) }, at('new', '2.0.0', false)))).toEqual([
      ['ops/new', 'added', false],
      ['ops/old', 'removed', true],
    ]);
  });

  test('a bump shows in a release whose values cannot be read', async () => {
    const at = (version) => ({
      ...KINDS.chartRef({ url: 'oci://r', chart: 'w', version, spec: { valuesFrom: [{ kind: 'Secret', name: 's' }] } }),
      'ops/secret.yaml': secret('s', { other: 'a: 1' }),
    });
    expect(await only(at('1.0.0'), at('2.0.0'))).toMatchObject({ status: 'changed', unresolved: expect.any(String) });
  });

  test('a bump does not pass as new where the base could not be built', async () => {
    const files = {
      ...FLUX,
      'apps/widgets/ks.yaml': fluxKustomization('widgets', './apps/widgets/app', { prune: false }),
    };
    const all = await edit(
      { ...files, 'apps/widgets/app/kustomization.yaml': { resources: ['release.yaml', 'typo.yaml'] } },
      { 'apps/widgets/app/kustomization.yaml': null, 'apps/widgets/app/release.yaml': release('2.0.0') },
    );
    expect(all[0].unresolved).toMatch(/^at the base, .*ops\/widgets/s);
  });

  test('a kustomization that no longer builds leaves its releases unresolved, and not removed', async () => {
    const all = await edit(FLUX, {
      'apps/kustomization.yaml': { resources: ['charts.yaml', 'widgets/ks.yaml', 'typo.yaml'] },
    });
    expect(all.find(({ name }) => name === 'ops/widgets')).toMatchObject({
      status: 'changed',
      unresolved: expect.stringMatching(/typo\.yaml.*ops\/widgets/s),
    });
    expect(all.filter(({ step }) => step)).toEqual([]);
  });

  test('a removal is seen beside a release that never could be resolved', async () => {
    const sourceless = helmRelease({ chartRef: { kind: 'OCIRepository', name: 'none' } }, 'other');
    const all = await edit(
      { 'all.yaml': documents(FLUX['apps/charts.yaml'], release(), sourceless) },
      { 'all.yaml': sourceless },
    );
    expect(all.map(({ status, step }) => [status, Boolean(step)])).toEqual([
      ['unchanged', false],
      ['removed', true],
    ]);
  });

  test('each cluster has its own release and its own resources', async () => {
    const cluster = (name, version) => ({
      [`clusters/${name}/apps.yaml`]: fluxKustomization('apps', `./overlays/${name}`),
      [`clusters/${name}/things.yaml`]: resource('Widget', name, {}),
      [`overlays/${name}/kustomization.yaml`]: {
        resources: ['../../base'],
        patches: [{ patch: dump(release(version)) }],
      },
    });
    const base = {
      'base/kustomization.yaml': { resources: ['all.yaml'] },
      'base/all.yaml': documents(FLUX['apps/charts.yaml'], release()),
    };
    const before = { ...base, ...cluster('prod', '1.0.0'), ...cluster('staging', '1.0.0') };
    const dir = changing(before, { ...before, ...cluster('staging', '2.0.0') });
    const all = await read(dir, [dir], (change, _tools, { surroundings }) =>
      surroundings.resources(change, { own: ['example.com'], used: [] }),
    );
    expect(all.map(({ name, status, head }) => [name, status, head.map(({ file }) => file)])).toEqual([
      ['ops/widgets (clusters/staging/apps.yaml)', 'changed', ['clusters/staging/things.yaml']],
    ]);
  });

  const hub = (name) => fluxKustomization(name, `./overlays/${name}`, { kubeConfig: { secretRef: { name } } });
  const argoHub = (name) =>
    application({ source: { repoURL: OWN_URL, path: `overlays/${name}` }, destination: { name } }, name);
  const overlay = (name, version, values = 'a: 1') => ({
    [`overlays/${name}/kustomization.yaml`]: {
      resources: ['../../base'],
      patches: [{ patch: dump(release(version)) }, { patch: dump(secret('values', { 'values.yaml': values })) }],
    },
  });
  const spokes = (applier) => ({
    'hub.yaml': documents(applier('prod'), applier('staging')),
    'base/kustomization.yaml': { resources: ['all.yaml'] },
    'base/all.yaml': documents(
      FLUX['apps/charts.yaml'],
      release('1.0.0', { valuesFrom: [{ kind: 'Secret', name: 'values' }] }),
      secret('values', {}),
    ),
    ...overlay('prod', '1.0.0'),
    ...overlay('staging', '1.0.0'),
  });

  test.each([
    ['Kustomization flux-system', hub],
    ['Application argocd', argoHub],
  ])('each cluster that one %s sends to has its own release and values', async (kind, applier) => {
    const all = await edit(spokes(applier), overlay('staging', '2.0.0', 'a: 2'));
    expect(all.map(({ name, differences }) => [name, differences])).toEqual([
      [`ops/widgets (${kind}/prod)`, []],
      [`ops/widgets (${kind}/staging)`, ['version', 'values']],
    ]);
  });

  test('a path may be an overlay, which holds no file of the release', async () => {
    const dir = changing(spokes(hub), spokes(hub));
    expect((await read(dir, [join(dir, 'overlays/staging')])).map(({ name }) => name)).toEqual([
      'ops/widgets (Kustomization flux-system/staging)',
    ]);
  });

  test('a path keeps the releases that are made from what is in it', async () => {
    const other = { 'other/release.yaml': helmRelease({ chart: chartSpec('other', '1.0.0') }, 'other') };
    const dir = changing({ ...FLUX, ...other }, { ...FLUX, ...other });
    expect((await read(dir, [join(dir, 'cluster')])).map(({ name }) => name)).toEqual(['ops/widgets']);
    expect((await read(dir, [join(dir, 'other/release.yaml')])).map(({ name }) => name)).toEqual(['ops/other']);
  });

  test('an ArtifactGenerator leads back to the folder that it copies', async () => {
    const generator = object('source.extensions.fluxcd.io/v1beta1', 'ArtifactGenerator', 'split', 'flux-system', {
      spec: {
        sources: [{ alias: 'repo', kind: 'GitRepository', name: 'flux-system' }],
        artifacts: [{ name: 'part', copy: [{ from: '@repo/apps/widgets/**', to: '@artifact/w/' }] }],
      },
    });
    const child = fluxKustomization('widgets', './w/app', {
      sourceRef: { kind: 'ExternalArtifact', name: 'part' },
      namePrefix: 'the-',
    });
    expect((await only({ ...FLUX, 'apps/widgets/ks.yaml': documents(generator, child) })).name).toBe('ops/the-widgets');
  });

  test("the release is named as Flux names it, and the repository's own Flux is the one to follow", async () => {
    const instance = object('fluxcd.controlplane.io/v1', 'FluxInstance', 'flux', 'flux-system', {
      spec: { distribution: { version: '2.7.3' } },
    });
    const { after } = await only({
      ...FLUX,
      'flux.yaml': instance,
      'apps/widgets/app/release.yaml': release('1.0.0', { targetNamespace: 'there' }),
    });
    expect(after.deployment).toMatchObject({
      release: { name: 'there-widgets', namespace: 'there' },
      policy: { version: '2.7.3' },
    });
  });

  test('a wrong policy is named with its key and the values that it takes', async () => {
    const { unresolved } = await only(FLUX, {
      'apps/widgets/app/release.yaml': release('1.0.0', { upgrade: { crds: 'Replace' } }),
    });
    expect(unresolved).toMatch(/spec\.upgrade\.crds: .*Skip.*CreateReplace/);
  });
});

describe.concurrent('Argo CD', () => {
  const sources = [
    {
      repoURL: URL,
      chart: 'widgets',
      targetRevision: '1.0.0',
      helm: {
        valueFiles: ['$values/values/widgets.yaml'],
        valuesObject: { b: 2 },
        parameters: [{ name: 'c', value: 'x,y' }],
      },
    },
    { repoURL: OWN_URL, targetRevision: 'main', ref: 'values' },
  ];
  const ARGO = { 'apps/widgets.yaml': application({ sources }), 'values/widgets.yaml': 'a: 1\nb: 1\n' };

  test('$values, valuesObject and parameters are read in that order', async () => {
    const found = await only(ARGO, { 'values/widgets.yaml': 'a: 9\nb: 1\n' });
    expect([found.differences, valuesOf(found), found.after.deployment.values.sets]).toEqual([
      ['values'],
      { a: 9, b: 2 },
      ['--set=c=x\\,y'],
    ]);
  });

  test('an Application without the finalizer leaves its objects behind', async () => {
    const found = await only(
      { ...ARGO, 'apps/widgets.yaml': application({ sources }, 'widgets', []) },
      { 'apps/widgets.yaml': null },
    );
    expect([found.status, found.step, found.harmless]).toEqual([
      'removed',
      undefined,
      expect.stringContaining('leaves it'),
    ]);
  });

  test('a chart that leaves an Application which stays is pruned', async () => {
    const emptied = (allowEmpty) => ({
      'apps/widgets.yaml': application({
        sources: sources.slice(1),
        syncPolicy: { automated: { prune: true, allowEmpty } },
      }),
    });
    expect(await only(ARGO, emptied(true))).toMatchObject({
      status: 'removed',
      step: { to: { chart: { objects: [] } } },
    });
    expect((await only(ARGO, emptied(false))).harmless).toContain('without allowEmpty');
  });

  test('so is one that leaves as the file is renamed', async () => {
    const found = await only(
      { ...ARGO, 'apps/widgets.yaml': application({ sources }, 'widgets', []) },
      {
        'apps/widgets.yaml': null,
        'apps/w.yaml': application({ sources: sources.slice(1), syncPolicy: {} }, 'widgets', []),
      },
    );
    expect(found.step.to.chart.kind).toBe('manifests');
  });

  test('an umbrella takes the policy of the Application that a chart of applications renders for it', async () => {
    const child = application(
      { source: { repoURL: OWN_URL, path: 'ops' }, syncPolicy: { syncOptions: ['ServerSideApply=true'] } },
      'NAME',
    );
    const at = (version) => KINDS.umbrella({ url: URL, chart: 'widgets', version });
    const files = {
      ...at('1.0.0'),
      'root.yaml': application({ source: { repoURL: OWN_URL, path: 'apps' } }, 'root'),
      'apps/Chart.yaml': { apiVersion: 'v2', name: 'apps', version: '1.0.0' },
      'apps/values.yaml': { name: 'operator' },
      'apps/templates/app.yaml': dump(child).replace('NAME', '{{ .Values.name }}'),
    };
    expect(await edit(files, at('2.0.0'))).toMatchObject([
      {
        name: 'argocd/operator',
        status: 'changed',
        step: { to: { manager: 'argocd', policy: { serverSideApply: true }, chart: { pins: 'widgets 2.0.0' } } },
      },
      { name: 'argocd/root', status: 'unchanged' },
    ]);
  });

  const set = (generator, source) =>
    object('argoproj.io/v1alpha1', 'ApplicationSet', 'all', 'argocd', {
      spec: {
        generators: [generator],
        template: { metadata: { name: '{{ name }}' }, spec: { source, destination: { namespace: 'ops' } } },
      },
    });

  test("a version among an ApplicationSet's elements is read", async () => {
    const at = (version) => ({
      'set.yaml': set(
        { list: { elements: [{ name: 'widgets', version }] } },
        { repoURL: URL, chart: 'widgets', targetRevision: '{{ version }}' },
      ),
    });
    expect(await only(at('1.0.0'), at('2.0.0'))).toMatchObject({
      name: 'argocd/widgets',
      step: { to: { chart: { version: '2.0.0' } } },
    });
  });

  test("a git generator's * crosses folders, as it does in git", async () => {
    const at = (version) => ({
      'set.yaml': set(
        { git: { repoURL: OWN_URL, files: [{ path: 'apps/*/app.json' }] } },
        { repoURL: URL, chart: 'widgets', targetRevision: '{{ version }}' },
      ),
      'apps/ops/widgets/app.json': JSON.stringify({ name: 'widgets', version }),
    });
    expect((await only(at('1.0.0'), at('2.0.0'))).differences).toEqual(['version']);
  });

  test('helmCharts take the patches above them, and the policy of the Application for their folder', async () => {
    const patch = dump(object('apps/v1', 'Deployment', 'operator', undefined, { spec: { replicas: 0 } }));
    const generated = set(
      { git: { repoURL: OWN_URL, directories: [{ path: 'live/*' }] } },
      { repoURL: OWN_URL, path: '{{ path }}' },
    );
    generated.spec.template.metadata.name = '{{path.basename}}';
    const at = (version) => KINDS.helmCharts({ url: URL, chart: 'widgets', version, values: { a: 1 } });
    const files = {
      ...at('1.0.0'),
      'set.yaml': generated,
      'live/one/kustomization.yaml': { resources: ['../../ops'], patches: [{ patch }] },
    };
    expect(await only(files, at('2.0.0'))).toMatchObject({
      name: 'argocd/one',
      place: { file: 'ops/kustomization.yaml', line: 4 },
      step: {
        to: {
          patches: [{ patches: [{ target: { kind: 'Deployment', name: 'operator' } }] }],
          policy: { serverSideApply: false },
        },
      },
    });
  });

  test.each([
    [
      'a generator that needs the cluster',
      (version) => ({ 'set.yaml': set({ clusters: {} }, { repoURL: URL, chart: 'w', targetRevision: version }) }),
    ],
    [
      'another repository',
      (version) => ({
        'app.yaml': application({
          source: { repoURL: 'https://git.example.com/x', path: 'deploy', targetRevision: version },
        }),
      }),
    ],
    [
      'the values of a generator that needs the cluster',
      (version) => ({
        'set.yaml': set({ clusters: {} }, { helm: { valueFiles: ['$values/values/{{ name }}.yaml'] } }),
        'values/prod.yaml': { version },
      }),
    ],
    [
      'a generator that reads another repository',
      (version) => ({
        'set.yaml': set(
          { git: { repoURL: 'https://git.example.com/x', files: [{ path: '*.json' }] } },
          { repoURL: URL, chart: 'w', targetRevision: version },
        ),
      }),
    ],
    [
      'this repository at a tag',
      (version) => ({
        'app.yaml': application({ source: { repoURL: OWN_URL, path: 'own', targetRevision: `prod-${version}` } }),
        'own/secret.yaml': secret('a', {}),
      }),
    ],
    [
      'a variable for the manifests of another repository',
      (version) => ({
        'ks.yaml': documents(
          fluxSource('GitRepository', 'far', { url: 'https://git.example.com/x' }, 'flux-system'),
          fluxKustomization('far', './deploy', {
            sourceRef: { kind: 'GitRepository', name: 'far' },
            postBuild: { substitute: { version } },
          }),
        ),
      }),
    ],
    [
      'a values file that is a folder',
      (version) => ({
        'ops/kustomization.yaml': { helmCharts: [{ name: 'w', repo: URL, version, valuesFile: 'values' }] },
        'ops/values/a.yaml': {},
      }),
    ],
    [
      'a plugin',
      (version) => ({
        'app.yaml': application({ source: { repoURL: OWN_URL, path: 'own', plugin: {} } }),
        'own/main.cue': version,
      }),
    ],
    [
      "k3s's HelmChart",
      (version) => ({ 'k3s.yaml': object('helm.cattle.io/v1', 'HelmChart', 'w', 'ops', { spec: { version } }) }),
    ],
    [
      'a ResourceSet',
      (version) => ({
        'set.yaml': object('fluxcd.controlplane.io/v1', 'ResourceSet', 'w', 'ops', {
          spec: { resources: [release(version)] },
        }),
      }),
    ],
    ['helmfile', (version) => ({ 'helmfile.yaml': { releases: [{ chart: 'w', version }] } })],
    ['a file that does not parse', (version) => ({ 'w.yaml': `kind: HelmRelease\nspec: {version: ${version}\n` })],
    ['a release without its source', (version) => ({ 'w.yaml': release(version) })],
  ])('%s is named when it changes, and listed when it does not', async (_shape, at) => {
    expect(await only(at('1.0.0'), at('2.0.0'))).toMatchObject({ status: 'changed', unresolved: expect.any(String) });
    expect(await only(at('1.0.0'))).toMatchObject({ status: 'unchanged', after: { unresolved: expect.any(String) } });
  });
});

test("Crossplane's values, settings and policy are read", async () => {
  const own = object('helm.m.crossplane.io/v1beta1', 'Release', 'w', 'ops', {
    spec: {
      managementPolicies: ['Observe', 'Create', 'Update'],
      forProvider: {
        chart: { url: 'oci://registry.example.com/widgets:1.0.0' },
        skipCRDs: true,
        values: { b: 2 },
        valuesFrom: [{ secretKeyRef: { name: 'more' } }],
        set: [{ name: 'c', value: '3' }],
      },
    },
  });
  const found = await only({ 'w.yaml': documents(own, secret('more', { 'values.yaml': 'a: 1\nb: 1' })) });
  expect(valuesOf(found)).toEqual({ a: 1, b: 2 });
  expect(found.after.deployment).toMatchObject({
    chart: { name: 'oci://registry.example.com/widgets', version: '1.0.0' },
    release: { name: 'w', namespace: 'ops' },
    values: { sets: ['--set=c=3'] },
    policy: { managementPolicies: ['Observe', 'Create', 'Update'], skipCRDs: true },
  });
});

test('a helmfile that only repeats a bump is harmless, and one that goes further is not', async () => {
  const at = (version, other) => ({
    ...KINDS.sourceRef({ url: URL, chart: 'widgets', version }),
    'helmfile.yaml': {
      releases: [
        { chart: 'widgets', version },
        { chart: 'other', version: other },
      ],
    },
  });
  expect((await edit(at('1.0.0', '5.0.0'), at('2.0.0', '5.0.0')))[0]).toMatchObject({
    harmless: expect.any(String),
    unresolved: undefined,
  });
  expect((await edit(at('1.0.0', '5.0.0'), at('2.0.0', '6.0.0')))[0].unresolved).toBe('helmfile is not read');
});

test('a remote resource is fetched once, and one that is out of reach costs no other', async () => {
  const asked = [];
  using server = await listening(
    createServer(({ url }, response) => {
      asked.push(url);
      response.writeHead(url === '/charts.yaml' ? 200 : 404).end(dump(FLUX['apps/charts.yaml']));
    }),
  );
  const resources = [`${server.url}/charts.yaml`, `${server.url}/gone.yaml`, 'widgets/ks.yaml'];
  const all = await edit({ ...FLUX, 'apps/charts.yaml': '', 'apps/kustomization.yaml': { resources } });
  expect(all.map(({ after }) => after.unresolved ?? after.deployment.chart.repository)).toEqual([
    expect.stringContaining('gone.yaml could not be fetched'),
    URL,
  ]);
  expect(asked.filter((url) => url === '/charts.yaml')).toHaveLength(1);
});

test.each(['absolute', 'relative', 'link'])(
  'a kustomization cannot read a file outside the repository: %s',
  async (way) => {
    const outside = join(folder({ 'private.yaml': 'password: hunter2\n' }), 'private.yaml');
    const path = { absolute: outside, relative: `../../../../../../../../../..${outside}`, link: 'link.yaml' }[way];
    const files = {
      ...FLUX,
      'apps/widgets/app/release.yaml': release('1.0.0', { valuesFrom: [{ kind: 'ConfigMap', name: 'v' }] }),
      'apps/widgets/app/kustomization.yaml': {
        resources: ['release.yaml'],
        configMapGenerator: [{ name: 'v', files: [`values.yaml=${path}`], options: { disableNameSuffixHash: true } }],
      },
    };
    const dir = changing(FLUX, files);
    symlinkSync(outside, join(dir, 'apps/widgets/app/link.yaml'));
    const all = await read(dir);
    expect(all.find(({ name }) => name === 'ops/widgets').unresolved).toMatch(/outside the repository|no such file/);
    expect(JSON.stringify(all)).not.toContain('hunter2');
  },
);

test.each([
  ["a generator's literals", { secretGenerator: [{ name: 'a', literals: ['password=hunter2', 'hunter2'] }] }],
  ['a patch that names no object', { patches: [{ patch: 'stringData:\n  password: hunter2\n' }] }],
  ['a patch without a target', { patches: [{ patch: '- {op: add, path: /a, value: hunter2}' }] }],
  ['a password that looks like an alias', { resources: ['secret.yaml'] }],
])('an error of kustomize does not quote %s', async (_what, content) => {
  const { after } = await only({ 'kustomization.yaml': content, 'secret.yaml': 'password: *hunter2\n' });
  expect(after.unresolved).toContain('***');
  expect(after.unresolved).not.toContain('hunter2');
});

test.each([
  [{ env: [{ name: 'DB_PASSWORD', value: 'hunter2' }] }],
  [{ token: { value: 'hunter2' }, existingSecret: 'mine' }],
  [{ url: 'postgres://app:hunter2@db/app' }],
  [{ 'api-key': '"hunter2"\n' }],
])('the secret in %j is found', (values) => {
  expect(secretsIn(values, false)).toEqual(['hunter2']);
});

test.each([
  [`\${A/./-}`, 'x-y.z'],
  [`\${A//./-}`, 'x-y-z'],
  [`\${A:2:1}`, 'y'],
  [`\${A%.z}`, 'x.y'],
  [`\${A^^}`, 'X.Y.Z'],
  [`\${B:-\${A}}`, 'x.y.z'],
  ['$A', '$A'],
])('%s becomes %s', (text, expected) => {
  expect(substitute(text, { known: new Map([['A', 'x.y.z']]), open: false })).toEqual({ text: expected, standIns: [] });
});

test("a variable's value is put in as it is", () => {
  fc.assert(
    fc.property(fc.string({ minLength: 1 }), (value) => {
      expect(substitute(`a\${A}b`, { known: new Map([['A', value]]), open: true }).text).toBe(`a${value}b`);
    }),
    { seed: 17 },
  );
});

describe.concurrent('line ends', () => {
  const saved = (files, end) =>
    Object.fromEntries(
      Object.entries(files).map(([path, own]) => [
        path,
        (typeof own === 'string' ? own : dump(own)).replaceAll('\n', end),
      ]),
    );
  const at = (version) => ({
    ...FLUX,
    'apps/widgets/app/release.yaml': documents(secret('first', {}), release(version)),
  });

  test.each([
    ['Flux', at],
    ['Argo CD', (version) => KINDS.Application({ url: URL, chart: 'widgets', version })],
  ])('a bump for %s in files whose lines end in CR alone is found on its line', async (_who, files) => {
    const bump = async (end) => {
      const { differences, place } = await only(saved(files('1.0.0'), end), saved(files('2.0.0'), end));
      return { differences, place };
    };
    expect(await bump('\r')).toEqual({ ...(await bump('\n')), differences: ['version'] });
  });

  test('saving with other line ends changes nothing', async () => {
    const files = { ...at('1.0.0'), 'helmfile.yaml': { releases: [{ chart: 'w' }] } };
    expect((await edit(files, saved(files, '\r'))).map(({ status }) => status)).toEqual(['unchanged', 'unchanged']);
  });
});

const OWN_CHART = {
  'chart/Chart.yaml': { apiVersion: 'v2', name: 'own', version: '1.0.0' },
  'chart/templates/a.yaml': secret('a', {}),
  'chart/templates/b.yaml': secret('b', {}),
};
const FROM_GIT = {
  ...FLUX,
  ...OWN_CHART,
  'apps/widgets/app/release.yaml': helmRelease({
    chart: {
      spec: { chart: './chart', sourceRef: { kind: 'GitRepository', name: 'flux-system', namespace: 'flux-system' } },
    },
  }),
};
async function templatesOf({ after }, tools) {
  const { dir } = await new ChartFetcher(tools).get(after.deployment.chart);
  return { templates: readdirSync(join(dir, 'templates')) };
}

describe.concurrent('symlinks', () => {
  /** As `changing`, where a path that is given as ['TARGET'] is a link. */
  function linking(before, edits) {
    const dir = folder();
    for (const files of [before, edits]) {
      const entries = Object.entries(files);
      for (const [path, content] of entries) {
        rmSync(join(dir, path), { force: true, recursive: true });
        mkdirSync(dirname(join(dir, path)), { recursive: true });
        if (Array.isArray(content)) symlinkSync(content[0], join(dir, path));
      }
      commit(dir, Object.fromEntries(entries.filter(([, content]) => content && !Array.isArray(content))));
    }
    return dir;
  }
  const known = async (before, edits) => (await read(linking(before, edits))).filter((own) => own.before);
  const app = (targetRevision) => application({ source: { repoURL: URL, chart: 'widgets', targetRevision } });
  const root = (source) => ({
    'root.yaml': application({ source: { repoURL: OWN_URL, path: 'apps', ...source } }, 'root'),
    'apps/keep.yaml': secret('keep', {}),
  });
  const VERSIONS = { 'v1/app.yaml': app('1.0.0'), 'v2/app.yaml': app('2.0.0') };
  const rooted = (all) => all.filter(({ before }) => before.root === 'root.yaml');

  test.each([
    ['leads to another file', ['../v2/app.yaml'], { differences: ['version'], place: { file: 'v2/app.yaml' } }],
    ['is deleted', null, { status: 'removed', step: { from: {} } }],
  ])('Argo CD follows a link to a file, and sees that it %s', async (_what, link, expected) => {
    const before = { ...root(), ...VERSIONS, 'apps/app.yaml': ['../v1/app.yaml'] };
    expect(rooted(await known(before, { 'apps/app.yaml': link }))).toMatchObject([expected]);
  });

  test('Argo CD passes by a link to a folder, and no link leads out of the repository', async () => {
    const outside = join(folder({ 'app.yaml': app('3.0.0') }), 'app.yaml');
    const links = { 'apps/more.yaml': ['../v1'], 'apps/out.yaml': [outside], 'apps/loop.yaml': ['loop.yaml'] };
    const all = await known({ ...root({ directory: { recurse: true } }), ...VERSIONS, ...links }, {});
    expect(all.map(({ after }) => after.root)).toEqual(['v1/app.yaml', 'v2/app.yaml']);
  });

  test("a kustomization that is a link names files from the link's folder", async () => {
    const before = {
      ...root(),
      'shared/kustomization.yaml': { resources: ['app.yaml'] },
      'shared/app.yaml': secret('a', {}),
      'apps/kustomization.yaml': ['../shared/kustomization.yaml'],
      'apps/app.yaml': app('1.0.0'),
    };
    expect(rooted(await known(before, { 'apps/app.yaml': app('2.0.0') }))).toMatchObject([{ status: 'changed' }]);
  });

  test('a git generator reads a file that is a link', async () => {
    const spec = {
      generators: [{ git: { repoURL: OWN_URL, files: [{ path: 'envs/*.json' }] } }],
      template: { metadata: { name: 'widgets' }, spec: app('{{version}}').spec },
    };
    const before = {
      'set.yaml': object('argoproj.io/v1alpha1', 'ApplicationSet', 'set', 'argocd', { spec }),
      'envs/prod.json': ['../stable.json'],
      'stable.json': '{"version": "1.0.0"}',
    };
    expect(await known(before, { 'stable.json': '{"version": "2.0.0"}' })).toMatchObject([
      { differences: ['version'] },
    ]);
  });

  const MOVED = { 'shared/release.yaml': release(), 'apps/widgets/app/keep.yaml': secret('keep', {}) };

  test('Flux gets no link, so a release that becomes one is removed', async () => {
    const edits = { ...MOVED, 'apps/widgets/app/release.yaml': ['../../../shared/release.yaml'] };
    expect(await known(FLUX, edits)).toMatchObject([{ status: 'removed', step: { from: {} } }]);
  });

  test.each([
    ['its path', { 'shared/release.yaml': release(), 'apps/widgets/app': ['../../shared'] }],
    [
      'a resource',
      {
        ...MOVED,
        'apps/widgets/app/kustomization.yaml': { resources: ['release.yaml'] },
        'apps/widgets/app/release.yaml': ['../../../shared/release.yaml'],
      },
    ],
  ])('Flux cannot build a Kustomization once %s is a link', async (_what, edits) => {
    const all = await read(linking(FLUX, edits));
    expect(all.map(({ unresolved, after }) => unresolved ?? after?.unresolved)).toContainEqual(
      expect.stringMatching(/Flux leaves apps\/widgets\/app\S* out/),
    );
    expect(all.filter(({ before }) => before)).toMatchObject([{ status: 'changed', unresolved: expect.any(String) }]);
  });

  test('Flux packs a chart without its links', async () => {
    const dir = linking(FROM_GIT, { 'b.yaml': secret('b', {}), 'chart/templates/b.yaml': ['../../b.yaml'] });
    expect(await read(dir, [dir], templatesOf)).toMatchObject([{ differences: ['chart'], templates: ['a.yaml'] }]);
  });
});

describe.concurrent('what Flux ignores', () => {
  const source = (ignore) => ({
    'cluster/source.yaml': fluxSource('GitRepository', 'flux-system', { url: OWN_URL, ignore }, 'flux-system'),
  });
  const BESIDE = { ...FLUX, ...source(), 'apps/widgets/app/keep.yaml': secret('keep', {}) };

  test.each([
    ['removed', 'a name at any depth', { '.sourceignore': '# old\r\nrelease.yaml \r\n' }],
    ['removed', 'a pattern in a folder', { 'apps/widgets/.sourceignore': '/app/rel*\n' }],
    ['removed', 'spec.ignore, which comes last', { '.sourceignore': '!release.yaml', ...source('**/app/release.*') }],
    ['unchanged', 'all but its folder', source('/*\n!/apps/widgets/\n!/apps/*.yaml\n')],
    ['unchanged', 'patterns for other things', { '.sourceignore': '*.md\n/release.yaml\nrelease.yaml/\n' }],
    ['unchanged', 'a pattern in another folder', { 'docs/.sourceignore': '*' }],
  ])('a release is %s by ignoring %s', async (status, _what, edits) => {
    expect(await only(BESIDE, edits)).toMatchObject({ status });
  });

  test.each(['charts.yaml', 'app/'])('a Kustomization that needs %s cannot be built without it', async (pattern) => {
    const all = await edit(FLUX, { '.sourceignore': pattern });
    expect(all.filter(({ before }) => before)).toMatchObject([
      { status: 'changed', unresolved: expect.stringContaining('Flux leaves apps/') },
    ]);
  });

  test('a chart is packed without what is ignored', async () => {
    const dir = changing(FROM_GIT, { ...FROM_GIT, ...source('b.yaml') });
    expect(await read(dir, [dir], templatesOf)).toMatchObject([{ differences: ['chart'], templates: ['a.yaml'] }]);
  });

  test('a change to what is ignored in another repository is a change to its chart', async () => {
    const at = (ignore) => ({
      'far.yaml': documents(
        fluxSource('GitRepository', 'far', { url: 'https://git.example.com/x', ignore }),
        helmRelease({ chart: { spec: { chart: 'w', sourceRef: { kind: 'GitRepository', name: 'far' } } } }),
      ),
    });
    expect(await only(at(), at('crds/'))).toMatchObject({ step: { to: { chart: { ignore: 'crds/' } } } });
  });
});

describe.concurrent('settings beside the version', () => {
  const ownApp = (helm) => ({ 'app.yaml': application({ source: { repoURL: OWN_URL, path: 'chart', helm } }) });

  test(".argocd-source.yaml, and then the Application's own, are laid over its source", async () => {
    const before = { ...OWN_CHART, ...ownApp({ releaseName: 'old', valuesObject: { a: 1, b: 1, c: 1 } }) };
    const found = await only(before, {
      'chart/.argocd-source.yaml': { path: 'no', helm: { releaseName: 'all', valuesObject: { b: 2, c: null } } },
      'chart/.argocd-source-widgets.yaml': {
        helm: { releaseName: 'own', parameters: [{ name: 'tag', value: '1', forcestring: true }] },
      },
    });
    const { release: named, values } = found.after.deployment;
    expect([named.name, valuesOf(found), values.sets]).toEqual(['own', { a: 1, b: 2 }, ['--set-string=tag=1']]);
    expect((await only(before, { 'chart/.argocd-source-other.yaml': { helm: {} } })).status).toBe('unchanged');
  });

  const STRICT = { 'chart/values.schema.json': '{"required": ["missing"]}' };
  const verdictOf = async (before, edits) => {
    const dir = changing(before, { ...before, ...edits });
    return (await checkRepository([dir], { base: 'HEAD~' }, quietHost)).verdict;
  };

  test('skipSchemaValidation lets values through, and taking it away is a change that fails', async () => {
    const lax = { ...OWN_CHART, ...ownApp({ skipSchemaValidation: true }) };
    expect(await verdictOf(lax, STRICT)).toBe('pass');
    expect(await verdictOf({ ...lax, ...STRICT }, ownApp({}))).toBe('fail');
  });

  test('a release that was installed with disableSchemaValidation can be removed, and not upgraded', async () => {
    const file = 'apps/widgets/app/release.yaml';
    const spec = { ...FROM_GIT[file].spec, install: { disableSchemaValidation: true } };
    const before = { ...FROM_GIT, ...STRICT, [file]: helmRelease(spec) };
    expect(await verdictOf(before, { [file]: secret('keep', {}) })).toBe('pass');
    expect(await verdictOf(before, { [file]: helmRelease({ ...spec, values: { a: 1 } }) })).toBe('fail');
  });
});

describe.concurrent('a kustomization that nothing applies', () => {
  const ORPHAN = 'apps/widgets/kustomization.yaml';
  const BUMP = { 'apps/widgets/app/release.yaml': release('2.0.0') };

  test.each(['ks.yaml', 'app/release.yaml'])('does not repeat the release that it reaches by %s', async (path) => {
    const files = { ...FLUX, [ORPHAN]: { resources: [path] } };
    expect(await only(files, BUMP)).toMatchObject({ status: 'changed', after: { root: 'cluster/apps.yaml' } });
    expect((await only(files, { [ORPHAN]: null })).status).toBe('unchanged');
    const dropped = { 'apps/kustomization.yaml': { resources: ['charts.yaml'] } };
    expect((await only(files, dropped)).status).toBe('removed');
  });

  test('keeps a release that it patches, since that may be for another cluster', async () => {
    const listing = { resources: ['app/release.yaml', '../charts.yaml'] };
    const patched = { ...listing, patches: [{ patch: dump(release('2.0.0')) }] };
    const all = await edit({ ...FLUX, [ORPHAN]: listing }, { [ORPHAN]: patched });
    expect(all.map(({ status }) => status)).toEqual(['changed', 'unchanged']);
  });
});
