// Gets a generated sample past the server and its webhooks, with as many of its fields as a bounded search can keep.

import { isRecord, type Path, type Values, valueAt } from '../model/data.ts';
import type { Schema } from '../model/kube.ts';
import { type Denial, isDenial } from './denial.ts';
import { fieldsHeld } from './gaps.ts';
import { Repair } from './repair.ts';
import { childSchema, schemaAt } from './schema-path.ts';

export const MOST_REPAIRS = 40;
/** Of the dry runs in one pass at putting fields back. There are two passes at most. */
const MOST_RETURNS = 40;

type Refusal = Denial & { code: number };
type Send<R> = (content: Values, dryRun: boolean) => Promise<R | undefined>;

export interface Offered {
  content: Values;
  /** What was said against it, if it had to give up most of its fields. */
  whyFew?: string;
}

async function mend<R extends Refusal>(repair: Repair, send: Send<R>, isDry: () => boolean): Promise<R | undefined> {
  for (let round = 0; ; round++) {
    const refusal = await send(repair.content, isDry());
    if (!refusal || round >= MOST_REPAIRS || refusal.code === 409 || !repair.mend(refusal)) return refusal;
  }
}

function keysOf(value: unknown): Path {
  return Array.isArray(value) ? [...value.keys()] : Object.keys(isRecord(value) ? value : {});
}

function weightOf(value: unknown): number {
  return keysOf(value).reduce<number>((sum, key) => sum + weightOf(valueAt(value, [key])), 0) || 1;
}

/** The topmost parts of `wanted` that `content` lacks. */
function lacking(wanted: unknown, content: unknown, path: Path = []): Path[] {
  if (content === undefined) return [path];
  return keysOf(wanted).flatMap((key) => lacking(valueAt(wanted, [key]), valueAt(content, [key]), [...path, key]));
}

function requiredOf(value: unknown, schema: Schema | undefined): unknown {
  if (Array.isArray(value)) return value.map((item) => requiredOf(item, schema?.items));
  if (!isRecord(value)) return value;
  const required = Object.entries(value).filter(([key]) => schema?.required?.includes(key));
  return Object.fromEntries(required.map(([key, inner]) => [key, requiredOf(inner, childSchema(schema, key))]));
}

/** `content` with some parts of `wanted`, and what the schema requires on the way to each. */
function withParts(root: Schema, content: Values, wanted: Values, parts: Path[]): Values {
  const result = structuredClone(content);
  for (const part of parts) {
    for (const [depth, key] of part.entries()) {
      const path = part.slice(0, depth + 1);
      const [parent, value] = [valueAt(result, path.slice(0, -1)) as object, valueAt(wanted, path)];
      if (path.length === part.length) Reflect.set(parent, key, structuredClone(value));
      else if (valueAt(result, path) === undefined) Reflect.set(parent, key, requiredOf(value, schemaAt(root, path)));
    }
  }
  return result;
}

/** Adds to content that is taken what it lacks of `wanted`. What is refused is halved, and the largest part goes first. */
async function putBack<R>(root: Schema, taken: Values, wanted: Values, send: Send<R>): Promise<Values> {
  const weigh = (parts: Path[]): number => parts.reduce((sum, part) => sum + weightOf(valueAt(wanted, part)), 0);
  const split = (parts: Path[]): Path[][] => {
    const [only] = parts;
    if (only && parts.length === 1) {
      const inner = keysOf(valueAt(wanted, only)).map((key) => [...only, key]);
      return inner.length > 0 ? split(inner) : [];
    }
    const sorted = parts.toSorted((a, b) => weigh([b]) - weigh([a]));
    const half = Math.max(
      1,
      sorted.findIndex((_part, index) => weigh(sorted.slice(0, index + 1)) > weigh(parts) / 2),
    );
    return [sorted.slice(0, half), sorted.slice(half)].filter((group) => group.length > 0);
  };
  let content = taken;
  const queue = [lacking(wanted, taken)].filter((parts) => parts.length > 0);
  for (let round = 0; round < MOST_RETURNS; round++) {
    const parts = queue.sort((a, b) => weigh(b) - weigh(a)).shift();
    if (!parts) break;
    const larger = withParts(root, content, wanted, parts);
    if (await send(larger, true)) queue.push(...split(parts));
    else content = larger;
  }
  return content;
}

/**
 * Sends `wanted`, and mends it by each refusal until it is taken. With `plain`, the least that a resource may hold, it
 * falls back on that, and then puts back what it can: a webhook often blames a whole object, or names no field at all.
 */
export async function offer<R extends Refusal>(
  root: Schema,
  wanted: Values,
  send: Send<R>,
  plain?: Values,
): Promise<Offered | { refusal: R }> {
  const repair = new Repair(root, structuredClone(wanted));
  const mayGrow = (): boolean => plain !== undefined && repair.denial !== undefined;
  const refusal = await mend(repair, send, mayGrow);
  if (!refusal && !mayGrow()) return { content: repair.content };
  // A name that is taken, or a webhook that is down, is no matter of content.
  if (refusal && (!plain || (refusal.code !== 422 && !isDenial(refusal)))) return { refusal };
  const base = refusal && plain ? new Repair(root, structuredClone(plain)) : repair;
  const ofPlain = refusal && (await mend(base, send, () => true));
  if (ofPlain) return { refusal: ofPlain };
  // What was mended before the search got stuck need not be found again.
  const mended = refusal ? await putBack(root, base.content, repair.content, send) : base.content;
  const content = await putBack(root, mended, wanted, send);
  const last = await send(content, false);
  if (last) return { refusal: last };
  const isFew = fieldsHeld(root, [content]).held < fieldsHeld(root, [wanted]).held / 2;
  return { content, whyFew: isFew ? (refusal?.message ?? repair.denial) : undefined };
}
