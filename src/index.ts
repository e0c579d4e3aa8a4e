// The library. Its functions return values, and print nothing.

import type { Given } from './config/options.ts';
import { parseFlags, resolveSettings } from './config/settings.ts';
import { inspectChart } from './library/inspect.ts';
import { planChart } from './library/plan.ts';
import { runChart } from './library/run.ts';
import { BadInput } from './model/errors.ts';
import type { Settings } from './model/settings.ts';
import { assertWritable, forgetReport, writeReport } from './report/files.ts';
import type { ChartPlan, Inspection, Report } from './report/schema.ts';
import { Programs } from './tools/programs.ts';
import { type Host, type Logger, Workspace } from './tools/workspace.ts';

export { BadInput, CouldNotTell } from './model/errors.ts';

/** `chart`, and the flags in camelCase. scripts/declarations.ts gives users the exact type. */
interface Options {
  chart: string;
  signal?: AbortSignal;
  log?: Logger;
  [flag: string]: unknown;
}

async function read({
  chart,
  signal,
  log,
  ...flags
}: Options): Promise<{ given: Given; settings: Settings; host: Host }> {
  if (typeof chart !== 'string' || !chart) throw new BadInput('chart: expected the chart to judge');
  const entries = Object.entries(flags).map(([name, value]) => [
    name,
    typeof value === 'number' ? String(value) : value,
  ]);
  const given = Object.fromEntries(entries) as Given;
  const silent = { info: (): void => undefined, warn: (): void => undefined };
  const host = { signal: signal ?? new AbortController().signal, log: log ?? silent };
  return { given, host, settings: await resolveSettings(chart, given) };
}

/** Runs the trials. The report's files are written only where `reportDir` is given. */
export async function run(options: Options): Promise<Report> {
  const reportDir = typeof options.reportDir === 'string' ? options.reportDir : undefined;
  if (reportDir) await forgetReport(reportDir).then(() => assertWritable(reportDir));
  const { settings, host } = await read(options);
  return runChart(settings, { ...host, onReport: reportDir ? (report) => writeReport(reportDir, report) : undefined });
}

export async function plan(options: Options): Promise<ChartPlan> {
  const { given, settings, host } = await read(options);
  await using workspace = await Workspace.open(host);
  return (await planChart(workspace, new Programs(workspace), settings, parseFlags(given).shards)).plan;
}

export async function inspect(options: Options): Promise<Inspection> {
  const { settings, host } = await read(options);
  return (await inspectChart(settings, host)).inspection;
}
