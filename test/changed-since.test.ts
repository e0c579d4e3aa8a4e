import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Changes } from '../src/chart/changed.ts';
import { resolveSettings } from '../src/config/settings.ts';
import { Workspace } from '../src/tools/workspace.ts';
import { chart, crd } from './support/charts.ts';
import { commit, folder, git, write } from './support/cli.ts';
import { quietHost } from './support/programs.ts';

const hasChanged = async (workspace, settings, ref: string): Promise<boolean> =>
  (await new Changes(workspace, ref).reasonToTry(settings)) !== undefined;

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

const CONFIG = 'charts/operator/.seatrial.yaml';
const link = (repo: string, path: string, target: string): void => {
  rmSync(join(repo, path), { force: true });
  symlinkSync(target, join(repo, path));
};

async function around(repo: string, edit: () => unknown, given = {}): Promise<boolean[]> {
  commit(repo, {});
  await using workspace = await Workspace.open(quietHost);
  const changed = async () =>
    hasChanged(workspace, await resolveSettings(join(repo, 'charts/operator'), given), 'main');
  const before = await changed();
  git(repo, 'checkout', '-qb', 'feature');
  edit();
  commit(repo, {});
  return [before, await changed()];
}

test.each([{ from: '../other' }, { history: ['../other'] }, { prerequisites: ['../other'] }])(
  'a chart has changed when another that it names has: %j',
  async (config) => {
    expect(await aroundEditOf('charts/other', config)).toEqual([false, true]);
  },
);

test.each(['values', 'fromValues', 'samples', 'prerequisites', 'kindConfig', 'from'])(
  'a chart has changed when the file in %s has',
  async (key) => {
    const repo = folder({ ...chart('charts/operator', {}), [CONFIG]: { [key]: '../../x.tar' }, 'x.tar': 'old' });
    expect(await around(repo, () => write(repo, { 'x.tar': 'new' }))).toEqual([false, true]);
  },
);

test.each([CONFIG, 'ci/.seatrial.yaml', 'ci/config.yaml'])(
  'a chart has changed when its config %s has',
  async (file) => {
    const repo = folder({ ...chart('charts/operator', {}), [file]: { failOn: 'never' } });
    const edit = () => write(repo, { [file]: { failOn: 'error' } });
    expect(await around(repo, edit, { config: join(repo, file) })).toEqual([false, true]);
  },
);

test.each(['charts/demo-crds', 'charts/old-crds', 'library', 'shared', 'samples'])(
  'a chart has changed when %s, which it read, has moved away',
  async (path) => {
    const dependencies = [{ name: 'library', version: '1.0.0', repository: 'file://../../library' }];
    const repo = folder({
      ...chart('charts/operator', {}, { dependencies }),
      [CONFIG]: { samples: '../../samples', from: '../old' },
      ...Object.assign({}, ...['charts/demo-crds', 'charts/old-crds', 'library'].map((dir) => chart(dir, {}))),
      ...chart('charts/old', {}, { name: 'old' }),
      'shared/w.yaml': crd(),
      'samples/one.yaml': 'kind: Widget',
    });
    link(repo, 'charts/operator/crds', '../../shared');
    expect(await around(repo, () => git(repo, 'mv', path, 'elsewhere'))).toEqual([false, true]);
  },
);

test('a chart has changed when the symlink that is its values file leads elsewhere', async () => {
  const repo = folder({
    ...chart('charts/operator', {}),
    [CONFIG]: { values: '../../values.yaml' },
    'a.yaml': { a: 1 },
    'b.yaml': { a: 2 },
  });
  link(repo, 'values.yaml', 'a.yaml');
  expect(await around(repo, () => link(repo, 'values.yaml', 'b.yaml'))).toEqual([false, true]);
});

test('a chart has changed when the submodule that holds its values is at another commit', async () => {
  const repo = folder({ ...chart('charts/operator', {}), [CONFIG]: { values: '../../vendor/values.yaml' } });
  const bump = (a: number) => commit(join(repo, 'vendor'), { 'values.yaml': { a } });
  bump(1);
  expect(await around(repo, () => bump(2))).toEqual([false, true]);
});
