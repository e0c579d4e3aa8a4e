import { describe, expect, test } from 'vitest';
import { referenceBroken, unmetNeeds } from '../../src/verdict/rules/reference-broken.ts';
import { crd } from '../support/charts.ts';
import { annotated, container, core, hook, objections, service, upgradeOf, workload } from '../support/manifests.ts';

const broken = (from, to, more) => objections(upgradeOf(from, to, more), unmetNeeds, referenceBroken);
const app = (own, pod) => workload('Deployment', 'app', [container('app', {}, own)], pod);
const custom = (kind, spec, name = 'other') => ({ apiVersion: 'example.org/v1', kind, metadata: { name }, spec });
const rbac = (kind, name, rest) => ({ apiVersion: 'rbac.authorization.k8s.io/v1', kind, metadata: { name }, ...rest });
const access = (name, rule) => [
  core('ServiceAccount', name),
  rbac('ClusterRole', name, { rules: [rule] }),
  rbac('ClusterRoleBinding', name, {
    roleRef: { kind: 'ClusterRole', name },
    subjects: [{ kind: 'ServiceAccount', name }],
  }),
];

describe('what a pod needs', () => {
  const NEEDS = ['error pod-needs'];
  const secret = (...keys) => core('Secret', 'demo', { data: Object.fromEntries(keys.map((key) => [key, ''])) });
  const reading = (more) =>
    app({ env: [{ name: 'P', valueFrom: { secretKeyRef: { name: 'demo', key: 'password', ...more } } }] });
  const READER = reading();
  const certgen = [
    hook(workload('Job', 'certgen', [container('certgen')], { serviceAccountName: 'certgen' }), 'pre-upgrade'),
    ...access('certgen', { apiGroups: [''], resources: ['secrets'], verbs: ['create'] }),
  ];

  test.each([
    ['is still there', [READER, secret('password')], {}, []],
    ['is dropped', [READER], {}, NEEDS],
    ['has its key renamed', [READER, secret('admin-password')], {}, NEEDS],
    ['has its key renamed, and an annotation', [READER, annotated(secret('other'), { reloader: 'on' })], {}, NEEDS],
    ['is dropped, and optional', [reading({ optional: true })], {}, []],
    ['is dropped, and kept', [READER], { left: [secret('password')] }, []],
    ['is dropped from a workload with no pods', [{ ...READER, spec: { ...READER.spec, replicas: 0 } }], {}, []],
    ['gives way to one that users supply', [reading({ name: 'theirs' })], {}, []],
    ['is now named in the values', [READER], { values: { auth: { existingSecret: 'demo' } } }, []],
    ['is dropped, and the release has its name', [READER], { values: { fullnameOverride: 'demo' } }, NEEDS],
    ['now comes from a Certificate', [READER, custom('Certificate', { secretName: 'demo' })], {}, []],
    ['now comes from an ExternalSecret', [READER, custom('ExternalSecret', { target: { name: 'demo' } })], {}, []],
    ['now comes from a SealedSecret', [READER, custom('SealedSecret', {}, 'demo')], {}, []],
    ['now comes from a hook', [READER, ...certgen], {}, []],
    [
      'is dropped, and a ServiceMonitor has its name',
      [READER, custom('ServiceMonitor', { selector: { matchLabels: { instance: 'demo' } } })],
      {},
      NEEDS,
    ],
    [
      'is dropped, and a route has its name',
      [READER, custom('HTTPRoute', { rules: [{ backendRefs: [{ name: 'demo' }] }] })],
      {},
      NEEDS,
    ],
  ])('a Secret that %s', (_name, to, more, expected) => {
    expect(broken([READER, secret('password')], to, more)).toEqual(expected);
  });

  const mounting = (volume, mounts = { '/etc/app': 'own' }) =>
    workload('Deployment', 'app', [container('app', mounts)], { volumes: [{ name: 'own', ...volume }] });

  test.each([
    ['its account', 'ServiceAccount', app({}, { serviceAccountName: 'own' }), NEEDS],
    ['its claim', 'PersistentVolumeClaim', mounting({ persistentVolumeClaim: { claimName: 'own' } }), NEEDS],
    [
      'a projected ConfigMap',
      'ConfigMap',
      mounting({ projected: { sources: [{ configMap: { name: 'own' } }] } }),
      NEEDS,
    ],
    [
      "an init container's ConfigMap",
      'ConfigMap',
      app({}, { initContainers: [{ envFrom: [{ configMapRef: { name: 'own' } }] }] }),
      NEEDS,
    ],
    ['a ConfigMap that nothing mounts', 'ConfigMap', mounting({ configMap: { name: 'own' } }, {}), []],
    ['a pull Secret', 'Secret', app({}, { imagePullSecrets: [{ name: 'own' }] }), []],
  ])('%s is renamed without it', (_name, kind, pod, expected) => {
    expect(broken([pod, core(kind, 'own')], [pod, core(kind, 'renamed')])).toEqual(expected);
  });

  test.each([
    ['the chart makes later', [core('ServiceAccount', 'migrate')], ['error hook-needs']],
    ['users supply', [], []],
  ])('a hook lacks an account that %s', (_name, rest, expected) => {
    const job = hook(workload('Job', 'migrate', [container('migrate')]), 'pre-upgrade');
    const lacked = [{ kind: 'needs', target: 'ServiceAccount', name: 'migrate' }];
    expect(broken([], [job, ...rest], { notExecuted: [{ kind: 'Job', name: 'migrate', lacked }] })).toEqual(expected);
  });
});

const SERVICE = service('app', { app: 'app' });
const NOBODY = ['error selects-nothing'];
const leader = service('app', { app: 'app', role: 'leader' });

test.each([
  ['its pods get other labels', [SERVICE, app({}, { labels: { app: 'server' } })], NOBODY],
  ['its workload is dropped', [SERVICE], NOBODY],
  ['it asks for a label that nothing sets', [leader, app()], NOBODY],
  ['both get other labels', [service('app', { app: 'server' }), app({}, { labels: { app: 'server' } })], []],
  ['both are dropped', [], []],
  [
    'it picks one pod of a StatefulSet',
    [service('app', { app: 'app', 'statefulset.kubernetes.io/pod-name': 'app-0' }), app()],
    [],
  ],
  ['an operator makes the pods now', [SERVICE, custom('Prometheus', {})], []],
  [
    'a leader labels itself',
    [
      leader,
      app({}, { serviceAccountName: 'app' }),
      ...access('app', { apiGroups: [''], resources: ['pods'], verbs: ['patch'] }),
    ],
    [],
  ],
])('a Service, where %s', (_name, to, expected) => {
  expect(broken([SERVICE, app()], to)).toEqual(expected);
});

describe('a webhook', () => {
  const rules = [{ operations: ['CREATE', 'UPDATE'], apiGroups: ['example.com'], resources: ['widgets'] }];
  const webhook = (more) => ({
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'ValidatingWebhookConfiguration',
    metadata: { name: 'app' },
    webhooks: [{ name: 'check', clientConfig: { service: { name: 'app', namespace: 'apps' } }, rules, ...more }],
  });
  const widget = { ...custom('Widget', {}), apiVersion: 'example.com/v1', live: { crd: 'widgets.example.com' } };
  const EARLY = ['warning webhook-too-early'];
  const notIn = (key, value) => ({ matchExpressions: [{ key, operator: 'NotIn', values: [value] }] });
  const onPods = [{ operations: ['CREATE'], apiGroups: [''], resources: ['pods'] }];

  test.each([
    [{}, ['warning webhook-orphaned']],
    [{ failurePolicy: 'Ignore' }, []],
    [{ rules: [] }, []],
  ])('with %j that outlives its Service', (more, expected) => {
    expect(broken([SERVICE, app(), webhook(more)], [], { op: 'uninstall', left: [webhook(more)] })).toEqual(expected);
  });

  test.each([
    ["covers the chart's resource", {}, widget, EARLY],
    ['fails open', { failurePolicy: 'Ignore' }, widget, []],
    ['covers only a later hook', {}, hook(widget, 'post-install,post-upgrade'), []],
    ['covers another kind', { rules: [{ ...rules[0], resources: ['gadgets'] }] }, widget, []],
    ['wants a label', { objectSelector: { matchLabels: { checked: 'yes' } } }, widget, []],
    [
      'spares another namespace',
      { namespaceSelector: notIn('kubernetes.io/metadata.name', 'kube-system') },
      widget,
      EARLY,
    ],
    ['spares its own namespace', { namespaceSelector: notIn('kubernetes.io/metadata.name', 'apps') }, widget, []],
    ['covers its own pods', { rules: onPods }, widget, EARLY],
    ['spares its own pods', { rules: onPods, objectSelector: notIn('app', 'app') }, widget, []],
  ])('that is new and %s', (_name, more, resource, expected) => {
    expect(broken([app()], [SERVICE, app(), webhook(more), resource])).toEqual(expected);
  });

  test('that was already served is in time', () => {
    const all = [SERVICE, app(), webhook(), widget];
    expect(broken(all, all)).toEqual([]);
  });
});

test.each([
  [['widgets'], ['widgets'], ['warning role-lacks-crd']],
  [['widgets'], ['widgets', 'gadgets'], []],
  [['*'], ['*'], []],
  [['others'], ['others'], []],
])('with a new CRD, a role that goes from %j to %j gives %j', (was, is, expected) => {
  const operator = (resources) => [
    crd(),
    app({}, { serviceAccountName: 'app' }),
    ...access('app', { apiGroups: ['example.com'], resources, verbs: ['list', 'watch'] }),
  ];
  expect(broken(operator(was), [...operator(is), crd({ kind: 'Gadget' })])).toEqual(expected);
});
