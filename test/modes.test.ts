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
  test('finds two values that give keep together, in a condition that reads a hundred others', async () => {
    const others = Array.from({ length: 100 }, (_value, n) => `(not .Values.other${n})`).join(' ');
    const files = chart('demo', {
      'values.yaml': { protect: false },
      'templates/crd.yaml': keepIf(`and ${others} .Values.protect .Values.keepCrds`),
    });
    expect(Object.values(await modes(files))).toContainEqual({ protect: true, keepCrds: true });
  });

  test('finds a switch behind a helper whose cases double in each round of a loop', async () => {
    const round = '{{- $at = ternary (default $at $at.a) (index $at $.Release.Name | default $at) (empty $at.b) }}\n';
    const files = chart('demo', {
      'values.yaml': { a: {}, way: 'none' },
      'templates/crd.yaml': `{{- $at := .Values }}\n${round.repeat(40)}${when('eq .Values.way "own"', crd())}`,
    });
    expect(Object.values(await modes(files))).toContainEqual({ way: 'own' });
  });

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

const GADGET = dump(crd({ kind: 'Gadget' }));
const around = (open, close = '{{ end }}') => `${open}\n${GADGET}${close}\n`;
const ON = { extras: { on: true } };
const OFF = { extras: { on: false } };
const rulesIn = ({ findings }, rule) => findings.filter((finding) => finding.rule === rule);

describe.concurrent('finds a switch that is read', () => {
  test.each([
    [
      'by index',
      around('{{ if index .Values "my-extras" "on" }}'),
      { 'my-extras': { on: false } },
      { 'my-extras': { on: true } },
    ],
    ['by dig', around('{{ if dig "extras" "on" false .Values.AsMap }}'), {}, ON],
    ['by get', around('{{ if get .Values.extras "on" }}'), OFF, ON],
    ['by hasKey', around('{{ if and (hasKey .Values.extras "on") .Values.extras.on }}'), { extras: { a: 1 } }, ON],
    ['from a map that may be absent', around('{{ if (.Values.extras | default dict).on }}'), {}, ON],
    [
      'into a variable',
      around('{{ $e := .Values.extras }}{{ $x := false }}{{ if $e.on }}{{ $x = true }}{{ end }}{{ if $x }}'),
      OFF,
      ON,
    ],
    [
      'in a helper',
      around(
        '{{ define "x" }}{{ if .v.on }}true{{ end }}{{ end }}{{ if eq (include "x" (dict "v" .Values.extras)) "true" }}',
      ),
      OFF,
      ON,
    ],
    [
      'with what a fail demands',
      around('{{ if and .Values.a .Values.b }}{{ fail "a or b" }}{{ end }}{{ if .Values.a }}'),
      { a: false, b: true },
      { a: true, b: false },
    ],
    ['around a helper', `${around('{{ define "x" }}')}{{ if .Values.extras.on }}{{ include "x" . }}{{ end }}`, OFF, ON],
    [
      'with two others',
      around('{{ if and .Values.a .Values.b (not .Values.c) }}'),
      { a: false, b: false, c: true },
      { a: true, b: true, c: false },
    ],
    ['though it is null', around('{{ if .Values.extras.on }}'), { extras: { on: null } }, ON],
    [
      'in an else',
      around('{{ if .Values.bare }}{{ else if ne .Values.tier "basic" | not }}{{ else }}'),
      { bare: true, tier: 'full' },
      { bare: false },
    ],
    [
      'as one of a list of strings',
      around('{{ if has (lower .Values.tier) (list "full" "all") }}'),
      { tier: 'basic' },
      { tier: 'full' },
    ],
    [
      'in a range',
      around('{{ range $name, $own := .Values.parts }}{{ if $own.on }}', '{{ end }}{{ end }}'),
      { parts: { a: { on: false } } },
      { parts: { a: { on: true } } },
    ],
    [
      'through a function that is not modelled',
      around('{{ if (toYaml .Values.extras.on | b64enc | hasSuffix "ZQ==") }}'),
      OFF,
      ON,
    ],
  ])('%s', async (_how, template, values, wanted) => {
    const files = chart('demo', { 'values.yaml': values, 'crds/w.yaml': crd(), 'templates/g.yaml': template });
    expect(await modes(files)).toEqual({ default: {}, 'more-crds': wanted });
  });

  test('around a glob, by a string that only the schema lists', async () => {
    const files = chart('demo', {
      'values.yaml': { tier: 'basic' },
      'values.schema.json': JSON.stringify({ properties: { tier: { enum: ['basic', 'full'] } } }),
      'files/g.yaml': GADGET,
      'templates/g.yaml':
        '{{ if ne .Values.tier "basic" }}{{ range $path, $_ := .Files.Glob "files/*.yaml" }}\n---\n{{ $.Files.Get $path }}{{ end }}{{ end }}',
    });
    expect(await modes(files)).toEqual({ default: {}, 'templates-no-keep': { tier: 'full' } });
  });

  test('by a subchart, from its own values and the globals', async () => {
    const files = {
      ...chart('demo', { 'crds/w.yaml': crd() }, { dependencies: [{ name: 'inner', version: '1.0.0', alias: 'sub' }] }),
      ...chart(
        'demo/charts/inner',
        { 'templates/g.yaml': around('{{ if and .Values.global.beta .Values.mine }}') },
        { name: 'inner' },
      ),
    };
    expect(await modes(files)).toEqual({ default: {}, 'more-crds': { global: { beta: true }, sub: { mine: true } } });
  });

  test('to add a hook that deletes CRDs', async () => {
    const hook = job('tidy', 'pre-delete', { command: ['kubectl', 'delete', 'crd', '--all'], rules: onCrds('delete') });
    const files = chart('demo', {
      'crds/w.yaml': crd(),
      'templates/job.yaml': `{{ if .Values.tidy }}\n${hook}{{ end }}`,
    });
    expect(await modes(files)).toEqual({ default: {}, 'cleanup-hook': { tidy: true } });
  });

  test('and takes no data for one', async () => {
    const template = GADGET.replace(
      'metadata:\n',
      'metadata:\n  {{- with .Values.labels }}\n  labels: {{ toJson . }}\n  {{- end }}\n',
    );
    const found = await inspect(chart('demo', { 'templates/g.yaml': template }));
    expect([found.modes.length, found.searchRenders]).toEqual([1, 1]);
  });
});

describe.concurrent('finds every mode', () => {
  const parts = (first, second) => ({
    'templates/w.yaml': when(first, crd()),
    'templates/g.yaml': when(second, crd({ kind: 'Gadget' })),
  });
  test.each([
    [
      'whose switch is in a file that goes through tpl',
      {
        'values.yaml': { crds: { keep: true } },
        'files/w.yaml': keepIf('.Values.crds.keep'),
        'templates/w.yaml': '{{ tpl (.Files.Get "files/w.yaml") . }}',
      },
      { 'templates-no-keep': { crds: { keep: false } } },
    ],
    [
      'that shows only inside a mode with as many CRDs',
      {
        'values.yaml': { crds: { asHook: true, keep: true } },
        'templates/hook.yaml': when('.Values.crds.asHook', crd({ annotations: { 'helm.sh/hook': 'pre-install' } })),
        'templates/w.yaml': `{{- if not .Values.crds.asHook }}\n${keepIf('.Values.crds.keep')}{{- end }}\n`,
      },
      {
        'templates-keep': { crds: { asHook: false } },
        'templates-no-keep': { crds: { asHook: false, keep: false } },
      },
    ],
    [
      'that turns off some CRDs, beside the one that turns off all',
      {
        'values.yaml': { installCRDs: true, extras: { on: true } },
        ...parts('.Values.installCRDs', 'and .Values.installCRDs .Values.extras.on'),
      },
      { 'crds-off': { installCRDs: false }, 'fewer-crds': OFF },
    ],
    [
      'that turns off all CRDs by several switches in helpers',
      {
        'values.yaml': { a: true, b: true },
        'templates/_helpers.tpl': ['a', 'b']
          .map((name) => `{{ define "${name}" }}{{ if .Values.${name} }}true{{ end }}{{ end }}`)
          .join(''),
        ...parts('include "a" .', 'include "b" .'),
      },
      { 'crds-off': { a: false, b: false } },
    ],
  ])('%s', async (_which, files, wanted) => {
    expect(await modes(chart('demo', files))).toEqual({ default: {}, ...wanted });
  });
});

describe.concurrent('modes that were once missed', () => {
  test.each([
    'second-optional-crd',
    'switch-around-file',
    'switch-by-with',
    'switch-not-in-values',
    'switch-by-string',
  ])('%s', async (name) => {
    const found = await ask(['inspect', `e2e/misses/${name}/to`, `--from=e2e/misses/${name}/from`]);
    expect(found.crdChanges).toMatchObject([{ change: 'field-removed', path: 'spec.colour' }]);
    expect(rulesIn(found, 'untested')).toEqual([]);
  });
});

describe.concurrent('what is planned', () => {
  const kinds = ['Widget', 'Gadget', 'Gizmo'];
  const optional = chart('demo', {
    'values.yaml': { crds: { Widget: false, Gadget: false, Gizmo: false }, keepCrds: null },
    ...Object.fromEntries(
      kinds.map((kind) => [
        `templates/${kind}.yaml`,
        `{{- if .Values.crds.${kind} }}\n${keepIf('.Values.keepCrds').replaceAll('Widget', kind).replaceAll('widget', kind.toLowerCase())}{{- end }}\n`,
      ]),
    ),
  });
  const plan = (files, ...args) => ask(['plan', `${folder(files)}/demo`, '--from=none', ...args]);

  test('one mode has all optional CRDs, and another keeps them', async () => {
    expect((await plan(optional)).modes.map(({ name, crds }) => [name, crds.length])).toEqual([
      ['default', 0],
      ['all-crds', 3],
      ['templates-keep', 3],
    ]);
  });

  test.each([
    [['--mode=templates-no-keep'], {}],
    [['--trial=default/helm:default/switch-mode/templates-no-keep'], {}],
    [
      [],
      {
        'demo/.seatrial.yaml': {
          expect: [{ when: { mode: 'templates-no-keep', scenario: 'install' }, succeeded: true }],
        },
      },
    ],
  ])('a mode with only some of them runs when it is named: %j', async (args, config) => {
    const { trials } = await plan({ ...optional, ...config }, ...args);
    expect(trials.flatMap(({ mode, toMode }) => [mode, toMode])).toContain('templates-no-keep');
  });

  test('a second choice of storage is upgraded only from a chart that has it', async () => {
    const claim = (name) => ({ apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name } });
    const values = { 'values.yaml': { persistence: false, kind: 'one' } };
    const only = (kind) => when(`and .Values.persistence (eq .Values.kind "${kind}")`, claim(kind));
    const dir = folder({
      ...chart('demo', { ...values, 'templates/a.yaml': only('one'), 'templates/b.yaml': only('two') }),
      ...chart('old', { ...values, 'templates/a.yaml': when('.Values.persistence', claim('one')) }, { name: 'demo' }),
    });
    const modesFrom = async (from) =>
      (await ask(['plan', `${dir}/demo`, `--from=${dir}/${from}`, '--manager=helm', '--scenario=upgrade'])).trials
        .map(({ mode }) => mode)
        .filter((mode) => mode.startsWith('storage'));
    expect(await modesFrom('demo')).toEqual(['storage', 'storage-kind-two']);
    expect(await modesFrom('old')).toEqual(['storage']);
  });

  test('all storage is one mode, which runs upgrade alone', async () => {
    const claim = (name) => ({ apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name } });
    const dir = folder(
      chart('demo', {
        'values.yaml': { persistence: { enabled: false }, logs: false },
        'templates/a.yaml': when('and .Values.persistence.enabled (not .Values.persistence.existingClaim)', claim('a')),
        'templates/b.yaml': when('.Values.logs', claim('b')),
      }),
    );
    const found = await ask(['plan', `${dir}/demo`, `--from=${dir}/demo`, '--manager=helm']);
    expect(found.modes.slice(1)).toMatchObject([
      { name: 'storage', values: { persistence: { enabled: true }, logs: true } },
    ]);
    expect(found.trials.map(({ id }) => id).filter((id) => id.includes('storage'))).toEqual([
      'storage/helm:default/upgrade',
    ]);
  });
});

describe.concurrent('what no trial exercises', () => {
  const untested = async (files) =>
    rulesIn(await inspect(chart('demo', { 'crds/w.yaml': crd(), ...files })), 'untested');
  const inConfigMap = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: c\ndata:\n  crd: |\n';

  test.each([
    ['templates/g.yaml', { 'templates/g.yaml': around('{{ if .Capabilities.APIVersions.Has "other.io/v1" }}') }],
    [
      'templates/g.yaml',
      { 'templates/g.yaml': around('{{ if .Values.on }}'), '.seatrial.yaml': { modes: { default: {} } } },
    ],
    [
      'files/g.yml',
      {
        'files/g.yml': GADGET,
        'templates/g.yaml': '{{ range $p, $_ := .Files.Glob "files/*.yaml" }}{{ $.Files.Get $p }}{{ end }}',
      },
    ],
  ])('a CRD in %s is a warning (%#)', async (file, files) => {
    expect(await untested(files)).toMatchObject([{ severity: 'warning', crds: ['gadgets.example.com'], file }]);
  });

  test.each([
    ['warning', { 'values.yaml': { installCRDs: true } }],
    ['warning', { 'values.yaml': { crds: { enabled: true } }, 'templates/crds/README.md': '' }],
    ['warning', { 'templates/a.yaml': '{{ .Files.Get "crds.yaml" }}' }],
    ['warning', { 'templates/a.yaml': '{{ range .Files.Glob "files/crds/**.yaml" }}{{ toString . }}{{ end }}' }],
    ['pass', { 'values.yaml': { installCRDs: false } }],
    ['pass', { 'values.yaml': { installCRDs: true }, 'templates/a.yaml': '# --crds={{ .Values.installCRDs }}' }],
  ])('a chart with no CRD gets a %s, by whether it seems meant to have some (%#)', async (severity, files) => {
    const { findings } = await ask(['inspect', folder(chart('.', files)), '--from=none']);
    expect(findings).toMatchObject(severity === 'pass' ? [] : [{ rule: 'no-crds', severity }]);
  });

  test('one that only the previous chart hid is said to be missing from the upgrade', async () => {
    const dir = folder({
      ...chart('old', { 'templates/crd.yaml': when('eq .Release.Name "other"', crd({ annotations: KEEP })) }),
      ...chart('new', { 'templates/crd.yaml': crd({ annotations: KEEP }) }, { version: '2.0.0' }),
    });
    const { findings } = await ask(['inspect', `${dir}/new`, `--from=${dir}/old`]);
    expect(findings).toMatchObject([{ rule: 'untested', message: expect.stringContaining('no upgrade began with') }]);
  });

  test('but not one that is no shipped CRD', async () => {
    const files = {
      'docs/g.yaml': GADGET,
      'examples/g.yaml': GADGET,
      'tests/g.yaml': GADGET,
      'files/g.yaml': GADGET,
      'templates/by-file.yaml': `${inConfigMap}{{ .Files.Get "files/g.yaml" | indent 4 }}`,
      'templates/inline.yaml': inConfigMap + GADGET.replace(/^/gm, '    '),
    };
    expect(await untested(files)).toEqual([]);
  });

  test.each([
    ['does not render', '{{ required "set size" .Values.size }}'],
    ['spec.size is required', '{{ .Values.size }}'],
  ])('values from ci/ are used where the default %s', async (why, size) => {
    const files = {
      '.helmignore': 'ci/\n',
      'ci/a-values.yaml': { other: 1 },
      'ci/b-values.yaml': { size: 1 },
      'crds/w.yaml': crd({ required: ['size'] }),
      'templates/w.yaml': `apiVersion: example.com/v1\nkind: Widget\nmetadata:\n  name: w\nspec:\n  size: ${size}\n`,
    };
    expect(await untested(files)).toMatchObject([
      { severity: 'note', details: [expect.stringMatching(`ci/b-values.yaml.*${why}`)] },
    ]);
  });
});

describe.concurrent('a mode that no longer renders', () => {
  test.each([
    ['error', '{{ .Values.no.such }}'],
    ['error', '{{ required "set a token" .Values.token }}'],
    ['note', '{{ fail "use the other chart" }}'],
  ])('is an %s with %s', async (severity, breakage) => {
    const version = (dir, more) =>
      chart(dir, { 'values.yaml': OFF, 'templates/g.yaml': around(`{{ if .Values.extras.on }}${more}`) });
    const dir = folder({ ...version('old', ''), ...version('new', breakage) });
    const found = await ask(['inspect', `${dir}/new`, `--from=${dir}/old`]);
    expect(rulesIn(found, 'operation-failed')).toMatchObject([
      { severity, details: [expect.stringContaining('extras.on=true')] },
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
    [[], {}],
  ])('%j', async (rules, files) => {
    expect((await inspect(chart('demo', files))).findings.map(({ rule }) => rule).sort()).toEqual(rules.toSorted());
  });
});
