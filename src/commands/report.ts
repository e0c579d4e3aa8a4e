import { existsSync } from 'node:fs';
import { writeReport } from '../report/files.ts';
import { isCharts, type WholeReport } from '../report/schema.ts';
import { toTerminal } from '../report/terminal.ts';
import type { Context } from './command.ts';

/** Writes a report's files, and presents it even if they could not be written. */
export function publish(
  context: Context,
  reportDir: string,
  report: WholeReport,
  folder: string | undefined,
): Promise<void> {
  const parts = isCharts(report)
    ? report.charts.map(({ chart, report: own }) => ({ own, dir: existsSync(chart) ? chart : undefined }))
    : [{ own: report, dir: folder }];
  const folders = new Map(parts.flatMap(({ own, dir }) => (own?.findings ?? []).map((finding) => [finding, dir])));
  context.progress.end();
  const text = toTerminal(report, context.screen);
  return writeReport(reportDir, report).finally(() =>
    context.present({
      exitStatus: report.gate.exitStatus,
      text,
      report,
      reportDir,
      findings: [...folders.keys()],
      folderOf: (finding) => folders.get(finding),
    }),
  );
}
