import { describe, expect, test } from 'vitest';
import { folder } from '../test/support/cli.ts';
import { byPolicy, flags, incident, only } from './manager-runs.ts';

describe.concurrent('managers', () => {
  // e2e/slow/controls.test.ts has every control, in every mode.
  test('a control gets no error or warning under any', { tags: 'slow' }, async () => {
    const { exitCode, all } = await incident(
      'control-templates-keep',
      '--mode=default',
      '--manager=all',
      '--fail-on=warning',
    );
    expect(exitCode, all).toBe(0);
  });

  test("Crossplane's policy decides what happens to a change from outside, and to the release", async () => {
    const scenarios = flags('scenario', 'drift-release-changed', 'drift-release-removed', 'uninstall');
    const { report } = await incident('control-crds-dir', '--manager=crossplane', ...scenarios);
    const row = (scenario, pick) => Object.values(byPolicy(report, scenario, pick));
    expect(Object.keys(byPolicy(report, 'uninstall', String))).toEqual(
      ['full', 'bootstrap', 'orphan', 'observe'].map((name) => `crossplane:${name}`),
    );
    expect(row('drift-release-changed', ({ drift }) => drift)).toEqual(['corrected', 'left', 'corrected', 'left']);
    expect(row('drift-release-removed', ({ release }) => release)).toEqual([
      'deployed',
      'deployed',
      'deployed',
      'absent',
    ]);
    expect(row('uninstall', ({ release }) => release)).toEqual(['absent', 'absent', 'deployed', 'deployed']);
  });

  test('a CRD in crds/ is updated by Argo CD and by some of Flux, and not by Helm', async () => {
    const clientSide = (crds) => ({ version: '2.7', upgrade: { crds } });
    const config = folder({
      'c.yaml': {
        managers: {
          flux: {
            policies: {
              old: clientSide('Create'),
              oldReplace: clientSide('CreateReplace'),
              first: { version: '2.8.8' },
              last: { version: '2.9.5' },
              later: { version: '2.10.1' },
            },
          },
        },
      },
    });
    const managers = flags('manager', 'all', 'flux:Create', 'flux:CreateReplace');
    const { report } = await incident('crds-dir-stale', `--config=${config}/c.yaml`, ...managers, '--scenario=upgrade');
    expect(byPolicy(report, 'upgrade', ({ crds }) => only(crds))).toMatchObject({
      'helm:default': 'stale',
      'flux:old': 'stale',
      'flux:oldReplace': 'updated',
      'flux:first': 'updated',
      'flux:last': 'updated',
      'flux:later': 'stale',
      'flux:Create': 'stale',
      'flux:CreateReplace': 'updated',
      'crossplane:full': 'stale',
      'crossplane:bootstrap': 'unchanged',
      'argocd:client-side': 'updated',
      'argocd:server-side': 'updated',
      'olm:default': 'stale',
    });
    expect(report.findings).toMatchObject([
      { rule: 'crd-stale', tried: [{ remedy: 'applying the CRDs first', worked: true }] },
    ]);
    expect(report.findings[0].details[0]).toContain('every Flux but 2.8.0 to 2.9.5');
  });

  test('OLM refuses to remove a field unless its preflight is off, and deletes what it owns', async () => {
    const config = folder({
      'c.yaml': { managers: { olm: { policies: { default: {}, reckless: { preflight: false } } } } },
    });
    const { report, trial } = await incident('field-removed', `--config=${config}/c.yaml`, '--scenario=upgrade');
    expect(byPolicy(report, 'upgrade', ({ succeeded, samples }) => [succeeded, only(samples)])).toEqual({
      'olm:default': [false, 'intact'],
      'olm:reckless': [true, 'fields-lost'],
    });
    expect(trial('default/olm:default/upgrade').verdict).toBe('warn');
    const unkept = await incident('keep-live-only', '--manager=olm', '--scenario=uninstall');
    expect(only(unkept.report.trials[0].outcome.crds)).toBe('deleted');
  });

  test('OLM upgrades a chart that renders differently every time without end', { tags: 'slow' }, async () => {
    const { report } = await incident('regenerated-ca', '--manager=olm', '--scenario=install');
    expect(report.findings).toMatchObject([
      { rule: 'not-deterministic', severity: 'warning', message: expect.stringContaining('without end') },
    ]);
  });

  test('a handover keeps the release unless the first manager uninstalls as it lets go', { tags: 'slow' }, async () => {
    const managers = flags('manager', 'helm', 'crossplane:bootstrap', 'crossplane:orphan');
    const { report, exitCode, all } = await incident(
      'control-templates-keep',
      '--mode=default',
      ...managers,
      '--scenario=handover',
      '--fail-on=warning',
    );
    expect(exitCode, all).toBe(0);
    expect(report.findings).toMatchObject([
      {
        rule: 'release-lost',
        trials: ['flux', 'argocd'].map((heir) => `default/crossplane:bootstrap/handover/${heir}`),
      },
    ]);
    expect(report.trials.filter(({ toManager }) => toManager === 'flux').map(({ outcome }) => outcome.release)).toEqual(
      ['deployed', 'absent', 'deployed'],
    );
  });
});
