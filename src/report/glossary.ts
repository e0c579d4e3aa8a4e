import { managerNamed } from '../managers/managers.ts';
import { canonical, isRecord, type Values } from '../model/data.ts';
import type { ManagerPolicy, Traits } from '../model/plan.ts';
import { hideSetValues, listOf } from '../model/words.ts';
import { SCENARIOS } from '../scenarios/scenarios.ts';
import type { Report, ReportMode, ReportPolicy } from './schema.ts';

/** seatrial's own words, for someone who knows only Helm. */
export const WORDS = {
  trial: 'A trial is one scenario, run on a cluster in one mode under one manager.',
  mode: 'A mode is a set of values that changes how the chart ships its CRDs or keeps its data.',
  manager:
    "A manager is the tool that installs the chart. After the colon comes its policy: a choice of that tool's settings.",
  sample: 'A sample is a custom resource that seatrial creates, as a user would, to see what becomes of it.',
  keep: 'keep is the annotation helm.sh/resource-policy: keep.',
  emulated: 'Emulated means that seatrial made the calls that the controller would make, on a real API server.',
  leg: 'A leg is one run of a matrix, named for the versions that set it apart.',
};

export function aboutScenario(name: string): string | undefined {
  return SCENARIOS.find((scenario) => scenario.name === name)?.about;
}

/** The values that differ from `base`, each as `crds.enabled=false`. */
function assignments(values: Values, base: unknown = {}, above = ''): string[] {
  const text = (value: unknown): string =>
    typeof value === 'string' && value ? hideSetValues(value) : canonical(value);
  return Object.entries(values).flatMap(([key, value]) => {
    const usual = isRecord(base) ? base[key] : undefined;
    if (isRecord(value) && Object.keys(value).length > 0) return assignments(value, usual, `${above}${key}.`);
    if (usual !== undefined && canonical(value) === canonical(usual)) return [];
    return `${above}${key}=${Array.isArray(value) ? `[${value.map(text).join(', ')}]` : text(value)}`;
  });
}

/** What a user sets to be in a mode. Empty for the chart's defaults. */
export function valuesOf(mode: ReportMode | undefined): string {
  if (mode?.valuesFile) return `the values in ${mode.valuesFile}`;
  return mode ? [...assignments(mode.values), ...(mode.skipCrds ? ['--skip-crds'] : [])].join(', ') : '';
}

export function valuesIn({ modes }: Pick<Report, 'modes'>, name: string): string {
  return valuesOf(modes.find((mode) => mode.name === name));
}

function habitsOf({ installs, upgrades, uninstalls, skipsCrdsDir, updatesCrdsDir }: Traits): string {
  const never = Object.entries({ installs, upgrades, uninstalls }).flatMap(([verb, does]) =>
    does ? [] : `never ${verb}`,
  );
  const onUpgrade = updatesCrdsDir ? 'upgrades the CRDs in crds/' : 'does not upgrade the CRDs in crds/';
  const crdsDir = skipsCrdsDir.upgrade ? 'leaves crds/ to an administrator' : onUpgrade;
  return listOf([...never, ...(upgrades ? [crdsDir] : [])]);
}

export function describePolicy(policy: Pick<ManagerPolicy, 'manager' | 'name' | 'config' | 'traits'>): ReportPolicy {
  const { manager, name, config, traits } = policy;
  const defaults = managerNamed(manager).policySchema.parse({});
  const values = assignments(config, defaults).join(', ');
  const explanation = `${traits.title} with ${values || 'its default settings'}. It ${habitsOf(traits)}.`;
  return { manager, name, title: traits.title, values, explanation };
}

export function policyIn({ policies }: Pick<Report, 'policies'>, manager: string, name: string): ReportPolicy {
  const described = policies.find((policy) => policy.manager === manager && policy.name === name);
  return (
    described ?? {
      manager,
      name,
      title: manager,
      values: `policy ${name}`,
      explanation: 'A policy from the config file.',
    }
  );
}
