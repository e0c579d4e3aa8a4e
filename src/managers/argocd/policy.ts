import * as z from 'zod';
import { valueAt } from '../../model/data.ts';
import { groupOf, type KubeObject } from '../../model/kube.ts';

export const policySchema = z.strictObject({
  serverSideApply: z.boolean().default(false),
  replace: z.boolean().default(false),
  prune: z.boolean().default(true),
  selfHeal: z.boolean().default(true),
  skipCrds: z.boolean().default(false),
  skipSchemaValidation: z.boolean().optional(),
  ignoreDifferences: z
    .array(
      z.strictObject({
        group: z.string().default(''),
        kind: z.string(),
        name: z.string().optional(),
        jsonPointers: z.array(z.string().regex(/^\//, 'expected a JSON pointer, such as /spec/replicas')),
      }),
    )
    .default([]),
});
export type Policy = z.infer<typeof policySchema>;

/** The object without the fields that the policy ignores. */
export function comparable(object: KubeObject, { ignoreDifferences }: Policy): KubeObject {
  const pointers = ignoreDifferences
    .filter(
      ({ group, kind, name }) =>
        ['*', groupOf(object.apiVersion)].includes(group) &&
        ['*', object.kind].includes(kind) &&
        (name ?? object.metadata.name) === object.metadata.name,
    )
    .flatMap(({ jsonPointers }) => jsonPointers);
  if (pointers.length === 0) return object;
  const copy = structuredClone(object);
  for (const pointer of pointers) {
    const path = pointer
      .split('/')
      .slice(1)
      .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    const parent = valueAt(copy, path.slice(0, -1));
    if (typeof parent === 'object' && parent !== null) Reflect.deleteProperty(parent, path.at(-1) ?? '');
  }
  return copy;
}
