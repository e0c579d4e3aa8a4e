import { access, constants, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BadInput, CouldNotTell, messageOf } from '../model/errors.ts';
import { toHtml } from './html.ts';
import { toJunit } from './junit.ts';
import { toMarkdown } from './markdown.ts';
import type { Report } from './schema.ts';

export const JSON_FILE = 'report.json';

/** How a kind of report becomes each file but report.json. */
export type Formats<T> = Record<'report.md' | 'report.html' | 'junit.xml', (report: T) => string>;

const FORMATS: Formats<Report> = { 'report.md': toMarkdown, 'report.html': toHtml, 'junit.xml': toJunit };

/** Removes an earlier report, so that it cannot be taken for that of a run which never got as far as writing one. */
export async function forgetReport(dir: string): Promise<void> {
  // A folder that cannot be written is reported where it is needed.
  await Promise.allSettled([JSON_FILE, ...Object.keys(FORMATS)].map((name) => rm(join(dir, name))));
}

export async function assertWritable(dir: string): Promise<void> {
  try {
    await mkdir(dir, { recursive: true });
    await access(dir, constants.W_OK);
  } catch (error) {
    throw new BadInput(`report-dir: cannot write to ${dir}: ${messageOf(error)}`);
  }
}

export function writeReport(dir: string, report: Report): Promise<void> {
  return writeFormats(dir, report, FORMATS);
}

export async function writeFormats<T>(dir: string, report: T, formats: Formats<T>): Promise<void> {
  await mkdir(dir, { recursive: true });
  const json = (own: T): string => `${JSON.stringify(own, null, 1)}\n`;
  for (const [name, format] of Object.entries({ [JSON_FILE]: json, ...formats })) {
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
