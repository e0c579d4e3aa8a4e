// Reads from an object which others it depends on.
import { posix } from 'node:path';
import { canonical, isRecord, leaves, listAt, textAt, unique, uniqueBy, valueAt } from './data.ts';
import { CLAIM, type Edge, type Item, type Mount, type Need, type Storage } from './inventory.ts';
import type { KubeObject, Ref } from './kube.ts';
import { podSpecOf, podTemplateOf, runsOnce, serviceAccountOf } from './rbac.ts';

function claimTemplatesIn({ spec, metadata }: KubeObject): Map<string, string> {
  const names = listAt(spec, ['volumeClaimTemplates']).map((claim) => textAt(claim, ['metadata', 'name']));
  return new Map(names.map((name) => [name, `${name}-${metadata.name}`]));
}

/** Nothing for a volume that holds no data of the pod's own, such as a ConfigMap. */
function storageOf(volume: unknown): Storage | undefined {
  const claim = textAt(volume, ['persistentVolumeClaim', 'claimName']);
  if (claim) return { type: 'claim', name: claim };
  const nfs = valueAt(volume, ['nfs']);
  if (nfs) return { type: 'share', name: `${textAt(nfs, ['server'])}:${textAt(nfs, ['path'])}` };
  const [source = 'emptyDir'] = Object.keys(isRecord(volume) ? volume : {}).filter((key) => key !== 'name');
  return ['emptyDir', 'ephemeral', 'hostPath'].includes(source) ? { type: 'passing', name: source } : undefined;
}

const tidy = (path: string): string => posix.join('/', path, '.');

function foldersNamedBy(container: unknown, path: string): string[] {
  const words = ['command', 'args', 'env'].flatMap((key) => leaves(valueAt(container, [key])));
  const paths = words.flatMap(([, word]) => String(word).match(/(?<![\w.:/-])\/[\w./-]+/g) ?? []).map(tidy);
  return unique(paths.filter((named) => named.startsWith(`${path}/`)));
}

function volumesUsedBy(container: unknown): unknown[] {
  return [...listAt(container, ['volumeMounts']), ...listAt(container, ['volumeDevices'])];
}

/** An init container that goes on running beside the others. */
const isSidecar = (container: unknown): boolean => valueAt(container, ['restartPolicy']) === 'Always';

function mountsIn(object: KubeObject, pod: unknown): Mount[] {
  const volumes = new Map(listAt(pod, ['volumes']).map((volume) => [textAt(volume, ['name']), volume]));
  const templates = claimTemplatesIn(object);
  const mountsOf = (container: unknown, init: boolean): Mount[] =>
    volumesUsedBy(container).flatMap((mount) => {
      const name = textAt(mount, ['name']);
      const [claims, volume] = [templates.get(name), volumes.get(name)];
      const storage = claims ? ({ type: 'claims', name: claims } as const) : storageOf(volume);
      if (!storage) return [];
      const path = tidy(textAt(mount, ['mountPath']) || textAt(mount, ['devicePath']));
      const named = storage.type === 'passing' ? [] : foldersNamedBy(container, path);
      const readOnly = valueAt(mount, ['readOnly']) || valueAt(volume, ['persistentVolumeClaim', 'readOnly']);
      return {
        kind: 'mounts',
        container: textAt(container, ['name']),
        storage,
        path,
        subPath: tidy(textAt(mount, ['subPath']) || textAt(mount, ['subPathExpr'])).slice(1),
        ...(named.length > 0 && { named }),
        ...(init && !isSidecar(container) && { init: true }),
        ...(readOnly === true && { readOnly }),
      };
    });
  return [
    ...listAt(pod, ['initContainers']).flatMap((container) => mountsOf(container, true)),
    ...listAt(pod, ['containers']).flatMap((container) => mountsOf(container, false)),
  ];
}

/** The fields that name a ConfigMap or a Secret, in a volume, a projection, `env` or `envFrom`. */
const SOURCES: Record<string, Need['target']> = {
  configMap: 'ConfigMap',
  configMapRef: 'ConfigMap',
  configMapKeyRef: 'ConfigMap',
  secret: 'Secret',
  secretRef: 'Secret',
  secretKeyRef: 'Secret',
};

function needsOfSource(holder: unknown): Need[] {
  return Object.entries(SOURCES).flatMap(([field, target]) => {
    const source = valueAt(holder, [field]);
    const name = textAt(source, ['name']) || textAt(source, ['secretName']);
    if (!name || valueAt(source, ['optional']) === true) return [];
    const keys = [source, ...listAt(source, ['items'])].flatMap((entry) => textAt(entry, ['key']) || []);
    const need = { kind: 'needs', target, name } as const;
    return keys.length > 0 ? keys.map((key) => ({ ...need, key })) : [need];
  });
}

export function needsIn(object: KubeObject): Need[] {
  const pod = podSpecOf(object);
  const containers = [...listAt(pod, ['initContainers']), ...listAt(pod, ['containers'])];
  // The kubelet sets up only the volumes that a container uses.
  const used = containers.flatMap(volumesUsedBy);
  const templates = claimTemplatesIn(object);
  const volumes = listAt(pod, ['volumes']).filter((volume) => !templates.has(textAt(volume, ['name'])));
  const mounted = volumes.filter((volume) => used.some((use) => textAt(use, ['name']) === textAt(volume, ['name'])));
  const holders = [
    ...mounted.flatMap((volume) => [volume, ...listAt(volume, ['projected', 'sources'])]),
    ...containers.flatMap((container) => listAt(container, ['envFrom'])),
    ...containers.flatMap((container) => listAt(container, ['env'])).map((entry) => valueAt(entry, ['valueFrom'])),
  ];
  const claims = volumes.flatMap((volume) => textAt(volume, ['persistentVolumeClaim', 'claimName']) || []);
  const account = serviceAccountOf(object);
  const needs: Need[] = [
    ...(account && account !== 'default' ? [{ kind: 'needs', target: 'ServiceAccount', name: account } as const] : []),
    ...claims.map((name): Need => ({ kind: 'needs', target: CLAIM, name })),
    ...holders.flatMap(needsOfSource),
  ];
  return uniqueBy(needs, canonical);
}

function podEdges(object: KubeObject, pod: unknown): Edge[] {
  const retention = valueAt(object, ['spec', 'persistentVolumeClaimRetentionPolicy', 'whenDeleted']);
  const makes = [...claimTemplatesIn(object).values()].map(
    (claims): Edge => ({ kind: 'makes', claims, deletedWithIt: retention === 'Delete' }),
  );
  const mounts = mountsIn(object, pod);
  // A workload with no pods needs nothing yet, and has made no claim.
  return valueAt(object, ['spec', 'replicas']) === 0 ? mounts : [...mounts, ...makes, ...needsIn(object)];
}

/** The webhooks of a configuration that refuse a request when they cannot be reached. */
export function closedWebhooksIn(object: KubeObject): { webhook: unknown; name: string; service: Ref }[] {
  if (!/^(Mutating|Validating)WebhookConfiguration$/.test(object.kind)) return [];
  return listAt(object, ['webhooks']).flatMap((webhook) => {
    const at = valueAt(webhook, ['clientConfig', 'service']);
    if (!at || valueAt(webhook, ['failurePolicy']) === 'Ignore' || listAt(webhook, ['rules']).length === 0) return [];
    const service = {
      apiVersion: 'v1',
      kind: 'Service',
      name: textAt(at, ['name']),
      namespace: textAt(at, ['namespace']),
    };
    return { webhook, name: textAt(webhook, ['name']), service };
  });
}

function edgesIn(object: KubeObject): Edge[] {
  const { kind, spec } = object;
  const [pod, selector] = [podSpecOf(object), valueAt(spec, ['selector'])];
  if (pod) return podEdges(object, pod);
  if (kind === 'Service' && isRecord(selector))
    return [{ kind: 'selects', labels: selector as Record<string, string> }];
  if (kind !== CLAIM)
    return closedWebhooksIn(object).map(({ name, service }) => ({ kind: 'calls', webhook: name, service }));
  const claim = textAt(spec, ['dataSource', 'kind']) === CLAIM ? textAt(spec, ['dataSource', 'name']) : undefined;
  return [{ kind: 'from', claim, volume: textAt(spec, ['volumeName']) || undefined }];
}

/** Nothing for an object that is neither a ConfigMap nor a Secret. */
export function keysIn({ apiVersion, kind, data, binaryData, stringData }: KubeObject): string[] | undefined {
  if (apiVersion !== 'v1' || (kind !== 'ConfigMap' && kind !== 'Secret')) return undefined;
  return [data, binaryData, stringData].filter(isRecord).flatMap(Object.keys);
}

/** What an object's own fields say of it, be it live or rendered. */
export function itemFrom(ref: Ref, object: KubeObject): Item {
  const pod = podSpecOf(object);
  const running = [...listAt(pod, ['containers']), ...listAt(pod, ['initContainers']).filter(isSidecar)];
  const containers = running.map((container) => ({
    name: textAt(container, ['name']),
    image: textAt(container, ['image']),
  }));
  const labels = (valueAt(podTemplateOf(object), ['metadata', 'labels']) ?? {}) as Record<string, string>;
  const keys = keysIn(object);
  return {
    ref,
    uid: object.metadata.uid ?? '',
    edges: edgesIn(object),
    ...(containers.length > 0 && !runsOnce(object) && { workload: { labels, containers } }),
    ...(keys && { keys }),
  };
}
