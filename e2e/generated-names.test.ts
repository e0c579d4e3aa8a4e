import { expect, test } from 'vitest';
import { chart, crd, job } from '../test/support/charts.ts';
import { folder, run } from '../test/support/cli.ts';

// Helm 4 applies hooks server-side, which needs a name. It fails, and so do the controllers that embed it.
test('a hook with only generateName runs under Helm 3 and Argo CD', { tags: 'slow' }, async () => {
  // Helm deletes a hook by the name in its manifest, so it fails under any policy that deletes this one.
  const hook = job('migrate', 'pre-install,post-upgrade,pre-delete').replace(
    '  name: migrate\n  annotations:\n',
    '  generateName: migrate-\n  annotations:\n    helm.sh/hook-delete-policy: hook-failed\n',
  );
  const files = { 'crds/w.yaml': crd(), 'templates/hook.yaml': hook };
  const dir = folder({ ...chart('old', files), ...chart('new', files, { version: '1.1.0' }) });
  const managers = ['--helm-version=3', '--manager=helm', '--manager=argocd'];
  const args = ['new', '--from=old', '--mode=default', '--scenario=upgrade', '--scenario=uninstall', ...managers];
  const { exitCode, report, rules, all } = await run(args, { cwd: dir });
  expect([exitCode, rules('error'), report?.trials.length], all).toEqual([0, [], 6]);
  expect(JSON.stringify(report)).toMatch(/migrate-1\.1\.0-postsync-\d{10}/);
});
