// Many CEL rules only say which fields may stand together. Whether such a rule refuses anything new can be worked out.
import { Environment } from '@marcbachmann/cel-js';
import { unique, type Values } from '../model/data.ts';
import type { Schema } from '../model/kube.ts';

const HAS = /\bhas\(self\.(\w+)\)/g;
const LOOP = /\.(all|exists|exists_one|filter|map)\(/g;
/** The work doubles with each field, and grows by a power with each loop. */
const MOST = { fields: 12, loops: 2, characters: 2000 };

const cel = new Environment({ unlistedVariablesAreDyn: true, enableOptionalTypes: true });

type Present = Record<string, boolean>;

/** What a rule comes to, knowing which fields are there and the values in `self`. Nothing where it depends on others. */
function resultOf(rule: string, present: Present, self: Values = {}): unknown {
  if (rule.length > MOST.characters || (rule.match(LOOP)?.length ?? 0) > MOST.loops) return undefined;
  try {
    return cel.evaluate(rule.replace(HAS, 'present.$1'), { present, self });
  } catch {
    return undefined;
  }
}

function isNew(name: string, old: Schema): boolean {
  return !old.properties?.[name] && !old['x-kubernetes-preserve-unknown-fields'];
}

/** What an old resource gets in the new fields. A number is left out, since CEL tells 1 from 1.0 and JSON does not. */
function newDefaults(old: Schema, next: Schema): Values {
  const defaults = Object.entries(next.properties ?? {}).map(([name, field]) => [name, field.default] as const);
  return Object.fromEntries(
    defaults.filter(([name, value]) => isNew(name, old) && ['boolean', 'string'].includes(typeof value)),
  );
}

/** Whether a field can be there, and whether it can be absent, in a resource that fitted the old schema. */
function statesOf(name: string, old: Schema, next: Schema): boolean[] {
  const [was, is] = [old.properties?.[name], next.properties?.[name]];
  if (was && is && old.required?.includes(name) && !was.nullable) return [true];
  return is && isNew(name, old) ? [is.default !== undefined] : [false, true];
}

/** `!has(self.added) || …` holds whatever follows, even a function that only Kubernetes has. */
function guardedField(rule: string): string | undefined {
  const guard = /^(?:!has\(self\.(\w+)\) ?\|\|[^?]*|has\(self\.(\w+)\) ?\?[^?]*: ?true)$/.exec(rule);
  return guard?.[1] ?? guard?.[2];
}

/** Whether a new rule holds for every resource that the old schema and its rules took. */
export function admitsOldResources(rule: string, oldRules: string[], old: Schema, next: Schema): boolean {
  const guarded = guardedField(rule);
  if (guarded && !statesOf(guarded, old, next).includes(true)) return true;
  const names = unique([...rule.matchAll(HAS)].map(([, name = '']) => name));
  if (names.length === 0 || names.length > MOST.fields) return false;
  const cases = names.reduce<Present[]>(
    (all, name) => all.flatMap((present) => statesOf(name, old, next).map((state) => ({ ...present, [name]: state }))),
    [{}],
  );
  const defaults = newDefaults(old, next);
  return cases.every(
    (present) =>
      resultOf(rule, present, defaults) === true || oldRules.some((earlier) => resultOf(earlier, present) === false),
  );
}
