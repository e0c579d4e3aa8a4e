import Ajv from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareCrds } from '../../src/crd/compare.ts';
import { compareSchemas } from '../../src/crd/compare-schema.ts';
import { Repair } from '../../src/crd/repair.ts';
import { sampleContent, sampleName, sampleValue } from '../../src/crd/sample.ts';
import { crd } from '../support/charts.ts';

const SEEDED = { seed: 20261225, numRuns: 300 };
const ajv = new Ajv({ strict: false });

/** The server prunes an unknown field, which is as bad as refusing it. */
function closed(schema) {
  const properties =
    schema.properties &&
    Object.fromEntries(Object.entries(schema.properties).map(([name, inner]) => [name, closed(inner)]));
  return {
    ...schema,
    ...(properties && { properties, additionalProperties: false }),
    ...(schema.items && { items: closed(schema.items) }),
  };
}
const isValid = (schema, value) => ajv.validate(closed(schema), value);

const some = (type, model) =>
  fc.record({ type: fc.constant(type), ...model }, { requiredKeys: ['type'], noNullPrototype: true });
const [low, high] = [fc.integer({ min: 0, max: 3 }), fc.integer({ min: 4, max: 8 })];
const { schema: schemas } = fc.letrec((tie) => ({
  schema: fc.oneof(
    { maxDepth: 3 },
    some('integer', { minimum: low, maximum: high }),
    some('number', { minimum: low }),
    some('string', { minLength: low, maxLength: high }),
    some('string', { enum: fc.subarray(['x', 'y', 'z'], { minLength: 1 }) }),
    some('string', { pattern: fc.constantFrom('^[0-9]+s$', '^[A-Z]{2}-[a-f]{3}$', '^https?://') }),
    some('boolean', {}),
    fc
      .tuple(some('array', { minItems: fc.integer({ min: 0, max: 2 }), maxItems: high }), tie('schema'))
      .map(([array, items]) => ({ ...array, items })),
    fc
      .tuple(
        fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('schema'), { maxKeys: 3, noNullPrototype: true }),
        fc.subarray(['a', 'b', 'c']),
      )
      .map(([properties, required]) => ({
        type: 'object',
        properties,
        required: required.filter((name) => name in properties),
      })),
  ),
}));

/** Swaps one part of a schema for another, so that the two differ in one place, and often harmlessly. */
function graft(schema, donor, path) {
  const [turn = 0, ...rest] = path;
  const names = Object.keys(schema.properties ?? {});
  if (turn > 0 && schema.items) return { ...schema, items: graft(schema.items, donor, rest) };
  if (turn > 0 && names.length > 0) {
    const name = names[turn % names.length];
    return { ...schema, properties: { ...schema.properties, [name]: graft(schema.properties[name], donor, rest) } };
  }
  const [keyword] = Object.keys(schema).filter((key) => !['type', 'items', 'properties'].includes(key));
  const { [keyword]: _dropped, ...looser } = schema;
  return donor.type === schema.type || rest.length % 2 === 0 ? donor : looser;
}

test('a CRD compared with itself has no change', () => {
  const withSchema = (a) => [crd({ fields: { a: structuredClone(a) } })];
  fc.assert(
    fc.property(schemas, (schema) => {
      expect(compareSchemas(schema, structuredClone(schema))).toEqual([]);
      expect(compareCrds(withSchema(schema), withSchema(schema))).toEqual([]);
    }),
    SEEDED,
  );
});

test('a sample is valid, and the same every time', () => {
  fc.assert(
    fc.property(schemas, fc.constantFrom('full', 'minimal'), (schema, fill) => {
      expect(isValid(schema, sampleValue(schema, fill))).toBe(true);
      expect(sampleValue(schema, fill)).toEqual(sampleValue(structuredClone(schema), fill));
    }),
    SEEDED,
  );
});

test('a sample that was valid before a change called safe is valid after it', () => {
  let safe = 0;
  fc.assert(
    fc.property(schemas, schemas, fc.array(low, { maxLength: 4 }), (old, donor, path) => {
      const next = graft(old, donor, path);
      const changes = compareSchemas(old, next);
      if (changes.length === 0 || changes.some(({ breaking }) => breaking)) return;
      safe++;
      for (const fill of ['full', 'minimal'])
        for (const serial of [0, 1, 5]) expect(isValid(next, sampleValue(old, fill, serial))).toBe(true);
    }),
    { ...SEEDED, numRuns: 1500 },
  );
  expect(safe).toBeGreaterThan(100);
});

const root = (spec) => ({ type: 'object', properties: { spec, status: { type: 'object' } } });
const text = { type: 'string' };

test('a full sample has every field, and one of each set of alternatives', () => {
  const spec = {
    type: 'object',
    properties: { a: text, b: text, c: text },
    oneOf: [{ required: ['a'] }, { required: ['b'] }],
  };
  expect(sampleContent(root(spec), 'full')).toEqual({ spec: { a: 'sample', c: 'sample' }, status: {} });
});

test('a refusal by a CEL rule costs the smallest field that the rule names, not their parent', () => {
  const properties = { small: text, large: { type: 'object', properties: { a: text, b: text } }, other: text };
  const schema = root({
    type: 'object',
    properties,
    'x-kubernetes-validations': [{ rule: 'has(self.large) != has(self.small)', message: 'one only' }],
  });
  const repair = new Repair(schema, sampleContent(schema, 'full'));
  expect(
    repair.mend({ message: 'is invalid', causes: [{ field: 'spec', message: 'Invalid value: "object": one only' }] }),
  ).toBe(true);
  expect(Object.keys(repair.content.spec)).toEqual(['large', 'other']);
});

test('a CRD that allows one name gets it', () => {
  expect(sampleName({ 'x-kubernetes-validations': [{ rule: "self.metadata.name == 'cluster'" }] }, 'x')).toBe(
    'cluster',
  );
});
