import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { afterEach, assert, expect, test, vi } from 'vitest';
import { startAction } from '../../test/support/action.ts';
import { chart, crd, deployment, job, KEEP, WIDGETS } from '../../test/support/charts.ts';
import { folder, reportIn, run, start } from '../../test/support/cli.ts';
import { awaitProcess } from '../../test/support/processes.ts';
import { stage } from '../cases.ts';
import { BUSYBOX, containers } from './engine.ts';

afterEach(() => assert.deepEqual(containers(), [], 'no container is left'));

const SLEEP = ['/bin/busybox', 'sleep', '3600'];
const kept = { 'templates/crd.yaml': crd({ annotations: KEEP }) };

test("a CRD that moves to crds/ fails the gate, and the user's kubeconfig is left alone", async () => {
  const home = folder({
    kubeconfig: 'not even YAML: [',
    'kind.yaml': { kind: 'Cluster', apiVersion: 'kind.x-k8s.io/v1alpha4' },
  });
  const args = [
    ...stage('templates-to-crds-dir', folder()),
    '--cluster=kind',
    '--manager=helm',
    '--scenario=upgrade',
    '--scenario=uninstall',
  ];
  const options = ['--node-image=kindest/node:v1.34.3', `--kind-config=${home}/kind.yaml`];
  const { exitCode, all, rules, trial } = await run([...args, ...options], {
    env: { KUBECONFIG: join(home, 'kubeconfig') },
  });
  expect(exitCode, all).toBe(1);
  expect(rules('error', 'warning')).toEqual(['crd-deleted']);
  expect(trial('default/helm:default/upgrade')).toMatchObject({ cluster: 'kind', outcome: { succeeded: true } });
  expect(trial('default/helm:default/uninstall').verdict).toBe('pass');
  expect(readFileSync(join(home, 'kubeconfig'), 'utf8')).toBe('not even YAML: [');
});

test('pods and hooks really run, from a loaded image, and a new version whose hook fails is an error', async () => {
  const image = 'seatrial.invalid/operator:1';
  if (execaSync('docker', ['image', 'inspect', BUSYBOX], { reject: false }).failed)
    execaSync('docker', ['pull', BUSYBOX]);
  execaSync('docker', ['tag', BUSYBOX, image]);
  const pods = {
    ...kept,
    'templates/operator.yaml': deployment(image, SLEEP),
    'templates/job.yaml': job('greet', 'post-install', { image }),
  };
  const failing = job('migrate', 'pre-upgrade', { image, command: ['/bin/busybox', 'false'] });
  const dir = folder({
    ...chart('from', pods),
    ...chart('to', { ...pods, 'templates/migrate.yaml': failing }, { version: '2.0.0' }),
  });
  const scenarios = ['install', 'upgrade', 'repeat', 'uninstall'].map((name) => `--scenario=${name}`);
  const { all, trial, rules } = await run([
    `${dir}/to`,
    `--from=${dir}/from`,
    '--cluster=auto',
    `--images=${image}`,
    '--manager=helm',
    ...scenarios,
  ]);

  const install = trial('default/helm:default/install');
  expect(install, all).toMatchObject({ cluster: 'kind', verdict: 'pass', steps: [{ notExecuted: [] }] });
  expect(trial('default/helm:default/uninstall').outcome.samples).toEqual({ [WIDGETS]: 'intact' });
  expect(trial('default/helm:default/upgrade')).toMatchObject({
    cluster: 'kind',
    verdict: 'fail',
    outcome: { succeeded: false, release: 'failed' },
  });
  expect(trial('default/helm:default/repeat')).toMatchObject({ cluster: 'local', verdict: 'pass' });
  expect(rules('error', 'warning')).toEqual(['operation-failed']);
});

test('under auto, an image that cannot be pulled moves the trials to a local control plane', async () => {
  const dir = folder(
    chart('.', { ...kept, 'templates/operator.yaml': deployment('unpublished.invalid/operator:1', SLEEP) }),
  );
  const { exitCode, all, report, rules } = await run([
    dir,
    '--from=none',
    '--cluster=auto',
    '--manager=helm',
    '--scenario=install',
    '--scenario=uninstall',
  ]);
  expect(exitCode, all).toBe(0);
  expect(rules('error', 'warning')).toEqual(['pods-not-run']);
  expect(report.findings[0].details).toEqual([
    expect.stringMatching(/^the image unpublished.invalid\/operator:1 cannot be pulled: ./),
  ]);
  expect(report.trials.map(({ cluster, outcome }) => [cluster, outcome.succeeded])).toEqual([
    ['local', true],
    ['local', true],
  ]);
});

test('under kind, an image that cannot be pulled and a hook that hangs are inconclusive', async () => {
  const dir = folder({
    ...chart('from', { ...kept, 'templates/operator.yaml': deployment('unpublished.invalid/operator:1', SLEEP) }),
    ...chart('to', { ...kept, 'templates/job.yaml': job('hang', 'pre-delete', { image: BUSYBOX, command: SLEEP }) }),
  });
  const scenarios = ['install', 'upgrade', 'uninstall'].map((name) => `--scenario=${name}`);
  const { exitCode, all, report } = await run([
    `${dir}/to`,
    `--from=${dir}/from`,
    '--cluster=kind',
    '--timeout=20s',
    '--manager=helm',
    ...scenarios,
  ]);
  expect(exitCode, all).toBe(3);
  expect(report.findings).toEqual([]);
  expect(report.trials.map(({ reason }) => reason)).toEqual([
    null,
    expect.stringContaining('cannot be pulled'),
    expect.stringContaining('ran out of time'),
  ]);
});

test('a node that is killed in a trial costs that trial, and the others run on a new one', async () => {
  const [tmp, dir] = [folder(), folder()];
  const scenarios = ['install', 'repeat', 'uninstall'].map((name) => `--scenario=${name}`);
  const args = [
    ...stage('control-crds-dir', folder()),
    '--cluster=kind',
    '--manager=helm',
    '--mode=default',
    ...scenarios,
  ];
  const child = start(['run', ...args, `--report-dir=${dir}`], { env: { TMPDIR: tmp } });
  process.kill((await awaitProcess(tmp, /helm upgrade/)).pid, 'SIGSTOP');
  execaSync('docker', ['kill', ...containers()]);
  const { exitCode, all } = await child;
  const { findings, trials } = reportIn(dir);
  expect([exitCode, findings], all).toEqual([3, []]);
  expect(trials.map(({ verdict }) => verdict)).toEqual(['pass', 'inconclusive', 'pass']);
});

test("the action's post step removes the cluster of a main step that was killed", async () => {
  const cwd = folder();
  stage('control-crds-dir', cwd);
  const action = startAction({ chart: 'to', from: 'from', cluster: 'kind' }, { cwd });
  await vi.waitUntil(() => containers().length > 0, { timeout: 300_000, interval: 500 });
  action.main.kill('SIGKILL');
  await action.main;
  expect(containers()).toHaveLength(1);
  expect((await action.post()).all).toContain('Deleted the kind cluster');
  expect(existsSync(action.state().workDir)).toBe(false);
});
