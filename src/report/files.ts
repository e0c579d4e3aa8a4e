import { existsSync } from 'node:fs';
import { access, constants, mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { BadInput, CouldNotTell, messageOf } from '../model/errors.ts';
import { toHtml } from './html.ts';
import { toJunit } from './junit.ts';
import { toMarkdown } from './markdown.ts';
import type { Stored } from './merge.ts';
import { type Report, reportSchema } from './schema.ts';

const JSON_FILE = 'report.json';

const FORMATS: Record<string, (report: Report) => string> = {
  [JSON_FILE]: (report) => `${JSON.stringify(report, null, 1)}\n`,
  'report.md': toMarkdown,
  'report.html': toHtml,
  'junit.xml': toJunit,
};

/** Makes sure that a report can be written, and that an earlier one cannot be taken for it. */
export async function clearReport(dir: string): Promise<void> {
  try {
    await mkdir(dir, { recursive: true });
    await access(dir, constants.W_OK);
    for (const name of Object.keys(FORMATS)) await rm(join(dir, name), { force: true });
  } catch (error) {
    throw new BadInput(`report-dir: cannot write to ${dir}: ${messageOf(error)}`);
  }
}

export async function writeReport(dir: string, report: Report): Promise<void> {
  await mkdir(dir, { recursive: true });
  for (const [name, format] of Object.entries(FORMATS)) {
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

export async function readReport(path: string): Promise<Stored> {
  const file = path.endsWith('.json') ? path : join(path, JSON_FILE);
  let content: unknown;
  try {
    content = JSON.parse(new TextDecoder().decode(await readFile(file)));
  } catch (error) {
    throw new BadInput(`${file}: ${messageOf(error)}`);
  }
  const parsed = reportSchema.safeParse(content);
  if (parsed.success) return { file, report: parsed.data };
  const [issue] = parsed.error.issues;
  throw new BadInput(`${file}: not a report that this seatrial can read: ${issue?.path.join('.')}: ${issue?.message}`);
}

/** The report in a folder, or else those in the folders inside it, as a download of several artifacts leaves them. */
export async function findReports(path: string, except: string): Promise<string[]> {
  if (!existsSync(path)) return [];
  if (path.endsWith('.json') || existsSync(join(path, JSON_FILE))) return [path];
  const files = (await readdir(path, { recursive: true })).filter((name) => name.endsWith(`/${JSON_FILE}`));
  return files
    .map((name) => join(path, name))
    .filter((file) => resolve(file) !== resolve(except, JSON_FILE))
    .sort();
}
