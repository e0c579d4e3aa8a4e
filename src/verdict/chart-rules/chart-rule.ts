import type { ChartUnderTest } from '../../model/case.ts';
import type { CrdChange, Severity } from '../../model/outcome.ts';
import type { Cause } from '../cause.ts';

/** What a rule that needs no trial is given. */
export interface SeenChart {
  underTest: ChartUnderTest;
  /** Since the previous chart. */
  changes: CrdChange[];
}

/** A cause that lies in the chart's files, which only its maintainer can change. */
export function inChart<Data = unknown>(
  severity: Severity,
  explanation: Cause<Data, SeenChart>['explanation'],
  maintainer: Cause<Data, SeenChart>['maintainer'],
): Cause<Data, SeenChart> {
  return { severity, explanation, maintainer, user: null };
}
