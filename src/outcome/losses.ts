// What a step took away. It is worked out once, and whatever asks about harm asks this list.

import { canonical, memo } from '../model/data.ts';
import { defines, type Ref, refKey } from '../model/kube.ts';
import type { Refusal, Sample, Snapshot, StepRecord } from '../model/record.ts';
import { type DataLoss, dataLostIn } from './lost-data.ts';

export type Loss =
  /** It was deleted or replaced, or has begun to go. */
  | { what: 'crd'; crd: string }
  /** A sample is gone, or can no longer be read. */
  | { what: 'sample'; crd: string; fate: Sample['state'] }
  /** A sample's field is gone, or holds another value. */
  | { what: 'field'; crd: string; path: string }
  | DataLoss;

/** Each sample that was there before the step, as it was and as it is. */
export function samplePairs({ before, after }: StepRecord): [was: Sample, is: Sample][] {
  const now = new Map(after.samples.map((sample) => [sample.uid, sample]));
  return before.samples.filter(({ state }) => state !== 'deleted').map((was) => [was, now.get(was.uid) ?? was]);
}

export function newlyLost(was: Sample, { lost }: Sample): string[] {
  return lost.filter((path) => !was.lost.includes(path));
}

export function newlyChanged(was: Sample, { changed = [] }: Sample): string[] {
  return changed.filter((path) => !was.changed?.includes(path));
}

export function newlyRefused(was: Sample, { refusals }: Sample): Refusal[] {
  return refusals.filter(({ path, reason }) => !was.refusals.some((old) => old.path === path && old.reason === reason));
}

function findLosses(record: StepRecord): Loss[] {
  const { before, after } = record;
  const crds = Object.entries(before.crds)
    .filter(([name, was]) => !was.terminating && (after.crds[name]?.uid !== was.uid || after.crds[name].terminating))
    .map(([crd]): Loss => ({ what: 'crd', crd }));
  const samples = samplePairs(record).flatMap(([was, is]): Loss[] => {
    const { crd } = was;
    if (is.state !== was.state && is.state !== 'present') return [{ what: 'sample', crd, fate: is.state }];
    return [...newlyLost(was, is), ...newlyChanged(was, is)].map((path) => ({ what: 'field', crd, path }));
  });
  return [...crds, ...samples, ...dataLostIn(record)];
}

const known = new WeakMap<StepRecord, Loss[]>();

export function lossesOf(record: StepRecord): Loss[] {
  return memo(known, record, () => findLosses(record));
}

export function lostCrds(record: StepRecord): string[] {
  return lossesOf(record).flatMap((loss) => (loss.what === 'crd' ? loss.crd : []));
}

export function lostData(record: StepRecord): DataLoss[] {
  return lossesOf(record).filter((loss) => 'item' in loss);
}

/** Tells whether two steps lose the same thing. */
export function lossKey(loss: Loss): string {
  if ('item' in loss) return canonical([refKey(loss.item.ref), loss.part]);
  return canonical([loss.what, loss.crd, loss.what === 'field' && loss.path]);
}

/**
 * What is destroyed for certain. That leaves out an operator's resource, whose fate is up to the operator; the claims of a
 * retired part, which are still there; and a value that a manager without `lookup` replaces at every sync.
 */
export function destroyedBy(record: StepRecord): Loss[] {
  return lossesOf(record).filter((loss) => {
    if (loss.what === 'resource' || loss.what === 'stateful') return false;
    if (loss.what === 'claims' || loss.what === 'mount') return loss.fate !== 'abandoned' || loss.succeeded;
    return !(loss.what === 'value' && loss.fate === 'replaced' && !record.step.policy.traits.looksUp);
  });
}

/** The objects in Helm's stored manifest that are of a version which their CRD no longer serves. Helm then reads none of it. */
export function unservedInManifest({ step, before, after }: StepRecord): { ref: Ref; crd: string }[] {
  const unserved = (state: Snapshot): { ref: Ref; crd: string }[] =>
    (state.releases[step.slot] ? state.deployed[step.slot] : []).flatMap(({ ref }) => {
      const [crd, live] = Object.entries(state.crds).find(([, { spec }]) => defines(spec, ref)) ?? [];
      const served = live?.spec.versions.some(({ name, served: is }) => is && ref.apiVersion.endsWith(`/${name}`));
      return crd && !served ? [{ ref, crd }] : [];
    });
  return unserved(before).length > 0 ? [] : unserved(after);
}

/** Whether another way to the same release might do better. A field that the release drops is lost by any way. */
export function didHarm(record: StepRecord): boolean {
  return (
    record.error !== undefined ||
    destroyedBy(record).some(({ what }) => what !== 'field') ||
    unservedInManifest(record).length > 0
  );
}
