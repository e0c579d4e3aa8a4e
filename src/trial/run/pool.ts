import type { Cluster } from '../../cluster/cluster.ts';
import { managerNamed } from '../../managers/managers.ts';
import { groupBy, uniqueBy } from '../../model/data.ts';
import { BadInput } from '../../model/errors.ts';
import type { Actor, Trial } from '../../model/plan.ts';
import { NOTHING, type TrialRun } from '../../model/record.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { Shared } from '../lab.ts';
import { isRealController } from '../plan/actors.ts';
import { costOf } from '../plan/shards.ts';
import { moveFor } from '../step/move.ts';
import { Cursor } from './cursor.ts';
import { type Furnished, furnish } from './furnish.ts';
import { unknownOf, Walk } from './walk.ts';

export interface Pool {
  start(): Promise<Cluster>;
  jobs: number;
  finish(run: TrialRun): void;
}

/** The subtrees below the clean state, dearest first. With `isolate`, each trial alone. */
function subtrees({ subject, settings }: Shared, trials: Trial[]): Trial[][] {
  if (settings.isolate) return trials.map((trial) => [trial]);
  const groups = groupBy(trials, ({ id, steps: [first] }) =>
    first ? moveFor(subject, settings, first, [], NOTHING).key : id,
  );
  return [...groups.values()]
    .map((group) => ({ group, cost: costOf(group) }))
    .sort((a, b) => b.cost - a.cost)
    .map(({ group }) => group);
}

function realActors(trials: Trial[]): Actor[] {
  return trials.flatMap(({ steps }) => steps.map(({ actor }) => actor)).filter(isRealController);
}

/** Runs trials on up to `jobs` clusters of one kind. Each version of a real controller gets clusters of its own. */
export async function runPool(shared: Shared, trials: Trial[], pool: Pool): Promise<void> {
  const versionsIn = (some: Trial[]): string[] =>
    realActors(some).flatMap(({ manager, config }) => managerNamed(manager).real?.versionOf?.(config) ?? []);
  const [usual = ''] = versionsIn(trials);
  for (const group of groupBy(trials, (trial) => versionsIn([trial])[0] ?? usual).values())
    await runSubtrees(shared, group, pool);
}

/** Each cluster takes the next subtree when it is free. */
async function runSubtrees(shared: Shared, trials: Trial[], pool: Pool): Promise<void> {
  const queue = subtrees(shared, trials);
  const controllers = uniqueBy(realActors(trials), ({ manager }) => manager).flatMap(({ manager, config }) => {
    const { real } = managerNamed(manager);
    return real ? { real, policy: config } : [];
  });
  /** What keeps one cluster from starting would keep the next, so it is found out once. */
  let broken: unknown;
  const open = async (): Promise<Furnished> => {
    if (broken) throw broken;
    let cluster: Cluster | undefined;
    try {
      cluster = await pool.start();
      return await furnish(shared, cluster, controllers);
    } catch (error) {
      if (!cluster?.died.aborted) broken = error;
      await cluster?.stop().catch(() => undefined);
      throw error;
    }
  };

  /** Pods that cannot run for one trial cannot for another that begins with the same chart and values. */
  const hopeless = new Map<string, TrialRun['unknown']>();
  const beginning = ({ steps: [first] }: Trial): string => `${first?.chart}/${first?.mode}/${first?.actor.valueSet}`;
  const finish = (run: TrialRun): void => {
    if (run.unknown?.problem === 'pods-not-run' && run.records.length === 0)
      hopeless.set(beginning(run.trial), run.unknown);
    pool.finish(run);
  };

  const work = async (): Promise<void> => {
    let cursor = new Cursor(open);
    for (let group = queue.shift(); group; group = queue.shift()) {
      const runs = group.map(
        (trial): TrialRun => ({
          trial,
          records: [],
          facts: cursor.facts ?? null,
          unknown: hopeless.get(beginning(trial)),
        }),
      );
      const root = runs.every(({ unknown }) => unknown)
        ? undefined
        : await cursor.root().catch((error: unknown) => {
            shared.workspace.signal.throwIfAborted();
            if (error instanceof BadInput) throw error;
            for (const run of runs) run.unknown = unknownOf(error);
          });
      if (root)
        await new Walk(shared, cursor, finish).visit(
          root,
          runs.map((run) => ({ ...run, facts: cursor.facts ?? null, unknown: undefined })),
        );
      else runs.forEach(finish);
      if (shared.settings.isolate) {
        await cursor.close();
        cursor = new Cursor(open);
      }
    }
    await cursor.close();
  };
  await mapLimited(Array.from({ length: Math.min(pool.jobs, queue.length) }), work, pool.jobs);
}
