import { expect, test } from 'vitest';
import { deleteResurrected } from '../src/cluster/deletions.ts';
import { controlPlane } from './support.ts';

const cluster = controlPlane();

test('a role that only the aggregation controller has written is deleted, and no other', async () => {
  const kind = { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole' };
  const rules = [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }];
  const writers = ['clusterrole-aggregation-controller', 'helm'];
  for (const name of writers) await cluster.api.apply({ ...kind, metadata: { name }, rules }, { fieldManager: name });
  const refs = [...writers, 'absent'].map((name) => ({ ...kind, name }));
  await deleteResurrected(cluster, refs);
  const left = await Promise.all(refs.map((ref) => cluster.api.metadata(ref)));
  expect(left.map((metadata) => metadata?.name)).toEqual([undefined, 'helm', undefined]);
});
