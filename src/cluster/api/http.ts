import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Cause } from '../../crd/repair.ts';
import { CouldNotTell, messageOf } from '../../model/errors.ts';
import type { Connection } from './connection.ts';

/** The API server answered, with an error. */
export class ApiError extends Error {
  constructor(
    readonly code: number,
    message: string,
    readonly causes: Cause[] = [],
  ) {
    super(message);
  }
}

/** For `catch`: these status codes are answers, and anything else is still an error. */
export function allowing(...codes: number[]): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof ApiError && codes.includes(error.code)) return undefined;
    throw error;
  };
}

/** For `catch`: the server's refusal as a value. */
export function refusal(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  throw error;
}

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

/** Faults of the cluster itself, which say nothing about the chart. */
export const CLUSTER_FAULT =
  /etcdserver:|no space left on device|database space exceeded|rpc error: code = (Unavailable|DeadlineExceeded)|cluster unreachable|apiserver is shutting down|request did not complete within|unable to return a response in the time allotted/i;

const SECONDS_FOR_A_REQUEST = 90;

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
    const [response] = (await once(outgoing.end(body), 'response')) as [IncomingMessage];
    return response;
  }

  async text(method: string, path: string, request: Request = {}): Promise<string> {
    if (method !== 'GET') await this.guard?.check(method, path);
    let code: number;
    let body: string;
    try {
      const response = await this.open(method, path, request);
      [code, body] = [response.statusCode ?? 0, await text(response)];
    } catch (error) {
      this.signal?.throwIfAborted();
      throw new CouldNotTell(`the API server did not answer: ${messageOf(error)}`);
    }
    if (code === 201) await this.guard?.created(path, body);
    if (code < 300) return body;
    const status = (body.startsWith('{') ? JSON.parse(body) : {}) as {
      message?: string;
      details?: { causes?: Cause[] };
    };
    const message = status.message ?? (body.trim() || `HTTP ${code}`);
    if (CLUSTER_FAULT.test(message) || code === 401) throw new CouldNotTell(`the API server failed: ${message}`);
    throw new ApiError(code, message, status.details?.causes);
  }

  async json<T>(method: string, path: string, request?: Request): Promise<T> {
    return JSON.parse(await this.text(method, path, request)) as T;
  }
}
