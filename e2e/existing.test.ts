import { readFileSync } from 'node:fs';
import { execa } from 'execa';
import { beforeAll, expect, test, vi } from 'vitest';
import { useExisting } from '../src/cluster/existing/existing.ts';
import { leaseFor } from '../src/cluster/existing/lease.ts';
import { openCrd } from '../src/managers/calls/manifests.ts';
import { refOf } from '../src/model/kube.ts';
import { Workspace } from '../src/tools/workspace.ts';
import { chart, crd, KEEP, when } from '../test/support/charts.ts';
import { folder, run, start } from '../test/support/cli.ts';
import { awaitProcess } from '../test/support/processes.ts';
import { program, quietHost } from '../test/support/programs.ts';
import { controlPlane } from './support.ts';

const cluster = controlPlane();
const role = (name) => ({
  apiVersion: 'rbac.authorization.k8s.io/v1',
  kind: 'ClusterRole',
  metadata: { name },
  rules: [],
});
const argsFor = (files) => [
  folder(chart('.', files)),
  '--from=none',
  '--cluster=existing',
  `--kubeconfig=${cluster.kubeconfig}`,
];
let before;

/** Every object and its version, but for those that the API server keeps changing by itself. */
async function dump() {
  const kinds = (await cluster.api.resources()).filter(
    ({ verbs, kind }) => verbs.includes('delete') && !['Lease', 'Event'].includes(kind),
  );
  const objects = (await Promise.all(kinds.map((kind) => cluster.api.listMetadata(kind)))).flat();
  return objects
    .map(({ kind, metadata }) => `${kind} ${metadata.namespace}/${metadata.name} ${metadata.resourceVersion}`)
    .sort();
}

beforeAll(async () => {
  const gadget = { apiVersion: 'example.com/v1', kind: 'Gadget', metadata: { name: 'theirs' } };
  const theirs = folder(
    chart(
      '.',
      { 'crds/g.yaml': crd({ kind: 'Gadget' }), 'templates/g.yaml': gadget, 'templates/r.yaml': role('theirs') },
      { name: 'theirs' },
    ),
  );
  await execa(await program('helm', '3'), ['install', 'theirs', theirs, '-n', 'team', '--create-namespace'], {
    env: { KUBECONFIG: cluster.kubeconfig, KUBECACHEDIR: folder() },
  });
  before = await dump();
});

test('trials in a namespace of theirs change nothing of theirs, and leave nothing', async () => {
  const kubeconfig = readFileSync(cluster.kubeconfig, 'utf8');
  const scenarios = ['uninstall', 'second-release', 'drift-crd-deleted'].map((name) => `--scenario=${name}`);
  const { exitCode, rules, all } = await run([
    ...argsFor({ 'templates/w.yaml': crd() }),
    '--namespace=team',
    '--manager=helm',
    '--manager=argocd:client-side',
    ...scenarios,
  ]);
  expect([exitCode, rules('error')], all).toEqual([1, ['crd-deleted']]);
  expect(all).not.toContain('inconclusive');
  expect(await dump()).toEqual(before);
  expect(readFileSync(cluster.kubeconfig, 'utf8')).toBe(kubeconfig);
});

test.each([
  ['CustomResourceDefinition gadgets.example.com', { 'crds/g.yaml': crd({ kind: 'Gadget' }) }, []],
  ['ClusterRole theirs', { 'templates/r.yaml': role('theirs') }, []],
  ['the release theirs', {}, ['--release-name=theirs', '--namespace=team']],
])('a chart that claims %s is refused', async (name, files, args) => {
  expect(await run([...argsFor(files), ...args])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(`already has ${name}`),
  });
  expect(await dump()).toEqual(before);
});

test('an object of theirs that the chart finds only by lookup is not taken over', async () => {
  const sly = `{{- if lookup "v1" "Namespace" "" "team" }}\n${JSON.stringify(role('theirs'), null, 1)}\n{{- end }}`;
  const { exitCode, report } = await run([
    ...argsFor({ 'templates/r.yaml': sly }),
    '--manager=flux:Create',
    '--scenario=uninstall',
  ]);
  expect(exitCode).toBe(3);
  expect(report.trials[0].reason).toContain('was on the cluster before this run');
  expect(await dump()).toEqual(before);
});

test('clean removes what a killed run made there', async () => {
  const tmp = folder();
  const child = start(
    [
      'run',
      ...argsFor({ 'templates/w.yaml': crd({ annotations: KEEP }) }),
      '--manager=helm',
      `--report-dir=${folder()}`,
    ],
    { env: { TMPDIR: tmp } },
  );
  await awaitProcess(tmp, /helm upgrade/);
  child.kill('SIGKILL');
  await child;
  expect(await dump()).not.toEqual(before);
  expect(await run(argsFor({}))).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('another run is trying demo on this cluster'),
  });
  expect((await start(['clean'], { env: { TMPDIR: tmp } })).exitCode).toBe(0);
  expect(await dump()).toEqual(before);
  expect(await cluster.api.get(leaseFor('demo'))).toBeUndefined();
});

const use = (workspace, objects = []) =>
  useExisting(
    workspace,
    { kubeconfig: cluster.kubeconfig },
    {
      chart: 'demo',
      releases: [{ name: 'demo', namespace: 'team' }],
      objects: objects.map((object) => ({ object, namespace: 'team' })),
    },
  );

test('a Lease that has expired is taken over, and released at the end', async () => {
  const { apiVersion, kind, ...metadata } = leaseFor('demo');
  const spec = { holderIdentity: 'killed', leaseDurationSeconds: 60, renewTime: '2020-01-01T00:00:00.000000Z' };
  await cluster.api.create({ apiVersion, kind, metadata, spec });
  await using workspace = await Workspace.open(quietHost);
  const existing = await use(workspace);
  expect((await cluster.api.get(leaseFor('demo'))).spec.holderIdentity).toContain(`process ${process.pid}`);
  await existing.stop();
  expect(await cluster.api.get(leaseFor('demo'))).toBeUndefined();
});

test('of the names that were free, only those that the run is shown to have taken are deleted', async () => {
  const warnings = [];
  await using workspace = await Workspace.open({ ...quietHost, log: { warn: (line) => warnings.push(line) } });
  const helm = (name) => ({
    annotations: { 'meta.helm.sh/release-name': name, 'meta.helm.sh/release-namespace': 'team' },
  });
  const flux = (name) => ({
    labels: { 'helm.toolkit.fluxcd.io/name': name, 'helm.toolkit.fluxcd.io/namespace': 'team' },
  });
  const argo = (name) => ({ annotations: { 'argocd.argoproj.io/tracking-id': `${name}:x/y:z/w` } });
  const owner = { apiVersion: role().apiVersion, kind: 'ClusterRole', name: 'owner' };
  const ours = {
    helm: [helm('demo')],
    flux: [flux('order')],
    argo: [argo('order')],
    unmarked: [{}, 'argocd-controller'],
    owned: [{ ownerReferences: [owner] }],
  };
  const strangers = {
    'by-hand': [{}, 'kubectl'],
    'other-release': [helm('other'), 'helm-controller'],
    'other-flux': [flux('other'), 'helm-controller'],
    'other-argo': [argo('other'), 'argocd-controller'],
    'unused-controller': [{}, 'provider-helm'],
  };
  const existing = await use(workspace, Object.keys({ ...ours, ...strangers }).map(role));
  for (const [apiVersion, kind] of [
    ['helm.toolkit.fluxcd.io/v2', 'HelmRelease'],
    ['argoproj.io/v1alpha1', 'Application'],
  ]) {
    await existing.api.create(openCrd(apiVersion, kind, 'Namespaced', false));
    const order = { apiVersion, kind, metadata: { name: 'order', namespace: 'team' } };
    await vi.waitFor(() => existing.api.create(order), { timeout: 30_000 });
  }
  owner.uid = (await existing.api.create(role('owner'))).metadata.uid;
  const reset = await existing.markClean();

  const rules = [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }];
  for (const [name, [marks, fieldManager]] of Object.entries({ ...ours, ...strangers }))
    await cluster.api.create({ ...role(name), metadata: { name, ...marks }, rules }, { fieldManager });
  // A controller marks what it takes over, too.
  await cluster.api.create({ ...role(), metadata: { name: 'never-free', ...helm('demo') } });
  const left = async () =>
    (await cluster.api.listMetadata(role()))
      .map(({ metadata }) => metadata.name)
      .filter((name) => name in { ...ours, ...strangers, 'never-free': [] });
  const staying = [...Object.keys(strangers), 'never-free'].sort();

  await expect(reset()).rejects.toThrow('no sign that the run made them');
  expect(await left()).toEqual(staying);
  for (const name of staying) await expect(existing.api.delete(refOf(role(name)))).rejects.toThrow('is left alone');
  await existing.stop();
  expect(await left()).toEqual(staying);
  for (const name of Object.keys(strangers)) expect(warnings.join()).toContain(`ClusterRole ${name}`);
  for (const name of staying) await cluster.api.delete(refOf(role(name)));
  expect(await dump()).toEqual(before);
});

test('a CRD that someone makes between trials stays, and the trials that it blocks are inconclusive', async () => {
  const gizmos = crd({ kind: 'Gizmo' });
  const files = { 'values.yaml': { installCRDs: false }, 'templates/g.yaml': when('.Values.installCRDs', gizmos) };
  const tmp = folder();
  const running = run(
    [...argsFor(files), '--manager=helm', '--mode=default', '--scenario=uninstall', '--scenario=repeat'],
    {
      env: { TMPDIR: tmp },
    },
  );
  await awaitProcess(tmp, /helm (install|upgrade)/);
  const { metadata } = await cluster.api.create(gizmos);
  const { exitCode, report, all } = await running;
  expect(exitCode, all).toBe(3);
  expect(report.trials.at(-1).reason ?? report.trials[0].reason).toContain('gizmos.example.com');
  expect(all).toContain('Left on the cluster: CustomResourceDefinition gizmos.example.com');
  expect(await cluster.api.metadata(refOf(gizmos))).toMatchObject({ uid: metadata.uid });
  await cluster.api.delete(refOf(gizmos));
});
