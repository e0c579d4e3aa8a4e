import { expect, test } from 'vitest';
import { contestedCaBundles } from '../../src/model/ca-bundles.ts';
import { readFailure } from '../../src/model/failure.ts';
import { describeConflicts, explainConflicts } from '../../src/verdict/advice/conflicts.ts';
import { crd } from '../support/charts.ts';

const named = (kind, name, content, annotations) => ({
  apiVersion: 'v1',
  kind,
  metadata: { name, annotations },
  ...content,
});
const webhook = (clientConfig, annotations) => ({
  ...named('ValidatingWebhookConfiguration', 'checks', { webhooks: [{ clientConfig }] }, annotations),
  apiVersion: 'admissionregistration.k8s.io/v1',
});
const job = (...args) => named('Job', 'job', { spec: { template: { spec: { containers: [{ args }] } } } });
const operator = (...verbs) => [
  named('Deployment', 'operator', { spec: { template: { spec: { serviceAccountName: 'operator' } } } }),
  named('ClusterRole', 'role', { rules: [{ apiGroups: ['*'], resources: ['*'], verbs }] }),
  named('ClusterRoleBinding', 'role', {
    roleRef: { kind: 'ClusterRole', name: 'role' },
    subjects: [{ name: 'operator' }],
  }),
];
const INJECT = { 'cert-manager.io/inject-ca-from': 'a/b' };
const REAL = Buffer.from('-----BEGIN CERTIFICATE-----').toString('base64');
const conversion = { strategy: 'Webhook', webhook: { clientConfig: { caBundle: 'Cg==' } } };

test.each([
  ['an injector', [webhook({ caBundle: REAL }, INJECT), named('Certificate', 'b')], 1],
  ["an injector, from the user's Certificate", [webhook({ caBundle: 'Cg==' }, INJECT)], 1],
  ['nobody, where its own certificate replaces the Certificate', [webhook({ caBundle: REAL }, INJECT)], 0],
  ['a Job that is told the name', [webhook({ caBundle: '' }), job('--webhook=checks')], 1],
  ['an operator that may patch', [webhook({ caBundle: 'Cg==' }), ...operator('patch')], 1],
  ["an operator, in a CRD's conversion", [crd({ spec: { conversion } }), ...operator('update')], 1],
  ['an injector, in an APIService', [named('APIService', 'v1.a.b', { spec: { caBundle: '' } }, INJECT)], 1],
  ['nobody, where the chart omits it', [webhook({}, INJECT), ...operator('patch')], 0],
  ["nobody, where it is the chart's own certificate", [webhook({ caBundle: REAL }), ...operator('patch')], 0],
  ['nobody, where pods only read', [webhook({ caBundle: '' }), job('migrate'), ...operator('get')], 0],
])('a rendered caBundle is contested by %s', (_name, objects, expected) => {
  expect(contestedCaBundles(objects.map((object) => ({ object })))).toHaveLength(expected);
});

test.each([
  ['cert-manager.io/inject-ca-from', 'a/b', ['none', '', '/b', 'a/'], 'cert-manager-cainjector'],
  ['cert-manager.io/inject-ca-from-secret', 'a/b', ['none', ''], 'cert-manager-cainjector'],
  ['cert-manager.io/inject-apiserver-ca', 'true', ['false', 'True'], 'cert-manager-cainjector'],
  ['service.alpha.openshift.io/inject-cabundle', 'true', ['false'], 'service-ca-operator'],
  ['service.beta.openshift.io/inject-cabundle', 'True', ['false', ''], 'service-ca-operator'],
])('%s asks for an injection with %j, and not with %j', (key, on, off, injector) => {
  const writers = (value) =>
    contestedCaBundles([{ object: webhook({ caBundle: 'Cg==' }, { [key]: value }) }]).map(({ writer }) => writer);
  expect(writers(on)).toEqual([injector]);
  expect(off.flatMap(writers)).toEqual([]);
});

test('each conflict is read with its object, its field and the other manager', () => {
  const { conflicts } = readFailure(
    'conflict occurred while applying object /all rbac.authorization.k8s.io/v1, Kind=ClusterRole: Apply failed with 1 conflict: conflict with "clusterrole-aggregation-controller": .rules && ' +
      'conflict occurred while applying object ns/web apps/v1, Kind=Deployment: Apply failed with 3 conflicts: conflicts with "scaler" with subresource "scale" using apps/v1:\n- .spec.replicas\n' +
      'conflicts with "kubectl-edit" using apps/v1:\n- .spec.paused\n- .spec.minReadySeconds',
    [],
  );
  expect(describeConflicts(conflicts, 'all')).toBe('clusterrole-aggregation-controller also writes rules');
  expect(describeConflicts(conflicts, 'web')).toBe(
    'scaler also writes spec.replicas; kubectl-edit also writes spec.paused and spec.minReadySeconds',
  );
  expect(explainConflicts(conflicts).remedy).toContain('Drop the rules key');
  expect(explainConflicts(conflicts.slice(1))).toEqual({});
});
