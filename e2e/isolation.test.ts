// e2e/slow/isolation.test.ts has every incident.
import { expect, test } from 'vitest';
import { differences } from '../scripts/seatrial.ts';
import { folder, run } from '../test/support/cli.ts';
import { stage } from './cases.ts';

test('trials that share an install, one of which loses the CRD, end as they do under --isolate', {
  tags: 'slow',
}, async () => {
  const trials = ['upgrade', 'rollback'].map((name) => `--trial=default/helm:default/${name}`);
  const args = [...stage('templates-to-crds-dir', folder()), ...trials, '--trial=default/flux:CreateReplace/upgrade'];
  const [shared, isolated] = await Promise.all([run(args), run([...args, '--isolate'])]);
  expect(shared.report?.trials.filter(({ outcome }) => outcome).length, shared.all).toBe(3);
  expect(shared.rules('error')).toContain('crd-deleted');
  expect(differences(shared.report, isolated.report, ['shared', 'isolated'])).toEqual([]);
  expect(shared.report.findings).toEqual(isolated.report.findings);
});
