// Which drift trials are planned.
import { describe, expect, test } from 'vitest';
import { chart, crd, KEEP, when } from './support/charts.ts';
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
