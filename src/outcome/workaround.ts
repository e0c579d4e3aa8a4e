// What a workaround has to put right, and whether one did.
import type { Case } from '../model/case.ts';
import { isTampering } from '../model/plan.ts';
import { type StepRecord, succeeded, type TriedWorkaround } from '../model/record.ts';
import {
  destroyedBy,
  didHarm,
  type Loss,
  lossesOf,
  lossKey,
  lostCrds,
  lostData,
  unservedInManifest,
} from './losses.ts';
import { read } from './outcome.ts';

export type Trouble = 'failed' | 'deleted' | 'stale' | 'drift-left';

export function troubleIn(underTest: Case, record: StepRecord, history: StepRecord[]): Trouble | undefined {
  if (record.status === 'unknown') return undefined;
  if (!succeeded(record)) return 'failed';
  if (isTampering(record.step.op) || record.status === 'ignored') return undefined;
  if (lostCrds(record).length > 0) return 'deleted';
  if (record.after.drift) return record.after.drifted ? 'drift-left' : undefined;
  const states = Object.values(read(underTest, record, history).outcome.crds);
  return states.some((state) => state === 'stale' || state === 'missing') ? 'stale' : undefined;
}

/** The step with which a workaround ended. */
export function lastTaken({ taken }: TriedWorkaround): StepRecord {
  return taken.at(-1) ?? taken[0];
}

/** Whether a workaround got to its end, put right what went wrong in `record`, and did no harm of its own. */
export function worked(underTest: Case, record: StepRecord, tried: TriedWorkaround, history: StepRecord[]): boolean {
  const last = lastTaken(tried);
  if (tried.taken.length < tried.workaround.steps.length || last.status !== 'done') return false;
  if (tried.taken.length > 1) return !didHarm(last);
  if (unservedInManifest(last).length > 0) return false;
  const lostAnyway = new Set(lostData(record).map(lossKey));
  const destroyed = destroyedBy(last);
  const isItsFault = (loss: Loss): boolean => {
    if (loss.what === 'volume' || loss.what === 'namespace') return !lostAnyway.has(lossKey(loss));
    if (loss.what === 'mount' || loss.what === 'claims')
      return destroyed.includes(loss) && !lostAnyway.has(lossKey(loss));
    if ('item' in loss) return false;
    // What the new schema does to a sample, it does after any way past a failure, and that is a finding of its own.
    return succeeded(record) || loss.what === 'crd' || (loss.what === 'sample' && loss.fate === 'deleted');
  };
  return !lossesOf(last).some(isItsFault) && (!succeeded(record) || !troubleIn(underTest, last, history));
}
