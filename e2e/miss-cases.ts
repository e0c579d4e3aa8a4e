// Failures that are easy to pass. Each runs with no config, in the scenarios that can show it.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { brief } from '../test/support/recordings.ts';
import { argumentsOf, MISSES } from './miss.ts';
import { run } from './shared-planes.ts';

const UPGRADE = ['--manager=helm', '--scenario=upgrade'];
const helm = (...scenarios) => ['--manager=helm', ...scenarios.map((name) => `--scenario=${name}`)];
const LOSES_COLOUR = ['error sample-damaged field-lost gadgets'];

/** A case, its flags, its errors and warnings, and words that the report must hold. */
const CASES = [
  ['pvc-renamed', UPGRADE, ['error data-lost volume-deleted']],
  ['secret-install-only', UPGRADE, ['error data-lost secret-vanished']],
  ['secret-key-renamed', UPGRADE, ['error data-lost secret-vanished']],
  ['argocd-lookup-secret', helm('upgrade', 'repeat'), []],
  [
    'argocd-lookup-secret',
    ['--manager=argocd', '--scenario=repeat'],
    ['warning data-lost secret-regenerated'],
    'existingSecret',
  ],
  ['own-resource-dropped', UPGRADE, ['warning resource-dropped resource-deleted widgets']],
  ['own-resource-uninstalled', helm('uninstall'), [], 'note data-removed'],
  ['control-plain-pvc', helm('upgrade', 'repeat', 'rollback', 'reinstall'), []],

  ['short-name-own', UPGRADE, ['error crd-unusable names-refused widgets']],
  ['status-pruned', UPGRADE, ['error sample-damaged field-lost widgets']],
  ['status-retyped', UPGRADE, ['error sample-damaged status-retyped widgets']],
  ['free-form-typed', UPGRADE, ['warning breaking-change stricter-schema widgets']],
  [
    'free-form-typed',
    [...UPGRADE, `--samples=${join(MISSES, 'free-form-typed/samples.yaml')}`],
    ['error sample-damaged field-lost widgets'],
    'verify',
  ],
  [
    'flux-version-label',
    ['--manager=flux', '--scenario=install'],
    ['warning raw-version digest-appended'],
    'app.kubernetes.io/version',
  ],
  ['webhook-ca-placeholder', UPGRADE, ['error operation-failed field-conflict'], 'caBundle'],
  ['aggregated-role', UPGRADE, ['error operation-failed field-conflict'], 'rules: []'],

  ['second-optional-crd', UPGRADE, ['error sample-damaged field-lost gizmos']],
  ['switch-around-file', UPGRADE, LOSES_COLOUR],
  ['switch-by-with', UPGRADE, LOSES_COLOUR],
  ['switch-not-in-values', UPGRADE, LOSES_COLOUR],
  ['switch-by-string', UPGRADE, LOSES_COLOUR],

  ['toggle-renamed', UPGRADE, ['error crd-deleted no-longer-rendered-by-old-value widgets'], 'installCRDs=true'],
  [
    'reuse-values-nil',
    helm('upgrade', 'upgrade-reuse'),
    ['warning operation-failed failure-*-on-reuse'],
    '--reset-then-reuse-values (worked)',
  ],
  [
    'manifest-version-unserved',
    UPGRADE,
    ['error operation-failed manifest-version-unserved widgets', 'warning crd-stale in-crds-dir widgets'],
    'Keep the old version served',
  ],
];

/** One for each thing that a trial has to do or observe. */
const QUICK_NAMES = [
  'secret-install-only',
  'control-plain-pvc',
  'short-name-own',
  'status-pruned',
  'webhook-ca-placeholder',
  'second-optional-crd',
  'reuse-values-nil',
];
export const QUICK = CASES.filter(([name]) => QUICK_NAMES.includes(name));
export const THE_REST = CASES.filter((row) => !QUICK.includes(row));

export function testMisses(cases) {
  test.concurrent.each(cases)('%s %j', async (name, flags, expected, words = 'What was exercised') => {
    const { report, all, exitCode } = await run(argumentsOf(name).concat(flags));
    expect(report.findings.filter(({ severity }) => severity !== 'note').map(brief), all).toEqual(expected);
    expect(report.trials.filter(({ reason }) => reason)).toEqual([]);
    expect(exitCode).toBe(Number(expected.some((finding) => finding.startsWith('error'))));
    expect(all.replace(/\s+/g, ' ')).toContain(words);
  });
}
