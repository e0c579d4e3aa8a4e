import { dump } from 'js-yaml';
import { expect, test } from 'vitest';
import { chart, crd, deployment, KEEP } from '../../test/support/charts.ts';
import { folder, run } from '../../test/support/cli.ts';
import { BUSYBOX } from '../kind/engine.ts';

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
