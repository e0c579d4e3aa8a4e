import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../scripts/seatrial.ts';
import { resolveSettings } from '../src/config/settings.ts';
import { SUPPORTED_SETS } from '../src/managers/crossplane/policy.ts';
import { startAction } from './support/action.ts';
import { chart, crd, KEEP, when } from './support/charts.ts';
import { ask, commit, folder, git, start } from './support/cli.ts';

const EXAMPLE = [join(ROOT, 'examples/widget-operator/v2'), `--from=${join(ROOT, 'examples/widget-operator/v1')}`];
const plan = (...args) => ask(['plan', ...EXAMPLE, ...args]);
const ids = async (...args) => (await plan(...args)).trials.map(({ id }) => id);

describe.concurrent('the plan', () => {
  test('is, by default, Helm in sixteen scenarios and each named policy in nine, in every mode', async () => {
    const { trials, leftOut } = await plan();
    const scenarios = (policy) =>
      trials.filter((trial) => trial.mode === 'default' && `${trial.manager}:${trial.policy}` === policy).length;
    expect(
      ['helm:default', 'flux:Skip', 'crossplane:observe', 'argocd:server-side', 'olm:default'].map(scenarios),
    ).toEqual([16, 9, 9, 7, 0]);
    expect(trials).toHaveLength(186);
    expect(new Set(leftOut.map(({ reason }) => reason))).toEqual(
      new Set(['Argo CD keeps no release that Helm can change']),
    );
  });

  test('runs a scenario that is named under every manager in it', async () => {
    expect(await ids('--mode=default', '--manager=flux:Skip', '--manager=olm', '--scenario=rollback')).toEqual([
      'default/flux:Skip/rollback',
      'default/olm:default/rollback',
    ]);
    expect(await ids('--mode=default', '--manager=helm', '--scenario=drift')).toHaveLength(5);
    expect(await ids('--mode=default', '--manager=helm', '--scenario=handover')).toEqual([
      'default/helm:default/handover/flux',
      'default/helm:default/handover/argocd',
    ]);
  });

  test("takes its managers from the config file, and every one of Crossplane's sets", async () => {
    const policies = Object.fromEntries(
      SUPPORTED_SETS.map((set, index) => [`p${index}`, { managementPolicies: set.toReversed() }]),
    );
    const config = join(folder({ 'config.yaml': { managers: { crossplane: { policies } } } }), 'config.yaml');
    expect(await ids(`--config=${config}`, '--mode=default', '--scenario=install')).toHaveLength(15);
  });

  test('is dealt to shards with no trial lost or repeated', async () => {
    const shards = await Promise.all([1, 2, 3].map((index) => ids(`--shard=${index}/3`)));
    expect(shards.flat().sort()).toEqual((await ids()).sort());
    expect(shards.every((shard) => shard.length > 0)).toBe(true);
  });

  test('has one digest under either Helm, so that their reports can be merged', async () => {
    expect((await plan('--helm-version=3')).planDigest).toBe((await plan()).planDigest);
  });
});

test('a repository gets one leg for each chart whose resolved content changed', async () => {
  const own = (name, files = { 'crds/w.yaml': crd() }) => chart(`charts/${name}`, files, { name });
  const repo = folder({
    ...own('same'),
    ...own('linked', {}),
    ...own('plain', {}),
    ...own('dropped'),
    'config/w.yaml': crd(),
    'charts/README.md': '',
  });
  symlinkSync('../../config', join(repo, 'charts/linked/crds'));
  commit(repo, {});
  git(repo, 'checkout', '-qb', 'feature');
  git(repo, 'rm', '-rq', 'charts/dropped/crds');
  commit(repo, { 'config/w.yaml': crd({ description: 'new' }), 'charts/plain/values.yaml': { a: 1 } });
  const action = startAction({ command: 'plan', chart: 'charts/*', 'changed-since': 'main' }, { cwd: repo });
  expect((await action.main).exitCode).toBe(0);
  expect(action.outputs()).toMatchObject({ gate: 'passed', count: '3' });
  expect(JSON.parse(action.outputs().matrix)).toEqual({
    include: ['dropped', 'linked', 'plain'].map((name) => ({ name, chart: `charts/${name}`, shard: '1/1' })),
  });
  const { stdout } = await start(['plan', 'charts/linked', '--format=github-matrix', '--shards=2'], { cwd: repo });
  expect(JSON.parse(stdout).include.map(({ name, shard }) => [name, shard])).toEqual([
    ['linked-1-of-2', '1/2'],
    ['linked-2-of-2', '2/2'],
  ]);
});

test.each([
  { prepare: 'mkdir crds && cp ../../config/w.yaml crds/' },
  { modes: { default: { applyCrds: '../../config' } } },
  { modes: { default: { crdChart: '../definitions' } } },
])('a chart has changed when what its settings name has: %j', async (config) => {
  const crds = (description) => ({
    'config/w.yaml': crd({ description }),
    ...chart('charts/definitions', { 'templates/w.yaml': crd({ description }) }),
  });
  const repo = commit(folder(), { ...chart('charts/a', { '.seatrial.yaml': config }), ...crds('old') });
  const changed = () => ask(['plan', 'charts/a', '--changed-since=main', '--from=none'], { cwd: repo });
  git(repo, 'checkout', '-qb', 'feature');
  expect(await changed()).toHaveLength(0);
  commit(repo, crds('new'));
  expect(await changed()).toHaveLength(1);
});

test('of several folders, one whose Chart.yaml prepare writes is planned, and a library is not', async () => {
  const repo = folder({
    'charts/made/Chart.template.yaml': { apiVersion: 'v2', name: 'made', version: '1.0.0' },
    'charts/made/.seatrial.yaml': { prepare: 'mv Chart.template.yaml Chart.yaml' },
    ...chart('charts/common', {}, { type: 'library' }),
  });
  const plans = await ask(['plan', 'charts/made', 'charts/common', '--from=none'], { cwd: repo });
  expect(plans.map((own) => own.chart.name)).toEqual(['made']);
});

test('the action reports bad input as a failed gate', async () => {
  const action = startAction({ chart: 'nowhere', 'allow-inconclusive': 'perhaps' });
  expect(await action.main).toMatchObject({
    exitCode: 2,
    stdout: expect.stringMatching(/^::error.*allow-inconclusive: expected one of true,/),
  });
  expect(action.outputs().gate).toBe('failed');
});

test('init writes a file that gives the same plan, and then leaves it alone', async () => {
  const dir = folder(
    chart('.', {
      'values.yaml': { installCRDs: true },
      'templates/crd.yaml': `{{- if .Values.installCRDs }}\n${JSON.stringify(crd(), null, 1)}\n{{- end }}`,
    }),
  );
  const before = await ask(['plan', dir]);
  expect((await start(['init', dir])).exitCode).toBe(0);
  const written = readFileSync(join(dir, '.seatrial.yaml'), 'utf8');
  expect(written).not.toMatch(/^modes:/m);
  expect(await ask(['plan', dir])).toEqual(before);
  expect((await start(['init', dir])).stdout).toContain('There is nothing to add');
  expect(readFileSync(join(dir, '.seatrial.yaml'), 'utf8')).toBe(written);
});

test("a mode's id survives adding keep to the templates, and --mode takes it", async () => {
  const modeOf = async (annotations) => {
    const dir = folder(
      chart('.', {
        'values.yaml': { crds: { enabled: false } },
        'templates/crd.yaml': when('.Values.crds.enabled', crd({ annotations })),
      }),
    );
    const { modes, trials } = await ask(['plan', dir, '--from=none', '--mode=crds.enabled=true']);
    const { name } = modes.find(({ id }) => id === 'crds.enabled=true');
    expect(new Set(trials.map(({ mode }) => mode))).toEqual(new Set([name]));
    return name;
  };
  expect(await modeOf(KEEP)).not.toBe(await modeOf());
});

test.each([
  ['2.10', '2.10.0'],
  ['"2.10"', '2.10.0'],
  ['2.30', '2.30.0'],
  ['2.3', '2.3.0'],
])("Flux's version: %s is read as it is written", async (written, version) => {
  const dir = folder({
    '.seatrial.yaml': `managers:\n  flux:\n    policies:\n      own:\n        version: ${written}\n`,
  });
  expect((await resolveSettings(dir, {})).managers.flux.policies.own.version).toBe(version);
});
