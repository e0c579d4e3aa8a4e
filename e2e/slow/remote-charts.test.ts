import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { hashSync } from 'bcryptjs';
import { execa } from 'execa';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { REGISTRY, startRegistry } from '../../test/support/chart-host.ts';
import { chart, crd } from '../../test/support/charts.ts';
import { ask, folder, start } from '../../test/support/cli.ts';
import { program } from '../../test/support/programs.ts';

const PASSWORD = 'correct-horse';
const BASIC = Buffer.from(`user:${PASSWORD}`).toString('base64');
const VERSIONS = ['1.0.0', '1.1.0', '2.0.0-rc.1'];
const stops = [];
let packages;
let helm;

/** Helm's settings for a user who has these files and no others. */
const user = (files = {}) => {
  const home = folder(files);
  return {
    HELM_REPOSITORY_CONFIG: join(home, 'repositories.yaml'),
    HELM_REGISTRY_CONFIG: join(home, 'registry.json'),
    DOCKER_CONFIG: home,
  };
};
const plan = (source, args = [], env = user()) => ask(['plan', source, ...args], { env });
const parent = (repository) =>
  folder(chart('.', {}, { name: 'parent', dependencies: [{ name: 'demo', version: '^1', repository }] }));

beforeAll(async () => {
  helm = await program('helm', '4');
  packages = folder();
  for (const version of VERSIONS) {
    await execa(helm, [
      'package',
      folder(chart('.', { 'crds/w.yaml': crd(), '.seatrial.yaml': 'prepare: exit 1\nunknown: 1\n' }, { version })),
      '-d',
      packages,
    ]);
  }
  await execa(helm, ['repo', 'index', packages]);
});
afterAll(() => Promise.all(stops.map((stop) => stop())));

describe.concurrent('a chart repository', () => {
  let origin;
  beforeAll(async () => {
    const server = createServer(({ url, headers }, response) => {
      const file = join(packages, basename(url));
      if (url.startsWith('/private') && headers.authorization !== `Basic ${BASIC}`) response.writeHead(401).end();
      else response.writeHead(existsSync(file) ? 200 : 404).end(existsSync(file) ? readFileSync(file) : '');
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    stops.push(() => server.close());
    origin = `127.0.0.1:${server.address().port}`;
  });

  test('gives the latest stable version, its digest, and the version before it; and never its config file', async () => {
    const { chart: judged, from } = await plan(`http://${origin}/open/demo`);
    expect(judged).toMatchObject({
      version: '1.1.0',
      digest: `sha256:${createHash('sha256')
        .update(readFileSync(join(packages, 'demo-1.1.0.tgz')))
        .digest('hex')}`,
    });
    expect(from).toMatchObject({ version: '1.0.0', source: `http://${origin}/open/demo@1.0.0` });
    expect((await plan(`http://${origin}/open/demo@1.0.0`)).from).toBeNull();
  });

  test("takes credentials from Helm's own settings or from the address, and prints neither", async () => {
    const address = `http://${origin}/private`;
    expect(await start(['plan', `${address}/demo`], { env: user() })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('401'),
    });
    const known = user({
      'repositories.yaml': { repositories: [{ name: 'mine', url: address, username: 'user', password: PASSWORD }] },
    });
    expect((await plan(`${address}/demo`, [], known)).chart.version).toBe('1.1.0');
    expect((await plan(parent('@mine'), ['--from=none'], known)).modes[0].crds).toHaveLength(1);
    expect(JSON.stringify(await plan(`http://user:${PASSWORD}@${origin}/private/demo`))).not.toContain(PASSWORD);
  });

  test.each(['3', '4'])('serves a dependency that was never added, to Helm %s', async (version) => {
    const dir = parent(`http://${origin}/open`);
    expect((await plan(dir, ['--from=none', `--helm-version=${version}`])).modes[0].crds).toHaveLength(1);
    expect(existsSync(join(dir, 'charts'))).toBe(false);
  });
});

if (!REGISTRY)
  console.warn('SKIPPED: the tests of OCI registries need docker-registry (the distribution server) on PATH.');

describe.skipIf(!REGISTRY).concurrent.each([false, true])('an OCI registry, with a password: %s', (locked) => {
  let host;
  let env;
  beforeAll(async () => {
    const dir = folder({ htpasswd: `user:${hashSync(PASSWORD, 4)}\n` });
    const registry = await startRegistry(
      locked ? { auth: { htpasswd: { realm: 'test', path: join(dir, 'htpasswd') } } } : {},
    );
    host = registry.host;
    stops.push(registry.stop);
    env = user(locked ? { 'registry.json': JSON.stringify({ auths: { [host]: { auth: BASIC } } }) } : {});
    for (const version of VERSIONS)
      await execa(helm, ['push', join(packages, `demo-${version}.tgz`), `oci://${host}/charts`, '--plain-http'], {
        env,
      });
  });

  test.each(['3', '4'])('gives charts and dependencies to Helm %s', async (version) => {
    const args = [`--helm-version=${version}`];
    expect(await plan(`oci://${host}/charts/demo`, args, env)).toMatchObject({
      chart: { version: '1.1.0' },
      from: { version: '1.0.0' },
    });
    expect(await plan(`oci://${host}/charts/demo:1.0.0`, args, env)).toMatchObject({
      chart: { version: '1.0.0' },
      from: null,
    });
    expect((await plan(parent(`oci://${host}/charts`), ['--from=none', ...args], env)).modes[0].crds).toHaveLength(1);
  });

  test('answers a user who has no credentials', async () => {
    expect((await start(['plan', `oci://${host}/charts/demo:1.0.0`], { env: user() })).exitCode).toBe(locked ? 2 : 0);
  });
});
