// Tells which of a repository's values no report may show.
import { leaves, type Path, type Values, valueAt } from '../model/data.ts';

/** A key that only says where a secret is holds a name, which a report may need. */
const namesSecret = (key: string): boolean =>
  /passw|secret|token|credential|(api|access|private|license)[_-]?key/i.test(key) &&
  !/^existing|(name|ref)$/i.test(key);

/** What a value is called. That of `{name: TOKEN, value: x}`, or of `token: {value: x}`, is not `value`. */
function labelOf(values: Values, path: Path): string {
  const [key = '', outer = ''] = path.filter((part) => typeof part === 'string').reverse();
  if (key !== 'value') return key;
  const name = valueAt(values, [...path.slice(0, -1), 'name']);
  return typeof name === 'string' ? name : outer;
}

/** With `all`, they come from a Secret. A chart may quote one without the quotes or the newline that it is stored with. */
export function secretsIn(values: Values, all: boolean): string[] {
  return leaves(values).flatMap(([path, value]) => {
    if (typeof value !== 'string' && typeof value !== 'number') return [];
    const text = String(value)
      .trim()
      .replace(/^(["'])(.*)\1$/s, '$2');
    const inAddress = /:\/\/[^/:\s]*:([^/\s]+)@/.exec(text)?.slice(1) ?? [];
    return all || namesSecret(labelOf(values, path)) ? [text, ...inAddress] : inAddress;
  });
}
