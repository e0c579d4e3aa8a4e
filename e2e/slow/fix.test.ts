import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chart } from '../../test/support/charts.ts';
import { commit, folder } from '../../test/support/cli.ts';
import { FIX_CASES, testFixes } from '../fix-cases.ts';
import { fix, run } from '../shared-planes.ts';

testFixes(Object.keys(FIX_CASES));

test.concurrent('on a tag that renamed a claim, the old name is not put back', async () => {
  const release = (version, name) => {
    const spec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
    const claim = { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name }, spec };
    return chart('demo', { 'templates/claim.yaml': claim }, { version });
  };
  const dir = commit(folder(), release('1.0.0', 'data'), 'v1.0.0');
  commit(dir, release('1.1.0', 'storage'), 'v1.1.0');
  const args = [join(dir, 'demo'), '--manager=helm', '--scenario=upgrade'];
  const { exitStatus } = await fix([...args, '--write']);
  expect(readFileSync(join(dir, 'demo/templates/claim.yaml'), 'utf8')).toContain('name: storage');
  const { exitCode, all } = await run(args);
  expect(exitCode, all).toBe(exitStatus);
});
