// Runs the cases of test/support/cases.ts on a local control plane, and saves what was seen in test/recordings/.
// Give names to record only those: npm run record -- losses schemas
import { cp, mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { dump } from 'js-yaml';
import type { Given } from '../src/config/options.ts';
import { resolveSettings } from '../src/config/settings.ts';
import { recordChart } from '../src/library/run.ts';
import { lastAttempt, type Recording } from '../src/model/record.ts';
import { ROOT } from './seatrial.ts';

interface Case {
  /** A folder of this repository to start from. */
  copy?: string;
  /** Files to add. An object is written as YAML. */
  files?: Record<string, unknown>;
  /** Default: `to`, upgraded from `from`. */
  chart?: string;
  flags?: Given;
  trials: string[];
}

// Tests have no types, so the compiler must not follow this import.
const { CASES } = (await import(join(ROOT, 'test/support/cases.ts'))) as { CASES: Record<string, Case> };
const TEMP = await realpath(tmpdir());
const stop = new AbortController();
process.on('SIGINT', () => stop.abort(new Error('interrupted')));

/** One line for each trial, and nothing that belongs to this machine. */
function toText({ trials, ...rest }: Recording, dir: string): string {
  const lines = trials.map((trial) => JSON.stringify(trial));
  const text = `${JSON.stringify(rest).slice(0, -1)},"trials":[\n${lines.join(',\n')}\n]}\n`
    .replaceAll(dir, 'CASE')
    .replaceAll(TEMP, 'TEMP')
    .replaceAll(tmpdir(), 'TEMP')
    .replaceAll(`${homedir()}/`, 'HOME/')
    .replaceAll(/seatrial-run-\w+/g, 'run');
  if (text.includes('PRIVATE KEY')) throw new Error('the recording holds a private key');
  return text;
}

async function record(name: string, { copy, files = {}, chart = 'to', flags, trials }: Case): Promise<void> {
  const dir = await mkdtemp(join(TEMP, 'seatrial-case-'));
  try {
    if (copy) await cp(join(ROOT, copy), dir, { recursive: true });
    for (const [file, content] of Object.entries(files)) {
      await mkdir(dirname(join(dir, file)), { recursive: true });
      await writeFile(join(dir, file), typeof content === 'string' ? content : dump(content));
    }
    process.chdir(dir);
    const given = { from: 'from', cluster: 'local', jobs: '1', trial: trials, ...flags };
    const host = { signal: stop.signal, log: { info(): void {}, warn: console.warn } };
    await recordChart(await resolveSettings(chart, given), host, async (recording) => {
      for (const entry of recording.trials) {
        const { unknown } = lastAttempt(entry);
        if (unknown && !unknown.problem) throw new Error(`${entry.trial.id} has no answer: ${unknown.reason}`);
      }
      await writeFile(join(ROOT, 'test/recordings', `${name}.json`), toText(recording, dir));
    });
  } finally {
    process.chdir(ROOT);
    await rm(dir, { recursive: true, force: true });
  }
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CASES);
for (const name of names) {
  if (stop.signal.aborted) break;
  const started = performance.now();
  try {
    const own = CASES[name];
    if (!own) throw new Error(`expected one of ${Object.keys(CASES).join(', ')}`);
    await record(name, own);
    console.log(`${name}: ${Math.round((performance.now() - started) / 1000)} s`);
  } catch (error) {
    console.error(`${name}: ${String(error)}`);
    process.exitCode = 1;
  }
}
