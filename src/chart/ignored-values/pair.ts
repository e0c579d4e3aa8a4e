// Two versions of a chart, side by side.
import type { IgnoredValue } from '../../model/case.ts';
import type { Chart, Variant } from '../../model/chart.ts';
import { valueAt } from '../../model/data.ts';
import type { Renderer } from '../render.ts';
import type { ChartTools } from '../tools.ts';
import { Budget, Prober } from './effect.ts';
import { ancestorsOf, Reads } from './reads.ts';
import type { Successor } from './successor.ts';

/** More keys than this, in a map that is gone as a whole, are named by that map. */
export const MOST_LISTED = 4;

export interface Pair {
  was: Prober;
  now: Prober;
  budget: Budget;
}

export async function pairOf(
  tools: ChartTools,
  renderer: Renderer,
  before: Variant<Chart>,
  after: Variant<Chart>,
): Promise<Pair> {
  const budget = new Budget();
  const proberOf = async ({ chart, values, renderFlags }: Variant<Chart>): Promise<Prober> =>
    new Prober({ ...tools, renderer, budget }, chart, await Reads.of(chart.dir), values, renderFlags);
  const [was, now] = [await proberOf(before), await proberOf(after)];
  if (was.reads.shape() !== now.reads.shape()) for (const { reads } of [was, now]) reads.trace();
  return { was, now, budget };
}

/** Whether the key was in values.yaml, and no longer is. */
export function leftDefaults({ was, now }: Pair, path: string[]): boolean {
  return valueAt(was.reads.defaults, path) !== undefined && valueAt(now.reads.defaults, path) === undefined;
}

/** For a key that neither version is seen to name: whether the templates have lost one of its words. */
export function lostWord({ was, now }: Pair, path: string[]): boolean {
  return path.some((name) => now.reads.mentions(name) < was.reads.mentions(name));
}

/** The outermost map around a key of which the new chart reads nothing, or else the key. */
export function topmostGone({ now }: Pair, path: string[]): string[] {
  return ancestorsOf(path).find((outer) => !now.reads.mayRead(outer)) ?? path;
}

/** As `--set` takes it. */
const spelled = (path: string[]): string => path.map((name) => name.replaceAll('.', '\\.')).join('.');

export function ignoredValue(path: string[], successor?: Successor): IgnoredValue {
  return { key: spelled(path), successor: successor && { key: spelled(successor.path), proven: successor.proven } };
}

/** Names the map that holds `paths`, by what became of one of them. It has moved as a whole if most went the same way. */
export function ignoredMap(
  { now }: Pair,
  top: string[],
  paths: string[][],
  { path, successor }: { path: string[]; successor?: Successor },
): IgnoredValue {
  if (!successor) return ignoredValue(top);
  const home = successor.path.slice(0, Math.max(0, successor.path.length - path.length + top.length));
  const there = paths.filter((own) => now.reads.names([...home, ...own.slice(top.length)]));
  if (home.length > 0 && there.length > paths.length / 2) return ignoredValue(top, { ...successor, path: home });
  return {
    key: spelled(top),
    successor: { key: spelled(successor.path), proven: successor.proven, of: spelled(path) },
  };
}
