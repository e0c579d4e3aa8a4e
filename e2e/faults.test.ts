import { randomBytes } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa, execaSync } from 'execa';
import { describe, expect, test, vi } from 'vitest';
import { CLI } from '../scripts/seatrial.ts';
import { chart, crd, KEEP } from '../test/support/charts.ts';
import { ENV, folder, reportIn, run, start } from '../test/support/cli.ts';
import { awaitProcess, processesUnder } from '../test/support/processes.ts';
import { program } from '../test/support/programs.ts';
import { stage } from './cases.ts';

const PLAN = [
  '--mode=default',
  '--manager=helm',
  ...['install', 'upgrade', 'repeat', 'uninstall', 'reinstall'].map((name) => `--scenario=${name}`),
];

/** Starts a run of a good chart, and waits until it is in the middle of an upgrade. */
async function underWay(tmp = folder()) {
  const dir = folder();
  const args = [
    'run',
    ...stage('control-templates-keep', folder()),
    ...PLAN,
    '--cluster=local',
    '--jobs=1',
    `--report-dir=${dir}`,
  ];
  const child = start(args, { env: { TMPDIR: tmp } });
  const helm = await awaitProcess(tmp, /helm upgrade/);
  return { child, tmp, dir, helm };
}

function expectNothingLeft(tmp) {
  expect(processesUnder(tmp)).toEqual([]);
  expect(readdirSync(tmp)).toEqual([]);
}

// One at a time, since each has to catch a short-lived process.
describe('a fault in the middle of a trial', () => {
  test.each(['etcd', 'kube-apiserver', 'kube-controller-manager', 'helm'])(
    '%s is killed: no pass, no blame, and the other trials run',
    async (name) => {
      const { child, tmp, dir, helm } = await underWay();
      process.kill(helm.pid, 'SIGSTOP');
      process.kill(processesUnder(tmp).find(({ command }) => command.includes(`/${name} `)).pid, 'SIGKILL');
      const { exitCode, all } = await child;
      const { findings, trials } = reportIn(dir);
      expect(exitCode, all).toBe(3);
      expect(findings).toEqual([]);
      expect(trials.flatMap(({ reason }) => reason ?? [])).toEqual([`${name} was killed by SIGKILL`]);
      expect(trials.filter(({ verdict }) => verdict === 'pass')).toHaveLength(4);
      expectNothingLeft(tmp);
    },
  );

  test.each(['SIGINT', 'SIGTERM'])('%s: a partial report, and nothing left', async (signal) => {
    const { child, tmp, dir } = await underWay();
    child.kill(signal);
    expect((await child).exitCode).toBe(3);
    expect(reportIn(dir)).toMatchObject({
      verdict: 'inconclusive',
      problems: [`the run was interrupted by ${signal}`],
    });
    expect(reportIn(dir).trials[0].verdict).toBe('pass');
    expectNothingLeft(tmp);
  });

  test('SIGKILL: clean leaves nothing, and never touches a run that is alive', async () => {
    const { child, tmp } = await underWay();
    child.kill('SIGKILL');
    await child;
    const alive = run([...stage('control-crds-dir', folder()), ...PLAN], { env: { TMPDIR: tmp } });
    await vi.waitUntil(() => processesUnder(tmp).filter(({ command }) => command.includes('/etcd ')).length === 2, {
      timeout: 120_000,
    });
    expect((await start(['clean'], { env: { TMPDIR: tmp } })).stdout).toBe(
      'Cleaned up after 1 run. Left 1 live run alone.',
    );
    expect((await alive).exitCode).toBe(0);
    expectNothingLeft(tmp);
  });
});

const PRIVATE_MOUNTS = ['--map-root-user', '--mount'];
const CAN_MOUNT = !execaSync('unshare', [...PRIVATE_MOUNTS, 'mount', '-t', 'tmpfs', 'tmpfs', '/mnt'], { reject: false })
  .failed;
if (!CAN_MOUNT) console.warn('SKIPPED: filling a disk needs unshare, and the right to make a user namespace.');

describe.skipIf(!CAN_MOUNT)('a full disk', () => {
  /** Runs with its work folder on a small disk of its own, and ends by listing what is left there. */
  function onDiskOf(size, tmp, dir, charts = stage('control-templates-keep', folder())) {
    const script = `mount -t tmpfs -o size=${size} tmpfs "$TMPDIR" && "$@"; status=$?; ls -A "$TMPDIR" | sed 's/^/left: /'; exit $status`;
    const args = ['run', ...charts, ...PLAN, '--cluster=local', '--jobs=1', `--report-dir=${dir}`];
    return execa('unshare', [...PRIVATE_MOUNTS, 'sh', '-c', script, '-', process.execPath, CLI, ...args], {
      env: { ...ENV, TMPDIR: tmp },
      reject: false,
      all: true,
    });
  }

  test.each(['4k', '20k', '48k', '2m'])('of %s is no pass and no bad input, and nothing is left', async (size) => {
    const [tmp, dir] = [folder(), folder()];
    const { exitCode, all } = await onDiskOf(size, tmp, dir);
    expect(exitCode, all).toBe(3);
    expect(all).toMatch(/no\s+space\s+left/i);
    expect(all).not.toMatch(/left: |itself failed/);
    expect(reportIn(dir)?.findings ?? []).toEqual([]);
    expectNothingLeft(tmp);
  });

  test('in the middle of a trial is not blamed on the chart, and earlier results are kept', async () => {
    const [tmp, dir] = [folder(), folder()];
    // Large enough that etcd must grow for an upgrade.
    const files = { 'templates/w.yaml': crd({ annotations: KEEP, description: randomBytes(300_000).toString('hex') }) };
    const charts = folder(chart('.', files));
    const child = onDiskOf('300m', tmp, dir, [charts, `--from=${charts}`]);
    const helm = await awaitProcess(tmp, /helm upgrade/);
    process.kill(helm.pid, 'SIGSTOP');
    expect(() => writeFileSync(`/proc/${child.pid}/root${tmp}/filler`, Buffer.alloc(300 * 1024 ** 2))).toThrow(
      'ENOSPC',
    );
    process.kill(helm.pid, 'SIGCONT');
    const { exitCode, all } = await child;
    const { findings, trials } = reportIn(dir);
    expect([exitCode, findings], all).toEqual([3, []]);
    expect(trials.flatMap(({ reason }) => reason ?? []).filter((reason) => !reason.includes('no space left'))).toEqual(
      [],
    );
    expect(trials[0].verdict).toBe('pass');
  });
});

test.each([
  ['etcd', '3', /listen-client-urls=.*:(\d+)/],
  ['kube-apiserver', '1.34', /secure-port=(\d+)/],
])('a port that is taken just before %s binds it costs nothing', async (name, version, flag) => {
  const real = await program(name, version);
  const squatter = `const args = process.argv.slice(2);
    const port = args.map((arg) => ${flag}.exec(arg)?.[1]).find(Boolean);
    require('node:net').createServer().listen(port, '127.0.0.1', () =>
      process.exit(require('node:child_process').spawnSync(${JSON.stringify(real)}, args, { stdio: 'inherit' }).status));`;
  const bin = folder({
    'squatter.cjs': squatter,
    [name]: `#!/bin/sh\n[ $# -gt 1 ] && mkdir "$0.taken" 2>/dev/null && exec "${process.execPath}" "\${0%/*}/squatter.cjs" "$@"\nexec "${real}" "$@"\n`,
  });
  chmodSync(join(bin, name), 0o755);
  // A setting for the user's own etcd would stop ours.
  const env = { PATH: `${bin}:${process.env.PATH}`, ETCD_DATA_DIR: bin };
  const { exitCode, all } = await run(
    [...stage('control-crds-dir', folder()), '--trial=default/helm:default/install'],
    { env },
  );
  expect([exitCode, existsSync(join(bin, `${name}.taken`))], all).toEqual([0, true]);
});

test('with no cluster to be had, even --allow-inconclusive does not pass', async () => {
  const args = [...stage('control-crds-dir', folder()), '--cluster=kind', '--allow-inconclusive'];
  const { exitCode, report } = await run(args, { env: { KIND_EXPERIMENTAL_PROVIDER: 'no-such-engine' } });
  expect(exitCode).toBe(3);
  expect(report.summary).toContain('no-such-engine is not installed');
});
