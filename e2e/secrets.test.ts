import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chart } from '../test/support/charts.ts';
import { folder } from '../test/support/cli.ts';
import { run } from './shared-planes.ts';

const JOB = `apiVersion: batch/v1
kind: Job
metadata: {name: migrate}
spec:
  suspend: true
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: migrate
          image: job.invalid/migrate:{{ .Chart.Version }}
          env:
            - {name: FROM_THE_CHART, value: hunter2-unknown}
            - {name: A, value: {{ .Values.a | quote }}}
            - {name: B, value: {{ .Values.b | quote }}}
`;

test('the pod template of a Job that cannot be changed is not quoted', async () => {
  const files = { 'templates/job.yaml': JOB };
  const dir = folder({
    ...chart('from', files),
    ...chart('to', files, { version: '1.1.0' }),
    'v.yaml': { a: 'hunter2&<a' },
  });
  const { report, all, exitCode } = await run([
    join(dir, 'to'),
    `--from=${join(dir, 'from')}`,
    `--values=${join(dir, 'v.yaml')}`,
    '--set=b=hunter2-PLAIN',
    '--trial=default/helm:default/upgrade',
  ]);
  expect(exitCode, all).toBe(1);
  expect(report.trials[0].steps[1].error).toContain('spec.template: Invalid value: {…}: field is immutable');
  expect(all + JSON.stringify(report)).not.toContain('hunter2');
});
