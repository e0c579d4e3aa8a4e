import { dump } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { chart, crd, job, KEEP, onCrds, when } from './support/charts.ts';
import { ask, folder } from './support/cli.ts';

const inspect = (files, ...args) => ask(['inspect', `${folder(files)}/demo`, '--from=none', ...args]);
const modes = async (files, ...args) =>
  Object.fromEntries((await inspect(files, ...args)).modes.map(({ name, values }) => [name, values]));
const keepIf = (condition) =>
  dump(crd()).replace(
    'metadata:\n',
    `metadata:\n  annotations:\n    {{- if ${condition} }}\n    helm.sh/resource-policy: keep\n    {{- end }}\n`,
  );

describe.concurrent('finding modes', () => {
  test('merges aliases, looks again inside a mode, and is not misled by names', async () => {
    const files = chart('demo', {
      'values.yaml': {
        installCRDs: false,
        crds: { enabled: false, keep: true },
        providers: { kubernetesCRD: { enabled: true } },
      },
      'templates/crd.yaml': `{{- if or .Values.crds.enabled .Values.installCRDs }}\n${keepIf('.Values.crds.keep')}{{- end }}\n`,
    });
    expect(await modes(files)).toEqual({
      default: {},
      'templates-keep': { crds: { enabled: true } },
      'templates-no-keep': { crds: { enabled: true, keep: false } },
    });
  });

  test('collapses a switch for each CRD into one mode, in a few renders', async () => {
    const kinds = Array.from({ length: 50 }, (_kind, index) => `Kind${index}x`);
    const values = { crds: Object.fromEntries(kinds.map((kind) => [`${kind.toLowerCase()}s`, { enabled: true }])) };
    const templates = kinds.map((kind) => [
      `templates/${kind}.yaml`,
      when(`.Values.crds.${kind.toLowerCase()}s.enabled`, crd({ kind })),
    ]);
    const found = await inspect(chart('demo', { 'values.yaml': values, ...Object.fromEntries(templates) }));
    expect(found.modes.map(({ name, crds }) => [name, crds.length])).toEqual([
      ['default', 50],
      ['crds-off', 0],
    ]);
    expect(found.searchRenders).toBeLessThan(5);
  });

  test('follows the condition of a subchart that has CRDs, and no other', async () => {
    const dependencies = ['extra', 'plain'].map((name) => ({ name, version: '1.0.0', condition: `${name}.enabled` }));
    const files = {
      ...chart(
        'demo',
        { 'values.yaml': { extra: { enabled: false }, plain: { enabled: true } }, 'crds/w.yaml': crd() },
        { dependencies },
      ),
      ...chart('demo/charts/extra', { 'crds/g.yaml': crd({ kind: 'Gadget' }) }, { name: 'extra' }),
      ...chart('demo/charts/plain', {}, { name: 'plain' }),
    };
    expect(await modes(files)).toEqual({ default: {}, 'with-extra': { extra: { enabled: true } } });
  });

  test('tells a hook and a Job from a template', async () => {
    const files = chart('demo', {
      'values.yaml': { crds: { asHook: false, byJob: false } },
      'templates/crd.yaml': when('not (or .Values.crds.asHook .Values.crds.byJob)', crd({ annotations: KEEP })),
      'templates/hook.yaml': when('.Values.crds.asHook', crd({ annotations: { 'helm.sh/hook': 'pre-install' } })),
      'templates/job.yaml': `{{- if .Values.crds.byJob }}\n${job('install', 'pre-install', { rules: onCrds('create') })}{{- end }}\n`,
    });
    expect(Object.keys(await modes(files))).toEqual(['default', 'hook', 'job']);
  });

  test('finds a companion chart, beside which the chart turns its own CRDs off', async () => {
    const files = {
      ...chart('demo', {
        'values.yaml': { installCRDs: true },
        'templates/crd.yaml': when('.Values.installCRDs', crd()),
      }),
      ...chart('demo-crds', { 'templates/crd.yaml': crd() }, { name: 'demo-crds' }),
    };
    expect((await inspect(files)).modes.at(-1)).toMatchObject({
      name: 'companion',
      crdChart: '../demo-crds',
      values: { installCRDs: false },
    });
  });

  test("starts from the user's values, and overrides even a --set", async () => {
    const files = chart('demo', {
      'values.yaml': { crds: { enabled: false } },
      'templates/crd.yaml': when('.Values.crds.enabled', crd()),
    });
    expect(await modes(files, '--set=crds.enabled=true')).toEqual({
      default: {},
      'crds-off': { crds: { enabled: false } },
    });
  });

  test('reads every document of a file in crds/, and JSON', async () => {
    const files = chart('demo', {
      'crds/two.yaml': `---\n${dump(crd())}---\n${dump(crd({ kind: 'Gadget' }))}`,
      'crds/one.json': JSON.stringify(crd({ kind: 'Gizmo' })),
    });
    expect((await inspect(files)).modes[0].crds.map(({ placement, file }) => `${placement} ${file}`)).toEqual([
      'crds crds/two.yaml',
      'crds crds/one.json',
      'crds crds/two.yaml',
    ]);
  });
});

describe.concurrent('hazards', () => {
  const secret = (value) =>
    `apiVersion: v1\nkind: Secret\nmetadata:\n  name: s\nstringData:\n  a: {{ ${value} | quote }}\n`;
  const noise = (length) => Array.from({ length }, (_item, index) => Math.sin(index).toString(36).slice(3)).join('');
  test.each([
    [[], { 'templates/crd.yaml': crd({ annotations: KEEP }) }],
    [['crd-not-kept', 'keep-value-unused'], { 'values.yaml': { crds: { keep: true } }, 'templates/crd.yaml': crd() }],
    [['not-deterministic'], { 'crds/w.yaml': crd(), 'templates/s.yaml': secret('randAlpha 20') }],
    [['uses-lookup'], { 'crds/w.yaml': crd(), 'templates/s.yaml': secret('lookup "v1" "Secret" "a" "b" | len') }],
    [['uses-hooks'], { 'crds/w.yaml': crd(), 'templates/job.yaml': job('greet', 'post-install') }],
    [['crd-too-large'], { 'crds/w.yaml': crd({ description: 'x'.repeat(300_000) }) }],
    [['release-too-large', 'crd-too-large'], { 'crds/w.yaml': crd({ description: noise(110_000) }) }],
    [['no-crds'], {}],
  ])('%j', async (rules, files) => {
    expect((await inspect(chart('demo', files))).findings.map(({ rule }) => rule).sort()).toEqual(rules.toSorted());
  });
});
