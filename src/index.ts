// The library. Its functions return values, and print nothing.

import { isPattern } from './chart/patterns.ts';
import type { CommandName, Given } from './config/options.ts';
import { parseFlags, resolveSettings } from './config/settings.ts';
import { forgetFix } from './fix/files.ts';
import type { FixResult } from './fix/result.ts';
import { checkRepository } from './library/check/check.ts';
import { fixChart } from './library/fix.ts';
import { inspectChart } from './library/inspect.ts';
import { asGiven } from './library/options.ts';
import { planChart } from './library/plan.ts';
import { runChart } from './library/run.ts';
import { runCharts } from './library/run-charts.ts';
import { BadInput } from './model/errors.ts';
import type { Settings } from './model/settings.ts';
import { assertWritable, forgetReport, writeReport } from './report/files.ts';
import type { ChartPlan, ChartsReport, CheckReport, Inspection, Report } from './report/schema.ts';
import { Programs } from './tools/programs.ts';
import { type Host, type Logger, Workspace } from './tools/workspace.ts';

export { BadInput, CouldNotTell } from './model/errors.ts';

/** `chart`, and the flags in camelCase. scripts/declarations.ts gives users the exact type. */
interface Options<Chart = string> {
  chart: Chart;
  signal?: AbortSignal;
  log?: Logger;
  [flag: string]: unknown;
}

type RunOptions = Options<string | string[]>;

const SILENT: Logger = { info: () => undefined, warn: () => undefined };

/** Checks the options, and does the work. */
async function withSettings<T>(
  command: CommandName,
  options: Options,
  work: (settings: Settings, host: Host, given: Given) => Promise<T>,
): Promise<T> {
  if (typeof options?.chart !== 'string' || !options.chart)
    throw new BadInput(`${command}: expected options that name a chart, as in { chart: 'charts/my-operator' }`);
  const { chart, signal = new AbortController().signal, log = SILENT, ...flags } = options;
  const given = asGiven(command, flags);
  signal.throwIfAborted();
  try {
    return await work(await resolveSettings(chart, given), { signal, log }, given);
  } catch (error) {
    // What an abort broke on its way is of no interest to the caller.
    signal.throwIfAborted();
    throw error;
  }
}

async function runSeveral(options: RunOptions, dir: string | undefined): Promise<ChartsReport> {
  const { chart, signal = new AbortController().signal, log = SILENT, ...flags } = options;
  const charts = [chart].flat();
  if (charts.length === 0 || charts.some((one) => typeof one !== 'string' || !one))
    throw new BadInput("run: chart: expected a list of charts or patterns, as in { chart: ['charts/*'] }");
  const given = asGiven('run', flags);
  signal.throwIfAborted();
  if (dir) await assertWritable(dir);
  const onReport = dir ? (report: ChartsReport) => writeReport(dir, report) : undefined;
  return runCharts(charts, given, { signal, log, onReport }).catch((error: unknown) => {
    signal.throwIfAborted();
    throw error;
  });
}

/** Runs the trials. The report's files are written only where `reportDir` is given. */
export async function run(options: RunOptions): Promise<Report | ChartsReport> {
  const dir = typeof options?.reportDir === 'string' ? options.reportDir : undefined;
  if (dir) await forgetReport(dir);
  const { chart, changedSince } = options ?? {};
  if (Array.isArray(chart) || changedSince || (typeof chart === 'string' && isPattern(chart)))
    return runSeveral(options, dir);
  return withSettings('run', options as Options, async (settings, host) => {
    if (dir) await assertWritable(dir);
    return runChart(settings, { ...host, onReport: dir ? (report) => writeReport(dir, report) : undefined });
  });
}

/** Finds a patch and proves it. It is written to `reportDir` where that is given, and applied only with `write`. */
export async function fix(options: Options): Promise<FixResult> {
  const dir = typeof options?.reportDir === 'string' ? options.reportDir : undefined;
  if (dir) await forgetFix(dir);
  return withSettings('fix', options, async (settings, host, given) => {
    if (dir) await assertWritable(dir);
    return fixChart(settings, host, { write: parseFlags(given).write, reportDir: dir });
  });
}

/** Tries the releases that have changed in a GitOps repository. The report's files are written only where `reportDir` is given. */
export async function check(options: Omit<Options, 'chart'> = {}): Promise<CheckReport> {
  const { paths = [], signal = new AbortController().signal, log = SILENT, ...flags } = options as Partial<Options>;
  if (!Array.isArray(paths) || paths.some((path) => typeof path !== 'string'))
    throw new BadInput('check: paths: expected a list of files or folders');
  const given = asGiven('check', flags);
  const dir = typeof flags.reportDir === 'string' ? flags.reportDir : undefined;
  signal.throwIfAborted();
  if (dir) await forgetReport(dir).then(() => assertWritable(dir));
  const onReport = dir ? (report: CheckReport) => writeReport(dir, report) : undefined;
  return checkRepository(paths as string[], given, { signal, log, onReport }).catch((error: unknown) => {
    signal.throwIfAborted();
    throw error;
  });
}

export function plan(options: Options): Promise<ChartPlan> {
  return withSettings('plan', options, async (settings, host, given) => {
    await using workspace = await Workspace.open(host);
    return await planChart(workspace, new Programs(workspace), settings, parseFlags(given).shards);
  });
}

export function inspect(options: Options): Promise<Inspection> {
  return withSettings('inspect', options, async (settings, host) => (await inspectChart(settings, host)).inspection);
}
