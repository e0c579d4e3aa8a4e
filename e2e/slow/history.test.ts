// Variations of e2e/history.test.ts.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { chart, crd, job } from '../../test/support/charts.ts';
import { folder } from '../../test/support/cli.ts';
import { brief } from '../../test/support/recordings.ts';
import { judged, SKIPPED, STORED, tagged } from '../history-runs.ts';
import { argumentsOf, MISSES } from '../miss.ts';
import { run } from '../shared-planes.ts';

describe.concurrent('with history as a list of folders', () => {
  test.each([
    ['keep-release-skipped', [`error ${SKIPPED}`], ['1.0.0: directly', '0.9.0: 1.0.0']],
    ['control-chain', [], ['1.0.0: directly', '0.9.0: directly']],
  ])('%s', async (name, findings, paths) => {
    expect(await judged([...argumentsOf(name), `--history=${join(MISSES, name, 'v1')}`])).toMatchObject({
      findings,
      paths,
    });
  });
});

describe.concurrent('in a repository with tags', () => {
  test.each([
    ['stored-version-chain', [STORED], '0.9.0'],
    ['control-chain', [], 'Upgrade paths'],
    [
      'toggle-renamed',
      ['error crd-deleted no-longer-rendered-by-old-value widgets', 'warning operation-failed failure-*-on-reuse'],
      'crds.enabled=true',
    ],
    ['reuse-values-nil', ['warning operation-failed failure-*-on-reuse'], '--reset-then-reuse-values (worked)'],
    [
      'manifest-version-unserved',
      ['error operation-failed manifest-version-unserved widgets', 'warning crd-stale in-crds-dir widgets'],
      'Keep the old version',
    ],
  ])('%s', async (name, findings, words) => {
    expect(await judged(tagged(name))).toMatchObject({ findings, all: expect.stringContaining(words) });
  });
});

test('a refused upgrade has no answer while a hook that might have migrated the CRD has not run', async () => {
  const rules = [{ apiGroups: ['*'], resources: ['*'], verbs: ['*'] }];
  const [dir] = tagged('stored-version-chain');
  writeFileSync(join(dir, 'templates/migrate.yaml'), job('migrate', 'pre-upgrade', { rules }));
  const { exitCode, report, all } = await run([
    dir,
    '--manager=helm',
    '--scenario=upgrade',
    '--scenario=upgrade-chain',
  ]);
  expect(exitCode, all).toBe(3);
  expect(report.trials.at(-1).reason).toMatch(/Job migrate may first migrate what is stored, which takes pods/);
});

describe.concurrent('a kind that the chart uses, and whose CRD only an old release shipped', () => {
  const widget = {
    'templates/widget.yaml': { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'own' } },
  };
  const STAND_IN = 'note stand-in-crd kind-not-provided';

  test.each([
    ['templates', ['error crd-deleted no-longer-rendered widgets', 'error release-lost broken-release', STAND_IN]],
    ['crds', [STAND_IN]],
  ])('has no stand-in in the way of that release, with the CRD in %s/', async (place, findings) => {
    const dir = folder({
      ...chart('old', { [`${place}/crd.yaml`]: crd() }, { version: '1.0.0' }),
      ...chart('from', widget, { version: '1.1.0' }),
      ...chart('to', widget, { version: '1.2.0' }),
    });
    const releases = [join(dir, 'to'), `--from=${join(dir, 'from')}`, `--history=${join(dir, 'old')}`];
    const scenarios = ['upgrade', 'upgrade-skip', 'uninstall'].map((name) => `--scenario=${name}`);
    const { report } = await run([...releases, '--manager=helm', ...scenarios]);
    expect(report.trials.filter(({ reason }) => reason)).toEqual([]);
    expect(report.findings.map(brief)).toEqual(findings);
  });
});
