import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startAction } from '../test/support/action.ts';
import { chart, crd } from '../test/support/charts.ts';
import { commit, folder, git, reportIn } from '../test/support/cli.ts';

test('one step tries the charts that changed, each on a clean cluster and with its own config file', async () => {
  const own = (name, version, files) => chart(`charts/${name}`, files, { name, version });
  const [templated, moved] = [{ 'templates/w.yaml': crd() }, { 'crds/w.yaml': crd() }];
  const accepted = { ...moved, '.seatrial.yaml': { accept: [{ rule: 'crd-deleted', reason: 'Meant.' }] } };
  const released = ['a', 'c', 'd'].map((name) => own(name, '1.0.0', templated));
  const cwd = commit(folder(), Object.assign({}, ...released));
  git(cwd, 'checkout', '-qb', 'feature');
  git(cwd, 'rm', '-q', 'charts/a/templates/w.yaml', 'charts/c/templates/w.yaml');
  // Helm would refuse to install c over a CRD that a had left.
  commit(cwd, {
    ...own('a', '2.0.0', accepted),
    ...own('b', '1.0.0', { 'templates/bad.yaml': '{{ end }}' }),
    ...own('c', '2.0.0', moved),
  });
  const inputs = { chart: 'charts/*', 'changed-since': 'main', trial: 'default/helm:default/upgrade' };
  const action = startAction({ ...inputs, cluster: 'local', jobs: '1' }, { cwd });
  const { exitCode, all } = await action.main;
  expect(exitCode, all).toBe(2);
  expect(reportIn(join(cwd, 'seatrial-report')).charts.map((one) => [one.chart, one.status, one.exitStatus])).toEqual([
    ['charts/a', 'tried', 0],
    ['charts/b', 'unfinished', 2],
    ['charts/c', 'tried', 1],
    ['charts/d', 'unchanged', 0],
  ]);
  expect(action.outputs()).toMatchObject({ gate: 'failed', verdict: 'fail', errors: '1' });
  expect(all).toMatch(/^::error title=seatrial%3A crd-deleted,file=charts\/c\/crds\/w.yaml/m);
});
