import { existsSync } from 'node:fs';
import { DEFAULT_REPORT_DIR, parseFlags } from '../config/settings.ts';
import { BadInput, CouldNotTell } from '../model/errors.ts';
import { findReports, readReport, writeReport } from '../report/files.ts';
import { mergeReports } from '../report/merge.ts';
import { toTerminal } from '../report/terminal.ts';
import { mapLimited } from '../tools/parallel.ts';
import type { Command } from './command.ts';

export const merge: Command = async (dirs, given, context) => {
  const { reportDir = DEFAULT_REPORT_DIR, failOn, allowInconclusive } = parseFlags(given);
  if (dirs.length === 0) throw new BadInput('reports: expected at least one folder');
  const found = await mapLimited(dirs, (dir) => findReports(dir, reportDir));
  const empty = dirs.filter((_dir, index) => found[index]?.length === 0).map((dir) => `${dir} holds no report`);
  const [first, ...others] = await mapLimited(found.flat(), readReport);
  if (!first) throw new CouldNotTell(empty.join('; '));
  const report = mergeReports([first, ...others], { failOn, allowInconclusive }, empty);
  await writeReport(reportDir, report);
  const chartFolder = existsSync(report.chart.source) ? report.chart.source : undefined;
  await context.present({
    exitStatus: report.gate.exitStatus,
    text: toTerminal(report, context.screen),
    report,
    reportDir,
    findings: report.findings,
    chartFolder,
  });
};
