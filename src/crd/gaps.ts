import { isRecord } from '../model/data.ts';
import type { Schema } from '../model/kube.ts';

/** In `Gaps.inside`, a list's items and a map's values. */
export const EACH = '*';

/** The parts of a schema that no value has filled yet. */
export interface Gaps {
  /** How many leaf fields there are from here down, and how many of them no value holds. */
  fields: number;
  unheld: number;
  /** The unheld fields and the untaken branches, from here down. */
  count: number;
  /** The alternatives here that no value takes alone. */
  branches: Schema[];
  /** It is an integer or a string, and no value is a string. */
  lacksText: boolean;
  /** Only the children that have gaps. */
  inside: Map<string, Gaps>;
}

/** The fields that only the other branches require. */
export function rivalFields(branches: Schema[], chosen: Schema | undefined): string[] {
  return branches.flatMap(({ required = [] }) => required).filter((name) => !chosen?.required?.includes(name));
}

function untaken(branches: Schema[], values: unknown[]): Schema[] {
  const objects = values.filter(isRecord);
  return branches.filter((branch) => {
    const { required = [] } = branch;
    const rivals = rivalFields(branches, branch);
    const takes = (value: object): boolean =>
      required.every((name) => Object.hasOwn(value, name)) && !rivals.some((name) => Object.hasOwn(value, name));
    return required.length > 0 && !objects.some(takes);
  });
}

function childrenOf(schema: Schema, values: unknown[]): [string, Schema, unknown[]][] {
  const objects = values.filter(isRecord);
  if (schema.items) return [[EACH, schema.items, values.filter(Array.isArray).flat()]];
  if (isRecord(schema.additionalProperties))
    return [[EACH, schema.additionalProperties, objects.flatMap((object) => Object.values(object))]];
  return Object.entries(schema.properties ?? {}).map(([name, child]) => [
    name,
    child,
    objects.filter((object) => Object.hasOwn(object, name)).map((object) => object[name]),
  ]);
}

function gapsAt(schema: Schema, values: unknown[], isRoot = false): Gaps {
  const children = childrenOf(schema, values)
    .filter(([name]) => !isRoot || !['apiVersion', 'kind', 'metadata'].includes(name))
    .map(([name, child, inner]): [string, Gaps] => [name, gapsAt(child, inner)]);
  const sum = (key: 'fields' | 'unheld' | 'count'): number => children.reduce((n, [, gaps]) => n + gaps[key], 0);
  const isLeaf = children.length === 0 && !isRoot;
  const unheld = Number(isLeaf && values.length === 0);
  const branches = [...untaken(schema.oneOf ?? [], values), ...untaken(schema.anyOf ?? [], values)];
  const lacksText =
    Boolean(schema['x-kubernetes-int-or-string']) && !schema.enum && !values.some((value) => typeof value === 'string');
  return {
    fields: sum('fields') + Number(isLeaf),
    unheld: sum('unheld') + unheld,
    count: sum('count') + unheld + branches.length + Number(lacksText),
    branches,
    lacksText,
    inside: new Map(children.filter(([, gaps]) => gaps.count > 0)),
  };
}

/** What these resources leave unused of a CRD version's schema. */
export function gapsIn(schema: Schema, bodies: readonly object[]): Gaps {
  return gapsAt(schema, [...bodies], true);
}

/** How many of a CRD version's leaf fields some resource holds. A free-form object is one field, and metadata is none. */
export function fieldsHeld(schema: Schema, bodies: readonly object[]): { held: number; total: number } {
  const { fields, unheld } = gapsIn(schema, bodies);
  return { held: fields - unheld, total: fields };
}
