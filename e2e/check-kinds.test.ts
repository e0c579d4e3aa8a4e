import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hostCharts, REGISTRY } from '../test/support/chart-host.ts';
import { BUMPS, bumped, CHARTS, rulesIn } from './bumps.ts';
import { check } from './shared-planes.ts';

if (!REGISTRY) console.warn('SKIPPED: checking releases from an OCI registry needs docker-registry on PATH.');

let host;
beforeAll(async () => {
  host = await hostCharts(CHARTS, { registry: true });
});
afterAll(() => host.stop());

const SHAPES = [
  ['sourceRef', 'url', 'helm', Object.keys(BUMPS)],
  ['chartRef', 'oci', 'helm', Object.keys(BUMPS)],
  ['Application', 'url', 'argocd', Object.keys(BUMPS)],
  ['Release', 'url', 'helm', Object.keys(BUMPS)],
  ['umbrella', 'url', 'helm', Object.keys(BUMPS)],
  ['helmCharts', 'url', 'argocd', Object.keys(BUMPS)],
  ...['sourceRef', 'Application', 'Release', 'umbrella', 'helmCharts'].map((kind) => [
    kind,
    'oci',
    'helm',
    ['a removed field that the repository uses'],
  ]),
];

const DAMAGE = { file: 'apps/things.yaml', line: 16, hits: [{ object: 'Widget/red', path: 'spec.color' }] };

describe.each(SHAPES)('%s, from a %s address', (kind, address, manager, names) => {
  test.skipIf(address === 'oci' && !REGISTRY).each(names)('%s', async (name) => {
    const report = await check(bumped(kind, name, host[address]), { base: 'HEAD~' });
    const { [manager]: errors, warnings = [] } = BUMPS[name];
    expect(report.releases.map(({ unresolved }) => unresolved)).toEqual([null]);
    expect({ errors: rulesIn(report, 'error'), warnings: rulesIn(report, 'warning') }).toEqual({ errors, warnings });
    expect(report.gate.exitStatus).toBe(errors.length > 0 ? 1 : 0);
    expect(report.releases[0].exercised).toEqual({ crds: 2, resources: 2 });
    expect(report.findings.filter(({ rule }) => rule === 'resource-damaged')).toMatchObject(
      errors.includes('resource-damaged') ? [DAMAGE] : [],
    );
    expect(report.destroyed.resources.includes('Gadget apps/one')).toBe(errors.includes('resource-deleted'));
  });
});
