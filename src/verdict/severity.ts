// A rule grades what it sees. This lowers that where users take the step only by choice, or it begins at an old release.

import { type ChartUnderTest, variantFor } from '../model/case.ts';
import { broughtCrds, PREVIOUS } from '../model/chart.ts';
import { isWithin, memo } from '../model/data.ts';
import type { CrdChange, Severity } from '../model/outcome.ts';
import { type Loss, lossesOf } from '../outcome/losses.ts';
import { crdChangesOf } from './crd-changes.ts';
import type { StepHit } from './finding.ts';
import type { JudgedStep } from './judged-step.ts';

const breaks = new WeakMap<ChartUnderTest, CrdChange[]>();

/** Whether a change since the previous release breaks this field, or one above or below it. */
function isBrokenNow(underTest: ChartUnderTest, crd: string, path: string | undefined): boolean {
  const touches = ({ path: own }: CrdChange): boolean => !own || !path || isWithin(path, own) || isWithin(own, path);
  const all = memo(breaks, underTest, () => crdChangesOf(underTest).filter(({ breaking }) => breaking));
  return all.some((change) => change.crd === crd && touches(change));
}

/** A change of schema that is already released, and takes away nothing that users wrote. */
function isOldAndMild({ underTest }: JudgedStep, { rule, cause, loss, crd = '', path }: StepHit): boolean {
  if (underTest.audience !== 'maintainer') return false;
  if (rule !== 'sample-damaged' && rule !== 'breaking-change') return false;
  const isMild = loss ? isWithin(path, 'status') : cause !== 'unreadable' && cause !== 'status-retyped';
  return isMild && !isBrokenNow(underTest, crd, path);
}

/** Users of an old release that had no CRD at all most likely applied them by hand. */
function beganWithoutCrds({ underTest, history: [first] }: JudgedStep): boolean {
  if (!first?.step.traits.unasked) return false;
  const variant = variantFor(underTest, first.step);
  return broughtCrds(variant).length === 0;
}

/**
 * Whether a skip destroys an object that the same skip to the previous release spares, so that this version brings the
 * loss. A field that this version drops needs no such test: the ordinary upgrade loses it too.
 */
function isNewLoss({ record }: JudgedStep, { rule, loss, crd = '', object, path }: StepHit): boolean {
  if (!loss || rule === 'sample-damaged' || rule === 'breaking-change') return false;
  const toPrevious = record.workarounds.map(({ taken }) => taken[0]).find(({ step }) => step.age === PREVIOUS);
  const isSame = (lost: Loss): boolean =>
    'item' in lost
      ? `${lost.item.ref.kind}/${lost.item.ref.name}` === object && lost.part === path
      : !object && lost.crd === crd && (lost.what === 'crd' || (lost.what === 'sample' && rule === 'sample-deleted'));
  return !toPrevious || !lossesOf(toPrevious).some(isSame);
}

export function severityOf(judged: JudgedStep, hit: StepHit): Severity {
  const { skips, unasked, unusual } = judged.record.step.traits;
  if (hit.rule === 'crd-missing' && beganWithoutCrds(judged)) return 'note';
  if (skips && unasked && isOldAndMild(judged, hit)) return 'note';
  if (hit.severity !== 'error') return hit.severity;
  if (skips && isNewLoss(judged, hit)) return 'error';
  // Many projects forbid skipping releases.
  if (skips && unasked) return judged.earlier?.chart.outdated && !hit.loss ? 'note' : 'warning';
  return unusual ? 'warning' : 'error';
}
