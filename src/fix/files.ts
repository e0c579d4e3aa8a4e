import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CouldNotTell, messageOf } from '../model/errors.ts';
import { forgetReport } from '../report/files.ts';

export const PATCH_FILE = 'fix.patch';

/** An earlier patch must not be taken for that of a run which offers none. */
export async function forgetFix(dir: string): Promise<void> {
  await Promise.allSettled([forgetReport(dir), rm(join(dir, PATCH_FILE))]);
}

/** Whole or not at all, since the first half of a patch may remove what the second puts elsewhere. Gives its path. */
export async function savePatch(dir: string, patch: string): Promise<string> {
  const [path, partial] = [join(dir, PATCH_FILE), join(dir, `.${PATCH_FILE}.${process.pid}`)];
  try {
    await writeFile(partial, patch, { flush: true });
    await rename(partial, path);
    return path;
  } catch (error) {
    await rm(partial, { force: true });
    throw new CouldNotTell(`could not write ${path}: ${messageOf(error)}. No file of the chart was changed.`);
  }
}
