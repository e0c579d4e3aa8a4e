import type { Cluster } from '../../cluster/cluster.ts';
import { managerNamed } from '../../managers/managers.ts';
import { groupBy, uniqueBy } from '../../model/data.ts';
import { BadInput } from '../../model/errors.ts';
import type { ManagerPolicy, Trial } from '../../model/plan.ts';
import { type Attempt, NOTHING, succeeded, type Unknown } from '../../model/record.ts';
import { isRealController } from '../../plan/policies.ts';
import { costOf } from '../../plan/shards.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { RunContext } from '../context.ts';
import { unknownOf } from '../step/blame.ts';
import { resolveStep } from '../step/resolve.ts';
import { Cursor } from './cursor.ts';
import { type PreparedCluster, prepareCluster } from './prepare.ts';
import { Walk } from './walk.ts';

export interface Pool {
  start(): Promise<Cluster>;
  jobs: number;
  finish: (trial: Trial, attempt: Attempt) => void;
}

/** The subtrees below the clean state, dearest first. With `isolate`, each trial alone. */
function subtrees({ underTest, settings }: RunContext, trials: Trial[]): Trial[][] {
  if (settings.isolate) return trials.map((trial) => [trial]);
  const groups = groupBy(trials, ({ id, steps: [first] }) =>
    first ? resolveStep(underTest, settings, first, [], NOTHING).key : id,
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

/** Each cluster takes the next subtree when it is free. */
async function runSubtrees(context: RunContext, trials: Trial[], pool: Pool): Promise<void> {
  const queue = subtrees(context, trials);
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

  /** Pods that cannot run for one trial cannot for another that begins with the same chart and values. */
  const hopeless = new Map<string, Unknown>();
  const beginning = ({ steps: [first] }: Trial): string => `${first?.age}/${first?.mode}/${first?.policy.valueSet}`;
  const finish: Pool['finish'] = (trial, attempt) => {
    if (attempt.unknown?.problem === 'pods-not-run' && !attempt.steps.some(succeeded))
      hopeless.set(beginning(trial), attempt.unknown);
    pool.finish(trial, attempt);
  };

  const runGroup = async (cursor: Cursor, group: Trial[]): Promise<void> => {
    const giveUp = (why: (trial: Trial) => Unknown | undefined): void => {
      for (const trial of group) finish(trial, { facts: cursor.facts, steps: [], unknown: why(trial) });
    };
    if (group.every((trial) => hopeless.has(beginning(trial))))
      return giveUp((trial) => hopeless.get(beginning(trial)));
    const root = await cursor.root().catch((error: unknown) => {
      context.workspace.signal.throwIfAborted();
      if (error instanceof BadInput) throw error;
      giveUp(() => unknownOf(error));
    });
    if (root) await new Walk(context, cursor).run(root, group, finish);
  };

  const work = async (): Promise<void> => {
    let cursor = new Cursor(open);
    for (let group = queue.shift(); group; group = queue.shift()) {
      await runGroup(cursor, group);
      if (context.settings.isolate) {
        await cursor.close();
        cursor = new Cursor(open);
      }
    }
    await cursor.close();
  };
  await mapLimited(Array.from({ length: Math.min(pool.jobs, queue.length) }), work, pool.jobs);
}
