// The values that may name a user's own claim or Secret, as far as the templates tell. A render has the last word.
import { groupBy, valueAt } from '../../model/data.ts';
import { and, computed, type Expression, type Key, not, pathOf, textOf } from '../templates/expressions.ts';
import type { Trace } from '../templates/trace.ts';
import { kebab } from './layout.ts';
import type { Sort } from './references.ts';
import { likelihood, Solver } from './solve.ts';
import type { Switch } from './switches.ts';
import { type TemplateAnalysis, withStrings } from './template-analysis.ts';

/** Of one value. */
const MOST_PLACES = 8;

/** A template that may use or make either. */
export const CLAIM_OR_SECRET = /claimName|secret(Name|Ref|KeyRef)|secret:|kind: \W*(Secret|PersistentVolumeClaim)\b/;

/** The text before a name that is used, the kind that is made, and the keys to try wherever they are read. */
const CLUES: Record<Sort, { use: RegExp; kind: RegExp; key: RegExp }> = {
  claims: { use: /claimName"?:[^:]*$/, kind: /^kind: *["']?PersistentVolumeClaim\b/m, key: /(claim|pvc)(\.?name)?$/i },
  secrets: {
    use: /(secretName"?:|secret(KeyRef|Ref)?"?:([^:]*\b(key|optional)"?:)*[^:]*\bname"?:)[^:]*$/,
    kind: /^kind: *["']?Secret\b/m,
    key: /existing\w*secret(\.?name)?$/i,
  },
};

/** A value that is given a name, with the switches that it is behind. */
export interface Candidate {
  name: string;
  setting: Switch;
  switches: Switch[];
  /** A template that makes such an object asks whether it is set. */
  bearsOnOwn: boolean;
}

/** Under which values a template puts a name there. */
type Place = (name: string) => Expression;

function placesBy(prints: Trace['prints']): { key: Key; when: Place }[] {
  return prints.flatMap(({ guard, value }) => {
    const holds = (name: string): Expression => computed([value], (text) => textOf(text).includes(name));
    return value.sources.map((key) => ({ key, when: (name: string) => and(guard, holds(name)) }));
  });
}

function usesBy(traces: Trace[], sort: Sort): Map<Key, { when: Place }[]> {
  const prints = traces.flatMap((trace) => trace.prints);
  const printed = placesBy(prints.filter(({ before }) => CLUES[sort].use.test(before)));
  const keys = new Set(printed.map(({ key }) => key));
  // A pod that is built as a dictionary prints no name by itself.
  const named = prints.flatMap(({ guard, value }) =>
    value.reads
      .filter((key) => !keys.has(key) && CLUES[sort].key.test(pathOf(key).join('.')))
      .map((key) => ({ key, when: () => guard })),
  );
  return groupBy([...printed, ...named], ({ key }) => key);
}

/** It says which value it is for: `my-registry-claim` for `persistence.registry.existingClaim`. */
function nameFor(path: string[], sort: Sort): string {
  const words = kebab(path).split('-');
  const telling = words.filter((word) => !/^(existing|persisten\w+|volume|claim|secret|name|)$/.test(word));
  return `${['my', ...telling].join('-').slice(0, 50).replace(/-$/, '')}-${sort.slice(0, -1)}`;
}

/** Those that need the fewest switches come first. */
export function candidatesIn(analysis: TemplateAnalysis, traces: Trace[], sort: Sort): Candidate[] {
  const solver = new Solver(withStrings(analysis, traces));
  const makers = traces.filter(({ texts }) => texts.some(({ text }) => CLUES[sort].kind.test(text)));
  const asked = new Set(makers.flatMap(({ branches }) => branches.flatMap(({ reads }) => reads)));
  const ownNames = placesBy(
    makers
      .flatMap(({ prints }) => prints)
      .filter(({ before }) => CLUES[sort].kind.test(before) && /\bmetadata:\s+name:[^:]*$/.test(before)),
  );
  const names = new Set<string>();
  const candidates = [...usesBy(traces, sort)].flatMap(([key, uses]): Candidate[] => {
    const path = pathOf(key);
    const isUnset = (valueAt(analysis.values, path) ?? '') === '';
    // Every name in a chart is made from these.
    if (!isUnset || /^(full)?name(space)?Override$/i.test(path.at(-1) ?? '')) return [];
    let name = nameFor(path, sort);
    for (let serial = 2; names.has(name); serial++) name = `${nameFor(path, sort)}-${serial}`;
    const setting: Switch = { path, value: false, to: name, likely: true };
    // Some charts make an object of that name, unless a switch such as `create` is off.
    const notMade = ownNames.filter((own) => own.key === key).map(({ when }) => not(when(name)));
    const conditions = uses.slice(0, MOST_PLACES).map(({ when }) => and(when(name), ...notMade));
    const values = solver.valuesWith([setting]);
    const [switches] = conditions.some((condition) => likelihood(condition, values) > 0)
      ? [[]]
      : conditions.flatMap((condition) => solver.solve(condition, [setting])).sort((a, b) => a.length - b.length);
    // Each setting costs renders, and most Secrets behind a switch only add to what the pods read.
    if (!switches || (sort === 'secrets' && switches.length > 0 && !asked.has(key) && notMade.length === 0)) return [];
    names.add(name);
    return [{ name, setting, switches: solver.withoutRefusal(switches), bearsOnOwn: asked.has(key) }];
  });
  return candidates.sort((a, b) => a.switches.length - b.switches.length);
}
