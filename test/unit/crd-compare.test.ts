import { describe, expect, test } from 'vitest';
import { compareCrds } from '../../src/crd/compare.ts';
import { specDigest } from '../../src/crd/normalize.ts';
import { preflight } from '../../src/managers/olm/preflight.ts';
import { crd, WIDGETS } from '../support/charts.ts';

const text = { type: 'string' };
const number = { type: 'integer' };
const list = { type: 'array', items: text };
const object = (properties, more) => ({ type: 'object', properties, ...more });
const rule = (expression) => ({ 'x-kubernetes-validations': [{ rule: expression }] });
const OPEN = { 'x-kubernetes-preserve-unknown-fields': true };
const keyed = (required) => ({
  type: 'array',
  'x-kubernetes-list-type': 'map',
  'x-kubernetes-list-map-keys': ['b'],
  items: object({ b: { ...text, default: 'x' } }, { required }),
});
const withField = (schema) => crd({ fields: { a: schema } });
const changes = (old, next) => compareCrds([old], [next]).map(({ change, path, breaking }) => [change, path, breaking]);

describe('a change to a field', () => {
  test.each([
    ['type-changed', true, text, number],
    ['type-changed', false, number, { type: 'number' }],
    ['type-changed', false, text, { 'x-kubernetes-int-or-string': true }],
    ['enum-added', true, text, { ...text, enum: ['x'] }],
    ['enum-removed', false, { ...text, enum: ['x'] }, text],
    ['enum-value-removed', true, { ...text, enum: ['x', 'y'] }, { ...text, enum: ['x'] }],
    ['enum-value-added', false, { ...text, enum: ['x'] }, { ...text, enum: ['y', 'x'] }],
    ['default-added', true, text, { ...text, default: 'x' }],
    ['default-added', false, text, { ...text, default: '' }],
    ['default-changed', false, { ...text, default: 'example.com/db:1' }, { ...text, default: 'example.com/db:2' }],
    ['default-changed', true, { ...text, default: 'example.com/db:1' }, { ...text, default: 'example.com/other:1' }],
    ['default-changed', true, { ...text, default: 'db:5432' }, { ...text, default: 'db:5433' }],
    ['default-added', false, number, { ...number, default: 0 }],
    ['default-added', false, object({ b: text }), object({ b: text }, { default: {} })],
    [
      'default-added',
      true,
      object({ b: { ...text, default: 'x' } }),
      object({ b: { ...text, default: 'x' } }, { default: {} }),
    ],
    ['pruning-enabled', false, { ...text, ...OPEN }, text],
    ['default-changed', true, { ...text, default: 'x' }, { ...text, default: 'y' }],
    ['default-removed', true, { ...number, default: 0 }, number],
    ['description-changed', false, text, { ...text, description: 'x' }],
    ['pattern-added', true, text, { ...text, pattern: 'x' }],
    ['pattern-changed', true, { ...text, pattern: 'x' }, { ...text, pattern: 'y' }],
    ['pattern-removed', false, { ...text, pattern: 'x' }, text],
    ['format-added', true, text, { ...text, format: 'date-time' }],
    ['format-changed', false, { ...number, format: 'int32' }, { ...number, format: 'int64' }],
    ['nullable-added', false, text, { ...text, nullable: true }],
    ['nullable-removed', true, { ...text, nullable: true }, text],
    ['minimum-added', true, number, { ...number, minimum: 0 }],
    ['minimum-raised', true, { ...number, minimum: 0 }, { ...number, minimum: 1 }],
    ['maximum-lowered', true, { ...number, maximum: 2 }, { ...number, maximum: 1 }],
    ['maximum-raised', false, { ...number, maximum: 1 }, { ...number, maximum: 2 }],
    ['min-length-added', false, text, { ...text, minLength: 0 }],
    ['max-length-added', true, text, { ...text, maxLength: 9 }],
    ['max-items-removed', false, { ...list, maxItems: 1 }, list],
    ['min-properties-added', true, object({}), object({}, { minProperties: 1 })],
    ['list-type-changed', true, list, { ...list, 'x-kubernetes-list-type': 'set' }],
    ['list-type-changed', false, { ...list, 'x-kubernetes-list-type': 'set' }, list],
    ['cel-rule-added', true, text, { ...text, ...rule('self == oldSelf') }],
    ['cel-rule-removed', false, { ...text, ...rule('self == oldSelf') }, text],
    ['pruning-enabled', true, object({}, OPEN), object({})],
    ['one-of-added', true, object({}), object({}, { oneOf: [{ required: ['x'] }] })],
  ])('%s, breaking: %s', (change, breaking, old, next) => {
    expect(changes(withField(old), withField(next))).toEqual([[change, 'spec.a', breaking]]);
  });

  test.each([
    [
      'a type for part of a free-form object',
      object({}, OPEN),
      object({ b: text }, OPEN),
      [['field-typed', 'spec.a.b', true]],
    ],
    [
      'a name for part of one, and no type',
      object({}, OPEN),
      object({ b: OPEN }, OPEN),
      [['field-added', 'spec.a.b', false]],
    ],
    ['a removed field', object({ b: text }), object({}), [['field-removed', 'spec.a.b', true]]],
    ['a field that is still kept', object({ b: text }, OPEN), object({}, OPEN), [['field-untyped', 'spec.a.b', false]]],
    [
      'a new object with required fields',
      object({}),
      object({ b: object({ c: text }, { required: ['c'] }) }),
      [['field-added', 'spec.a.b', false]],
    ],
    [
      'a newly required field',
      object({ b: text }),
      object({ b: text }, { required: ['b'] }),
      [['required-added', 'spec.a.b', true]],
    ],
    [
      'a new required field with a default',
      object({}),
      object({ b: { ...text, default: 'x' } }, { required: ['b'] }),
      [
        ['field-added', 'spec.a.b', false],
        ['required-added', 'spec.a.b', false],
      ],
    ],
    [
      'a rule about a new field only',
      object({}),
      object({ b: text }, rule("!has(self.b) || self.b != ''")),
      [
        ['cel-rule-added', 'spec.a', false],
        ['field-added', 'spec.a.b', false],
      ],
    ],
    ["a list's key made required", keyed([]), keyed(['b']), [['required-added', 'spec.a[*].b', false]]],
    ['the items of a list', list, { type: 'array', items: number }, [['type-changed', 'spec.a[*]', true]]],
    [
      'the values of a map',
      object({}, { additionalProperties: text }),
      object({}, { additionalProperties: number }),
      [['type-changed', 'spec.a.*', true]],
    ],
    [
      'a field called constructor',
      object({ constructor: text }),
      object({}),
      [['field-removed', 'spec.a.constructor', true]],
    ],
  ])('%s', (_name, old, next, expected) => {
    expect(changes(withField(old), withField(next))).toEqual(expected);
  });

  const ONE_OF_TWO = '[has(self.b), has(self.c)].exists_one(x, x)';
  const ONE_OF_THREE = '[has(self.b), has(self.c), has(self.added)].filter(x, x).size() == 1';
  test.each([
    [false, '!(has(self.b) && has(self.added))', {}],
    [false, '!has(self.added) || isURL(self.added)', {}],
    [false, "has(self.added) == false || self.added != 'x' || has(self.b)", {}],
    [false, "(has(self.added) && self.added != 'x') || has(self.b)", { required: ['b'] }],
    [true, "(has(self.added) && self.added != 'x') || has(self.b)", {}],
    [false, ONE_OF_THREE, rule(ONE_OF_TWO)],
    [true, ONE_OF_THREE, rule('has(self.b) || has(self.c)')],
    [true, ONE_OF_THREE, {}],
    [true, '!(has(self.b) && has(self.c))', {}],
    [true, "!has(self.b) || self.b != ''", {}],
    [true, 'has(self.added) || isURL(self.b)', {}],
    [true, '!(has(self.b) && has(self.added))', OPEN],
    [true, '!(has(self.b) && has(self.defaulted))', {}],
    [false, "has(self.defaulted) && self.defaulted != '' ? has(self.b) : true", {}],
    [true, "has(self.defaulted) && self.defaulted == '' ? has(self.b) : true", {}],
    [true, 'has(self.b) ||', {}],
  ])('breaking is %s for the new rule %s, after %j', (breaking, expression, old) => {
    const fields = { b: text, c: text, added: text, defaulted: { ...text, default: '' } };
    const found = changes(withField(object({ b: text, c: text }, old)), withField(object(fields, rule(expression))));
    expect(found).toContainEqual(['cel-rule-added', 'spec.a', breaking]);
  });

  test('an enum that moves from a list to its items breaks nothing, since no list could match it', () => {
    const next = withField({ ...list, items: { ...text, enum: ['x'] } });
    expect(changes(withField({ ...list, enum: ['x'] }), next)).toContainEqual(['enum-added', 'spec.a[*]', false]);
    expect(changes(withField({ ...list, enum: [['y']] }), next)).toContainEqual(['enum-added', 'spec.a[*]', true]);
  });

  test('is one plain sentence', () => {
    const [{ message }] = compareCrds(
      [withField({ ...text, enum: ['x', 'y'] })],
      [withField({ ...text, enum: ['x'] })],
    );
    expect(message).toBe('In v1, spec.a no longer accepts "y".');
  });
});

const [v1] = crd().spec.versions;
const versions = (...all) => crd({ spec: { versions: all.map((own) => ({ ...v1, ...own })) } });

test('changes to a whole CRD', () => {
  const two = versions({}, { name: 'v2', storage: false });
  expect(compareCrds([crd()], [])).toMatchObject([{ crd: WIDGETS, change: 'crd-removed', breaking: true }]);
  expect(changes(crd(), crd({ spec: { scope: 'Cluster' } }))).toEqual([['scope-changed', null, true]]);
  expect(changes(crd(), two)).toEqual([['version-added', null, false]]);
  expect(changes(two, crd())).toEqual([['version-removed', null, true]]);
  expect(changes(two, versions({}, { name: 'v2', storage: false, served: false }))).toEqual([
    ['version-unserved', null, true],
  ]);
});

test('a new storage version with no webhook must hold what the old one did', () => {
  const narrower = { name: 'v2', schema: crd({ fields: {} }).spec.versions[0].schema };
  expect(changes(crd(), versions({ storage: false }, narrower))).toContainEqual(['field-removed', 'spec.size', true]);
});

test('what the server defaults or drops is no difference, but a zero bound is', () => {
  const written = withField({ ...text, nullable: false, description: '', 'x-vendor': 1, required: [] });
  const live = withField(text);
  Object.assign(live.spec, {
    conversion: { strategy: 'None' },
    names: { ...live.spec.names, singular: 'widget', listKind: 'WidgetList' },
  });
  expect(specDigest(written.spec)).toBe(specDigest(live.spec));
  expect(specDigest(withField({ ...number, minimum: 0 }).spec)).not.toBe(specDigest(withField(number).spec));
});

test.each([
  ['a new optional field', object({}), object({ b: text }), 0],
  ['a new enum value', { ...text, enum: ['x'] }, { ...text, enum: ['x', 'y'] }, 0],
  ['a raised maximum', { ...number, maximum: 1 }, { ...number, maximum: 2 }, 0],
  ['a new field in a free-form object', object({}, OPEN), object({ b: text }, OPEN), 0],
  ['a default that is the zero value', text, { ...text, default: '' }, 1],
  ['a removed field', object({ b: text }), object({}), 1],
  ['a removed pattern, harmless as that is', { ...text, pattern: 'x' }, text, 1],
])("OLM's preflight, on %s", (_name, old, next, refusals) => {
  expect(preflight(withField(old), withField(next))).toHaveLength(refusals);
});

test.each([
  ['set', 'size(self.filter(i, size(self.filter(j, j == i)) > 1)) == 0', false],
  ['set', 'self.all(x, self.exists_one(y, x == y))', false],
  ['set', 'self.distinct().size() == self.size()', false],
  ['set', "self.all(x, self.exists_one(y, x == y)) && !('a' in self)", true],
  ['set', 'self.all(x, self.exists_one(y, x.name == y.name))', true],
  ['atomic', 'self.all(x, self.exists_one(y, x == y))', true],
])('in place of the list type %s, the rule %s is breaking: %s', (type, expression, breaks) => {
  const found = changes(
    withField({ ...list, 'x-kubernetes-list-type': type }),
    withField({ ...list, ...rule(expression) }),
  );
  expect(found.some(([, , breaking]) => breaking)).toBe(breaks);
});

test('a name that people type must stay, though OLM does not look', () => {
  const named = (more) => crd({ spec: { names: { kind: 'Widget', plural: 'widgets', ...more } } });
  const old = named({ shortNames: ['wd', 'widgets'], categories: ['toys'], singular: 'gadget' });
  expect(changes(old, named())).toEqual([
    ['short-name-removed', null, true],
    ['singular-removed', null, true],
    ['category-removed', null, true],
  ]);
  expect(changes(named(), old)).toEqual([]);
  expect(preflight(old, named())).toEqual([]);
});
