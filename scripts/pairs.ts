// Runs a list of chart pairs, and prints what happened to each one's CRDs. CONTRIBUTING.md describes the list.
import { writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import * as z from 'zod';
import { describeOutcome } from '../src/report/grid.ts';
import { readYaml } from '../src/tools/yaml.ts';
import { runTrials } from './seatrial.ts';

const pairSchema = z.strictObject({
  name: z.string(),
  chart: z.string(),
  from: z.string(),
  args: z.array(z.string()).default([]),
});

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { out: { type: 'string', default: 'seatrial-report' }, only: { type: 'string', multiple: true } },
});
const [list, ...args] = positionals;
if (!list) throw new Error('usage: npm run pairs -- LIST.yaml [--only NAME] [--out DIR] [-- FLAGS FOR EVERY RUN]');

const pairs = z
  .array(pairSchema)
  .parse((await readYaml(list))[0])
  .filter(({ name }) => values.only?.includes(name) ?? true);
const total = { crds: 0, seeded: 0 };
for (const pair of pairs) {
  const [chart = '', from = ''] = [pair.chart, pair.from].map((path) => resolve(dirname(list), path));
  const dir = join(values.out, pair.name);
  const { report, output, exitCode, seconds } = await runTrials([chart, `--from=${from}`, ...pair.args, ...args], dir);
  console.log(`\n${pair.name}: exit ${exitCode} in ${seconds.toFixed(0)} s. ${report?.summary ?? output}`);
  if (!report) {
    process.exitCode = 1;
    continue;
  }
  await writeFile(join(dir, 'terminal.txt'), output);
  for (const { id, outcome, reason, steps } of report.trials)
    console.log(`  ${id}: ${reason ?? describeOutcome(outcome, steps)}`);
  for (const { severity, rule, crds } of report.findings)
    console.log(`  ${severity} ${rule}${crds.length > 0 ? ` (${crds.length})` : ''}`);
  const samples = report.trials.flatMap(({ outcome }) => Object.entries(outcome?.samples ?? {}));
  const crds = new Set(samples.map(([crd]) => crd)).size;
  total.crds += crds;
  total.seeded += crds - new Set(samples.filter(([, state]) => state === 'unseeded').map(([crd]) => crd)).size;
}
console.log(`\n${total.seeded} of ${total.crds} CRDs were seeded.`);
