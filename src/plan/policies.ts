import { managerNamed } from '../managers/managers.ts';
import type { Values } from '../model/data.ts';
import type { ManagerPolicy } from '../model/plan.ts';
import type { Settings } from '../model/settings.ts';

/** The managers that need renders of their own, with their values; null for one that takes none. */
export function valueSets(settings: Settings): Record<string, Values | null> {
  const hasUserValues = [settings.values, settings.fromValues].some(
    ({ files, sets }) => files.length + sets.length > 0,
  );
  const [first] = settings.modes ?? [];
  const entries = Object.entries(settings.managers).flatMap(
    ([name, { values, policies }]): [string, Values | null][] => {
      const bare = Object.values(policies).some((policy) => managerNamed(name).traits(policy).defaultValuesOnly);
      if (bare) return hasUserValues || Object.keys(first?.values ?? {}).length > 0 ? [[name, null]] : [];
      return Object.keys(values).length > 0 ? [[name, values]] : [];
    },
  );
  return Object.fromEntries(entries);
}

/** Every policy of a manager: those of the config file first, then the named ones that it does not redefine. */
export function policiesOf(settings: Settings, name: string): ManagerPolicy[] {
  const manager = managerNamed(name);
  const configured = Object.entries(settings.managers[name]?.policies ?? {});
  const named = Object.entries(manager.policies).filter(([policy]) => !configured.some(([taken]) => taken === policy));
  const valueSet = name in valueSets(settings) ? name : '';
  return [
    ...configured,
    ...named.map(([policy, written]) => [policy, manager.policySchema.parse(written)] as const),
  ].map(([policy, config]) => {
    const traits = manager.traits(config);
    const real = !traits.controller || (settings.controller === 'real' && manager.real !== undefined);
    const chosen = configured.some(([own]) => own === policy);
    const sole = chosen && configured.length === 1 && settings.managers[name]?.written === true;
    return {
      manager: name,
      name: policy,
      chosen,
      sole,
      config,
      traits,
      valueSet,
      controller: real ? 'real' : 'emulated',
    };
  });
}

export function isRealController({ traits, controller }: ManagerPolicy): boolean {
  return traits.controller && controller === 'real';
}
