import { setFlagsFromString } from 'node:v8';
import { parseFlags, reportDirIn, resolveSettings } from '../config/settings.ts';
import { asksForList } from '../library/choose.ts';
import { type RunHost, runChart } from '../library/run.ts';
import { runCharts } from '../library/run-charts.ts';
import { BadInput } from '../model/errors.ts';
import { assertWritable, forgetReport } from '../report/files.ts';
import type { WholeReport } from '../report/schema.ts';
import { type Command, onlyChart } from './command.ts';
import { withFirstFailure } from './progress.ts';
import { publish } from './report.ts';

export const run: Command = async (operands, given, context) => {
  // Large CRDs pass through at every step, and V8 would let that garbage grow to three times what is in use.
  setFlagsFromString('--heap-growing-percent=50');
  const reportDir = reportDirIn(given);
  await forgetReport(reportDir);
  const { verbose = false } = parseFlags(given);
  const { progress } = context;
  const host: RunHost<WholeReport> = {
    ...context,
    onTrial: withFirstFailure(progress),
    onReport: (report, chartFolder) => publish(context, { reportDir, verbose }, report, chartFolder),
  };
  if (operands.length === 0) throw new BadInput('chart: expected at least one chart');
  const settings = asksForList(operands, given) ? undefined : await resolveSettings(onlyChart(operands), given);
  await assertWritable(reportDir);
  progress.start(verbose);
  await (settings ? runChart(settings, host) : runCharts(operands, given, host)).finally(() => progress.end());
};
