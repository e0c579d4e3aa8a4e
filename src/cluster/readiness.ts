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

export interface PodTrouble {
  /** The image cannot be had, or the test cluster is too small. Neither is anything against the chart. */
  excused: boolean;
  message: string;
}

interface ContainerStatus {
  image: string;
  restartCount: number;
  state?: { waiting?: { reason?: string; message?: string } };
}

/** A pod may rightly crash a few times while it waits for another. */
const MOST_RESTARTS = 4;
const SECONDS_TO_BE_PLACED = 60;

/** Why a pod will never be ready, where that can be told before the timeout. */
export function troubleOf(pod: KubeObject): PodTrouble | undefined {
  const { name, creationTimestamp = '' } = pod.metadata;
  const overdue = Date.now() - Date.parse(creationTimestamp) > SECONDS_TO_BE_PLACED * 1000;
  const statuses = ['initContainerStatuses', 'containerStatuses'].flatMap(
    (key) => valueAt(pod, ['status', key]) ?? [],
  ) as ContainerStatus[];
  for (const { image, restartCount, state } of statuses) {
    const { reason = '', message = '' } = state?.waiting ?? {};
    if (/^(ErrImage|ImagePull|InvalidImage)/.test(reason))
      return { excused: true, message: `the image ${image} cannot be pulled` };
    if (state?.waiting && restartCount >= MOST_RESTARTS)
      return { excused: false, message: `pod ${name} keeps crashing` };
    if (overdue && reason === 'CreateContainerConfigError')
      return { excused: false, message: `pod ${name} cannot start: ${message}` };
  }
  const placed = conditionOf(pod, 'PodScheduled');
  return overdue && placed?.status === 'False'
    ? { excused: true, message: `pod ${name} cannot be scheduled: ${placed.message}` }
    : undefined;
}
