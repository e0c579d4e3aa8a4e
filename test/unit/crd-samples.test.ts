import { describe, expect, test } from 'vitest';
import { damageTo } from '../../src/crd/damage.ts';
import { fieldsHeld, gapsIn } from '../../src/crd/gaps.ts';
import { asMeant, sampleContent } from '../../src/crd/sample.ts';

const text = { type: 'string' };
const object = (properties, more) => ({ type: 'object', properties, ...more });
const root = (spec, status) => object({ apiVersion: text, metadata: object(), spec, ...(status && { status }) });
const either = (...names) => names.map((name) => ({ required: [name] }));

/** The specs of the samples that follow the full one, until nothing is left out. */
function extras(spec, first = sampleContent(root(spec), 'full')) {
  const bodies = [first];
  while (gapsIn(root(spec), bodies).count > 0 && bodies.length < 9)
    bodies.push(sampleContent(root(spec), gapsIn(root(spec), bodies)));
  return bodies.slice(1).map((body) => body.spec);
}

describe('further samples', () => {
  const [a, b, c] = [text, text, text];

  test.each([
    ['are not made without alternatives', object({ a, b }), []],
    ['take each branch of a oneOf, and no more', object({ a, b, c }, { oneOf: either('a', 'b') }), [{ b: 'sample' }]],
    [
      'take each branch of an anyOf alone',
      object({ a, b }, { anyOf: either('a', 'b') }),
      [{ a: 'sample' }, { b: 'sample' }],
    ],
    [
      'reach a branch inside a branch, in a list',
      object(
        { a, b: { type: 'array', items: object({ a, c }, { oneOf: either('a', 'c') }) } },
        { oneOf: either('a', 'b') },
      ),
      [{ b: [{ a: 'sample' }] }, { b: [{ c: 'sample' }] }],
    ],
    [
      'give a branch the value that marks it',
      object(
        { kind: text, a, b },
        { oneOf: ['a', 'b'].map((name) => ({ required: ['kind', name], properties: { kind: { enum: [name] } } })) },
      ),
      [{ kind: 'b', b: 'sample' }],
    ],
    ['take turns under maxProperties', object({ a, b, c }, { maxProperties: 1 }), [{ b: 'sample' }, { c: 'sample' }]],
    ['try an integer or string as a string', object({ a: { 'x-kubernetes-int-or-string': true } }), [{ a: 'sample' }]],
  ])('%s', (_name, spec, expected) => {
    expect(extras(spec)).toEqual(expected);
  });

  test('hold a member of a union that a repair dropped, with its tag', () => {
    const spec = object({ type: { ...text, enum: ['Disk', 'S3'] }, disk: text, s3: text });
    expect(extras(spec, { spec: { type: 'Disk', disk: 'x' } })).toEqual([{ type: 'S3', s3: 'sample' }]);
  });
});

test('only a full sample has a status', () => {
  const schema = root(object({}), object({ phase: text }));
  expect(sampleContent(schema, 'full').status).toEqual({ phase: 'sample' });
  expect(sampleContent(schema, 'minimal')).toEqual({ spec: {} });
});

test('the fields held are counted over all samples, through lists and maps', () => {
  const map = { type: 'object', additionalProperties: object({ c: text, d: text }) };
  const schema = root(
    object({ on: { type: 'boolean' }, list: { type: 'array', items: text }, map }),
    object({ e: text }),
  );
  expect(fieldsHeld(schema, [])).toEqual({ held: 0, total: 5 });
  expect(fieldsHeld(schema, [{ spec: { on: false, list: [] } }, { spec: { map: { x: { c: '' } } } }])).toEqual({
    held: 2,
    total: 5,
  });
});

test('a key with nothing under it is dropped unless null is a value there, and a bare spec is empty', () => {
  const schema = root(object({ a: text, b: { ...text, nullable: true } }));
  expect(asMeant({ spec: null }, schema)).toEqual({ spec: {} });
  expect(asMeant({ spec: { a: null, b: null } }, schema)).toEqual({ spec: { b: null } });
});

describe('damage', () => {
  const schema = root(object({ a: {}, b: {} }), object({ a: {} }));
  const nobody = { generated: false, written: false, statusWritten: false, converted: false };
  const operator = { written: true, statusWritten: true };
  const webhook = { converted: true };
  const spec = (a) => ({ spec: a === undefined ? {} : { a } });

  test.each([
    ['a changed value', spec(5), spec(0), {}, ['changed spec.a']],
    ['a lost false', spec(false), spec(), {}, ['lost spec.a']],
    ['a new default', spec(1), { spec: { a: 1, b: 2 } }, {}, []],
    ['another API version', { apiVersion: 'x/v1' }, { apiVersion: 'x/v2' }, {}, []],
    ['a value that an operator may have changed', spec(5), spec(6), operator, []],
    ['a zero that an operator may have dropped', spec(0), spec(), operator, []],
    ['a zero that the schema no longer holds', { spec: { gone: 0 } }, spec(), operator, ['lost spec.gone']],
    ["a field lost from the user's sample", spec(1), spec(), operator, ['lost spec.a']],
    ['a made-up field that an operator dropped', spec(1), spec(), { ...operator, generated: true }, []],
    ['a status that an operator replaced', { status: { a: 'x' } }, { status: {} }, { statusWritten: true }, []],
    ['a status that the schema prunes', { status: { b: 'x' } }, { status: {} }, operator, ['lost status.b']],
    ['a value that a conversion changes', spec('x'), spec(''), webhook, ['changed spec.a']],
    ['a duration that a conversion respells', spec('1h'), spec('1h0m0s'), webhook, []],
    ['a zero that a conversion drops', spec(0), spec(), webhook, []],
  ])('%s', (_name, stored, live, writers, expected) => {
    const found = Object.entries(damageTo(stored, live, schema, { ...nobody, ...writers }));
    expect(found.flatMap(([how, paths]) => paths.map((path) => `${how} ${path.join('.')}`))).toEqual(expected);
  });
});
