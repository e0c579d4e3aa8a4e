import type { Call, Situation } from '../../managers/manager.ts';
import { managerNamed } from '../../managers/managers.ts';
import { type Subject, type Variant, variantOf } from '../../model/chart.ts';
import { canonical } from '../../model/data.ts';
import { isTampering, releaseIn, type Step } from '../../model/plan.ts';
import type { Snapshot, StepRecord } from '../../model/record.ts';
import type { Settings } from '../../model/settings.ts';
import { isRealController } from '../plan/actors.ts';
import { administratorCalls } from './administrator.ts';
import { tamperCall } from './tamper.ts';

/** A step as the calls that it comes to. Steps whose moves have one key are taken once. */
export interface Move {
  key: string;
  calls: Call[];
  situation: Situation;
}

export function variantFor(subject: Subject, { chart, mode, actor }: Step): Variant {
  return variantOf(subject, chart, mode, actor.valueSet);
}

function managerCalls(situation: Situation): Call[] {
  const { step } = situation;
  const { manager, config } = step.actor;
  const { real } = managerNamed(manager);
  if (isTampering(step.op)) return [tamperCall(step.op, situation)];
  if (!real || !isRealController(step.actor)) return managerNamed(manager).decide(situation, config);
  const { about: _about, ...identity } = step;
  return [{ key: identity, run: (bench) => real.perform(bench, situation, config) }];
}

export function moveFor(subject: Subject, settings: Settings, step: Step, history: StepRecord[], now: Snapshot): Move {
  const founder = (history[0]?.step ?? step).actor;
  const helmWasFirst =
    !founder.traits.installs || subject.prerequisites.some((prerequisite) => 'chart' in prerequisite);
  const situation: Situation = {
    step,
    history,
    now,
    variant: variantFor(subject, step),
    release: releaseIn(step.slot, subject.release),
    helmVersion:
      (step.op === 'install' && step.chart === 'previous' && settings.fromHelmVersion) || settings.helmVersion,
    newcomer: founder.manager !== step.actor.manager || (founder.traits.controller && helmWasFirst),
  };
  const calls = [...administratorCalls(situation), ...managerCalls(situation)];
  return { key: canonical(calls.map(({ key }) => key)), calls, situation };
}
