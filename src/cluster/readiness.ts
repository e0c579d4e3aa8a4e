import { valueAt } from '../model/data.ts';
import type { Condition, KubeObject } from '../model/kube.ts';

const WORKLOADS = new Set(['Deployment', 'StatefulSet', 'DaemonSet', 'Job', 'Pod']);

export function isWorkload({ kind, apiVersion }: { kind: string; apiVersion: string }): boolean {
  return WORKLOADS.has(kind) && !apiVersion.includes('.');
}

export function conditionOf(object: KubeObject | undefined, type: string): Condition | undefined {
  return (valueAt(object, ['status', 'conditions']) as Condition[] | undefined)?.find(
    (condition) => condition.type === type,
  );
}

export function holds(object: KubeObject | undefined, type: string): boolean {
  return conditionOf(object, type)?.status === 'True';
}

export function hasFailed(workload: KubeObject): boolean {
  return workload.kind === 'Job' ? holds(workload, 'Failed') : valueAt(workload, ['status', 'phase']) === 'Failed';
}

export function hasFinished(workload: KubeObject): boolean {
  return workload.kind === 'Job' ? holds(workload, 'Complete') : valueAt(workload, ['status', 'phase']) === 'Succeeded';
}

/** Whether every pod of a workload is of its latest version, and ready. */
export function isReady(workload: KubeObject): boolean {
  const number = (...path: string[]): number => Number(valueAt(workload, path) ?? 0);
  const current = number('status', 'observedGeneration') >= (workload.metadata.generation ?? 0);
  const replicas = number('spec', 'replicas');
  const rolls = (valueAt(workload, ['spec', 'updateStrategy', 'type']) ?? 'RollingUpdate') === 'RollingUpdate';
  switch (workload.kind) {
    case 'Deployment':
      return (
        current && ['replicas', 'updatedReplicas', 'readyReplicas'].every((key) => number('status', key) === replicas)
      );
    case 'StatefulSet': {
      const updating = rolls ? replicas - number('spec', 'updateStrategy', 'rollingUpdate', 'partition') : 0;
      return (
        current && number('status', 'readyReplicas') === replicas && number('status', 'updatedReplicas') >= updating
      );
    }
    case 'DaemonSet': {
      const desired = number('status', 'desiredNumberScheduled');
      return (
        current &&
        number('status', 'numberReady') === desired &&
        (!rolls || number('status', 'updatedNumberScheduled') === desired)
      );
    }
    default:
      return hasFinished(workload) || holds(workload, 'Ready');
  }
}
