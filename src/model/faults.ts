// Helm, kubectl and the API server say only in words whether the chart failed or something else did.

const MACHINE = /no space left|disk quota exceeded|cannot allocate memory|too many open files|^(panic|fatal error): /im;

/** A request that is too large for etcd is the chart's own. */
const STORAGE =
  /etcdserver: (?!request is too large)|database space exceeded|rpc error: code = (Unavailable|DeadlineExceeded)/;

const SERVER =
  /cluster unreachable|apiserver is shutting down|request did not complete within|in the time allotted|Too many requests, please|the server (has received too many requests|is currently unable to handle|has asked for the client to provide)|an error on the server \(/i;

const ACCESS = /is forbidden: User \S+ cannot|attempting to grant RBAC permissions/;

const NETWORK =
  /dial tcp|i\/o timeout|connection re(set|fused)|client connection lost|TLS handshake timeout|": (unexpected )?EOF|: (429|5\d\d) [A-Z]|status code (429|5\d\d)/;

export const WEBHOOK_DOWN = /failed calling webhook|conversion webhook for/;

/** Where Helm begins to quote a template: what it gave to `fail` or `required`, or the expression that went wrong. */
const TEMPLATE_ERROR = /(execution error at \()|executing "[^"\n]*" at <|parse error (at \(|in \(|on )/;

/** An error without the words that a template chose. Only a `lookup` passes on what the cluster said. */
export function withoutTemplateText(message: string): string {
  const found = TEMPLATE_ERROR.exec(message);
  if (!found) return message;
  const lookup = found[1] ? undefined : /error calling lookup:.*/s.exec(message.slice(found.index));
  return message.slice(0, found.index) + (lookup?.[0] ?? '');
}

/** Whether a download failed in a way that may pass. An answer that was cut short has no words but "EOF". */
export function isPassing(message: string): boolean {
  return NETWORK.test(message) || /unexpected EOF|stream error: |toomanyrequests/i.test(message);
}

/** Whether an error comes of the machine, the network or the cluster, and so says nothing about the chart. */
export function isFault(error: string): boolean {
  const message = withoutTemplateText(error);
  if ([MACHINE, STORAGE].some((pattern) => pattern.test(message))) return true;
  // The chart's own webhook can fail in all the ways that a server does.
  const lines = message.split('\n').filter((line) => !WEBHOOK_DOWN.test(line));
  return lines.some((line) => [SERVER, ACCESS, NETWORK].some((pattern) => pattern.test(line)));
}
