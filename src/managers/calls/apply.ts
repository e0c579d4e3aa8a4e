import { comesFirst, isCrd, type KubeObject, refOf } from '../../model/kube.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { StepTools } from '../manager.ts';
import { awaitServed } from './crds.ts';
import { placed, writeAll } from './objects.ts';

/** Applies plain manifests, CRDs and namespaces first, and waits for their pods. */
export async function applyManifests(
  tools: StepTools,
  objects: KubeObject[],
  fieldManager: string,
  namespace: string,
): Promise<void> {
  const { api } = tools;
  const apply = (object: KubeObject): Promise<unknown> => api.apply(object, { fieldManager });
  await writeAll(objects.filter(comesFirst), apply);
  await awaitServed(tools, objects.filter(isCrd));
  const rest = await mapLimited(
    objects.filter((object) => !comesFirst(object)),
    (object) => placed(api, object, namespace),
  );
  for (const name of new Set(rest.flatMap(({ metadata }) => metadata.namespace ?? []))) await api.ensureNamespace(name);
  await writeAll(rest, apply);
  await tools.awaitReady(rest.map((object) => refOf(object)));
}
