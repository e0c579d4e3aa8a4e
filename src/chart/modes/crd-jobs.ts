import type { Rendered } from '../../model/chart.ts';
import { valueAt } from '../../model/data.ts';
import { annotation, HOOK, isCrd, type KubeObject } from '../../model/kube.ts';
import { allows, podSpecOf, rulesOf, serviceAccountOf } from '../../model/rbac.ts';

/** What a Job's or a Pod's containers are called, and what they run. */
export function commandsOf(workload: KubeObject): unknown[] {
  const containers = ['initContainers', 'containers'].flatMap((key) => valueAt(podSpecOf(workload), [key]) ?? []);
  return containers.flatMap((container) =>
    ['name', 'image', 'command', 'args'].map((key) => valueAt(container, [key])),
  );
}

/**
 * The Jobs and Pods that install CRDs. A Job often borrows the operator's wide role, so the right to create CRDs
 * is not enough: the Job must also speak of them, or be the only way that the chart could bring any.
 */
export function crdJobsIn(objects: Rendered[]): Rendered[] {
  const rendersCrds = objects.some(({ object }) => isCrd(object));
  return objects.filter(({ object, placement }) => {
    if (object.kind !== 'Job' && object.kind !== 'Pod') return false;
    if (placement === 'hook' && !/(pre|post)-(install|upgrade)/.test(annotation(object, HOOK))) return false;
    const rules = rulesOf(serviceAccountOf(object), objects).filter((rule) =>
      allows(rule, 'create', 'apiextensions.k8s.io', 'customresourcedefinitions'),
    );
    const speaksOfCrds = /crd|customresourcedefinition/i.test(
      JSON.stringify([object.metadata.name, commandsOf(object)]),
    );
    const ownRole = rules.some((rule) => rule.resources?.includes('customresourcedefinitions'));
    return rules.length > 0 && (speaksOfCrds || (ownRole && !rendersCrds));
  });
}

/** The hooks that delete CRDs: they may, and their commands or names say that they do. */
export function cleanupHooksIn(objects: Rendered[]): Rendered[] {
  return objects.filter(({ object, placement }) => {
    if (placement !== 'hook' || (object.kind !== 'Job' && object.kind !== 'Pod')) return false;
    const words = JSON.stringify([object.metadata.name, commandsOf(object)]);
    const may = rulesOf(serviceAccountOf(object), objects).some((rule) =>
      ['delete', 'deletecollection'].some((verb) =>
        allows(rule, verb, 'apiextensions.k8s.io', 'customresourcedefinitions'),
      ),
    );
    const deletes = /delete|clean|remove|purge/i.test(words) || annotation(object, HOOK).includes('delete');
    return (
      /crd|customresourcedefinition/i.test(words) &&
      deletes &&
      (may || /\bdelete\W+(crds?|customresourcedefinitions?)\b/i.test(words))
    );
  });
}
