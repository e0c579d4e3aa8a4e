// Many CEL rules only say which fields may stand together. Whether such a rule refuses anything new can be worked out.
import { Environment } from '@marcbachmann/cel-js';
import { unique } from '../model/data.ts';
import type { Schema } from '../model/kube.ts';

const HAS = /\bhas\(self\.(\w+)\)/g;
const LOOP = /\.(all|exists|exists_one|filter|map)\(/g;
/** The work doubles with each field, and grows by a power with each loop. */
const MOST = { fields: 12, loops: 2, characters: 2000 };

const cel = new Environment({ unlistedVariablesAreDyn: true, enableOptionalTypes: true });

type Present = Record<string, boolean>;

/** What a rule comes to, knowing only which fields are there. Nothing where it depends on their values. */
function resultOf(rule: string, present: Present): unknown {
  if (rule.length > MOST.characters || (rule.match(LOOP)?.length ?? 0) > MOST.loops) return undefined;
  try {
    return cel.evaluate(rule.replace(HAS, 'present.$1'), { present });
  } catch {
    return undefined;
  }
}

/** Whether a field can be there, and whether it can be absent, in a resource that fitted the old schema. */
function statesOf(name: string, old: Schema, next: Schema): boolean[] {
  const [was, is] = [old.properties?.[name], next.properties?.[name]];
  if (was && is && old.required?.includes(name) && !was.nullable) return [true];
  const isNew = is && !was && is.default === undefined && !old['x-kubernetes-preserve-unknown-fields'];
  return isNew ? [false] : [false, true];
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
  return cases.every(
    (present) => resultOf(rule, present) === true || oldRules.some((earlier) => resultOf(earlier, present) === false),
  );
}
