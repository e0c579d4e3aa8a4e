// Neither init nor an earlier report makes a failing run look green.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../scripts/seatrial.ts';
import { writeReport } from '../src/report/files.ts';
import { chart, crd } from './support/charts.ts';
import { ask, folder, reportIn, start } from './support/cli.ts';
import { brief, configOf, judged, recorded, reportOf } from './support/recordings.ts';
import { STORED, storedReport } from './support/reports.ts';

const MISSES = join(ROOT, 'e2e/misses');
const errors = ({ findings }) => findings.filter(({ severity }) => severity === 'error');

test('init --accept takes a stored report, whose causes are sentences and so are left out', async () => {
  const dir = folder(chart('.', { 'templates/crd.yaml': crd() }, { name: storedReport().chart.name }));
  const { exitCode, all } = await start(['init', dir, `--accept=${join(STORED, 'report-1.json')}`]);
  expect(exitCode, all).toBe(0);
  const { accept } = configOf(readFileSync(join(dir, '.seatrial.yaml'), 'utf8'));
  const grave = storedReport().findings.filter(({ severity }) => severity !== 'note');
  expect(new Set(accept.map(({ rule }) => rule))).toEqual(new Set(grave.map(({ rule }) => rule)));
  expect(accept.filter(({ cause }) => cause)).toEqual([]);
});

test('init --accept takes a report of check, in a folder that holds no chart', async () => {
  const dir = folder();
  const { exitCode, all } = await start(['init', dir, `--accept=${join(STORED, 'check-1.json')}`]);
  expect([exitCode, all]).toEqual([0, expect.stringContaining('With these entries, the gate will pass.')]);
  const { accept } = configOf(readFileSync(join(dir, '.seatrial.yaml'), 'utf8'));
  expect(accept.map(({ rule, release }) => [rule, release.length])).toEqual([
    ['crd-deleted', 1],
    ['resource-deleted', 1],
  ]);
});

describe('init', () => {
  test('leaves the search for modes on, so that a CRD behind a new switch is tried', async () => {
    const config = `--config=${join(folder(), '.seatrial.yaml')}`;
    expect((await start(['init', join(MISSES, 'init-freezes-modes/to'), config])).exitCode).toBe(0);
    const { trials } = await ask(['plan', join(MISSES, 'init-freezes-modes/tomorrow'), '--from=none', config]);
    const recording = recorded('init-freezes-modes');
    expect(trials.map(({ id }) => id)).toContain(recording.trials[0].trial.id);
    expect(errors(judged(recording)).map(brief)).toEqual(['error crd-deleted not-kept gadgets']);
  });

  test.concurrent.each([
    [undefined, true],
    ['# .seatrial.yaml\n*.tgz\n', true],
    ['*.tgz\r\n.seatrial.yaml\r\n', false],
    ['/.seatrial.*\n', false],
  ])('mentions .helmignore unless it names the file: %j', async (ignored, mentioned) => {
    const { stdout } = await start(['init', folder(chart('.', ignored ? { '.helmignore': ignored } : {}))]);
    expect(stdout).toMatch(/^Wrote /);
    expect(stdout.includes('.helmignore')).toBe(mentioned);
  });
});

describe.concurrent('an earlier report', () => {
  const green = () => reportOf(recorded('habits', 'default/helm:default/upgrade'));
  const merge = (from, to, ...more) => start(['merge', from, `--report-dir=${to}`, ...more]);

  test.each([
    ['the same folder', (dir) => dir],
    ['another folder', () => folder()],
  ])('that a merge wrote is passed over for the shards beneath it, when merging into %s', async (_name, output) => {
    const dir = folder();
    await writeReport(join(dir, 'shard'), await green());
    expect((await merge(dir, dir)).exitCode).toBe(0);
    await writeReport(join(dir, 'shard'), await reportOf(recorded('accept-today')));
    const into = output(dir);
    expect((await merge(dir, into)).exitCode).toBe(1);
    expect(reportIn(into).verdict).toBe('fail');
  });

  test.each([
    ['a bad value', (to) => ['run', 'good', to, '--fail-on=sometimes']],
    ['an unknown flag', (to) => ['run', 'good', to, '--colour']],
    ['an unknown flag that comes first', (to) => ['run', '--colour', 'good', to]],
    ['a flag without its value', (to) => ['run', 'good', to, '--from']],
    ['a bad config', (to) => ['run', 'good', to, '--config=bad.yaml']],
    ['a bad chart', (to) => ['run', 'bad', to, '--from=none', '--cluster=local']],
    ['no chart', (to) => ['run', to]],
    ['a merge with a bad value', (to) => ['merge', 'shards/a', to, '--fail-on=sometimes']],
    ['a merge with an unknown flag', (to) => ['merge', 'shards/a', to, '--colour']],
    ['a merge of two charts', (to) => ['merge', 'shards', to]],
    ['a merge of a broken report', (to) => ['merge', 'broken', to]],
    ['a merge of a broken report into its own folder', (to) => ['merge', 'out', to]],
  ])('is gone after %s', async (_name, args) => {
    const cwd = folder({
      ...chart('good'),
      ...chart('bad', { 'templates/bad.yaml': '{{ end }}' }),
      'bad.yaml': { colour: 'red' },
      'broken/report.json': '{',
      'out/a/report.json': '{',
    });
    await writeReport(join(cwd, 'out'), await green());
    await writeReport(join(cwd, 'shards/a'), await green());
    await writeReport(join(cwd, 'shards/b'), await reportOf(recorded('accept-today')));
    const { exitCode, all } = await start(args('--report-dir=out'), { cwd });
    expect(exitCode, all).toBe(2);
    expect(readdirSync(join(cwd, 'out')).filter((name) => name.includes('.'))).toEqual([]);
  });

  test('is kept where it is all that a refused merge was given', async () => {
    const dir = folder();
    await writeReport(dir, await green());
    expect((await merge(dir, dir, '--colour')).exitCode).toBe(2);
    expect((await merge(dir, dir, '--fail-on=sometimes')).exitCode).toBe(2);
    expect(reportIn(dir).verdict).toBe('pass');
  });

  test('that is stored still merges, to the same findings', async () => {
    const [dir, stored] = [folder(), storedReport()];
    const { exitCode, all } = await merge(join(STORED, 'report-1.json'), dir);
    expect(exitCode, all).toBe(stored.gate.exitStatus);
    const told = ({ findings }) =>
      findings.map(({ rule, severity, message, trials }) => [rule, severity, message, trials]);
    expect(told(reportIn(dir))).toEqual(told(stored));
  });
});
