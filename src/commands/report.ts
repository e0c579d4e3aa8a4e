import { existsSync } from 'node:fs';
import { writeReport } from '../report/files.ts';
import { isCharts, type WholeReport } from '../report/schema.ts';
import { toTerminal } from '../report/terminal.ts';
import { filesText, toShortTerminal } from '../report/terminal-short.ts';
import type { Context, Output } from './command.ts';

/** Writes a report's files, and presents it even if they could not be written. */
export async function publish(
  context: Context,
  { reportDir, verbose }: Output,
  report: WholeReport,
  folder: string | undefined,
): Promise<void> {
  const parts = isCharts(report)
    ? report.charts.map(({ chart, report: own }) => ({ own, dir: existsSync(chart) ? chart : undefined }))
    : [{ own: report, dir: folder }];
  const folders = new Map(parts.flatMap(({ own, dir }) => (own?.findings ?? []).map((finding) => [finding, dir])));
  context.progress.end();
  let files = '';
  try {
    await writeReport(reportDir, report);
    files = filesText(report, reportDir, verbose);
  } finally {
    await context.present({
      exitStatus: report.gate.exitStatus,
      text: (verbose ? toTerminal : toShortTerminal)(report, context.screen, files),
      report,
      reportDir,
      findings: [...folders.keys()],
      folderOf: (finding) => folders.get(finding),
    });
  }
}
