import { type Age, CURRENT, type Variant } from '../model/chart.ts';
import type { ManagerPolicy, Op, Step } from '../model/plan.ts';

/** One mode under one policy, for a scenario to lay out its steps in. */
export interface ScenarioInput {
  policy: ManagerPolicy;
  /** The chart under test, in this mode. */
  variant: Variant;
  hasPrevious: boolean;
  /** From the default mode, every other; from any other, the default. */
  otherModes: string[];
  /** One policy of each manager that takes over releases. */
  adopters: ManagerPolicy[];
  /** A step of this actor, on the chart under test, in this mode, unless `changes` says otherwise. */
  step: (op: Op, operation: string, changes?: Partial<Step>) => Step;
}

export interface ScenarioTrial {
  /** The last is the one that the scenario is about. */
  steps: Step[];
  toMode?: string;
  toPolicy?: ManagerPolicy;
}

export interface Scenario {
  name: string;
  /** Who runs it when no scenario is named. */
  byDefault: 'everyone' | 'helm' | 'nobody';
  /** Under `cluster: auto`, Helm runs it with real pods. */
  withPods?: boolean;
  /** Its trials in a setting, or the reason that it cannot apply. */
  cases(input: ScenarioInput): ScenarioTrial[] | string;
}

export const NO_PREVIOUS = 'there is no previous chart';
export const ONE_MODE = 'there is no other mode to switch to';

export function install({ step }: ScenarioInput, age: Age = CURRENT): Step {
  return step('install', 'install', { age });
}
