// e2e/slow/fix.test.ts has every case.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startAction } from '../test/support/action.ts';
import { chart, crd, KEEP, when } from '../test/support/charts.ts';
import { commit, folder, git } from '../test/support/cli.ts';
import { stage } from './cases.ts';
import { testFixes } from './fix-cases.ts';
import { argumentsOf } from './miss.ts';
import { fix } from './shared-planes.ts';

testFixes(['crds-dir-to-templates']);

test.concurrent('the action leaves the files alone, and gives a patch for git apply', { tags: 'slow' }, async () => {
  const cwd = folder();
  stage('keep-live-only', cwd);
  commit(cwd, {});
  const inputs = { command: 'fix', chart: 'to', from: 'none', cluster: 'local', manager: 'helm', jobs: '1' };
  const action = startAction({ ...inputs, scenario: 'uninstall' }, { cwd });
  const { exitCode, all } = await action.main;
  expect(exitCode, all).toBe(0);
  expect(all).toContain('git apply seatrial-report/fix.patch');
  expect(action.summary()).toMatch(/Cures: +error crd-deleted[^]*```diff\ndiff --git a\/to\/templates/);
  expect(git(cwd, 'status', '--porcelain')).toBe('?? seatrial-report/');
  git(cwd, 'apply', 'seatrial-report/fix.patch');
  expect(git(cwd, 'diff')).toContain('+    helm.sh/resource-policy: keep');
});

test.concurrent('an edit that cures its finding and brings another is not offered', { tags: 'slow' }, async () => {
  // A release that was installed from this chart gets, on its next upgrade, a resource that needs the new type.
  const release = (type) => ({ 'templates/crd.yaml': crd({ fields: { size: { type } }, annotations: KEEP }) });
  const own = { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'own' }, spec: { size: 'large' } };
  const later = when('lookup "v1" "ConfigMap" .Release.Namespace "new"', own);
  const marker = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'new' } };
  const files = { ...release('string'), 'templates/own.yaml': later, 'templates/marker.yaml': marker };
  const dir = folder({ ...chart('from', release('integer')), ...chart('to', files, { version: '1.1.0' }) });
  const before = readFileSync(join(dir, 'to/templates/crd.yaml'), 'utf8');
  const flags = [`--from=${join(dir, 'from')}`, '--manager=helm', '--scenario=upgrade', '--write'];
  const { exitStatus, patch, left } = await fix([join(dir, 'to'), ...flags]);
  expect([exitStatus, patch]).toEqual([1, '']);
  expect(left[0].why).toMatch(
    /Tried and not offered: "Put the type of spec.size back.*brings a new error operation-failed/,
  );
  expect(readFileSync(join(dir, 'to/templates/crd.yaml'), 'utf8')).toBe(before);
});

test.concurrent('a CRD that has keep inside a List gets it on the List, and then outlives an uninstall', {
  tags: 'slow',
}, async () => {
  const list = { apiVersion: 'v1', kind: 'List', items: [crd({ annotations: KEEP })] };
  const dir = folder(chart('demo', { 'templates/crd.yaml': list }));
  const { exitStatus, fixes } = await fix([join(dir, 'demo'), '--from=none', '--manager=helm', '--scenario=uninstall']);
  expect([exitStatus, fixes.flatMap(({ cures }) => cures.map(({ cause }) => cause))]).toEqual([
    0,
    ['keep-inside-list'],
  ]);
});

test.concurrent('a kept claim that was renamed is mounted again', async () => {
  const release = (name) => {
    const spec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
    const metadata = { labels: { app: 'db' } };
    const containers = [{ name: 'db', image: 'db:1', volumeMounts: [{ name: 'data', mountPath: '/data' }] }];
    const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: name } }];
    const pods = { selector: { matchLabels: metadata.labels }, template: { metadata, spec: { containers, volumes } } };
    return {
      'templates/claim.yaml': {
        apiVersion: 'v1',
        kind: 'PersistentVolumeClaim',
        metadata: { name, annotations: KEEP },
        spec,
      },
      'templates/db.yaml': { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'db' }, spec: pods },
    };
  };
  const to = chart('to', release('main-data'), { version: '1.1.0' });
  const dir = folder({ ...chart('from', release('data')), ...to });
  const flags = [`--from=${join(dir, 'from')}`, '--manager=helm', '--scenario=upgrade'];
  const { exitStatus, fixes, left } = await fix([join(dir, 'to'), ...flags]);
  expect([exitStatus, fixes.map(({ title }) => title)], left.map(({ why }) => why).join()).toEqual([
    0,
    ['Keep the name of PersistentVolumeClaim data'],
  ]);
});

test.concurrent("a claim's old name is put back in the pod too", { tags: 'slow' }, async () => {
  const { exitStatus, patch } = await fix([
    ...argumentsOf('fix-dangling-claim'),
    '--manager=helm',
    '--scenario=upgrade',
  ]);
  expect(exitStatus).toBe(0);
  expect(patch).toMatch(/^\+.*claimName/m);
});
