// Does what controllers that the test cluster lacks would have done between two steps.
import { rootCertificates } from 'node:tls';
import { refusal } from '../../cluster/api/status.ts';
import { contestedCaBundles } from '../../model/ca-bundles.ts';
import { renderedObjects } from '../../model/case.ts';
import type { Variant } from '../../model/chart.ts';
import { jsonPointer, textAt, valueAt } from '../../model/data.ts';
import { CLAIM } from '../../model/inventory.ts';
import { isCrd, type KubeObject, refOf } from '../../model/kube.ts';
import { volumePinnedFor } from '../../model/pinned-volumes.ts';
import type { Snapshot } from '../../model/record.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { TrialCluster } from '../context.ts';
import { observeCrds } from '../observe/crds.ts';

/** The field manager of Kubernetes' own controllers. */
const KUBERNETES = 'kube-controller-manager';

async function injectCaBundles(cluster: TrialCluster, variant: Variant): Promise<KubeObject[]> {
  const contested = contestedCaBundles(variant.objects);
  // The server wants a real certificate in a CRD. Any will do, since nothing answers behind it.
  const value = Buffer.from(rootCertificates[0] ?? '').toString('base64');
  await mapLimited(contested, ({ object, paths, writer }) => {
    const patch = paths.map((path) => ({ op: 'add', path: jsonPointer(path), value }));
    // The object may be a hook that is gone again, or a CRD that the step left as it was.
    return cluster.api.patch(refOf(object), patch, { fieldManager: writer }).catch(refusal);
  });
  return contested.map(({ object }) => object);
}

/** Only a claim that is bound may grow, and none can be replaced without its volume's name. */
async function bindClaims({ api, underTest }: TrialCluster, { inventory }: Snapshot): Promise<void> {
  const claims = inventory.filter(({ ref }) => ref.kind === CLAIM);
  await mapLimited(claims, async ({ ref, uid }) => {
    const claim = await api.get(ref);
    if (!claim || valueAt(claim, ['status', 'phase']) === 'Bound') return;
    const volumeName = volumePinnedFor(underTest, ref) ?? `pvc-${uid}`;
    if (!valueAt(claim, ['spec', 'volumeName']))
      await api.patch(ref, { spec: { volumeName } }, { fieldManager: KUBERNETES });
    const status = { phase: 'Bound', capacity: valueAt(claim, ['spec', 'resources', 'requests']) };
    await api.patch(ref, { status }, { fieldManager: KUBERNETES, subresource: 'status' });
  });
}

/** Where each kind of autoscaler has its least and its most pods. KEDA's acts through a HorizontalPodAutoscaler. */
const AUTOSCALERS: Record<string, [least: string, most: string]> = {
  HorizontalPodAutoscaler: ['minReplicas', 'maxReplicas'],
  ScaledObject: ['minReplicaCount', 'maxReplicaCount'],
};

/** An autoscaler acts on load, which no test cluster has. That matters only where a version of the chart states `replicas`. */
async function scaleTargets(
  { api, underTest }: TrialCluster,
  variant: Variant,
  { inventory }: Snapshot,
): Promise<void> {
  for (const { object: scaler } of variant.objects) {
    const bounds = AUTOSCALERS[scaler.kind];
    if (!bounds) continue;
    const named = valueAt(scaler, ['spec', 'scaleTargetRef']);
    const [kind, name] = [textAt(named, ['kind']) || 'Deployment', textAt(named, ['name'])];
    const target = inventory.find(({ ref, workload }) => workload && ref.kind === kind && ref.name === name)?.ref;
    const stated = renderedObjects(underTest)
      .filter((object) => object.kind === kind && object.metadata.name === name)
      .flatMap((object) => valueAt(object, ['spec', 'replicas']) ?? []);
    if (!target || stated.length === 0) continue;
    const [least, most] = bounds.map((key) => Number(valueAt(scaler, ['spec', key])));
    let replicas = least || 1;
    while (stated.includes(replicas)) replicas++;
    if (replicas > (most || Number.POSITIVE_INFINITY)) replicas = least || 1;
    await api.patch(target, { spec: { replicas } }, { fieldManager: KUBERNETES, subresource: 'scale' }).catch(refusal);
  }
}

export async function actAsControllers(cluster: TrialCluster, variant: Variant, state: Snapshot): Promise<Snapshot> {
  await scaleTargets(cluster, variant, state);
  if (cluster.kind === 'local') await bindClaims(cluster, state);
  const injected = cluster.pods ? [] : await injectCaBundles(cluster, variant);
  return injected.some(isCrd) ? { ...state, crds: await observeCrds(cluster, state) } : state;
}
