// What a template computes, as a function of the chart's values.
import { isRecord, unique, type Values, valueAt } from '../../model/data.ts';

/** The result of whatever depends on more than values, such as `lookup`, or on a function that is not modelled. */
export const UNKNOWN = Symbol('unknown');

/** A path into the top chart's values, as JSON, so that it can be a key. */
export type Key = string;
export const keyOf = (path: readonly (string | number)[]): Key => JSON.stringify(path);
export const pathOf = (key: Key): string[] => JSON.parse(key) as string[];

export interface Expression {
  get(values: Values): unknown;
  /** The values that it depends on. */
  reads: Key[];
  /** Those that its result is made from, and not merely chosen by. */
  sources: Key[];
  /** What more is known of its structure. */
  path?: string[];
  fields?: Map<string, Expression>;
  items?: Expression[];
  cases?: Case[];
  /** How many results its cases have, with those of the cases inside them. */
  ways?: number;
}
export type Case = [when: Expression, then: Expression];

export const literal = (value: unknown): Expression => ({ get: () => value, reads: [], sources: [] });
export const ALWAYS = literal(true);
export const OPAQUE = literal(UNKNOWN);

export function valueExpression(path: string[]): Expression {
  return { get: (values) => valueAt(values, path), reads: [keyOf(path)], sources: [keyOf(path)], path };
}

/** Most expressions read what one of their parts does, and share its list. */
function union(lists: Key[][]): Key[] {
  const [first = [], ...others] = unique(lists).filter(({ length }) => length > 0);
  if (others.length === 0) return first;
  const all = new Set(first);
  for (const list of others) for (const key of list) all.add(key);
  return all.size === first.length ? first : [...all];
}

export function derived(from: Expression[], sources: Expression[], get: Expression['get']): Expression {
  // Remembers the last result. Helpers share their parts, which would otherwise be evaluated exponentially often.
  let last: [Values, unknown] | undefined;
  return {
    get(values): unknown {
      if (last?.[0] !== values) last = [values, get(values)];
      return last[1];
    },
    reads: union(from.map(({ reads }) => reads)),
    sources: union(sources.map((part) => part.sources)),
  };
}

/** A function of arguments that must all be known. */
export function computed(args: Expression[], compute: (...values: unknown[]) => unknown, sources = args): Expression {
  return derived(args, sources, (values) => {
    const given = args.map((arg) => arg.get(values));
    return given.includes(UNKNOWN) ? UNKNOWN : compute(...given);
  });
}

export function truthOf(value: unknown): boolean | typeof UNKNOWN {
  if (value === UNKNOWN) return UNKNOWN;
  return typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}

export const not = (part: Expression): Expression => computed([part], (value) => !truthOf(value), []);

/** `and` stops at the first false part, and `or` at the first true one. */
function junction(parts: Expression[], stopsAt: boolean): Expression {
  return derived(parts, parts, (values) => {
    const results = parts.map((part) => part.get(values));
    const stop = results.findIndex((result) => truthOf(result) === stopsAt);
    return stop >= 0 ? results[stop] : results.includes(UNKNOWN) ? UNKNOWN : results.at(-1);
  });
}
export const and = (...parts: Expression[]): Expression => junction(parts, false);
export const or = (...parts: Expression[]): Expression => junction(parts, true);

/** A helper that merges maps in a loop doubles the cases in each round. Past so many, only the result is known. */
export const MOST_WAYS = 128;

/** The first case that holds. */
export function choice(cases: Case[]): Expression {
  const results = cases.map(([, then]) => then);
  const chosen = derived(cases.flat(), results, (values) => {
    const [when, then] = cases.find(([guard]) => truthOf(guard.get(values)) !== false) ?? [];
    return when?.get(values) === UNKNOWN ? UNKNOWN : then?.get(values);
  });
  const ways = results.reduce((sum, result) => sum + (result.ways ?? 1), 0);
  return ways > Math.max(MOST_WAYS, cases.length) ? chosen : { ...chosen, cases, ways };
}

export const either = (when: Expression, then: Expression, otherwise: Expression): Expression =>
  choice([
    [when, then],
    [ALWAYS, otherwise],
  ]);

export function dictionary(entries: [string, Expression][]): Expression {
  // Its value has the keys alone. Expressions share their parts, so printing them would take exponentially long.
  return { ...literal(Object.fromEntries(entries.map(([key]) => [key, UNKNOWN]))), fields: new Map(entries) };
}

export function field(of: Expression, key: string): Expression {
  if (of.path) return valueExpression([...of.path, key]);
  if (of.fields) return of.fields.get(key) ?? literal(undefined);
  if (of.cases) return choice(of.cases.map(([when, then]) => [when, field(then, key)]));
  return computed([of], (value) => valueAt(value, [key]));
}

export function hasKey(of: Expression, key: string): Expression {
  // Helm drops a null before a template sees it.
  return computed([field(of, key)], (value) => value !== undefined && value !== null, []);
}

export const textOf = (value: unknown): string =>
  typeof value === 'string' ? value : value === undefined || value === null ? '' : JSON.stringify(value);

const same = (value: unknown): unknown => value;
const kindOf = (value: unknown): string =>
  Array.isArray(value)
    ? 'slice'
    : isRecord(value)
      ? 'map'
      : ({ boolean: 'bool', string: 'string', number: 'float64' }[String(typeof value)] ?? 'invalid');

/** The functions that need nothing but the values of their arguments. */
export const PLAIN_FUNCTIONS = new Map<string, (...args: unknown[]) => unknown>([
  ['eq', (first, ...others) => others.includes(first)],
  ['ne', (a, b) => a !== b],
  ['gt', (a, b) => Number(a) > Number(b)],
  ['lt', (a, b) => Number(a) < Number(b)],
  ['has', (item, list) => Array.isArray(list) && list.includes(item)],
  ['contains', (part, text) => textOf(text).includes(textOf(part))],
  ['hasPrefix', (part, text) => textOf(text).startsWith(textOf(part))],
  ['kindIs', (kind, value) => kindOf(value) === kind],
  ['typeIs', (kind, value) => (/^(bool|string)$/.test(textOf(kind)) ? kindOf(value) === kind : UNKNOWN)],
  ['lower', (text) => textOf(text).toLowerCase()],
  ['upper', (text) => textOf(text).toUpperCase()],
  ['trim', (text) => textOf(text).trim()],
  ['quote', (text) => `"${textOf(text)}"`],
  ['toString', textOf],
  ['toJson', textOf],
  ['toYaml', textOf],
  ['int', same],
  ['print', (...parts) => parts.map(textOf).join('')],
  ['printf', (format, ...parts) => textOf(format).replace(/%[svtd]/g, () => textOf(parts.shift()))],
]);
