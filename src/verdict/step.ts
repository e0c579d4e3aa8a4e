// A recorded step as rules see it, and what they find in it.

import { type Case, variantFor, withLightSchemas } from '../model/case.ts';
import type { Attempt, StepRecord, TriedWorkaround } from '../model/record.ts';
import { lastDeployment, read } from '../outcome/outcome.ts';
import { lastTaken, worked } from '../outcome/workaround.ts';
import { harmOf } from './advice/tried.ts';
import { describeWorkaround } from './advice/workarounds.ts';
import type { StepHit } from './finding.ts';
import type { JudgedStep } from './judged-step.ts';
import { afterFailedUpgrade } from './recovery.ts';
import { STEP_RULES } from './rules.ts';

export function stepOf(underTest: Case, pods: boolean, taken: StepRecord, before: StepRecord[]): JudgedStep {
  // What the failed upgrade made is no loss, so a recovery is measured from the state before that.
  const recovering = ({ step: { op, traits } }: StepRecord): boolean =>
    Boolean(traits.recovers || (traits.retries && op === 'install'));
  const at = recovering(taken) ? before.findLastIndex((one) => !recovering(one)) : -1;
  const failed = before[at];
  const [record, history] = failed ? [{ ...taken, before: failed.before }, before.slice(0, at)] : [taken, before];
  const earlier = lastDeployment(history);
  // The longer ways round a chart's skip are told as upgrade paths.
  const tried = record.workarounds.filter(({ workaround }) => workaround.steps.length === 1 || workaround.helps);
  return {
    ...read(underTest, record, history),
    underTest,
    pods,
    record,
    history,
    manager: record.step.policy.traits,
    variant: variantFor(underTest, record.step),
    earlier: earlier && variantFor(underTest, earlier.step),
    tried: tried.map((entry) => {
      const last = lastTaken(entry);
      return {
        ...entry,
        step: last.step,
        remedy: describeWorkaround(underTest, record.step, entry.workaround).title,
        worked: worked(underTest, record, entry, history),
        harm: last.status === 'unknown' ? null : harmOf(last),
      };
    }),
  };
}

/** An attempt's steps, each with those that led to it. A chain that began again has left the earlier ones behind. */
export function stepsOf(whole: Case, { facts, steps, light }: Attempt): JudgedStep[] {
  const underTest = light ? withLightSchemas(whole) : whole;
  return steps.map((record, index) => {
    const start = steps.slice(0, index + 1).findLastIndex(({ step }) => step.op === 'install' && step.traits.past);
    return stepOf(underTest, facts?.pods ?? false, record, steps.slice(Math.max(start, 0), index));
  });
}

/** The steps of a workaround to this one. */
export function stepsTaken({ underTest, pods, history }: JudgedStep, { taken }: TriedWorkaround): JudgedStep[] {
  return taken.map((record, index) => stepOf(underTest, pods, record, [...history, ...taken.slice(0, index)]));
}

/** What the rules find in a step, whoever's doing it is. */
export function findIn(judged: JudgedStep): StepHit[] {
  const hits = STEP_RULES.flatMap((rule): StepHit[] => rule.hitsIn(judged))
    .filter(({ loss }) => loss || judged.record.status !== 'unknown')
    .flatMap((hit) => afterFailedUpgrade(judged, hit));
  // A sample adds nothing where one of the user's own resources shows the same.
  const real = hits.filter(({ rule, severity }) => /^resource-(deleted|damaged)$/.test(rule) && severity === 'error');
  const isShown = ({ rule, crd, path }: StepHit): boolean =>
    /^(sample-|breaking-change)/.test(rule) && real.some((hit) => hit.crd === crd && hit.path === path);
  // Nor does a pod that fails, where the reason is known.
  const explained = hits.some(({ cause }) => cause === 'pod-needs');
  return hits.filter((hit) => !isShown(hit) && !(explained && hit.cause === 'pods'));
}
