import { expect, test } from 'vitest';
import { chart } from '../test/support/charts.ts';
import { folder, run } from '../test/support/cli.ts';

test('the commands run around the upgrade, and the report has their results without a generated password', async () => {
  const secret =
    'apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData: {password: "pw{{ randAlphaNum 12 }}"}\n';
  const files = { 'templates/db.yaml': secret };
  const cwd = folder({ ...chart('old', files, { version: '1.0.0' }), ...chart('new', files, { version: '2.0.0' }) });
  const password = `kubectl get secret db -n "$NAMESPACE" -o jsonpath='{.data.password}' | base64 -d`;
  const { exitCode, all, report } = await run(
    [
      'new',
      '--from=old',
      '--trial=default/helm:default/upgrade',
      '--before-upgrade=helm status "$RELEASE" -n "$NAMESPACE"',
      `--after-upgrade=printf 'refused '; ${password}; false`,
    ],
    { cwd },
  );
  expect(exitCode, all).toBe(1);
  expect(report.findings.find(({ rule }) => rule === 'test-failed').details).toEqual(['refused ***']);
  expect(report.coverage.checks).toEqual([
    { name: 'after-upgrade', result: 'failed' },
    { name: 'before-upgrade', result: 'passed' },
  ]);
});
