import { hasFailed, hasFinished } from '../../cluster/readiness.ts';
import { groupBy } from '../../model/data.ts';
import { OperationFailed } from '../../model/errors.ts';
import { comesFirst, defines, isCrd, type KubeObject, type Ref, refOf } from '../../model/kube.ts';
import { count } from '../../model/words.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { atMost, until } from '../../tools/wait.ts';
import { awaitServed } from '../calls/crds.ts';
import { createOrReplace, writeAll } from '../calls/objects.ts';
import type { StepTools } from '../manager.ts';
import type { Policy } from './policy.ts';
import { hasOption, type Task } from './tasks.ts';

export const FIELD_MANAGER = 'argocd-controller';

/** Deletes as Argo CD does, in the foreground, and waits until all is gone. */
export async function remove(tools: StepTools, refs: Ref[], why: string): Promise<void> {
  const present = async (): Promise<Ref[]> =>
    (await mapLimited(refs, async (ref) => ((await tools.api.metadata(ref)) ? [ref] : []))).flat();
  const doomed = await present();
  if (doomed.length === 0) return;
  tools.note(`Argo CD: ${why}: delete ${doomed.map(({ kind, name }) => `${kind} ${name}`).join(', ')}`);
  // Without pods nothing has dependents to wait for, and the garbage collector is slow to learn of a new kind.
  await mapLimited(doomed, (ref) =>
    tools.api.delete(ref, { propagationPolicy: tools.pods ? 'Foreground' : 'Background' }),
  );
  await atMost(async () => (await present()).map(({ name }) => name).join(), {
    seconds: 45,
    whileMoving: true,
    signal: tools.signal,
  });
}

function methodOf(object: KubeObject, policy: Policy): 'replace' | 'server' | 'client' {
  if (policy.replace || hasOption(object, 'Replace=true')) return 'replace';
  if (hasOption(object, 'ServerSideApply=false')) return 'client';
  return policy.serverSideApply || hasOption(object, 'ServerSideApply=true') ? 'server' : 'client';
}

async function write(tools: StepTools, objects: KubeObject[], policy: Policy): Promise<void> {
  const method = objects[0] && methodOf(objects[0], policy);
  if (method === 'client') {
    const input = objects.map((object) => JSON.stringify(object)).join('\n');
    await tools.kubectl(['apply', `--field-manager=${FIELD_MANAGER}`, '--filename=-'], input);
    return;
  }
  tools.note(
    `Argo CD: ${method === 'server' ? 'apply server-side' : 'create or replace'} ${count(objects.length, 'object')}`,
  );
  await writeAll(objects, (object) =>
    method === 'server'
      ? tools.api.apply(object, { fieldManager: FIELD_MANAGER })
      : createOrReplace(tools.api, object, FIELD_MANAGER),
  );
}

/** Every object of a wave is tried, even after one is refused. */
async function applyWave(tools: StepTools, objects: KubeObject[], policy: Policy): Promise<void> {
  const errors: string[] = [];
  const crds = objects.filter(isCrd);
  const waitsForCrd = (object: KubeObject): boolean => crds.some(({ spec }) => defines(spec, object));
  const ordered = [...objects.filter(comesFirst), ...objects.filter((object) => !comesFirst(object))];
  // kubectl applies in order, so only a custom resource has to wait for a call of its own.
  const stage = (object: KubeObject): number =>
    waitsForCrd(object) ? 2 : Number(!comesFirst(object) && methodOf(object, policy) !== 'client');
  const batches = [...groupBy(ordered, (object) => `${stage(object)} ${methodOf(object, policy)}`).values()];
  for (const batch of batches.sort(([a], [b]) => stage(a) - stage(b))) {
    try {
      await write(tools, batch, policy);
      await awaitServed(tools, batch.filter(isCrd));
    } catch (error) {
      if (!(error instanceof OperationFailed)) throw error;
      errors.push(error.message);
    }
  }
  if (errors.length > 0) throw new OperationFailed(errors.join('\n'));
}

async function awaitHook(tools: StepTools, ref: Ref): Promise<void> {
  const pending = async (): Promise<string | undefined> => {
    const live = await tools.api.get(ref);
    if (live && hasFailed(live)) throw new OperationFailed(`job ${ref.name} failed`);
    return !live || hasFinished(live) ? undefined : `the hook ${ref.name} has not finished`;
  };
  if (ref.kind === 'Job' || ref.kind === 'Pod')
    await until(pending, { seconds: tools.timeoutSeconds, signal: tools.signal });
}

/** Runs phases wave by wave. `prune` is called where the Sync phase begins. */
export async function runPhases(
  tools: StepTools,
  tasks: Task[],
  phases: string[],
  policy: Policy,
  prune?: () => Promise<void>,
): Promise<void> {
  const refs = (among: Task[]): Ref[] => among.map(({ object }) => refOf(object));
  const hooksWith = (among: Task[], rule: string): Ref[] =>
    refs(among.filter(({ hook, deletePolicies }) => hook && deletePolicies.includes(rule)));
  const done: Task[] = [];
  for (const phase of phases) {
    if (phase === 'Sync') await prune?.();
    const inPhase = tasks.filter((task) => task.phases.includes(phase)).sort((a, b) => a.wave - b.wave);
    for (const wave of groupBy(inPhase, (task) => String(task.wave)).values()) {
      await tools.awaitReady(refs(done.filter(({ hook }) => !hook)));
      // Unlike Helm, Argo CD makes no exception here for a CRD.
      await remove(tools, hooksWith(wave, 'BeforeHookCreation'), 'make way for a hook');
      await applyWave(
        tools,
        wave.map(({ object }) => object),
        policy,
      );
      await mapLimited(refs(wave.filter(({ hook }) => hook)), (ref) => awaitHook(tools, ref));
      done.push(...wave);
    }
  }
  await remove(tools, hooksWith(done, 'HookSucceeded'), 'the hook succeeded');
}
