// What lies in charts/ is judged only if the chart still asks for it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { isInRange } from '../src/chart/metadata.ts';
import { plan } from '../src/index.ts';
import { hostCharts } from './support/chart-host.ts';
import { chart, crd } from './support/charts.ts';
import { commit, folder } from './support/cli.ts';
import { program } from './support/programs.ts';

const sub = (dir, kind, version) => chart(dir, { 'crds/c.yaml': crd({ kind }) }, { name: 'sub', version });
const parent = (dependencies, files) => chart('top', files, { name: 'top', dependencies });
const OUT_OF_REACH = 'http://127.0.0.1:9/charts';
let host, archive;

beforeAll(async () => {
  host = await hostCharts({ all: [sub('.', 'Old', '1.0.0'), sub('.', 'Patched', '1.1.0'), sub('.', 'New', '2.0.0')] });
  const dir = folder(sub('sub', 'Old', '1.0.0'));
  await execa(await program('helm', '4'), ['package', 'sub'], { cwd: dir });
  archive = { 'charts/sub-1.0.0.tgz': readFileSync(join(dir, 'sub-1.0.0.tgz')) };
});
afterAll(() => host.stop());

const wanting = (version, more) => ({ name: 'sub', version, repository: `${host.url}/all`, ...more });

async function kindsIn(dir) {
  const { modes } = await plan({ chart: join(dir, 'top'), from: 'none', history: 'none' });
  return modes[0].crds.map(({ name }) => name.replace(/s\..*/, ''));
}

test.each([
  ['an archive of a dependency that was bumped', () => parent([wanting('2.0.0')], archive), ['new']],
  ['an unpacked copy of one', () => parent([wanting('^2')], sub('charts/sub', 'Old', '1.0.0')), ['new']],
  [
    'an archive in the range, where the lock file has another',
    () => parent([wanting('^1')], { ...archive, 'Chart.lock': { dependencies: [wanting('1.1.0')] } }),
    ['patched'],
  ],
  ['an archive of one that has an alias', () => parent([wanting('2.0.0', { alias: 'a' })], archive), ['new']],
  [
    'an archive that fits under an alias',
    () => parent([wanting('1.0.0', { alias: 'a', repository: OUT_OF_REACH })], archive),
    ['old'],
  ],
  [
    'an archive of a local dependency whose source has changed',
    () => ({
      ...parent([wanting('1.0.0', { repository: 'file://../sub' })], archive),
      ...sub('sub', 'Edited', '1.0.0'),
    }),
    ['edited'],
  ],
  [
    'an archive that only the lock file still names',
    () => parent([], { ...archive, 'Chart.lock': { dependencies: [wanting('1.0.0')] } }),
    [],
  ],
  [
    'an archive that fits, and needs no download',
    () => parent([wanting('>=1, <2', { repository: OUT_OF_REACH })], archive),
    ['old'],
  ],
  [
    'a local dependency that lives in charts/',
    () => parent([wanting('1.0.0', { repository: 'file://charts/sub' })], sub('charts/sub', 'Own', '1.0.0')),
    ['own'],
  ],
])('%s', async (_title, files, kinds) => {
  expect(await kindsIn(folder(files()))).toEqual(kinds);
});

test('an archive that is not listed counts, unless git ignores it', async () => {
  expect(await kindsIn(commit(folder(), parent([], archive)))).toEqual(['old']);
  expect(await kindsIn(commit(folder(), { ...parent([], archive), '.gitignore': '*.tgz\n' }))).toEqual([]);
});

test.each([
  ['v1.2.3', '1.x.x', true],
  ['1.2.3', '>= 1.0, != 1.2.3', false],
  ['2.1.0-rc.1', '>=2.0.0-0', true],
  ['3.0.0', '~1.2 || ^2', false],
])('%s in %s: %s', (version, range, expected) => {
  expect(isInRange(version, range)).toBe(expected);
});
