import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type * as z from 'zod';
import { type Path, valueAt } from '../model/data.ts';

/** The one choice that a word is in some letter case. Otherwise the word as it is, for its reader to judge. */
export function spelled(word: string, choices: readonly unknown[]): string {
  const [only, ...others] = new Set(
    choices.filter((choice) => typeof choice === 'string').filter((text) => text.toLowerCase() === word.toLowerCase()),
  );
  return only !== undefined && others.length === 0 ? only : word;
}

/** `from` is a choice or a path, and a folder may be called None. */
export function spelledFrom(from: string, dir: string): string {
  return existsSync(resolve(dir, from)) ? from : spelled(from, ['auto', 'none']);
}

function correct(input: unknown, issues: readonly z.core.$ZodIssue[], above: Path): void {
  for (const issue of issues) {
    const path = [...above, ...(issue.path as Path)];
    if (issue.code === 'invalid_union') correct(input, issue.errors.flat(), path);
    const word = valueAt(input, path);
    if (issue.code === 'invalid_value' && typeof word === 'string' && path.length > 0)
      Reflect.set(valueAt(input, path.slice(0, -1)) as object, path.at(-1) ?? '', spelled(word, issue.values));
  }
}

/** A copy of the input in which every choice that a schema lists is spelled as it is there. */
export function withChoicesSpelled(schema: z.ZodType, input: unknown): unknown {
  const copy = structuredClone(input);
  correct(copy, schema.safeParse(input).error?.issues ?? [], []);
  return copy;
}
