import { reportDirIn } from '../config/settings.ts';
import { assertWritable, forgetReport } from '../report/files.ts';
import type { Command } from './command.ts';
import { publish } from './report.ts';

export const check: Command = async (paths, given, context) => {
  const reportDir = reportDirIn(given);
  await forgetReport(reportDir);
  await assertWritable(reportDir);
  // No other command needs its readers.
  const { checkRepository } = await import('../library/check/check.ts');
  await checkRepository(paths, given, {
    ...context,
    onTrial: (ended) => context.progress.trial(ended),
    onReport: (report, top) => publish(context, reportDir, report, top),
  }).finally(() => context.progress.end());
};
