import { ApiError } from '../../cluster/api/status.ts';
import { applyManifests } from '../../managers/calls/apply.ts';
import { awaitServed } from '../../managers/calls/crds.ts';
import { namespaceFlags, target } from '../../managers/calls/helm.ts';
import { storedManifest } from '../../managers/calls/objects.ts';
import type { StepTools } from '../../managers/manager.ts';
import type { Prerequisite } from '../../model/chart.ts';
import { CouldNotTell, OperationFailed, WrongCluster } from '../../model/errors.ts';
import { CRD, type Crd, refOf } from '../../model/kube.ts';

import type { TrialCluster } from '../context.ts';
import { completeHooks } from '../step/hooks.ts';
import { PodsFailed } from '../step/pods.ts';

async function installPrerequisite(cluster: TrialCluster, tools: StepTools, prerequisite: Prerequisite): Promise<void> {
  const { release: own } = cluster.underTest;
  if ('objects' in prerequisite) return applyManifests(tools, prerequisite.objects, 'kubectl', own.namespace);
  // Named and placed as most charts' own instructions have it, since other charts may look for it there.
  const name = prerequisite.chart.name === own.name ? `${own.name}-prerequisite` : prerequisite.chart.name;
  const release = { name, namespace: name };
  const flags = [...target(tools, release), ...(await namespaceFlags(tools, release))];
  await tools.helm(cluster.settings.helmVersion, ['install', name, prerequisite.chart.dir, ...flags]);
  await tools.awaitReady((await storedManifest(tools, release)).map(({ object }) => refOf(object, name)));
}

export async function installPrerequisites(cluster: TrialCluster, tools: StepTools): Promise<void> {
  if (cluster.underTest.prerequisites.length === 0) return;
  const done = new AbortController();
  const attending = tools.pods ? undefined : completeHooks(tools.api, done.signal, []).catch(() => undefined);
  try {
    for (const prerequisite of cluster.underTest.prerequisites) await installPrerequisite(cluster, tools, prerequisite);
    await awaitServed(tools, await tools.api.list<Crd>(CRD));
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
