import { existsSync } from 'node:fs';
import { parseFlags, reportDirIn } from '../config/settings.ts';
import { BadInput, CouldNotTell } from '../model/errors.ts';
import { mergeAll } from '../report/merge-charts.ts';
import { findReports, forgetMerged } from '../report/stored.ts';
import { mapLimited } from '../tools/parallel.ts';
import type { Command } from './command.ts';
import { chartsInMatrix } from './matrix.ts';
import { publish } from './report.ts';

export const merge: Command = async (dirs, given, context) => {
  const reportDir = reportDirIn(given);
  await forgetMerged(dirs, reportDir);
  const found = await mapLimited(dirs, (dir) => findReports(dir, reportDir));
  const { failOn, allowInconclusive, notes, matrix, verbose = false } = parseFlags(given);
  if (dirs.length === 0) throw new BadInput('reports: expected at least one folder');
  const planned = matrix === undefined ? undefined : chartsInMatrix(matrix);
  const empty = dirs.filter((_dir, index) => found[index]?.length === 0).map((dir) => `${dir} holds no report`);
  if (!planned && empty.length === dirs.length) throw new CouldNotTell(empty.join('; '));
  // An empty matrix starts no job, so there is no report to miss.
  const problems = planned?.length === 0 ? [] : empty;
  const report = mergeAll(found.flat(), { failOn, allowInconclusive, notes }, problems, planned);
  const folder = 'chart' in report ? report.chart.source : '.';
  await publish(context, { reportDir, verbose }, report, existsSync(folder) ? folder : undefined);
};
