import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { CouldNotTell, messageOf } from '../model/errors.ts';
import { withoutCredentials } from '../model/words.ts';
import { pause } from './patience.ts';
import { retry } from './retry.ts';
import type { Logger } from './workspace.ts';

export interface Fetching {
  signal: AbortSignal;
  log: Logger;
  /** For how long to try again, from the first failure. */
  retrySeconds: number;
  /** For one try. */
  seconds?: number;
}

/** Asking again would get the same answer. */
export class Unobtainable extends CouldNotTell {}

class WrongChecksum extends Error {}

class Refused extends Error {
  constructor(
    readonly status: number,
    readonly retryAfter: string | undefined,
  ) {
    super(`HTTP ${status}`);
  }
}

function isDefinite(error: unknown): boolean {
  // GitHub's rate limit is a 403 that says when to come back.
  if (error instanceof Refused) return error.status < 500 && ![408, 429].includes(error.status) && !error.retryAfter;
  return /CERT|UNABLE_TO_VERIFY|INVALID_(URL|ARG)|ENOSPC/.test(String((error as NodeJS.ErrnoException).code));
}

/** With a mirror set, `https://HOST/PATH` is asked for as `MIRROR/HOST/PATH`. */
function mirrored(url: string): string {
  const mirror = process.env.SEATRIAL_DOWNLOAD_MIRROR;
  return mirror ? url.replace('https://', () => `${mirror.replace(/\/$/, '')}/`) : url;
}

async function get<T>(address: string, fetching: Fetching, consume: (body: Readable) => Promise<T>): Promise<T> {
  const { signal, log, retrySeconds, seconds = 300 } = fetching;
  const { webClient } = await import('./web.ts');
  await using web = webClient();
  const url = mirrored(address);
  const attempt = async (): Promise<T> => {
    const { statusCode, headers, body } = await web.get(
      url,
      AbortSignal.any([signal, AbortSignal.timeout(seconds * 1000)]),
    );
    if (statusCode === 200) return consume(body);
    await body.dump();
    throw new Refused(statusCode, headers['retry-after']?.toString());
  };
  // When each of a host's addresses fails, the error has only a code.
  const why = (error: unknown): string =>
    `${withoutCredentials(url)}: ${messageOf(error) || (error as NodeJS.ErrnoException).code}`;
  let deadline: number | undefined;
  let mismatches = 0;
  // One wrong checksum may be a transfer that was cut short. Two are the file.
  const isFinal = (error: unknown): boolean => isDefinite(error) || mismatches > 1;
  const pauseAfter = (error: Error, failures: number): number | undefined => {
    if (error instanceof WrongChecksum) mismatches++;
    const now = Date.now();
    deadline ??= now + retrySeconds * 1000;
    if (isFinal(error) || now >= deadline) return undefined;
    const wait = pause(failures, (deadline - now) / 1000, error instanceof Refused ? error.retryAfter : undefined);
    log.info(`Could not download ${why(error)}. Trying again in ${Math.ceil(wait)} s`);
    return wait;
  };
  try {
    return await retry(attempt, pauseAfter, signal);
  } catch (error) {
    signal.throwIfAborted();
    throw new (isFinal(error) ? Unobtainable : CouldNotTell)(`could not download ${why(error)}`);
  }
}

export function downloadText(url: string, fetching: Fetching): Promise<string> {
  return get(url, fetching, text);
}

/** Saves a file, and leaves none unless it matches its entry in the checksum file. */
export async function download(url: string, checksums: string, file: string, fetching: Fetching): Promise<void> {
  const name = url.slice(url.lastIndexOf('/') + 1);
  const entries = (await downloadText(checksums, fetching)).split('\n').map((line) => line.trim().split(/\s+\*?/));
  const [expected] =
    entries.find(([sum, of = name]) => /^[\da-f]{64}$/.test(sum ?? '') && of.split('/').at(-1) === name) ?? [];
  if (!expected) throw new CouldNotTell(`${checksums} has no checksum for ${name}`);
  await get(url, fetching, async (body) => {
    const hash = createHash('sha256');
    try {
      await pipeline(
        body.on('data', (chunk: Buffer) => hash.update(chunk)),
        createWriteStream(file),
      );
      const actual = hash.digest('hex');
      if (actual !== expected) throw new WrongChecksum(`its checksum is ${actual}, not ${expected}`);
    } catch (error) {
      await rm(file, { force: true });
      throw error;
    }
  });
}
