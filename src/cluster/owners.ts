import { type KubeObject, refOf } from '../model/kube.ts';
import { listOf } from '../model/words.ts';
import { mapLimited } from '../tools/parallel.ts';
import { until } from '../tools/wait.ts';
import type { Api } from './api/api.ts';
import { unreadable } from './api/status.ts';

/** The garbage collector learns of new kinds every 30 s, and backs off until it has. */
const COLLECTION_SECONDS = 120;

/** Whether a cluster-scoped object has owners, and has lost them all. */
async function isOrphaned(api: Api, { metadata }: KubeObject): Promise<boolean> {
  const lost = await mapLimited(metadata.ownerReferences ?? [], async ({ apiVersion, kind, name, uid }) => {
    // The collector acts on no reference to an unknown kind, or to one that needs a namespace.
    if ((await api.resourceOf({ apiVersion, kind }))?.namespaced !== false) return false;
    return api.metadata({ apiVersion, kind, name }).then(
      (owner) => owner?.uid !== uid,
      (error: unknown) => unreadable(error) ?? false,
    );
  });
  return lost.length > 0 && lost.every(Boolean);
}

/** Waits until the garbage collector has begun on the orphans among cluster-scoped objects. Says whether there were any. */
export async function awaitCollection(api: Api, objects: KubeObject[]): Promise<boolean> {
  const orphansAmong = async (some: KubeObject[]): Promise<KubeObject[]> =>
    (
      await mapLimited(some, async (object) =>
        !object.metadata.deletionTimestamp && (await isOrphaned(api, object)) ? [object] : [],
      )
    ).flat();
  const orphans = await orphansAmong(objects);
  const pending = async (): Promise<string | undefined> => {
    const live = await mapLimited(orphans, async (object) => {
      const metadata = await api.metadata(refOf(object));
      return metadata ? [{ ...object, metadata }] : [];
    });
    const names = (await orphansAmong(live.flat())).map(({ metadata }) => metadata.name);
    return names.length > 0 ? `the garbage collector has yet to delete ${listOf(names)}` : undefined;
  };
  await until(pending, { seconds: COLLECTION_SECONDS, signal: api.http.signal });
  return orphans.length > 0;
}
