// Which steps the maintainer's own checks go around.
import type { Case } from '../model/case.ts';
import { CURRENT, PREVIOUS } from '../model/chart.ts';
import type { Step, Trial } from '../model/plan.ts';
import type { Settings } from '../model/settings.ts';

/** Whether it is Helm's plain upgrade from the previous release. `earlier` are the steps before it. */
export function isPlainUpgrade({ audience }: Case, { policy, traits, age }: Step, earlier: Step[]): boolean {
  const isFromPrevious = earlier.length === 1 && earlier[0]?.age === PREVIOUS;
  return (
    audience === 'maintainer' && policy.manager === 'helm' && traits.path === true && age === CURRENT && isFromPrevious
  );
}

export function takesCommands(underTest: Case, settings: Settings, step: Step, earlier: Step[]): boolean {
  const hasAny = Boolean(settings.beforeUpgrade ?? settings.afterUpgrade);
  return hasAny && step.mode === underTest.modes[0].name && isPlainUpgrade(underTest, step, earlier);
}

export function runsCommands(underTest: Case, settings: Settings, { steps }: Trial): boolean {
  return steps.some((step, index) => takesCommands(underTest, settings, step, steps.slice(0, index)));
}
