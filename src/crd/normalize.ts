import { isRecord, memo, type Values } from '../model/data.ts';
import type { CrdSpec, Schema } from '../model/kube.ts';
import { digestOf } from '../tools/digest.ts';

/** Keys that the server holds as pointers, so that a zero there means something: `minimum: 0` is a bound. */
const EXACT = new Set([
  'default',
  'example',
  'minimum',
  'maximum',
  'multipleOf',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'minProperties',
  'maxProperties',
  'externalDocs',
]);

/** Keys that the server drops when they are false or empty. It drops every unknown key. */
const OMIT_EMPTY = new Set([
  'description',
  'title',
  'type',
  'format',
  'pattern',
  'enum',
  'required',
  'nullable',
  'uniqueItems',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'x-kubernetes-int-or-string',
  'x-kubernetes-preserve-unknown-fields',
  'x-kubernetes-embedded-resource',
  'x-kubernetes-list-type',
  'x-kubernetes-list-map-keys',
  'x-kubernetes-map-type',
]);

function isEmpty(value: unknown): boolean {
  return !value || (Array.isArray(value) && value.length === 0);
}

/** The named fields that are not empty. */
function pick(source: unknown, keys: string): Values {
  const entries = isRecord(source) ? keys.split(' ').map((key) => [key, source[key]] as const) : [];
  return Object.fromEntries(entries.filter(([, value]) => !isEmpty(value)));
}

function each(list: unknown, normalize: (item: Values) => unknown): unknown[] | undefined {
  return Array.isArray(list) && list.length > 0 ? list.filter(isRecord).map(normalize) : undefined;
}

function normalizeKey(key: string, value: unknown): unknown {
  if (EXACT.has(key)) return value ?? undefined;
  if (OMIT_EMPTY.has(key)) return isEmpty(value) ? undefined : value;
  switch (key) {
    case 'items':
    case 'not':
    case 'additionalProperties':
      return isRecord(value) ? normalizeSchema(value) : (value ?? undefined);
    case 'allOf':
    case 'anyOf':
    case 'oneOf':
      return each(value, normalizeSchema);
    case 'properties': {
      const entries = Object.entries(isRecord(value) ? value : {});
      return entries.length > 0
        ? Object.fromEntries(entries.map(([name, inner]) => [name, normalizeSchema(inner)]))
        : undefined;
    }
    case 'x-kubernetes-validations':
      return each(value, (rule) => pick(rule, 'rule message messageExpression reason fieldPath optionalOldSelf'));
    default:
      return undefined;
  }
}

function normalizeSchema(schema: unknown): Schema {
  const entries = Object.entries(isRecord(schema) ? schema : {}).map(([key, value]) => [key, normalizeKey(key, value)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Schema;
}

function normalizeVersion(version: Values): Values {
  const schema = pick(version.schema, 'openAPIV3Schema').openAPIV3Schema;
  return {
    ...pick(version, 'name deprecated deprecationWarning'),
    served: version.served === true,
    storage: version.storage === true,
    schema: { openAPIV3Schema: normalizeSchema(schema) },
    subresources: pick(version.subresources, 'status scale'),
    additionalPrinterColumns: each(version.additionalPrinterColumns, (column) =>
      pick(column, 'name type format description priority jsonPath'),
    ),
    selectableFields: each(version.selectableFields, (field) => pick(field, 'jsonPath')),
  };
}

function normalizeConversion(conversion: CrdSpec['conversion']): Values {
  if (conversion?.strategy !== 'Webhook') return { strategy: 'None' };
  const client = conversion.webhook?.clientConfig;
  const service = client?.service && { port: 443, ...pick(client.service, 'name namespace path port') };
  const webhook = {
    ...pick(conversion.webhook, 'conversionReviewVersions'),
    clientConfig: { ...pick(client, 'url'), service },
  };
  return { strategy: 'Webhook', webhook };
}

const normalized = new WeakMap<CrdSpec, CrdSpec>();
const digests = new WeakMap<CrdSpec, string>();

/**
 * A spec as the server would return it, less `caBundle`, so that a chart's CRD and a live one can be compared.
 * Whatever a chart wrote there, the result has the shape that its type promises.
 */
export function normalizeSpec(spec: CrdSpec): CrdSpec {
  const known = normalized.get(spec);
  if (known) return known;
  const kind = String(spec.names?.kind);
  const result = {
    ...pick(spec, 'group scope preserveUnknownFields'),
    names: {
      singular: kind.toLowerCase(),
      listKind: `${kind}List`,
      ...pick(spec.names, 'kind plural singular listKind shortNames categories'),
    },
    versions: each(spec.versions, normalizeVersion) ?? [],
    conversion: normalizeConversion(spec.conversion),
  } as unknown as CrdSpec;
  normalized.set(spec, result).set(result, result);
  return result;
}

export function specDigest(spec: CrdSpec): string {
  return memo(digests, spec, () => digestOf(normalizeSpec(spec)));
}
