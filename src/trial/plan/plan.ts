import { MANAGERS } from '../../managers/managers.ts';
import { type Mode, type Subject, variantOf } from '../../model/chart.ts';

import { BadInput } from '../../model/errors.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Actor, LeftOut, Plan, Trial } from '../../model/plan.ts';
import type { Settings } from '../../model/settings.ts';
import { listOf } from '../../model/words.ts';
import type { Scenario, Setting } from '../../scenarios/scenario.ts';
import { SCENARIOS, scenariosCalled } from '../../scenarios/scenarios.ts';
import { digestOf } from '../../tools/digest.ts';
import { actorsOf } from './actors.ts';

function settingOf(subject: Subject, mode: Mode, actor: Actor, adopters: Actor[]): Setting {
  const [first, ...others] = subject.modes;
  return {
    actor,
    adopters,
    variant: variantOf(subject, 'current', mode.name, actor.valueSet),
    hasPrevious: subject.previous !== null,
    otherModes: actor.traits.defaultValuesOnly ? [] : (mode === first ? others : [first]).map(({ name }) => name),
    step: (op, about, changes) => ({
      actor,
      op,
      about,
      chart: 'current',
      mode: mode.name,
      slot: 'first',
      rival: false,
      flags: [],
      ...changes,
    }),
  };
}

/** The trials of these modes, actors and scenarios, and those that cannot apply. */
function layOut(
  subject: Subject,
  settings: Settings,
  modes: Mode[],
  actors: Actor[],
  scenariosOf: (actor: Actor) => Scenario[],
): Pick<Plan, 'trials' | 'leftOut'> {
  const adopters = MANAGERS.flatMap(({ name }) => actorsOf(settings, name).slice(0, 1)).filter(
    ({ traits }) => traits.adopts,
  );
  const trials: Trial[] = [];
  const leftOut: LeftOut[] = [];
  for (const mode of modes) {
    for (const actor of actors) {
      const unreachable =
        actor.traits.defaultValuesOnly &&
        mode !== subject.modes[0] &&
        `${actor.traits.title} takes no values, so it knows only the default mode`;
      for (const scenario of scenariosOf(actor)) {
        const id = `${mode.name}/${actor.manager}:${actor.policy}/${scenario.name}`;
        const cases = unreachable || scenario.cases(settingOf(subject, mode, actor, adopters));
        if (typeof cases === 'string') leftOut.push({ id, reason: cases });
        for (const { steps, toMode = null, toActor = null } of typeof cases === 'string' ? [] : cases) {
          const target = toMode ?? toActor?.manager;
          trials.push({
            id: target ? `${id}/${target}` : id,
            mode: mode.name,
            actor,
            scenario: scenario.name,
            toMode,
            toActor,
            steps,
          });
        }
      }
    }
  }
  return { trials, leftOut };
}

const allActors = (settings: Settings): Actor[] => MANAGERS.flatMap(({ name }) => actorsOf(settings, name));

/** Every trial that any filter could ask for. */
export function everyTrial(subject: Subject, settings: Settings): Trial[] {
  return layOut(subject, settings, subject.modes, allActors(settings), () => SCENARIOS).trials;
}

function isChosen({ manager, policy }: Actor, settings: Settings): boolean {
  const { managers, trials } = settings.filters;
  const own = settings.managers[manager];
  const configured = own !== undefined && policy in own.policies;
  if (managers.length === 0) return trials.length > 0 || (configured && own.planned);
  return (
    managers.includes(`${manager}:${policy}`) ||
    (configured && (managers.includes(manager) || managers.includes('all')))
  );
}

export function makePlan(subject: Subject, settings: Settings): Plan {
  const { filters } = settings;
  const modeNames = subject.modes.map(({ name }) => name);
  const unknownMode = filters.modes.find((name) => !modeNames.includes(name));
  if (unknownMode) throw new BadInput(`mode: the chart has no mode "${unknownMode}". It has ${listOf(modeNames, 20)}`);
  const modes = subject.modes.filter(({ name }) => filters.modes.length === 0 || filters.modes.includes(name));
  const named = filters.scenarios.flatMap(scenariosCalled);
  const scenariosOf = ({ traits }: Actor): Scenario[] =>
    SCENARIOS.filter(({ name, byDefault }) => {
      if (named.length > 0) return named.includes(name);
      return filters.trials.length > 0 || byDefault === 'everyone' || (byDefault === 'helm' && !traits.controller);
    });

  let { trials, leftOut } = layOut(
    subject,
    settings,
    modes,
    allActors(settings).filter((actor) => isChosen(actor, settings)),
    scenariosOf,
  );
  if (filters.trials.length > 0) {
    for (const id of filters.trials.filter((wanted) => !trials.some((trial) => trial.id === wanted))) {
      const why = leftOut.find((entry) => id.startsWith(entry.id))?.reason ?? '"seatrial plan" lists the ids';
      throw new BadInput(`trial: there is no trial ${id}: ${why}`);
    }
    [trials, leftOut] = [trials.filter(({ id }) => filters.trials.includes(id)), []];
  }
  if (trials.length > LIMITS.trials)
    throw new BadInput(
      `the plan has ${trials.length} trials, and the limit is ${LIMITS.trials}. Narrow it with filters`,
    );

  const values = [...subject.variants].map(([key, variant]) => [key, variant.stamp]);
  const digest = digestOf([
    subject.chart.digest,
    subject.previous?.digest,
    values,
    subject.samples,
    trials.map(({ id, actor }) => [id, actor.config]),
  ]);
  return {
    trials,
    leftOut,
    digest: `sha256:${digest}`,
    whole: Object.values(filters).every((filter) => filter.length === 0),
  };
}
