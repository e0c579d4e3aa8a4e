// A schema allows more than an operator's Go types do. One resource that does not decode stops the operator from
// listing its whole kind, and it goes on reporting ready.

import { isRecord, memo } from '../model/data.ts';
import type { Schema } from '../model/kube.ts';
import { sampleValue } from './sample.ts';
import { fitsText } from './sample-text.ts';

interface Meaning {
  /** Matches the field's name, in lower-case words. */
  name: RegExp;
  description: RegExp;
  texts: string[];
}

const TIME: Meaning = {
  name: /\b(timestamp|date|at|since|until|not (before|after)|last .*time)$/,
  description: /\b(RFC ?3339|timestamp|ISO ?8601 (date|time))/i,
  texts: ['2030-01-01T00:00:00Z'],
};

const DURATION: Meaning = {
  name: /\b(duration|timeout|interval|period|ttl|delay|wait|time|lifetime|age|backoff|deadline|frequency|window|retention|grace|jitter|skew|cooldown|keepalive|resync|expiry|expiration|every|for|before|after)s?$|\b(duration|timeout|interval|ttl)\b/,
  description:
    /duration|\b(how (long|often|frequently)|(amount|length|period) of time|interval|timeout|time to)\b|\b\d+(ms|s|m|h)\b/i,
  texts: ['1h', '1m', '10s', '24h', '2160h'],
};

const RANGE: Meaning = {
  name: /\b(cidr|subnet)s?$/,
  description: /\bCIDR/,
  texts: ['192.0.2.0/24', '198.51.100.0/24', '203.0.113.0/24'],
};

const ADDRESS: Meaning = {
  name: /\b(ips?|address|addresses)$/,
  description: /\bIP address/i,
  texts: ['192.0.2.1', '192.0.2.2'],
};

/** A plain string takes any of these, so a wrong guess costs little. The first that matches is taken. */
const MEANINGS: Meaning[] = [
  TIME,
  DURATION,
  {
    name: /\b(size|memory|cpu|storage|capacity|quantity|quota|limits?|requests?)$/,
    description: /\bquantity\b|\b\d+[KMGT]i\b/i,
    texts: ['1Gi', '1'],
  },
  { name: /\b(url|uri|endpoint)s?$/, description: /^(\S+ ){0,4}UR[LI]\b/i, texts: ['https://sample.invalid'] },
  RANGE,
  ADDRESS,
];

/** As in `startTime` and `expiry`, which some APIs make a moment and others a length of time. */
const MOMENT_OR_LENGTH = /\b(start|end|stop|finish|creat|complet|updat|expir)\w* time$|\b(expiry|expiration|deadline)$/;

/** The wording of Kubernetes' own types, such as a label selector's operator, which have no enum. */
const LISTED = /\b(?:Valid|Possible|Allowed|Supported) \w+ (?:are|include):? ["'`]?([A-Z]\w+)/;

const wordsOf = (name: string): string =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[-_]/g, ' ')
    .toLowerCase();

/** Undefined where a string may be either of two types that take no value in common. */
function textsFor(name: string, description: string): string[] | undefined {
  const words = wordsOf(name);
  const listed = LISTED.exec(description)?.[1];
  const described = MEANINGS.find((meaning) => meaning.description.test(description));
  if (MOMENT_OR_LENGTH.test(words)) return described === TIME || described === DURATION ? described.texts : undefined;
  const named = MEANINGS.find((meaning) => meaning.name.test(words));
  if (named === DURATION && described === TIME && words.endsWith('time')) return TIME.texts;
  if (named === ADDRESS && RANGE.description.test(description)) return RANGE.texts;
  return named?.texts ?? (listed ? [listed] : (described?.texts ?? []));
}

function narrowText(schema: Schema, name: string, description: string): Schema | undefined {
  // The server holds a value to its format, and a default is one that the operator reads every day.
  if (schema.format || schema.default) return schema;
  const texts = textsFor(name, description)?.filter((text) => fitsText(schema, text));
  if (!texts) return schema.pattern ? schema : undefined;
  return texts.length > 0 ? { ...schema, enum: texts } : schema;
}

/** For a field that must be there, though nothing says what it holds. Raw JSON takes an object, and so does a struct. */
function bestGuess(schema: Schema): Schema {
  if (schema.type === 'string') return { ...schema, enum: DURATION.texts };
  return { type: /^(\S+ ){0,4}(list|array)\b/i.test(schema.description ?? '') ? 'array' : 'object', maxItems: 0 };
}

/** Undefined where no value can be trusted. The items of a list go by its name, and by its description if they have none. */
function narrow(schema: Schema, name: string, inherited = ''): Schema | undefined {
  const description = schema.description ?? inherited;
  if (schema.enum) return schema;
  // A quantity takes a number, and few strings.
  if (schema['x-kubernetes-int-or-string'])
    return { ...schema, enum: [sampleValue(schema, 'minimal'), ...['1'].filter((text) => fitsText(schema, text))] };
  if (schema.type === 'string') return narrowText(schema, name, description);
  if (schema.type === 'array') {
    const items = narrow(schema.items ?? {}, name, description);
    return items
      ? { ...schema, items }
      : { ...schema, items: bestGuess(schema.items ?? {}), maxItems: schema.minItems ?? 0 };
  }
  if (schema.type === 'object' || schema.properties) return narrowObject(schema, name);
  return schema.type ? schema : undefined;
}

/** A free-form object is left empty: its type may well be a map of something other than strings. */
function narrowObject(schema: Schema, name: string): Schema {
  const { 'x-kubernetes-preserve-unknown-fields': _free, additionalProperties, properties, ...rest } = schema;
  const fields = Object.entries(properties ?? {}).flatMap(([key, field]): [string, Schema][] => {
    const isDemanded = [schema, ...(schema.oneOf ?? []), ...(schema.anyOf ?? []), ...(schema.allOf ?? [])].some(
      ({ required }) => required?.includes(key),
    );
    const narrowed = narrow(field, key) ?? (isDemanded ? bestGuess(field) : undefined);
    return narrowed ? [[key, narrowed]] : [];
  });
  const values = isRecord(additionalProperties) ? narrow(additionalProperties, name) : undefined;
  const needsKeys = !properties && Boolean(schema.minProperties);
  return {
    ...rest,
    properties: properties && Object.fromEntries(fields),
    additionalProperties: values ?? (needsKeys ? bestGuess({}) : undefined),
  };
}

const known = new WeakMap<Schema, Schema>();

/** The part of a CRD version's schema whose values an operator can be trusted to decode. */
export function decodable(root: Schema): Schema {
  return memo(known, root, () => narrowObject(root, ''));
}
