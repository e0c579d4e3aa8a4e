// The claims and Secrets that a render's pods use.
import type { Brought, Rendered } from '../../model/chart.ts';
import { leaves, valueAt } from '../../model/data.ts';
import { annotation, HOOK } from '../../model/kube.ts';
import { podSpecOf } from '../../model/rbac.ts';

export type Sort = keyof Brought;

const SORTS: Record<Sort, { kind: string; field: RegExp }> = {
  claims: { kind: 'PersistentVolumeClaim', field: /\.persistentVolumeClaim\.claimName$/ },
  secrets: { kind: 'Secret', field: /\.(secret(Key)?Ref\.name|secret\.(secretName|name))$/ },
};

/** Without those of `helm test`. */
export function podSpecsIn(objects: Rendered[]): unknown[] {
  return objects
    .filter(({ object }) => !annotation(object, HOOK).startsWith('test'))
    .flatMap(
      ({ object }) => podSpecOf(object) ?? valueAt(object, ['spec', 'jobTemplate', 'spec', 'template', 'spec']) ?? [],
    );
}

/** The names that pods use, once for each use, by whether the chart makes the object. */
export function usesIn(objects: Rendered[], sort: Sort): { made: string[]; notMade: string[] } {
  const { kind, field } = SORTS[sort];
  const names = leaves(podSpecsIn(objects)).flatMap(([path, name]) => (field.test(path.join('.')) ? String(name) : []));
  const isMade = (name: string): boolean =>
    objects.some(({ object }) => object.kind === kind && object.metadata.name === name);
  return { made: names.filter(isMade), notMade: names.filter((name) => !isMade(name)) };
}
