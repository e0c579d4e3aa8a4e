import { groupBy } from '../../model/data.ts';
import { BadInput } from '../../model/errors.ts';
import { isOrdinary, type Op, type Step, type Trial } from '../../model/plan.ts';
import { type Attempt, type StepRecord, succeeded, type Unknown } from '../../model/record.ts';
import { didHarm } from '../../outcome/losses.ts';
import { unrunMigrator } from '../../outcome/migration.ts';
import type { RunContext } from '../context.ts';
import { unknownOf } from '../step/blame.ts';
import { recordOf, type StepResult, standStill } from '../step/execute.ts';
import type { ResolvedStep } from '../step/resolve.ts';
import type { Cursor, Node } from './cursor.ts';
import type { Task } from './queue.ts';
import { explain, resolveAt, takeOnce, wentThrough } from './steps.ts';
import { needsSearch, WorkaroundSearch } from './workaround-search.ts';

/** Coming back from a deleted CRD restarts the API server, so the steps that delete one go last, where no way back is needed. */
const LATENESS: Partial<Record<Op, number>> = { letGo: 1, uninstall: 2, removeRelease: 2, deleteCrd: 3 };

/** What became of a trial from some step on. */
type Rest = Omit<Attempt, 'facts'>;

/** A trial on its way down the tree. */
interface Walker {
  /** Those that it has yet to take. */
  steps: Step[];
  history: StepRecord[];
  urgency: number;
  /** Is given the steps after `history`, once they are final. */
  end(rest: Rest): void;
}

interface ReadyTrial extends Walker {
  next: ResolvedStep;
}

/** Trials whose next steps come to the same calls. */
type Branch = [ReadyTrial, ...ReadyTrial[]];

const urgencyOf = (walkers: Walker[]): number => Math.max(...walkers.map(({ urgency }) => urgency));

function past(walker: Walker, record: StepRecord): Walker {
  return {
    ...walker,
    steps: walker.steps.slice(1),
    history: [...walker.history, record],
    end: ({ steps, unknown }) => walker.end({ steps: [record, ...steps], unknown }),
  };
}

/** Takes a trial through the steps that make no call, and up to its next one, unless it has ended. */
function advance(context: RunContext, node: Node, walker: Walker): ReadyTrial[] {
  const [step] = walker.steps;
  if (!step) {
    walker.end({ steps: [] });
    return [];
  }
  const next = resolveAt(context, node, step, walker.history);
  if (next.calls.length > 0) return [{ ...walker, next }];
  return advance(context, node, past(walker, recordOf(step, standStill(node.state))));
}

/** A step that only permits more than another goes with that one, until it is seen to fail. */
function branchesOf(ready: ReadyTrial[]): Branch[] {
  const keys = new Set(ready.map(({ next }) => next.key));
  const isStrict = ({ next }: ReadyTrial): boolean => next.key === next.strictKey;
  const groups = groupBy(ready, ({ next }) => (keys.has(next.strictKey) ? next.strictKey : next.key));
  return [...groups.values()].map((branch) => branch.sort((a, b) => Number(isStrict(b)) - Number(isStrict(a))));
}

/** One task for each distinct step from a node, in the order to take them. */
function tasksAt(context: RunContext, node: Node, walkers: Walker[]): Task[] {
  const lateness = ([{ next }]: Branch): number => LATENESS[next.situation.step.op] ?? 0;
  return branchesOf(walkers.flatMap((walker) => advance(context, node, walker)))
    .sort((a, b) => lateness(a) - lateness(b))
    .map((branch) => ({ node, urgency: urgencyOf(branch), run: (cursor) => follow(context, cursor, node, branch) }));
}

/** Whether a trial takes its next step from the state that this one left. */
function goesOnAfter({ steps: [taken, next] }: Walker, { error, after }: StepResult): boolean {
  if (!taken || !next) return false;
  if (!error) return !next.traits.recovers;
  return next.traits.afterFailure === true && after.releases[taken.slot]?.status === 'failed';
}

/** Where a trial goes on after trouble in a past release: from a fresh install of the next one that can have one. */
function restartAfter({ step }: StepRecord, rest: Step[]): Step[] | undefined {
  const [next, ...later] = step.op === 'install' ? rest : [step, ...rest];
  return next?.traits.past ? [{ ...next, op: 'install', operation: 'install' }, ...later] : undefined;
}

/** Takes a branch's step. Gives a node for the state after it where a trial goes on, or why none can. */
async function step(
  context: RunContext,
  cursor: Cursor,
  node: Node,
  branch: Branch,
): Promise<{ result?: StepResult; child?: Node; stuck?: Unknown }> {
  const [{ next }] = branch;
  const goesOn = branch.some(({ steps }) => steps.length > 1);
  let result: StepResult | undefined;
  try {
    result = await takeOnce(context, cursor, node, next, goesOn);
    const ending = result;
    if (result.unknown || !branch.some((walker) => goesOnAfter(walker, ending))) return { result };
    return { result, child: await cursor.settle({ node, resolved: next }, result) };
  } catch (error) {
    return { result, stuck: await explain(context, cursor, unknownOf(error)) };
  }
}

/** Parts a trial into the search for workarounds to one step and the walk after it. It ends when both have. */
function withSearch(context: RunContext, node: Node, walker: ReadyTrial, record: StepRecord): [Task, Walker] {
  const parts: { own?: Rest; later?: Rest } = {};
  const join = (part: typeof parts): void => {
    const { own, later } = Object.assign(parts, part);
    if (own && later) walker.end({ steps: [...own.steps, ...later.steps], unknown: later.unknown ?? own.unknown });
  };
  const run = async (cursor: Cursor): Promise<Task[]> => {
    const own = await new WorkaroundSearch(context, cursor).investigate(node, record, walker.next).then(
      (full): Rest => ({ steps: [full] }),
      async (error: unknown): Promise<Rest> => {
        const why = await explain(context, cursor, unknownOf(error));
        // How bad a failure is depends on whether a workaround works.
        return { steps: [record], unknown: succeeded(record) ? undefined : why };
      },
    );
    join({ own });
    return [];
  };
  return [
    { node, urgency: walker.urgency, run },
    { ...past(walker, record), end: (later) => join({ later }) },
  ];
}

/** A refusal proves nothing while something that might have prevented it has not run. */
function whyUnproven(
  { underTest }: RunContext,
  cursor: Cursor,
  walker: Walker,
  record: StepRecord,
): Unknown | undefined {
  const pods = cursor.facts?.pods ?? false;
  const migrator = isOrdinary(record.step) && unrunMigrator({ underTest, record, history: walker.history, pods });
  if (!migrator) return undefined;
  const reason = `the API server refused the upgrade, and ${migrator} may first migrate what is stored`;
  return { reason, problem: 'needs-pods' };
}

async function follow(context: RunContext, cursor: Cursor, node: Node, branch: Branch): Promise<Task[]> {
  const { result, child, stuck } = await step(context, cursor, node, branch);
  const onward: Walker[] = [];
  const parting = branch.filter(({ next }) => next.key !== branch[0].next.key && !(result && wentThrough(result)));
  const afterwards = tasksAt(context, node, parting);
  for (const walker of branch.filter((entry) => !parting.includes(entry))) {
    if (!result) {
      walker.end({ steps: [], unknown: stuck });
      continue;
    }
    const record = recordOf(walker.next.situation.step, result);
    const again =
      record.step.traits.past && !result.unknown && didHarm(record) && restartAfter(record, walker.steps.slice(1));
    if (again) {
      afterwards.push(fromClean(context, [{ ...past(walker, record), steps: again, history: [] }]));
      continue;
    }
    const [search, moved] = needsSearch(context, record, walker.next)
      ? withSearch(context, node, walker, record)
      : [undefined, past(walker, record)];
    if (search) afterwards.push(search);
    const unknown = result.unknown ?? whyUnproven(context, cursor, walker, record);
    const unfinished = goesOnAfter(walker, result);
    if (child && unfinished && !unknown) onward.push(moved);
    else moved.end({ steps: [], unknown: unknown ?? (unfinished ? stuck : undefined) });
  }
  // The steps after this one go first, since the cluster is in their state now.
  return [...(child ? tasksAt(context, child, onward) : []), ...afterwards];
}

function fromClean(context: RunContext, walkers: Walker[]): Task {
  return {
    urgency: urgencyOf(walkers),
    async run(cursor) {
      const root = await cursor.root().catch((error: unknown) => {
        context.workspace.signal.throwIfAborted();
        if (error instanceof BadInput) throw error;
        for (const walker of walkers) walker.end({ steps: [], unknown: unknownOf(error) });
      });
      return root ? tasksAt(context, root, walkers) : [];
    },
  };
}

/** The task of running trials from the clean state. `finish` is given each one's steps when no more will be added. */
export function walk(context: RunContext, trials: Trial[], finish: (trial: Trial, rest: Rest) => void): Task {
  return fromClean(
    context,
    trials.map((trial) => ({
      steps: trial.steps,
      history: [],
      urgency: context.urgency.get(trial) ?? 0,
      end: (rest) => finish(trial, rest),
    })),
  );
}
