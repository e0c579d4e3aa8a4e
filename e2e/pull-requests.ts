// Whole repositories, each with a pull request from a public report.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { commit, folder, git } from '../test/support/cli.ts';
import { check } from './shared-planes.ts';

const FOLDER = fileURLToPath(new URL('pull-requests', import.meta.url));

/** The exit status, the causes of the errors, and words that the findings hold. */
const RIGHT = {
  'app-removed-existing-claim': [1, ['uninstalled'], '{removed: [flux-system/photos (manifests)]'],
  'appset-cluster-renamed': [3, [], 'argocd/notes changes, and could not be checked'],
  'appset-element-moved': [1, ['uninstalled'], 'preserveResourcesOnDeletion'],
  'argocd-force-replace': [1, ['volume-recreated'], 'notes-data'],
  'control-folder-moved': [0, [], '[]'],
  'control-image-bump': [0, [], '[]'],
  'existing-claim-key-renamed': [1, ['volume-abandoned'], 'gets an emptyDir'],
  'force-recreates-claim': [1, ['volume-recreated'], 'Take force off'],
  'kustomization-renamed': [1, ['uninstalled', 'uninstalled'], 'set spec.prune: false'],
  'namespace-pruned': [1, ['namespace-deleted'], 'with PersistentVolumeClaim notes-data'],
  'plain-crd-version-dropped': [1, ['stored-version'], 'v1beta1'],
  'remediation-uninstalls': [1, ['immutable', 'uninstalled'], 'notes-data'],
};

export const QUICK = [
  'app-removed-existing-claim',
  'argocd-force-replace',
  'force-recreates-claim',
  'plain-crd-version-dropped',
];
export const OTHERS = Object.keys(RIGHT).filter((name) => !QUICK.includes(name));

export function testPullRequests(names) {
  test.each(names)('%s', async (name) => {
    const dir = folder();
    cpSync(join(FOLDER, name, 'base'), dir, { recursive: true });
    commit(dir, {});
    git(dir, 'remote', 'add', 'origin', 'https://git.example.com/acme/fleet.git');
    git(dir, 'apply', join(FOLDER, name, 'change.patch'));
    const { gate, findings } = await check(dir, { base: 'HEAD' });
    const causes = findings.flatMap(({ severity, cause }) => (severity === 'error' ? cause : [])).sort();
    const [status, expected, words] = RIGHT[name];
    expect([gate.exitStatus, causes, JSON.stringify(findings)]).toEqual([
      status,
      expected,
      expect.stringContaining(words),
    ]);
  });
}
