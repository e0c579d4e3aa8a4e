import { reportDirIn } from '../config/settings.ts';
import { CHECK_FORMATS, checkMarkdown, checkText } from '../report/check/formats.ts';
import { assertWritable, forgetReport, writeFormats } from '../report/files.ts';
import type { Command } from './command.ts';

export const check: Command = async (paths, given, context) => {
  const reportDir = reportDirIn(given);
  await forgetReport(reportDir);
  await assertWritable(reportDir);
  // No other command needs its readers.
  const { checkRepository } = await import('../library/check/check.ts');
  await checkRepository(paths, given, {
    ...context,
    onRelease: (ended) => context.progress.trial(ended),
    async onReport(report, top) {
      context.progress.end();
      const { gate, findings, verdict, summary } = report;
      await writeFormats(reportDir, report, CHECK_FORMATS).finally(() =>
        context.present({
          exitStatus: gate.exitStatus,
          text: checkText(report, context.screen),
          summary: checkMarkdown(report),
          headline: summary,
          verdict,
          reportDir,
          findings,
          chartFolder: top,
        }),
      );
    },
  }).finally(() => context.progress.end());
};
