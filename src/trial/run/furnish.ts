import { ApiError } from '../../cluster/api/http.ts';
import { startRelay } from '../../cluster/api/relay.ts';
import type { Cluster, Rewind } from '../../cluster/cluster.ts';
import { listCrds } from '../../cluster/crds.ts';
import { awaitServed, writeCrds } from '../../managers/calls/crds.ts';
import { namespaceFlags, target } from '../../managers/calls/helm.ts';
import { placed, storedManifest, writeAll } from '../../managers/calls/objects.ts';
import type { Bench, RealController } from '../../managers/manager.ts';
import { allCrds, type Prerequisite } from '../../model/chart.ts';
import type { Values } from '../../model/data.ts';
import { memo } from '../../model/data.ts';
import { CouldNotTell, OperationFailed, WrongCluster } from '../../model/errors.ts';
import { CRD, type Crd, isCrd, type KubeObject, NAMESPACE, refOf } from '../../model/kube.ts';
import { NOTHING, type Snapshot } from '../../model/record.ts';
import { listOf } from '../../model/words.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { Lab, Shared } from '../lab.ts';
import { observe } from '../observe/observe.ts';
import { seed } from '../observe/seed.ts';
import { benchIn } from '../step/bench.ts';
import { completeHooks } from '../step/hooks.ts';
import { PodsFailed } from '../step/pods.ts';
import { publishCharts } from './chart-server.ts';
import { missingKinds } from './stand-ins.ts';

/** A lab in its clean state, and the way back there. */
export interface Furnished {
  lab: Lab;
  state: Snapshot;
  rewind: Rewind;
  /** Ends the controllers' part, and stops the cluster. */
  close(): Promise<void>;
}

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
    const isFirst = (object: KubeObject): boolean => isCrd(object) || object.kind === NAMESPACE.kind;
    await writeAll(prerequisite.objects.filter(isFirst), (object) => api.apply(object, { fieldManager: 'kubectl' }));
    await awaitServed(bench, prerequisite.objects.filter(isCrd));
    objects = await mapLimited(
      prerequisite.objects.filter((object) => !isFirst(object)),
      (object) => placed(api, object, lab.subject.release.namespace),
    );
    for (const { metadata } of objects) if (metadata.namespace) await api.ensureNamespace(metadata.namespace);
    await writeAll(objects, (object) => api.apply(object, { fieldManager: 'kubectl' }));
  }
  await bench.awaitReady(objects.map((object) => refOf(object)));
}

async function installPrerequisites(lab: Lab, bench: Bench): Promise<void> {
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

/** Gives a cluster all that the trials take for granted: prerequisites, stand-in CRDs and real controllers. */
export async function furnish(
  shared: Shared,
  cluster: Cluster,
  controllers: RealController<Values>[],
): Promise<Furnished> {
  const { session, subject } = shared;
  const { api } = cluster;
  const relays = new Map<string, Promise<string>>();
  const foreign = new Set<string>();
  const lab: Lab = {
    ...shared,
    cluster,
    facts: { cluster: cluster.kind, kubernetesVersion: await api.version(), standIns: [] },
    published: new Map(),
    watches: (name) => !foreign.has(name),
    kubeconfigFor: (fieldManager) =>
      fieldManager
        ? memo(relays, fieldManager, async () => (await startRelay(session, api.http, fieldManager)).kubeconfig)
        : Promise.resolve(cluster.kubeconfig),
  };
  const bench = benchIn(lab, AbortSignal.any([session.signal, cluster.died]), []);
  await installPrerequisites(lab, bench);
  if (controllers.length > 0) lab.published = await publishCharts(shared, bench);
  await mapLimited(controllers, (controller) => controller.install(bench));

  const missing = await missingKinds(api, subject);
  lab.facts.standIns = missing.map(({ spec }) => `${spec.names.kind} (${spec.group})`);
  if (missing.length > 0 && cluster.pods)
    throw new WrongCluster('pods-not-run', `the chart needs ${listOf(lab.facts.standIns)}, which the cluster lacks`);
  for (const call of writeCrds(missing, 'apply', 'seatrial', 'seatrial')) await call.run(bench);

  const own = new Set(allCrds(subject).map(({ metadata }) => metadata.name));
  const present = (await listCrds(api)).map(({ metadata }) => metadata.name);
  for (const name of present.filter((crd) => !own.has(crd))) foreign.add(name);
  // On the user's cluster, other people may add CRDs at any time. Only a Job's cannot be known by name.
  const byJob = [...subject.variants.values()].some(({ crdJobs }) => crdJobs.length > 0);
  if (cluster.kind === 'existing' && !byJob) lab.watches = (name) => own.has(name);

  // A prerequisite may bring one of the chart's CRDs, whose resources the install can then harm.
  const state = await seed(lab, await observe(lab, NOTHING, 'first', {}));
  const toClean = await cluster.markClean();
  const abandon = (): Promise<unknown> => mapLimited(controllers, (controller) => controller.abandon(bench));
  return {
    lab,
    state,
    rewind: () => abandon().then(toClean),
    async close(): Promise<void> {
      // Where this fails, the sweep strips their finalizers instead.
      if (cluster.kind === 'existing') await abandon().catch(() => undefined);
      await cluster.stop();
    },
  };
}
