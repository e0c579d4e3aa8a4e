import { MANAGERS } from '../managers/managers.ts';
import { type ChartUnderTest, variantKey, variantOf } from '../model/case.ts';
import { CURRENT, type Mode, PREVIOUS } from '../model/chart.ts';
import { BadInput } from '../model/errors.ts';
import { LIMITS } from '../model/limits.ts';
import type { LeftOut, ManagerPolicy, Plan, Trial } from '../model/plan.ts';
import type { Settings } from '../model/settings.ts';
import { listOf } from '../model/words.ts';
import { install } from '../scenarios/install.ts';
import type { Scenario, ScenarioInput } from '../scenarios/scenario.ts';
import { SCENARIOS, scenariosCalled } from '../scenarios/scenarios.ts';
import { upgrade } from '../scenarios/upgrade.ts';
import { digestOf } from '../tools/digest.ts';
import { oncePerLayout } from './layouts.ts';
import { runsCommands } from './own-checks.ts';
import { isRealController, policiesOf } from './policies.ts';

function inputOf(
  underTest: ChartUnderTest,
  mode: Mode,
  policy: ManagerPolicy,
  policies: ManagerPolicy[],
  adopters: ManagerPolicy[],
): ScenarioInput {
  const [first] = underTest.modes;
  const others = underTest.modes.slice(1).filter(({ upgradeOnly }) => !upgradeOnly);
  return {
    policy,
    adopters,
    variant: variantOf(underTest, CURRENT, mode.name, policy.valueSet),
    hasPrevious: underTest.versions.length > 1,
    past: {
      named: underTest.past.named,
      releases: (underTest.past.tried[mode.name] ?? []).map((age) => ({
        age,
        variant: variantOf(underTest, age, mode.name, policy.valueSet),
      })),
    },
    firstToUpdateCrdsDir: policy === policies.find(({ traits }) => traits.updatesCrdsDir),
    otherModes: policy.traits.defaultValuesOnly ? [] : (mode === first ? others : [first]).map(({ name }) => name),
    step: (op, operation, changes) => ({
      policy,
      op,
      operation,
      age: CURRENT,
      mode: mode.name,
      slot: 'first',
      rival: false,
      traits: {},
      flags: [],
      ...changes,
    }),
  };
}

function runsIn({ upgradeOnly, valuesFile }: Mode, scenario: Scenario): boolean {
  if (upgradeOnly === 'brought' || upgradeOnly === 'ci')
    return scenario === upgrade || (scenario === install && valuesFile !== undefined && !valuesFile.old);
  return !upgradeOnly || scenario.isUpgrade === true;
}

/** Why an actor can run nothing in a mode. */
function whyUnreachable(
  underTest: ChartUnderTest,
  mode: Mode,
  policy: ManagerPolicy,
  { cluster }: Settings,
): string | false {
  if (underTest.variants[variantKey(PREVIOUS, mode.name, policy.valueSet)]?.hasNoUsers)
    return 'the previous chart does not have this choice of storage, so nobody upgrades from it';
  if (policy.traits.defaultValuesOnly && mode !== underTest.modes[0])
    return `${policy.traits.title} takes no values, so it knows only the default mode`;
  const hasPods = cluster === 'kind' || cluster === 'existing' || (cluster === 'auto' && isRealController(policy));
  return (
    mode.brings !== undefined &&
    hasPods &&
    "its pods would wait for a user's own claims or Secrets, so it runs only on a local control plane"
  );
}

/** The trials of these modes, actors and scenarios, and those that cannot apply. */
function layOut(
  underTest: ChartUnderTest,
  settings: Settings,
  modes: Mode[],
  policies: ManagerPolicy[],
  scenariosOf: (policy: ManagerPolicy) => Scenario[],
  { onlyWorthwhile = false, withEveryFile = true } = {},
): Pick<Plan, 'trials' | 'leftOut'> {
  const adopters = MANAGERS.flatMap(({ name }) => policiesOf(settings, name).slice(0, 1)).filter(
    ({ traits }) => traits.adopts,
  );
  const trials: Trial[] = [];
  const leftOut: LeftOut[] = [];
  for (const mode of modes) {
    for (const policy of policies) {
      // A chart may have dozens of files in ci/, so a controller gets only those that are named.
      if (mode.valuesFile && policy.traits.controller && !withEveryFile) continue;
      const unreachable = whyUnreachable(underTest, mode, policy, settings);
      for (const scenario of scenariosOf(policy).filter((entry) => runsIn(mode, entry))) {
        const id = `${mode.name}/${policy.manager}:${policy.name}/${scenario.name}`;
        const input = unreachable || inputOf(underTest, mode, policy, policies, adopters);
        if (onlyWorthwhile && scenario.isWorthwhile && (typeof input === 'string' || !scenario.isWorthwhile(input)))
          continue;
        const cases = typeof input === 'string' ? input : scenario.cases(input);
        if (typeof cases === 'string') leftOut.push({ id, reason: cases });
        for (const { steps, toMode = null, toPolicy = null, label } of typeof cases === 'string' ? [] : cases) {
          const target = toMode ?? toPolicy?.manager ?? label;
          trials.push({
            id: target ? `${id}/${target}` : id,
            mode: mode.name,
            policy,
            scenario: scenario.name,
            toMode,
            toPolicy,
            steps,
          });
        }
      }
    }
  }
  return { trials, leftOut };
}

const allPolicies = (settings: Settings): ManagerPolicy[] => MANAGERS.flatMap(({ name }) => policiesOf(settings, name));

/** Every trial that any filter could ask for. */
export function everyTrial(underTest: ChartUnderTest, settings: Settings): Trial[] {
  return layOut(underTest, settings, underTest.modes, allPolicies(settings), () => SCENARIOS).trials;
}

function isChosen({ manager, name, chosen }: ManagerPolicy, settings: Settings): boolean {
  const { managers, trials } = settings.filters;
  if (managers.length === 0) return trials.length > 0 || (chosen && settings.managers[manager]?.planned === true);
  return (
    managers.includes(`${manager}:${name}`) || (chosen && (managers.includes(manager) || managers.includes('all')))
  );
}

/** Whether a trial that begins at an old release may be planned or named. Fetching those releases takes time. */
export function needsHistory({ filters, expect }: Settings): boolean {
  const usesHistory = (name = ''): boolean =>
    SCENARIOS.some((scenario) => scenario.usesHistory && scenariosCalled(name).includes(scenario.name));
  if (expect.some(({ when }) => usesHistory(when.scenario))) return true;
  if (filters.trials.length > 0) return filters.trials.some((id) => usesHistory(id.split('/')[2]));
  return filters.scenarios.length === 0 || filters.scenarios.some(usesHistory);
}

const isCalled = ({ name, id }: Mode, wanted: string): boolean => wanted === name || wanted === id;

export function makePlan(underTest: ChartUnderTest, settings: Settings): Plan {
  const { filters } = settings;
  const modeNames = underTest.modes.map(({ name }) => name);
  const unknownMode = filters.modes.find((wanted) => !underTest.modes.some((mode) => isCalled(mode, wanted)));
  if (unknownMode) throw new BadInput(`mode: the chart has no mode "${unknownMode}". It has ${listOf(modeNames, 20)}`);
  const modes = underTest.modes.filter(
    (mode) => filters.modes.length === 0 || filters.modes.some((wanted) => isCalled(mode, wanted)),
  );
  const named = filters.scenarios.flatMap(scenariosCalled);
  const scenariosOf = ({ traits }: ManagerPolicy): Scenario[] =>
    SCENARIOS.filter(({ name, byDefault }) => {
      if (named.length > 0) return named.includes(name);
      return filters.trials.length > 0 || byDefault === 'everyone' || (byDefault === 'helm' && !traits.controller);
    });

  let { trials, leftOut } = layOut(
    underTest,
    settings,
    modes,
    allPolicies(settings).filter((policy) => isChosen(policy, settings)),
    scenariosOf,
    {
      onlyWorthwhile: filters.trials.length === 0 && (named.length === 0 || filters.managers.length === 0),
      withEveryFile: filters.modes.length + filters.trials.length > 0,
    },
  );
  if (filters.trials.length > 0) {
    for (const id of filters.trials.filter((wanted) => !trials.some((trial) => trial.id === wanted))) {
      const why = leftOut.find((entry) => id.startsWith(entry.id))?.reason ?? '"seatrial plan" lists the ids';
      throw new BadInput(`trial: there is no trial ${id}: ${why}`);
    }
    [trials, leftOut] = [trials.filter(({ id }) => filters.trials.includes(id)), []];
  }
  const distinct = oncePerLayout(underTest, settings, trials);
  [trials, leftOut] = [distinct.trials, [...leftOut, ...distinct.leftOut]];
  if (trials.length > LIMITS.trials)
    throw new BadInput(
      `the plan has ${trials.length} trials, and the limit is ${LIMITS.trials}. Narrow it with filters`,
    );

  const whole = Object.values(filters).every((filter) => filter.length === 0);
  const hasCommands = Boolean(settings.beforeUpgrade ?? settings.afterUpgrade) && underTest.versions.length > 1;
  if (whole && hasCommands && !trials.some((trial) => runsCommands(underTest, settings, trial)))
    throw new BadInput(
      "before-upgrade and after-upgrade run around Helm's upgrade in the default mode, and the plan has none. Add helm to managers",
    );

  const values = Object.entries(underTest.variants).map(([key, variant]) => [key, variant.stamp]);
  const digest = digestOf([
    underTest.versions.map((chart) => chart.digest),
    values,
    underTest.samples,
    trials.map(({ id, policy }) => [id, policy.config]),
  ]);
  return {
    trials,
    leftOut,
    digest: `sha256:${digest}`,
    whole,
  };
}
