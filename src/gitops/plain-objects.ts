// The objects that are applied as plain manifests, and what becomes of each.
import { byText, canonical } from '../model/data.ts';
import type { Declared, Manifest, Owner } from '../model/declared.ts';
import { annotation, groupOf, isHook, type KubeObject } from '../model/kube.ts';
import type { Contents, Readings } from './contents.ts';
import { type Pair, pairUp } from './pairs.ts';
import { nameOf, placeIn } from './reader.ts';
import { readerOf } from './readers/readers.ts';

/** An object, in the shape of a release, so that moving or removing one is judged by the same rules. */
export interface Held extends Declared {
  manifest: Manifest;
  /** The nearest of its owners. */
  applier: Owner;
}

const CLUSTER_WIDE =
  /^(Namespace|CustomResourceDefinition|PersistentVolume|(Storage|Ingress|Priority)Class|ClusterRole(Binding)?)$/;

export const isGuessed = ({ owners }: Pick<Manifest, 'owners'>): boolean => owners.length === 1;

/** Whether an object only tells a controller what to deploy. What follows from it is read as a deployment of its own. */
export function isSetting(object: KubeObject): boolean {
  return readerOf(object) !== undefined || /^source\.\w+\.fluxcd\.io$/.test(groupOf(object.apiVersion));
}

/** Other tools keep their settings in the form of an object, and a rendered folder holds Helm's hooks too. */
function isForCluster(object: KubeObject): boolean {
  const { apiVersion } = object;
  return (
    /^(v1|(apps|batch|policy|autoscaling|extensions|.+\..+)\/v\d.*)$/.test(apiVersion) &&
    !/(^|\.)config\.k8s\.io$|^backstage\.io$|^kind\.x-k8s\.io$/.test(groupOf(apiVersion)) &&
    !annotation(object, 'config.kubernetes.io/local-config') &&
    !isHook(object)
  );
}

function heldIn({ repository }: Contents): Held[] {
  return repository.manifests.flatMap((found): Held[] => {
    const { file, root, owners, standIns } = found;
    const applier = owners.at(-1);
    const { kind, apiVersion, metadata } = found.object;
    if (!applier?.applier || !metadata.name || repository.isTemplate(file)) return [];
    if (isGuessed(found) && !isForCluster(found.object)) return [];
    const namespace = CLUSTER_WIDE.test(kind) ? undefined : metadata.namespace || applier.applier.release.namespace;
    const object =
      namespace === metadata.namespace ? found.object : { ...found.object, metadata: { ...metadata, namespace } };
    const manifest = { ...found, object };
    const own = { id: `${kind} ${nameOf(object)} of ${applier.id}`, file, prunes: true, cascades: true };
    const declared = {
      kind: `${groupOf(apiVersion)}/${kind}`,
      name: nameOf(object),
      part: applier.id,
      place: placeIn(manifest),
    };
    return [{ ...declared, root, owners: [...owners, own], files: [file], unread: '', standIns, manifest, applier }];
  });
}

export function isSame({ before, after }: Pair<Held>): boolean {
  const content = ({ manifest: { object } }: Held): unknown => ({
    ...object,
    metadata: { ...object.metadata, annotations: { ...object.metadata.annotations } },
  });
  return (
    before !== undefined &&
    after !== undefined &&
    (before.manifest.object === after.manifest.object || canonical(content(before)) === canonical(content(after)))
  );
}

/** A guess is not needed about a file that Terraform or a controller is known to apply, unless it is another cluster's overlay. */
function withoutRepeats(contents: Contents): Held[] {
  // Builds end in any order, and shards must agree on names.
  const orderOf = ({ root, part, kind, name }: Held): string => `${root} ${part} ${kind} ${name}`;
  const all = heldIn(contents).sort((a, b) => byText(orderOf(a), orderOf(b)));
  const known = new Set(all.flatMap(({ manifest }) => (isGuessed(manifest) ? [] : manifest.file)));
  const terraforms = new Set(contents.releases.flatMap(({ kind, named = [] }) => (kind === 'Terraform' ? named : [])));
  const isKnown = ({ file, root }: Manifest): boolean =>
    (known.has(file) && contents.dormant.has(root)) || (file === root && terraforms.has(file));
  return all.filter(({ manifest }) => !(isGuessed(manifest) && isKnown(manifest)));
}

export function pairObjects(readings: Readings): Pair<Held>[] {
  const now = withoutRepeats(readings.head);
  const isStillThere = ({ kind, name, root }: Held): boolean =>
    now.some(
      (other) =>
        other.kind === kind &&
        other.name === name &&
        !isGuessed(other.manifest) &&
        readings.head.repository.mayShareCluster(other.root, root),
    );
  return pairUp(withoutRepeats(readings.base), now, readings).filter(
    ({ before, after }) => after || !before || !isGuessed(before.manifest) || !isStillThere(before),
  );
}
