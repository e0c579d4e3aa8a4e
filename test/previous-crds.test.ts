import { execaSync } from 'execa';
import { describe, expect, test } from 'vitest';
import { chart, crd } from './support/charts.ts';
import { ask, commit, folder, run, start, write } from './support/cli.ts';

const OLD = crd({ fields: { size: { type: 'integer' }, colour: { type: 'string' } } });
const release = (dir, version, definition) => ({
  ...chart(`${dir}/demo`, {}, { version }),
  ...chart(`${dir}/demo-crds`, { 'templates/crd.yaml': definition }, { name: 'demo-crds', version }),
});
const both = { ...release('old', '1.0.0', OLD), ...release('new', '2.0.0', crd()) };
const pack = (cwd, ...names) => {
  for (const name of names) execaSync('tar', ['-czf', `${name}-1.0.0.tgz`, '-C', 'old', name], { cwd });
  return cwd;
};
const changes = async (cwd, from) =>
  (await ask(['inspect', 'new/demo', `--from=${from}`], { cwd })).crdChanges.map(({ change }) => change);
const applying = (more) => ({ modes: { default: { applyCrds: '../demo-crds/templates/crd.yaml', ...more } } });

describe.concurrent("the previous chart's companion and applyCrds", () => {
  test('are found beside its archive', async () => {
    expect(await changes(pack(folder(both), 'demo', 'demo-crds'), 'demo-1.0.0.tgz')).toEqual(['field-removed']);
  });

  test.each([[{}], [{ 'new/demo/.seatrial.yaml': applying() }]])('are found at its tag: %j', async (config) => {
    const cwd = commit(folder(release('new', '1.0.0', OLD)), {}, 'v1.0.0');
    pack(write(cwd, { ...both, ...config }), 'demo');
    expect(await changes(cwd, 'demo-1.0.0.tgz')).toEqual(['field-removed']);
  });

  test.each([
    [applying({ fromApplyCrds: '../../old/demo-crds/templates/crd.yaml' })],
    [{ modes: { default: { crdChart: '../demo-crds', fromCrdChart: '../../old/demo-crds' } } }],
  ])('can be named: %j', async (config) => {
    const cwd = pack(folder({ ...both, 'new/demo/.seatrial.yaml': config }), 'demo');
    expect(await changes(cwd, 'demo-1.0.0.tgz')).toEqual(['field-removed']);
  });

  test.each([
    ['demo-1.0.0.tgz', {}, 'fromCrdChart'],
    ['demo-1.0.0.tgz', { 'new/demo/.seatrial.yaml': applying() }, 'fromApplyCrds'],
    ['alone/demo', chart('alone/demo'), 'fromCrdChart'],
    ['new/earlier', chart('new/earlier'), 'fromCrdChart'],
    ['new/earlier', { ...chart('new/earlier'), 'new/demo/.seatrial.yaml': applying() }, 'fromApplyCrds'],
  ])('are never borrowed, from %s (%#)', async (from, files, setting) => {
    const cwd = pack(folder({ ...both, ...files }), 'demo');
    const { stdout } = await start(['inspect', 'new/demo', `--from=${from}`], { cwd });
    expect(stdout).toMatch(new RegExp(`modes\\.\\w+\\.${setting}`));
    expect(stdout).not.toMatch(/No CRD has changed|is new/);
  });

  test('leave the trials that need them inconclusive, and not run', async () => {
    const id = 'companion/helm:default/upgrade';
    const cwd = pack(folder(both), 'demo');
    const { exitCode, trial } = await run(['new/demo', '--from=demo-1.0.0.tgz', `--trial=${id}`], { cwd });
    expect(exitCode).toBe(3);
    expect(trial(id)).toMatchObject({
      verdict: 'inconclusive',
      cluster: null,
      reason: expect.stringContaining('fromCrdChart'),
    });
  });
});
