import type { Cause } from '../../crd/denial.ts';
import { CouldNotTell } from '../../model/errors.ts';
import { isFault } from '../../model/faults.ts';

/** The API server refused, because of what was asked or of something that the chart put there. */
export class ApiError extends Error {
  constructor(
    readonly code: number,
    message: string,
    readonly causes: Cause[] = [],
  ) {
    super(message);
  }
}

/** The API server refused, or failed, for reasons of its own. */
export class ApiFault extends CouldNotTell {
  constructor(
    readonly code: number,
    message: string,
  ) {
    super(`the cluster failed: ${message}`);
  }
}

/** A kind cannot be listed until its watch cache has started, and never while the webhook that converts it is down. */
export function isCacheStarting({ message }: { message: string }): boolean {
  return message.includes('storage is (re)initializing');
}

const FROM_A_WEBHOOK = /webhook|denied request/;
const TOO_LARGE = /request is too large|larger than max/;

function isOwnTrouble(method: string, code: number, message: string | undefined): boolean {
  const charts = message && (FROM_A_WEBHOOK.test(message) || TOO_LARGE.test(message) || isCacheStarting({ message }));
  if (charts && !isFault(message)) return false;
  // Server-side apply answers 500 to an object that does not fit its schema.
  const misfit = method === 'PATCH' && code === 500 && message?.startsWith('Internal error') === false;
  return code === 401 || code === 429 || (code >= 500 && !misfit) || isFault(message ?? '');
}

/** What a response that is no success means. */
export function errorOf(method: string, code: number, body: string): ApiError | ApiFault {
  const status = (body.startsWith('{') ? JSON.parse(body) : {}) as { message?: string; details?: { causes?: Cause[] } };
  const message = status.message ?? (body.trim() || `HTTP ${code}`);
  return isOwnTrouble(method, code, status.message)
    ? new ApiFault(code, message)
    : new ApiError(code, message, status.details?.causes);
}

/** For `catch`: these status codes are answers, and anything else is still an error. */
export function allowing(...codes: number[]): (error: unknown) => undefined {
  return (error) => {
    if ((error instanceof ApiError || error instanceof ApiFault) && codes.includes(error.code)) return undefined;
    throw error;
  };
}

/** For `catch`: the server's refusal as a value. */
export function refusal(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  throw error;
}

/** For `catch`, on a read: what is behind a conversion webhook that is down cannot be had. */
export function unreadable(error: unknown): undefined {
  if (refusal(error).code < 429) throw error;
  return undefined;
}
