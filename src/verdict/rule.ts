import type { Subject, Variant } from '../model/chart.ts';
import type { Objection, TriedRemedy } from '../model/finding.ts';
import type { Step, Traits } from '../model/plan.ts';
import type { StepRecord } from '../model/record.ts';
import type { Reading } from '../trial/outcome.ts';

/** One step, with all that a rule may ask about it. A rule asks a manager's traits, never its name. */
export interface Case extends Reading {
  subject: Subject;
  record: StepRecord;
  traits: Traits;
  variant: Variant;
  /** What was installed before the step. */
  earlier?: Variant;
  history: StepRecord[];
  tried: (TriedRemedy & { step: Step })[];
}

/** `operation` replaces the step's own where the step does two things and only one is to blame. */
export type Rule = (step: Case) => (Objection & { operation?: string })[];

/** The chart file that defines a CRD: in the chart under test if it still has one. */
export function fileOf({ subject, variant, earlier }: Case, crd: string): string | undefined {
  const current = [variant, earlier, ...subject.variants.values()].filter((entry) => entry?.side === 'current');
  return [...current, earlier].flatMap((entry) => entry?.crds ?? []).find(({ object }) => object.metadata.name === crd)
    ?.file;
}

/** Whether a step moves the release to another mode. An upgrade in a mode that the previous chart lacks does. */
export function switchesMode({ record: { step }, earlier, variant }: Case): boolean {
  if (!earlier || (step.op !== 'upgrade' && step.op !== 'goBack')) return false;
  return earlier.mode.name !== variant.mode.name || (earlier.lacksMode && variant.side === 'current');
}
