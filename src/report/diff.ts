import { isRecord, type Path, type Values } from '../model/data.ts';
import { count } from '../model/words.ts';

// Each line begins with - for what was there, + for what is there now, ! for what is refused, or a space.

const LONGEST_VALUE = 200;
const CREDENTIAL = /pass|secret|token|key|credential/i;

/** A field that is gone, or that holds `now` instead. */
export interface Edit {
  path: Path;
  now?: unknown;
}

/** A value is given whole or not at all, since half of a secret would get past the mask. */
export function valueText(value: unknown, path: Path, madeUp: boolean): string {
  if (!madeUp && path.some((key) => CREDENTIAL.test(String(key)))) return '(hidden)';
  const text = JSON.stringify(value);
  return text.length > LONGEST_VALUE ? `(${text.length} characters)` : text;
}

function childrenOf(value: unknown): [string | number, unknown][] {
  const children = Array.isArray(value) ? [...value.entries()] : isRecord(value) ? Object.entries(value) : [];
  return children.filter(([, child]) => child !== undefined);
}

/** A list's items go by number, as YAML's dashes would read as removals. */
function labelOf(sign: string, path: Path): string {
  const key = path.at(-1);
  return `${sign} ${'  '.repeat(path.length - 1)}${typeof key === 'number' ? `[${key}]` : key}:`;
}

function fieldLines(sign: string, value: unknown, path: Path, madeUp: boolean): string[] {
  const children = childrenOf(value);
  if (children.length === 0) return [`${labelOf(sign, path)} ${valueText(value, path, madeUp)}`];
  return [labelOf(sign, path), ...children.flatMap(([key, child]) => fieldLines(sign, child, [...path, key], madeUp))];
}

/** The edited fields of an object, under their parents, with the rest counted. */
export function editLines(was: unknown, edits: Edit[], madeUp: boolean, above: Path = []): string[] {
  const parts = childrenOf(was).map(([key, value]) => {
    const path = [...above, key];
    const within = edits.filter((edit) => edit.path[above.length] === key);
    const exact = within.find((edit) => edit.path.length === path.length);
    if (!exact) return within.length > 0 ? [labelOf(' ', path), ...editLines(value, within, madeUp, path)] : [];
    const now = exact.now === undefined ? [] : fieldLines('+', exact.now, path, madeUp);
    return [...fieldLines('-', value, path, madeUp), ...now];
  });
  const same = above.length > 0 ? parts.filter((lines) => lines.length === 0).length : 0;
  const rest = `  ${'  '.repeat(above.length)}# ${count(same, Array.isArray(was) ? 'item' : 'field')} unchanged`;
  return [...parts.flat(), ...(same > 0 ? [rest] : [])];
}

export function removedLines(was: Values, madeUp: boolean): string[] {
  return childrenOf(was).flatMap(([key, value]) => fieldLines('-', value, [key], madeUp));
}

export function firstLines(lines: string[], most: number): string[] {
  return lines.length > most + 1 ? [...lines.slice(0, most), `  # and ${lines.length - most} more lines`] : lines;
}
