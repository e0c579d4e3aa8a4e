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
  /** The older releases to try in this mode, newest first, and whether the user chose them. */
  past: { releases: { age: Age; variant: Variant }[]; named: boolean };
  /** This is the first policy in the plan that upgrades the CRDs in `crds/`. */
  firstToUpdateCrdsDir: boolean;
  /** A step of this actor, on the chart under test, in this mode, unless `changes` says otherwise. */
  step: (op: Op, operation: string, changes?: Partial<Step>) => Step;
}

export interface ScenarioTrial {
  /** The last is the one that the scenario is about. */
  steps: Step[];
  toMode?: string;
  toPolicy?: ManagerPolicy;
  /** Ends the trial's id, where it is neither of those. */
  label?: string;
}

export interface Scenario {
  name: string;
  /** Its steps in a sentence, for someone who knows only Helm. */
  about: string;
  /** Who runs it when no scenario is named. */
  byDefault: 'everyone' | 'helm' | 'nobody';
  /** Narrows that, for a scenario that most charts have no use for, or that only one manager need run. */
  isWorthwhile?(input: ScenarioInput): boolean;
  /** It tells about the manager more than the chart, so one mode of each layout of CRDs is enough. */
  oncePerLayout?: boolean;
  /** Who runs it with the real schemas, by default everyone. The others ask nothing of a schema that `install` and `upgrade` do not. */
  needsSchemas?: 'everyone' | 'helm' | 'nobody';
  /** It runs also in a mode that is there for upgrades alone. */
  isUpgrade?: boolean;
  /** It begins at a release before the previous one. */
  usesHistory?: boolean;
  /** Under `cluster: auto`, Helm runs it with real pods. */
  withPods?: boolean;
  /** Its trials in a setting, or the reason that it cannot apply. */
  cases(input: ScenarioInput): ScenarioTrial[] | string;
}

export const NO_PREVIOUS = 'there is no previous chart';
export const OLD_VALUES = 'its values are those of an older release than the previous one';
export const ONE_MODE = 'there is no other mode to switch to';

export function install({ step }: ScenarioInput, age: Age = CURRENT): Step {
  return step('install', 'install', { age });
}
