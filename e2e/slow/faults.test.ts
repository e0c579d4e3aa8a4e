import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chart, crd, KEEP } from '../../test/support/charts.ts';
import { folder, reportIn } from '../../test/support/cli.ts';
import { awaitProcess } from '../../test/support/processes.ts';
import {
  CAN_MOUNT,
  expectFullDiskNamed,
  expectKillSurvived,
  expectPartialReport,
  expectTakenPortSurvived,
  onDiskOf,
} from '../faults.ts';

test.each(['etcd', 'kube-controller-manager', 'helm'])(
  '%s is killed in a trial: no pass, no blame, and the other trials run',
  (name) => expectKillSurvived(name),
);

test('SIGINT: a partial report, and nothing left', () => expectPartialReport('SIGINT'));

test.skipIf(!CAN_MOUNT).each(['4k', '20k', '48k'])(
  'a full disk of %s is no pass and no bad input, and nothing is left',
  (size) => expectFullDiskNamed(size),
);

test.skipIf(!CAN_MOUNT)(
  'a disk that fills in a trial is not blamed on the chart, and earlier results are kept',
  async () => {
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
  },
);

test('a port that is taken just before kube-apiserver binds it costs nothing', () =>
  expectTakenPortSurvived('kube-apiserver', '1.34', /secure-port=(\d+)/));

test('a port that is taken just before etcd binds it costs nothing', () =>
  expectTakenPortSurvived('etcd', '3', /listen-client-urls=.*:(\d+)/));
