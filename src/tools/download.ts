import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import pRetry, { AbortError } from 'p-retry';
import { CouldNotTell, messageOf } from '../model/errors.ts';
import { withoutCredentials } from '../model/words.ts';

export interface Fetching {
  signal: AbortSignal;
  /** For one try. */
  seconds?: number;
}

/** With a mirror set, `https://HOST/PATH` is asked for as `MIRROR/HOST/PATH`. */
function mirrored(url: string): string {
  const mirror = process.env.SEATRIAL_DOWNLOAD_MIRROR;
  return mirror ? url.replace('https://', () => `${mirror.replace(/\/$/, '')}/`) : url;
}

async function get<T>(address: string, fetching: Fetching, consume: (body: Readable) => Promise<T>): Promise<T> {
  // undici is CommonJS, so its chunk of the bundle has only a default export.
  const { EnvHttpProxyAgent, interceptors, request } = (await import('undici')).default;
  const url = mirrored(address);
  const agent = new EnvHttpProxyAgent({ headersTimeout: 30_000, bodyTimeout: 30_000 });
  const dispatcher = agent.compose(interceptors.redirect({ maxRedirections: 5 }));
  const attempt = async (): Promise<T> => {
    const signal = AbortSignal.any([fetching.signal, AbortSignal.timeout((fetching.seconds ?? 300) * 1000)]);
    const { statusCode, body } = await request(url, { dispatcher, signal });
    if (statusCode === 200) return consume(body);
    await body.dump();
    throw statusCode === 404 ? new AbortError('HTTP 404') : new Error(`HTTP ${statusCode}`);
  };
  try {
    return await pRetry(attempt, { retries: 2, minTimeout: 500, signal: fetching.signal });
  } catch (error) {
    fetching.signal.throwIfAborted();
    throw new CouldNotTell(`could not download ${withoutCredentials(url)}: ${messageOf(error)}`);
  } finally {
    await agent.destroy();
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
      if (actual !== expected) throw new Error(`its checksum is ${actual}, not ${expected}`);
    } catch (error) {
      await rm(file, { force: true });
      throw error;
    }
  });
}
