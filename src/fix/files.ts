import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { forgetReport, writeReport } from '../report/files.ts';
import type { FixResult } from './result.ts';

export const PATCH_FILE = 'fix.patch';

/** An earlier patch must not be taken for that of a run which offers none. */
export async function forgetFix(dir: string): Promise<void> {
  await Promise.allSettled([forgetReport(dir), rm(join(dir, PATCH_FILE))]);
}

export async function writeFix(dir: string, { report, patch }: FixResult): Promise<void> {
  await writeReport(dir, report);
  if (patch) await writeFile(join(dir, PATCH_FILE), patch);
}
