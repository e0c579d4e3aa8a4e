import { randomUUID } from 'node:crypto';
import { canonical } from '../../model/data.ts';
import { CouldNotTell, OperationFailed } from '../../model/errors.ts';
import { type KubeObject, type Metadata, refOf } from '../../model/kube.ts';
import { type Step, withdraws } from '../../model/plan.ts';
import { atMost } from '../../tools/wait.ts';
import {
  abandonAll,
  awaitController,
  controlName,
  deleteAndWait,
  installController,
  OURS,
  serves,
} from '../calls/controllers.ts';
import { lastOwnStep, type RealController, type Situation, type StepTools } from '../manager.ts';
import { ARGO_API, headless, PART_OF } from './install.ts';
import type { Policy } from './policy.ts';

const APPLICATION = { apiVersion: ARGO_API, kind: 'Application' };
const CACHE_LAG_SECONDS = 30;
const PART = 'app.kubernetes.io/component';
const REFRESH = 'argocd.argoproj.io/refresh';

interface Source {
  repoURL?: string;
  chart?: string;
  targetRevision?: string;
  helm?: {
    namespace?: string;
    releaseName?: string;
    values?: string;
    skipCrds?: boolean;
    skipSchemaValidation?: boolean;
  };
}

interface Application extends KubeObject {
  spec: { source: Source; [field: string]: unknown };
  operation?: object;
  status?: {
    sync?: { status: string; comparedTo?: { source?: Source } };
    conditions?: { type: string; message: string }[];
    resources?: {
      group?: string;
      version: string;
      kind: string;
      name: string;
      namespace?: string;
      status?: string;
      hook?: boolean;
      requiresPruning?: boolean;
    }[];
    operationState?: {
      phase: string;
      message?: string;
      syncResult?: { source?: Source; resources?: { status?: string; message?: string }[] };
    };
  };
}

async function home(tools: StepTools): Promise<string> {
  const query = { labelSelector: `${PART_OF}=argocd`, fieldSelector: 'metadata.name=argocd-cm' };
  const [config] = await tools.api.listMetadata({ apiVersion: 'v1', kind: 'ConfigMap' }, query);
  if (!config?.metadata.namespace) throw new CouldNotTell("the cluster has Argo CD's CRDs, but no argocd-cm");
  return config.metadata.namespace;
}

/** Argo CD may still hold work for a deleted application, and would do it to the next one of that name. */
async function identity(tools: StepTools, step: Step): Promise<Metadata> {
  const [namespace, part] = [await home(tools), controlName(step)];
  const [known] = await tools.api.listMetadata({ ...APPLICATION, namespace }, { labelSelector: `${PART}=${part}` });
  return {
    name: known?.metadata.name ?? `${part}-${randomUUID().slice(0, 8)}`,
    namespace,
    labels: { ...OURS, [PART]: part },
  };
}

function application(
  tools: StepTools,
  { variant, release }: Situation,
  policy: Policy,
  metadata: Metadata,
): Application {
  const { repository, version } = tools.published(variant.chart);
  const options = {
    CreateNamespace: true,
    ServerSideApply: policy.serverSideApply,
    Replace: policy.replace,
    ApplyOutOfSyncOnly: policy.applyOutOfSyncOnly,
  };
  return {
    ...APPLICATION,
    metadata: {
      ...metadata,
      annotations: { [REFRESH]: 'hard' },
      finalizers: ['resources-finalizer.argocd.argoproj.io'],
    },
    spec: {
      project: 'seatrial',
      destination: { server: 'https://kubernetes.default.svc', namespace: release.namespace },
      source: {
        repoURL: repository,
        chart: variant.chart.name,
        targetRevision: version,
        helm: {
          namespace: release.templateNamespace,
          releaseName: release.name,
          skipCrds: policy.skipCrds || variant.mode.skipCrds,
          skipSchemaValidation: policy.skipSchemaValidation,
          values: JSON.stringify(variant.values),
        },
      },
      ignoreDifferences: policy.ignoreDifferences,
      syncPolicy: {
        automated: { prune: policy.prune, selfHeal: policy.selfHeal },
        retry: { limit: 0 },
        syncOptions: Object.entries(options).flatMap(([name, on]) => (on ? `${name}=true` : [])),
      },
    },
  };
}

const essence = (source?: Source): string =>
  canonical([source?.targetRevision, source?.helm?.values, source?.helm?.skipCrds ?? false]);

/** What is still awaited, given the operation that had last finished and whether an out-of-sync application will sync. */
function pendingIn(
  live: Application | undefined,
  earlier: string,
  willSync: boolean,
  prune: boolean,
): string | undefined {
  if (!live || live.metadata.annotations?.[REFRESH]) return 'Argo CD has not refreshed the application';
  const { operationState: state, conditions = [], resources = [], sync } = live.status ?? {};
  if (live.operation || state?.phase === 'Running') return `Argo CD is syncing: ${state?.message}`;
  const isCurrent = (source: Source | undefined): boolean => essence(source) === essence(live.spec.source);
  if (!isCurrent(sync?.comparedTo?.source)) return 'Argo CD has not compared the new source';
  if (canonical(state) !== earlier && (!state?.syncResult || isCurrent(state.syncResult.source))) {
    if (state?.phase === 'Succeeded') return undefined;
    const refused =
      state?.syncResult?.resources?.filter(({ status }) => status === 'SyncFailed').map(({ message }) => message) ?? [];
    throw new OperationFailed(refused.join('\n') || state?.message);
  }
  const error = conditions.find(({ type }) => type.endsWith('Error'))?.message;
  if (error?.includes('`helm template')) throw new OperationFailed(error);
  if (error || sync?.status === 'Unknown') return `Argo CD says: ${error}`;
  const owed = resources.some(({ status, requiresPruning }) => status === 'OutOfSync' && (prune || !requiresPruning));
  return owed && willSync ? 'Argo CD has not begun to sync' : undefined;
}

/** Requests a hard refresh, and waits for the sync that follows it, if one does. */
async function refresh(
  tools: StepTools,
  wanted: Application,
  earlier: string,
  willSync: boolean,
  policy: Policy,
): Promise<Application | undefined> {
  await tools.api.apply(wanted);
  let live: Application | undefined;
  await awaitController(tools, async () => {
    live = await tools.api.get<Application>(refOf(wanted));
    const pending = pendingIn(live, earlier, willSync, policy.prune);
    // Its repository server may have started after its controller, which would not ask again for minutes.
    if (pending?.includes('connection refused')) await tools.api.apply(wanted);
    return pending;
  });
  return live;
}

export const realArgoCd: RealController<Policy> = {
  async install(tools) {
    if (!(await serves(tools.api, APPLICATION))) await installController(tools, 'Argo CD', headless());
    const spec = {
      sourceRepos: ['*'],
      destinations: [{ server: '*', namespace: '*' }],
      clusterResourceWhitelist: [{ group: '*', kind: '*' }],
    };
    await tools.api.apply({
      apiVersion: ARGO_API,
      kind: 'AppProject',
      metadata: { name: 'seatrial', namespace: await home(tools) },
      spec,
    });
  },

  async perform(tools, situation, policy) {
    const { api } = tools;
    const { step } = situation;
    const wanted = application(tools, situation, policy, await identity(tools, step));
    const ref = refOf(wanted);
    if (withdraws(step.op)) {
      tools.note(`delete Application ${ref.name}`);
      return deleteAndWait(tools, ref).then(() => undefined);
    }
    const last = lastOwnStep(situation)?.step;
    const willSync = policy.selfHeal || last?.age !== step.age || last.mode !== step.mode;
    const earlier = canonical((await api.get<Application>(ref))?.status?.operationState);
    tools.note(`apply Application ${ref.name} and request a hard refresh`);
    let live = await refresh(tools, wanted, earlier, willSync, policy);
    // Argo CD compares against a cache, which lags by seconds for a CRD. It is asked until it has seen the change.
    const unseen = async (): Promise<string | undefined> => {
      if (canonical(live?.status?.operationState) !== earlier) return undefined;
      live = await refresh(tools, wanted, earlier, willSync, policy);
      return 'Argo CD has not seen the change';
    };
    if (situation.now.drifted && willSync) await atMost(unseen, { seconds: CACHE_LAG_SECONDS, signal: tools.signal });
    // Between steps it must not heal, or it would race the tampering that the next step is about.
    await api.patch(ref, {
      metadata: { annotations: { [REFRESH]: 'normal' } },
      spec: { syncPolicy: { automated: null } },
    });
    await awaitController(tools, async () => {
      const now = await api.get<Application>(ref);
      return now?.operation || now?.metadata.annotations?.[REFRESH] ? 'Argo CD is still healing' : undefined;
    });
    const deployed = (live?.status?.resources ?? [])
      .filter(({ hook, requiresPruning }) => !hook && !requiresPruning)
      .map(({ group, version, kind, name, namespace }) => ({
        ref: { apiVersion: group ? `${group}/${version}` : version, kind, name, namespace },
      }));
    return { deployed, idle: canonical(live?.status?.operationState) === earlier };
  },

  abandon: (tools) => abandonAll(tools, APPLICATION, { metadata: { finalizers: null }, operation: null }),
};
