import { dump } from 'js-yaml';
import { expect, test } from 'vitest';
import { chart, crd, KEEP } from '../test/support/charts.ts';
import { folder, run } from '../test/support/cli.ts';

const text = { type: 'string' };
const number = { type: 'integer' };
const object = (properties, more) => ({ type: 'object', properties, ...more });

function kept(kind, { status, shortNames, ...rest } = {}) {
  const made = crd({ kind, annotations: KEEP, ...rest });
  const [version] = made.spec.versions;
  if (shortNames) made.spec.names.shortNames = shortNames;
  if (status) {
    version.subresources = { status: {} };
    version.schema.openAPIV3Schema.properties.status = status;
  }
  return { [`templates/${kind.toLowerCase()}.yaml`]: made };
}

function crds(isNew) {
  const retyped = isNew ? number : text;
  const conditions = {
    type: 'array',
    'x-kubernetes-list-type': 'map',
    'x-kubernetes-list-map-keys': ['type'],
    items: object({ type: text, status: retyped }, { required: ['type'] }),
  };
  return {
    ...kept('Branch', {
      fields: { a: text, b: text, c: object({ port: retyped }) },
      oneOf: ['a', 'b', 'c'].map((name) => ({ required: [name] })),
    }),
    ...kept('Rule', {
      fields: { a: retyped, b: object({ port: text, host: text }) },
      'x-kubernetes-validations': [{ rule: 'has(self.a) != has(self.b)', message: 'a or b' }],
    }),
    ...kept('Condition', {
      status: object(
        { conditions, a: text, b: text },
        { 'x-kubernetes-validations': [{ rule: '!has(self.a) || !has(self.b)' }] },
      ),
    }),
    // Neither the default of a status that nobody wrote, nor a name that passes to another CRD, is damage.
    ...kept('Calm', {
      status: object({ phase: text }, { default: { phase: isNew ? 'New' : 'Old' } }),
      shortNames: isNew ? ['passed'] : undefined,
    }),
    ...kept('Widget', { shortNames: isNew ? ['held'] : ['held', 'passed'] }),
    ...(isNew && kept('Late', { shortNames: ['held'] })),
  };
}

test('samples reach every branch and the status, and a clash of names is told from a handover', async () => {
  const samples = [
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'team' } },
    { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'key', namespace: 'team' }, stringData: { a: 'hunter22' } },
  ];
  const dir = folder({
    ...chart('from', crds(false)),
    ...chart('to', crds(true), { version: '1.1.0' }),
    'samples/support.yaml': samples.map((sample) => dump(sample)).join('---\n'),
    'samples/widget.yaml':
      'apiVersion: example.com/v1\nkind: Widget\nmetadata:\n  name: scaffold\n  namespace: team\nspec:\n  # Add fields here\n',
  });
  const { all, report } = await run(
    ['to', '--from=from', '--samples=samples', '--trial=default/helm:default/upgrade'],
    {
      cwd: dir,
    },
  );
  const hits = report.findings.flatMap(({ severity, rule, cause, hits: own }) =>
    own.map((hit) => [severity, rule, cause, hit.crd.split('.')[0], hit.path ?? hit.detail].join(' ')),
  );
  expect([...new Set(hits)].sort(), all).toEqual([
    'error crd-unusable names-refused lates "held" is already in use, by widgets.example.com',
    'error sample-damaged field-retyped branchs spec.c.port',
    'error sample-damaged field-retyped rules spec.a',
    'error sample-damaged status-retyped conditions status.conditions[*].status',
    'warning breaking-change default-changed calms status',
    'warning breaking-change name-removed widgets The short name passed was removed.',
  ]);
});

test("samples get past an admission policy that wants a field, forbids a pair, and takes only the release's namespace", async () => {
  const apiVersion = 'admissionregistration.k8s.io/v1';
  const metadata = { name: 'widgets' };
  const rule = (expression, message) => ({ expression, message });
  const policy = [
    {
      apiVersion,
      kind: 'ValidatingAdmissionPolicy',
      metadata,
      spec: {
        matchConstraints: {
          resourceRules: [{ apiGroups: ['example.com'], apiVersions: ['*'], operations: ['CREATE'], resources: ['*'] }],
        },
        validations: [
          rule("request.namespace == 'seatrial'", 'must be beside the operator'),
          rule('has(object.spec.storage) && has(object.spec.storage.size)', 'spec.storage.size: Required value'),
          rule('!has(object.spec.a) || !has(object.spec.b)', 'pick one'),
          rule("request.kind.kind == 'Widget' || !has(object.spec.paid)", 'unlicensed'),
        ],
      },
    },
    {
      apiVersion,
      kind: 'ValidatingAdmissionPolicyBinding',
      metadata,
      spec: { policyName: 'widgets', validationActions: ['Deny'] },
    },
  ];
  const fields = { storage: object({ size: text }), a: text, b: text };
  const paid = object({ c: text, d: text, e: text, f: text });
  const files = { ...kept('Widget', { fields }), ...kept('Gadget', { fields: { ...fields, paid } }) };
  const dir = folder({
    ...chart('from', files),
    ...chart('to', files, { version: '1.1.0' }),
    'policy.yaml': policy.map((part) => dump(part)).join('---\n'),
  });
  const { all, report } = await run(
    ['to', '--from=from', '--prerequisites=policy.yaml', '--trial=default/helm:default/upgrade'],
    { cwd: dir },
  );
  expect(report.coverage.crds, all).toMatchObject([
    { name: 'gadgets.example.com', seeded: true, fields: 7 },
    { name: 'widgets.example.com', seeded: true, fieldsHeld: 3, fields: 3 },
  ]);
  const hits = report.findings.flatMap(({ cause, hits: own }) => own.map((hit) => `${cause} ${hit.crd}`));
  expect([...new Set(hits)], all).toEqual(['few-fields gadgets.example.com']);
});
