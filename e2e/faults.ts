// Faults of the machine. `npm test` tries one or two of each kind, and e2e/slow/faults.test.ts the others.
import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa, execaSync } from 'execa';
import { expect } from 'vitest';
import { CLI } from '../scripts/seatrial.ts';
import { ENV, folder, reportIn, run, start } from '../test/support/cli.ts';
import { awaitProcess, processesUnder } from '../test/support/processes.ts';
import { program } from '../test/support/programs.ts';
import { stage } from './cases.ts';

export const PLAN = [
  '--mode=default',
  '--manager=helm',
  ...['install', 'upgrade', 'repeat', 'uninstall', 'reinstall'].map((name) => `--scenario=${name}`),
];

/** Starts a run of a good chart, and waits until it is in the middle of an upgrade. */
export async function underWay(tmp = folder()) {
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

export function expectNothingLeft(tmp) {
  expect(processesUnder(tmp)).toEqual([]);
  expect(readdirSync(tmp)).toEqual([]);
}

export async function expectKillSurvived(name) {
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
}

export async function expectPartialReport(signal) {
  const { child, tmp, dir } = await underWay();
  child.kill(signal);
  expect((await child).exitCode).toBe(3);
  expect(reportIn(dir)).toMatchObject({
    verdict: 'inconclusive',
    problems: [`the run was interrupted by ${signal}`],
  });
  expect(reportIn(dir).trials[0].verdict).toBe('pass');
  expectNothingLeft(tmp);
}

const PRIVATE_MOUNTS = ['--map-root-user', '--mount'];
export const CAN_MOUNT = !execaSync('unshare', [...PRIVATE_MOUNTS, 'mount', '-t', 'tmpfs', 'tmpfs', '/mnt'], {
  reject: false,
}).failed;
if (!CAN_MOUNT) console.warn('SKIPPED: filling a disk needs unshare, and the right to make a user namespace.');

/** Runs with its work folder on a small disk of its own, and ends by listing what is left there. */
export function onDiskOf(size, tmp, dir, charts = stage('control-templates-keep', folder())) {
  const script = `mount -t tmpfs -o size=${size} tmpfs "$TMPDIR" && "$@"; status=$?; ls -A "$TMPDIR" | sed 's/^/left: /'; exit $status`;
  const args = ['run', ...charts, ...PLAN, '--cluster=local', '--jobs=1', '--verbose', `--report-dir=${dir}`];
  return execa('unshare', [...PRIVATE_MOUNTS, 'sh', '-c', script, '-', process.execPath, CLI, ...args], {
    env: { ...ENV, TMPDIR: tmp },
    reject: false,
    all: true,
  });
}

export async function expectFullDiskNamed(size) {
  const [tmp, dir] = [folder(), folder()];
  const { exitCode, all } = await onDiskOf(size, tmp, dir);
  expect(exitCode, all).toBe(3);
  expect(all).toMatch(/no\s+space\s+left/i);
  expect(all).not.toMatch(/left: |itself failed/);
  expect(reportIn(dir)?.findings ?? []).toEqual([]);
  expectNothingLeft(tmp);
}

export async function expectTakenPortSurvived(name, version, flag) {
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
}
