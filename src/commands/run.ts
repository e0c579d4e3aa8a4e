import { setFlagsFromString } from 'node:v8';
import { reportDirIn, resolveSettings } from '../config/settings.ts';
import { asksForList } from '../library/choose.ts';
import { type RunHost, runChart } from '../library/run.ts';
import { runCharts } from '../library/run-charts.ts';
import { BadInput } from '../model/errors.ts';
import { assertWritable, forgetReport } from '../report/files.ts';
import type { WholeReport } from '../report/schema.ts';
import { paragraph } from '../report/terminal.ts';
import { type Command, onlyChart } from './command.ts';
import { publish } from './report.ts';

export const run: Command = async (operands, given, context) => {
  // Large CRDs pass through at every step, and V8 would let that garbage grow to three times what is in use.
  setFlagsFromString('--heap-growing-percent=50');
  const reportDir = reportDirIn(given);
  await forgetReport(reportDir);
  const { progress, screen } = context;
  const host: RunHost<WholeReport> = {
    ...context,
    onTrial(ended) {
      progress.trial(ended);
      for (const { rule, message } of ended.errors)
        progress.say(paragraph(screen, 'error ', `${rule} in ${ended.id}: ${message}`));
      if (ended.done === ended.total) progress.end();
    },
    onReport: (report, chartFolder) => publish(context, reportDir, report, chartFolder),
  };
  if (operands.length === 0) throw new BadInput('chart: expected at least one chart');
  const settings = asksForList(operands, given) ? undefined : await resolveSettings(onlyChart(operands), given);
  await assertWritable(reportDir);
  await (settings ? runChart(settings, host) : runCharts(operands, given, host)).finally(() => progress.end());
};
