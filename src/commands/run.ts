import { setFlagsFromString } from 'node:v8';
import { reportDirIn, resolveSettings } from '../config/settings.ts';
import { runChart } from '../library/run.ts';
import { assertWritable, forgetReport } from '../report/files.ts';
import { paragraph } from '../report/terminal.ts';
import { type Command, onlyChart } from './command.ts';
import { publish } from './report.ts';

export const run: Command = async (operands, given, context) => {
  // Large CRDs pass through at every step, and V8 would let that garbage grow to three times what is in use.
  setFlagsFromString('--heap-growing-percent=50');
  const reportDir = reportDirIn(given);
  await forgetReport(reportDir);
  const settings = await resolveSettings(onlyChart(operands), given);
  await assertWritable(reportDir);
  await runChart(settings, {
    ...context,
    onTrial(ended) {
      context.progress.trial(ended);
      for (const { rule, message } of ended.errors)
        context.progress.say(paragraph(context.screen, 'error ', `${rule} in ${ended.id}: ${message}`));
    },
    onReport: (report, chartFolder) => publish(context, reportDir, report, chartFolder),
  }).finally(() => context.progress.end());
};
