import { readdirSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { folder, reportIn, run, start } from '../test/support/cli.ts';
import { awaitProcess, processesUnder } from '../test/support/processes.ts';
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

test('with no cluster to be had, even --allow-inconclusive does not pass', async () => {
  const args = [...stage('control-crds-dir', folder()), '--cluster=kind', '--allow-inconclusive'];
  const { exitCode, report } = await run(args, { env: { KIND_EXPERIMENTAL_PROVIDER: 'no-such-engine' } });
  expect(exitCode).toBe(3);
  expect(report.summary).toContain('no-such-engine is not installed');
});
