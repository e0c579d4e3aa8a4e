export type CommandName = 'run' | 'fix' | 'check' | 'plan' | 'inspect' | 'init' | 'merge';

/** A flag of the command line, which is also an input of the action. */
export interface Option {
  name: string;
  /** What it takes; absent for a switch. */
  value?: string;
  repeatable?: boolean;
  help: string;
  commands: CommandName[];
}

/** One set of flags serves `run` and those that look ahead to it, so that a workflow can give them all the same. */
const CHART: CommandName[] = ['run', 'fix', 'plan', 'inspect', 'init'];
/** What `check` has too: all that is about the cluster and the gate, and nothing that is about one chart. */
const TRIALS: CommandName[] = [...CHART, 'check'];
const GATE: CommandName[] = [...TRIALS, 'merge'];

const one = (name: string, value: string, help: string, commands = CHART): Option => ({ name, value, help, commands });
const many = (name: string, value: string, help: string, commands = CHART): Option => ({
  ...one(name, value, help, commands),
  repeatable: true,
});

export const OPTIONS: Option[] = [
  one(
    'from',
    'SOURCE',
    'The chart that users upgrade from: any chart source, tag:GLOB, none, or auto (the default), the last release in git.',
  ),
  many(
    'history',
    'SOURCE',
    'The releases before from: auto (the default), none, a range such as >=1.8, or chart sources, oldest first.',
  ),
  many('values', 'FILE', 'Values files, for both charts.'),
  many('set', 'KEY=VALUE', 'Values as for helm --set, for both charts.'),
  many('from-values', 'FILE', 'Values files for the previous chart, in place of values and set.'),
  many('from-set', 'KEY=VALUE', 'Single values for the previous chart, in place of values and set.'),
  many('samples', 'PATH', 'Files or folders of custom resources to watch, beside the generated ones.'),
  many('prerequisites', 'SOURCE', 'Manifests or charts to install first.', TRIALS),
  one('prepare', 'COMMAND', 'A shell command to run in the copy of each chart before it is packaged.'),
  one(
    'before-upgrade',
    'COMMAND',
    "A shell command to run before Helm's upgrade in the default mode, as to write a row.",
  ),
  one(
    'after-upgrade',
    'COMMAND',
    'A shell command to run after that upgrade, as to read the row back. Its failure is an error.',
  ),
  one('release-name', 'NAME', "The release's name. Default: the chart's."),
  one('namespace', 'NAME', "The release's namespace. Default: seatrial."),
  one('cluster', 'KIND', 'auto (the default), kind, local or existing.', TRIALS),
  one('controller', 'KIND', 'emulated (the default) or real, for Flux, Crossplane and Argo CD.', TRIALS),
  one('helm-version', 'VERSION', '3, 4 (the default), or an exact version.', TRIALS),
  one('from-helm-version', 'VERSION', 'The Helm that installs the previous chart. Default: helm-version.'),
  one('kubernetes-version', 'VERSION', "As 1.34 or 1.34.3. Default: node-image's, else 1.34.", TRIALS),
  one('node-image', 'IMAGE', "The image of kind's nodes.", TRIALS),
  one('kind-config', 'FILE', 'A configuration file for kind.', TRIALS),
  many('images', 'IMAGE', 'Local images, or .tar archives of them, to load into kind.', TRIALS),
  one('timeout', 'DURATION', 'For each wait in a step, written as for Helm. Default: 5m.', TRIALS),
  one('fail-on', 'SEVERITY', 'error (the default), warning or never.', GATE),
  { name: 'allow-inconclusive', help: 'Let the gate pass although some trials have no answer.', commands: GATE },
  {
    name: 'fail-fast',
    help: 'Stop at the first finding that fails the gate. The reports are still written.',
    commands: TRIALS,
  },
  {
    name: 'notes',
    help: 'Print the notes too, and spell out those that are true of most charts, such as drift-left.',
    commands: [...CHART, 'merge'],
  },
  {
    name: 'verbose',
    help: 'Print a line for each trial, and the whole report: the grid, upgrade paths and every finding in full.',
    commands: GATE,
  },
  one(
    'config',
    'FILE',
    'The config file. Default: .seatrial.yaml in the chart folder, or for check at the top of the repository.',
    TRIALS,
  ),
  one('kubeconfig', 'FILE', 'The kubeconfig of an existing cluster. The ambient one is never used.', TRIALS),
  one('context', 'NAME', 'A context in that kubeconfig. Default: its current one.', TRIALS),
  one('report-dir', 'DIR', 'Where to write the reports. Default: seatrial-report.', GATE),
  one(
    'jobs',
    'N',
    'How many clusters to use at once. Default: one kind cluster, and a local control plane for each core, with one more if the CRDs are small.',
    TRIALS,
  ),
  {
    name: 'isolate',
    help: 'Give each trial a new cluster. Slow; it checks that sharing steps changes nothing.',
    commands: CHART,
  },
  one('shard', 'I/N', 'Run only the Ith of N parts of the plan, or for check of the changed releases.', TRIALS),
  many('mode', 'NAME', 'Only these modes.'),
  many('manager', 'NAME', 'Only these managers or policies, as flux or flux:Skip; or all.'),
  many('scenario', 'NAME', 'These scenarios, under every manager in the plan; drift for all five drifts; or all.'),
  many('trial', 'ID', 'Only these trials.'),
  one('format', 'FORMAT', 'What to print: text (the default), json, or for plan, github-matrix.', ['plan', 'inspect']),
  one('shards', 'N', 'For plan: how many legs of the matrix each chart gets. Default: 1.', ['plan']),
  one(
    'changed-since',
    'REF',
    "For run and plan: only the charts that have changed since this git ref. auto takes it from the workflow's event.",
    ['run', 'plan'],
  ),
  one('matrix', 'JSON', 'For merge: the matrix that plan gave. Each chart in it must have a report.', ['merge']),
  one(
    'base',
    'REF',
    "For check: the git ref, or the folder of manifests, to compare with. Default: what the workflow's event names, else where the branch left main.",
    ['check'],
  ),
  { name: 'write', help: "For fix: apply the patch to the chart's files.", commands: ['fix'] },
  one('accept', 'REPORT_DIR', "For init: record this report's errors and warnings as accepted.", ['init']),
];

/** What was given, by the option's name in camelCase. An empty value is not given. */
export type Given = Record<string, string | string[] | boolean | undefined>;

export function camelCase(name: string): string {
  return name.replace(/-(\w)/g, (_dash, letter: string) => letter.toUpperCase());
}
