// The longer ways from an old release to the chart under test.

import { CURRENT, releaseOf } from '../model/chart.ts';
import { groupBy } from '../model/data.ts';
import { advising, naming } from './advice/advice.ts';
import type { StepHit } from './finding.ts';
import { inShort } from './findings.ts';
import { pastTrouble } from './judge-rules.ts';
import type { JudgedStep } from './judged-step.ts';
import { findIn, stepsTaken } from './step.ts';

/** A way from one release to the chart under test that was run. */
export interface Way {
  via: string[];
  safe: boolean;
  /** Why it is not, in a sentence. */
  problem: string | null;
}

/** Safe means what it does for any upgrade: no error. `expect` and `accept` change the gate, and not this. */
export function problemIn(steps: JudgedStep[]): string | null {
  for (const step of steps) {
    const errors = findIn(step).filter(({ severity }) => severity === 'error');
    const [worst] = groupBy(errors, ({ cause }) => cause).values();
    if (worst) return inShort(worst);
    if (step.record.status === 'unknown') return 'It could not be judged.';
    if (step.record.error) return `It fails: ${step.record.error.gist}`;
  }
  return null;
}

/** The other ways that were run where a skip did harm. */
export function waysOf(judged: JudgedStep): Way[] {
  return judged.record.workarounds
    .filter(({ workaround }) => workaround.steps.length > 1)
    .map((way) => {
      const steps = stepsTaken(judged, way);
      const via = steps.filter(({ variant }) => variant.age > CURRENT).map(({ variant }) => releaseOf(variant.chart));
      const problem =
        problemIn(steps) ?? (steps.at(-1)?.variant.age === CURRENT ? null : 'Something is lost on the way.');
      return { via, safe: problem === null, problem };
    });
}

/** The releases in between are out, so the cure for a skip is to pass through them. */
export function withWayRound(judged: JudgedStep, hit: StepHit): StepHit {
  const { record, earlier } = judged;
  const way = record.step.traits.skips && hit.severity === 'error' && waysOf(judged).find(({ safe }) => safe);
  if (!way || !earlier) return hit;
  const advice = naming(
    'Tell users of ',
    releaseOf(earlier.chart),
    ` to upgrade to ${way.via.join(', then to ')} first.`,
    'names',
  );
  const guarded = hit.rule === 'operation-failed' && record.error?.template?.onPurpose;
  const [note] = guarded ? pastTrouble.say(judged, { is: 'needs-manual-step/skip-refused' }) : [];
  return { ...hit, ...note, ...advising(advice) };
}
