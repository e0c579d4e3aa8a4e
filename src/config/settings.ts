import { existsSync } from 'node:fs';
import { MANAGERS } from '../managers/managers.ts';
import type { Mode } from '../model/chart.ts';
import type { Values } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import { DEFAULT_REPORT_DIR, type ManagerSettings, type Settings, type When } from '../model/settings.ts';
import { hideSetValues, withoutCredentials } from '../model/words.ts';
import { SCENARIO_NAMES, scenariosCalled } from '../scenarios/scenarios.ts';
import { parseInput } from './explain.ts';
import { type Flags, flagsSchema } from './fields.ts';
import { configIn, readConfig } from './file.ts';
import type { ConfigFile } from './file-schema.ts';
import { readHistory } from './history.ts';
import { camelCase, type Given, OPTIONS } from './options.ts';
import { spelled, spelledFrom } from './spelling.ts';

export const DEFAULT_KUBERNETES = '1.34';

/** Flags that say which trials to run, or how to show them, and nothing of what a trial does. */
const SELECTING = new Set([
  'fail-fast',
  'notes',
  'verbose',
  'mode',
  'manager',
  'scenario',
  'trial',
  'shard',
  'shards',
  'format',
  'jobs',
  'isolate',
  'write',
  'report-dir',
  'accept',
  'changed-since',
  'matrix',
  'kubeconfig',
  'context',
  'fail-on',
  'allow-inconclusive',
]);

function withoutEmpty(given: Given): Given {
  const entries = Object.entries(given).map(
    ([key, value]) => [key, Array.isArray(value) ? value.filter(Boolean) : value] as const,
  );
  return Object.fromEntries(
    entries.filter(([, value]) => value !== undefined && value !== '' && !(Array.isArray(value) && value.length === 0)),
  );
}

export function parseFlags(given: Given): Flags {
  return parseInput(
    flagsSchema,
    withoutEmpty(given),
    ([key]) => OPTIONS.find(({ name }) => camelCase(name) === key)?.name ?? 'flags',
  );
}

/** Known before anything else that was given has been checked. */
export function reportDirIn({ reportDir }: Given): string {
  return (typeof reportDir === 'string' && reportDir) || DEFAULT_REPORT_DIR;
}

function replayable(given: Given, flags: Values): string[] {
  return OPTIONS.filter(({ name }) => !SELECTING.has(name)).flatMap(({ name }) =>
    [withoutEmpty(given)[camelCase(name)] ?? []].flat().map((value) => {
      const hidden = name.endsWith('set')
        ? hideSetValues(`--set=${value}`).slice('--set='.length)
        : withoutCredentials(spelled(String(value), [flags[camelCase(name)]]));
      return `--${name}=${hidden}`;
    }),
  );
}

/** `default` first, where there is one; otherwise the first takes its part. */
function modesOf({ modes }: ConfigFile): Settings['modes'] {
  const all = Object.entries(modes ?? {}).map(
    ([name, mode]): Mode => ({
      name,
      id: name,
      values: mode?.values ?? {},
      skipCrds: mode?.skipCrds ?? false,
      applyCrds: mode?.applyCrds ?? [],
      crdChart: mode?.crdChart,
      fromApplyCrds: mode?.fromApplyCrds,
      fromCrdChart: mode?.fromCrdChart,
      optional: mode?.optional ?? false,
    }),
  );
  const [first, ...others] = all.sort((a, b) => Number(b.name === 'default') - Number(a.name === 'default'));
  return first && [first, ...others];
}

function managersOf({ managers }: ConfigFile): Settings['managers'] {
  const entries = MANAGERS.map(({ name, planned, policies, policySchema }): [string, ManagerSettings] => {
    const configured = managers?.[name];
    const named = Object.entries(policies).map(([policy, written]): [string, Values] => [
      policy,
      policySchema.parse(written),
    ]);
    return [
      name,
      {
        policies: configured?.policies ?? Object.fromEntries(named),
        values: configured?.values ?? {},
        written: configured !== undefined,
        planned: managers ? name in managers : planned,
      },
    ];
  });
  return Object.fromEntries(entries);
}

const SCENARIO_CHOICES = [...SCENARIO_NAMES, 'drift', 'all'];

/** Each manager, alone and with each of its policies. */
function managerChoices(managers: Settings['managers']): string[] {
  return MANAGERS.flatMap(({ name, policies }) => [
    name,
    ...Object.keys({ ...policies, ...managers[name]?.policies }).map((policy) => `${name}:${policy}`),
  ]);
}

/** Policies can be the user's own, so no schema lists them. */
function spelledWhen<T extends { when?: When }>(entry: T, choices: string[]): T {
  if (!entry.when) return entry;
  const when = { ...entry.when };
  if (when.manager) when.manager = spelled(when.manager, choices);
  if (when.toManager) when.toManager = spelled(when.toManager, choices);
  const policies = choices
    .filter((choice) => choice.startsWith(when.manager ?? ''))
    .map((choice) => choice.split(':')[1]);
  if (when.policy) when.policy = spelled(when.policy, policies);
  return { ...entry, when };
}

function assertFilters({ filters, managers }: Settings): void {
  const scenario = filters.scenarios.find((name) => scenariosCalled(name).length === 0);
  if (scenario) throw new BadInput(`scenario: expected one of ${SCENARIO_CHOICES.join(', ')}; found "${scenario}"`);
  const known = managerChoices(managers);
  const manager = filters.managers.find((name) => name !== 'all' && !known.includes(name));
  if (manager) throw new BadInput(`manager: expected one of ${[...known, 'all'].join(', ')}; found "${manager}"`);
}

function assertConsistent({ cluster, kubeconfig, context, controller, kindConfig, images }: Settings): void {
  if (cluster === 'existing' && !kubeconfig)
    throw new BadInput('cluster: existing needs kubeconfig. The ambient one is never used');
  if (cluster !== 'existing' && (kubeconfig ?? context))
    throw new BadInput(`kubeconfig and context are for cluster: existing, and cluster is ${cluster}`);
  if (cluster === 'local' && controller === 'real')
    throw new BadInput('controller: real needs pods, and cluster: local has none. Use auto, kind or existing');
  const files = [
    ['kubeconfig', kubeconfig],
    ['kind-config', kindConfig],
    ...images.filter((image) => image.endsWith('.tar')).map((image) => ['images', image]),
  ];
  for (const [name, file] of files) if (file && !existsSync(file)) throw new BadInput(`${name}: ${file}: no such file`);
}

/** Flags over the config file over the defaults. */
export async function resolveSettings(chart: string, given: Given): Promise<Settings> {
  const flags = parseFlags(given);
  if (flags.from) flags.from = spelledFrom(flags.from, '.');
  const configFile = flags.config ?? configIn(chart);
  const file = configFile ? await readConfig(configFile) : {};
  const { accept: _reportToAccept, ...overrides } = flags;
  const all = { ...file, ...overrides };
  const values = { files: all.values ?? [], sets: all.set ?? [] };
  const managers = managersOf(file);
  const choices = managerChoices(managers);
  const settings: Settings = {
    chart,
    configFile,
    flags: replayable(given, flags),
    from: all.from ?? 'auto',
    history: all.history
      ? readHistory(all.history, '.', flags.history ? 'history' : `${configFile}: history`)
      : { kind: 'auto' },
    values,
    fromValues: all.fromValues || all.fromSet ? { files: all.fromValues ?? [], sets: all.fromSet ?? [] } : values,
    samples: all.samples ?? [],
    prerequisites: all.prerequisites ?? [],
    prepare: all.prepare,
    beforeUpgrade: all.beforeUpgrade,
    afterUpgrade: all.afterUpgrade,
    releaseName: all.releaseName,
    namespace: all.namespace ?? 'seatrial',
    cluster: all.cluster ?? 'auto',
    controller: all.controller ?? 'emulated',
    helmVersion: all.helmVersion ?? '4',
    fromHelmVersion: all.fromHelmVersion,
    kubernetesVersion: all.kubernetesVersion ?? /:v(1\.\d+)\./.exec(all.nodeImage ?? '')?.[1] ?? DEFAULT_KUBERNETES,
    nodeImage: all.nodeImage,
    kindConfig: all.kindConfig,
    images: all.images ?? [],
    timeoutSeconds: all.timeout ?? 300,
    failOn: all.failOn ?? 'error',
    allowInconclusive: all.allowInconclusive ?? false,
    kubeconfig: all.kubeconfig,
    context: all.context,
    reportDir: reportDirIn(given),
    jobs: all.jobs,
    isolate: all.isolate ?? false,
    failFast: all.failFast ?? false,
    notes: all.notes,
    shard: all.shard,
    filters: {
      modes: all.mode ?? [],
      managers: (all.manager ?? []).map((name) => spelled(name, [...choices, 'all'])),
      scenarios: (all.scenario ?? []).map((name) => spelled(name, SCENARIO_CHOICES)),
      trials: all.trial ?? [],
    },
    modes: modesOf(file),
    managers,
    expect: (file.expect ?? []).map((entry) => spelledWhen(entry, choices)),
    accept: (file.accept ?? []).map((entry) => spelledWhen(entry, choices)),
    releases: file.releases ?? [],
  };
  assertFilters(settings);
  assertConsistent(settings);
  return settings;
}
