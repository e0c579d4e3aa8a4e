import { canonical, isRecord } from '../model/data.ts';
import type { Schema } from '../model/kube.ts';
import { clip, listOf } from '../model/words.ts';
import { admitsOldResources } from './presence.ts';
import { restatesListType } from './uniqueness.ts';

export interface SchemaChange {
  path: string;
  change: string;
  /** Completes a sentence whose subject is the field. */
  predicate: string;
  breaking: boolean;
}

type Difference = Omit<SchemaChange, 'path'>;
type Check = (old: Schema, next: Schema) => Difference[];

const PRESERVE = 'x-kubernetes-preserve-unknown-fields';

const breaking = (change: string, predicate: string): Difference => ({ change, predicate, breaking: true });
const safe = (change: string, predicate: string): Difference => ({ change, predicate, breaking: false });
const show = (value: unknown): string => clip(JSON.stringify(value), 80);
const same = (a: unknown, b: unknown): boolean => a === b || canonical(a) === canonical(b);

function without<T>(items: T[] = [], others: T[] = []): T[] {
  const known = new Set(others.map(canonical));
  return items.filter((item) => !known.has(canonical(item)));
}

function typeOf(schema: Schema): string {
  return schema['x-kubernetes-int-or-string'] ? 'integer or string' : (schema.type ?? 'any type');
}

const WIDER: Record<string, string[]> = { integer: ['number', 'integer or string'], string: ['integer or string'] };

const type: Check = (old, next) => {
  const [from, to] = [typeOf(old), typeOf(next)];
  if (from === to) return [];
  const widened = to === 'any type' || WIDER[from]?.includes(to);
  return [(widened ? safe : breaking)('type-changed', `changed from ${from} to ${to}`)];
};

const enumeration: Check = (old, next) => {
  if (!next.enum) return old.enum ? [safe('enum-removed', 'is no longer limited to a list of values')] : [];
  if (!old.enum) return [breaking('enum-added', `is now limited to ${listOf(next.enum.map(show), 5)}`)];
  const [removed, added] = [without(old.enum, next.enum), without(next.enum, old.enum)];
  return [
    ...(removed.length > 0
      ? [breaking('enum-value-removed', `no longer accepts ${listOf(removed.map(show), 5)}`)]
      : []),
    ...(added.length > 0 ? [safe('enum-value-added', `now also accepts ${listOf(added.map(show), 5)}`)] : []),
  ];
};

/** A keyword that restricts when it is added or changed, and frees when it is removed. */
function constraint(key: keyof Schema, id: string, harmless?: Check): Check {
  return (old, next) => {
    const [from, to] = [old[key], next[key]];
    if (same(from, to)) return [];
    if (to === undefined) return [safe(`${id}-removed`, `no longer has the ${key} ${show(from)}`)];
    const exempt = harmless?.(old, next) ?? [];
    if (exempt.length > 0) return exempt;
    if (from === undefined) return [breaking(`${id}-added`, `now has the ${key} ${show(to)}`)];
    return [breaking(`${id}-changed`, `has the ${key} ${show(to)} in place of ${show(from)}`)];
  };
}

/** Formats that take every value of the type, and the union that controller-gen writes beside int-or-string. */
const idleFormat: Check = (old, next) =>
  ['int64', 'double', 'password'].includes(next.format ?? '')
    ? [safe(old.format ? 'format-changed' : 'format-added', `now has the format ${show(next.format)}`)]
    : [];
const intOrStringUnion: Check = (_old, next) =>
  next['x-kubernetes-int-or-string'] && same(next.anyOf, [{ type: 'integer' }, { type: 'string' }])
    ? [safe('any-of-added', 'now spells out that it is an integer or a string')]
    : [];

function bound(key: keyof Schema & `${'min' | 'max'}${string}`): Check {
  const id = key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return (old, next) => {
    const [from, to] = [old[key], next[key]];
    if (from === to) return [];
    if (to === undefined) return [safe(`${id}-removed`, `no longer has a ${key}`)];
    if (from === undefined) {
      const idle = to === 0 && key.startsWith('min') && key !== 'minimum';
      return [(idle ? safe : breaking)(`${id}-added`, `now has a ${key} of ${to}`)];
    }
    const verb = to > from ? 'raised' : 'lowered';
    const tighter = key.startsWith('min') === to > from;
    return [(tighter ? breaking : safe)(`${id}-${verb}`, `has its ${key} ${verb} from ${from} to ${to}`)];
  };
}

/** A switch, with what turning it on and turning it off mean. */
function toggle(key: keyof Schema, on: Difference, off: Difference): Check {
  return (old, next) => (Boolean(old[key]) === Boolean(next[key]) ? [] : [next[key] ? on : off]);
}

/** Whether a default is what a program reads from an absent field anyway. An empty object wakes the defaults inside it. */
function defaultsToZero({ default: value, properties = {} }: Schema): boolean {
  if (!isRecord(value)) return Array.isArray(value) ? value.length === 0 : !value;
  const inner = Object.values(properties).filter((field) => field.default !== undefined);
  return Object.keys(value).length === 0 && inner.every(defaultsToZero);
}

const IMAGE = /^([\w.-]+(?::\d+)?(?:\/[\w.-]+)+):[\w.-]+$/;

/** Any other change of a default changes what the resources that leave the field out mean. */
const defaults: Check = (old, next) => {
  if (same(old.default, next.default)) return [];
  if (old.default === undefined)
    return [(defaultsToZero(next) ? safe : breaking)('default-added', `now defaults to ${show(next.default)}`)];
  if (next.default === undefined) return [breaking('default-removed', `no longer defaults to ${show(old.default)}`)];
  const [from, to] = [old, next].map((schema) => IMAGE.exec(String(schema.default))?.[1]);
  // An operator's images move on with every release.
  const grade = from && from === to ? safe : breaking;
  return [grade('default-changed', `defaults to ${show(next.default)} in place of ${show(old.default)}`)];
};

const LONGEST_RULE = 160;

const oneLine = (text: unknown): string => String(text).replace(/\s+/g, ' ').trim();

/** Half a rule says nothing, so a long one goes by the message that its author gave it. */
function quoteRule(schema: Schema, rule: string): string {
  if (rule.length <= LONGEST_RULE) return rule;
  const { message } = schema['x-kubernetes-validations']?.find((entry) => oneLine(entry.rule) === rule) ?? {};
  return message ? `the rule "${oneLine(message)}"` : 'a long rule in x-kubernetes-validations';
}

const celRules: Check = (old, next) => {
  const rules = (schema: Schema): string[] =>
    (schema['x-kubernetes-validations'] ?? []).map(({ rule }) => oneLine(rule));
  return [
    ...without(rules(next), rules(old)).map((rule) =>
      (admitsOldResources(rule, rules(old), old, next) || restatesListType(rule, old) ? safe : breaking)(
        'cel-rule-added',
        `must now satisfy ${quoteRule(next, rule)}`,
      ),
    ),
    ...without(rules(old), rules(next)).map((rule) =>
      safe('cel-rule-removed', `need no longer satisfy ${quoteRule(old, rule)}`),
    ),
  ];
};

const listType: Check = (old, next) => {
  const describe = (schema: Schema): string => {
    const keys = schema['x-kubernetes-list-map-keys'];
    return `${schema['x-kubernetes-list-type'] ?? 'atomic'}${keys ? ` by ${keys.join(', ')}` : ''}`;
  };
  const [from, to] = [describe(old), describe(next)];
  // A set or a map refuses the duplicates that an atomic list may hold.
  return from === to
    ? []
    : [(to === 'atomic' ? safe : breaking)('list-type-changed', `changed its list type from ${from} to ${to}`)];
};

const mapType: Check = (old, next) => {
  const [from, to] = [old, next].map((schema) => schema['x-kubernetes-map-type'] ?? 'granular');
  return from === to ? [] : [safe('map-type-changed', `changed its map type from ${from} to ${to}`)];
};

const pruning: Check = (old, next) => {
  if (Boolean(old[PRESERVE]) === Boolean(next[PRESERVE])) return [];
  if (next[PRESERVE]) return [safe('pruning-disabled', 'now keeps unknown fields')];
  // A scalar has no fields, and a map keeps every key.
  const keepsAll = (schema: Schema): boolean =>
    schema.items
      ? keepsAll(schema.items)
      : Boolean(schema[PRESERVE] || schema.additionalProperties) || !['object', 'any type'].includes(typeOf(schema));
  return keepsAll(next)
    ? [safe('pruning-enabled', 'is no longer marked as keeping unknown fields, and has none to drop')]
    : [breaking('pruning-enabled', 'now drops the unknown fields that it used to keep')];
};

const description: Check = (old, next) =>
  old.description === next.description ? [] : [safe('description-changed', 'has a new description')];

const CHECKS: Check[] = [
  type,
  enumeration,
  defaults,
  celRules,
  listType,
  mapType,
  description,
  constraint('pattern', 'pattern'),
  constraint('format', 'format', idleFormat),
  constraint('multipleOf', 'multiple-of'),
  constraint('allOf', 'all-of'),
  constraint('anyOf', 'any-of', intOrStringUnion),
  constraint('oneOf', 'one-of'),
  constraint('not', 'not'),
  ...(['minimum', 'minLength', 'minItems', 'minProperties'] as const).map(bound),
  ...(['maximum', 'maxLength', 'maxItems', 'maxProperties'] as const).map(bound),
  toggle('nullable', safe('nullable-added', 'may now be null'), breaking('nullable-removed', 'may no longer be null')),
  toggle(
    'exclusiveMinimum',
    breaking('exclusive-minimum-added', 'may no longer equal its minimum'),
    safe('exclusive-minimum-removed', 'may now equal its minimum'),
  ),
  toggle(
    'exclusiveMaximum',
    breaking('exclusive-maximum-added', 'may no longer equal its maximum'),
    safe('exclusive-maximum-removed', 'may now equal its maximum'),
  ),
  pruning,
  toggle(
    'x-kubernetes-embedded-resource',
    breaking('embedded-resource-added', 'must now be a whole Kubernetes object'),
    breaking('embedded-resource-removed', 'no longer keeps apiVersion, kind and metadata by itself'),
  ),
];

const child = (path: string, name: string): string => (path ? `${path}.${name}` : name);

/** The schema of a map's values; `true` takes anything. */
function valuesOf({ additionalProperties }: Schema): Schema | undefined {
  if (isRecord(additionalProperties)) return additionalProperties;
  return additionalProperties ? { [PRESERVE]: true } : undefined;
}

/** The server keeps these on every whole object, whether or not its schema lists them. */
function isImplicit(owner: Schema, path: string, name: string): boolean {
  if (path === 'metadata') return true;
  return (
    (path === '' || Boolean(owner['x-kubernetes-embedded-resource'])) &&
    ['apiVersion', 'kind', 'metadata'].includes(name)
  );
}

function compareFields(old: Schema, next: Schema, path: string): SchemaChange[] {
  const changes: SchemaChange[] = [];
  const add = (name: string, difference: Difference): number =>
    changes.push({ path: child(path, name), ...difference });
  const [oldValues, nextValues] = [valuesOf(old), valuesOf(next)];
  const [oldFields, nextFields] = [old, next].map((schema) => new Map(Object.entries(schema.properties ?? {})));
  for (const [name, field] of oldFields ?? []) {
    const successor = nextFields?.get(name) ?? nextValues;
    if (successor) changes.push(...compareSchemas(field, successor, child(path, name)));
    else if (next[PRESERVE] || isImplicit(next, path, name))
      add(name, safe('field-untyped', 'is kept but no longer described'));
    else add(name, breaking('field-removed', 'was removed'));
  }
  for (const [name, field] of nextFields ?? []) {
    if (oldFields?.has(name)) continue;
    // Resources may already hold anything under that name.
    const wasFree = old[PRESERVE] && next[PRESERVE] && !isImplicit(old, path, name);
    const narrows = wasFree && compareSchemas({ [PRESERVE]: true }, field).some((change) => change.breaking);
    add(
      name,
      narrows
        ? breaking('field-typed', `could hold anything, and must now fit a schema (${typeOf(field)})`)
        : safe('field-added', 'is new'),
    );
  }
  if (oldValues && nextValues) changes.push(...compareSchemas(oldValues, nextValues, child(path, '*')));
  else if (oldValues && !next[PRESERVE])
    add('*', breaking('field-removed', 'was removed: the map no longer takes any key'));
  else if (nextValues && old[PRESERVE])
    changes.push(...compareSchemas({ [PRESERVE]: true }, nextValues, child(path, '*')));
  for (const name of without(next.required, old.required)) {
    // Making an existing field required is incompatible to crdify and OLM, default or not.
    const filled = !oldFields?.has(name) && nextFields?.get(name)?.default !== undefined;
    add(
      name,
      filled
        ? safe('required-added', 'is now required, and has a default')
        : breaking('required-added', 'is now required'),
    );
  }
  for (const name of without(old.required, next.required)) {
    if (nextFields?.has(name)) add(name, safe('required-removed', 'is now optional'));
  }
  return changes;
}

function compareItems(old: Schema, next: Schema, path: string): SchemaChange[] {
  const changes = old.items && next.items ? compareSchemas(old.items, next.items, `${path}[*]`) : [];
  // A list's key could never be absent, so saying that it is required changes nothing.
  const keys = (old['x-kubernetes-list-map-keys'] ?? []).map((key) => `${path}[*].${key}`);
  return changes.map((entry) =>
    entry.change === 'required-added' && keys.includes(entry.path) ? { ...entry, breaking: false } : entry,
  );
}

/** Every difference between two normalized schemas. */
export function compareSchemas(old: Schema, next: Schema, path = ''): SchemaChange[] {
  const [retyped] = type(old, next);
  // Nothing else about a field matters once its values are of the wrong type.
  if (retyped?.breaking) return [{ path, ...retyped }];
  const changes = [
    ...CHECKS.flatMap((check) => check(old, next)).map((difference) => ({ path, ...difference })),
    ...compareFields(old, next, path),
    ...compareItems(old, next, path),
  ];
  // With its items' enum on the list itself, as a misplaced marker gives, no resource could ever hold the field.
  const tookNothing = old.type === 'array' && old.enum?.every((value) => !Array.isArray(value));
  return tookNothing ? changes.map((change) => ({ ...change, breaking: false })) : changes;
}
