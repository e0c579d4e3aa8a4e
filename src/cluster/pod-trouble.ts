import { listAt } from '../model/data.ts';
import type { KubeObject } from '../model/kube.ts';
import { clip } from '../model/words.ts';
import { conditionOf } from './readiness.ts';

export interface PodTrouble {
  /** The image cannot be had, or the test cluster is too small. Neither is anything against the chart. */
  excused: boolean;
  message: string;
  /** The one that cannot be pulled. */
  image?: string;
}

interface Ending {
  reason?: string;
  exitCode: number;
}

export interface ContainerStatus {
  name: string;
  image: string;
  restartCount: number;
  state?: { waiting?: { reason?: string; message?: string }; running?: { startedAt: string }; terminated?: Ending };
  lastState?: { terminated?: Ending };
}

/** A pod may rightly crash a few times while it waits for another. The fourth restart comes 40 s after the third. */
const MOST_RESTARTS = { waiting: 4, alone: 3 };
const SECONDS_TO_BE_PLACED = 60;
/** The kubelet pulls again after 10, 20 and 40 s, so this gives a busy registry four tries. */
const SECONDS_TO_PULL = 90;

/** The answers that a later try will not change. */
const FINAL_PULL_ERROR =
  /not found|NotFound|manifest unknown|denied|unauthorized|authorization failed|40[134] [A-Z]|no match for platform|no such host/;
const RATE_LIMITED = /429 Too Many|toomanyrequests/i;

function pullTrouble({ image, state }: ContainerStatus, waitedLongEnough: boolean): PodTrouble | undefined {
  const { reason = '', message = '' } = state?.waiting ?? {};
  if (!/^(ErrImage|ImagePull|InvalidImage)/.test(reason)) return undefined;
  const final = /Never|Invalid/.test(reason) || (FINAL_PULL_ERROR.test(message) && !RATE_LIMITED.test(message));
  if (!final && !waitedLongEnough) return undefined;
  // Each layer between the kubelet and the registry repeats the image's name before it gives the reason.
  const why = message.split(`${image}"`).at(-1)?.replace(/^:? ?/, '');
  return { excused: true, image, message: `the image ${image} cannot be pulled${why ? `: ${clip(why, 200)}` : ''}` };
}

export function statusesOf(pod: KubeObject): ContainerStatus[] {
  return ['initContainerStatuses', 'containerStatuses'].flatMap((key) =>
    listAt(pod, ['status', key]),
  ) as ContainerStatus[];
}

/**
 * Why a pod will never be ready, where that can be told. At the last look, a pull that still fails has failed. One that
 * is `alone` has no other workload left to wait for.
 */
export function troubleOf(pod: KubeObject, { lastLook = false, alone = false } = {}): PodTrouble | undefined {
  const { name, creationTimestamp = '' } = pod.metadata;
  const secondsSince = (time: string): number => (Date.now() - Date.parse(time)) / 1000;
  const overdue = secondsSince(creationTimestamp) > SECONDS_TO_BE_PLACED;
  const pullingSince = conditionOf(pod, 'Initialized')?.lastTransitionTime ?? creationTimestamp;
  for (const status of statusesOf(pod)) {
    const { waiting } = status.state ?? {};
    const pull = pullTrouble(status, lastLook || secondsSince(pullingSince) > SECONDS_TO_PULL);
    if (pull) return pull;
    const last = status.lastState?.terminated;
    const how = last ? ` (${last.reason ?? 'Error'}, exit status ${last.exitCode})` : '';
    if (waiting && status.restartCount >= MOST_RESTARTS[alone ? 'alone' : 'waiting'])
      return { excused: false, message: `pod ${name} keeps crashing${how}` };
    if (overdue && waiting?.reason === 'CreateContainerConfigError')
      return { excused: false, message: `pod ${name} cannot start: ${waiting.message}` };
  }
  const placed = conditionOf(pod, 'PodScheduled');
  return (overdue || lastLook) && placed?.status === 'False'
    ? {
        excused: true,
        message: `pod ${name} cannot be scheduled: ${placed.message?.replace(/\.( preemption: .*)?$/, '')}`,
      }
    : undefined;
}
