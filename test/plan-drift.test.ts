// Which drift trials are planned.
import { describe, expect, test } from 'vitest';
import { chart, crd, job, KEEP, onCrds, when } from './support/charts.ts';
import { ask, folder } from './support/cli.ts';

describe.concurrent('drift', () => {
  const files = chart('.', {
    'values.yaml': { gadgets: false, keep: true },
    'templates/widget.yaml': when('.Values.keep', crd({ annotations: KEEP })) + when('not .Values.keep', crd()),
    'templates/gadget.yaml': when('.Values.gadgets', crd({ kind: 'Gadget', annotations: KEEP })),
  });
  const DRIFT = 'more-crds/helm:default/drift-crd-edited';
  const plan = (config, ...args) =>
    ask(['plan', folder({ ...files, '.seatrial.yaml': config }), '--from=none', '--manager=helm', ...args]);

  test('runs once for each way of shipping CRDs, and what is left out is listed', async () => {
    const { trials, leftOut } = await plan({});
    const modes = trials.filter(({ scenario }) => scenario === 'drift-crd-edited').map(({ mode }) => mode);
    expect(modes).toEqual(['default', 'templates-no-keep']);
    expect(leftOut).toContainEqual({ id: DRIFT, reason: expect.stringContaining('mode default ships CRDs') });
  });

  test.each([
    [{}, '--mode=default', '--mode=more-crds'],
    [{}, '--scenario=drift'],
    [{}, `--trial=${DRIFT}`],
    [{ expect: [{ when: { mode: 'more-crds', scenario: 'drift-crd-edited' }, succeeded: false }] }],
  ])('runs wherever it is named: %j %s', async (config, ...args) => {
    expect((await plan(config, ...args)).trials.map(({ id }) => id)).toContain(DRIFT);
  });
});

describe.concurrent('drift where a Job installs the CRDs', () => {
  const scenariosWithJob = async (enabled, config, ...args) => {
    const files = chart('.', {
      'values.yaml': { crds: { upgradeJob: enabled } },
      'crds/widget.yaml': crd(),
      'templates/job.yaml': `{{- if .Values.crds.upgradeJob }}\n${job('crds', 'pre-upgrade', { rules: onCrds('create') })}{{- end }}`,
    });
    const { trials } = await ask(['plan', folder({ ...files, '.seatrial.yaml': config }), '--from=none', ...args]);
    return trials.filter(({ mode }) => mode === (enabled ? 'default' : 'job')).map(({ scenario }) => scenario);
  };

  test('is left out where a value turns the Job on, and the other scenarios are not', async () => {
    const scenarios = await scenariosWithJob(false, {});
    expect(scenarios).toEqual(expect.arrayContaining(['install', 'uninstall', 'reinstall', 'switch-mode']));
    expect(scenarios.filter((name) => name.startsWith('drift'))).toEqual([]);
  });

  test.each([
    [true, {}],
    [false, {}, '--mode=job'],
    [false, {}, '--scenario=drift'],
    [false, { expect: [{ when: { mode: 'job', scenario: 'drift-crd-deleted' }, drift: 'left' }] }],
  ])('runs where the Job is the default, or it is named: %j %j %s', async (...given) => {
    expect(await scenariosWithJob(...given)).toContain('drift-crd-deleted');
  });
});
