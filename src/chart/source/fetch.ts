import pRetry from 'p-retry';
import { CouldNotTell, messageOf } from '../../model/errors.ts';
import { isPassing } from '../../model/faults.ts';
import type { Workspace } from '../../tools/workspace.ts';

/** Pauses of 1, 2 and 4 s. */
const RETRIES = 3;

/** Asks a registry or a repository again while it is busy or out of reach. If it stays so, the input is not to blame. */
export async function patiently<T>({ log, signal }: Workspace, fetch: () => Promise<T>): Promise<T> {
  const mayPass = (error: unknown): boolean => !signal.aborted && isPassing(messageOf(error));
  return pRetry(fetch, {
    retries: RETRIES,
    signal,
    shouldRetry(error) {
      if (mayPass(error)) log.info(`Trying again: ${error.message.replace(/\s*\n\s*/g, '; ')}`);
      return mayPass(error);
    },
  }).catch((error: unknown) => {
    throw mayPass(error) ? new CouldNotTell(`${messageOf(error)} (tried ${RETRIES + 1} times)`) : error;
  });
}
