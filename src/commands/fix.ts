import { join, relative, resolve } from 'node:path';
import { parseFlags, reportDirIn, resolveSettings } from '../config/settings.ts';
import { fixMarkdown, fixText } from '../fix/describe.ts';
import { forgetFix, PATCH_FILE } from '../fix/files.ts';
import { commandLine } from '../model/words.ts';
import { assertWritable } from '../report/files.ts';
import { type Command, onlyChart } from './command.ts';

export const fix: Command = async (operands, given, context) => {
  const reportDir = reportDirIn(given);
  await forgetFix(reportDir);
  const settings = await resolveSettings(onlyChart(operands), given);
  await assertWritable(reportDir);
  // No other command needs its YAML parser.
  const { fixChart } = await import('../library/fix.ts');
  const { progress, screen } = context;
  const { write, verbose = false } = parseFlags(given);
  let chartFolder: string | undefined;
  progress.start(verbose);
  const result = await fixChart(
    settings,
    {
      ...context,
      onTrial: (ended) => progress.trial(ended),
      onReport(_report, folder) {
        chartFolder = folder;
        return Promise.resolve();
      },
    },
    { write, reportDir },
  ).finally(() => progress.end());

  const { exitStatus, root, report, left } = result;
  const apply = commandLine(
    relative('.', root)
      ? ['git', '-C', root, 'apply', resolve(reportDir, PATCH_FILE)]
      : ['git', 'apply', join(reportDir, PATCH_FILE)],
  );
  await context.present({
    exitStatus,
    text: fixText(screen, result, { apply, reportDir, verbose }),
    summary: fixMarkdown(result),
    verdict: report.verdict,
    reportDir,
    findings: left.map(({ finding }) => finding),
    folderOf: () => chartFolder,
  });
};
