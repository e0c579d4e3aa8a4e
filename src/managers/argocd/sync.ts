import { OperationFailed } from '../../model/errors.ts';
import { noMatchesFor } from '../../model/failure.ts';
import { annotation, defines, isCrd, isKept, type Metadata, type Ref, refKey, refOf } from '../../model/kube.ts';
import type { Deployed } from '../../model/record.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { covers, differs } from '../calls/objects.ts';
import type { CallResult, Situation, StepTools } from '../manager.ts';
import { comparable, type Policy } from './policy.ts';
import { hasOption, renderTasks, type Task, TRACKING } from './tasks.ts';
import { FIELD_MANAGER, remove, runPhases } from './waves.ts';

const HOOK_CRD_RACE =
  'With a CRD as a hook, the real Argo CD races the API server: a sync may fail, or leave no CRD at all. Its resources are lost either way.';

/** What the application last synced, and whether its source has changed since. */
export interface Memory {
  synced: Deployed[];
  sourceChanged: boolean;
}

/** Those of the objects that are there, carry the application's mark, and pass a test of their live annotations. */
async function marked(tools: StepTools, refs: Ref[], test: (live: { metadata: Metadata }) => boolean): Promise<Ref[]> {
  const found = await mapLimited(refs, async (ref) => {
    const metadata = await tools.api.metadata(ref);
    return metadata && annotation({ metadata }, TRACKING) && test({ metadata }) ? [ref] : [];
  });
  return found.flat();
}

/** Argo CD dry-runs everything first, so one unknown kind stops the whole sync. */
async function assertKnownKinds(tools: StepTools, tasks: Task[]): Promise<void> {
  const crds = tasks.map(({ object }) => object).filter(isCrd);
  for (const { object } of tasks) {
    if (crds.some(({ spec }) => defines(spec, object)) || hasOption(object, 'SkipDryRunOnMissingResource=true'))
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
  const last = new Map(memory.synced.map(({ ref, digest }) => [refKey(ref), digest]));
  const deployed = resources.map(({ object, digest }) => ({
    ref: refOf(object),
    digest,
    spec: isCrd(object) ? object.spec : undefined,
  }));

  const comparisons = await mapLimited(resources, async (task) => {
    const ref = refOf(task.object);
    const live = await tools.api.get(ref);
    const wanted = comparable(task.object, policy);
    // A field that is no longer rendered shows only against what was last applied.
    const rerendered = last.get(refKey(ref)) !== task.digest && wanted === task.object;
    if (!live || rerendered) return [task];
    const seen = comparable(live, policy);
    // Its client-side comparison leaves out whatever was added to the live object, even inside a list.
    const unnoticed = !policy.serverSideApply && covers(seen, wanted);
    return !unnoticed && (await differs(tools.api, wanted, seen, FIELD_MANAGER)) ? [task] : [];
  });
  const outOfSync = comparisons.flat();
  const rendered = new Set(tasks.map(({ object }) => refKey(refOf(object))));
  const dropped = memory.synced.map(({ ref }) => ref).filter((ref) => !rendered.has(refKey(ref)));
  const prunable = policy.prune ? await marked(tools, dropped, (live) => !hasOption(live, 'Prune=false')) : [];

  if (!memory.sourceChanged && !policy.selfHeal) return { idle: true, deployed: memory.synced };
  if (outOfSync.length + prunable.length === 0) return { idle: true, deployed };
  // Self-healing syncs just what drifted, without hooks.
  const chosen = [
    ...outOfSync,
    ...tasks.filter(
      ({ hook, phases }) => hook && memory.sourceChanged && phases.some((phase) => phase.endsWith('Sync')),
    ),
  ];
  await assertKnownKinds(tools, chosen);
  await tools.api.ensureNamespace(situation.release.namespace);
  await runPhases(tools, chosen, ['PreSync', 'Sync', 'PostSync'], policy, () => remove(tools, prunable, 'prune'));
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
  const refs = [...memory.synced.map(({ ref }) => ref), ...hooks.map(({ object }) => refOf(object))];
  const doomed = await marked(tools, refs, (live) => !hasOption(live, 'Delete=false') && !isKept(live));
  await runPhases(tools, hooks, ['PreDelete'], policy);
  await remove(tools, doomed, 'the application was deleted');
  await runPhases(tools, hooks, ['PostDelete'], policy);
  return undefined;
}
