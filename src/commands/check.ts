import { parseFlags, reportDirIn } from '../config/settings.ts';
import { assertWritable, forgetReport } from '../report/files.ts';
import type { Command } from './command.ts';
import { withFirstFailure } from './progress.ts';
import { publish } from './report.ts';

export const check: Command = async (paths, given, context) => {
  const reportDir = reportDirIn(given);
  await forgetReport(reportDir);
  await assertWritable(reportDir);
  // No other command needs its readers.
  const { checkRepository } = await import('../library/check/check.ts');
  const { verbose = false } = parseFlags(given);
  context.progress.start(verbose);
  await checkRepository(paths, given, {
    ...context,
    onTrial: withFirstFailure(context.progress),
    onReport: (report, top) => publish(context, { reportDir, verbose }, report, top),
  }).finally(() => context.progress.end());
};
