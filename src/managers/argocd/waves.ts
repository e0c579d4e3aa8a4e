import { hasFailed, hasFinished } from '../../cluster/readiness.ts';
import { groupBy } from '../../model/data.ts';
import { OperationFailed } from '../../model/errors.ts';
import { comesFirst, defines, isCrd, type Ref, refOf } from '../../model/kube.ts';
import { count } from '../../model/words.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { until } from '../../tools/wait.ts';
import { awaitServed } from '../calls/crds.ts';
import { createOrReplace, remove, writeAll } from '../calls/objects.ts';
import type { StepTools } from '../manager.ts';
import type { Task } from './tasks.ts';

export const FIELD_MANAGER = 'argocd-controller';

async function write(tools: StepTools, tasks: [Task, ...Task[]]): Promise<void> {
  const [{ method, force }] = tasks;
  const objects = tasks.map(({ object }) => object);
  if (method === 'client') {
    const input = objects.map((object) => JSON.stringify(object)).join('\n');
    await tools.kubectl(
      [
        'apply',
        `--field-manager=${FIELD_MANAGER}`,
        ...(force ? ['--force', `--timeout=${tools.timeoutSeconds}s`] : []),
        '--filename=-',
      ],
      input,
    );
    return;
  }
  // It updates a CRD or a Namespace, whatever it is told: applyObject in gitops-engine's pkg/sync/sync_context.go.
  const replaced = method === 'replace' && force ? objects.filter((object) => !comesFirst(object)) : [];
  await remove(
    tools,
    replaced.map((object) => refOf(object)),
    'Argo CD: Force=true and Replace=true',
  );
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
async function applyWave(tools: StepTools, tasks: Task[]): Promise<void> {
  const errors: string[] = [];
  const crds = tasks.map(({ object }) => object).filter(isCrd);
  const ordered = tasks.toSorted((a, b) => Number(comesFirst(b.object)) - Number(comesFirst(a.object)));
  // kubectl applies in order, so only a custom resource has to wait for a call of its own.
  const stage = ({ object, method }: Task): number =>
    crds.some(({ spec }) => defines(spec, object)) ? 2 : Number(!comesFirst(object) && method !== 'client');
  const batches = [...groupBy(ordered, (task) => `${stage(task)} ${task.method} ${task.force}`).values()];
  for (const batch of batches.sort(([a], [b]) => stage(a) - stage(b))) {
    try {
      await write(tools, batch);
      await awaitServed(tools, batch.map(({ object }) => object).filter(isCrd));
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
      await remove(tools, hooksWith(wave, 'BeforeHookCreation'), 'Argo CD: make way for a hook');
      await applyWave(tools, wave);
      await mapLimited(refs(wave.filter(({ hook }) => hook)), (ref) => awaitHook(tools, ref));
      done.push(...wave);
    }
  }
  await remove(tools, hooksWith(done, 'HookSucceeded'), 'Argo CD: the hook succeeded');
}
