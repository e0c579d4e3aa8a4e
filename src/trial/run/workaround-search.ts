import { CURRENT, PREVIOUS } from '../../model/chart.ts';
import type { Step, Workaround } from '../../model/plan.ts';
import type { StepRecord, TriedWorkaround } from '../../model/record.ts';
import { didHarm } from '../../outcome/losses.ts';
import { worked } from '../../outcome/workaround.ts';
import { workaroundsFor } from '../../plan/workarounds/workarounds.ts';
import type { RunContext } from '../context.ts';
import { errorOfUnknown } from '../step/blame.ts';
import { recordOf, type StepResult, standStill } from '../step/execute.ts';
import type { ResolvedStep } from '../step/resolve.ts';
import type { Cursor, Node } from './cursor.ts';
import { resolveAt, takeOnce } from './steps.ts';

/** Whether a step can be judged only once other ways to take it were tried. */
export function needsSearch({ underTest, settings }: RunContext, record: StepRecord, resolved: ResolvedStep): boolean {
  const { traits, age } = record.step;
  if (traits.past) return age === PREVIOUS && record.error !== undefined;
  if (traits.reusesValuesIn || (oldInstallFailed(record) && !traits.declared)) return true;
  return workaroundsFor(underTest, settings, record, resolved.situation).flat().length > 0;
}

function oldInstallFailed({ step, error }: StepRecord): boolean {
  return step.op === 'install' && step.age > CURRENT && error !== undefined;
}

function answered(result: StepResult): StepResult {
  if (result.cutShort && result.unknown) throw errorOfUnknown(result.unknown);
  return result;
}

/** Tries other ways to take a step, on side branches of the tree. */
export class WorkaroundSearch {
  constructor(
    private readonly context: RunContext,
    private readonly cursor: Cursor,
  ) {}

  /** The record with what else was tried from the same state. */
  async investigate(node: Node, record: StepRecord, { situation }: ResolvedStep): Promise<StepRecord> {
    const { underTest, settings } = this.context;
    const { step } = record;
    const { history } = situation;
    if (oldInstallFailed(record))
      return { ...record, counterpart: await this.counterpart(node, { ...step, age: CURRENT }, history) };
    if (step.op === 'install' && step.age > CURRENT) return record;
    const workarounds: TriedWorkaround[] = [];
    for (const list of workaroundsFor(underTest, settings, record, situation)) {
      for (const workaround of list) {
        const tried = { workaround, taken: await this.detour(node, workaround, history) };
        workarounds.push(tried);
        if (worked(underTest, record, tried, history)) break;
      }
    }
    const operation = step.traits.reusesValuesIn;
    if (!operation) return { ...record, workarounds };
    const plain = { ...step, operation, flags: [], traits: {} };
    return { ...record, workarounds, counterpart: await this.counterpart(node, plain, history) };
  }

  private async counterpart(node: Node, step: Step, history: StepRecord[]): Promise<StepRecord> {
    const resolved = resolveAt(this.context, node, step, history);
    return this.investigate(node, recordOf(step, answered(await this.take(node, resolved, false))), resolved);
  }

  private async take(node: Node, resolved: ResolvedStep, goesOn: boolean): Promise<StepResult> {
    if (resolved.calls.length === 0) return standStill(node.state);
    return takeOnce(this.context, this.cursor, node, resolved, goesOn);
  }

  /** Takes a workaround's steps in turn, until one does harm. */
  private async detour(
    start: Node,
    { steps, helps }: Workaround,
    history: StepRecord[],
  ): Promise<TriedWorkaround['taken']> {
    // How grave a failure is depends on these, so they must have an answer. The others only add advice.
    const decisive = steps.length === 1 && !helps;
    const taken: StepRecord[] = [];
    let node = start;
    for (const step of steps) {
      const resolved = resolveAt(this.context, node, step, [...history, ...taken]);
      const goesOn = taken.length + 1 < steps.length;
      const result = await this.take(node, resolved, goesOn);
      const record = recordOf(step, decisive ? answered(result) : result);
      taken.push(result.unknown && !decisive ? { ...record, status: 'unknown' } : record);
      if (!goesOn || result.unknown || didHarm(record)) break;
      if (resolved.calls.length > 0) node = await this.cursor.settle({ node, resolved }, result);
    }
    return taken as [StepRecord, ...StepRecord[]];
  }
}
