import type { Cluster } from '../../cluster/cluster.ts';
import { managerNamed } from '../../managers/managers.ts';
import { variantFor } from '../../model/case.ts';
import { groupBy, uniqueBy } from '../../model/data.ts';
import { itemFrom } from '../../model/edges.ts';
import { refOf } from '../../model/kube.ts';
import type { ManagerPolicy, Trial } from '../../model/plan.ts';
import { type Attempt, NOTHING, succeeded, type Unknown } from '../../model/record.ts';
import { isRealController } from '../../plan/policies.ts';
import { costOf } from '../../plan/shards.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { RunContext } from '../context.ts';
import { resolveStep } from '../step/resolve.ts';
import { Cursor } from './cursor.ts';
import { type PreparedCluster, prepareCluster } from './prepare.ts';
import { Queue, type Task } from './queue.ts';
import { walk } from './walk.ts';

export interface Pool {
  start(): Promise<Cluster>;
  jobs: number;
  finish: (trial: Trial, attempt: Attempt) => void;
}

export interface LocalPool extends Pool {
  /** How many control planes may run at once. */
  room: number;
}

/** The subtrees below the clean state, dearest first. */
function subtrees(context: RunContext, trials: Trial[]): Trial[][] {
  const groups = groupBy(trials, ({ id, steps: [first] }) =>
    first ? resolveStep(context, first, [], NOTHING).strictKey : id,
  );
  return [...groups.values()]
    .map((group) => ({ group, cost: costOf(group) }))
    .sort((a, b) => b.cost - a.cost)
    .map(({ group }) => group);
}

function realPolicies(trials: Trial[]): ManagerPolicy[] {
  return trials.flatMap(({ steps }) => steps.map(({ policy }) => policy)).filter(isRealController);
}

/** Runs trials on up to `jobs` clusters of one kind. Each version of a real controller gets clusters of its own. */
export async function runPool(context: RunContext, trials: Trial[], pool: Pool): Promise<void> {
  const versionsIn = (some: Trial[]): string[] =>
    realPolicies(some).flatMap(({ manager, config }) => managerNamed(manager).real?.versionOf?.(config) ?? []);
  const [usual = ''] = versionsIn(trials);
  for (const group of groupBy(trials, (trial) => versionsIn([trial])[0] ?? usual).values())
    await runSubtrees(context, group, pool);
}

async function runSubtrees(context: RunContext, trials: Trial[], pool: Pool): Promise<void> {
  const controllers = uniqueBy(realPolicies(trials), ({ manager }) => manager).flatMap(({ manager, config }) => {
    const { real } = managerNamed(manager);
    return real ? { real, policy: config } : [];
  });
  /** What keeps one cluster from starting would keep the next, so it is found out once. */
  let broken: unknown;
  const open = async (): Promise<PreparedCluster> => {
    if (broken) throw broken;
    let cluster: Cluster | undefined;
    try {
      cluster = await pool.start();
      return await prepareCluster(context, cluster, controllers);
    } catch (error) {
      if (!cluster?.died.aborted) broken = error;
      await cluster?.stop().catch(() => undefined);
      throw error;
    }
  };

  /** Pods that cannot run for one trial cannot for another that begins with the same chart and values, or the same image. */
  const hopeless = new Map<string, Unknown>();
  const beginning = ({ steps: [first] }: Trial): string => `${first?.age}/${first?.mode}/${first?.policy.valueSet}`;
  const imagesAtStart = ({ steps: [first] }: Trial): string[] =>
    (first ? variantFor(context.underTest, first).objects : [])
      .filter(({ placement }) => placement !== 'hook')
      .flatMap(({ object }) => itemFrom(refOf(object), object).workload?.containers.map(({ image }) => image) ?? []);
  const whyHopeless = (trial: Trial): Unknown | undefined =>
    hopeless.size > 0
      ? [beginning(trial), ...imagesAtStart(trial)].map((key) => hopeless.get(key)).find(Boolean)
      : undefined;
  const finish: Pool['finish'] = (trial, attempt) => {
    const { unknown, steps } = attempt;
    if (unknown?.problem === 'pods-not-run' && !steps.some(succeeded)) hopeless.set(beginning(trial), unknown);
    if (unknown?.image) hopeless.set(unknown.image, unknown);
    pool.finish(trial, attempt);
  };

  const runGroups = async (groups: Trial[][], jobs: number): Promise<void> => {
    const cursors = Array.from({ length: Math.min(jobs, groups.length) }, () => new Cursor(open));
    const end = (trial: Trial, rest: Omit<Attempt, 'facts'>): void =>
      finish(trial, { facts: cursors.find(({ facts }) => facts)?.facts ?? null, ...rest });
    const taskOf = (group: Trial[]): Task => {
      const task = walk(context, group, end);
      const run = async (cursor: Cursor): Promise<Task[]> => {
        if (!group.every(whyHopeless)) return task.run(cursor);
        for (const trial of group) end(trial, { steps: [], unknown: whyHopeless(trial) });
        return [];
      };
      return { ...task, run };
    };
    const queue = new Queue(groups.map(taskOf));
    await mapLimited(cursors, (cursor) => queue.work(cursor).then(() => cursor.close()), jobs);
  };

  if (!context.settings.isolate) return runGroups(subtrees(context, trials), pool.jobs);
  await mapLimited(trials, (trial) => runGroups([[trial]], 1), pool.jobs);
}
