import * as z from 'zod';
import { valueAt } from '../../model/data.ts';
import type { Deleting } from '../../model/declared.ts';
import { annotationList, groupOf, isKept, type KubeObject } from '../../model/kube.ts';

export const policySchema = z.strictObject({
  serverSideApply: z.boolean().default(false),
  replace: z.boolean().default(false),
  prune: z.boolean().default(true),
  selfHeal: z.boolean().default(true),
  skipCrds: z.boolean().default(false),
  skipSchemaValidation: z.boolean().optional(),
  applyOutOfSyncOnly: z.boolean().optional(),
  /** The application's own Prune=false and Delete=false, which an object's annotation overrules. */
  spares: z.array(z.enum(['prune', 'cascade'])).optional(),
  /** With label tracking: the label by which Argo CD knows an application's objects, and the application's name. */
  tracking: z.strictObject({ label: z.string(), name: z.string() }).optional(),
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

type Marked = Pick<KubeObject, 'metadata'>;

export function optionsOf(object: Marked): string[] {
  return annotationList(object, 'argocd.argoproj.io/sync-options');
}

/** Undefined where the object does not say. */
export function optsOut(object: Marked, deleting: Deleting): boolean | undefined {
  const name = deleting === 'prune' ? 'Prune=' : 'Delete=';
  return optionsOf(object)
    .find((option) => option.startsWith(name))
    ?.endsWith('=false');
}

/** shouldBeDeleted in Argo CD's controller/appcontroller.go, and isPruningDisabled in gitops-engine. */
export function spares(object: Marked, policy: Policy, deleting: Deleting): boolean {
  return (
    (optsOut(object, deleting) ?? policy.spares?.includes(deleting) ?? false) ||
    (deleting === 'cascade' && isKept(object))
  );
}

export interface Writing {
  method: 'replace' | 'server' | 'client';
  force: boolean;
}

/** Replace and Force count on the live object too, so they still hold for the sync that takes them away. */
export function writingOf(object: Marked, policy: Policy, live: Marked = object): Writing {
  const [own, either] = [optionsOf(object), [object, live].flatMap(optionsOf)];
  const serverSide =
    !own.includes('ServerSideApply=false') && (policy.serverSideApply || own.includes('ServerSideApply=true'));
  return {
    method: policy.replace || either.includes('Replace=true') ? 'replace' : serverSide ? 'server' : 'client',
    force: either.includes('Force=true'),
  };
}
