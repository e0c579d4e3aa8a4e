// The reports that earlier runs left on disk, for `merge` and `init`.
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { valueAt } from '../model/data.ts';
import { BadInput, messageOf } from '../model/errors.ts';
import { listOf } from '../model/words.ts';
import { mapLimited } from '../tools/parallel.ts';
import { forgetReport, JSON_FILE } from './files.ts';
import type { Stored } from './merge.ts';
import type { StoredWhole } from './merge-charts.ts';
import { migrated } from './migrate.ts';
import { isRepeat } from './rerun.ts';
import { chartsSchema, checkSchema, isCharts, reportSchema } from './schema.ts';

async function readWhole(path: string): Promise<StoredWhole> {
  const file = path.endsWith('.json') ? path : join(path, JSON_FILE);
  let content: unknown;
  try {
    content = JSON.parse(new TextDecoder().decode(await readFile(file)));
  } catch (error) {
    throw new BadInput(`${file}: ${messageOf(error)}`);
  }
  const ofRun = valueAt(content, ['charts']) ? chartsSchema : reportSchema;
  const parsed = (valueAt(content, ['command']) === 'check' ? checkSchema : ofRun).safeParse(migrated(content));
  if (parsed.success) return { file, report: parsed.data };
  const [issue] = parsed.error.issues;
  throw new BadInput(`${file}: not a report that this seatrial can read: ${issue?.path.join('.')}: ${issue?.message}`);
}

/** From a report of several charts, that of the one in `folder`. */
export async function readReport(path: string, folder = '.'): Promise<Stored> {
  const { file, report } = await readWhole(path);
  if (!isCharts(report)) return { file, report };
  const own = report.charts.find(({ chart }) => resolve(chart) === resolve(folder))?.report;
  if (own) return { file, report: own };
  const others = report.charts.filter((entry) => entry.report).map(({ chart }) => chart);
  throw new BadInput(`${file} has no report of ${folder}. The charts that were tried: ${listOf(others, 10) || 'none'}`);
}

async function reportFilesBeneath(dir: string): Promise<string[]> {
  const names = await readdir(dir, { recursive: true });
  const files = names.filter((name) => name.endsWith(`/${JSON_FILE}`)).map((name) => join(dir, name));
  return files.filter((file) => !(isRepeat(dirname(file)) && existsSync(join(file, '../..', JSON_FILE))));
}

/** A merge that is refused must not leave its last result behind, unless that is what it was given. */
export async function forgetMerged(paths: string[], output: string): Promise<void> {
  const file = resolve(output, JSON_FILE);
  const isGiven = (target: string): boolean => paths.some((path) => resolve(path) === target);
  if (!existsSync(file) || isGiven(file)) return;
  if (!isGiven(resolve(output)) || (await reportFilesBeneath(output)).length > 0) await forgetReport(output);
}

/**
 * The reports in a folder and in the folders inside it, as a download of several artifacts leaves them. What an earlier
 * merge wrote there, or in `output`, is no part of them.
 */
export async function findReports(path: string, output: string): Promise<StoredWhole[]> {
  if (!existsSync(path)) return [];
  if (path.endsWith('.json')) return [await readWhole(path)];
  const isOutput = (file: string): boolean => resolve(file) === resolve(output, JSON_FILE);
  const files = (await reportFilesBeneath(path)).filter((file) => !isOutput(file));
  const beneath = await mapLimited(files.sort(), readWhole);
  const own = existsSync(join(path, JSON_FILE)) ? [await readWhole(path)] : [];
  return [...own.filter(({ file, report }) => beneath.length === 0 || !(report.merged || isOutput(file))), ...beneath];
}
