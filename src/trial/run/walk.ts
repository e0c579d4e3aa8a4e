import { CURRENT, PREVIOUS } from '../../model/chart.ts';
import { groupBy, memo } from '../../model/data.ts';
import type { Op, Step, Trial } from '../../model/plan.ts';
import { type Attempt, type StepRecord, succeeded, type Unknown } from '../../model/record.ts';
import { worked } from '../../outcome/cure.ts';
import { didHarm, restartAfter, waysAround } from '../../outcome/paths.ts';
import { remediesFor } from '../../plan/remedies.ts';
import type { RunContext } from '../context.ts';
import { errorOfUnknown, unknownOf } from '../step/blame.ts';
import { recordOf, type StepResult, standStill } from '../step/execute.ts';
import { type ResolvedStep, resolveStep } from '../step/resolve.ts';
import type { Cursor, Node } from './cursor.ts';

/** Coming back from a deleted CRD restarts the API server, so the steps that delete one go last, where no way back is needed. */
const LATENESS: Partial<Record<Op, number>> = { letGo: 1, uninstall: 2, removeRelease: 2, deleteCrd: 3 };

/** What became of a trial from some step on. */
type Rest = Omit<Attempt, 'facts'>;

/** A trial on its way down the tree. */
interface Walker {
  /** Those that it has yet to take. */
  steps: Step[];
  history: StepRecord[];
  /** Is given the steps after `history`, once they are final. */
  end(rest: Rest): void;
}

interface Poised extends Walker {
  next: ResolvedStep;
}

/** Trials whose next steps come to the same calls. */
type Branch = [Poised, ...Poised[]];

function past(walker: Walker, record: StepRecord): Walker {
  return {
    steps: walker.steps.slice(1),
    history: [...walker.history, record],
    end: ({ steps, unknown }) => walker.end({ steps: [record, ...steps], unknown }),
  };
}

/** Walks the tree of steps depth first. */
export class Walk {
  /** What each step from a node did, for a remedy that comes to the same calls. */
  private readonly taken = new WeakMap<Node, Map<string, StepResult>>();

  /** Trials that begin again from the clean state. */
  private readonly restarted: Walker[] = [];

  constructor(
    private readonly context: RunContext,
    private readonly cursor: Cursor,
  ) {}

  /** Runs trials from the clean state, and gives `finish` each one's attempt when nothing more will be added to it. */
  async run(root: Node, trials: Trial[], finish: (trial: Trial, attempt: Attempt) => void): Promise<void> {
    const walkers = trials.map(
      (trial): Walker => ({
        steps: trial.steps,
        history: [],
        end: (rest) => finish(trial, { facts: this.cursor.facts, ...rest }),
      }),
    );
    await this.visit(root, walkers);
    while (this.restarted.length > 0) await this.visit(root, this.restarted.splice(0));
  }

  private resolve(node: Node, step: Step, history: StepRecord[]): ResolvedStep {
    return resolveStep(this.context.underTest, this.context.settings, step, history, node.state);
  }

  /** Takes a trial through the steps that make no call, and up to its next one, unless it has ended. */
  private advance(node: Node, walker: Walker): Poised[] {
    const [step] = walker.steps;
    if (!step) {
      walker.end({ steps: [] });
      return [];
    }
    const next = this.resolve(node, step, walker.history);
    if (next.calls.length > 0) return [{ ...walker, next }];
    return this.advance(node, past(walker, recordOf(step, standStill(node.state))));
  }

  private async visit(node: Node, walkers: Walker[]): Promise<void> {
    const lateness = ([{ next }]: Branch): number => LATENESS[next.situation.step.op] ?? 0;
    const poised = walkers.flatMap((walker) => this.advance(node, walker));
    const branches = [...groupBy(poised, ({ next }) => next.key).values()];
    for (const branch of branches.sort((a, b) => lateness(a) - lateness(b))) await this.follow(node, branch);
  }

  /** A fault of the cluster or the machine costs the trials that it hit, and no others. */
  private async explain(unknown: Unknown): Promise<Unknown> {
    this.context.workspace.signal.throwIfAborted();
    const fault = await this.cursor.recover();
    return fault ? unknownOf(fault) : unknown;
  }

  private async take(node: Node, resolved: ResolvedStep, again: boolean): Promise<StepResult> {
    const known = memo(this.taken, node, () => new Map<string, StepResult>());
    const result = (!again && known.get(resolved.key)) || (await this.cursor.take(node, resolved));
    if (result.cutShort && result.unknown) return { ...result, unknown: await this.explain(result.unknown) };
    known.set(resolved.key, result);
    return result;
  }

  /** Takes a branch's step. Gives a node for the state after it where a trial goes on, or why none can. */
  private async step(node: Node, branch: Branch): Promise<{ result?: StepResult; child?: Node; stuck?: Unknown }> {
    const [{ next }] = branch;
    const goesOn = branch.some(({ steps }) => steps.length > 1);
    let result: StepResult | undefined;
    try {
      result = await this.take(node, next, goesOn);
      if (!goesOn || result.error || result.unknown) return { result };
      return { result, child: await this.cursor.settle({ node, resolved: next }, result.after) };
    } catch (error) {
      return { result, stuck: await this.explain(unknownOf(error)) };
    }
  }

  private async follow(node: Node, branch: Branch): Promise<void> {
    const { result, child, stuck } = await this.step(node, branch);
    const onward: Walker[] = [];
    // A step's remedies wait for the steps after it, since the cluster is in their state now. So does its trial's end.
    const troubled: { walker: Poised; record: StepRecord; rest: Rest }[] = [];
    for (const walker of branch) {
      if (!result) {
        walker.end({ steps: [], unknown: stuck });
        continue;
      }
      const record = recordOf(walker.next.situation.step, result);
      const again =
        record.step.traits.past && !result.unknown && didHarm(record) && restartAfter(record, walker.steps.slice(1));
      if (again) {
        this.restarted.push({ ...past(walker, record), steps: again, history: [] });
        continue;
      }
      const held = { walker, record, rest: { steps: [] } as Rest };
      const waits = this.isTroubled(record, walker.next);
      if (waits) troubled.push(held);
      const next = past(walker, record);
      const moved = waits ? { ...next, end: (rest: Rest) => void (held.rest = rest) } : next;
      const unfinished = moved.steps.length > 0;
      if (child && unfinished) onward.push(moved);
      else moved.end({ steps: [], unknown: result.unknown ?? (unfinished ? stuck : undefined) });
    }
    if (child) await this.visit(child, onward);
    for (const { walker, record, rest } of troubled) {
      const { steps, unknown } = await this.investigate(node, record, walker.next).then(
        (full): Rest => ({ steps: [full] }),
        async (error: unknown): Promise<Rest> => {
          const why = await this.explain(unknownOf(error));
          // How bad a failure is depends on whether a remedy works.
          return { steps: [record], unknown: succeeded(record) ? undefined : why };
        },
      );
      walker.end({ steps: [...steps, ...rest.steps], unknown: rest.unknown ?? unknown });
    }
  }

  private remedies(record: StepRecord, { situation }: ResolvedStep): Step[][] {
    return remediesFor(this.context.underTest, this.context.settings, record, situation);
  }

  private isTroubled(record: StepRecord, resolved: ResolvedStep): boolean {
    const { traits, age } = record.step;
    if (traits.past) return age === PREVIOUS && record.error !== undefined;
    if (traits.reusesValuesIn || (traits.skips ? didHarm(record) : record.error)) return true;
    return this.remedies(record, resolved).flat().length > 0;
  }

  /** Takes a step on a side branch. */
  private async aside(node: Node, step: Step, history: StepRecord[]): Promise<[StepRecord, ResolvedStep]> {
    const resolved = this.resolve(node, step, history);
    const result = resolved.calls.length > 0 ? await this.take(node, resolved, false) : standStill(node.state);
    if (result.cutShort && result.unknown) throw errorOfUnknown(result.unknown);
    return [recordOf(step, result), resolved];
  }

  /** The record with what else was tried from the same state. */
  private async investigate(node: Node, record: StepRecord, resolved: ResolvedStep): Promise<StepRecord> {
    const { step } = record;
    const { history } = resolved.situation;
    if (step.op === 'install' && step.age > CURRENT) {
      if (succeeded(record)) return record;
      const [counterpart, own] = await this.aside(node, { ...step, age: CURRENT }, history);
      return { ...record, counterpart: await this.investigate(node, counterpart, own) };
    }
    const remedies: StepRecord[] = [];
    for (const steps of this.remedies(record, resolved)) {
      for (const remedy of steps) {
        const [tried] = await this.aside(node, remedy, history);
        remedies.push(tried);
        if (worked(this.context.underTest, record, tried, history)) break;
      }
    }
    if (step.traits.skips && didHarm(record))
      return { ...record, remedies, ways: await this.tryWays(node, step, history) };
    const operation = step.traits.reusesValuesIn;
    if (!operation) return { ...record, remedies };
    const [plain, own] = await this.aside(node, { ...step, operation, flags: [], traits: {} }, history);
    return { ...record, remedies, counterpart: await this.investigate(node, plain, own) };
  }

  /** Takes steps in turn on a side branch, until one does harm. */
  private async detour(node: Node, [step, ...later]: Step[], history: StepRecord[]): Promise<StepRecord[]> {
    if (!step) return [];
    const resolved = this.resolve(node, step, history);
    const result = await this.take(node, resolved, later.length > 0);
    const record = recordOf(step, result);
    if (result.unknown) return [{ ...record, status: 'unknown' }];
    if (later.length === 0 || didHarm(record)) return [record];
    const child = await this.cursor.settle({ node, resolved }, result.after);
    return [record, ...(await this.detour(child, later, [...history, record]))];
  }

  private async tryWays(node: Node, skip: Step, history: StepRecord[]): Promise<StepRecord[][]> {
    const ways: StepRecord[][] = [];
    for (const steps of waysAround(this.context.underTest, skip, history[0]?.step.age ?? PREVIOUS)) {
      const way = await this.detour(node, steps, history);
      ways.push(way);
      if (way.length === steps.length && way.every((record) => succeeded(record) && !didHarm(record))) break;
    }
    return ways;
  }
}
