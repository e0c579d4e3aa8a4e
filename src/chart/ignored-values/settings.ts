// What to set a key to so that a render shows it, and what else must be on for that.
import { canonical, isRecord, mergeValues, nest, unique, uniqueBy, type Values, valueAt } from '../../model/data.ts';
import { type Expression, keyOf, pathOf, truthOf } from '../templates/expressions.ts';
import { ancestorsOf, type Reads, startsWith } from './reads.ts';

export const PROBE = 'seatrial-probe';
const MOST_TOGETHER = 4;
const MOST_TRIES = 500;
const MOST_CONDITIONS = 12;
const MOST_CONTEXTS = 3;

/** The values with one key replaced, or taken out. */
export function withKey(values: Values, [name = '', ...rest]: string[], value: unknown): Values {
  const { [name]: inner, ...others } = values;
  if (rest.length === 0) return value === undefined ? others : { ...others, [name]: value };
  if (value === undefined && !isRecord(inner)) return values;
  return { ...others, [name]: withKey(isRecord(inner) ? inner : {}, rest, value) };
}

/** Values unlike the present one, the likeliest to render first. */
export function probesFor(reads: Reads, path: string[], now: unknown): unknown[] {
  const compared = [...(reads.compared.get(keyOf(path)) ?? [])].filter((text) => text && text !== now).slice(0, 2);
  if (typeof now === 'boolean') return [!now];
  if (typeof now === 'number') return [now + 1, now === 0 ? 2 : 0];
  if (typeof now === 'string') return [...compared, PROBE, ...(now ? [''] : [])];
  if (Array.isArray(now)) return [[{ name: PROBE }], [PROBE], ...(now.length > 0 ? [[]] : [])];
  return [...(isRecord(now) ? [] : [...compared, PROBE, false]), { [PROBE]: PROBE }, [{ name: PROBE }]];
}

function* combinations(options: Values[], size: number): Generator<Values> {
  if (size === 0) yield {};
  else
    for (const [at, first] of options.entries())
      for (const rest of combinations(options.slice(at + 1), size - 1)) yield mergeValues(first, rest);
}

/** The fewest other values to change, so that `holds`. A default that is not empty is never emptied. */
function solve(
  reads: Reads,
  values: Values,
  path: string[],
  condition: Expression,
  holds: (values: Values) => boolean,
): Values | undefined {
  const options = condition.reads
    .map(pathOf)
    .filter((other) => !startsWith(path, other) && !reads.isParent(other))
    .flatMap((other) => {
      const now = valueAt(values, other);
      const compared = [...(reads.compared.get(keyOf(other)) ?? [])].filter((text) => text && text !== now);
      const fresh = typeof now === 'boolean' || !truthOf(now) ? probesFor(reads, other, now ?? false).slice(0, 1) : [];
      return (compared.length > 0 ? compared : fresh).map((value) => nest(other, value));
    });
  let tries = 0;
  for (let size = 0; size <= MOST_TOGETHER; size++)
    for (const context of combinations(options, size)) {
      if (++tries > MOST_TRIES) return undefined;
      if (holds(mergeValues(values, context))) return context;
    }
  return undefined;
}

/** Sets of other values under which a key may have an effect, such as `ingress.enabled` for `ingress.host`. */
export function contextsFor(reads: Reads, given: Values, path: string[]): Values[] {
  const values = mergeValues(reads.defaults, given);
  const key = keyOf(reads.names(path) ? path : (reads.mapAround(path) ?? path));
  const [probe] = probesFor(reads, path, valueAt(values, path));
  const probed = (own: Values): Values => withKey(own, path, probe);
  const reached = [...(reads.guards.get(key) ?? [])]
    .slice(0, MOST_CONDITIONS)
    .map((guard) => solve(reads, values, path, guard, (own) => truthOf(guard.get(probed(own))) !== false));
  const decisive = reads.branches
    .filter((branch) => branch.reads.includes(key))
    .slice(0, MOST_CONDITIONS)
    .map((branch) =>
      solve(reads, values, path, branch, (own) => truthOf(branch.get(own)) !== truthOf(branch.get(probed(own)))),
    );
  const switches = ancestorsOf(path)
    .map((outer) => [...outer, 'enabled'])
    .filter((own) => valueAt(values, own) === false && keyOf(own) !== keyOf(path));
  const parentsOn = mergeValues(...switches.map((own) => nest(own, true)));
  const found = unique([...decisive, ...reached]).filter((context) => context !== undefined);
  return uniqueBy([...uniqueBy(found, canonical).slice(0, MOST_CONTEXTS), parentsOn], canonical);
}
