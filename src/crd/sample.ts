import { isRecord, unique, type Values } from '../model/data.ts';
import type { Schema } from '../model/kube.ts';
import { EACH, type Gaps, rivalFields } from './gaps.ts';
import { sampleText } from './sample-text.ts';
import { childSchema } from './schema-path.ts';

/** Every field, only the required ones, or those and what earlier samples left out. */
export type Fill = 'full' | 'minimal' | Gaps;

/** A schema may demand any length; past this the sample is left for the server to refuse. */
const MOST_ITEMS = 64;
const MOST_CHARACTERS = 4096;

function sampleNumber(schema: Schema, serial: number): number {
  const { minimum = Number.NEGATIVE_INFINITY, maximum = Number.POSITIVE_INFINITY, multipleOf: step = 1 } = schema;
  const fits = (n: number): boolean =>
    (schema.exclusiveMinimum ? n > minimum : n >= minimum) && (schema.exclusiveMaximum ? n < maximum : n <= maximum);
  const [lowest, highest] = [Math.ceil(minimum / step), Math.floor(maximum / step)];
  const multiples = [1 + serial, lowest + serial, lowest + 1, lowest, highest, highest - 1].map((n) => n * step);
  return [...multiples, (minimum + maximum) / 2].find((n) => Number.isFinite(n) && fits(n)) ?? 1;
}

function fillOf(fill: Fill, child: string): Fill {
  return typeof fill === 'string' ? fill : (fill.inside.get(child) ?? 'minimal');
}

function chooseBranch(branches: Schema[], fill: Fill): Schema | undefined {
  if (typeof fill === 'string') return branches[0];
  return (
    branches.find((branch) => fill.branches.includes(branch)) ??
    branches.find(({ required = [] }) => required.some((name) => fill.inside.has(name))) ??
    branches[0]
  );
}

/** The members of a union that a sibling chooses between, as in `type: S3` beside `s3`. One that has gaps is chosen. */
function chooseMember({ properties = {} }: Schema, fill: Fill): { tag: Values; member?: string; rivals: string[] } {
  const names = typeof fill === 'string' ? [] : Object.keys(properties);
  for (const key of names) {
    const members = (properties[key]?.enum ?? []).flatMap((value) =>
      names.filter((name) => name.toLowerCase() === String(value).toLowerCase()).map((name) => ({ name, value })),
    );
    const chosen = members.find(({ name }) => fillOf(fill, name) !== 'minimal');
    if (!chosen) continue;
    const rivals = members.filter((member) => member !== chosen).map(({ name }) => name);
    return { tag: { [key]: chosen.value }, member: chosen.name, rivals };
  }
  return { tag: {}, rivals: [] };
}

/** The fields to fill, most needed first, each with what the chosen alternatives add to its schema. */
function fieldsOf(schema: Schema, fill: Fill): [string, Schema][] {
  const { oneOf = [], anyOf = [], allOf = [], properties = {} } = schema;
  const [one, any] = [chooseBranch(oneOf, fill), chooseBranch(anyOf, fill)];
  const { tag, member, rivals } = chooseMember(schema, fill);
  const needed = new Set([
    ...[schema, one, any, ...allOf].flatMap((part) => part?.required ?? []),
    ...(member ? [...Object.keys(tag), member] : []),
  ]);
  const excluded = new Set([
    ...rivalFields(oneOf, one),
    ...(fill === 'full' ? [] : rivalFields(anyOf, any)),
    ...rivals,
  ]);
  const optional = Object.keys(properties).filter((name) => !needed.has(name) && !excluded.has(name));
  const wished = optional.filter((name) => fillOf(fill, name) !== 'minimal');
  const size = Math.min(
    Math.max(needed.size + wished.length, schema.minProperties ?? 0),
    schema.maxProperties ?? Number.POSITIVE_INFINITY,
  );
  const values = isRecord(schema.additionalProperties) ? schema.additionalProperties : {};
  return [...needed, ...unique([...wished, ...optional]).slice(0, Math.max(0, size - needed.size))].map((name) => {
    const limits = [one, any].map((branch) => limitsOf(branch?.properties?.[name]));
    const chosen = Object.hasOwn(tag, name) ? { enum: [tag[name]] } : {};
    return [name, Object.assign({}, properties[name] ?? values, ...limits, chosen) as Schema];
  });
}

/** What a branch demands of a field's own value. */
function limitsOf({ properties: _properties, items: _items, required: _required, ...limits }: Schema = {}): Schema {
  return limits;
}

function sampleObject(schema: Schema, fill: Fill, serial: number): Values {
  const values = isRecord(schema.additionalProperties) ? schema.additionalProperties : {};
  const entries = fieldsOf(schema, fill).map(([name, field]) => [name, sampleValue(field, fillOf(fill, name), serial)]);
  const each = fillOf(fill, EACH);
  if (schema.additionalProperties || schema['x-kubernetes-preserve-unknown-fields']) {
    const wanted = Math.max(schema.minProperties ?? 0, each === 'minimal' ? 0 : entries.length + 1);
    while (entries.length < Math.min(wanted, schema.maxProperties ?? MOST_ITEMS, MOST_ITEMS)) {
      entries.push([`sample${entries.length || ''}`, sampleValue(values, each, serial)]);
    }
  }
  const object = Object.fromEntries(entries) as Values;
  if (!schema['x-kubernetes-embedded-resource']) return object;
  return { ...object, apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'sample' } };
}

/**
 * A value for a normalized schema, the same every time. Zero values are avoided, as controllers drop them.
 * `serial` tells the items of one list apart.
 */
export function sampleValue(schema: Schema, fill: Fill, serial = 0): unknown {
  if (schema.enum) {
    const meaningful = schema.enum.filter(Boolean);
    return meaningful[serial % meaningful.length] ?? schema.enum[0];
  }
  if (schema['x-kubernetes-int-or-string'])
    return typeof fill !== 'string' && fill.lacksText ? sampleText(schema, serial) : sampleNumber(schema, serial);
  switch (schema.type) {
    case 'boolean':
      return serial % 2 === 0;
    case 'integer':
    case 'number':
      return sampleNumber(schema, serial);
    case 'array': {
      const each = fillOf(fill, EACH);
      const wanted = Math.max(schema.minItems ?? 0, each === 'minimal' ? 0 : 1);
      const length = Math.min(wanted, schema.maxItems ?? wanted, MOST_ITEMS);
      return Array.from({ length }, (_item, index) => sampleValue(schema.items ?? {}, each, serial + index));
    }
    case 'object':
      return sampleObject(schema, fill, serial);
    default:
      if (!schema.type && schema.properties) return sampleObject(schema, fill, serial);
      return sampleText({ ...schema, minLength: Math.min(schema.minLength ?? 0, MOST_CHARACTERS) }, serial);
  }
}

/** The name that a resource must have, where its CRD allows only one, else the name given. */
export function sampleName(root: Schema, name: string): string {
  const rules = (root['x-kubernetes-validations'] ?? []).map(({ rule }) => rule).join('\n');
  const fixed = /self\.metadata\.name\s*(?:==|in\s*\[)\s*['"]([^'"]+)['"]/.exec(rules)?.[1];
  const schema = root.properties?.metadata?.properties?.name;
  const limited = schema?.enum ?? schema?.pattern ?? (schema?.maxLength ?? name.length) < name.length;
  return fixed ?? (schema && limited ? String(sampleValue(schema, 'minimal')) : name);
}

/** A resource's own content: everything but its type and metadata. */
export function sampleContent(root: Schema, fill: Fill): Values {
  const { apiVersion: _version, kind: _kind, metadata: _metadata, ...content } = sampleObject(root, fill, 0);
  // An empty resource would show nothing of a field that becomes required inside spec.
  if (root.properties?.spec && !content.spec) content.spec = sampleValue(root.properties.spec, fillOf(fill, 'spec'));
  return content;
}

function withoutNulls(value: unknown, schema: Schema | undefined): unknown {
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item, schema?.items));
  if (!isRecord(value) || !schema) return value;
  const entries = Object.entries(value).flatMap(([key, inner]) => {
    const field = childSchema(schema, key);
    return inner === null && field && !field.nullable ? [] : [[key, withoutNulls(inner, field)]];
  });
  return Object.fromEntries(entries);
}

/** A sample as its author meant it: a key with nothing under it is not there, and kubebuilder's bare `spec:` is empty. */
export function asMeant<T extends Values>(sample: T, root: Schema): T {
  const spec = sample.spec === null && root.properties?.spec?.type === 'object' ? { spec: {} } : {};
  return withoutNulls({ ...sample, ...spec }, root) as T;
}
