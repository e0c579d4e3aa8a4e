import { setTimeout as sleep } from 'node:timers/promises';
import { CouldNotTell } from '../model/errors.ts';

export class TimedOut extends CouldNotTell {}

export interface Patience {
  seconds: number;
  signal?: AbortSignal;
  /** Count the seconds from the last time the answer changed. */
  whileMoving?: boolean;
}

/**
 * Polls until `pending` returns nothing. What it returns until then says what is awaited, and goes into the error.
 * The pause grows with the time spent, and with the cost of asking, since polling takes CPU from the servers.
 */
export async function until(pending: () => Promise<string | undefined>, patience: Patience): Promise<void> {
  const start = performance.now();
  let since = start;
  let last: string | undefined;
  for (;;) {
    patience.signal?.throwIfAborted();
    const asked = performance.now();
    const awaited = await pending();
    if (!awaited) return;
    const now = performance.now();
    if (patience.whileMoving && awaited !== last) since = now;
    last = awaited;
    if (now - since > patience.seconds * 1000) throw new TimedOut(`gave up after ${patience.seconds} s: ${awaited}`);
    await sleep(Math.min(1000, Math.max(15, (now - start) / 10, now - asked)));
  }
}

/** As `until`, for a wait that may run out. Says whether the condition came true. */
export async function atMost(pending: () => Promise<string | undefined>, patience: Patience): Promise<boolean> {
  try {
    await until(pending, patience);
    return true;
  } catch (error) {
    if (error instanceof TimedOut) return false;
    throw error;
  }
}
