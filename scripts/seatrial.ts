import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { canonical } from '../src/model/data.ts';
import type { Report } from '../src/report/schema.ts';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.js');

export interface Finished {
  exitCode: number | undefined;
  output: string;
  seconds: number;
  report: Report | undefined;
}

/** Runs the built command, and reads the report that it wrote. */
export async function runTrials(args: string[], reportDir: string, { cwd }: { cwd?: string } = {}): Promise<Finished> {
  const result = await execa(process.execPath, [CLI, 'run', ...args, `--report-dir=${reportDir}`], {
    cwd,
    reject: false,
    all: true,
  });
  const file = join(reportDir, 'report.json');
  const report = existsSync(file) ? (JSON.parse(await readFile(file, 'utf8')) as Report) : undefined;
  return { exitCode: result.exitCode, output: result.all, seconds: result.durationMs / 1000, report };
}

/** The trials whose outcome is not the same in two reports, each as a line to print. */
export function differences(a: Report, b: Report, names: [string, string]): string[] {
  const others = new Map(b.trials.map((trial) => [trial.id, trial]));
  return a.trials.flatMap((trial) => {
    const sides = [trial, others.get(trial.id)].map((own) => `${own?.verdict} ${canonical(own?.outcome)}`);
    const unanswered = [trial, others.get(trial.id)].map((own) => (own?.reason ? ` (${own.reason})` : ''));
    return sides[0] === sides[1]
      ? []
      : [`${trial.id}\n${sides.map((side, index) => `  ${names[index]}: ${side}${unanswered[index]}`).join('\n')}`];
  });
}

/** The findings that only one of two reports has, word for word, each as a line to print. */
export function findingsApart(a: Report, b: Report, names: [string, string]): string[] {
  const [first = [], second = []] = [a, b].map(({ findings }) => findings.map((finding) => canonical(finding)));
  const only = (own: string[], other: string[], name: string): string[] =>
    own.filter((finding) => !other.includes(finding)).map((finding) => `only ${name}: ${finding}`);
  return [...only(first, second, names[0]), ...only(second, first, names[1])];
}
