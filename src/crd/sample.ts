import { isRecord, type Values } from '../model/data.ts';
import type { Schema } from '../model/kube.ts';
import { sampleText } from './sample-text.ts';

export type Fill = 'full' | 'minimal';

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

/** The fields to fill, most needed first. Of alternatives, the first is taken. */
function fieldsOf(schema: Schema, fill: Fill): string[] {
  const names = Object.keys(schema.properties ?? {});
  const [chosen, ...rivals] = schema.oneOf ?? [];
  const needed = new Set(
    [schema, chosen, schema.anyOf?.[0], ...(schema.allOf ?? [])].flatMap((part) => part?.required ?? []),
  );
  const excluded = new Set(rivals.flatMap((rival) => rival.required ?? []));
  const optional = names.filter((name) => !needed.has(name) && !excluded.has(name));
  const wanted = fill === 'full' ? (schema.maxProperties ?? Number.POSITIVE_INFINITY) : (schema.minProperties ?? 0);
  return [...needed, ...optional.slice(0, Math.max(0, wanted - needed.size))];
}

function sampleObject(schema: Schema, fill: Fill, serial: number): Values {
  const values = isRecord(schema.additionalProperties) ? schema.additionalProperties : {};
  const entries = fieldsOf(schema, fill).map((name) => [
    name,
    sampleValue(schema.properties?.[name] ?? values, fill, serial),
  ]);
  if (schema.additionalProperties || schema['x-kubernetes-preserve-unknown-fields']) {
    const wanted = Math.max(schema.minProperties ?? 0, fill === 'full' ? entries.length + 1 : 0);
    while (entries.length < Math.min(wanted, schema.maxProperties ?? MOST_ITEMS, MOST_ITEMS)) {
      entries.push([`sample${entries.length || ''}`, sampleValue(values, fill, serial)]);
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
  if (schema['x-kubernetes-int-or-string']) return sampleNumber(schema, serial);
  switch (schema.type) {
    case 'boolean':
      return serial % 2 === 0;
    case 'integer':
    case 'number':
      return sampleNumber(schema, serial);
    case 'array': {
      const wanted = Math.max(schema.minItems ?? 0, fill === 'full' ? 1 : 0);
      const length = Math.min(wanted, schema.maxItems ?? wanted, MOST_ITEMS);
      return Array.from({ length }, (_item, index) => sampleValue(schema.items ?? {}, fill, serial + index));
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

/** A resource's own content: everything but its type, metadata and status. */
export function sampleContent(root: Schema, fill: Fill): Values {
  const { apiVersion: _version, kind: _kind, metadata: _metadata, status, ...content } = sampleObject(root, fill, 0);
  // An empty resource would show nothing of a field that becomes required inside spec.
  if (root.properties?.spec && !content.spec) content.spec = sampleValue(root.properties.spec, fill);
  return root.required?.includes('status') ? { ...content, status } : content;
}
