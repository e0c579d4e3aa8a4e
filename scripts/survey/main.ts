// Runs seatrial on widely used charts as their maintainers would: in a full clone, with no flag but the chart.
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import * as z from 'zod';
import { releaseOf } from '../../src/model/chart.ts';
import type { Report } from '../../src/report/schema.ts';
import { mapLimited } from '../../src/tools/parallel.ts';
import { readYaml } from '../../src/tools/yaml.ts';
import { tally } from '../../src/verdict/finding.ts';
import { ROOT, runTrials } from '../seatrial.ts';

const entrySchema = z.strictObject({
  name: z.string(),
  repository: z.string(),
  chart: z.string(),
  ref: z.string(),
  whole: z.boolean().default(false),
  needs: z.array(z.string()).default([]),
});
type Entry = z.infer<typeof entrySchema>;

const stepSchema = z.strictObject({
  name: z.string(),
  from: z.string(),
  to: z.string(),
  breaks: z.array(z.string()),
  everyMode: z.boolean().default(false),
});
type Step = z.infer<typeof stepSchema>;

const { values, positionals: only } = parseArgs({
  allowPositionals: true,
  options: {
    clones: { type: 'string' },
    out: { type: 'string', default: 'seatrial-report' },
    whole: { type: 'boolean', default: false },
    breaks: { type: 'boolean', default: false },
    'at-once': { type: 'string', default: '1' },
  },
});
const { clones } = values;
if (!clones)
  throw new Error('usage: npm run survey -- --clones DIR [--out DIR] [--whole | --breaks] [--at-once N] [NAME...]');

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

async function readList<T>(file: string, schema: z.ZodType<T>): Promise<T[]> {
  return z.array(schema).parse((await readYaml(join(ROOT, 'scripts/survey', file)))[0]);
}

async function runIn(clone: string, name: string, args: string[]): Promise<Report | undefined> {
  const dir = resolve(values.out, name);
  const { report, output, exitCode, seconds } = await runTrials(args, dir, { cwd: clone });
  await writeFile(join(dir, 'terminal.txt'), output);
  const result = report ? lineOf(report) : output.slice(output.lastIndexOf('error: '));
  console.log(`${name}: exit ${exitCode} in ${seconds.toFixed(0)} s: ${result}`);
  return report;
}

async function survey(entry: Entry, home: string): Promise<Report | undefined> {
  const clone = await cloneOf(entry, home);
  const args = [entry.chart, ...(values.whole ? [] : ['--manager=helm'])];
  const first = await runIn(clone, entry.name, args);
  return first ?? (entry.needs.length > 0 ? runIn(clone, entry.name, [...args, ...entry.needs]) : undefined);
}

/** Prints what the notes say of an upgrade beside what seatrial finds in it, for a reader to compare. */
async function tryStep({ from, to, breaks, everyMode }: Step, entry: Entry, home: string): Promise<void> {
  const charts = [`git:${to}:${entry.chart}`, `--from=git:${from}:${entry.chart}`, '--history=none', ...entry.needs];
  const filters = ['--manager=helm', '--scenario=upgrade', ...(everyMode ? [] : ['--mode=default'])];
  const report = await runIn(await cloneOf(entry, home), `${entry.name}@${basename(to)}`, [...charts, ...filters]);
  for (const text of breaks) console.log(`  the notes: ${text}`);
  for (const { severity, rule, cause } of report?.findings ?? []) console.log(`  found: ${severity} ${rule}, ${cause}`);
}

function printTotals(results: (Report | undefined)[]): void {
  const reports = results.filter((report) => report !== undefined);
  const crds = reports.flatMap(({ coverage }) => coverage?.crds ?? []);
  const findings = reports.flatMap((report) => report.findings);
  console.log(
    `\n${reports.length} of ${results.length} charts gave a report, with ${tally(findings, 'error')} errors and ${tally(findings, 'warning')} warnings.`,
    `${crds.filter(({ inMode, seeded }) => inMode && seeded).length} of ${crds.length} CRDs were in a mode and seeded.`,
  );
}

const entries = (await readList('charts.yaml', entrySchema)).filter(({ name, whole }) =>
  only.length > 0 ? only.includes(name) : whole || !values.whole,
);
if (values.breaks) {
  for (const step of await readList('breaks.yaml', stepSchema)) {
    const entry = entries.find(({ name }) => name === step.name);
    if (entry) await tryStep(step, entry, clones);
  }
} else printTotals(await mapLimited(entries, (entry) => survey(entry, clones), Number(values['at-once'])));
