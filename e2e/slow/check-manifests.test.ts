// Plain manifests as deployments, and those that touch each other.
import { join } from 'node:path';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { chart } from '../../test/support/charts.ts';
import { folder } from '../../test/support/cli.ts';
import { application, documents, fluxKustomization, helmRelease, OWN_URL, object } from '../../test/support/gitops.ts';
import { container, workload } from '../../test/support/manifests.ts';
import { resource, widgetCrd } from '../bumps.ts';
import { checked, claim } from '../served-bumps.ts';
import { check } from '../shared-planes.ts';

const inOps = (own, metadata) => ({ ...own, metadata: { ...own.metadata, namespace: 'ops', ...metadata } });
const data = (annotations) => inOps(claim('data'), { annotations });
const pinned = (volumeName) => ({ ...data(), spec: { ...data().spec, volumeName } });
const volume = object('v1', 'PersistentVolume', 'restored', undefined, {
  spec: { capacity: { storage: '1Gi' }, accessModes: ['ReadWriteOnce'], hostPath: { path: '/data' } },
});
const keep = object('v1', 'ConfigMap', 'keep', 'ops');
const secret = (keys = { password: 'hunter2' }) => object('v1', 'Secret', 'key', 'ops', { stringData: keys });
const pod = (rest, name = 'app') => inOps(workload('Deployment', name, [container('app', {}, rest)]));
const needsKey = pod({ env: [{ name: 'KEY', valueFrom: { secretKeyRef: { name: 'key', key: 'password' } } }] });
const database = object('db.example.org/v1', 'Cluster', 'main', 'ops', { spec: { storage: { size: '1Gi' } } });
const job = (image, annotations) =>
  inOps(
    object('batch/v1', 'Job', 'once', 'ops', {
      spec: { template: { spec: { restartPolicy: 'Never', containers: [{ name: 'a', image }] } } },
    }),
    { annotations },
  );
const argo = (options) => ({ 'argocd.argoproj.io/sync-options': options });

const flux = (...objects) => ({
  'cluster/ks.yaml': fluxKustomization('apps', './apps'),
  'apps/all.yaml': documents(keep, ...objects),
});
const app = (syncOptions, ...objects) => ({
  'root.yaml': application({
    source: { repoURL: OWN_URL, path: 'apps' },
    syncPolicy: { automated: { prune: true }, syncOptions },
  }),
  'apps/all.yaml': documents(keep, ...objects),
});
const own = helmRelease({
  chart: { spec: { chart: './own', sourceRef: { kind: 'GitRepository', name: 'flux-system' } } },
});
const charted = (...objects) =>
  chart('own', { 'templates/all.yaml': documents(object('v1', 'ConfigMap', 'own'), ...objects) });
const gravest = ({ findings }) =>
  findings.flatMap(({ severity, rule, cause }) => (severity === 'note' ? [] : `${severity} ${rule} ${cause}`));
const touch = object('v1', 'ConfigMap', 'new', 'ops');
const labelled = {
  ...widgetCrd(),
  metadata: { ...widgetCrd().metadata, labels: { 'app.kubernetes.io/instance': 'widgets' } },
};
const byLabel = {
  'cm.yaml': object('v1', 'ConfigMap', 'argocd-cm', 'argocd', {
    data: { 'application.resourceTrackingMethod': 'label' },
  }),
};
const red = resource('Widget', 'red', { size: 1 });

describe.concurrent('a change to plain manifests', () => {
  test.each([
    ['a new image', flux(pod({ image: 'a:1' })), flux(pod({ image: 'a:2' })), []],
    ['a stateless app that goes', flux(pod(), secret()), flux(), []],
    ['a claim that Flux is told to keep', flux(data({ 'kustomize.toolkit.fluxcd.io/prune': 'disabled' })), flux(), []],
    [
      'a claim that grows',
      flux(data()),
      flux({ ...data(), spec: { ...data().spec, resources: { requests: { storage: '2Gi' } } } }),
      [],
    ],
    [
      'a claim that is pinned to its volume',
      flux(data()),
      flux(pinned('restored')),
      ['warning reference-broken volume-pinned'],
    ],
    [
      'a claim that is pinned to a new volume',
      flux(data()),
      flux(pinned('restored'), volume),
      ['error operation-failed immutable'],
    ],
    [
      'a claim that is pinned to another volume',
      flux(pinned('old')),
      flux(pinned('restored')),
      ['error operation-failed immutable'],
    ],
    ['a database that goes', flux(database), flux(), ['error data-lost database-deleted']],
    [
      'a CRD that goes, with its resource',
      flux(widgetCrd(), red),
      flux(red),
      ['error crd-deleted pruned', 'error resource-deleted deleted'],
    ],
    ['a CRD that goes under Argo CD', app([], labelled), app([]), []],
    [
      'the same with label tracking',
      { ...byLabel, ...app([], labelled) },
      { ...byLabel, ...app([]) },
      ['error crd-deleted pruned'],
    ],
    ['a Job with a new image', flux(job('a:1')), flux(job('a:2')), ['error operation-failed immutable']],
    [
      'the same, forced',
      app([], job('a:1', argo('Force=true,Replace=true'))),
      app([], job('a:2', argo('Force=true,Replace=true'))),
      [],
    ],
    [
      'an unchanged claim under Replace',
      app(['Replace=true'], data()),
      app(['Replace=true'], data(), touch),
      [expect.stringContaining('error operation-failed')],
    ],
    [
      'the same with ApplyOutOfSyncOnly',
      app(['Replace=true', 'ApplyOutOfSyncOnly=true'], data()),
      app(['Replace=true', 'ApplyOutOfSyncOnly=true'], data(), touch),
      [],
    ],
    [
      'a key that a pod needs',
      flux(needsKey, secret()),
      flux(needsKey, secret({ other: 'a' })),
      ['error reference-broken pod-needs'],
    ],
    [
      "a Secret that a release's pod needs",
      { ...charted(needsKey), ...flux(own, secret()) },
      { ...charted(needsKey), ...flux(own) },
      ['error reference-broken pod-needs'],
    ],
    [
      'a Secret that an operator now makes',
      flux(needsKey, secret()),
      flux(needsKey, object('external-secrets.io/v1', 'ExternalSecret', 'key', 'ops', { spec: {} })),
      [],
    ],
    [
      'a Secret that the release now renders',
      { ...charted(), ...flux(own, needsKey, secret()) },
      { ...charted(secret()), ...flux(own, needsKey) },
      [],
    ],
    [
      'a claim that moves into a chart',
      { ...charted(), ...flux(own, data()) },
      { ...charted(data()), ...flux(own) },
      ['error data-lost volume-recreated'],
    ],
    [
      'a claim that moves out of one',
      { ...charted(data()), ...flux(own) },
      { ...charted(), ...flux(own, data()) },
      ['error data-lost volume-deleted'],
    ],
    [
      'the same with keep',
      { ...charted(data()), ...flux(own) },
      { ...charted(), ...flux(own, data({ 'helm.sh/resource-policy': 'keep' })) },
      [],
    ],
  ])('%s', async (_what, before, after, expected) => {
    const report = await checked(before, after);
    expect(gravest(report), JSON.stringify(report.findings)).toEqual(expected);
    expect(report.trials.length).toBeGreaterThan(0);
  });

  test('one entry, which every finding prints, accepts a whole removal and no other', async () => {
    const before = { ...charted(inOps(claim('kept'))), ...flux(own, data(), database, widgetCrd()) };
    const { findings } = await checked(before, { ...charted(inOps(claim('kept'))), ...flux() });
    const entries = new Set(
      findings.filter(({ severity }) => severity === 'error').map(({ remedy }) => remedy.split('\n').at(-1).trim()),
    );
    expect(entries.size).toBe(1);
    const config = { '.seatrial.yaml': { accept: load([...entries][0]) } };
    expect((await checked(before, { ...before, ...flux(), ...config })).verdict).toBe('pass');
    expect((await checked(flux(inOps(claim('other'))), { ...flux(), ...config })).verdict).toBe('fail');
  });

  test('two rendered folders are a deployment, and the finding says that its applier is a guess', async () => {
    const dir = folder({ 'old/a.yaml': data(), 'old/b.yaml': keep, 'new/b.yaml': keep });
    const report = await check(join(dir, 'new'), { base: join(dir, 'old') });
    expect([gravest(report), report.findings[0].details[0]]).toEqual([
      ['error data-lost volume-deleted'],
      expect.stringContaining('Nothing in the repository says'),
    ]);
  });
});
