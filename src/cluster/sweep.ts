import { groupBy } from '../model/data.ts';
import { CRD, type Crd, groupOf, type KubeObject, refOf } from '../model/kube.ts';
import { listOf } from '../model/words.ts';
import { mapLimited } from '../tools/parallel.ts';
import { until } from '../tools/wait.ts';
import type { Api } from './api/api.ts';
import { allowing, refusal, unreadable } from './api/status.ts';
import { awaitDiscovery } from './crds.ts';

/** What could block the removal of the rest goes first, and what holds the rest goes last. */
function rank({ kind, apiVersion }: KubeObject): number {
  if (groupOf(apiVersion) === 'admissionregistration.k8s.io' || kind === 'APIService') return 0;
  if (groupOf(apiVersion) === 'apps' || groupOf(apiVersion) === 'batch') return 1;
  if (kind === 'Pod') return 2;
  return { [CRD.kind]: 4, Namespace: 5 }[kind] ?? 3;
}

async function remove(api: Api, object: KubeObject): Promise<void> {
  const ref = refOf(object);
  const { uid, finalizers = [] } = object.metadata;
  // A CRD's own finalizer deletes its resources; without it they would return with the next CRD of that name.
  if (finalizers.length > 0 && object.kind !== CRD.kind)
    await api.patch(ref, { metadata: { finalizers: null } }).catch(refusal);
  await api.delete(ref, { gracePeriodSeconds: 0, preconditions: { uid } }).catch(refusal);
}

/** Frees a CRD to go: a dead conversion webhook, or a finalizer whose operator is gone, would hold it for ever. */
async function release(api: Api, { metadata }: KubeObject): Promise<void> {
  const ref = { ...CRD, name: metadata.name };
  const crd = await api.get<Crd>(ref);
  if (crd?.spec.conversion?.strategy === 'Webhook') {
    await api.patch(ref, { spec: { conversion: { strategy: 'None', webhook: null } } }).catch(allowing(404, 409));
  }
  const version = crd?.spec.versions.find(({ served }) => served);
  if (!crd || !version || !metadata.deletionTimestamp) return;
  const held = await api
    .listMetadata({ apiVersion: `${crd.spec.group}/${version.name}`, kind: crd.spec.names.kind })
    .catch(unreadable);
  await mapLimited(held ?? [], (object) => remove(api, object));
}

/**
 * Removes what `find` gives until there is none, without waiting for any operator's finalizer.
 *
 * A namespace is left for its controller to finalize. That controller deletes the contents by the namespace's name, so
 * if the namespace went any sooner, it would go on to delete what the next trial puts in a new one of that name.
 */
export async function sweep(api: Api, find: () => Promise<KubeObject[]>): Promise<void> {
  const crds = new Set<string>();
  const pending = async (): Promise<string | undefined> => {
    const objects = await find();
    const ranks = [...groupBy(objects, (object) => String(rank(object))).values()].sort(
      ([a], [b]) => rank(a) - rank(b),
    );
    for (const group of ranks) {
      await mapLimited(group, async (object) => {
        if (object.kind === CRD.kind) await release(api, object).then(() => crds.add(object.metadata.name));
        if (!object.metadata.deletionTimestamp || rank(object) < 4) await remove(api, object);
      });
    }
    return objects.length > 0
      ? `could not remove ${listOf(objects.map(({ kind, metadata }) => `${kind} ${metadata.name}`))}`
      : undefined;
  };
  await until(pending, { seconds: 90, whileMoving: true, signal: api.http.signal });
  await awaitDiscovery(api, [], [...crds]);
}
