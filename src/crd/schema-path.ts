import { fieldPath, isRecord, type Path } from '../model/data.ts';
import type { Schema } from '../model/kube.ts';

export function childSchema(schema: Schema | undefined, key: string | number): Schema | undefined {
  if (typeof key === 'number') return schema?.items;
  if (schema?.properties && Object.hasOwn(schema.properties, key)) return schema.properties[key];
  return isRecord(schema?.additionalProperties) ? schema.additionalProperties : undefined;
}

export function schemaAt(root: Schema, path: Path): Schema | undefined {
  return path.reduce(childSchema, root as Schema | undefined);
}

/** Whether the server would keep a field at this path. */
export function holdsPath(schema: Schema, [key, ...rest]: Path): boolean {
  if (key === undefined) return true;
  if (schema['x-kubernetes-embedded-resource'] && ['apiVersion', 'kind', 'metadata'].includes(String(key))) return true;
  const child = childSchema(schema, key);
  return child
    ? holdsPath(child, rest)
    : Boolean(schema['x-kubernetes-preserve-unknown-fields'] ?? schema.additionalProperties);
}

/** A path as the CRD comparison spells it, with `*` for the keys of a map. `madeUp` keys that no schema names get it too. */
export function schemaPath(root: Schema, path: Path, madeUp = false): string {
  const isWild = (key: string | number, depth: number): boolean => {
    const parent = schemaAt(root, path.slice(0, depth));
    return typeof key === 'string' && (Boolean(parent?.additionalProperties) || (madeUp && !childSchema(parent, key)));
  };
  return fieldPath(path.map((key, depth) => (isWild(key, depth) ? '*' : key)));
}

/** Reads a path as the API server's errors spell it: `spec.ports[0].name`, `spec.labels[app]`. */
export function parseFieldPath(field: string): Path {
  if (field === '<nil>' || field === '[]') return [];
  return [...field.matchAll(/\[(\d+)\]|\[([^\]]+)\]|([^.[]+)/g)].map(([, index, key, name]) =>
    index ? Number(index) : (key ?? name ?? ''),
  );
}
