import { type KubeObject, NAMESPACE, type Ref } from '../model/kube.ts';
import { mapLimited } from '../tools/parallel.ts';
import { atMost } from '../tools/wait.ts';
import { allowing, unreadable } from './api/status.ts';
import type { Cluster } from './cluster.ts';
import { conditionOf, holds } from './readiness.ts';

/** The finalizers that Kubernetes adds, and removes again without any operator. */
const BUILT_IN = /^(foregroundDeletion|orphan)$|^([\w.-]+\.)?(kubernetes|k8s)\.io\//;

/** The namespace controller has emptied it, and waits only for an aggregated API to answer. */
function waitsForAggregatedApi(namespace: KubeObject): boolean {
  return (
    holds(namespace, 'NamespaceDeletionDiscoveryFailure') &&
    conditionOf(namespace, 'NamespaceContentRemaining')?.status === 'False'
  );
}

/** Without nodes, no kubelet confirms that a pod has stopped, and no aggregated API ever answers. */
async function standInForPods(cluster: Cluster, ref: Ref): Promise<void> {
  const { api } = cluster;
  if (ref.kind === 'Pod') await api.delete(ref, { gracePeriodSeconds: 0 });
  const namespace = ref.kind === NAMESPACE.kind ? await api.get(ref) : undefined;
  if (!namespace || !waitsForAggregatedApi(namespace)) return;
  // The namespace controller keeps trying, by name, and a try that outlived the namespace would empty the next one.
  await cluster.withoutControllers?.(() =>
    api.replace({ ...namespace, spec: {} }, { subresource: 'finalize' }).catch(allowing(404, 409)),
  );
}

/**
 * Waits for those of these objects that Kubernetes is still deleting. Helm returns before they are gone, and an install
 * straight afterwards would meet them, where a person would simply have waited.
 */
export async function awaitDeletions(cluster: Cluster, refs: Ref[]): Promise<void> {
  const { api } = cluster;
  let going = refs;
  const isGoing = async (ref: Ref): Promise<boolean> => {
    const metadata = await api.metadata(ref).catch(unreadable);
    if (!metadata?.deletionTimestamp || metadata.finalizers?.some((name) => !BUILT_IN.test(name))) return false;
    if (cluster.kind === 'local') await standInForPods(cluster, ref);
    return true;
  };
  const pending = async (): Promise<string> => {
    going = (await mapLimited(going, async (ref) => ((await isGoing(ref)) ? [ref] : []))).flat();
    return going.map(({ name }) => name).join();
  };
  // A claim waits for its pod, which has 30 s to stop.
  await atMost(pending, { seconds: cluster.pods ? 45 : 30, signal: api.http.signal });
}
