import pRetry from 'p-retry';
import { CouldNotTell, messageOf } from '../../model/errors.ts';
import { isPassing } from '../../model/faults.ts';
import { Overrun } from '../../tools/process.ts';
import type { ChartTools } from '../tools.ts';

/** Pauses of 1, 2 and 4 s. */
const RETRIES = 3;
const SHORT_SECONDS = 20;
const EVERYWHERE = '*';

/** `limit` is to be laid over the options of the program that fetches. */
type Fetch<T> = (limit: { seconds?: number }) => Promise<T>;

/** Tools for what the user did not ask for, and so must not wait for. */
export function withoutRetries(tools: ChartTools): ChartTools {
  return { ...tools, outOfReach: new Map() };
}

/** One short try. What failed is not asked again, and once a try has run out of time, nothing is. */
async function once<T>(outOfReach: Map<string, unknown>, addresses: string[], fetch: Fetch<T>): Promise<T> {
  const key = addresses.toSorted().join();
  const known = outOfReach.get(key) ?? outOfReach.get(EVERYWHERE);
  if (known) throw new CouldNotTell(`not fetched, after this: ${messageOf(known)}`);
  return fetch({ seconds: SHORT_SECONDS }).catch((error: unknown) => {
    if (error instanceof Overrun) outOfReach.set(EVERYWHERE, error);
    else if (isPassing(messageOf(error))) outOfReach.set(key, error);
    throw error;
  });
}

/** Asks a registry or a repository again while it is busy or out of reach. If it stays so, the input is not to blame. */
export async function retryFetch<T>(tools: ChartTools, addresses: string[], fetch: Fetch<T>): Promise<T> {
  if (tools.outOfReach && addresses.length > 0) return once(tools.outOfReach, addresses, fetch);
  const { log, signal } = tools.workspace;
  const mayPass = (error: unknown): boolean => !signal.aborted && isPassing(messageOf(error));
  return pRetry(() => fetch({}), {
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
