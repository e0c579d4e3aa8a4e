// `run` for several charts: one after another, to one report.
import type { Given } from '../config/options.ts';
import { BadInput, messageOf } from '../model/errors.ts';
import type { Settings } from '../model/settings.ts';
import { count, listOf, withoutCredentials } from '../model/words.ts';
import { buildChartsReport, passedOver, tried, unfinished } from '../report/charts.ts';
import type { ChartEntry, ChartsReport } from '../report/schema.ts';
import { type Choice, chooseCharts } from './choose.ts';
import { explainError } from './failure.ts';
import { openSession, type RunHost, recordIn, reportOn } from './run.ts';
import { Turns } from './turns.ts';

const FAIL_FAST = 'fail-fast stopped the run before this chart was tried';

export async function runCharts(operands: string[], given: Given, host: RunHost<ChartsReport>): Promise<ChartsReport> {
  const session = await openSession(host);
  await using workspace = session.workspace;
  const { choices, base } = await chooseCharts(workspace, operands, given);
  if (choices.every(({ status }) => status === 'skipped'))
    throw new BadInput(`chart: found no chart that can be installed in ${withoutCredentials(listOf(operands))}`);
  const wanted = choices.filter(({ status }) => status === 'wanted');
  if (base) host.log.info(`Compared with ${base}: ${count(wanted.length, 'chart')} to try`);
  // A chart that is tried alone starts kind early, as any single run does.
  const turns = wanted.length > 1 ? new Turns(workspace, session.programs) : undefined;
  const ending: Promise<void>[] = [];

  const failure = (chart: string, error: unknown, signal = workspace.signal): ChartEntry => {
    const { exitStatus, message } = explainError(error, signal);
    return unfinished(chart, withoutCredentials(message), exitStatus);
  };
  const tryChart = async (chart: string, settings: Settings, reason?: string): Promise<ChartEntry> => {
    workspace.signal.throwIfAborted();
    host.log.info(`Trying ${chart}${reason ? `, since ${reason}` : ''}`);
    const { ended, ...recorded } = await recordIn(session, settings, host, turns);
    ending.push(ended);
    const report = await reportOn(recorded, settings).catch(recorded.secrets.rethrow);
    if (settings.failFast && report.gate.exitStatus === 1) session.stop(FAIL_FAST);
    return tried(chart, report, reason);
  };
  const entryOf = async (choice: Choice): Promise<ChartEntry> => {
    const chart = withoutCredentials(choice.chart);
    if (choice.status === 'broken') return failure(chart, choice.error, host.signal);
    if (choice.status !== 'wanted') return passedOver(chart, choice.status, choice.reason);
    // Whatever stops one chart, the others are still tried.
    return tryChart(chart, choice.settings, choice.reason).catch((error: unknown) => failure(chart, error));
  };

  try {
    const charts: ChartEntry[] = [];
    for (const choice of choices) charts.push(await entryOf(choice));
    const problems = host.signal.aborted ? [messageOf(host.signal.reason)] : [];
    const report = buildChartsReport({ charts, problems, base: base ?? null, merged: false });
    await host.onReport?.(report, undefined);
    return report;
  } finally {
    await Promise.all(ending);
  }
}
