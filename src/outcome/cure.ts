import type { ChartUnderTest } from '../model/chart.ts';
import { isTampering, type Step } from '../model/plan.ts';
import { type StepRecord, succeeded } from '../model/record.ts';
import { lostData } from './data.ts';
import { lostCrds, lostSomething, read, samplePairs } from './outcome.ts';
import { unservedInManifest } from './paths.ts';

type Ailment = 'failed' | 'deleted' | 'stale' | 'drift-left';

/** What a remedy would have to cure in a step, if anything. */
export function ailmentOf(underTest: ChartUnderTest, record: StepRecord, history: StepRecord[]): Ailment | undefined {
  if (record.status === 'unknown') return undefined;
  if (!succeeded(record)) return 'failed';
  if (isTampering(record.step.op) || record.status === 'ignored') return undefined;
  if (lostCrds(record).length > 0) return 'deleted';
  if (record.after.drift) return record.after.drifted ? 'drift-left' : undefined;
  return Object.values(read(underTest, record, history).outcome.crds).some(
    (state) => state === 'stale' || state === 'missing',
  )
    ? 'stale'
    : undefined;
}

/** Whether a remedy deployed the step's version, cured what ailed it, and did no harm of its own. */
export function worked(
  underTest: ChartUnderTest,
  record: StepRecord,
  remedy: StepRecord,
  history: StepRecord[],
): boolean {
  if (remedy.status !== 'done') return false;
  if (unservedInManifest(remedy).length > 0) return false;
  const destroys = (some: StepRecord): number =>
    lostData(some).filter(({ what }) => what === 'volume' || what === 'namespace').length;
  if (destroys(remedy) > destroys(record)) return false;
  if (succeeded(record)) return !lostSomething(remedy) && ailmentOf(underTest, remedy, history) === undefined;
  // A field that the new version drops is lost by any way of getting there, and is a finding of its own.
  return lostCrds(remedy).length === 0 && samplePairs(remedy).every(([, is]) => is.state !== 'deleted');
}

export function describeRemedy(original: Step, remedy: Step): string {
  const parts = [
    remedy.first &&
      { applyCrds: 'applying the CRDs first', annotateKeep: 'annotating the live CRDs with keep before an upgrade' }[
        remedy.first
      ],
    remedy.flags.join(' '),
    remedy.last && 'applying the CRDs afterwards',
    remedy.op !== original.op && 'going back with an upgrade',
    remedy.mode !== original.mode && `mode ${remedy.mode}`,
    remedy.policy.name !== original.policy.name && `policy ${remedy.policy.manager}:${remedy.policy.name}`,
  ];
  return parts.filter(Boolean).join(', then ');
}
