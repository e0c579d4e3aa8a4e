import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseFlags, reportDirIn } from '../config/settings.ts';
import { BadInput, CouldNotTell } from '../model/errors.ts';
import { findReports, forgetReport, writeReport } from '../report/files.ts';
import { mergeReports } from '../report/merge.ts';
import { toTerminal } from '../report/terminal.ts';
import { mapLimited } from '../tools/parallel.ts';
import type { Command } from './command.ts';

export const merge: Command = async (dirs, given, context) => {
  const reportDir = reportDirIn(given);
  const found = await mapLimited(dirs, (dir) => findReports(dir, reportDir)).catch(async (error: unknown) => {
    if (!dirs.some((dir) => resolve(dir) === resolve(reportDir))) await forgetReport(reportDir);
    throw error;
  });
  // A merge that is refused must not leave its last result behind, unless that is what it was given.
  if (!found.flat().some(({ file }) => resolve(dirname(file)) === resolve(reportDir))) await forgetReport(reportDir);
  const { failOn, allowInconclusive } = parseFlags(given);
  if (dirs.length === 0) throw new BadInput('reports: expected at least one folder');
  const empty = dirs.filter((_dir, index) => found[index]?.length === 0).map((dir) => `${dir} holds no report`);
  const [first, ...others] = found.flat();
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
