import { groupBy } from '../../model/data.ts';
import { messageOf, WrongCluster } from '../../model/errors.ts';
import type { Op, Step } from '../../model/plan.ts';
import { type Command, type StepRecord, succeeded, type TrialRun } from '../../model/record.ts';
import type { Shared } from '../lab.ts';
import { remediesFor, worked } from '../remedies.ts';
import { type Move, moveFor } from '../step/move.ts';
import { recordOf, standStill, type Transition } from '../step/take.ts';
import type { Cursor, Node } from './cursor.ts';

/** Coming back from a deleted CRD restarts the API server, so the steps that delete one go last, where no way back is needed. */
const LATENESS: Partial<Record<Op, number>> = { letGo: 1, uninstall: 2, removeRelease: 2, deleteCrd: 3 };

interface Walker {
  run: TrialRun;
  move: Move;
  /** Once the move is made. */
  record?: StepRecord;
}

/** Trials whose next steps come to the same calls. */
type Branch = [Walker, ...Walker[]];

const goesOn = ({ trial, records }: TrialRun): boolean =>
  records.length < trial.steps.length && records.every(succeeded);

export function unknownOf(error: unknown, commands?: Command[]): NonNullable<TrialRun['unknown']> {
  return { reason: messageOf(error), problem: error instanceof WrongCluster ? error.problem : undefined, commands };
}

/** Walks the tree of steps depth first. */
export class Walk {
  /** What each move from a node did, for a remedy that comes to the same calls. */
  private readonly taken = new WeakMap<Node, Map<string, Transition>>();

  constructor(
    private readonly shared: Shared,
    private readonly cursor: Cursor,
    private readonly finish: (run: TrialRun) => void,
  ) {}

  private move(node: Node, step: Step, history: StepRecord[]): Move {
    return moveFor(this.shared.subject, this.shared.settings, step, history, node.state);
  }

  /** Takes a trial through the steps that make no call. Returns its next move, unless it has ended. */
  private advance(node: Node, run: TrialRun): Walker[] {
    for (const step of run.trial.steps.slice(run.records.length)) {
      const move = this.move(node, step, [...run.records]);
      if (move.calls.length > 0) return [{ run, move }];
      run.records.push(recordOf(step, standStill(node.state)));
    }
    this.finish(run);
    return [];
  }

  async visit(node: Node, runs: TrialRun[]): Promise<void> {
    const lateness = ([{ move }]: Branch): number => LATENESS[move.situation.step.op] ?? 0;
    const branches = [
      ...groupBy(
        runs.flatMap((run) => this.advance(node, run)),
        ({ move }) => move.key,
      ).values(),
    ];
    for (const branch of branches.sort((a, b) => lateness(a) - lateness(b))) await this.follow(node, branch);
  }

  private async transition(node: Node, move: Move, again: boolean, commands?: Command[]): Promise<Transition> {
    const known = this.taken.get(node) ?? new Map<string, Transition>();
    const transition = (!again && known.get(move.key)) || (await this.cursor.take(node, move, commands));
    this.taken.set(node, known.set(move.key, transition));
    return transition;
  }

  /** A fault of the cluster or the machine costs the trials that it hit, and no others. */
  private async explain(error: unknown, commands?: Command[]): Promise<TrialRun['unknown']> {
    this.shared.workspace.signal.throwIfAborted();
    return unknownOf((await this.cursor.recover()) ?? error, commands);
  }

  /** Takes a branch's move, and gives each of its trials the record. Returns the new node if any trial needs one. */
  private async step(node: Node, branch: Branch): Promise<Node | undefined> {
    const [{ move }] = branch;
    const commands: Command[] = [];
    const continues = branch.some(({ run }) => run.records.length + 1 < run.trial.steps.length);
    try {
      const transition = await this.transition(node, move, continues, commands);
      const { error, after } = transition;
      for (const walker of branch) {
        const { run } = walker;
        walker.record = recordOf(walker.move.situation.step, transition);
        run.records.push(walker.record);
        run.facts = this.cursor.facts ?? run.facts;
        if (after.needsPods) run.unknown = { reason: after.needsPods, problem: 'needs-pods' };
      }
      return continues && !error && !after.needsPods
        ? await this.cursor.settle({ from: { node, move } }, after)
        : undefined;
    } catch (error) {
      const unknown = await this.explain(error, commands);
      for (const { run, record } of branch) if (!record || goesOn(run)) run.unknown = unknown;
      return undefined;
    }
  }

  private async follow(node: Node, branch: Branch): Promise<void> {
    const child = await this.step(node, branch);
    const runs = branch.map(({ run }) => run);
    const onward = child ? runs.filter(goesOn) : [];
    const troubled = branch.flatMap(({ run, move, record }) =>
      record && (!succeeded(record) || this.plans(record, move).length > 0) ? { run, move, record } : [],
    );
    // A trial that ends here is final at once, unless it waits for its remedies.
    const waiting = troubled.map(({ run }) => run).filter((run) => !onward.includes(run));
    for (const run of runs) if (!onward.includes(run) && !waiting.includes(run)) this.finish(run);
    // The children go first, since the cluster is in their state now.
    if (child) await this.visit(child, onward);
    for (const { run, move, record } of troubled) {
      await this.investigate(node, record, move).catch(async (error: unknown) => {
        const unknown = await this.explain(error);
        // How bad a failure is depends on whether a remedy works.
        if (!succeeded(record)) run.unknown ??= unknown;
        record.remedies.length = 0;
      });
    }
    for (const run of waiting) this.finish(run);
  }

  private plans(record: StepRecord, { situation }: Move): Step[][] {
    return remediesFor(this.shared.subject, this.shared.settings, record, situation).filter(
      (steps) => steps.length > 0,
    );
  }

  /** Takes a step on a side branch. */
  private async aside(node: Node, step: Step, history: StepRecord[]): Promise<[StepRecord, Move]> {
    const move = this.move(node, step, history);
    return [
      recordOf(step, move.calls.length > 0 ? await this.transition(node, move, false) : standStill(node.state)),
      move,
    ];
  }

  private async investigate(node: Node, record: StepRecord, move: Move): Promise<void> {
    const { step } = record;
    const { history } = move.situation;
    if (step.op === 'install' && step.chart === 'previous') {
      if (succeeded(record)) return;
      const [counterpart, own] = await this.aside(node, { ...step, chart: 'current' }, history);
      await this.investigate(node, counterpart, own);
      record.counterpart = counterpart;
      return;
    }
    for (const steps of this.plans(record, move)) {
      for (const remedy of steps) {
        const [tried] = await this.aside(node, remedy, history);
        record.remedies.push(tried);
        if (worked(this.shared.subject, record, tried, history)) break;
      }
    }
  }
}
