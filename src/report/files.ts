import { access, constants, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BadInput, CouldNotTell, messageOf } from '../model/errors.ts';
import { isChartPage, rowsOf } from './charts.ts';
import { toHtml } from './html.ts';
import { toJunit } from './junit.ts';
import { toMarkdown } from './markdown.ts';
import { toUpgradeNotes } from './notice-markdown.ts';
import { isCharts, isCheck, type WholeReport } from './schema.ts';

export const JSON_FILE = 'report.json';
export const NOTES_FILE = 'upgrade-notes.md';

const FORMATS: Record<string, (report: WholeReport) => string> = {
  [JSON_FILE]: (report) => `${JSON.stringify(report, null, 1)}\n`,
  'report.md': toMarkdown,
  'report.html': toHtml,
  'junit.xml': toJunit,
};

/** Removes an earlier report, so that it cannot be taken for that of a run which never got as far as writing one. */
export async function forgetReport(dir: string): Promise<void> {
  // A folder that cannot be written is reported where it is needed.
  const pages = (await readdir(dir).catch(() => [])).filter(isChartPage);
  await Promise.allSettled([...Object.keys(FORMATS), NOTES_FILE, ...pages].map((name) => rm(join(dir, name))));
}

export async function assertWritable(dir: string): Promise<void> {
  try {
    await mkdir(dir, { recursive: true });
    await access(dir, constants.W_OK);
  } catch (error) {
    throw new BadInput(`report-dir: cannot write to ${dir}: ${messageOf(error)}`);
  }
}

export async function writeReport(dir: string, report: WholeReport): Promise<void> {
  await mkdir(dir, { recursive: true });
  const files = Object.entries(FORMATS);
  // A check has no notes, and those of an earlier run must not pass for its own.
  if (isCharts(report) || !isCheck(report)) files.push([NOTES_FILE, () => toUpgradeNotes(report)]);
  else await rm(join(dir, NOTES_FILE), { force: true });
  for (const { page, report: own } of isCharts(report) ? rowsOf(report) : [])
    if (own) files.push([page, () => toHtml(own)]);
  for (const [name, format] of files) {
    const partial = join(dir, `.${name}.${process.pid}`);
    try {
      await writeFile(partial, format(report));
      await rename(partial, join(dir, name));
    } catch (error) {
      await rm(partial, { force: true });
      throw new CouldNotTell(`could not write ${join(dir, name)}: ${messageOf(error)}`);
    }
  }
}
