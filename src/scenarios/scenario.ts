import type { Side, Variant } from '../model/chart.ts';
import type { Actor, Op, Step } from '../model/plan.ts';

/** One mode under one policy, for a scenario to lay out its steps in. */
export interface Setting {
  actor: Actor;
  /** The chart under test, in this mode. */
  variant: Variant;
  hasPrevious: boolean;
  /** From the default mode, every other; from any other, the default. */
  otherModes: string[];
  /** One policy of each manager that takes over releases. */
  adopters: Actor[];
  /** A step of this actor, on the chart under test, in this mode, unless `changes` says otherwise. */
  step: (op: Op, about: string, changes?: Partial<Step>) => Step;
}

export interface Case {
  /** The last is the one that the scenario is about. */
  steps: Step[];
  toMode?: string;
  toActor?: Actor;
}

export interface Scenario {
  name: string;
  /** Who runs it when no scenario is named. */
  byDefault: 'everyone' | 'helm' | 'nobody';
  /** Under `cluster: auto`, Helm runs it with real pods. */
  withPods?: boolean;
  /** Its trials in a setting, or the reason that it cannot apply. */
  cases(setting: Setting): Case[] | string;
}

export const NO_PREVIOUS = 'there is no previous chart';
export const ONE_MODE = 'there is no other mode to switch to';

export function install({ step }: Setting, chart: Side = 'current'): Step {
  return step('install', 'install', { chart });
}
