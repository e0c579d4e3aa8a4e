import type { Call, Situation } from '../../managers/manager.ts';
import { managerNamed } from '../../managers/managers.ts';
import { isPlainCase, variantFor } from '../../model/case.ts';
import { CURRENT } from '../../model/chart.ts';
import { testsOf } from '../../model/chart-tests.ts';
import { canonical } from '../../model/data.ts';
import { isTampering, releaseIn, type Step } from '../../model/plan.ts';
import type { Snapshot, StepRecord } from '../../model/record.ts';
import { standingDeployment } from '../../outcome/outcome.ts';
import { isPlainUpgrade, takesCommands } from '../../plan/own-checks.ts';
import { isRealController } from '../../plan/policies.ts';
import type { RunContext } from '../context.ts';
import { administratorCalls, administratorCallsAfter } from './administrator.ts';
import { neighbourCalls } from './neighbours.ts';
import type { OwnChecks } from './own-checks.ts';
import { tamperCall } from './tamper.ts';

/** A step as the calls that it comes to. Steps that come to one key are taken once. */
export interface ResolvedStep {
  key: string;
  /** Of the same step without what it merely permits. */
  strictKey: string;
  calls: Call[];
  situation: Situation;
  ownChecks: OwnChecks;
}

function managerCalls(situation: Situation): Call[] {
  const { step } = situation;
  const { manager, config } = step.policy;
  const { real } = managerNamed(manager);
  if (isTampering(step.op)) return [tamperCall(step.op, situation)];
  if (!real || !isRealController(step.policy)) return managerNamed(manager).decide(situation, config);
  const { operation: _operation, traits: _traits, ...identity } = step;
  return [{ key: identity, run: (tools) => real.perform(tools, situation, config) }];
}

export function resolveStep(
  { underTest, settings, withPods: pods = false }: RunContext,
  step: Step,
  history: StepRecord[],
  now: Snapshot,
): ResolvedStep {
  const founder = (history[0]?.step ?? step).policy;
  const helmWasFirst =
    !founder.traits.installs || underTest.prerequisites.some((prerequisite) => 'chart' in prerequisite);
  const deployedBy = (own: Step): Pick<Situation, 'variant' | 'release'> => {
    const variant = variantFor(underTest, own);
    return { variant, release: variant.release ?? releaseIn(own.slot, underTest.release) };
  };
  const standing = step.slot === 'first' ? standingDeployment(history) : undefined;
  const situation: Situation = {
    step,
    history,
    now,
    ...deployedBy(step),
    earlier: standing && deployedBy(standing.step),
    helmVersion: (step.op === 'install' && step.age > CURRENT && settings.fromHelmVersion) || settings.helmVersion,
    newcomer: founder.manager !== step.policy.manager || (founder.traits.controller && helmWasFirst),
  };
  const [own, others] = [managerCalls(situation), neighbourCalls(situation)];
  // A release is given to its controller with the manifests around it, and so acts last. Among manifests the order is
  // not known, and the worst is that in which this deployment prunes first.
  const inOrder = isPlainCase(underTest) ? [...own, ...others] : [...others, ...own];
  const calls = [...administratorCalls(situation), ...inOrder, ...administratorCallsAfter(situation)];
  const earlier = history.map((record) => record.step);
  // A first release has no upgrade for its tests to go around.
  const isFirst =
    underTest.audience === 'maintainer' &&
    underTest.versions.length === 1 &&
    step.op === 'install' &&
    step.policy.manager === 'helm' &&
    earlier.length === 0;
  const ownChecks = {
    commands: takesCommands(underTest, settings, step, earlier),
    tests: pods && (isFirst || isPlainUpgrade(underTest, step, earlier)) && testsOf(situation.variant).length > 0,
  };
  const strictKey = canonical([calls.map((call) => call.strictKey ?? call.key), ownChecks]);
  return { key: canonical([calls.map(({ key }) => key), ownChecks]), strictKey, calls, situation, ownChecks };
}
