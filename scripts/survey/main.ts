// Runs seatrial on widely used charts as their maintainers would: in a full clone, with no flag but the chart.
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import * as z from 'zod';
import { releaseOf } from '../../src/model/chart.ts';
import { tally } from '../../src/model/finding.ts';
import type { Report } from '../../src/report/schema.ts';
import { mapLimited } from '../../src/tools/parallel.ts';
import { readYaml } from '../../src/tools/yaml.ts';
import { ROOT, runTrials } from '../seatrial.ts';

const entrySchema = z.strictObject({
  name: z.string(),
  repository: z.string(),
  chart: z.string(),
  ref: z.string(),
  whole: z.boolean().default(false),
});
type Entry = z.infer<typeof entrySchema>;

const { values, positionals: only } = parseArgs({
  allowPositionals: true,
  options: {
    clones: { type: 'string' },
    out: { type: 'string', default: 'seatrial-report' },
    whole: { type: 'boolean', default: false },
    'at-once': { type: 'string', default: '1' },
  },
});
const { clones } = values;
if (!clones) throw new Error('usage: npm run survey -- --clones DIR [--out DIR] [--whole] [--at-once N] [NAME...]');

async function cloneOf({ name, repository, ref }: Entry, home: string): Promise<string> {
  const dir = resolve(home, name);
  if (existsSync(dir)) return dir;
  await execa('git', ['clone', '--quiet', '--no-checkout', `https://github.com/${repository}`, dir]);
  await execa('git', ['checkout', '--quiet', ref], { cwd: dir });
  return dir;
}

function lineOf({ findings, from, trials, coverage }: Report): string {
  const crds = coverage?.crds ?? [];
  return [
    `from ${from ? releaseOf(from) : 'nothing'}`,
    `${trials.length} trials`,
    `${trials.filter(({ verdict }) => verdict === 'inconclusive').length} inconclusive`,
    `${tally(findings, 'error')} errors`,
    `${tally(findings, 'warning')} warnings`,
    `${crds.filter(({ seeded }) => seeded).length} of ${crds.length} CRDs seeded`,
  ].join(', ');
}

const entries = z
  .array(entrySchema)
  .parse((await readYaml(join(ROOT, 'scripts/survey/charts.yaml')))[0])
  .filter(({ name, whole }) => (only.length > 0 ? only.includes(name) : whole || !values.whole));

async function survey(entry: Entry, home: string): Promise<Report | undefined> {
  const dir = resolve(values.out, entry.name);
  const args = [entry.chart, ...(values.whole ? [] : ['--manager=helm'])];
  const { report, output, exitCode, seconds } = await runTrials(args, dir, { cwd: await cloneOf(entry, home) });
  await writeFile(join(dir, 'terminal.txt'), output);
  const result = report ? lineOf(report) : output.slice(output.lastIndexOf('error: '));
  console.log(`${entry.name}: exit ${exitCode} in ${seconds.toFixed(0)} s: ${result}`);
  return report;
}

const reports = (await mapLimited(entries, (entry) => survey(entry, clones), Number(values['at-once']))).filter(
  (report) => report !== undefined,
);
const crds = reports.flatMap(({ coverage }) => coverage?.crds ?? []);
const findings = reports.flatMap((report) => report.findings);
console.log(
  `\n${reports.length} of ${entries.length} charts gave a report, with ${tally(findings, 'error')} errors and ${tally(findings, 'warning')} warnings.`,
  `${crds.filter(({ inMode, seeded }) => inMode && seeded).length} of ${crds.length} CRDs were in a mode and seeded.`,
);
