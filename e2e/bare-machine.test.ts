import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { execa, execaSync } from 'execa';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import which from 'which';
import { ROOT } from '../scripts/seatrial.ts';
import { startAction } from '../test/support/action.ts';
import { folder, reportIn } from '../test/support/cli.ts';
import { startMirror } from '../test/support/mirror.ts';
import { proxyEnv, startProxy } from '../test/support/servers.ts';
import { stage } from './cases.ts';
import { bareMachine, expectCheckToWork, expectFixToWork, projectWithPackage } from './installed.ts';

const EXAMPLE = join(ROOT, 'examples/widget-operator');
const INSPECT = ['inspect', `${EXAMPLE}/v2`, '--from=none'];
const isArchive = (url) => url.endsWith('.tar.gz');

const CAN_MOUNT = !execaSync('unshare', ['-rm', 'true'], { reject: false }).failed;
if (!CAN_MOUNT) console.warn('SKIPPED: a read-only HOME needs a user namespace, for `unshare -rm`.');

let command;
beforeAll(async () => {
  command = join(await projectWithPackage(), 'node_modules/.bin/seatrial');
});

describe.concurrent('installed from npm pack, with only Node and git', () => {
  test("the README's first command fetches every program that it needs, and fix and check only what they miss", async () => {
    using mirror = await startMirror();
    const [machine, cwd] = [bareMachine(command, mirror), folder()];
    const { seatrial, cached, cache } = machine;
    const { exitCode, all } = await seatrial(
      [
        'run',
        `${EXAMPLE}/v2`,
        `--from=${EXAMPLE}/v1`,
        '--trial=default/helm:default/upgrade',
        '--trial=default/argocd:client-side/upgrade',
        '--jobs=1',
      ],
      cwd,
    );
    expect(exitCode, all).toBe(0);
    expect(reportIn(join(cwd, 'seatrial-report')).trials).toMatchObject([
      { cluster: 'local', verdict: 'pass' },
      { cluster: 'local', verdict: 'pass' },
    ]);
    expect(cached()).toEqual(['etcd', 'helm', 'kube-apiserver', 'kube-controller-manager', 'kubectl']);
    expect(mirror.asked).toContainEqual(expect.stringMatching(/^\/assets\/github.com\/etcd-io\/.*\.tar\.gz$/));
    mirror.asked.length = 0;
    await expectFixToWork(machine);
    expect(mirror.asked).toEqual([]);
    rmSync(join(cache, 'kubectl'), { recursive: true });
    await expectCheckToWork(machine);
  });

  test('the action fetches through a proxy, and finds a lost CRD, though the cache cannot be written', {
    tags: 'slow',
  }, async () => {
    using mirror = await startMirror();
    using proxy = await startProxy(mirror.port);
    const { env, leftovers } = bareMachine(
      command,
      { url: 'http://mirror.invalid' },
      // Not even root can make a folder below a file.
      { ...proxyEnv(proxy.url), HOME: folder({ '.cache': '' }) },
    );
    const cwd = folder();
    stage('templates-to-crds-dir', cwd);
    const action = startAction(
      { chart: 'to', from: 'from', trial: 'default/helm:default/upgrade', jobs: '1' },
      { cwd, env },
    );
    const { exitCode, all } = await action.main;
    expect(exitCode, all).toBe(1);
    expect(all).toMatch(/^::error title=seatrial%3A crd-deleted/m);
    expect(all.match(/^::warning::Programs cannot be kept in .* Set SEATRIAL_CACHE_DIR/gm)).toHaveLength(1);
    expect(new Set(proxy.asked)).toEqual(new Set(['mirror.invalid:80']));
    expect((await action.post()).exitCode).toBe(0);
    expect(leftovers()).toEqual([]);
  });

  test.skipIf(!CAN_MOUNT)('a read-only HOME gives a warning, and the command works all the same', async () => {
    using mirror = await startMirror();
    const { env, leftovers } = bareMachine(command, mirror);
    const script = `${which.sync('mount')} -o bind,ro "$HOME" "$HOME" && exec "$@"`;
    const { exitCode, all } = await execa(
      which.sync('unshare'),
      ['-rm', '/bin/sh', '-c', script, '-', command, ...INSPECT],
      {
        cwd: folder(),
        env,
        reject: false,
        all: true,
      },
    );
    expect(exitCode, all).toBe(0);
    expect(all).toMatch(/^warning: Programs cannot be kept in .* Set SEATRIAL_CACHE_DIR/m);
    expect(leftovers()).toEqual([]);
  });

  test.each(['SIGINT', 'SIGTERM'])('%s during a download ends the run, and leaves nothing', async (signal) => {
    using mirror = await startMirror({
      send: (response, body, url) => (isArchive(url) ? response.write(body.subarray(0, 100_000)) : response.end(body)),
    });
    const { seatrial, leftovers } = bareMachine(command, mirror);
    const child = seatrial(INSPECT);
    await vi.waitUntil(() => leftovers().some(isArchive), { timeout: 120_000, interval: 20 });
    child.kill(signal);
    const { exitCode, stderr } = await child;
    expect([exitCode, stderr]).toEqual([3, expect.stringMatching(new RegExp(`^error: .*${signal}`, 'm'))]);
    expect(leftovers()).toEqual([]);
  });

  test('a wrong checksum ends the run after a second try, and leaves nothing', async () => {
    using mirror = await startMirror({ send: (response, body, url) => response.end(isArchive(url) ? 'other' : body) });
    const { seatrial, leftovers } = bareMachine(command, mirror);
    const { exitCode, stderr } = await seatrial(INSPECT);
    expect(stderr).toMatch(/^error: helm 4 .* could not download .*\.tar\.gz: its checksum is \w{64}, not \w{64}$/m);
    expect([exitCode, mirror.asked.filter(isArchive).length]).toEqual([3, 2]);
    expect(leftovers()).toEqual([]);
  });
});
