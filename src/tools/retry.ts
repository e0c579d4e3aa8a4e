import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';

/**
 * Tries again after each failure, until `pauseAfter` gives no number of seconds to wait. Then it throws the last error.
 * The pause is the caller's and not p-retry's, since a server may say how long it must be.
 */
export function retry<T>(
  attempt: () => Promise<T>,
  pauseAfter: (error: Error, failures: number) => number | undefined,
  signal: AbortSignal | undefined,
): Promise<T> {
  return pRetry(attempt, {
    forever: true,
    minTimeout: 0,
    maxTimeout: 0,
    async onFailedAttempt(error) {
      const seconds = signal?.aborted ? undefined : pauseAfter(error, error.attemptNumber);
      if (seconds === undefined) throw error;
      await sleep(Math.ceil(seconds * 1000), undefined, { signal });
    },
  }).catch((error: unknown) => {
    signal?.throwIfAborted();
    throw error;
  });
}
