import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ControlPlane } from '../../src/cluster/local/control-plane.ts';
import { run } from '../../src/index.ts';
import { chart, crd, KEEP } from '../../test/support/charts.ts';
import { ENV, folder } from '../../test/support/cli.ts';

/** Each has the same CRD. The uninstall of those that are named deletes it, and the others leave it behind. */
function threeCharts(...losing) {
  const own = (name) =>
    chart(name, { 'templates/w.yaml': crd({ annotations: losing.includes(name) ? undefined : KEEP }) }, { name });
  const dir = folder(Object.assign({}, ...['a', 'b', 'c'].map(own)));
  return { chart: join(dir, '*'), from: 'none', cluster: 'local', jobs: 1, trial: 'default/helm:default/uninstall' };
}
const statuses = ({ charts }) => charts.map(({ status, exitStatus }) => `${status} ${exitStatus}`);

beforeEach(() => {
  for (const [name, value] of Object.entries(ENV)) vi.stubEnv(name, value);
});
afterEach(() => vi.restoreAllMocks());

test('three charts take turns on one control plane, and none meets what another left', async () => {
  const create = vi.spyOn(ControlPlane, 'create');
  expect(statuses(await run(threeCharts()))).toEqual(['tried 0', 'tried 0', 'tried 0']);
  expect(create).toHaveBeenCalledTimes(1);
});

test('fail-fast leaves the later charts untried', async () => {
  const report = await run({ ...threeCharts('a'), failOn: 'warning', failFast: true });
  expect([report.gate.exitStatus, ...statuses(report)]).toEqual([1, 'tried 1', 'unfinished 3', 'unfinished 3']);
});

test('a run that is interrupted between two charts reports on the first, and does not pass', async () => {
  const controller = new AbortController();
  const log = { warn: () => undefined, info: (line) => /^Trying .*b$/.test(line) && controller.abort() };
  const report = await run({ ...threeCharts(), log, signal: controller.signal });
  expect([report.gate.exitStatus, ...statuses(report)]).toEqual([3, 'tried 0', 'unfinished 3', 'unfinished 3']);
});
