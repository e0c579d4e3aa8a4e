import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { messageOf } from '../../model/errors.ts';
import type { Workspace } from '../../tools/workspace.ts';
import { kubeconfigFor } from './connection.ts';
import type { Http } from './http.ts';

export interface Relay {
  kubeconfig: string;
  close(): Promise<unknown>;
}

/** Marks an error that the relay, not the API server, gave. */
export const RELAY_FAULT = 'seatrial did not pass this on';

async function forward(http: Http, path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const method = request.method ?? 'GET';
  const { host: _host, connection: _connection, 'accept-encoding': _encoding, ...headers } = request.headers;
  if (method !== 'GET') await http.guard?.check(method, path);
  // The guard reads what was created, and does not read protobuf.
  if (method !== 'GET' && http.guard) headers.accept = 'application/json';
  const outgoing = await http.connection.open(method, path, headers, http.signal);
  outgoing.on('error', () => response.destroy());
  response.on('close', () => response.writableFinished || outgoing.destroy());
  const [answer] = (await once(request.pipe(outgoing), 'response')) as [IncomingMessage];
  const body = answer.statusCode === 201 && http.guard ? await buffer(answer) : undefined;
  if (body) await http.guard?.created(path, body.toString());
  response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
  await pipeline(body ? [body] : answer, response);
}

/**
 * A loopback stand-in for the API server, for Helm and kubectl to talk to. It puts their writes before the guard,
 * and can give them another field manager: the Helm CLI is always "helm", and a controller that embeds it is not.
 */
export async function startRelay(workspace: Workspace, http: Http, fieldManager?: string): Promise<Relay> {
  // Clients send no credentials over plain HTTP, so the secret is in the path.
  const secret = `/${randomUUID()}`;
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${secret}/`)) return void response.writeHead(404).end();
    let path = request.url.slice(secret.length);
    if (fieldManager) path = path.replace(/([?&]fieldManager=)helm(?=&|$)/, `$1${fieldManager}`);
    forward(http, path, request, response).catch((error: unknown) => {
      if (response.headersSent) return void response.destroy();
      const status = {
        kind: 'Status',
        apiVersion: 'v1',
        status: 'Failure',
        code: 403,
        message: `${RELAY_FAULT}: ${messageOf(error)}`,
      };
      response.writeHead(403, { 'content-type': 'application/json' }).end(JSON.stringify(status));
    });
  });
  const close = workspace.defer(() => {
    server.close().closeAllConnections();
    return Promise.resolve();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}${secret}`;
  return { kubeconfig: await workspace.file('kubeconfig', kubeconfigFor({ server: address }, {})), close };
}
