// Saves the recordings of test/recordings/. Give names to record only those: npm run record -- losses schemas
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type RecordedCase, recordCase } from './recorder.ts';
import { ROOT } from './seatrial.ts';

// Tests have no types, so the compiler must not follow this import.
const { CASES, CHANGES } = (await import(join(ROOT, 'test/support/cases.ts'))) as Record<
  string,
  Record<string, RecordedCase>
>;
const all = { ...CASES, ...CHANGES };
const stop = new AbortController();
process.on('SIGINT', () => stop.abort(new Error('interrupted')));

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(all)) {
  if (stop.signal.aborted) break;
  const started = performance.now();
  try {
    const recorded = all[name];
    if (!recorded) throw new Error(`expected one of ${Object.keys(all).join(', ')}`);
    await writeFile(join(ROOT, 'test/recordings', `${name}.json`), await recordCase(recorded, stop.signal));
    console.log(`${name}: ${Math.round((performance.now() - started) / 1000)} s`);
  } catch (error) {
    console.error(`${name}: ${String(error)}`);
    process.exitCode = 1;
  }
}
