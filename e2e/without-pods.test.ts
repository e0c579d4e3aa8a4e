import { describe, expect, test } from 'vitest';
import { chart, crd, job, KEEP } from '../test/support/charts.ts';
import { folder, run } from '../test/support/cli.ts';

const object = (apiVersion, kind, name, content) => ({ apiVersion, kind, metadata: { name }, ...content });
const volume = { accessModes: ['ReadWriteOnce'] };

describe.concurrent('a control plane without pods', () => {
  test('ends the deletion of all that Kubernetes itself holds back', async () => {
    const held = [
      object('v1', 'PersistentVolumeClaim', 'data', {
        spec: { ...volume, resources: { requests: { storage: '1Gi' } } },
      }),
      object('v1', 'PersistentVolume', 'disk', {
        spec: { ...volume, capacity: { storage: '1Gi' }, hostPath: { path: '/d' } },
      }),
      object('storage.k8s.io/v1', 'VolumeAttributesClass', 'fast', {
        driverName: 'example.com',
        parameters: { a: 'b' },
      }),
      object('v1', 'Pod', 'placed', {
        spec: { nodeName: 'node', containers: [{ name: 'a', image: 'a.invalid/a:1' }] },
      }),
    ];
    const files = Object.fromEntries(held.map((entry) => [`templates/${entry.metadata.name}.yaml`, entry]));
    const dir = folder(chart('.', { ...files, 'templates/crd.yaml': crd({ annotations: KEEP }) }));
    const { all, rules, report } = await run([dir, '--from=none', '--manager=helm', '--scenario=reinstall']);
    expect(rules('error', 'warning'), all).toEqual([]);
    expect(report.trials).toMatchObject([{ verdict: 'pass', outcome: { release: 'deployed' } }]);
  });

  test('installs again into a Namespace whose deletion waited for an aggregated API', { tags: 'slow' }, async () => {
    const service = { name: 'metrics', namespace: 'elsewhere' };
    const spec = { group: 'metrics.example.com', version: 'v1', groupPriorityMinimum: 1, versionPriority: 1, service };
    const api = object('apiregistration.k8s.io/v1', 'APIService', 'v1.metrics.example.com', { spec });
    const dir = folder(
      chart('.', {
        'templates/api.yaml': { ...api, metadata: { ...api.metadata, annotations: KEEP } },
        'templates/namespace.yaml': object('v1', 'Namespace', 'own'),
        'templates/inside.yaml': {
          apiVersion: 'v1',
          kind: 'ConfigMap',
          metadata: { name: 'inside', namespace: 'own' },
        },
      }),
    );
    const { all, report } = await run([dir, '--from=none', '--manager=helm', '--scenario=reinstall']);
    expect(report.trials, all).toMatchObject([{ verdict: 'pass', outcome: { release: 'deployed' } }]);
  });

  test('completes a hook Job on Kubernetes 1.30', { tags: 'slow' }, async () => {
    const dir = folder(chart('.', { 'templates/job.yaml': job('greet', 'post-install') }));
    const args = ['--from=none', '--manager=helm', '--scenario=install', '--kubernetes-version=1.30'];
    const { all, report } = await run([dir, ...args]);
    expect(report.trials, all).toMatchObject([
      {
        verdict: 'pass',
        kubernetesVersion: expect.stringMatching(/^1\.30\./),
        steps: [{ notExecuted: ['Job greet'] }],
      },
    ]);
  });
});
