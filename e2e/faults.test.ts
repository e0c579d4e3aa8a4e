import { expect, test, vi } from 'vitest';
import { folder, run, start } from '../test/support/cli.ts';
import { processesUnder } from '../test/support/processes.ts';
import { stage } from './cases.ts';
import {
  CAN_MOUNT,
  expectFullDiskNamed,
  expectKillSurvived,
  expectNothingLeft,
  expectPartialReport,
  PLAN,
  underWay,
} from './faults.ts';

// One at a time, since each has to catch a short-lived process.
test('kube-apiserver is killed in a trial: no pass, no blame, and the other trials run', () =>
  expectKillSurvived('kube-apiserver'));

test('SIGTERM: a partial report, and nothing left', () => expectPartialReport('SIGTERM'));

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

test.skipIf(!CAN_MOUNT).each(['2m'])('a full disk of %s is no pass and no bad input, and nothing is left', (size) =>
  expectFullDiskNamed(size),
);

test('with no cluster to be had, even --allow-inconclusive does not pass', async () => {
  const args = [...stage('control-crds-dir', folder()), '--cluster=kind', '--allow-inconclusive'];
  const { exitCode, report } = await run(args, { env: { KIND_EXPERIMENTAL_PROVIDER: 'no-such-engine' } });
  expect(exitCode).toBe(3);
  expect(report.summary).toContain('no-such-engine is not installed');
});
