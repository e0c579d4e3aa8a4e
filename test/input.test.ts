import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readInputs } from '../src/action/inputs.ts';
import { parseFlags, resolveSettings } from '../src/config/settings.ts';
import { readObjects } from '../src/tools/manifest.ts';
import { parseYaml } from '../src/tools/yaml.ts';
import { chart, crd } from './support/charts.ts';
import { folder, start } from './support/cli.ts';

const settingsOf = (config, given = {}) => resolveSettings(folder({ '.seatrial.yaml': config }), given);

test('a choice in a flag is taken in any letter case', async () => {
  const given = { cluster: 'Local', from: 'None', manager: ['flux:skip', 'HELM', 'All'], scenario: ['Upgrade'] };
  expect(await settingsOf({}, given)).toMatchObject({
    cluster: 'local',
    from: 'none',
    flags: expect.arrayContaining(['--cluster=local', '--from=none']),
    filters: { managers: ['flux:Skip', 'helm', 'all'], scenarios: ['upgrade'] },
  });
  expect(parseFlags({ format: 'JSON' }).format).toBe('json');
});

test("the action's command is taken in any letter case", () => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('INPUT_COMMAND', 'Merge');
  vi.stubEnv('INPUT_REPORTS', 'shards');
  expect(readInputs()).toMatchObject({ command: { name: 'merge' }, operands: ['shards'] });
});

test('a choice in the config file is taken in any letter case, and nothing else is respelled', async () => {
  const settings = await settingsOf({
    failOn: 'WARNING',
    from: 'AUTO',
    modes: { a: { values: { failOn: 'WARNING' } } },
    managers: {
      flux: { policies: { Mine: { upgrade: { crds: 'createreplace' }, driftDetection: { mode: 'Enabled' } } } },
      crossplane: { policies: { a: { managementPolicies: ['observe', 'CREATE'] }, A: { deletionPolicy: 'orphan' } } },
    },
    expect: [
      { when: { manager: 'Flux:mine', scenario: 'Uninstall' }, crds: 'Deleted', samples: { Name: 'DELETED' } },
      { when: { manager: 'Crossplane', policy: 'A' }, release: 'Failed' },
    ],
    accept: [{ rule: 'CRD-Stale', reason: 'Error', severity: 'Error', when: { policy: 'MINE', toManager: 'Helm' } }],
  });
  expect(settings).toMatchObject({
    failOn: 'warning',
    from: 'auto',
    modes: [{ values: { failOn: 'WARNING' } }],
    managers: {
      flux: { policies: { Mine: { upgrade: { crds: 'CreateReplace' }, driftDetection: { mode: 'enabled' } } } },
      crossplane: { policies: { a: { managementPolicies: ['Observe', 'Create'] }, A: { deletionPolicy: 'Orphan' } } },
    },
    expect: [
      { when: { manager: 'flux:Mine', scenario: 'uninstall' }, crds: 'deleted', samples: { Name: 'deleted' } },
      { when: { manager: 'crossplane', policy: 'A' }, release: 'failed' },
    ],
    accept: [{ rule: 'crd-stale', reason: 'Error', severity: 'error', when: { policy: 'Mine', toManager: 'helm' } }],
  });
});

test('a syntax error in the config file shows its line, without what is set', async () => {
  await expect(settingsOf('from: none\nset: token=hunter2\n\n  failOn: never\nimages: a\n')).rejects.toThrow(
    /line 4: .*\n {4}2 \| set: token=\*\*\*\n {4}4 \| {3}failOn: never$/,
  );
});

test.each(['*hunter2', '!hunter2', '!hunter2!a', '!hunter2^', 'hunter2: a', '"hunter2', '[hunter2'])(
  'a syntax error in any other file does not show the value %s',
  (value) => {
    expect(() => parseYaml(`a: b\npassword: ${value}\n`, 'values.yaml')).toThrow(
      /^values.yaml, line \d(?![^]*hunter2)/,
    );
  },
);

test('of a flag that takes one value, the last is used, with a warning', async () => {
  const args = ['plan', folder(chart('.')), '--from=absent', '--from=none', '--format=json', '--format=json'];
  const { exitCode, stderr } = await start([...args, '--set=a=1', '--set=b=2']);
  expect(exitCode).toBe(0);
  expect(stderr.match(/^warning: --.*/gm)).toEqual([
    'warning: --from takes one value, and was given several. Only the last is used.',
  ]);
});

test("in a folder, Kustomize's own documents are skipped, whatever the files are called", async () => {
  const flux = { apiVersion: 'kustomize.toolkit.fluxcd.io/v1', kind: 'Kustomization', metadata: { name: 'apps' } };
  const dir = folder({
    'kustomize.example.com_widgets.yaml': crd(),
    'kustomization-of-flux.yaml': flux,
    'kustomization.yaml': { resources: ['a.yaml'] },
    'kustomizeconfig.yaml': { nameReference: [], namespace: [] },
    'more/all.yaml': { apiVersion: 'kustomize.config.k8s.io/v1beta1', kind: 'Kustomization', metadata: { name: 'a' } },
    'more/patch.yaml': [{ op: 'remove', path: '/spec' }],
  });
  expect((await readObjects(dir)).map(({ metadata }) => metadata.name)).toEqual(['apps', 'widgets.example.com']);
  const broken = folder({ 'kustomize.example.com_widgets.yaml': { ...crd(), apiVersion: null } });
  await expect(readObjects(broken)).rejects.toThrow(
    `${join(broken, 'kustomize')}.example.com_widgets.yaml: document 1`,
  );
});
