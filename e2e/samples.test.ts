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
