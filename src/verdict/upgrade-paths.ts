import { type Case, variantFor } from '../model/case.ts';
import { PREVIOUS, releaseOf } from '../model/chart.ts';
import { groupBy, uniqueBy } from '../model/data.ts';
import type { Assessment } from './assess.ts';
import type { JudgedStep } from './judged-step.ts';
import { findIn } from './step.ts';
import { problemIn, type Way, waysOf } from './ways.ts';

/** What one trial showed of upgrading from a release. The first way is the direct one. */
export interface TrialPath {
  from: string;
  ways: Way[];
  /** Why there is none. */
  unknown?: string;
}

export interface UpgradePath {
  from: string;
  direct: boolean;
  /** The releases to pass through, in order, where going directly is not safe. Empty if no safe way was found. */
  via: string[];
  /** Otherwise nothing is known of it, and `problem` says why. */
  judged: boolean;
  /** What goes wrong on the direct way, and in which trial. */
  problem: string | null;
  trial: string | null;
  /** The other ways that were run for that trial, and failed. */
  unsafe: Omit<Way, 'safe'>[];
}

/** No trial is run with values that the chart cannot render, and their users are stuck all the same. */
function unrenderable({ underTest, earlier }: JudgedStep): string | null {
  const refused =
    underTest.audience === 'maintainer' &&
    earlier?.age === PREVIOUS &&
    underTest.refusedModes.find(({ onPurpose }) => !onPurpose);
  return refused ? `The chart does not render with the values of mode ${refused.mode}.` : null;
}

export function pathOf(underTest: Case, { attempts, record, ...why }: Assessment): TrialPath | null {
  const [first, planned] = [record.trial.steps[0], record.trial.steps.at(-1)];
  if (!first || !planned?.traits.path) return null;
  const { chart, mode } = variantFor(underTest, first);
  const from = releaseOf(chart);
  const steps = attempts.map((own) => own.find((step) => step.record.step.traits.path));
  const last = steps.pop();
  if (last?.record.status === 'ignored' || (why.skipped && mode.optional)) return null;
  // What was seen destroyed counts, even in a step that was cut short or taken again elsewhere.
  const isLoss = (step: JudgedStep): boolean => findIn(step).some(({ loss }) => loss);
  const unknown = why.inconclusive ?? why.skipped ?? (last ? undefined : 'the release cannot be installed');
  const seen = [...steps, last].flatMap((step) => (step && ((step === last && !unknown) || isLoss(step)) ? step : []));
  const problem = problemIn(seen) ?? (last && unrenderable(last)) ?? null;
  if (unknown && !problem) return { from, ways: [], unknown };
  return { from, ways: [{ via: [], safe: !problem, problem }, ...(last ? waysOf(last) : [])] };
}

/** One row for each release. A way is safe only if it was in every trial that needed one. */
export function upgradePaths(trials: { key: string; path: TrialPath | null }[]): UpgradePath[] {
  const known = trials.flatMap(({ key, path }) => (path ? [{ key, ...path }] : []));
  return [...groupBy(known, ({ from }) => from)].map(([from, own]) => {
    const troubled = own.filter(({ ways }) => !ways[0]?.safe);
    const judged = troubled.filter(({ unknown }) => !unknown);
    // The one to show is the one that decides the row.
    const first = judged.find(({ ways }) => !ways.some(({ safe }) => safe)) ?? judged[0] ?? troubled[0];
    const isSafeForAll = ({ via }: Way): boolean =>
      troubled.every(({ ways }) => ways.some((way) => way.safe && way.via.join() === via.join()));
    const [direct, ...others] = first?.ways ?? [];
    // A longer way that fails on its first leg has come no further than the short one.
    const unsafe = uniqueBy(others, ({ via }) => via.join()).filter(({ safe }) => !safe);
    return {
      from,
      direct: !first,
      via: others.find(isSafeForAll)?.via ?? [],
      judged: !first?.unknown,
      problem: first?.unknown ?? direct?.problem ?? null,
      trial: first?.key ?? null,
      unsafe: unsafe.map(({ via, problem }) => ({ via, problem })),
    };
  });
}
