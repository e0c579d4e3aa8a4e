// A hook or an init container that mounts both old and new storage may copy the data. Only a marker file can tell.
import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { troubleOf } from '../../cluster/pod-trouble.ts';
import type { Situation } from '../../managers/manager.ts';
import { groupBy, listAt, textAt, uniqueBy, valueAt } from '../../model/data.ts';
import { itemFrom } from '../../model/edges.ts';
import { CouldNotTell } from '../../model/errors.ts';
import { edgesOf, type Item, type Mount, titleOf } from '../../model/inventory.ts';
import { annotation, HOOK, isHook, type KubeObject, refOf } from '../../model/kube.ts';
import { podSpecOf, runsOnce } from '../../model/rbac.ts';
import type { Snapshot } from '../../model/record.ts';
import { claimOf, dataKey, describeMount, isSameStorage, type LeftBehind, leftBehind } from '../../outcome/mounts.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { until } from '../../tools/wait.ts';
import type { TrialCluster } from '../context.ts';

const MARKER = 'seatrial-marker';
/** A copy may take only some of the folders. Both scripts keep out of `$1`, which is the other place. */
const LEAVE = `for dir in /data /data/*/; do [ ! -d "$dir" ] || [ "$dir" = "$1/" ] || echo seatrial > "$dir/${MARKER}" || exit 1; done`;
const NOT_FOUND = 42;
const FIND = `for file in /data/${MARKER} /data/*/${MARKER} /data/*/*/${MARKER}; do case "$file" in "$1"/*) continue;; esac; [ ! -f "$file" ] || exit 0; done; exit ${NOT_FOUND}`;

/** Data that a step would leave behind, but for a container that sees both places. */
export interface Copy {
  key: string;
  namespace?: string;
  from: Mount;
  to: Mount;
  by: KubeObject;
  image: string;
}

function sees(mounts: Mount[], place: Mount): boolean {
  return mounts.some(
    (mount) => isSameStorage(mount, place) && `${place.subPath}/`.startsWith(mount.subPath && `${mount.subPath}/`),
  );
}

function copyOf(move: LeftBehind, objects: { object: KubeObject; item: Item }[]): Copy[] {
  const { was: from, now: to, successor } = move;
  if (!to || to.storage.type === 'passing' || [from, to].some(({ storage }) => storage.type === 'share')) return [];
  const copiers = objects.flatMap(({ object, item }) => {
    const mounts = edgesOf(item, 'mounts').filter(({ init }) => runsOnce(object) || (item === successor && init));
    const pod = podSpecOf(object);
    const [copier] =
      [...groupBy(mounts, ({ container }) => container).values()].find(
        (own) =>
          sees(own, from) &&
          sees(
            own.filter(({ readOnly }) => !readOnly),
            to,
          ),
      ) ?? [];
    const container = [...listAt(pod, ['initContainers']), ...listAt(pod, ['containers'])].find(
      (one) => textAt(one, ['name']) === copier?.container,
    );
    return container ? { by: object, image: textAt(container, ['image']) } : [];
  });
  return copiers
    .slice(0, 1)
    .map((copier) => ({ key: dataKey(move), namespace: move.item.ref.namespace, from, to, ...copier }));
}

export function possibleCopies({ step, variant, release }: Situation, before: Snapshot): Copy[] {
  if (step.slot !== 'first' || step.op !== 'upgrade') return [];
  const objects = variant.objects
    .filter(({ object }) => !isHook(object) || /upgrade|Sync/.test(annotation(object, HOOK) || 'Sync'))
    .map(({ object }) => ({ object, item: itemFrom(refOf(object, release.namespace), object) }));
  const moves = leftBehind(
    before.inventory,
    objects.map(({ item }) => item),
    true,
  );
  return uniqueBy(moves, dataKey).flatMap((move) => copyOf(move, objects));
}

/** Runs a script beside a volume, in the copier's own image, which the cluster has to have anyway. Gives its exit status. */
async function runOn(cluster: TrialCluster, copy: Copy, place: Mount, script: string): Promise<unknown> {
  const { api, settings, workspace } = cluster;
  const other = place === copy.from ? copy.to : copy.from;
  // On one volume, either place may lie inside the other.
  const avoided = sees([place], other) ? posix.join('/data', other.subPath.slice(place.subPath.length)) : '/elsewhere';
  const pod = await api.create({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: `${MARKER}-${randomUUID().slice(0, 8)}`, namespace: copy.namespace },
    spec: {
      restartPolicy: 'Never',
      imagePullSecrets: valueAt(podSpecOf(copy.by), ['imagePullSecrets']),
      securityContext: { runAsUser: 0 },
      containers: [
        {
          name: 'marker',
          image: copy.image,
          imagePullPolicy: 'IfNotPresent',
          command: ['sh', '-c', script, 'sh', avoided],
          volumeMounts: [{ name: 'data', mountPath: '/data', subPath: place.subPath }],
        },
      ],
      volumes: [{ name: 'data', persistentVolumeClaim: { claimName: claimOf(place) } }],
    },
  });
  let status: unknown;
  const pending = async (): Promise<string | undefined> => {
    const live = await api.get(refOf(pod));
    const trouble = live && troubleOf(live);
    if (trouble) throw new CouldNotTell(`no marker file could be used: ${trouble.message}`);
    status = valueAt(live, ['status', 'containerStatuses', 0, 'state', 'terminated', 'exitCode']);
    return status === undefined ? `the pod for the marker file in ${claimOf(place)} did not finish` : undefined;
  };
  await until(pending, { seconds: settings.timeoutSeconds, signal: workspace.signal }).finally(() =>
    api.delete(refOf(pod), { gracePeriodSeconds: 0 }),
  );
  if (status !== 0 && status !== NOT_FOUND)
    throw new CouldNotTell(
      `no marker file could be used, since sh in ${copy.image} ended with status ${String(status)}`,
    );
  return status;
}

export async function leaveMarkers(cluster: TrialCluster, copies: Copy[]): Promise<void> {
  for (const copy of copies) await runOn(cluster, copy, copy.from, LEAVE);
}

/** The keys of the copies that were made. */
export async function findMarkers(cluster: TrialCluster, copies: Copy[]): Promise<string[]> {
  const found = await mapLimited(copies, (copy) => runOn(cluster, copy, copy.to, FIND));
  return copies.filter((_copy, index) => found[index] === 0).map(({ key }) => key);
}

export function whyCopyNeedsPods([copy]: Copy[]): string | undefined {
  if (!copy) return undefined;
  return `${titleOf(refOf(copy.by))} may copy the data from ${describeMount(copy.from)} to ${describeMount(copy.to)}`;
}
