import { allowing } from '../../cluster/api/status.ts';
import type { ReleaseName } from '../../model/chart.ts';
import { isKept, type KubeObject, refOf } from '../../model/kube.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { until } from '../../tools/wait.ts';
import { storedManifest } from '../calls/objects.ts';
import type { StepTools } from '../manager.ts';

/** Stands in for the ClusterExtension: an object with no namespace and no effect, for the garbage collector to follow. */
function extension({ name }: ReleaseName): KubeObject {
  return {
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind: 'ClusterRole',
    metadata: { name: `seatrial-extension-${name}` },
  };
}

/** OLM's post-renderer gives every rendered object an owner, unless it is rendered with keep. */
export async function setOwners(tools: StepTools, release: ReleaseName): Promise<void> {
  const { api } = tools;
  const { apiVersion, kind, metadata } = await api.apply(extension(release));
  const owner = { apiVersion, kind, name: metadata.name, uid: metadata.uid, controller: true };
  await mapLimited(await storedManifest(tools, release), async ({ object }) => {
    const patch = { metadata: { ownerReferences: isKept(object) ? null : [owner] } };
    await api.patch(await api.locate(object, release.namespace), patch).catch(allowing(404));
  });
}

/** OLM never uninstalls. The garbage collector removes what the extension owned. */
export async function deleteExtension(tools: StepTools, release: ReleaseName): Promise<void> {
  const { api } = tools;
  const refs = await mapLimited(await storedManifest(tools, release), ({ object }) =>
    api.locate(object, release.namespace),
  );
  const owner = refOf(extension(release));
  tools.note('OLM: delete the ClusterExtension, and let the garbage collector follow');
  await api.delete(owner);
  const pending = async (): Promise<string | undefined> => {
    const live = await mapLimited(refs, (ref) => api.metadata(ref));
    const owned = live.filter(
      (metadata) => !metadata?.deletionTimestamp && metadata?.ownerReferences?.some(({ name }) => name === owner.name),
    );
    return owned.length > 0 ? `the garbage collector has ${owned.length} objects to go` : undefined;
  };
  await until(pending, { seconds: 90, whileMoving: true, signal: tools.signal });
}
