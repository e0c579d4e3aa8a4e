import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { filesIn } from '../chart/metadata.ts';
import { ACTION } from '../chart/templates/parse.ts';
import { type Home, sourceFile } from './homes.ts';
import type { Splice } from './source/splices.ts';

/** The user's template files in a chart that hold this text. */
export async function templatesWith({ copy, folder }: Pick<Home, 'copy' | 'folder'>, text: string): Promise<string[]> {
  if (!folder) return [];
  const paths: string[] = [];
  for (const file of await filesIn(copy)) {
    const holds = file.startsWith('templates/') && (await readFile(join(copy, file), 'utf8')).includes(text);
    if (holds) paths.push(sourceFile(folder, file).path);
  }
  return paths;
}

/**
 * Puts a pipeline in the place of each term that matches, in the actions of a template. It gets parentheses unless it
 * begins the action's own pipeline.
 */
export function rewriteTerms(text: string, term: RegExp, rewrite: (found: RegExpExecArray) => string): Splice[] {
  return [...text.matchAll(ACTION)].flatMap(({ 0: action, 2: inner = '', index }) =>
    [...(inner.startsWith('/*') ? [] : action.matchAll(term))].map((found) => {
      const [before, after] = [action.slice(0, found.index), action.slice(found.index + found[0].length)];
      const isFirst = /^\{\{-?\s*((else\s+)?if\s+)?$/.test(before) && /^\s*(\||-?\}\}$)/.test(after);
      const from = index + found.index;
      return { from, to: from + found[0].length, text: isFirst ? rewrite(found) : `(${rewrite(found)})` };
    }),
  );
}
