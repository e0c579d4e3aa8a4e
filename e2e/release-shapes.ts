// Each kind of release, under each kind of bump.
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

const REMOVED_FIELD = 'a removed field that the repository uses';
const ALL = [
  ['sourceRef', 'url', 'helm'],
  ['chartRef', 'oci', 'helm'],
  ['Application', 'url', 'argocd'],
  ['Release', 'url', 'helm'],
  ['umbrella', 'url', 'helm'],
  ['helmCharts', 'url', 'argocd'],
];

/** One bump for each kind of release. The recording of `check` has the others. */
export const QUICK = ALL.map((shape) => [...shape, [REMOVED_FIELD]]);

export const THE_REST = [
  ...ALL.map((shape) => [...shape, Object.keys(BUMPS).filter((name) => name !== REMOVED_FIELD)]),
  ...ALL.filter(([, address]) => address === 'url').map(([kind]) => [kind, 'oci', 'helm', [REMOVED_FIELD]]),
];

const DAMAGE = { file: 'apps/things.yaml', line: 16, hits: [{ object: 'Widget/red', path: 'spec.color' }] };

export function testShapes(shapes) {
  describe.each(shapes)('%s, from a %s address', (kind, address, manager, names) => {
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
}
