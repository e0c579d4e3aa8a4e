// Runs the same trials emulated and against the real controllers, and lists every outcome that differs.
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { assertAlone, CONTROLLERS } from '../scripts/controllers.ts';
import { differences, type Finished, runTrials } from '../scripts/seatrial.ts';
import { startLocal } from '../src/cluster/local/local.ts';
import { interruption } from '../src/commands/interruption.ts';
import { flux } from '../src/managers/flux/flux.ts';
import { FLUX_VERSION } from '../src/managers/flux/version.ts';
import { MANAGERS } from '../src/managers/managers.ts';
import { memo } from '../src/model/data.ts';
import { mapLimited } from '../src/tools/parallel.ts';
import { Programs } from '../src/tools/programs.ts';
import { Workspace } from '../src/tools/workspace.ts';
import { CASES, stage } from './cases.ts';

const WHOLE_PLANS = ['control-crds-dir', 'control-templates-keep'];

const names = Object.values(CONTROLLERS).flatMap(({ programs }) => programs);
const { values, positionals: only } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: 'string', default: 'seatrial-report' },
    scenario: { type: 'string' },
    'flux-version': { type: 'string', default: FLUX_VERSION },
    ...Object.fromEntries(names.map((name) => [name, { type: 'string' } as const])),
  },
});
const paths = values as Record<string, string | undefined>;
const managers = Object.entries(CONTROLLERS)
  .filter(([name]) => MANAGERS.some((manager) => manager.name === name))
  .filter(([, { programs }]) => programs.every((name) => paths[name]));
if (managers.length === 0)
  throw new Error(`usage: npm run conformance -- ${names.map((name) => `[--${name} PATH]`).join(' ')} [CASE...]`);
if (paths.argocd) assertAlone();

const jobs = [
  ...Object.entries(CASES).map(([name, { scenario }]) => ({
    label: name,
    name,
    filters: ['--mode=default', `--scenario=${scenario}`],
  })),
  ...WHOLE_PLANS.map((name) => ({
    label: `${name}-plan`,
    name,
    filters: values.scenario ? [`--scenario=${values.scenario}`] : [],
  })),
].filter(({ label }) => only.length === 0 || only.includes(label));

await using workspace = await Workspace.open({ log: console, signal: interruption() });
const programs = new Programs(workspace);
// The emulator must follow the Flux that the given controllers belong to.
const version = values['flux-version'];
const policies = Object.entries(flux.policies).map(([name, policy]) => [name, { ...policy, version }] as const);
const config = await workspace.file(
  'config.json',
  JSON.stringify({ managers: { flux: { policies: Object.fromEntries(policies) } } }),
);
const staged = new Map<string, Promise<string[]>>();
const emulations = new Map<string, Promise<Finished>>();

const totals = await mapLimited(managers, async ([manager, { start }]) => {
  const cluster = await startLocal(workspace, programs, '1.34');
  await start({ workspace, programs, cluster, path: (name) => resolve(paths[name] ?? name) });
  const total = { manager, compared: 0, different: 0, declared: 0 };
  for (const { label, name, filters } of jobs) {
    const args = [
      ...(await memo(staged, name, async () => stage(name, await workspace.folder(name)))),
      ...filters,
      '--timeout=60s',
      `--config=${config}`,
    ];
    const all = [...managers.map(([each]) => `--manager=${each}`), '--cluster=local', '--jobs=1'];
    const own = [
      `--manager=${manager}`,
      '--cluster=existing',
      `--kubeconfig=${cluster.kubeconfig}`,
      '--controller=real',
    ];
    const [emulated, real] = await Promise.all([
      memo(emulations, label, () => runTrials([...args, ...all], join(values.out, label, 'emulated'))),
      runTrials([...args, ...own], join(values.out, label, manager)),
    ]);
    workspace.signal.throwIfAborted();
    const found =
      emulated.report && real.report
        ? differences(real.report, emulated.report, ['real', 'emulated'])
        : [`no report: ${emulated.output}\n${real.output}`];
    // Two trials that both have no answer agree about nothing.
    const answered = real.report?.trials.filter(({ reason }) => !reason).length ?? 0;
    console.log(
      [
        `${label}, ${manager}: ${answered} of ${real.report?.trials.length} answered, ${found.length} differ`,
        ...found,
      ].join('\n'),
    );
    total.compared += answered;
    const hedged = emulated.report?.trials.filter(({ caveats }) => caveats.length > 0) ?? [];
    const declared = found.filter((line) => hedged.some(({ id }) => line.startsWith(`${id}\n`))).length;
    if (declared > 0) console.log(`  ${declared} of those say so themselves: ${hedged[0]?.caveats.join(' ')}`);
    total.different += found.length - declared;
    total.declared += declared;
  }
  return total;
});

console.table(totals);
if (totals.some(({ different, compared }) => different > 0 || compared === 0)) process.exitCode = 1;
