import { memo } from '../../model/data.ts';
import type { Step } from '../../model/plan.ts';
import type { StepRecord, Unknown } from '../../model/record.ts';
import type { RunContext } from '../context.ts';
import { unknownOf } from '../step/blame.ts';
import type { StepResult } from '../step/execute.ts';
import { type ResolvedStep, resolveStep } from '../step/resolve.ts';
import type { Cursor, Node } from './cursor.ts';

/** What each step from a node did, for a workaround that comes to the same calls. */
const taken = new WeakMap<Node, Map<string, StepResult>>();

export function resolveAt(context: RunContext, node: Node, step: Step, history: StepRecord[]): ResolvedStep {
  return resolveStep(context, step, history, node.state);
}

/** A fault of the cluster or the machine costs the trials that it hit, and no others. */
export async function explain(context: RunContext, cursor: Cursor, unknown: Unknown): Promise<Unknown> {
  context.workspace.signal.throwIfAborted();
  const fault = await cursor.recover();
  return fault ? unknownOf(fault) : unknown;
}

/** Whether a step's result also stands for those that permit more. */
export function wentThrough({ error, unknown }: StepResult): boolean {
  return !error && !unknown;
}

/** Takes a step, unless its result is known. With `again`, the cluster must be left in the state after it. */
export async function takeOnce(
  context: RunContext,
  cursor: Cursor,
  node: Node,
  resolved: ResolvedStep,
  again: boolean,
): Promise<StepResult> {
  const known = memo(taken, node, () => new Map<string, StepResult>());
  const strict = known.get(resolved.strictKey);
  const earlier = known.get(resolved.key) ?? (strict && wentThrough(strict) ? strict : undefined);
  const result = (!again && earlier) || (await cursor.take(node, resolved));
  if (result.cutShort && result.unknown) return { ...result, unknown: await explain(context, cursor, result.unknown) };
  known.set(resolved.key, result);
  return result;
}
