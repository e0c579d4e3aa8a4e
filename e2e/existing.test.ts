import { readFileSync } from 'node:fs';
import { execa } from 'execa';
import { beforeAll, expect, test } from 'vitest';
import { chart, crd, KEEP } from '../test/support/charts.ts';
import { folder, run, start } from '../test/support/cli.ts';
import { awaitProcess } from '../test/support/processes.ts';
import { program } from '../test/support/programs.ts';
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
  expect((await start(['clean'], { env: { TMPDIR: tmp } })).exitCode).toBe(0);
  expect(await dump()).toEqual(before);
});
