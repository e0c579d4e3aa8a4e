// Variations of e2e/managers.test.ts.
import { describe, expect, test } from 'vitest';
import { chart, crd, KEEP, WIDGETS } from '../../test/support/charts.ts';
import { folder } from '../../test/support/cli.ts';
import { byPolicy, flags, incident, only } from '../manager-runs.ts';
import { run } from '../shared-planes.ts';

describe.concurrent('managers', () => {
  test('a raw version in a label is only a note for a chart that has no CRDs', async () => {
    const { rules, all } = await incident('control-no-crds', '--manager=flux:Create', '--scenario=install');
    expect(rules('error', 'warning'), all).toEqual([]);
    expect(rules('note')).toContain('raw-version');
  });

  test('Argo CD loses the sample of a CRD that is a hook, and says what it cannot know', async () => {
    const { report, rules } = await incident('crd-as-hook', '--manager=argocd', '--scenario=upgrade');
    expect(Object.values(byPolicy(report, 'upgrade', ({ samples }) => only(samples)))).toEqual(['deleted', 'deleted']);
    expect(rules('error')).toEqual(['crd-deleted']);
    expect(report.trials[0].caveats).toEqual([expect.stringContaining('races the API server')]);
  });

  test('a CRD too large for client-side apply is a warning, since server-side apply works', async () => {
    const { report } = await incident('last-applied-too-large', '--manager=argocd:client-side', '--scenario=upgrade');
    expect(report.findings).toMatchObject([
      { rule: 'operation-failed', severity: 'warning', tried: [{ remedy: 'policy argocd:server-side', worked: true }] },
    ]);
    expect(report.findings[0].details[0]).toContain('metadata.annotations: Too long');
  });

  test('two Flux controllers never settle, and lose a CRD that only one version has', async () => {
    const dir = folder({
      ...chart('from', { 'templates/w.yaml': crd({ annotations: KEEP }) }),
      ...chart(
        'to',
        { 'templates/w.yaml': crd({ annotations: KEEP }), 'templates/g.yaml': crd({ kind: 'Gadget' }) },
        { version: '2.0.0' },
      ),
    });
    const trials = flags(
      'trial',
      'default/flux:Create/contention/flux',
      'default/crossplane:bootstrap/contention/flux',
    );
    const { report, trial } = await run([`${dir}/to`, `--from=${dir}/from`, ...trials]);
    expect(report.findings.map(({ severity, rule, crds }) => [severity, rule, crds])).toEqual([
      ['warning', 'crd-deleted', ['gadgets.example.com']],
      ['note', 'never-settles', []],
    ]);
    expect(trial('default/crossplane:bootstrap/contention/flux')).toMatchObject({
      verdict: 'pass',
      outcome: { samples: { [WIDGETS]: 'intact' } },
    });
  });
});
