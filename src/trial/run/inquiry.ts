import { CURRENT, PREVIOUS } from '../../model/chart.ts';
import type { Step } from '../../model/plan.ts';
import { type StepRecord, succeeded } from '../../model/record.ts';
import { worked } from '../../outcome/cure.ts';
import { didHarm, waysAround } from '../../outcome/paths.ts';
import { remediesFor } from '../../plan/remedies.ts';
import type { RunContext } from '../context.ts';
import { errorOfUnknown } from '../step/blame.ts';
import { recordOf, standStill } from '../step/execute.ts';
import type { ResolvedStep } from '../step/resolve.ts';
import type { Cursor, Node } from './cursor.ts';
import { resolveAt, takeOnce } from './steps.ts';

function remediesOf({ underTest, settings }: RunContext, record: StepRecord, { situation }: ResolvedStep): Step[][] {
  return remediesFor(underTest, settings, record, situation);
}

/** Whether a step can be judged only once other ways to take it were tried. */
export function needsInquiry(context: RunContext, record: StepRecord, resolved: ResolvedStep): boolean {
  const { traits, age } = record.step;
  if (traits.declared) return false;
  if (traits.past) return age === PREVIOUS && record.error !== undefined;
  if (traits.reusesValuesIn || (traits.skips ? didHarm(record) : record.error)) return true;
  return remediesOf(context, record, resolved).flat().length > 0;
}

/** Tries other ways to take a step, on side branches of the tree. */
export class Inquiry {
  constructor(
    private readonly context: RunContext,
    private readonly cursor: Cursor,
  ) {}

  private async aside(node: Node, step: Step, history: StepRecord[]): Promise<[StepRecord, ResolvedStep]> {
    const resolved = resolveAt(this.context, node, step, history);
    const result =
      resolved.calls.length > 0
        ? await takeOnce(this.context, this.cursor, node, resolved, false)
        : standStill(node.state);
    if (result.cutShort && result.unknown) throw errorOfUnknown(result.unknown);
    return [recordOf(step, result), resolved];
  }

  /** The record with what else was tried from the same state. */
  async investigate(node: Node, record: StepRecord, resolved: ResolvedStep): Promise<StepRecord> {
    const { step } = record;
    const { history } = resolved.situation;
    if (step.op === 'install' && step.age > CURRENT) {
      if (succeeded(record)) return record;
      const [counterpart, own] = await this.aside(node, { ...step, age: CURRENT }, history);
      return { ...record, counterpart: await this.investigate(node, counterpart, own) };
    }
    const remedies: StepRecord[] = [];
    for (const steps of remediesOf(this.context, record, resolved)) {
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
    const resolved = resolveAt(this.context, node, step, history);
    const result = await takeOnce(this.context, this.cursor, node, resolved, later.length > 0);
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
