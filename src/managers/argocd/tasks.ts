import type { Rendered } from '../../model/chart.ts';
import { unique } from '../../model/data.ts';
import { annotation, annotationList, defines, groupOf, HOOK, isCrd, type KubeObject } from '../../model/kube.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { placed } from '../calls/objects.ts';
import type { Situation, StepTools } from '../manager.ts';
import { type Policy, type Writing, writingOf } from './policy.ts';

export const TRACKING = 'argocd.argoproj.io/tracking-id';

/** One rendered object, as Argo CD reads its annotations: gitops-engine's pkg/sync/hook. */
export interface Task extends Writing {
  object: KubeObject;
  digest: string;
  hook: boolean;
  phases: string[];
  wave: number;
  deletePolicies: string[];
}

const PHASES: Record<string, string> = {
  'pre-install': 'PreSync',
  'pre-upgrade': 'PreSync',
  'post-install': 'PostSync',
  'post-upgrade': 'PostSync',
  'pre-delete': 'PreDelete',
  'post-delete': 'PostDelete',
};
const DELETE_POLICIES: Record<string, string> = {
  'before-hook-creation': 'BeforeHookCreation',
  'hook-succeeded': 'HookSucceeded',
  'hook-failed': 'HookFailed',
};

function toTask(object: KubeObject, digest: string, policy: Policy): Task {
  const argo = annotationList(object, 'argocd.argoproj.io/hook');
  const helm = annotationList(object, HOOK).filter((event) => event !== 'crd-install');
  const hook = argo.length > 0 || helm.length > 0;
  const deletePolicies = [
    ...annotationList(object, 'argocd.argoproj.io/hook-delete-policy'),
    ...annotationList(object, 'helm.sh/hook-delete-policy').flatMap((policy) => DELETE_POLICIES[policy] ?? []),
  ];
  return {
    ...writingOf(object, policy),
    object,
    digest,
    hook,
    phases: hook ? unique(argo.length > 0 ? argo : helm.flatMap((event) => PHASES[event] ?? [])) : ['Sync'],
    wave: Number(annotation(object, 'argocd.argoproj.io/sync-wave') || annotation(object, 'helm.sh/hook-weight')) || 0,
    deletePolicies: deletePolicies.length > 0 ? deletePolicies : ['BeforeHookCreation'],
  };
}

/** Every object gets the application's mark, except CRDs. So a CRD is pruned only if it brings a mark of its own. */
function tracked(object: KubeObject, application: string): KubeObject {
  if (isCrd(object)) return object;
  const { name, namespace = '', annotations } = object.metadata;
  const mark = `${application}:${groupOf(object.apiVersion)}/${object.kind}:${namespace}/${name}`;
  return { ...object, metadata: { ...object.metadata, annotations: { ...annotations, [TRACKING]: mark } } };
}

/** A hook with only generateName gets a name for each of its phases: getSyncTasks in gitops-engine's pkg/sync. */
function named(task: Task, revision: string, startedAt: number): Task[] {
  const { metadata } = task.object;
  if (metadata.name || !task.hook) return [task];
  return task.phases.map((phase) => {
    const name = `${metadata.generateName ?? ''}${`${revision.slice(0, 7)}-${phase}-${startedAt}`.toLowerCase()}`;
    return { ...task, phases: [phase], object: { ...task.object, metadata: { ...metadata, name } } };
  });
}

/** Argo CD uses Helm only to render: there is no release, and `lookup` finds nothing. */
async function render(
  tools: StepTools,
  { variant, release, helmVersion }: Situation,
  policy: Policy,
): Promise<Rendered[]> {
  if (variant.chart.dir === undefined) return variant.objects;
  const kinds = await tools.api.resources();
  const apiVersions = unique(kinds.flatMap(({ apiVersion, kind }) => [apiVersion, `${apiVersion}/${kind}`]));
  const text = await tools.helm(helmVersion, [
    'template',
    release.name,
    variant.chart.dir,
    `--namespace=${release.templateNamespace ?? release.namespace}`,
    `--kube-version=${tools.kubernetesVersion}`,
    ...(policy.skipCrds || variant.mode.skipCrds ? [] : ['--include-crds']),
    ...(policy.skipSchemaValidation ? ['--skip-schema-validation'] : []),
    ...variant.valueArgs,
    ...apiVersions.map((entry) => `--api-versions=${entry}`),
  ]);
  return tools.manifests.parse(variant.postRenderer ? await tools.output(variant.postRenderer, [], text) : text);
}

export async function renderTasks(tools: StepTools, situation: Situation, policy: Policy): Promise<Task[]> {
  const { variant, release, history } = situation;
  const rendered = await render(tools, situation, policy);
  const crds = rendered.map(({ object }) => object).filter(isCrd);
  // Two steps can fall within one second here, as two real syncs do not.
  const startedAt = Math.floor(Date.now() / 1000) + history.length;
  const tasks = await mapLimited(rendered, async ({ object, digest }) => {
    const clusterWide = crds.some(({ spec }) => spec.scope === 'Cluster' && defines(spec, object));
    const located = await placed(tools.api, object, release.namespace);
    if (clusterWide) located.metadata.namespace = undefined;
    return named(toTask(located, digest, policy), variant.chart.version, startedAt);
  });
  return tasks.flat().map((task) => ({ ...task, object: tracked(task.object, release.name) }));
}
