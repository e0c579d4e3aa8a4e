// Reads from an object which others it depends on.
import { type Path, valueAt } from './data.ts';
import type { Edge } from './inventory.ts';
import type { KubeObject } from './kube.ts';
import { podSpecOf } from './rbac.ts';

function textsAt(list: unknown, path: Path): string[] {
  return (Array.isArray(list) ? list : [])
    .map((item) => valueAt(item, path))
    .filter((text) => typeof text === 'string');
}

function claimTemplatesIn({ spec, metadata }: KubeObject): Edge[] {
  // A set with no pods has made no claim.
  if (valueAt(spec, ['replicas']) === 0) return [];
  const deletedWithIt = valueAt(spec, ['persistentVolumeClaimRetentionPolicy', 'whenDeleted']) === 'Delete';
  return textsAt(valueAt(spec, ['volumeClaimTemplates']), ['metadata', 'name']).map((name) => ({
    kind: 'makes',
    claims: `${name}-${metadata.name}`,
    deletedWithIt,
  }));
}

export function edgesIn(object: KubeObject): Edge[] {
  const pod = podSpecOf(object);
  if (!pod) return [];
  const claims = textsAt(valueAt(pod, ['volumes']), ['persistentVolumeClaim', 'claimName']);
  return [...claims.map((claim): Edge => ({ kind: 'mounts', claim })), ...claimTemplatesIn(object)];
}
