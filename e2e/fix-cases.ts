import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { folder } from '../test/support/cli.ts';
import { CASES, stage } from './cases.ts';
import { MISSES } from './miss.ts';
import { fix, run } from './shared-planes.ts';

const KEEP = 'Put helm.sh/resource-policy: keep on the CRDs';
const FIELD = 'Put spec.colour back in the schema';

/** Each case that has an error, or a warning that can be mended: what its patch does, or else words of the reason for none. */
export const FIX_CASES = {
  'crd-as-hook': { why: 'knows no edit', flags: ['--manager=argocd:server-side', '--scenario=upgrade'] },
  'crds-dir-to-templates': { why: 'does not own' },
  'field-removed': { cure: FIELD },
  'field-required': { cure: 'spec.finish as optional' },
  'finalizer-terminating': { cure: KEEP },
  'immutable-selector': { cure: 'Put back spec.selector' },
  'keep-live-only': { cure: KEEP },
  'keep-too-late': { why: 'No edit to this version can help' },
  'keep-value-unused': { cure: 'make crds.keep work' },
  'preapplied-crd-conflict': { why: 'knows no edit' },
  'release-too-large': { why: 'must get smaller' },
  'resource-beside-crd': { why: 'before the chart' },
  'shared-crd-overwritten': { why: 'knows no edit' },
  'stored-version-dropped': { cure: 'Put v1alpha1 back, unserved' },
  'templates-to-crds-dir': { cure: 'and guard against skipping it' },
  'toggle-off': { cure: KEEP },

  'accept-other-change': { cure: 'as optional' },
  'aggregated-role': { cure: 'Leave out the rules' },
  'expect-other-mode': { cure: KEEP, flags: ['--manager=helm', '--scenario=uninstall'] },
  'flux-version-label': { cure: 'replace "+" "_"', flags: ['--manager=flux:Create', '--scenario=install'] },
  'free-form-typed': {
    cure: 'back in the schema',
    flags: ['--manager=helm', '--scenario=upgrade', `--samples=${join(MISSES, 'free-form-typed/samples.yaml')}`],
  },
  'keep-release-skipped': {
    cure: 'Refuse an upgrade that skips 1.0.0',
    flags: ['--manager=helm', '--scenario=upgrade-skip'],
  },
  'manifest-version-unserved': { cure: 'Go on serving v1beta1' },
  'pvc-renamed': { cure: 'Keep the name of PersistentVolumeClaim' },
  'second-optional-crd': { cure: FIELD },
  'secret-install-only': { why: 'lookup' },
  'secret-key-renamed': { why: 'lookup' },
  'short-name-own': { why: 'knows no edit' },
  'status-pruned': { cure: 'unknown fields in status' },
  'status-retyped': { cure: 'the type of status' },
  'stored-version-chain': { cure: 'back, unserved', flags: ['--manager=helm', '--scenario=upgrade-chain'] },
  'switch-around-file': { cure: FIELD },
  'switch-by-string': { cure: FIELD },
  'switch-by-with': { cure: FIELD },
  'switch-not-in-values': { cure: FIELD },
  'toggle-renamed': { cure: 'Go on reading installCRDs' },
  'webhook-ca-placeholder': { cure: 'Leave out the caBundle' },
};

function argumentsIn(dir, name, flags = ['--manager=helm', `--scenario=${CASES[name]?.scenario ?? 'upgrade'}`]) {
  if (CASES[name]) return [...stage(name, dir), ...flags];
  cpSync(join(MISSES, name), dir, { recursive: true });
  const history = existsSync(join(dir, 'v1')) ? [`--history=${join(dir, 'v1')}`] : [];
  return [join(dir, 'to'), `--from=${join(dir, 'from')}`, ...history, ...flags];
}

/** `fix --write` and then `run` is green, and a second `fix` changes nothing; or else `fix` says why not. */
export function testFixes(names) {
  test.concurrent.each(names)('%s', async (name) => {
    const { cure, why, flags } = FIX_CASES[name];
    const [dir, twin] = [folder(), folder()];
    const args = argumentsIn(dir, name, flags);
    cpSync(dir, twin, { recursive: true });
    const { exitStatus, fixes, left, patch, root } = await fix([...args, '--write']);
    const said = [...fixes.map(({ title }) => title), ...left.map((entry) => entry.why), patch].join('\n');
    expect(said).toContain(cure ?? why);
    expect(exitStatus, said).toBe(cure ? 0 : 1);
    if (!cure) return;

    expect(fixes.map(({ title }) => title).join(), said).toContain(cure);
    execaSync('git', ['apply'], { cwd: root.replace(dir, twin), input: patch });
    execaSync('diff', ['-r', join(dir, 'to'), join(twin, 'to')]);
    const { exitCode, all } = await run(args);
    expect(exitCode, all).toBe(0);
    expect(await fix([...args, '--write'])).toMatchObject({ patch: '', exitStatus: 0 });
  });
}
