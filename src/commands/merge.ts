import { existsSync } from 'node:fs';
import { parseFlags, reportDirIn } from '../config/settings.ts';
import { BadInput, CouldNotTell } from '../model/errors.ts';
import { writeReport } from '../report/files.ts';
import { mergeReports } from '../report/merge.ts';
import { findReports, forgetMerged } from '../report/stored.ts';
import { toTerminal } from '../report/terminal.ts';
import { mapLimited } from '../tools/parallel.ts';
import type { Command } from './command.ts';

export const merge: Command = async (dirs, given, context) => {
  const reportDir = reportDirIn(given);
  await forgetMerged(dirs, reportDir);
  const found = await mapLimited(dirs, (dir) => findReports(dir, reportDir));
  const { failOn, allowInconclusive, notes } = parseFlags(given);
  if (dirs.length === 0) throw new BadInput('reports: expected at least one folder');
  const empty = dirs.filter((_dir, index) => found[index]?.length === 0).map((dir) => `${dir} holds no report`);
  const [first, ...others] = found.flat();
  if (!first) throw new CouldNotTell(empty.join('; '));
  const report = mergeReports([first, ...others], { failOn, allowInconclusive, notes }, empty);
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
