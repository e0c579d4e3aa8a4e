import { BadInput } from '../model/errors.ts';

const LONGEST_BACKOFF = 15;

/** For how many seconds a failed download is tried again. */
export function patience(): number {
  const given = process.env.SEATRIAL_DOWNLOAD_RETRY_SECONDS || '60';
  if (/^\d{1,5}(\.\d+)?$/.test(given)) return Number(given);
  throw new BadInput(`SEATRIAL_DOWNLOAD_RETRY_SECONDS: expected a number of seconds such as 60, and found "${given}"`);
}

/** The seconds to wait after this many failures. `retryAfter` is the server's header: seconds, or a date. */
export function pause(failures: number, secondsLeft: number, retryAfter = '', now = Date.now()): number {
  const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - now) / 1000;
  const backoff = Math.min(0.5 * 2 ** (failures - 1), LONGEST_BACKOFF);
  return Math.min(Math.max(backoff, asked || 0), secondsLeft);
}
