import { describe, expect, test } from 'vitest';
import { application } from '../../test/support/gitops.ts';
import { resource, rulesIn } from '../bumps.ts';
import { at, bump, host } from '../check-charts.ts';
import { checked, finding, red, worked } from '../served-bumps.ts';

describe('what is an error', () => {
  test('a stricter rule is one only for the resource that breaks it', async () => {
    const report = await bump(
      'Release',
      'strict',
      {},
      { ...red({ size: 1 }), 'apps/big.yaml': resource('Widget', 'big', { size: 9 }) },
    );
    expect(report.destroyed.damaged).toEqual(['Widget apps/red']);
  });

  test('a resource that no kustomization takes in counts all the same', async () => {
    const files = { ...red(), 'kustomization.yaml': { resources: ['ops/release.yaml'] } };
    const report = await checked(
      { ...files, ...at('sourceRef', 'main', '1.0.0') },
      { ...files, ...at('sourceRef', 'main', '3.0.0') },
    );
    expect(rulesIn(report, 'error')).toEqual(['resource-damaged']);
  });

  test.each(['Application', 'helmCharts'])('under %s, a CRD that becomes a hook is deleted', async (kind) => {
    expect(rulesIn(await bump(kind, 'hook'), 'error')).toEqual(['crd-deleted', 'resource-deleted']);
  });

  test('an upgrade that fails is one', async () => {
    expect(rulesIn(await bump('umbrella', 'fixed'), 'error')).toEqual(['operation-failed']);
  });

  test("another operator's database is missed when it is renamed or removed, and its monitor is not", async () => {
    const first = at('sourceRef', 'database', '1.0.0');
    for (const after of [at('sourceRef', 'database', '2.0.0'), {}]) {
      const report = await checked(first, after);
      expect(rulesIn(report, 'error', 'warning')).toEqual(['data-lost']);
      expect(finding(report, 'data-lost').hits.map((hit) => hit.object)).toEqual(['Database/main']);
      expect(worked(report, 'data-lost')).not.toEqual([]);
    }
    expect((await checked(first, at('sourceRef', 'database', '1.1.0'))).verdict).toBe('pass');
  });

  test.each(['sourceRef', 'Application'])('under %s, removing a release with a claim loses its data', async (kind) => {
    const report = await checked(at(kind, 'data', '1.0.0'), {});
    expect([finding(report, 'data-lost').severity, worked(report, 'data-lost').length]).toEqual(['error', 1]);
  });

  test('so does taking the chart out of an Application that stays', async () => {
    const emptied = {
      'ops/release.yaml': application({
        sources: [{ repoURL: host.url, ref: 'none' }],
        syncPolicy: { automated: { prune: true, allowEmpty: true } },
      }),
    };
    expect(rulesIn(await checked(at('Application', 'data', '1.0.0'), emptied), 'error')).toEqual(['data-lost']);
  });

  test('an Application that skips the values schema is synced without it', async () => {
    const lax = (targetRevision) => ({
      'ops/release.yaml': application({
        source: { repoURL: `${host.url}/lax`, chart: 'widgets', targetRevision, helm: { skipSchemaValidation: true } },
      }),
    });
    const { verdict, trials } = await checked(lax('1.0.0'), lax('2.0.0'));
    expect([verdict, trials.length]).toEqual(['pass', 1]);
  });

  test('a Release that orphans may be removed', async () => {
    expect((await checked(at('Release', 'main', '1.0.0', { spec: { deletionPolicy: 'Orphan' } }), {})).verdict).toBe(
      'pass',
    );
  });
});
