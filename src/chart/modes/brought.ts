// Modes for users who bring their own claims and Secrets, through values such as `persistence.existingClaim`.
import { type Mode, modeId, type RefusedMode } from '../../model/chart.ts';
import { groupBy, mergeValues, unique, type Values, valueAt } from '../../model/data.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { orNothing, type Render } from '../render.ts';
import { and, computed, type Expression, type Key, pathOf, textOf } from '../templates/expressions.ts';
import type { Trace } from '../templates/trace.ts';
import { kebab } from './layout.ts';
import { modeOf } from './modes.ts';
import { refusalOfGuess } from './older.ts';
import { type Sort, usesIn } from './references.ts';
import { likelihood, Solver } from './solve.ts';
import { flipped, type Switch } from './switches.ts';
import { type TemplateAnalysis, withStrings } from './template-analysis.ts';

/** Of each sort. */
const MOST_CANDIDATES = 24;
const MOST_MODES = 3;

/** A template that may hold a pod's use of either. */
export const USES_CLAIM_OR_SECRET = /claimName|secret(Name|Ref|KeyRef)|secret:/;

/** The text before a place where such a name is printed, and the keys that are worth a render wherever they are read. */
const CLUES: Record<Sort, { before: RegExp; key: RegExp }> = {
  claims: { before: /claimName"?:[^:]*$/, key: /(claim|pvc)s?(\.?name)?$/i },
  secrets: {
    before: /(secretName"?:|secret(KeyRef|Ref)?"?:([^:]*\b(key|optional)"?:)*[^:]*\bname"?:)[^:]*$/,
    key: /existing\w*secret(\.?name)?$/i,
  },
};

type RenderWith = (values: Values) => Promise<Render>;

/** A value that is given a name, with the switches that it is behind. */
interface Candidate {
  name: string;
  setting: Switch;
  switches: Switch[];
}

const valuesOf = (candidates: Candidate[]): Values =>
  mergeValues(...candidates.map(({ setting, switches }) => flipped([...switches, setting])));

/** For each value that may name one, the conditions under which it would. */
function placesIn(traces: Trace[], sort: Sort): Map<Key, ((name: string) => Expression)[]> {
  const printed = traces
    .flatMap(({ prints }) => prints)
    .filter(({ before }) => CLUES[sort].before.test(before))
    .flatMap(({ guard, value }) =>
      value.sources.map((key) => ({
        key,
        when: (name: string) =>
          and(
            guard,
            computed([value], (text) => textOf(text).includes(name)),
          ),
      })),
    );
  // A pod that is built as a dictionary prints no name by itself.
  const named = traces
    .flatMap(({ branches, prints }) => [
      ...branches.map((guard) => ({ guard, keys: guard.reads })),
      ...prints.map(({ guard, value }) => ({ guard, keys: value.reads })),
    ])
    .flatMap(({ guard, keys }) => keys.map((key) => ({ key, when: () => guard })))
    .filter(({ key }) => CLUES[sort].key.test(pathOf(key).join('.')) && printed.every((place) => place.key !== key));
  const byKey = groupBy([...printed, ...named], ({ key }) => key);
  return new Map([...byKey].map(([key, places]) => [key, places.slice(0, 8).map(({ when }) => when)]));
}

/** Those that need the fewest switches come first. */
function candidatesIn(analysis: TemplateAnalysis, traces: Trace[], sort: Sort): Candidate[] {
  const solver = new Solver(withStrings(analysis, traces));
  const names = new Set<string>();
  const candidates = [...placesIn(traces, sort)].flatMap(([key, places]): Candidate[] => {
    const path = pathOf(key);
    const isUnset = (valueAt(analysis.values, path) ?? '') === '';
    // Every name in a chart is made from these.
    if (!isUnset || /^(full)?name(space)?Override$/i.test(path.at(-1) ?? '')) return [];
    let name = kebab(['my', ...path])
      .slice(0, 55)
      .replace(/-$/, '');
    while (names.has(name)) name += '2';
    names.add(name);
    const setting: Switch = { path, value: false, to: name, likely: true };
    const values = solver.valuesWith([setting]);
    const conditions = places.map((when) => when(name));
    const [switches] = conditions.some((condition) => likelihood(condition, values) > 0)
      ? [[]]
      : conditions.flatMap((condition) => solver.solve(condition, [setting])).sort((a, b) => a.length - b.length);
    return switches ? [{ name, setting, switches: solver.withoutRefusal(switches) }] : [];
  });
  return candidates.sort((a, b) => a.switches.length - b.switches.length).slice(0, MOST_CANDIDATES);
}

async function areAllUsed(render: RenderWith, sort: Sort, candidates: Candidate[]): Promise<boolean> {
  const { objects = [] } = (await render(valuesOf(candidates)).catch(orNothing)) ?? {};
  const { notMade } = usesIn(objects, sort);
  return candidates.every(({ name }) => notMade.includes(name));
}

/** A Secret that only adds to what the pods read takes the place of none. */
async function isConfirmed(render: RenderWith, sort: Sort, candidate: Candidate): Promise<boolean> {
  if (!(await areAllUsed(render, sort, [candidate]))) return false;
  if (sort === 'claims') return true;
  const without = await render(flipped(candidate.switches)).catch(orNothing);
  const { objects } = await render(valuesOf([candidate]));
  // A chart may demand either the Secret or the password that it would make one from.
  if (!without) return true;
  const [before, after] = [usesIn(without.objects, sort), usesIn(objects, sort)];
  // It makes its own, in that case, only once it has a password to put there.
  const isInstead = before.notMade.some((name) => !after.notMade.includes(name));
  return isInstead || after.made.length < before.made.length;
}

/** As few groups as work together. Two values can rule each other out, as those of two architectures do. */
async function grouped(
  candidates: Candidate[],
  works: (group: Candidate[]) => Promise<boolean>,
): Promise<Candidate[][]> {
  if (candidates.length === 0) return [];
  if (await works(candidates)) return [candidates];
  const groups: Candidate[][] = [];
  for (const candidate of candidates) {
    let home: Candidate[] | undefined;
    for (const group of groups) home ??= (await works([...group, candidate])) ? group : undefined;
    if (home) home.push(candidate);
    else if (groups.length < MOST_MODES) groups.push([candidate]);
  }
  return groups;
}

/** `analysis` and `traces` are those of the previous chart. Both charts get the same values, as from a user. */
export async function broughtModes(
  current: RenderWith,
  previous: RenderWith,
  analysis: TemplateAnalysis,
  traces: Trace[],
): Promise<{ modes: Mode[]; refused: RefusedMode[] }> {
  const modes: Mode[] = [];
  const refused: RefusedMode[] = [];
  const errorWith = (group: Candidate[]): Promise<unknown> =>
    current(valuesOf(group)).then(
      () => undefined,
      (error: unknown) => orNothing(error) ?? error,
    );
  for (const sort of ['claims', 'secrets'] as const) {
    const candidates = candidatesIn(analysis, traces, sort);
    const verdicts = await mapLimited(candidates, (candidate) => isConfirmed(previous, sort, candidate));
    const confirmed = candidates.filter((_candidate, at) => verdicts[at]);
    // One key that is refused must not hide another that is ignored.
    const isAnyRefused = confirmed.length > 0 && (await errorWith(confirmed));
    const errors = isAnyRefused ? await mapLimited(confirmed, (one) => errorWith([one])) : [];
    for (const [at, one] of confirmed.entries())
      if (errors[at]) refused.push(refusalOfGuess(`own-${sort}`, modeId(valuesOf([one])), errors[at]));
    const groups = await grouped(
      confirmed.filter((_candidate, at) => !errors[at]),
      async (group) => (await areAllUsed(previous, sort, group)) && !(await errorWith(group)),
    );
    for (const [at, group] of groups.entries()) {
      const name = `own-${sort}${at > 0 ? `-${at + 1}` : ''}`;
      const brings = { claims: [], secrets: [], [sort]: unique(group.map((one) => one.name)) };
      modes.push(modeOf(name, valuesOf(group), { id: name, optional: true, upgradeOnly: 'brought', brings }));
    }
  }
  return { modes, refused };
}
