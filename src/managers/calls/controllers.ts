import type { Api, Kind } from '../../cluster/api/api.ts';
import { allowing } from '../../cluster/api/http.ts';
import { CouldNotTell, messageOf, OperationFailed, WrongCluster } from '../../model/errors.ts';
import { CRD, type Crd, comesFirst, isCrd, type KubeObject, NAMESPACE, type Ref, refOf } from '../../model/kube.ts';
import type { Step } from '../../model/plan.ts';
import { until } from '../../tools/wait.ts';
import type { Bench } from '../manager.ts';
import { awaitServed } from './crds.ts';
import { writeAll } from './objects.ts';

/** For the objects that tell real controllers what to do. */
export const CONTROL_NAMESPACE = 'seatrial-control';
export const OURS = { 'app.kubernetes.io/created-by': 'seatrial' };

export function controlName({ slot, rival }: Step): string {
  return `seatrial-${slot}${rival ? '-rival' : ''}`;
}

/** Waits on a controller's own status. */
export function awaitController(bench: Bench, pending: () => Promise<string | undefined>): Promise<void> {
  // The controller is given the step's timeout, and needs a moment more to say that it ran out.
  return until(pending, { seconds: bench.timeoutSeconds + 30, signal: bench.signal });
}

export async function deleteAndWait(
  bench: Bench,
  ref: Ref,
  failure?: (object: KubeObject) => string | undefined,
): Promise<void> {
  await bench.api.delete(ref);
  await awaitController(bench, async () => {
    const object = await bench.api.get(ref);
    const error = object && failure?.(object);
    if (error) throw new OperationFailed(error);
    return object && `${ref.kind} ${ref.name} is still being deleted`;
  });
}

/** Deletes this run's objects of one kind, after a patch that stops their controller from acting on that. */
export async function abandonAll(bench: Bench, kind: Kind, patch: object): Promise<void> {
  const labelSelector = Object.entries(OURS)
    .map((pair) => pair.join('='))
    .join();
  for (const object of await bench.api.listMetadata(kind, { labelSelector })) {
    await bench.api.patch(refOf(object), patch).catch(allowing(404));
    await deleteAndWait(bench, refOf(object));
  }
}

export async function serves(api: Api, kind: Kind): Promise<boolean> {
  return (await api.resourceOf(kind)) !== undefined;
}

/** Applies a controller's manifests and waits for its pods. A failure here is nothing against the chart. */
export async function installController(bench: Bench, title: string, objects: KubeObject[]): Promise<void> {
  if (!bench.pods) throw new CouldNotTell(`the cluster has no ${title}, and no node to run it on`);
  try {
    await writeAll(objects.filter(comesFirst), (object) => bench.api.apply(object));
    await awaitServed(bench, objects.filter(isCrd));
    await writeAll(
      objects.filter((object) => !comesFirst(object)),
      (object) => bench.api.apply(object),
    );
    await bench.awaitReady(objects.map((object) => refOf(object)));
  } catch (error) {
    if (!(error instanceof OperationFailed || error instanceof WrongCluster)) throw error;
    throw new CouldNotTell(`${title} could not be installed: ${messageOf(error)}`);
  }
}

/** A CRD that takes any content. The controller reads its objects into its own types, and needs no schema. */
export function openCrd(apiVersion: string, kind: string, scope: 'Cluster' | 'Namespaced', status: boolean): Crd {
  const [group = '', name = ''] = apiVersion.split('/');
  const plural = `${kind.toLowerCase()}${kind.endsWith('s') ? 'es' : 's'}`.replace(/ys$/, 'ies');
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  const versions = [{ name, served: true, storage: true, schema, ...(status && { subresources: { status: {} } }) }];
  return {
    ...CRD,
    metadata: { name: `${plural}.${group}` },
    spec: { group, scope, names: { kind, plural }, versions },
  };
}

/** A namespace, and in it one pod that may do anything to the cluster. */
export function adminWorkload(namespace: string, name: string, podSpec: object): KubeObject[] {
  const rbac = 'rbac.authorization.k8s.io';
  const labels = { 'app.kubernetes.io/name': name };
  return [
    { ...NAMESPACE, metadata: { name: namespace } },
    { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name, namespace } },
    {
      apiVersion: `${rbac}/v1`,
      kind: 'ClusterRoleBinding',
      metadata: { name: `seatrial-${name}` },
      roleRef: { apiGroup: rbac, kind: 'ClusterRole', name: 'cluster-admin' },
      subjects: [{ kind: 'ServiceAccount', name, namespace }],
    },
    {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata: { name, namespace },
      spec: {
        selector: { matchLabels: labels },
        template: { metadata: { labels }, spec: { serviceAccountName: name, ...podSpec } },
      },
    },
  ];
}
