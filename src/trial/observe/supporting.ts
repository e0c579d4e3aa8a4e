import { refusal } from '../../cluster/api/status.ts';
import { allCrds, renderedObjects } from '../../model/case.ts';
import { unique } from '../../model/data.ts';
import { defines, isCrd, type KubeObject, NAMESPACE } from '../../model/kube.ts';
import type { Snapshot } from '../../model/record.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { TrialCluster } from '../context.ts';

export const SAMPLE_NAMESPACE = 'seatrial-samples';

/** An operator would pull and start a database, say, for each resource that nobody asked for. */
const NO_PODS: KubeObject = {
  apiVersion: 'v1',
  kind: 'ResourceQuota',
  metadata: { name: 'seatrial-no-pods', namespace: SAMPLE_NAMESPACE },
  spec: { hard: { pods: '0' } },
};

/** An object that was exported from a cluster still carries that cluster's bookkeeping. */
export function asNew(object: KubeObject): KubeObject {
  const { name, namespace, labels, annotations, finalizers } = object.metadata;
  return { ...object, metadata: { name, namespace: namespace || SAMPLE_NAMESPACE, labels, annotations, finalizers } };
}

/** Makes the samples' namespaces, and the other objects that the user keeps among them. None replaces what is there. */
export async function createSupportingObjects(
  { api, underTest, pods }: TrialCluster,
  state: Snapshot,
  samples: KubeObject[],
): Promise<void> {
  const crds = [...allCrds(underTest), ...Object.values(state.crds)];
  // One that the chart renders must stay the chart's to make, or a later step would find it in the way.
  const isCharts = ({ kind, metadata }: KubeObject): boolean =>
    renderedObjects(underTest).some(
      (object) =>
        object.kind === kind &&
        object.metadata.name === metadata.name &&
        (!/^(Secret|ConfigMap|ServiceAccount)$/.test(kind) ||
          (object.metadata.namespace || underTest.release.namespace) === metadata.namespace),
    );
  const supporting = samples
    .filter((object) => !isCrd(object) && !crds.some(({ spec }) => defines(spec, object)))
    .map(asNew)
    .filter((object) => !isCharts(object));
  // If a sample cannot do without one that is refused, it is refused in turn, and that is reported.
  const create = (object: KubeObject): Promise<unknown> =>
    api.create(object, { fieldManager: 'seatrial' }).catch(refusal);
  await mapLimited(
    supporting.filter(({ kind }) => kind === NAMESPACE.kind),
    create,
  );
  const named = samples.flatMap(({ metadata }) => metadata.namespace || []);
  for (const namespace of unique([SAMPLE_NAMESPACE, ...named])) await api.ensureNamespace(namespace);
  if (pods && samples.length === 0) await create(NO_PODS);
  await mapLimited(
    supporting.filter(({ kind }) => kind !== NAMESPACE.kind),
    create,
  );
}
