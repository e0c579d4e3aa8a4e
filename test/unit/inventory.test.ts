import { expect, test } from 'vitest';
import { asksForStorage } from '../../src/model/inventory.ts';

const requests = (storage) => ({ spec: { resources: { requests: { storage } } } });

test.each([
  [{ storage: { size: '10Gi' } }, true],
  [{ volume: { size: '1.5G' } }, true],
  [{ persistence: { storage: '500Mi' } }, true],
  [{ nodeSets: [{ volumeClaimTemplates: [requests('1Ti')] }] }, true],
  [{ storage: { storageClass: 'fast' } }, false],
  [{ resources: { limits: { memory: '1Gi', 'ephemeral-storage': '2Gi' } } }, false],
  [{ storage: { emptyDir: { sizeLimit: '1Gi' } } }, false],
  [{ storage: { ephemeral: { volumeClaimTemplate: requests('1Gi') } } }, false],
  [{ vmstorage: { resources: { limits: { memory: '1Gi', cpu: '500m' } } } }, false],
  [undefined, false],
])('a custom resource with the spec %j asks for storage: %s', (spec, asks) => {
  expect(asksForStorage({ apiVersion: 'example.org/v1', kind: 'Thing', metadata: { name: 'a' }, spec })).toBe(asks);
});

test.each(['v1', 'apps/v1', 'storage.k8s.io/v1'])("Kubernetes' own %s is no operator's", (apiVersion) => {
  const spec = { hard: { 'requests.storage': '1Gi' } };
  expect(asksForStorage({ apiVersion, kind: 'Thing', metadata: { name: 'a' }, spec })).toBe(false);
});
