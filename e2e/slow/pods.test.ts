import { execaSync } from 'execa';
import { dump } from 'js-yaml';
import { expect, test } from 'vitest';
import { chart, crd, deployment, job, KEEP, onCrds, when } from '../../test/support/charts.ts';
import { folder, reportIn, run, start } from '../../test/support/cli.ts';
import { awaitProcess } from '../../test/support/processes.ts';
import { stage } from '../cases.ts';
import { BUSYBOX, containers, NODE_IMAGE, SLEEP, unpublishedOperator } from '../kind/engine.ts';

test('new pods that pull and keep crashing, where the previous ones ran, fail the upgrade', async () => {
  const files = (...command) => {
    const operator = deployment(BUSYBOX, ['/bin/busybox', ...command]);
    operator.spec.template.spec.containers[0].readinessProbe = {
      exec: { command: ['/bin/busybox', 'true'] },
      initialDelaySeconds: 2,
      periodSeconds: 1,
    };
    return { 'templates/crd.yaml': crd({ annotations: KEEP }), 'templates/operator.yaml': dump(operator) };
  };
  const dir = folder({
    ...chart('from', files('sleep', '3600')),
    ...chart('to', files('false'), { version: '2.0.0' }),
  });
  const { report, all } = await run([
    `${dir}/to`,
    `--from=${dir}/from`,
    '--cluster=kind',
    '--manager=helm',
    '--scenario=upgrade',
  ]);
  expect(report.findings, all).toMatchObject([
    { rule: 'operation-failed', severity: 'error', details: [expect.stringContaining('keeps crashing')] },
  ]);
});

test('an operator that gets ready, and only later gives up on a CRD that the upgrade skipped, is an error', async () => {
  const operator = (script) => dump(deployment(BUSYBOX, ['/bin/busybox', 'sh', '-c', script]));
  const asks = 'echo no matches for kind Gadget';
  const files = { 'crds/widgets.yaml': crd(), 'templates/operator.yaml': operator(SLEEP.join(' ')) };
  const next = {
    'crds/gadgets.yaml': crd({ kind: 'Gadget' }),
    'templates/operator.yaml': operator(`/bin/busybox sleep 10; ${asks}; /bin/busybox sleep 50; ${asks}; exit 1`),
  };
  const dir = folder({ ...chart('from', files), ...chart('to', { ...files, ...next }, { version: '2.0.0' }) });
  const cluster = ['--cluster=kind', `--node-image=${NODE_IMAGE}`];
  const { report, all } = await run([
    `${dir}/to`,
    `--from=${dir}/from`,
    ...cluster,
    '--trial=default/helm:default/upgrade',
  ]);
  expect(report.findings, all).toMatchObject([
    { rule: 'crd-missing', severity: 'error', details: [expect.stringContaining('ended with status 1')] },
  ]);
});

test("only the mode that needs another project's kind does without pods", async () => {
  const monitor = { apiVersion: 'monitoring.example.org/v1', kind: 'Monitor', metadata: { name: 'operator' } };
  const dir = folder(
    chart('.', {
      'ci/monitored-values.yaml': { monitored: true },
      'templates/operator.yaml': deployment(BUSYBOX, SLEEP),
      'templates/monitor.yaml': when('.Values.monitored', monitor),
    }),
  );
  const args = ['--from=none', `--node-image=${NODE_IMAGE}`, '--cluster=auto', '--manager=helm', '--scenario=install'];
  const { report, all } = await run([dir, ...args]);
  expect(
    report.trials.map(({ mode, cluster, verdict }) => [mode, cluster, verdict]),
    all,
  ).toEqual([
    ['default', 'kind', 'pass'],
    ['ci-monitored', 'local', 'pass'],
  ]);
});

test("a second release has an answer, though its pod cannot have the node's port", async () => {
  const agent = deployment(BUSYBOX, SLEEP);
  agent.metadata.name = '{{ .Release.Name }}-agent';
  agent.spec.template.spec.containers[0].ports = [{ containerPort: 9100, hostPort: 9100, hostIP: '127.0.0.1' }];
  const hook = job('greet', 'post-install', { image: BUSYBOX });
  const dir = folder(chart('.', { 'templates/agent.yaml': agent, 'templates/job.yaml': hook, 'crds/crd.yaml': crd() }));
  const args = ['--from=none', '--cluster=kind', `--node-image=${NODE_IMAGE}`];
  const { report, all } = await run([dir, ...args, '--trial=default/helm:default/second-release']);
  expect(report.trials, all).toMatchObject([{ verdict: 'pass', steps: Array(3).fill({ status: 'done' }) }]);
});

test('thirty installs in a row, each with a hook and a sweep before it, lose nothing to the sweep', async () => {
  const hook = job('greet', 'pre-install', { image: BUSYBOX, rules: onCrds('get') });
  const modes = Array.from({ length: 30 }, (_mode, round) => [`round-${round}`, { values: { round } }]);
  const dir = folder(
    chart('.', {
      'templates/crd.yaml': crd({ annotations: KEEP }),
      'templates/job.yaml': hook,
      '.seatrial.yaml': { modes: Object.fromEntries(modes) },
    }),
  );
  const args = ['--from=none', '--cluster=kind', `--node-image=${NODE_IMAGE}`, '--manager=helm', '--scenario=install'];
  const { report, all } = await run([dir, ...args]);
  expect(report.findings, all).toEqual([]);
  expect(report.trials.map(({ verdict }) => verdict)).toEqual(modes.map(() => 'pass'));
});

test('a node that is killed in a trial costs that trial, and the others run on a new one', async () => {
  const [tmp, dir] = [folder(), folder()];
  const scenarios = ['install', 'repeat', 'uninstall'].map((name) => `--scenario=${name}`);
  const args = [
    ...stage('control-crds-dir', folder()),
    '--cluster=kind',
    `--node-image=${NODE_IMAGE}`,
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

test('under kind, an image that cannot be pulled and a hook that hangs are inconclusive', async () => {
  const kept = { 'templates/crd.yaml': crd({ annotations: KEEP }) };
  const dir = folder({
    ...chart('from', { ...kept, 'templates/operator.yaml': unpublishedOperator() }),
    ...chart('to', { ...kept, 'templates/job.yaml': job('hang', 'pre-delete', { image: BUSYBOX, command: SLEEP }) }),
  });
  const scenarios = ['install', 'upgrade', 'uninstall'].map((name) => `--scenario=${name}`);
  const { exitCode, all, report } = await run([
    `${dir}/to`,
    `--from=${dir}/from`,
    '--cluster=kind',
    `--node-image=${NODE_IMAGE}`,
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
