import type { Situation } from '../../managers/manager.ts';
import type { Case } from '../../model/case.ts';
import type { Workaround } from '../../model/plan.ts';
import type { StepRecord } from '../../model/record.ts';
import type { Settings } from '../../model/settings.ts';
import { workaroundsForChange } from './for-change.ts';
import { workaroundsForChart } from './for-chart.ts';

/** Other ways to take a step that went wrong. Each list is tried in order, until one of its ways works. */
export function workaroundsFor(
  underTest: Case,
  settings: Settings,
  taken: StepRecord,
  situation: Situation,
): Workaround[][] {
  const { neverReady: _staged, ...traits } = taken.step.traits;
  if (taken.error?.kind === 'never-ready' || traits.recovers || traits.retries) return [];
  const record = { ...taken, step: { ...taken.step, traits } };
  return underTest.audience === 'user'
    ? workaroundsForChange(underTest, record, situation)
    : workaroundsForChart(underTest, settings, record, situation);
}
