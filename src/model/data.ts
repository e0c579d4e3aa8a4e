export type Values = Record<string, unknown>;
export type Path = (string | number)[];

export function isRecord(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(value: unknown, path: Path): unknown {
  let current = value;
  for (const key of path) {
    if (typeof current !== 'object' || current === null || !Object.hasOwn(current, key)) return undefined;
    current = (current as Values)[key];
  }
  return current;
}

export function listAt(value: unknown, path: Path): unknown[] {
  const list = valueAt(value, path);
  return Array.isArray(list) ? list : [];
}

/** The empty string where there is no text. */
export function textAt(value: unknown, path: Path): string {
  const text = valueAt(value, path);
  return typeof text === 'string' ? text : '';
}

/** Every scalar, empty list and empty map below `value`. */
export function leaves(value: unknown, path: Path = []): [Path, unknown][] {
  const children = Array.isArray(value) ? [...value.entries()] : isRecord(value) ? Object.entries(value) : [];
  if (children.length === 0) return path.length > 0 ? [[path, value]] : [];
  return children.flatMap(([key, child]) => leaves(child, [...path, key]));
}

export function nest(path: string[], value: unknown): Values {
  return path.reduceRight((inner, key) => ({ [key]: inner }), value) as Values;
}

/** Merges as Helm merges values files: maps join, anything else is replaced by the later one. */
export function mergeValues(...layers: Values[]): Values {
  const merged = new Map<string, unknown>();
  for (const [key, value] of layers.flatMap((layer) => Object.entries(layer))) {
    const earlier = merged.get(key);
    merged.set(key, isRecord(earlier) && isRecord(value) ? mergeValues(earlier, value) : value);
  }
  return Object.fromEntries(merged);
}

/** JSON with sorted keys, so that equal data gives equal text. */
export function canonical(value: unknown): string {
  return JSON.stringify(value ?? null, (_key, inner: unknown) =>
    isRecord(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => byText(a, b))) : inner,
  );
}

/** An order that no locale changes, since shards on different machines must agree on it. */
export function byText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, [T, ...T[]]> {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

export function uniqueBy<T>(items: Iterable<T>, keyOf: (item: T) => string): T[] {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}

/** A field's path as findings spell it: `spec.ports[*].name`. */
export function fieldPath(path: Path): string {
  return path
    .map((key) => (typeof key === 'number' ? '[*]' : `.${key}`))
    .join('')
    .replace(/^\./, '');
}

/** Whether a field is `outer`, or inside it. */
export function isWithin(path: string | null | undefined, outer: string | null | undefined): boolean {
  if (!path || !outer) return false;
  return path === outer || path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`);
}

export function jsonPointer(path: Path): string {
  return path.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

/** Remembers the first answer for each key. */
export function memo<K, T>(
  cache: { get(key: K): T | undefined; set(key: K, value: T): unknown },
  key: K,
  make: () => T,
): T {
  const known = cache.get(key);
  if (known !== undefined) return known;
  const made = make();
  cache.set(key, made);
  return made;
}

/** These, and all that they lead to. */
export function closure<T>(start: T[], next: (item: T) => T[]): T[] {
  const found = new Set(start);
  for (const item of found) for (const other of next(item)) found.add(other);
  return [...found];
}
