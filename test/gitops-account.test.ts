// Every file that a pull request changes is accounted for, although only what it can reach is built.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { dump } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { changing } from '../e2e/bumps.ts';
import { checkRepository } from '../src/library/check/check.ts';
import { commit, folder, git, write } from './support/cli.ts';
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
import { reading } from './support/reading.ts';

const URL = 'https://charts.example.com';
const release = (version, spec, name) => helmRelease({ chart: chartSpec('widgets', version), ...spec }, name);
const configMap = (name, data, namespace = 'ops') => object('v1', 'ConfigMap', name, namespace, { data });
const claim = (annotations) => ({
  apiVersion: 'v1',
  kind: 'PersistentVolumeClaim',
  metadata: { name: 'data', namespace: 'ops', annotations },
});
const FLUX = {
  'cluster/apps.yaml': fluxKustomization('apps', './apps'),
  'apps/source.yaml': fluxSource('HelmRepository', 'charts', { url: URL }),
};

const UMBRELLA = KINDS.umbrella({ url: URL, chart: 'widgets', version: '1.0.0' });
const web = (source, spec) => ({
  'web.yaml': application({ source: { repoURL: OWN_URL, path: 'web', ...source }, ...spec }, 'web'),
});

const summaryOf = ({ releases, files, settings }) => ({
  changes: releases.map(({ change }) => change).filter(({ status }) => status !== 'unchanged'),
  files,
  settings,
});
const after = (before, edits) => reading(changing(before, { ...before, ...edits }), { use: summaryOf });
const unread = ({ changes }) => changes.flatMap(({ name, unresolved }) => (unresolved ? name : []));

describe.concurrent('a file that is in, or named by, something unread has no answer', () => {
  const helmfile = { releases: [{ name: 'db', chart: 'stable/db', version: '1.0.0', values: ['../config/db.yaml'] }] };
  const terraform = `resource "helm_release" "db" {\n  values = [file("\${path.module}/db.yaml")]\n  version = var.v\n}\n`;
  const set = object('argoproj.io/v1alpha1', 'ApplicationSet', 'db', 'argocd', {
    spec: {
      generators: [{ clusters: {} }],
      template: { metadata: { name: 'db' }, spec: { source: { helm: { valueFiles: ['$own/env/{{name}}.yaml'] } } } },
    },
  });
  const provider = (version) =>
    object('fluxcd.controlplane.io/v1', 'ResourceSetInputProvider', 'pins', 'ops', { spec: { version } });
  const resourceSet = object('fluxcd.controlplane.io/v1', 'ResourceSet', 'db', 'ops', {
    spec: { inputsFrom: [{ name: 'pins' }] },
  });
  const utf16 = (content) => Buffer.from(`\ufeff${dump(content)}`, 'utf16le');

  test.each([
    [
      'a helmfile, whatever it is called',
      { 'clusters/a.yaml': helmfile },
      { 'clusters/a.yaml': { releases: [{ chart: 'x' }] } },
      'clusters/a.yaml',
    ],
    [
      "a helmfile's values",
      { 'clusters/a.yaml': helmfile, 'config/db.yaml': 'a: 1' },
      { 'config/db.yaml': 'a: 2' },
      'clusters/a.yaml',
    ],
    ["Terraform's values", { 'tf/main.tf': terraform, 'tf/db.yaml': 'a: 1' }, { 'tf/db.yaml': 'a: 2' }, 'tf/main.tf'],
    [
      "Terraform's variables",
      { 'tf/main.tf': terraform, 'tf/prod.tfvars': 'v = 1' },
      { 'tf/prod.tfvars': 'v = 2' },
      'tf/main.tf',
    ],
    [
      "a script's values",
      { 'deploy.sh': 'helm upgrade db x \\\n -f env/$1.yaml', 'env/a.yaml': 'a: 1' },
      { 'env/a.yaml': 'a: 2' },
      'deploy.sh',
    ],
    [
      "an unread ApplicationSet's values",
      { 'set.yaml': set, 'env/prod.yaml': 'a: 1' },
      { 'env/prod.yaml': 'a: 2' },
      'argocd/db',
    ],
    [
      "a ResourceSet's inputs",
      { 'set.yaml': resourceSet, 'in/pins.yaml': provider('1') },
      { 'in/pins.yaml': provider('2') },
      'ops/db',
    ],
    [
      'values that nothing names',
      { ...FLUX, 'values/db.yaml': 'a: 1' },
      { 'values/db.yaml': 'a: 2' },
      'values/db.yaml',
    ],
    [
      "a manifest that Terraform's settings name",
      { 'tf/a.tfvars': 'boot = "in/job.yaml"', 'tf/in/job.yaml': object('batch/v1', 'Job', 'a', 'ops') },
      { 'tf/in/job.yaml': object('batch/v1', 'Job', 'b', 'ops') },
      'tf/a.tfvars',
    ],
    [
      "a script's variable",
      { 'a.sh': 'V=1\nTAG=v$V\nhelm -n a upgrade db x --version $TAG' },
      { 'a.sh': 'V=2\nTAG=v$V\nhelm -n a upgrade db x --version $TAG' },
      'a.sh',
    ],
    [
      'Fleet with no chart',
      { 'a/fleet.yaml': 'defaultNamespace: a' },
      { 'a/fleet.yaml': 'defaultNamespace: b' },
      'a/fleet.yaml',
    ],
    [
      "a chart's values, whatever they are called",
      { ...UMBRELLA, 'ops/envs/prod.yaml': 'widgets: {a: 1}' },
      { 'ops/envs/prod.yaml': 'widgets: {a: 2}' },
      'ops/envs/prod.yaml',
    ],
    [
      'the destination of an unread Application',
      { ...web({ plugin: {} }), 'web/a.txt': 'a' },
      web({ plugin: {} }, { destination: { namespace: 'other' } }),
      'argocd/web',
    ],
    [
      'what Jsonnet imports',
      { ...web(), 'web/a.jsonnet': "import '../lib/a.libsonnet'", 'lib/a.libsonnet': '1' },
      { 'lib/a.libsonnet': '2' },
      'argocd/web',
    ],
    ...['web/a.txt', 'web/Chart.yaml'].map((file) => [
      `the env of a plugin that gets ${file}`,
      { ...web({ plugin: { env: [{ name: 'HELM_VALUES', value: 'a: 1' }] } }), [file]: 'name: web' },
      web({ plugin: { env: [{ name: 'HELM_VALUES', value: 'a: 2' }] } }),
      expect.stringContaining('argocd/web'),
    ]),
    [
      "Terraform's variables in a folder of their own",
      { 'tf/main.tf': terraform, 'tf/envs/prod.tfvars': 'v = 1' },
      { 'tf/envs/prod.tfvars': 'v = 2' },
      'tf/main.tf',
    ],
    ['a new helmfile', FLUX, { 'a.yaml': helmfile }, 'a.yaml'],
  ])('%s', async (_what, before, edits, name) => expect(unread(await after(before, edits))).toEqual([name]));

  test('a manifest that is saved as UTF-16 is unread, and not removed', async () => {
    const source = { 'source.yaml': FLUX['apps/source.yaml'] };
    const dir = commit(commit(folder(), { ...source, 'a.yaml': release('1.0.0') }), {
      'a.yaml': utf16(release('2.0.0')),
    });
    const { changes } = await reading(dir, { use: summaryOf });
    expect(changes.map(({ unresolved }) => unresolved)).toEqual([
      expect.stringContaining('UTF-8'),
      expect.stringContaining('UTF-8'),
    ]);
  });

  test('but the rest of a Terraform module may change', async () => {
    expect(
      unread(await after({ 'main.tf': terraform, 'a.tfvars': 'v = 1\ndns = 1' }, { 'a.tfvars': 'v = 1\ndns = 2' })),
    ).toEqual([]);
  });

  test('nor does a helmfile answer for manifests that Flux has taken over', async () => {
    const hooks = [{ args: ['apply', '-f', 'apps/a.yaml'] }];
    const at = (a) => ({ 'apps/a.yaml': object('v1', 'ConfigMap', 'a', 'ops', { data: { a } }) });
    const result = await after(
      { ...FLUX, ...at('1'), 'helmfile.yaml': { releases: [{ chart: 'x', hooks }] } },
      at('2'),
    );
    expect(unread(result)).toEqual([]);
    expect(result.changes.flatMap(({ differences }) => differences)).toEqual(['changes ConfigMap a']);
  });

  test('a bump excuses no other of the same numbers', async () => {
    const at = (version) => ({
      ...KINDS.sourceRef({ url: URL, chart: 'widgets', version }),
      'helmfile.yaml': { releases: [{ chart: 'other', version }] },
    });
    expect(unread(await after(at('1.0.0'), at('2.0.0')))).toEqual(['helmfile.yaml']);
  });

  test('a submodule that is not there', async () => {
    const dir = commit(folder(), FLUX);
    mkdirSync(join(dir, 'vendor'));
    write(dir, { '.gitmodules': '[submodule "vendor"]\n path = vendor\n url = ../vendor\n' });
    git(dir, 'add', '.');
    for (const digit of '12') {
      git(dir, 'update-index', '--add', '--cacheinfo', `160000,${digit.repeat(40)},vendor`);
      git(dir, 'commit', '-qm', 'bump');
    }
    expect(unread(await reading(dir, { use: summaryOf }))).toEqual(['vendor']);
  });
});

test.concurrent.each([
  [
    'a workflow about values',
    { '.github/workflows/values.yaml': 'on: a' },
    { '.github/workflows/values.yaml': 'on: b' },
  ],
  ["the README in a plugin's folder", { ...web({ plugin: {} }), 'web/a.txt': 'a' }, { 'web/README.md': 'b' }],
  ['a variable that Helm is not given', { 'a.sh': 'B=1\nhelm upgrade $A' }, { 'a.sh': 'B=2\nhelm upgrade $A' }],
  ['an object with no name', {}, { 'a.yaml': { ...configMap('a', {}), metadata: { generateName: 'a-' } } }],
  ['a name that is a number', {}, { 'apps/a.yaml': configMap(404, {}) }],
  [
    'a finalizer that is not in a list',
    { 'web/a.yaml': claim() },
    { 'web.yaml': application({ source: { repoURL: OWN_URL, path: 'web' } }, 'web', 'a') },
  ],
])('%s leaves nothing unread', async (_what, before, edits) => {
  expect(unread(await after({ ...FLUX, ...before }, edits))).toEqual([]);
});

describe.concurrent('a chart that nothing applies is tried', () => {
  const chart = { 'ops/Chart.yaml': { apiVersion: 'v2', name: 'ops', version: '1.0.0' } };
  const [app, namespace] = [
    application({ source: { repoURL: URL, chart: 'a', targetRevision: '1.0.0' } }),
    object('v1', 'Namespace', 'a'),
  ];
  const upgrade = { to: { release: { name: 'ops' } } };
  test.each([
    ['when its last dependency goes', UMBRELLA, chart, upgrade],
    [
      'when it gets another name',
      UMBRELLA,
      { 'ops/Chart.yaml': { ...UMBRELLA['ops/Chart.yaml'], name: 'new' } },
      upgrade,
    ],
    ['when it has only CRDs', { ...chart, 'ops/crds/a.yaml': 'a: 1' }, { 'ops/crds/a.yaml': 'a: 2' }, upgrade],
    [
      'when a template has more than Applications',
      { ...chart, 'ops/templates/a.yaml': documents(namespace, app) },
      { 'ops/templates/a.yaml': app },
      {},
    ],
  ])('%s', async (_what, before, edits, step) => {
    expect((await after(before, edits)).changes).toMatchObject([{ step }]);
  });
});

describe.concurrent("an Application's kustomization", () => {
  const spec = {
    selector: { matchLabels: { a: 'b' } },
    template: { spec: { containers: [{ name: 'a', image: 'host:5000/a:1' }] } },
  };
  const before = {
    ...web(),
    'web/kustomization.yaml': { resources: ['a.yaml'] },
    'web/a.yaml': object('apps/v1', 'Deployment', 'a', 'ops', { spec }),
  };
  const image = (image) => ({ template: { spec: { containers: [{ image }] } } });
  test.each([
    [{ images: ['host:5000/a:2'] }, image('host:5000/a:2')],
    [{ images: ['host:5000/a=b@sha256:0'] }, image('b@sha256:0')],
    [{ replicas: [{ name: 'a', count: '3' }] }, { replicas: 3 }],
    [{ commonLabels: { c: 'd' }, labelWithoutSelector: true }, {}],
  ])('gets %j', async (kustomize, wanted) => {
    const [{ step }] = (await after(before, web({ kustomize }))).changes;
    expect(step.to.chart.objects).toMatchObject([{ object: { spec: wanted } }]);
    expect(step.to.chart.objects[0].object.spec.selector).toEqual(spec.selector);
  });

  test('has the Secrets that KSOPS decrypts', async () => {
    const secret = {
      'web/kustomization.yaml': { resources: ['a.yaml'], generators: ['ksops.yaml'] },
      'web/ksops.yaml': object('viaduct.ai/v1', 'ksops', 'a', undefined, { files: ['./s.yaml', 'whole.yaml'] }),
      'web/s.yaml': object('v1', 'Secret', 's', 'ops', { stringData: { a: 'ENC[a,type:str]' }, sops: {} }),
      'web/whole.yaml': object('ENC[a]', 'ENC[b]', 'ENC[c]'),
    };
    expect((await after({ ...before, ...secret }, before)).changes).toMatchObject([
      { unresolved: expect.stringContaining('ksops') },
      { differences: ['drops Secret s'] },
    ]);
  });
});

test.concurrent('a sparse checkout is read from git', async () => {
  const before = { ...FLUX, 'apps/a.yaml': release('1.0.0'), 'apps/b.yaml': release('1.0.0', {}, 'other') };
  const dir = changing(before, { ...before, 'apps/a.yaml': release('2.0.0') });
  git(dir, 'sparse-checkout', 'set', 'cluster');
  expect((await reading(dir, { use: summaryOf })).changes).toMatchObject([
    { name: 'ops/widgets', differences: ['version'] },
  ]);
});

test.concurrent('each file is said to feed a deployment, to change nothing, or to be of no use to any', async () => {
  const before = {
    ...FLUX,
    'apps/a.yaml': release('1.0.0'),
    'lone/b.yaml': configMap('b', {}),
    '.github/workflows/ci.yaml': 'run: helm install a b\non: a',
  };
  const edits = {
    'apps/a.yaml': release('2.0.0'),
    'lone/b.yaml': `# why\n${dump(configMap('b', {}))}`,
    'README.md': 'new',
    '.github/workflows/ci.yaml': 'run: helm install a b\non: b',
  };
  expect((await after(before, edits)).files.map(Object.values)).toEqual([
    ['.github/workflows/ci.yaml', 'checked', []],
    ['README.md', 'unused', []],
    ['apps/a.yaml', 'checked', ['ops/widgets']],
    ['lone/b.yaml', 'checked', []],
  ]);
});

test.concurrent('a repository in which nothing could be deployed does not pass', async () => {
  const dir = changing({ 'README.md': 'a' }, { 'README.md': 'b' });
  const { gate, summary } = await checkRepository([dir], { base: 'HEAD~', allowInconclusive: true }, quietHost);
  expect([gate.exitStatus, summary]).toEqual([3, expect.stringContaining('nothing that could be deployed')]);
});

describe.concurrent('what spares a release', () => {
  const marked = (own, annotations) => ({ ...own, metadata: { ...own.metadata, annotations } });
  const [fluxOff, argo] = [
    { 'kustomize.toolkit.fluxcd.io/ssa': 'Ignore' },
    (option) => ({ 'argocd.argoproj.io/sync-options': option }),
  ];
  const byFlux = (annotations, spec) => ({
    ...FLUX,
    'apps/ks.yaml': fluxKustomization('inner', './inner', spec),
    'inner/keep.yaml': configMap('keep', {}),
    'inner/a.yaml': marked(release('1.0.0'), annotations),
  });
  const byArgo = (annotations, syncOptions) => ({
    'root.yaml': application({ source: { repoURL: OWN_URL, path: 'apps' }, syncPolicy: { syncOptions } }, 'root'),
    'other.yaml': configMap('other', {}),
    'apps/keep.yaml': configMap('keep', {}),
    'apps/a.yaml': marked(
      application({ source: { repoURL: URL, chart: 'widgets', targetRevision: '1.0.0' } }),
      annotations,
    ),
  });
  test.each([
    ["Flux's annotation under Flux", byFlux(fluxOff), 'inner/a.yaml', true],
    [
      "a Kustomization's commonMetadata",
      byFlux({}, { commonMetadata: { annotations: fluxOff } }),
      'inner/a.yaml',
      true,
    ],
    ['a suspended Kustomization that goes', byFlux({}, { suspend: true }), 'apps/ks.yaml', true],
    ["Argo CD's annotation under Flux", byFlux(argo('Prune=false')), 'inner/a.yaml', false],
    ["Flux's annotation under Argo CD", byArgo(fluxOff), 'apps/a.yaml', false],
    ['Prune=false in a prune', byArgo(argo('Prune=false')), 'apps/a.yaml', true],
    ["the Application's own Prune=false", byArgo({}, ['Prune=false']), 'apps/a.yaml', true],
    ['Prune=false when the parent is deleted', byArgo(argo('Prune=false')), 'root.yaml', false],
    ['Delete=false when the parent is deleted', byArgo(argo('Delete=false')), 'root.yaml', true],
  ])('%s', async (_what, before, removed, stays) => {
    const { changes } = await after(before, { [removed]: null });
    const { harmless, step } = changes.find(({ name, status }) => name.includes('/widgets') && status === 'removed');
    expect([Boolean(harmless), Boolean(step)]).toEqual([stays, !stays]);
  });
});

describe.concurrent('plain manifests', () => {
  const two = (spec) => ({
    'cluster/both.yaml': documents(fluxKustomization('a', './a', spec), fluxKustomization('b', './b')),
    'a/keep.yaml': configMap('a', {}),
    'b/keep.yaml': configMap('b', {}),
    'a/claim.yaml': claim(),
  });
  const move = { 'a/claim.yaml': null, 'b/claim.yaml': claim() };

  test('an object that passes to another Kustomization may be pruned first, unless that one waits', async () => {
    expect((await after(two(), move)).changes[0]).toMatchObject({
      name: 'flux-system/a (manifests)',
      step: { handover: expect.stringContaining('prune: false') },
    });
    expect((await after(two({ dependsOn: [{ name: 'b' }] }), move)).changes).toEqual([]);
  });

  test('a loose file that is renamed is no change, and one that is deleted is pruned', async () => {
    expect((await after({ 'a.yaml': claim() }, { 'a.yaml': null, 'x/b.yaml': claim() })).changes).toEqual([]);
    expect((await after({ 'a.yaml': claim() }, { 'a.yaml': null })).changes).toMatchObject([
      { differences: ['drops PersistentVolumeClaim data'], step: {} },
    ]);
  });

  test('deleting a file that was commented out deletes nothing', async () => {
    const before = {
      ...FLUX,
      'apps/kustomization.yaml': 'resources:\n  - source.yaml\n  # - old\n',
      'apps/old/claim.yaml': claim(),
    };
    expect((await after(before, { 'apps/old/claim.yaml': null })).changes).toMatchObject([
      { harmless: expect.stringContaining('left it out') },
    ]);
  });

  test("a Secret's values never reach a trial", async () => {
    const at = (password) => ({
      ...FLUX,
      'apps/s.yaml': object('v1', 'Secret', 's', 'ops', { stringData: { password } }),
    });
    const [{ step }] = (await after(at('hunter2'), at('hunter3'))).changes;
    expect(JSON.stringify(step)).not.toMatch(new RegExp(`hunter|${btoa('hunter')}`));
    expect(step.from.chart.objects).not.toEqual(step.to.chart.objects);
  });
});

test.concurrent('the config file says how a chart is installed, and else both Helm and Argo CD are tried', async () => {
  const before = {
    ...KINDS.umbrella({ url: URL, chart: 'widgets', version: '1.0.0' }),
    'ops/values-prod.yaml': 'a: 1',
    'boot.yaml': 'repo: https://argoproj.github.io/argo-helm',
  };
  const named = { '.seatrial.yaml': { releases: [{ chart: '*', manager: 'argocd', values: 'values-prod.yaml' }] } };
  const edits = { 'ops/values-prod.yaml': 'a: 2' };
  expect((await after(before, edits)).changes).toMatchObject([
    { step: { to: { manager: 'helm' } }, orElse: { to: { manager: 'argocd' } } },
    { unresolved: expect.stringContaining('under releases in .seatrial.yaml') },
  ]);
  expect((await after({ ...before, ...named }, edits)).changes).toMatchObject([
    { step: { to: { manager: 'argocd', values: { layers: [{ values: { a: 2 } }] } } }, orElse: undefined },
  ]);
});

/** Each part gives its files for a number. Every file that differs between two numbers changes what is applied. */
const PARTS = {
  manifest: (n, app) => ({ [`${app}/map.yaml`]: configMap('plain', { n: `${n}` }) }),
  json: (n) => ({ 'loose/map.json': JSON.stringify(configMap('loose', { n: `${n}` })) }),
  bump: (n, app) => ({ [`${app}/bump.yaml`]: release(`${n}.0.0`, {}, 'bump') }),
  interval: (n, app) => ({ [`${app}/interval.yaml`]: release('1.0.0', { interval: `${n}m` }, 'interval') }),
  source: (n, app) => ({
    'shared/oci.yaml': fluxSource('OCIRepository', 'oci', { url: 'oci://example.com/a', ref: { tag: `${n}.0.0` } }),
    [`${app}/oci.yaml`]: helmRelease({ chartRef: { kind: 'OCIRepository', name: 'oci' } }, 'oci'),
  }),
  valuesFrom: (n, app) => ({
    'shared/values-map.yaml': configMap('given', { 'values.yaml': `n: ${n}` }),
    [`${app}/given.yaml`]: release('1.0.0', { valuesFrom: [{ kind: 'ConfigMap', name: 'given' }] }, 'given'),
  }),
  variable: (n, app) => ({
    'shared/pins.yaml': configMap('pins', { PIN: `${n}.0.0` }, 'flux-system'),
    [`${app}/pinned.yaml`]: release(`\${PIN:=0.1.0}`, {}, 'pinned'),
  }),
  chart: (n, app) => ({
    'charts/own/Chart.yaml': { apiVersion: 'v2', name: 'own', version: '1.0.0' },
    'charts/own/templates/a.yaml': configMap('own', { n: `${n}` }),
    [`${app}/chart.yaml`]: helmRelease(
      { chart: { spec: { chart: './charts/own', sourceRef: { kind: 'GitRepository', name: 'flux-system' } } } },
      'chart',
    ),
  }),
};
/** The deployment that must be seen to change. A setting is none. */
const FED = {
  manifest: '(manifests)',
  json: 'loose/',
  bump: '/bump',
  source: '/oci',
  valuesFrom: '/given',
  variable: '/pinned',
  chart: '/chart',
};

function generated({ parts, listed, depth, steered }, changed) {
  const app = 'apps/prod/a';
  const files = Object.assign(
    { [`${app}/keep.yaml`]: configMap('keep', {}) },
    ...parts.map((part) => PARTS[part](part === changed ? 2 : 1, app)),
  );
  const postBuild = { substituteFrom: [{ kind: 'ConfigMap', name: 'pins' }] };
  const inner = fluxKustomization(
    'a',
    { plain: `./${app}`, variable: `./apps/\${ENV}/a`, patch: './nowhere' }[steered],
    { postBuild },
  );
  const patches = [
    { target: { name: 'a' }, patch: JSON.stringify([{ op: 'replace', path: '/spec/path', value: `./${app}` }]) },
  ];
  const outer = { postBuild: { substitute: { ENV: 'prod' } }, ...(steered === 'patch' && { patches }) };
  const names = Object.keys(files).flatMap((file) => (file.startsWith(app) ? file.slice(app.length + 1) : []));
  return {
    ...files,
    ...(listed && { [`${app}/kustomization.yaml`]: { resources: names } }),
    'cluster/root.yaml': documents(
      fluxKustomization('shared', './shared'),
      fluxKustomization('outer', depth ? './middle' : './inner', depth ? {} : outer),
    ),
    ...(depth && { 'middle/ks.yaml': fluxKustomization('middle', './inner', outer) }),
    'inner/ks.yaml': inner,
    'shared/source.yaml': FLUX['apps/source.yaml'],
  };
}

test('whichever one file of a generated repository changes what is applied, the deployment that it feeds is picked', async () => {
  const shapes = fc.record({
    parts: fc.shuffledSubarray(Object.keys(PARTS), { minLength: 1 }),
    listed: fc.boolean(),
    depth: fc.boolean(),
    steered: fc.constantFrom('plain', 'variable', 'patch'),
  });
  const isPicked = async (shape) => {
    const [changed] = shape.parts;
    const { changes, files, settings } = await reading(changing(generated(shape), generated(shape, changed)), {
      use: summaryOf,
    });
    expect(files).toMatchObject([{ outcome: 'checked' }]);
    expect(changes.filter(({ unresolved, step }) => unresolved || step.from.guess).map(({ name }) => name)).toEqual(
      changed === 'json' ? ['loose/ (manifests)'] : [],
    );
    const seen = changed === 'interval' ? settings : changes.map(({ name }) => name);
    expect(seen).toContainEqual(expect.stringContaining(FED[changed] ?? 'HelmRelease ops/interval'));
  };
  await fc.assert(fc.asyncProperty(shapes, isPicked), {
    seed: 27,
    numRuns: Number(process.env.SEATRIAL_TEST_RUNS ?? 12),
    endOnFailure: true,
  });
});
