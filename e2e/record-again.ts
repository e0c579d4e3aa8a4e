// Makes a recording again, to compare with the one in test/recordings/.
import { beforeAll, vi } from 'vitest';
import { recordCase } from '../scripts/recorder.ts';
import { ENV } from '../test/support/cli.ts';
import { quietHost } from '../test/support/programs.ts';

beforeAll(() => {
  for (const [name, value] of Object.entries(ENV)) vi.stubEnv(name, value);
});

export const STALE = 'a trial no longer writes what was recorded: use "npm run record"';

/** Changes the working folder meanwhile, so no other test of the file may run beside it. */
export const recordAgain = async (recordedCase) => JSON.parse(await recordCase(recordedCase, quietHost.signal));

const UID_OR_DIGEST = /\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{64})\b/g;
const WORK_FILE = /(?<=TEMP\/run\/)\d+/g;
const TIME = /\b\d{4}-\d\d-\d\dT[\d:.]+Z|\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) \w{3} +\d+ [\d:]{8} \d{4}/g;

/** A recording without what differs each time it is made. UIDs and digests are numbered, since rules ask which are equal. */
export function steady(recording) {
  const uids = [];
  const numbered = (uid) => `UID-${uids.includes(uid) ? uids.indexOf(uid) : uids.push(uid) - 1}`;
  const text = JSON.stringify(recording, (key, value) => {
    if (key === 'seconds' || key === 'resourceVersion') return 0;
    const isMap = typeof value === 'object' && value !== null && !Array.isArray(value);
    return isMap ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  });
  return JSON.parse(text.replace(UID_OR_DIGEST, numbered).replace(WORK_FILE, 'N').replace(TIME, 'TIME'));
}
