import { existsSync } from 'node:fs';
import { parseFlags, reportDirIn } from '../config/settings.ts';
import { BadInput, CouldNotTell } from '../model/errors.ts';
import { mergeReports } from '../report/merge.ts';
import { isCheck } from '../report/schema.ts';
import { findReports, forgetMerged } from '../report/stored.ts';
import { mapLimited } from '../tools/parallel.ts';
import type { Command } from './command.ts';
import { publish } from './report.ts';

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
  const folder = isCheck(report) ? '.' : report.chart.source;
  await publish(context, reportDir, report, existsSync(folder) ? folder : undefined);
};
