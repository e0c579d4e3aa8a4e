import type { Rendered } from './chart.ts';
import { valueAt } from './data.ts';
import { isHook, type KubeObject } from './kube.ts';

export interface PolicyRule {
  apiGroups?: string[];
  resources?: string[];
  verbs?: string[];
}

interface Binding extends KubeObject {
  roleRef?: { kind: string; name: string };
  subjects?: { kind: string; name: string }[];
}

const EVERYTHING: PolicyRule = { apiGroups: ['*'], resources: ['*'], verbs: ['*'] };

export function podTemplateOf(object: KubeObject): unknown {
  if (object.kind === 'Pod') return object;
  return valueAt(object, [...(object.kind === 'CronJob' ? ['spec', 'jobTemplate'] : []), 'spec', 'template']);
}

export function podSpecOf(object: KubeObject): unknown {
  return valueAt(podTemplateOf(object), ['spec']);
}

/** Whether its pod runs once, and is then done with. */
export function runsOnce(object: KubeObject): boolean {
  return object.kind === 'Job' || (object.kind === 'Pod' && isHook(object));
}

export function serviceAccountOf(object: KubeObject): string {
  const spec = podSpecOf(object);
  return String((valueAt(spec, ['serviceAccountName']) ?? valueAt(spec, ['serviceAccount']) ?? 'default') as string);
}

/** What a chart's own roles let one of its service accounts do. */
export function rulesOf(serviceAccount: string, rendered: Rendered[]): PolicyRule[] {
  const objects: Binding[] = rendered.map(({ object }) => object);
  const bindings = objects.filter(
    ({ kind, subjects }) =>
      kind.endsWith('RoleBinding') &&
      Array.isArray(subjects) &&
      subjects.some((subject) => subject?.name === serviceAccount),
  );
  return bindings.flatMap(({ roleRef }) => {
    if (roleRef?.name === 'cluster-admin') return [EVERYTHING];
    const role = objects.find(({ kind, metadata }) => kind === roleRef?.kind && metadata.name === roleRef.name);
    return Array.isArray(role?.rules) ? (role.rules as PolicyRule[]) : [];
  });
}

export function allows(rule: PolicyRule, verb: string, group: string, resource: string): boolean {
  const covers = (list: string[] | undefined, wanted: string): boolean =>
    Array.isArray(list) && (list.includes(wanted) || list.includes('*'));
  return covers(rule?.verbs, verb) && covers(rule.apiGroups, group) && covers(rule.resources, resource);
}

/** Whether the chart's own roles let an object's pods do any of these. */
export function mayDo(
  object: KubeObject,
  rendered: Rendered[],
  verbs: string[],
  group: string,
  resource: string,
): boolean {
  if (!podSpecOf(object)) return false;
  return rulesOf(serviceAccountOf(object), rendered).some((rule) =>
    verbs.some((verb) => allows(rule, verb, group, resource)),
  );
}
