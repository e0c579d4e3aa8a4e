import { dump } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { resolveSettings } from '../src/config/settings.ts';
import { readObjects } from '../src/tools/manifest.ts';
import { parseYaml } from '../src/tools/yaml.ts';
import { chart, crd, when } from './support/charts.ts';
import { ask, folder } from './support/cli.ts';

const SAVED = {
  'as it is': (data) => dump(data),
  'with a byte-order mark and CRLF': (data) => `\ufeff${dump(data).replaceAll('\n', '\r\n')}`,
  'between markers and comments': (data) => `# a\n---\n${dump(data)}...\n---\n# b\n`,
  'as JSON': (data) => JSON.stringify(data, null, '\t'),
  'through a merge key': (data) => `<<: &all ${JSON.stringify(data)}\n`,
};

describe.concurrent.each(Object.entries(SAVED))('a file saved %s', (_name, save) => {
  test('is the same config, values and samples', async () => {
    const sample = { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'één' }, spec: { size: 1 } };
    const dir = folder({
      ...chart('mé chart', { 'values.yaml': { install: false }, 'templates/crd.yaml': when('.Values.install', crd()) }),
      'mé chart/.seatrial.yml': save({
        from: 'none',
        values: '../my välues, 1.yaml',
        samples: ['../s.json'],
        modes: { only: {} },
      }),
      'my välues, 1.yaml': save({ install: true }),
      's.json': save(sample),
    });
    expect((await ask(['plan', `${dir}/mé chart`])).modes).toMatchObject([
      { name: 'only', crds: [{ name: 'widgets.example.com' }] },
    ]);
    expect(await readObjects(`${dir}/s.json`)).toEqual([sample]);
  });
});

const settings = (text, given = {}) => resolveSettings(folder({ '.seatrial.yaml': text }), given);

test('comments alone, and keys with nothing after them, are no settings', async () => {
  expect(await settings('# nothing yet\n')).toMatchObject({ from: 'auto', accept: [] });
  expect(await settings('accept:\n# - rule: crd-stale\n')).toMatchObject({ accept: [] });
});

test('versions keep their zeros, a mode may be called off, and its values read as Helm reads them', async () => {
  const text = 'kubernetesVersion: 1.30\nhelmVersion: 3\nmodes:\n  on:\n  off: {values: {crds: no}}\n';
  expect(await settings(text)).toMatchObject({
    kubernetesVersion: '1.30',
    helmVersion: '3',
    modes: [{ name: 'on' }, { name: 'off', values: { crds: false } }],
  });
});

test('a flag overrides the file, unless it is empty', async () => {
  const given = { failOn: 'never', cluster: '', set: [], allowInconclusive: 'false' };
  expect(
    await settings('failOn: warning\ncluster: local\nset: a=b\nallowInconclusive: true\ntimeout: 1m30s', given),
  ).toMatchObject({
    failOn: 'never',
    cluster: 'local',
    values: { sets: ['a=b'] },
    allowInconclusive: false,
    timeoutSeconds: 90,
  });
});

test('scalars and layouts read as in Helm', () => {
  expect(parseYaml('[yes, Off, 0644, 0o644, 089, 1e3, 1_000, 0b11, "no", 1:30, 2024-01-02, =]', 'x')).toEqual([
    [true, false, 420, 420, 89, 1000, 1000, 3, 'no', '1:30', '2024-01-02', '='],
  ]);
  expect(parseYaml('a:\n  b: [\n    1\n  ]\n  c: 1\n  c: 2\n', 'x')).toEqual([{ a: { b: [1], c: 2 } }]);
});
