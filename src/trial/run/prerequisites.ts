import { ApiError } from '../../cluster/api/status.ts';
import { applyManifests } from '../../managers/calls/apply.ts';
import { awaitServed } from '../../managers/calls/crds.ts';
import { namespaceFlags, target } from '../../managers/calls/helm.ts';
import { storedManifest } from '../../managers/calls/objects.ts';
import type { Bench } from '../../managers/manager.ts';
import type { Prerequisite } from '../../model/chart.ts';
import { CouldNotTell, OperationFailed, WrongCluster } from '../../model/errors.ts';
import { CRD, type Crd, refOf } from '../../model/kube.ts';

import type { Lab } from '../lab.ts';
import { completeHooks } from '../step/hooks.ts';
import { PodsFailed } from '../step/pods.ts';

async function installPrerequisite(lab: Lab, bench: Bench, prerequisite: Prerequisite): Promise<void> {
  const { release: own } = lab.subject;
  if ('objects' in prerequisite) return applyManifests(bench, prerequisite.objects, 'kubectl', own.namespace);
  // Named and placed as most charts' own instructions have it, since other charts may look for it there.
  const name = prerequisite.chart.name === own.name ? `${own.name}-prerequisite` : prerequisite.chart.name;
  const release = { name, namespace: name };
  const flags = [...target(bench, release), ...(await namespaceFlags(bench, release))];
  await bench.helm(lab.settings.helmVersion, ['install', name, prerequisite.chart.dir, ...flags]);
  await bench.awaitReady((await storedManifest(bench, release)).map(({ object }) => refOf(object, name)));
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
