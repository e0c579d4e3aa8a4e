import type { Api } from '../../cluster/api/api.ts';
import { ApiError, refusal } from '../../cluster/api/status.ts';
import { readRelease, releaseSecrets } from '../../cluster/releases.ts';
import { specDigest } from '../../crd/normalize.ts';
import type { ReleaseName, Rendered } from '../../model/chart.ts';
import { canonical, isRecord } from '../../model/data.ts';
import { OperationFailed } from '../../model/errors.ts';
import { isCrd, type KubeObject, type Ref, refOf } from '../../model/kube.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { atMost } from '../../tools/wait.ts';
import type { StepTools } from '../manager.ts';

/** The object with the namespace that it will have on the cluster. */
export async function placed(api: Api, object: KubeObject, defaultNamespace: string): Promise<KubeObject> {
  const { namespace } = await api.locate(object, defaultNamespace);
  return { ...object, metadata: { ...object.metadata, namespace } };
}

/** The newest revision's objects. */
export async function storedManifest(tools: StepTools, release: ReleaseName): Promise<Rendered[]> {
  const [secret] = await releaseSecrets(tools.api, release);
  return tools.manifests.parse((secret && (await readRelease(tools.api, secret)).manifest) ?? '');
}

/** Whether `live` has everything that `wanted` states. */
export function covers(live: unknown, wanted: unknown): boolean {
  if (wanted === null || wanted === undefined) return true;
  if (Array.isArray(wanted)) {
    const items: unknown[] = Array.isArray(live) ? live : [];
    return items.length === wanted.length && wanted.every((item, index) => covers(items[index], item));
  }
  if (!isRecord(wanted)) return live === wanted;
  return Object.entries(wanted).every(([key, value]) => covers(isRecord(live) ? live[key] : undefined, value));
}

function content({ metadata, status: _status, ...rest }: KubeObject): string {
  return canonical([metadata.labels, metadata.annotations, rest]);
}

/** Whether applying `wanted` would change `live`. The server is asked only where comparing the two leaves doubt. */
export async function differs(api: Api, wanted: KubeObject, live: KubeObject, fieldManager: string): Promise<boolean> {
  if (isCrd(wanted) && isCrd(live))
    return specDigest(wanted.spec) !== specDigest(live.spec) || !covers(live.metadata, wanted.metadata);
  if (covers(live, wanted)) return false;
  const result = await api.apply(wanted, { fieldManager, dryRun: true }).catch(refusal);
  return result instanceof ApiError || content(result) !== content(live);
}

/** Writes every object, and then reports all that were refused. */
export async function writeAll(objects: KubeObject[], write: (object: KubeObject) => Promise<unknown>): Promise<void> {
  const errors = await mapLimited(objects, async (object) => {
    const result = await write(object).catch(refusal);
    return result instanceof ApiError ? [`${object.kind} "${object.metadata.name}": ${result.message}`] : [];
  });
  if (errors.flat().length > 0) throw new OperationFailed(errors.flat().join('\n'));
}

export async function createOrReplace(api: Api, object: KubeObject, fieldManager: string): Promise<KubeObject> {
  const resourceVersion = (await api.metadata(refOf(object)))?.resourceVersion;
  if (!resourceVersion) return api.create(object, { fieldManager });
  return api.replace({ ...object, metadata: { ...object.metadata, resourceVersion } }, { fieldManager });
}

/** Deletes as a controller does, and waits until all is gone. `why` begins with the controller's name. */
export async function remove(tools: StepTools, refs: Ref[], why: string): Promise<void> {
  const present = async (): Promise<Ref[]> =>
    (await mapLimited(refs, async (ref) => ((await tools.api.metadata(ref)) ? [ref] : []))).flat();
  const doomed = await present();
  if (doomed.length === 0) return;
  tools.note(`${why}: delete ${doomed.map(({ kind, name }) => `${kind} ${name}`).join(', ')}`);
  // Without pods nothing has dependents to wait for, and the garbage collector is slow to learn of a new kind.
  await mapLimited(doomed, (ref) =>
    tools.api.delete(ref, { propagationPolicy: tools.pods ? 'Foreground' : 'Background' }),
  );
  await atMost(async () => (await present()).map(({ name }) => name).join(), {
    seconds: 45,
    whileMoving: true,
    signal: tools.signal,
  });
}
