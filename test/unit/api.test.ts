import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../src/cluster/api/connection.ts';
import { Http } from '../../src/cluster/api/http.ts';
import { ApiError } from '../../src/cluster/api/status.ts';

/** A server whose watch cache is starting for its first few requests. */
async function starting(requests, retryAfter, signal) {
  const seen = { requests: 0 };
  const server = createServer((_request, response) => {
    if (++seen.requests > requests) return void response.end('{"items":[]}');
    response.writeHead(429, { 'retry-after': retryAfter }).end('{"message":"storage is (re)initializing"}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { seen, http: new Http(connect(`http://127.0.0.1:${server.address().port}`), signal) };
}

test('a list is asked for again while its watch cache starts', async () => {
  const { http, seen } = await starting(1, '1');
  expect(await http.json('GET', '/apis/example.com/v1/widgets')).toEqual({ items: [] });
  expect(seen.requests).toBe(2);
});

test('a cache that has long failed to start is a kind that cannot be read', async () => {
  const { http, seen } = await starting(99, '30');
  await expect(http.json('GET', '/apis/example.com/v1/widgets')).rejects.toThrow(ApiError);
  expect(seen.requests).toBe(1);
});

test('a busy server is asked five times', async () => {
  const { http, seen } = await starting(99, '0.001');
  await expect(http.json('GET', '/apis/example.com/v1/widgets')).rejects.toMatchObject({ code: 429 });
  expect(seen.requests).toBe(5);
});

test('a signal ends the tries with its reason, even one that is no error', async () => {
  const controller = new AbortController();
  const { http } = await starting(99, '2', controller.signal);
  const answer = http.json('GET', '/apis/example.com/v1/widgets');
  controller.abort('enough');
  await expect(answer).rejects.toBe('enough');
});

test.each([
  ['GET', '{}'],
  ['POST', 'the cluster did not answer: socket hang up'],
])('a %s on a connection that the server closes as it is used again gives %s', async (method, expected) => {
  const used = new WeakSet();
  const server = createServer(({ socket }, response) => {
    if (used.has(socket)) return void socket.destroy();
    used.add(socket);
    response.end('{}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const http = new Http(connect(`http://127.0.0.1:${server.address().port}`), undefined);
  await http.text('GET', '/version');
  expect(await http.text(method, '/version').catch(({ message }) => message)).toBe(expected);
});
