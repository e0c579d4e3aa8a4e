import { expect, test } from 'vitest';
import { awaitAggregation, deleteResurrected } from '../src/cluster/aggregation.ts';
import { controlPlane } from './support.ts';

const cluster = controlPlane();

test('a role that only the aggregation controller has written is deleted, and no other', async () => {
  const kind = { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole' };
  const rules = [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }];
  const writers = ['clusterrole-aggregation-controller', 'helm'];
  for (const name of writers) await cluster.api.apply({ ...kind, metadata: { name }, rules }, { fieldManager: name });
  const refs = [...writers, 'absent'].map((name) => ({ ...kind, name }));
  await deleteResurrected(
    cluster.api,
    refs.map(({ name }) => name),
  );
  const left = await Promise.all(refs.map((ref) => cluster.api.metadata(ref)));
  expect(left.map((metadata) => metadata?.name)).toEqual([undefined, 'helm', undefined]);
});

test('an aggregated role is waited for until it has its rules', async () => {
  const kind = { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole' };
  const [labels, rules] = [{ part: 'yes' }, [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }]];
  const aggregationRule = { clusterRoleSelectors: [{ matchLabels: labels }] };
  await cluster.api.create({ ...kind, metadata: { name: 'part', labels }, rules });
  await cluster.api.create({ ...kind, metadata: { name: 'whole' }, aggregationRule });
  await awaitAggregation(cluster.api, ['whole']);
  expect((await cluster.api.get({ ...kind, name: 'whole' })).rules).toEqual(rules);
});

test('a role that the controller made again with no rules is deleted', async () => {
  const ref = { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole', name: 'empty' };
  const role = { apiVersion: ref.apiVersion, kind: ref.kind, metadata: { name: ref.name } };
  await cluster.api.apply(role, { fieldManager: 'clusterrole-aggregation-controller' });
  expect((await cluster.api.metadata(ref)).managedFields).toBeUndefined();
  await deleteResurrected(cluster.api, [ref.name]);
  expect(await cluster.api.metadata(ref)).toBeUndefined();
});
