import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasChanged } from '../src/chart/source/changed.ts';
import { resolveSettings } from '../src/config/settings.ts';
import { Workspace } from '../src/tools/workspace.ts';
import { chart, crd } from './support/charts.ts';
import { commit, folder, write } from './support/cli.ts';
import { quietHost } from './support/programs.ts';

/** Whether the chart `demo`, in `charts/operator`, counts as changed before and after an edit of the chart in `other`. */
async function aroundEditOf(other: string, config = {}): Promise<boolean[]> {
  const crds = (description: string) => chart(other, { 'templates/w.yaml': crd({ description }) });
  const repo = commit(folder(), { ...chart('charts/operator', { '.seatrial.yaml': config }), ...crds('old') });
  await using workspace = await Workspace.open(quietHost);
  const settings = await resolveSettings(join(repo, 'charts/operator'), {});
  const before = await hasChanged(workspace, settings, 'main');
  write(repo, crds('new'));
  return [before, await hasChanged(workspace, settings, 'main')];
}

test.each(['charts/demo-crds', 'charts/operator-crds'])(
  'a chart has changed when its companion %s has',
  async (dir) => {
    expect(await aroundEditOf(dir)).toEqual([false, true]);
  },
);

test.each([
  { applyCrds: '.', fromApplyCrds: '../other/templates' },
  { crdChart: '.', fromCrdChart: '../other' },
])('a chart has changed when the CRDs of its previous release have: %j', async (mode) => {
  expect(await aroundEditOf('charts/other', { modes: { default: mode } })).toEqual([false, true]);
});

test('a chart has not changed when only its neighbour has', async () => {
  expect(await aroundEditOf('charts/other')).toEqual([false, false]);
});
