import { releaseOf } from '../model/chart.ts';
import { groupBy } from '../model/data.ts';
import { lastAttempt } from '../model/record.ts';
import { type Assessment } from './assess.ts';
import { findIn, problemIn, type Way, waysOf } from './step.ts';

/** What one trial showed of upgrading from a release. The first way is the direct one. */
export interface TrialPath {
  from: string;
  ways: Way[];
}

export interface UpgradePath {
  from: string;
  direct: boolean;
  /** The releases to pass through, in order, where going directly is not safe. Empty if no safe way was found. */
  via: string[];
  /** What goes wrong on the direct way, and in which trial. */
  problem: string | null;
  trial: string | null;
  /** The other ways that were run for that trial, and failed. */
  unsafe: Omit<Way, 'safe'>[];
}

export function pathOf({ attempts, record }: Assessment): TrialPath | null {
  const last = attempts.at(-1)?.at(-1);
  if (!last?.earlier || !last.record.step.traits.path || !record.trial.steps.at(-1)?.traits.path) return null;
  if (last.record.status === 'ignored') return null;
  // What an earlier attempt saw destroyed counts here as it does everywhere.
  const earlier = attempts
    .slice(0, -1)
    .flatMap((steps) => steps.filter((step) => step.record.step.traits.path && findIn(step).some(({ loss }) => loss)));
  const problem = problemIn([...earlier, last]) ?? (lastAttempt(record).unknown ? 'It could not be judged.' : null);
  return { from: releaseOf(last.earlier.chart), ways: [{ via: [], safe: problem === null, problem }, ...waysOf(last)] };
}

/** One row for each release. A way is safe only if it was in every trial that needed one. */
export function upgradePaths(trials: { key: string; path: TrialPath | null }[]): UpgradePath[] {
  const known = trials.flatMap(({ key, path }) => (path ? [{ key, ...path }] : []));
  return [...groupBy(known, ({ from }) => from)].map(([from, own]) => {
    const troubled = own.filter(({ ways }) => !ways[0]?.safe);
    const [first] = troubled;
    const isSafeForAll = ({ via }: Way): boolean =>
      troubled.every(({ ways }) => ways.some((way) => way.safe && way.via.join() === via.join()));
    const [direct, ...others] = first?.ways ?? [];
    return {
      from,
      direct: !first,
      via: others.find(isSafeForAll)?.via ?? [],
      problem: direct?.problem ?? null,
      trial: first?.key ?? null,
      unsafe: others.filter(({ safe }) => !safe).map(({ via, problem }) => ({ via, problem })),
    };
  });
}
