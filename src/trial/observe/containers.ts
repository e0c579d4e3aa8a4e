// What the containers of a release did: whether they restarted, and what they last said.
import type { Api } from '../../cluster/api/api.ts';
import { allowing } from '../../cluster/api/status.ts';
import { type ContainerStatus, statusesOf } from '../../cluster/pod-trouble.ts';
import { isWorkload } from '../../cluster/readiness.ts';
import { unique } from '../../model/data.ts';
import { type Crd, isNamedIn, type KubeObject, type Ref, refOf } from '../../model/kube.ts';
import type { Restart } from '../../model/record.ts';
import { SHORTEST, secretsOfObject } from '../../model/secrets.ts';
import { maskerOf } from '../../model/spellings.ts';
import { clip } from '../../model/words.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { atMost } from '../../tools/wait.ts';

const LOG_LINES = 20;
/** A new operator starts its controllers once the old one's lease has run out. */
const TAKING_OVER_SECONDS = 45;
/** An operator made with controller-runtime looks for a CRD for two minutes, and then exits. */
const GIVING_UP_SECONDS = 140;

/** A pod's name starts with its workload's, which may have been cut to make room for a suffix. */
function workloadOf({ metadata: { name, namespace } }: KubeObject, workloads: Ref[]): Ref | undefined {
  return workloads
    .filter((ref) => ref.namespace === namespace && name.startsWith(String(ref.name).slice(0, 45)))
    .sort((a, b) => b.name.length - a.name.length)[0];
}

export async function podsOf(api: Api, refs: Ref[]): Promise<KubeObject[]> {
  const workloads = refs.filter(isWorkload);
  const lists = await mapLimited(unique(workloads.map((ref) => ref.namespace)), (namespace) =>
    api.list({ apiVersion: 'v1', kind: 'Pod', namespace }),
  );
  return lists.flat().filter((pod) => !pod.metadata.deletionTimestamp && workloadOf(pod, workloads));
}

/** A password that the install or an operator made up is in no render, so only the cluster knows it. */
export async function withoutLiveSecrets(api: Api, namespace: string | undefined, text: string): Promise<string> {
  if (!text) return text;
  const listed = await api.list({ apiVersion: 'v1', kind: 'Secret', namespace }).catch(allowing(403));
  const secrets = (listed ?? [])
    .filter(({ type }) => type !== 'helm.sh/release.v1')
    .flatMap(secretsOfObject)
    .map((secret) => secret.text);
  return maskerOf(unique(secrets).filter((secret) => secret.length >= SHORTEST))(text);
}

async function readLog(api: Api, pod: KubeObject, query: Record<string, string>): Promise<string> {
  const path = await api.path(refOf(pod), { subresource: 'log' }, query);
  return (await api.http.text('GET', path).catch(allowing(400, 403, 404, 500))) ?? '';
}

/** Of the run that ended last. */
async function logOf(api: Api, pod: KubeObject, { name, state }: ContainerStatus): Promise<string> {
  const query = { container: name, tailLines: String(LOG_LINES), previous: String(!state?.terminated) };
  const text = await readLog(api, pod, query);
  return (await withoutLiveSecrets(api, pod.metadata.namespace, text))
    .trimEnd()
    .split('\n')
    .map((line) => clip(line, 300))
    .join('\n');
}

/** The last lines of the first container among these workloads that has ended with an error. */
export async function lastWords(api: Api, refs: Ref[]): Promise<string | undefined> {
  for (const pod of await podsOf(api, refs)) {
    const crashed = statusesOf(pod).find(
      ({ state, lastState }) => (state?.terminated ?? lastState?.terminated)?.exitCode,
    );
    const log = crashed && (await logOf(api, pod, crashed));
    if (log) return log;
  }
  return undefined;
}

export const lasting = (refs: Ref[]): Ref[] => refs.filter(({ kind }) => kind !== 'Job' && kind !== 'Pod');
const keyOf = ({ metadata }: KubeObject, { name }: ContainerStatus): string => `${metadata.uid}/${name}`;
/** One that has ended will be started again. */
const endingsOf = ({ restartCount, state }: ContainerStatus): number => restartCount + Number(!state?.running);

export async function restartCounts(api: Api, refs: Ref[]): Promise<Record<string, number>> {
  const pods = await podsOf(api, lasting(refs));
  return Object.fromEntries(
    pods.flatMap((pod) =>
      statusesOf(pod).flatMap((status) => (status.state?.running ? [[keyOf(pod, status), status.restartCount]] : [])),
    ),
  );
}

export async function restartsSince(
  api: Api,
  refs: Ref[],
  counts: Record<string, number>,
  earlier: boolean,
): Promise<Restart[]> {
  const ended = (await podsOf(api, lasting(refs))).flatMap((pod) =>
    statusesOf(pod).flatMap((status) =>
      endingsOf(status) > (counts[keyOf(pod, status)] ?? Number.POSITIVE_INFINITY) ? { pod, status } : [],
    ),
  );
  return mapLimited(ended, async ({ pod, status }) => {
    const { exitCode = 0, reason = '' } = status.state?.terminated ?? status.lastState?.terminated ?? {};
    const { kind, name } = workloadOf(pod, lasting(refs).filter(isWorkload)) ?? refOf(pod);
    return {
      workload: `${kind}/${name}`,
      container: status.name,
      exitCode,
      reason,
      earlier,
      log: await logOf(api, pod, status),
    };
  });
}

/** Waits to see whether a container that asks for a missing CRD can live without it. Until it gives up, it reports ready. */
export async function letContainersMiss(api: Api, refs: Ref[], crds: Crd[], signal: AbortSignal): Promise<void> {
  if (crds.length === 0) return;
  const counts = await restartCounts(api, refs);
  if (Object.keys(counts).length === 0) return;
  const untilOneAsks = async (): Promise<string | undefined> => {
    const containers = (await podsOf(api, lasting(refs))).flatMap((pod) =>
      statusesOf(pod).map(({ name }) => ({ pod, name })),
    );
    const logs = await mapLimited(containers, ({ pod, name }) =>
      readLog(api, pod, { container: name, tailLines: '500' }),
    );
    return logs.some((log) => crds.some((crd) => isNamedIn(log, crd))) ? undefined : 'no log names a missing CRD';
  };
  const untilOneEnds = async (): Promise<string | undefined> =>
    (await restartsSince(api, refs, counts, false)).length > 0 ? undefined : 'no container has ended';
  if (await atMost(untilOneAsks, { seconds: TAKING_OVER_SECONDS, signal }))
    await atMost(untilOneEnds, { seconds: GIVING_UP_SECONDS, signal });
}
