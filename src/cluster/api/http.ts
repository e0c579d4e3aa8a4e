import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { CouldNotTell, messageOf } from '../../model/errors.ts';
import { retry } from '../../tools/retry.ts';
import type { Connection } from './connection.ts';
import { ApiError, ApiFault, errorOf, isCacheStarting } from './status.ts';

/** Sees every request that could change the cluster. */
export interface WriteGuard {
  /** Throws if the request must not be sent. */
  check(method: string, path: string): Promise<void>;
  created(path: string, body: string): Promise<void>;
}

export interface Request {
  body?: unknown;
  contentType?: string;
  accept?: string;
}

const SECONDS_FOR_A_REQUEST = 90;
const TRIES_WHEN_BUSY = 5;
const LONGEST_PAUSE_SECONDS = 30;

/**
 * Whether a request was turned away only for now. A cache asks for longer pauses the longer it has failed to start, as
 * one does whose conversion webhook is down, and is then not worth waiting for.
 */
function isBusy(error: Error, retryAfter: number): boolean {
  if (!(error instanceof ApiError || error instanceof ApiFault) || error.code !== 429) return false;
  return isCacheStarting(error) ? retryAfter <= 2 : error instanceof ApiFault;
}

export class Http {
  guard?: WriteGuard;

  constructor(
    readonly connection: Connection,
    public signal: AbortSignal | undefined,
  ) {}

  async open(method: string, path: string, request: Request, signal = this.signal): Promise<IncomingMessage> {
    const body = request.body === undefined ? undefined : JSON.stringify(request.body);
    const headers = {
      accept: request.accept ?? 'application/json',
      'user-agent': 'seatrial',
      ...(body && {
        'content-type': request.contentType ?? 'application/json',
        'content-length': String(Buffer.byteLength(body)),
      }),
    };
    const outgoing = await this.connection.open(method, path, headers, signal);
    // Once there is a response, its stream reports any failure.
    outgoing.on('error', () => undefined);
    outgoing.setTimeout(path.includes('watch=') ? 0 : SECONDS_FOR_A_REQUEST * 1000, () =>
      outgoing.destroy(new Error('no answer')),
    );
    try {
      const [response] = (await once(outgoing.end(body), 'response')) as [IncomingMessage];
      return response;
    } catch (error) {
      // A server may close an idle connection just as it is used again. Only a POST is not safe to repeat.
      const wasStale = outgoing.reusedSocket && (error as NodeJS.ErrnoException).code === 'ECONNRESET';
      if (wasStale && method !== 'POST') return this.open(method, path, request, signal);
      throw error;
    }
  }

  private async exchange(
    method: string,
    path: string,
    request: Request,
  ): Promise<[code: number, body: string, retryAfter: number]> {
    try {
      const response = await this.open(method, path, request);
      return [response.statusCode ?? 0, await text(response), Number(response.headers['retry-after']) || 1];
    } catch (error) {
      this.signal?.throwIfAborted();
      throw new CouldNotTell(`the cluster did not answer: ${messageOf(error)}`);
    }
  }

  async text(method: string, path: string, request: Request = {}): Promise<string> {
    if (method !== 'GET') await this.guard?.check(method, path);
    let retryAfter = 0;
    return retry(
      async () => {
        const [code, body, seconds] = await this.exchange(method, path, request);
        if (code === 201) await this.guard?.created(path, body);
        if (code < 300) return body;
        retryAfter = seconds;
        throw errorOf(method, code, body);
      },
      // A busy server has done nothing with the request, so even a write is safe to repeat.
      (error, failures) =>
        failures < TRIES_WHEN_BUSY && isBusy(error, retryAfter)
          ? Math.min(retryAfter, LONGEST_PAUSE_SECONDS)
          : undefined,
      this.signal,
    );
  }

  async json<T>(method: string, path: string, request?: Request): Promise<T> {
    return JSON.parse(await this.text(method, path, request)) as T;
  }
}
