import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';

/** Starts a server on loopback. */
export async function listening(server, port = 0) {
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const bound = server.address().port;
  return {
    port: bound,
    url: `http://127.0.0.1:${bound}`,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

/** A proxy whose every tunnel leads to one loopback port, whatever host is asked for. */
export async function startProxy(port) {
  const asked = [];
  const server = createServer((_request, response) => response.writeHead(405).end());
  server.on('connect', ({ url }, client) => {
    asked.push(url);
    const target = connect(port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
    pipeline(client, target, client, () => undefined);
  });
  return { ...(await listening(server)), asked };
}

/** Every proxy variable in both spellings, so that none of the machine's is left in force. */
export function proxyEnv(url = '', except = '') {
  return { HTTP_PROXY: url, http_proxy: url, HTTPS_PROXY: url, https_proxy: url, NO_PROXY: except, no_proxy: except };
}
