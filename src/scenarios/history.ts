import { type Age, PREVIOUS, releaseOf, type Variant } from '../model/chart.ts';
import { apiVersionsOf, isKept } from '../model/kube.ts';
import type { Op, Step, StepTraits } from '../model/plan.ts';
import { OLD_VALUES, type Scenario, type ScenarioInput } from './scenario.ts';

const NO_HISTORY = 'there is no older release that differs in a way that matters';

/** Helm leaves `crds/` alone, so only a manager that does not can show what old API versions there lead to. */
function isWorthwhile({ policy, past, variant, firstToUpdateCrdsDir }: ScenarioInput): boolean {
  if (past.releases.length === 0) return false;
  if (!policy.traits.controller) return true;
  const versionsIn = ({ crds }: Variant, name: string): string | undefined => {
    const crd = crds.find(({ object }) => object.metadata.name === name)?.object;
    return crd && `${isKept(crd)} ${apiVersionsOf(crd.spec)}`;
  };
  const differs = (name: string): boolean =>
    past.releases.some(
      (old) => (versionsIn(old.variant, name) ?? versionsIn(variant, name)) !== versionsIn(variant, name),
    );
  return (
    firstToUpdateCrdsDir &&
    variant.crds.some(({ object, placement }) => placement === 'crds' && differs(object.metadata.name))
  );
}

function pastStep({ step, past }: ScenarioInput, op: Op, age: Age, operation: string): Step {
  return step(op, operation, { age, traits: { past: true, ...(!past.named && { unasked: true }) } });
}

export const upgradeChain: Scenario = {
  name: 'upgrade-chain',
  about: 'Install the oldest release, and upgrade through each later one.',
  byDefault: 'everyone',
  isUpgrade: true,
  usesHistory: true,
  isWorthwhile,
  cases(input) {
    // A backport that came after the previous release is no stepping stone to it.
    const line = input.past.releases.filter(({ variant }) => !variant.chart.backport).map(({ age }) => age);
    if (input.variant.mode.onlyFrom !== undefined) return OLD_VALUES;
    const [oldest, ...later] = [...line.toReversed(), PREVIOUS];
    if (later.length === 0) return NO_HISTORY;
    const steps = [
      pastStep(input, 'install', oldest, 'install'),
      ...later.map((age) => pastStep(input, 'upgrade', age, 'upgrade-chain')),
      input.step('upgrade', 'upgrade-chain', { traits: { countsAs: { version: 'upgrade' } } }),
    ];
    return [{ steps }];
  },
};

export const upgradeSkip: Scenario = {
  name: 'upgrade-skip',
  about: 'Install an old release, and upgrade straight to this chart.',
  byDefault: 'everyone',
  isUpgrade: true,
  usesHistory: true,
  isWorthwhile,
  cases(input) {
    const { step, past } = input;
    if (past.releases.length === 0) return NO_HISTORY;
    const traits: StepTraits = {
      skips: true,
      path: true,
      countsAs: { version: 'upgrade' },
      ...(!past.named && { unasked: true }),
    };
    return past.releases.map(({ age, variant }) => ({
      label: releaseOf(variant.chart),
      steps: [pastStep(input, 'install', age, 'install'), step('upgrade', 'upgrade-skip', { traits })],
    }));
  },
};
