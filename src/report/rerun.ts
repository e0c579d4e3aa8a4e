import { basename, join, resolve } from 'node:path';
import { DEFAULT_REPORT_DIR, type Settings } from '../model/settings.ts';
import { withoutCredentials } from '../model/words.ts';

const AGAIN = 'again';

/** Whether a report's folder is one that a printed command wrote, and so repeats a part of the report above it. */
export const isRepeat = (dir: string): boolean => basename(dir) === AGAIN;

/** The command that does the same again. It writes its report elsewhere, so that the one it was copied from stays. */
export function rerunOf(command: 'run' | 'check', operands: string[], { flags, reportDir }: Settings): string[] {
  const usual = join(DEFAULT_REPORT_DIR, AGAIN);
  const dir = resolve(reportDir) === resolve(usual) ? join(usual, AGAIN) : usual;
  const named = operands.map((operand) => withoutCredentials(operand).replace(/^-/, './-'));
  return ['seatrial', command, ...named, ...flags, `--report-dir=${dir}`];
}
