import { writeReport } from '../report/files.ts';
import type { AnyReport } from '../report/schema.ts';
import { toTerminal } from '../report/terminal.ts';
import type { Context } from './command.ts';

/** Writes a report's files, and presents it even if they could not be written. */
export function publish(
  context: Context,
  reportDir: string,
  report: AnyReport,
  folder: string | undefined,
): Promise<void> {
  const { gate, findings } = report;
  context.progress.end();
  const text = toTerminal(report, context.screen);
  return writeReport(reportDir, report).finally(() =>
    context.present({ exitStatus: gate.exitStatus, text, report, reportDir, findings, chartFolder: folder }),
  );
}
