// Tells which of a repository's values no report may show.
import type { Values } from '../model/data.ts';
import { secretsInValues } from '../model/secrets.ts';

/** With `all`, they come from a Secret. Those that may be names are decided once a release's objects are known. */
export function secretsIn(values: Values, all: boolean): string[] {
  return secretsInValues(values, all).flatMap(({ text, mayBeName }) => (mayBeName ? [] : text));
}
