// The changes since the earlier version, each of which can be taken back by itself.
import { diffLines } from 'diff';
import { groupBy } from '../../model/data.ts';
import type { Draft } from '../draft.ts';
import type { Splice } from '../source/splices.ts';
import type { ChartFile } from './bench.ts';

export interface Revert extends Splice {
  path: string;
  /** Only one of the versions has the file. */
  wholeFile: boolean;
}

export function revertsIn(draft: Draft, { path, old }: ChartFile): Revert[] {
  const text = draft.read(path);
  const reverts: Revert[] = [];
  let at = 0;
  for (const { added, removed, value } of diffLines(old ?? '', text ?? '', { stripTrailingCr: true })) {
    // By lines, since `value` has lost its carriage returns.
    const lines = removed ? [] : linesIn((text ?? '').slice(at)).slice(0, linesIn(value).length);
    const to = at + lines.join('').length;
    if (added || removed) {
      const last = reverts.at(-1)?.to === at ? reverts.pop() : undefined;
      const restored = (last?.text ?? '') + (removed ? value : '');
      reverts.push({ path, from: last?.from ?? at, to, text: restored, wholeFile: old === null || text === null });
    }
    at = to;
  }
  return reverts;
}

export const linesIn = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
const keyIn = (piece: string): string => /^[ -]*[\w"./-]+:/m.exec(piece)?.[0] ?? piece;

/** Lines, but an `if`, `with` or `range` that ends within the text is one piece, with the branches that are not taken. */
export function blocksIn(text: string): string[] {
  const [first, ...rest] = linesIn(text);
  if (first === undefined) return [];
  const depthOf = (some: string): number =>
    (some.match(/\{\{-?\s*(if|with|range)\b/g)?.length ?? 0) - (some.match(/\{\{-?\s*end\b/g)?.length ?? 0);
  let [block, depth] = [first, depthOf(first)];
  for (const line of depth > 0 ? rest : []) {
    [block, depth] = [block + line, depth + depthOf(line)];
    if (depth <= 0) break;
  }
  const piece = depth > 0 ? first : block;
  return [piece, ...blocksIn(text.slice(piece.length))];
}

/** One for each piece. An old piece takes the place of the next new one with its key. */
export function split(draft: Draft, revert: Revert, piecesIn: (text: string) => string[]): Revert[] {
  const lines = piecesIn((draft.read(revert.path) ?? '').slice(revert.from, revert.to));
  const parts: Revert[] = [];
  let at = revert.from;
  const take = (line: string, text: string): void => {
    parts.push({ ...revert, from: at, to: at + line.length, text });
    at += line.length;
  };
  for (const old of piecesIn(revert.text)) {
    const passed = lines.splice(0, lines.findIndex((line) => keyIn(line) === keyIn(old)) + 1);
    for (const line of passed.slice(0, -1)) take(line, '');
    take(passed.at(-1) ?? '', old);
  }
  for (const line of lines) take(line, '');
  return parts;
}

export function reverted(draft: Draft, reverts: Revert[]): Draft {
  return [...groupBy(reverts, ({ path }) => path)].reduce((edited, [path, own]) => edited.splice(path, own), draft);
}

/** Leaves out ever smaller runs of items, for as long as the rest suffices. */
export async function fewest<T>(items: T[], suffices: (some: T[]) => Promise<boolean>): Promise<T[]> {
  let kept = items;
  for (let size = items.length; size > 0; size = Math.min(kept.length, size > 1 ? Math.ceil(size / 2) : 0)) {
    for (let start = 0; start < kept.length; ) {
      const rest = kept.toSpliced(start, size);
      if (await suffices(rest)) kept = rest;
      else start += size;
    }
  }
  // One that was needed only by another, such as a helper by its caller, is free once that has gone.
  return kept.length > 1 && kept.length < items.length ? fewest(kept, suffices) : kept;
}
