import * as z from 'zod';
import { isRecord, type Path, valueAt } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import { clip } from '../model/words.ts';
import { withChoicesSpelled } from './spelling.ts';

/** The keys that a schema takes at a path, read from its JSON Schema. */
function keysAt(schema: z.ZodType, path: Path): string[] {
  const branches = (node: unknown): unknown[] =>
    isRecord(node) && Array.isArray(node.anyOf) ? node.anyOf.flatMap(branches) : [node];
  const step = (nodes: unknown[], key: string | number): unknown[] =>
    nodes.flatMap((node) =>
      branches(
        valueAt(node, ['properties', key]) ?? valueAt(node, ['items']) ?? valueAt(node, ['additionalProperties']),
      ),
    );
  return path
    .reduce(step, [z.toJSONSchema(schema, { io: 'input' })])
    .flatMap((node) => Object.keys(valueAt(node, ['properties']) ?? {}));
}

/** Of the ways that a value may be written, the one that it came nearest to. */
function nearest(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  const inner = issue.code === 'invalid_union' ? issue.errors.flat() : issue.code === 'invalid_key' ? issue.issues : [];
  const best = inner.find(({ path }) => path.length > 0) ?? inner.find(({ code }) => code !== 'invalid_type');
  return best
    ? nearest({ ...best, path: [...issue.path, ...best.path] })
    : inner.at(-1) && issue.message === 'Invalid input'
      ? { ...issue, message: inner.at(-1)?.message ?? '' }
      : issue;
}

/** Parses, or throws an error that names each wrong key, what it holds, and what it may hold. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown, nameOf: (path: Path) => string): T {
  const result = schema.safeParse(withChoicesSpelled(schema, input));
  if (result.success) return result.data;
  const lines = result.error.issues
    .slice(0, 10)
    .map(nearest)
    .map((issue) => {
      const path = issue.path as Path;
      if (issue.code === 'unrecognized_keys')
        return `${nameOf(path)}: unknown key ${issue.keys.map((key) => `"${key}"`).join(', ')}. The keys are ${keysAt(schema, path).join(', ')}`;
      const expected =
        issue.code === 'invalid_value'
          ? `expected one of ${issue.values.join(', ')}`
          : issue.message.replace(/^Invalid input: |, received \w+$/g, '');
      const value = valueAt(input, path);
      // What was meant for --set may be a secret.
      const found =
        path[0] === 'set' || path[0] === 'fromSet'
          ? ''
          : `; found ${value === undefined ? 'nothing' : clip(JSON.stringify(value), 80)}`;
      return `${nameOf(path)}: ${expected}${found}`;
    });
  throw new BadInput(lines.join('\n'));
}
