import { ApiError } from '../../cluster/api/http.ts';
import { awaitServed } from '../../managers/calls/crds.ts';
import { namespaceFlags, target } from '../../managers/calls/helm.ts';
import { placed, storedManifest, writeAll } from '../../managers/calls/objects.ts';
import type { Bench } from '../../managers/manager.ts';
import type { Prerequisite } from '../../model/chart.ts';
import { CouldNotTell, OperationFailed, WrongCluster } from '../../model/errors.ts';
import { CRD, type Crd, comesFirst, isCrd, type KubeObject, refOf } from '../../model/kube.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { Lab } from '../lab.ts';
import { completeHooks } from '../step/hooks.ts';
import { PodsFailed } from '../step/pods.ts';

async function installPrerequisite(lab: Lab, bench: Bench, prerequisite: Prerequisite): Promise<void> {
  const { api } = bench;
  let objects: KubeObject[];
  if ('chart' in prerequisite) {
    // Named and placed as most charts' own instructions have it, since other charts may look for it there.
    const release = { name: prerequisite.chart.name, namespace: prerequisite.chart.name };
    if (release.name === lab.subject.release.name) release.name = release.namespace = `${release.name}-prerequisite`;
    const flags = [...target(bench, release), ...(await namespaceFlags(bench, release))];
    await bench.helm(lab.settings.helmVersion, ['install', release.name, prerequisite.chart.dir, ...flags]);
    objects = await mapLimited(await storedManifest(bench, release), ({ object }) =>
      placed(api, object, release.namespace),
    );
  } else {
    await writeAll(prerequisite.objects.filter(comesFirst), (object) => api.apply(object, { fieldManager: 'kubectl' }));
    await awaitServed(bench, prerequisite.objects.filter(isCrd));
    objects = await mapLimited(
      prerequisite.objects.filter((object) => !comesFirst(object)),
      (object) => placed(api, object, lab.subject.release.namespace),
    );
    for (const { metadata } of objects) if (metadata.namespace) await api.ensureNamespace(metadata.namespace);
    await writeAll(objects, (object) => api.apply(object, { fieldManager: 'kubectl' }));
  }
  await bench.awaitReady(objects.map((object) => refOf(object)));
}

export async function installPrerequisites(lab: Lab, bench: Bench): Promise<void> {
  if (lab.subject.prerequisites.length === 0) return;
  const done = new AbortController();
  const attending = bench.pods ? undefined : completeHooks(bench.api, done.signal, []).catch(() => undefined);
  try {
    for (const prerequisite of lab.subject.prerequisites) await installPrerequisite(lab, bench, prerequisite);
    await awaitServed(bench, await bench.api.list<Crd>(CRD));
  } catch (error) {
    if (error instanceof PodsFailed) throw new WrongCluster('pods-not-run', `in a prerequisite, ${error.message}`);
    throw error instanceof OperationFailed || error instanceof ApiError
      ? new CouldNotTell(`a prerequisite could not be installed: ${error.message}`)
      : error;
  } finally {
    done.abort();
    await attending;
  }
}
