import { beforeEach, expect, test, vi } from 'vitest';
import { awaitDiscovery } from '../src/cluster/crds.ts';
import { startLocal } from '../src/cluster/local/local.ts';
import { refOf } from '../src/model/kube.ts';
import { Programs } from '../src/tools/programs.ts';
import { Workspace } from '../src/tools/workspace.ts';
import { stepTools } from '../src/trial/step/tools.ts';
import { chart, crd } from '../test/support/charts.ts';
import { folder } from '../test/support/cli.ts';
import { processesUnder } from '../test/support/processes.ts';
import { quietHost } from '../test/support/programs.ts';
import { controlPlane } from './support.ts';

// Each test is a wrong result that a server's memory gives when etcd is only written back.
const cluster = controlPlane();
beforeEach(() => cluster.reset());

const widget = (name, spec = { size: 1 }) => ({
  apiVersion: 'example.com/v1',
  kind: 'Widget',
  metadata: { name, namespace: 'default' },
  spec,
});
const configMap = (name, namespace = 'default', more = {}) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name, namespace, ...more },
});
const ownedBy = ({ apiVersion, kind, metadata: { name, uid } }) => ({
  ownerReferences: [{ apiVersion, kind, name, uid }],
});
const gone = (object) => vi.waitUntil(async () => !(await cluster.api.get(refOf(object))), { timeout: 60_000 });
const uidOf = async (object) => (await cluster.api.get(refOf(object)))?.metadata.uid;

async function define(definition) {
  await cluster.api.apply(definition);
  await awaitDiscovery(cluster.api, [definition.spec]);
  await cluster.awaitCrdsSeen();
}

/** Waits until the garbage collector has worked through all that came before. */
async function collectorCaughtUp() {
  const orphan = configMap(
    'orphan',
    'default',
    ownedBy({ ...configMap('nobody'), metadata: { name: 'nobody', uid: crypto.randomUUID() } }),
  );
  await gone(await cluster.api.create(orphan));
}

test('after a CRD was terminating, its resources come back, stay, and can be deleted again', async () => {
  await define(crd());
  const sample = await cluster.api.apply(widget('a'));
  const rewind = await cluster.mark();
  for (let round = 0; round < 2; round++) {
    await cluster.api.delete(refOf(crd()));
    await gone(crd());
    await rewind();
    await cluster.awaitCrdsSeen();
    expect(await uidOf(sample)).toBe(sample.metadata.uid);
  }
});

test('after a schema changed, the first write is judged by the old one again', async () => {
  await define(crd());
  const rewind = await cluster.mark();
  for (let round = 0; round < 10; round++) {
    await define(crd({ fields: {} }));
    await cluster.api.apply(widget('warm', {}));
    await rewind();
    expect((await cluster.api.apply(widget('a'))).spec).toEqual({ size: 1 });
  }
});

test('after an owner was deleted, what it owns is not collected', async () => {
  const owner = await cluster.api.create(configMap('owner'));
  const dependent = await cluster.api.create(configMap('dependent', 'default', ownedBy(owner)));
  const rewind = await cluster.mark();
  await cluster.api.delete(refOf(owner));
  await gone(dependent);
  await rewind();
  await collectorCaughtUp();
  expect(await uidOf(dependent)).toBe(dependent.metadata.uid);
});

test('after a namespace was terminating, its contents stay', async () => {
  const [tenant, later] = ['tenant', 'later'].map((name) => ({
    apiVersion: 'v1',
    kind: 'Namespace',
    metadata: { name },
  }));
  await cluster.api.create(tenant);
  const content = await cluster.api.create(configMap('content', 'tenant'));
  const rewind = await cluster.mark();
  await cluster.api.delete(refOf(tenant));
  await gone(content);
  await rewind();
  await cluster.api.delete(refOf(await cluster.api.create(later)));
  await gone(later);
  expect(await uidOf(content)).toBe(content.metadata.uid);
});

test('after an admission policy was added, it no longer holds', async () => {
  const apiVersion = 'admissionregistration.k8s.io/v1';
  const resourceRules = [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['configmaps'] }];
  const spec = { matchConstraints: { resourceRules }, validations: [{ expression: 'false' }] };
  await cluster.api.create({ apiVersion, kind: 'ValidatingAdmissionPolicy', metadata: { name: 'no' }, spec });
  await cluster.api.create({
    apiVersion,
    kind: 'ValidatingAdmissionPolicyBinding',
    metadata: { name: 'no' },
    spec: { policyName: 'no', validationActions: ['Deny'] },
  });
  const attempt = () => cluster.api.create(configMap('a'), { dryRun: true });
  await vi.waitFor(() => expect(attempt()).rejects.toThrow('denied'), { timeout: 30_000 });
  await cluster.reset();
  await expect(attempt()).resolves.toBeDefined();
});

test('what controllers make is gone with what they made it for', async () => {
  const list = async (kind, apiVersion = 'v1') =>
    (await cluster.api.listMetadata({ apiVersion, kind })).map(
      ({ metadata }) => `${metadata.namespace}/${metadata.name}`,
    );
  const before = await list('IPAddress', 'networking.k8s.io/v1');
  for (let round = 0; round < 10; round++) {
    await cluster.api.ensureNamespace('tenant');
    await cluster.api.create({
      apiVersion: 'v1',
      kind: 'Service',
      metadata: { name: 'a', namespace: 'tenant' },
      spec: { ports: [{ port: 80 }] },
    });
    await vi.waitUntil(async () => (await list('ServiceAccount')).includes('tenant/default'), { timeout: 30_000 });
    await cluster.reset();
    expect(await list('ServiceAccount')).not.toContain('tenant/default');
    expect(await list('IPAddress', 'networking.k8s.io/v1')).toEqual(before);
  }
});

test('more is taken back, and brought back, than etcd carries in one message', async () => {
  const maps = Array.from({ length: 10 }, (_map, n) => configMap(`large-${n}`));
  const data = { text: 'x'.repeat(1_000_000) };
  const made = await Promise.all(maps.map((map) => cluster.api.create({ ...map, data })));
  const rewind = await cluster.mark();
  await cluster.reset();
  expect(await Promise.all(maps.map(uidOf))).toEqual(maps.map(() => undefined));
  await rewind();
  expect(await Promise.all(maps.map(uidOf))).toEqual(made.map(({ metadata }) => metadata.uid));
});

test('an API server that holds too much memory is restarted', { tags: 'slow' }, async () => {
  await using workspace = await Workspace.open(quietHost);
  const small = await startLocal(workspace, new Programs(workspace), '1.34', 64);
  const server = () => processesUnder(workspace.dir).find(({ command }) => command.includes('/kube-apiserver ')).pid;
  const [rewind, first] = [await small.markClean(), server()];
  await small.api.create(configMap('a'));
  await rewind();
  expect(server()).not.toBe(first);
  expect(await small.api.get(refOf(configMap('a')))).toBeUndefined();
});

test("a kind that was in another scope meanwhile does not hide from Helm's uninstall", async () => {
  await using workspace = await Workspace.open(quietHost);
  const trialCluster = {
    workspace,
    cluster,
    programs: new Programs(workspace),
    settings: { timeoutSeconds: 60 },
    underTest: { variants: {} },
    facts: {},
    kubeconfigFor: () => cluster.kubeconfig,
  };
  const helm = (...args) => stepTools(trialCluster, workspace.signal, []).helm('4', args);
  const install = async (scope) => {
    await define(crd({ spec: { scope } }));
    await helm('install', 'demo', folder(chart('.', { 'templates/w.yaml': widget('own') })));
  };
  await install('Namespaced');
  const rewind = await cluster.mark();
  await cluster.reset();
  await install('Cluster');
  await rewind();
  expect(await uidOf(widget('own'))).toBeDefined();
  await helm('uninstall', 'demo');
  expect(await uidOf(widget('own'))).toBeUndefined();
});
