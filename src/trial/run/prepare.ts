import { startRelay } from '../../cluster/api/relay.ts';
import { allowing } from '../../cluster/api/status.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { listCrds } from '../../cluster/crds.ts';
import type { RealController, StepTools } from '../../managers/manager.ts';
import { allCrds, type Case, hasCrdJob, isPlainCase, renderedObjects, withoutPast } from '../../model/case.ts';
import { memo, type Values } from '../../model/data.ts';
import { NAMESPACE } from '../../model/kube.ts';
import { NOTHING, type Snapshot } from '../../model/record.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { RunContext, TrialCluster } from '../context.ts';
import { observe } from '../observe/observe.ts';
import { seed } from '../observe/seed.ts';
import { SAMPLE_NAMESPACE } from '../observe/supporting.ts';
import { assumedNamespaces, installStandIns, kindIn, missingKinds, provideStorageClasses } from '../stand-ins.ts';
import { stepTools } from '../step/tools.ts';
import { publishCharts } from './chart-server.ts';
import { installPrerequisites } from './prerequisites.ts';

/** A cluster in its clean state. */
export interface PreparedCluster {
  cluster: TrialCluster;
  state: Snapshot;
  /** Returns to the clean state, and gives it as it is now. */
  reset(): Promise<Snapshot>;
  /** Ends the controllers' part, and stops the cluster. */
  close(): Promise<void>;
}

/** Installs what the chart needs, and gives the state in which trials begin. */
async function installWhatIsNeeded(cluster: TrialCluster, tools: StepTools): Promise<Snapshot> {
  const { underTest } = cluster;
  await installPrerequisites(cluster, tools);
  // A name that the server refuses is the chart's mistake, and the install will show it.
  for (const name of assumedNamespaces(underTest)) await cluster.api.ensureNamespace(name).catch(allowing(422));
  await provideStorageClasses(cluster);
  // What only an old release needs is no reason to move today's trials, nor worth a note.
  const missing = await missingKinds(cluster.api, withoutPast(underTest));
  const missedOnce = cluster.pods ? [] : await missingKinds(cluster.api, underTest);
  if (!cluster.pods) cluster.facts.standIns = missing.map(kindIn);
  await installStandIns(tools, missedOnce);
  cluster.lateStandIns = missing.filter(({ spec }) => !missedOnce.some((crd) => crd.spec.group === spec.group));

  const own = new Set(allCrds(underTest).map(({ metadata }) => metadata.name));
  const present = new Set((await listCrds(cluster.api)).map(({ metadata }) => metadata.name));
  // On the user's cluster, other people may add CRDs at any time. Only a Job's cannot be known by name.
  const anyNew = cluster.kind !== 'existing' || hasCrdJob(underTest);
  cluster.watches = (name) => own.has(name) || (anyNew && !present.has(name));
  // A prerequisite may bring one of the chart's CRDs, whose resources the install can then harm.
  return seed(cluster, await observe(cluster, NOTHING, 'first', {}));
}

/** Those that every trial makes anew if they are missing, and that no chart could find in its way. */
function reusableNamespaces(underTest: Case): string[] {
  const rendered = renderedObjects(underTest).filter(({ kind }) => kind === NAMESPACE.kind);
  return [SAMPLE_NAMESPACE, ...(underTest.audience === 'maintainer' ? [underTest.release.namespace] : [])].filter(
    (name) => !rendered.some(({ metadata }) => metadata.name === name),
  );
}

/** Gives a cluster all that the trials take for granted: real controllers, prerequisites and stand-in CRDs. */
export async function prepareCluster(
  context: RunContext,
  started: Cluster,
  controllers: { real: RealController<Values>; policy: Values }[],
): Promise<PreparedCluster> {
  const { workspace, underTest } = context;
  const relays = new Map<string, Promise<string>>();
  const relayFor = async (name: string): Promise<string> =>
    (await startRelay(workspace, started.api.http, name)).kubeconfig;
  // The pods of plain manifests are never let run.
  const pods = started.pods && !isPlainCase(underTest);
  const cluster: TrialCluster = {
    ...context,
    ...started,
    pods,
    facts: { cluster: started.kind, pods, kubernetesVersion: await started.api.version(), standIns: [] },
    published: new Map(),
    watches: () => false,
    lateStandIns: [],
    kubeconfigFor: (name) => (name ? memo(relays, name, () => relayFor(name)) : Promise.resolve(started.kubeconfig)),
  };
  const tools = stepTools(cluster, AbortSignal.any([workspace.signal, cluster.died]), []);
  if (controllers.length > 0) cluster.published = await publishCharts(context, tools);
  await mapLimited(controllers, ({ real, policy }) => real.install(tools, policy));
  const abandon = (): Promise<unknown> => mapLimited(controllers, ({ real }) => real.abandon(tools));

  const toBare = underTest.prerequisites.length > 0 && !cluster.mark ? await cluster.markClean() : undefined;
  const state = await installWhatIsNeeded(cluster, tools);
  const toClean = await cluster.markClean(reusableNamespaces(underTest));
  return {
    cluster,
    state,
    async reset(): Promise<Snapshot> {
      await abandon();
      // A sweep removes what is new, and cannot undo what a trial did to a CRD that a prerequisite brought.
      if (toBare && Object.keys(state.crds).length > 0) return toBare().then(() => installWhatIsNeeded(cluster, tools));
      return toClean().then(() => state);
    },
    async close(): Promise<void> {
      // Where this fails, the sweep strips their finalizers instead.
      if (cluster.kind === 'existing') await abandon().catch(() => undefined);
      await cluster.stop();
    },
  };
}
