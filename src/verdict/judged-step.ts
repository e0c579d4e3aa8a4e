import { type Case, variantOf } from '../model/case.ts';
import { CURRENT, type Neighbour, objectsAround, type Rendered, type Variant } from '../model/chart.ts';
import type { Ref } from '../model/kube.ts';
import { deploys, type Step, type Traits } from '../model/plan.ts';
import type { Sample, StepRecord, TriedWorkaround } from '../model/record.ts';
import type { Reading } from '../outcome/outcome.ts';

/** One step, with all that a rule may ask about it. A rule asks for traits, never for a manager's or a scenario's name. */
export interface JudgedStep extends Reading {
  underTest: Case;
  record: StepRecord;
  manager: Traits;
  /** Whether pods ran on the cluster. */
  pods: boolean;
  variant: Variant;
  /** What was installed before the step. */
  earlier?: Variant;
  history: StepRecord[];
  tried: Tried[];
}

/** A workaround, and how it went. */
export interface Tried extends TriedWorkaround {
  /** Its title. */
  remedy: string;
  /** Its own form of the step. */
  step: Step;
  worked: boolean;
  /** Why it did not work. Null where it was cut short. */
  harm: string | null;
}

/** The samples that stand for resources which nobody showed us. A user's own have a rule that knows their files. */
export function isGeneralSample({ underTest }: JudgedStep, { generated }: Sample): boolean {
  return generated || underTest.audience === 'maintainer';
}

/** The chart file that defines a CRD: in the chart under test if it still has one. */
export function fileOf({ underTest, variant, earlier }: JudgedStep, crd: string): string | undefined {
  const current = [variant, earlier, ...Object.values(underTest.variants)].filter((entry) => entry?.age === CURRENT);
  return [...current, earlier].flatMap((entry) => entry?.crds ?? []).find(({ object }) => object.metadata.name === crd)
    ?.file;
}

export function fileOfObject(
  variant: Variant | undefined,
  named: Pick<Ref, 'kind' | 'name'> | undefined,
): string | undefined {
  return variant?.objects.find(({ object }) => object.kind === named?.kind && object.metadata.name === named.name)
    ?.file;
}

/** Whether a step moves the release to another mode. An upgrade in a mode that the previous chart lacks does. */
export function switchesMode({ record: { step }, earlier, variant }: JudgedStep): boolean {
  if (!earlier || (step.op !== 'upgrade' && step.op !== 'goBack')) return false;
  return earlier.mode.name !== variant.mode.name || (earlier.lacksMode && variant.age === CURRENT);
}

/** Where a new version and mode at once are refused: the flags that got past the refusal, only to meet another failure. */
export function wayToAnotherFailure(judged: JudgedStep): Tried | undefined {
  const { record, earlier, variant, tried } = judged;
  const isRefused = record.status === 'refused' && record.step.op === 'upgrade' && !record.step.traits.reusesValuesIn;
  if (!isRefused || !switchesMode(judged) || earlier?.age === variant.age) return undefined;
  if (tried.some(({ worked }) => worked)) return undefined;
  return tried.find(({ step, taken }) => step.flags.length > 0 && !step.first && taken[0].status === 'failed');
}

/** The operation that a hit is put down to, as `expect` and `accept` name it. */
export function operationOf({ operation, traits }: Step, blame: 'version' | 'mode' = 'version'): string {
  return traits.countsAs?.[blame] ?? operation;
}

/** An object as a variant renders it, or as a deployment beside it has it. */
export function renderedAs(
  { underTest }: JudgedStep,
  variant: Variant | undefined,
  { kind, name, namespace }: Omit<Ref, 'apiVersion'>,
): Rendered | undefined {
  const home = (variant?.release ?? underTest.release).namespace;
  return (variant ? objectsAround(variant) : []).find(
    ({ object: { metadata, ...object } }) =>
      object.kind === kind && metadata.name === name && (!namespace || (metadata.namespace || home) === namespace),
  );
}

/** Whether the step put its chart in place, as the release that the inventory follows. */
export function hasDeployed({ record: { step, status } }: JudgedStep): boolean {
  return status === 'done' && step.slot === 'first' && deploys(step.op);
}

/** Says of a fact which object it is about, and which file renders that. */
export function about(judged: JudgedStep, ref: Omit<Ref, 'apiVersion'>): { object: string; file?: string } {
  const { file } = renderedAs(judged, judged.variant, ref) ?? renderedAs(judged, judged.earlier, ref) ?? {};
  return { object: `${ref.kind}/${ref.name}`, file };
}

/** The deployment beside this one that held an object before the step. */
export function neighbourWith(
  { earlier }: JudgedStep,
  { kind, name }: Pick<Ref, 'kind' | 'name'>,
): Neighbour | undefined {
  if (fileOfObject(earlier, { kind, name }) !== undefined) return undefined;
  return earlier?.beside?.find(({ objects }) =>
    objects.some(({ object }) => object.kind === kind && object.metadata.name === name),
  );
}

/** Whether these values turn off the Job with which the chart upgrades its CRDs by default. */
export function turnsJobOff({ underTest, variant }: JudgedStep): boolean {
  return variant.crdJobs.length === 0 && variantOf(underTest, variant.age, underTest.modes[0].name).crdJobs.length > 0;
}
