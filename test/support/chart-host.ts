import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { execa } from 'execa';
import getPort from 'get-port';
import { vi } from 'vitest';
import which from 'which';
import { folder } from './cli.ts';
import { program } from './programs.ts';
import { listening } from './servers.ts';

export const REGISTRY = which.sync('docker-registry', { nothrow: true });

/** Starts an OCI registry on loopback. */
export async function startRegistry(settings = {}) {
  const host = `127.0.0.1:${await getPort({ host: '127.0.0.1' })}`;
  const config = folder({ 'c.yaml': { version: '0.1', storage: { inmemory: {} }, http: { addr: host }, ...settings } });
  const server = execa(REGISTRY, ['serve', join(config, 'c.yaml')], { reject: false, stdio: 'ignore' });
  await vi.waitFor(() => fetch(`http://${host}/v2/`), { timeout: 30_000 });
  return { host, stop: () => server.kill() };
}

/** Serves each list of charts as a repository at url/NAME, and where there is a registry, at oci/NAME too. */
export async function hostCharts(repositories, { registry = false } = {}) {
  const [helm, top] = [await program('helm', '4'), folder()];
  const started = registry && REGISTRY ? await startRegistry() : undefined;
  for (const [name, charts] of Object.entries(repositories)) {
    const dir = join(top, name);
    await execa(helm, ['package', ...charts.map((files) => folder(files)), '-d', dir]);
    for (const file of started ? readdirSync(dir) : [])
      await execa(helm, ['push', join(dir, file), `oci://${started.host}/${name}`, '--plain-http']);
    await execa(helm, ['repo', 'index', dir]);
  }
  const server = await listening(
    createServer(({ url }, response) => {
      const found = existsSync(join(top, url));
      response.writeHead(found ? 200 : 404).end(found ? readFileSync(join(top, url)) : '');
    }),
  );
  return {
    url: server.url,
    oci: started && `oci://${started.host}`,
    stop() {
      started?.stop();
      server[Symbol.dispose]();
    },
  };
}
