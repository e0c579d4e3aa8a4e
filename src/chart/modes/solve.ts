// Which values to change so that a template's condition holds. A render has the last word on each answer.
import { mergeValues, unique, type Values, valueAt } from '../../model/data.ts';
import { type Expression, type Key, keyOf, not, pathOf, truthOf, UNKNOWN } from '../templates/expressions.ts';
import { flipped, type Switch } from './switches.ts';
import type { TemplateAnalysis } from './template-analysis.ts';

const MOST_TOGETHER = 4;
const MOST_TRIES = 3000;
/** A library's helper can read hundreds of values, in hundreds of conditions. Then only the likeliest are combined. */
const CROWD = { options: 60, combined: 7 };

export const TELLING = /crd|keep|retain|preserve|protect|polic/i;

/** 0 where it is false, 2 where it is true, and 1 where values alone cannot tell. */
export function likelihood(condition: Expression, values: Values): number {
  const truth = truthOf(condition.get(values));
  return truth === UNKNOWN ? 1 : truth ? 2 : 0;
}

function* combinations(options: Switch[], size: number): Generator<Switch[]> {
  if (size === 0) yield [];
  for (const [at, first] of size === 0 ? [] : options.entries()) {
    const others = options.slice(at + 1).filter(({ path }) => path !== first.path);
    for (const rest of combinations(others, size - 1)) yield [first, ...rest];
  }
}

function worthCombining(options: Switch[]): Switch[] {
  if (options.length <= CROWD.options) return options;
  const telling = options.filter(({ path }) => TELLING.test(path.at(-1) ?? ''));
  const likeliest = unique([...telling.slice(0, CROWD.combined), ...options.slice(0, CROWD.combined)]);
  return options.filter((option) => likeliest.includes(option));
}

export class Solver {
  /** Every value that bears on CRDs or storage. */
  readonly reads: Set<Key>;
  private readonly maps: Set<Key>;

  constructor(private readonly analysis: TemplateAnalysis) {
    const conditions = [...analysis.crds, ...analysis.storage, ...analysis.jobs, ...analysis.branches];
    this.reads = new Set([...conditions.flatMap(({ reads }) => reads), ...analysis.printedInCrds]);
    const paths = [...this.reads, ...analysis.printed].map(pathOf);
    this.maps = new Set(paths.flatMap((path) => path.map((_key, at) => keyOf(path.slice(0, at)))));
  }

  valuesWith(switches: Switch[]): Values {
    return mergeValues(this.analysis.values, flipped(switches));
  }

  private settingsFor(key: Key, now: unknown): (boolean | string)[] {
    if (typeof now === 'boolean') return [!now];
    const unset = now === undefined || now === null;
    if (unset ? this.maps.has(key) : typeof now !== 'string') return [];
    const strings = [...(this.analysis.strings.get(key) ?? [])];
    if (strings.some((text) => /^(true|false)$/.test(text)))
      return unique([...strings, 'true', 'false']).filter((text) => text !== now);
    if (strings.length === 0) return unset && !this.analysis.printed.has(key) ? [true, false] : [];
    const others = strings.filter((text) => text !== now);
    return others.length > 0 || now === '' ? others : ['none'];
  }

  /** Each other setting that these values can have. Those that values.yaml shows come first. */
  options(keys: Key[], values: Values): Switch[] {
    const isShown = (key: Key): number => Number(valueAt(values, pathOf(key)) !== undefined);
    return keys
      .toSorted((a, b) => isShown(b) - isShown(a))
      .flatMap((key) => {
        const path = pathOf(key);
        const dependency = this.analysis.dependencies.get(key);
        return this.settingsFor(key, valueAt(values, path)).map((to) => ({
          path,
          value: !to,
          to,
          dependency,
          likely: true,
        }));
      });
  }

  /** The smallest sets of switches that, on top of `fixed` and leaving those alone, make a condition likelier. */
  solve(condition: Expression, fixed: Switch[] = []): Switch[][] {
    const values = this.valuesWith(fixed);
    const now = likelihood(condition, values);
    if (now === 2) return [];
    const options = this.options(
      condition.reads.filter((key) => !fixed.some(({ path }) => keyOf(path) === key)),
      values,
    );
    let tries = 0;
    for (let size = 1; size <= MOST_TOGETHER; size++) {
      const solutions: Switch[][] = [];
      for (const switches of combinations(size > 1 ? worthCombining(options) : options, size)) {
        if (++tries > MOST_TRIES) return solutions;
        if (likelihood(condition, mergeValues(values, flipped(switches))) > now) solutions.push(switches);
      }
      if (solutions.length > 0) return solutions;
    }
    return [];
  }

  /** A move, with what else the chart demands before it stops refusing it. */
  withoutRefusal(move: Switch[]): Switch[] {
    return this.analysis.refusals.reduce((all, refusal) => {
      const refuses = likelihood(refusal, this.valuesWith(all)) === 2 && likelihood(refusal, this.analysis.values) < 2;
      return refuses ? [...(this.solve(not(refusal), all)[0] ?? []), ...all] : all;
    }, move);
  }

  /** Where values alone cannot decide a condition, any of those that it reads may. */
  guesses(condition: Expression): Switch[] {
    const { values } = this.analysis;
    if (likelihood(condition, values) !== 1) return [];
    return this.options(condition.reads, values).filter(
      (option) => likelihood(condition, this.valuesWith([option])) === 1,
    );
  }
}
