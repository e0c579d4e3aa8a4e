// Runs a case of test/support/cases.ts on a local control plane, and gives what was seen as the text of a recording.
import { cp, mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { dump } from 'js-yaml';
import type { Given } from '../src/config/options.ts';
import { resolveSettings } from '../src/config/settings.ts';
import { recordRepository } from '../src/library/check/check.ts';
import { recordChart } from '../src/library/run.ts';
import { lastAttempt, type TrialRecord } from '../src/model/record.ts';
import type { Host } from '../src/tools/workspace.ts';
import { ROOT } from './seatrial.ts';

/** An object is written as YAML, and null removes the file. */
type Files = Record<string, unknown>;

export interface RecordedCase {
  /** A folder of this repository to start from. */
  copy?: string;
  files?: Files;
  /** For `check`: what the pull request does to `files`. */
  change?: Files;
  /** Default: `to`, upgraded from `from`. */
  chart?: string;
  flags?: Given;
  trials?: string[];
}

const TEMP = await realpath(tmpdir());

/** One line for each trial or changed release, and nothing that belongs to this machine. */
function toText(head: object, key: string, entries: readonly object[], dir: string): string {
  const lines = entries.map((entry) => JSON.stringify(entry));
  const text = `${JSON.stringify(head).slice(0, -1)},"${key}":[\n${lines.join(',\n')}\n]}\n`
    .replaceAll(dir, 'CASE')
    .replaceAll(TEMP, 'TEMP')
    .replaceAll(tmpdir(), 'TEMP')
    .replaceAll(`${homedir()}/`, 'HOME/')
    .replaceAll(/seatrial-run-\w+/g, 'run');
  if (text.includes('PRIVATE KEY')) throw new Error('the recording holds a private key');
  return text;
}

function assertAnswered(trials: readonly TrialRecord[]): void {
  for (const entry of trials) {
    const { unknown } = lastAttempt(entry);
    if (unknown && !unknown.problem) throw new Error(`${entry.trial.id} has no answer: ${unknown.reason}`);
  }
}

async function writeFiles(dir: string, files: Files): Promise<void> {
  for (const [file, content] of Object.entries(files)) {
    await mkdir(dirname(join(dir, file)), { recursive: true });
    if (content === null) await rm(join(dir, file));
    else await writeFile(join(dir, file), typeof content === 'string' ? content : dump(content));
  }
}

async function recordRun(dir: string, { chart = 'to', flags, trials }: RecordedCase, host: Host): Promise<string> {
  const settings = await resolveSettings(chart, { from: 'from', cluster: 'local', jobs: '1', trial: trials, ...flags });
  return recordChart(settings, host, ({ recording: { underTest, trials: records }, scope }) => {
    assertAnswered(records);
    return Promise.resolve(toText({ underTest, ...scope }, 'trials', records, dir));
  });
}

async function recordCheck(dir: string, { change = {}, flags }: RecordedCase, host: Host): Promise<string> {
  const git = (...args: string[]): Promise<unknown> =>
    execa('git', ['-c', 'user.name=seatrial', '-c', 'user.email=seatrial@example.com', ...args], { cwd: dir });
  for (const args of [['init'], ['add', '--all'], ['commit', '--message=base']]) await git(...args);
  await writeFiles(dir, change);
  return recordRepository(
    [],
    { base: 'HEAD', cluster: 'local', jobs: '1', ...flags },
    host,
    ({ results, releases }) => {
      assertAnswered(results.cases.flatMap((seen) => ('trials' in seen ? seen.trials : [])));
      const read = releases.map(({ change, ...release }) => ({
        ...release,
        change: { ...change, step: undefined, orElse: undefined },
      }));
      return Promise.resolve(toText({ releases: read }, 'cases', results.cases, dir));
    },
  );
}

/** Changes the working folder while it runs. */
export async function recordCase(recorded: RecordedCase, signal: AbortSignal): Promise<string> {
  const dir = await mkdtemp(join(TEMP, 'seatrial-case-'));
  try {
    if (recorded.copy) await cp(join(ROOT, recorded.copy), dir, { recursive: true });
    await writeFiles(dir, recorded.files ?? {});
    process.chdir(dir);
    const host = { signal, log: { info(): void {}, warn: console.warn } };
    return await (recorded.change ? recordCheck : recordRun)(dir, recorded, host);
  } finally {
    process.chdir(ROOT);
    await rm(dir, { recursive: true, force: true });
  }
}
