// Starting a control plane costs more than most trials do. Here the runs of one test file take turns on the same few.
import { parseArgs } from 'node:util';
import { afterAll, beforeAll, vi } from 'vitest';
import { startLocal } from '../src/cluster/local/local.ts';
import { camelCase, OPTIONS } from '../src/config/options.ts';
import { DEFAULT_KUBERNETES } from '../src/config/settings.ts';
import * as library from '../src/index.ts';
import { toTerminal } from '../src/report/terminal.ts';
import { Programs } from '../src/tools/programs.ts';
import { Workspace } from '../src/tools/workspace.ts';
import { Clusters } from '../src/trial/run/clusters.ts';
import { ENV } from '../test/support/cli.ts';
import { quietHost } from '../test/support/programs.ts';

const idle = [];
let workspace;

/** A real control plane in its first state, to which it goes back as it does between two trials. */
async function take() {
  const used = idle.pop();
  if (used) return used.reset().then(() => used);
  const cluster = await startLocal(workspace, new Programs(workspace), DEFAULT_KUBERNETES);
  return { cluster, reset: await cluster.markClean() };
}

beforeAll(async () => {
  for (const [name, value] of Object.entries(ENV)) vi.stubEnv(name, value);
  workspace = await Workspace.open(quietHost);
  vi.spyOn(Clusters.prototype, 'startLocal').mockImplementation(async function lend() {
    if (this.settings.isolate || this.settings.kubernetesVersion !== DEFAULT_KUBERNETES)
      throw new Error('this run needs a control plane of its own: use run from test/support/cli.ts');
    const plane = await take();
    const stop = this.workspace.defer(async () => plane.cluster.died.aborted || idle.push(plane));
    return { ...plane.cluster, stop };
  });
});
afterAll(() => workspace[Symbol.asyncDispose]());

const FLAGS = Object.fromEntries(
  OPTIONS.map(({ name, value, repeatable = false }) => [
    name,
    { type: value ? 'string' : 'boolean', multiple: repeatable },
  ]),
);

function optionsOf(args) {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const options = Object.fromEntries(Object.entries(values).map(([name, value]) => [camelCase(name), value]));
  return { chart: positionals[0], cluster: 'local', jobs: 1, ...options };
}

export const check = (dir, options) => library.check({ paths: [dir], cluster: 'local', jobs: 1, ...options });

export const fix = (args) => library.fix(optionsOf(args));

/** Like `run` in test/support/cli.ts, but through the library, in this process. */
export async function run(args) {
  const report = await library.run(optionsOf(args));
  return {
    report,
    exitCode: report.gate.exitStatus,
    all: toTerminal(report, { width: 120, colour: false }),
    trial: (id) => report.trials.find((entry) => entry.id === id),
    rules: (...severities) =>
      report.findings.filter(({ severity }) => severities.includes(severity)).map(({ rule }) => rule),
  };
}
