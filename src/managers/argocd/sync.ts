import { isChart } from '../../model/chart.ts';
import type { Deleting } from '../../model/declared.ts';
import { OperationFailed } from '../../model/errors.ts';
import { noMatchesFor } from '../../model/failure.ts';
import { annotation, defines, isCrd, type Ref, refKey, refOf } from '../../model/kube.ts';
import type { Deployed } from '../../model/record.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { covers, differs, remove } from '../calls/objects.ts';
import type { CallResult, Situation, StepTools } from '../manager.ts';
import { comparable, optionsOf, type Policy, spares, writingOf } from './policy.ts';
import { renderTasks, type Task, TRACKING } from './tasks.ts';
import { FIELD_MANAGER, runPhases } from './waves.ts';

const HOOK_CRD_RACE =
  'With a CRD as a hook, the real Argo CD races the API server: a sync may fail, or leave no CRD at all. Its resources are lost either way.';

/** What the application last synced, and whether its source has changed since. */
export interface Memory {
  synced: Deployed[];
  sourceChanged: boolean;
}

/** Those of the objects that are there, carry the application's mark, and have nothing that spares them. */
async function doomedAmong(tools: StepTools, refs: Ref[], policy: Policy, deleting: Deleting): Promise<Ref[]> {
  const { tracking } = policy;
  const found = await mapLimited(refs, async (ref) => {
    const metadata = await tools.api.metadata(ref);
    if (!metadata || spares({ metadata }, policy, deleting)) return [];
    const isLabelled = deleting === 'prune' && tracking && metadata.labels?.[tracking.label] === tracking.name;
    return annotation({ metadata }, TRACKING) || isLabelled ? [ref] : [];
  });
  return found.flat();
}

/** Plain manifests that are tried beside another deployment have no step of their own to be remembered by. */
function syncedBefore(tools: StepTools, { earlier }: Situation, { synced }: Memory): Promise<Deployed[]> {
  if (synced.length > 0 || !earlier || isChart(earlier.variant)) return Promise.resolve(synced);
  return mapLimited(earlier.variant.objects, async ({ object, digest }) => ({
    ref: await tools.api.locate(object, earlier.release.namespace),
    digest,
  }));
}

/** Argo CD dry-runs everything first, so one unknown kind stops the whole sync. */
async function assertKnownKinds(tools: StepTools, tasks: Task[]): Promise<void> {
  const crds = tasks.map(({ object }) => object).filter(isCrd);
  for (const { object } of tasks) {
    if (
      crds.some(({ spec }) => defines(spec, object)) ||
      optionsOf(object).includes('SkipDryRunOnMissingResource=true')
    )
      continue;
    if (!(await tools.api.resourceOf(object))) throw new OperationFailed(noMatchesFor(object));
  }
}

/** A refresh, and the automatic sync that follows it if the application is out of sync. */
export async function sync(
  tools: StepTools,
  situation: Situation,
  policy: Policy,
  memory: Memory,
): Promise<CallResult> {
  const tasks = await renderTasks(tools, situation, policy);
  const resources = tasks.filter(({ hook }) => !hook);
  const synced = await syncedBefore(tools, situation, memory);
  const last = new Map(synced.map(({ ref, digest }) => [refKey(ref), digest]));
  const deployed = resources.map(({ object, digest }) => ({
    ref: refOf(object),
    digest,
    spec: isCrd(object) ? object.spec : undefined,
  }));

  const compared = await mapLimited(resources, async (given) => {
    const ref = refOf(given.object);
    const live = await tools.api.get(ref);
    const task = { ...given, ...writingOf(given.object, policy, live) };
    const wanted = comparable(task.object, policy);
    // A field that is no longer rendered shows only against what was last applied.
    const rerendered = last.get(refKey(ref)) !== task.digest && wanted === task.object;
    if (!live || rerendered) return { task, inSync: false };
    const seen = comparable(live, policy);
    // Its client-side comparison leaves out whatever was added to the live object, even inside a list.
    const unnoticed = !policy.serverSideApply && covers(seen, wanted);
    return { task, inSync: unnoticed || !(await differs(tools.api, wanted, seen, FIELD_MANAGER)) };
  });
  const outOfSync = compared.flatMap(({ task, inSync }) => (inSync ? [] : task));
  const otherSources = (situation.variant.beside ?? []).flatMap(({ shared, objects }) => (shared ? objects : []));
  const rendered = new Set(
    [
      ...tasks.map(({ object }) => refOf(object)),
      ...(await mapLimited(otherSources, ({ object }) => tools.api.locate(object, situation.release.namespace))),
    ].map(refKey),
  );
  const dropped = synced.map(({ ref }) => ref).filter((ref) => !rendered.has(refKey(ref)));
  const prunable = policy.prune ? await doomedAmong(tools, dropped, policy, 'prune') : [];

  if (!memory.sourceChanged && !policy.selfHeal) return { idle: true, deployed: memory.synced };
  if (outOfSync.length + prunable.length === 0) return { idle: true, deployed };
  // A new source has every object written, which changes one that is in sync only if it is replaced. Self-healing syncs
  // just what drifted, without hooks.
  const writesAll = memory.sourceChanged && !policy.applyOutOfSyncOnly;
  const chosen = [
    ...compared.flatMap(({ task, inSync }) => (!inSync || (writesAll && task.method === 'replace') ? task : [])),
    ...tasks.filter(
      ({ hook, phases }) => hook && memory.sourceChanged && phases.some((phase) => phase.endsWith('Sync')),
    ),
  ];
  await assertKnownKinds(tools, chosen);
  await tools.api.ensureNamespace(situation.release.namespace);
  await runPhases(tools, chosen, ['PreSync', 'Sync', 'PostSync'], () => remove(tools, prunable, 'Argo CD: prune'));
  const sent = outOfSync.map(({ object }) => comparable(object, policy));
  return {
    deployed,
    sent,
    caveat: chosen.some(({ hook, object }) => hook && isCrd(object)) ? HOOK_CRD_RACE : undefined,
  };
}

/** Deleting an application that has the resources finalizer. */
export async function cascade(
  tools: StepTools,
  situation: Situation,
  policy: Policy,
  memory: Memory,
): Promise<undefined> {
  const hooks = (await renderTasks(tools, situation, policy)).filter(({ hook }) => hook);
  const refs = [
    ...(await syncedBefore(tools, situation, memory)).map(({ ref }) => ref),
    ...hooks.map(({ object }) => refOf(object)),
  ];
  const doomed = await doomedAmong(tools, refs, policy, 'cascade');
  await runPhases(tools, hooks, ['PreDelete']);
  await remove(tools, doomed, 'Argo CD: the application was deleted');
  await runPhases(tools, hooks, ['PostDelete']);
  return undefined;
}
