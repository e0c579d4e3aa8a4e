import { beforeEach, describe, expect, test, vi } from 'vitest';
import { check, inspect } from '../src/index.ts';
import { CouldNotTell } from '../src/model/errors.ts';
import { Clusters } from '../src/trial/run/clusters.ts';
import { chart } from './support/charts.ts';
import { commit, folder, git } from './support/cli.ts';
import { application, documents, fluxSource, helmRelease, OWN_URL, object } from './support/gitops.ts';

const configMap = (name, data, metadata = '') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n${metadata}data:\n  fixed: x\n  ${data}\n`;

/** A chart's files: its defaults, and what its one ConfigMap holds. */
const app = (values, data, more = {}) => ({
  'values.yaml': values,
  'templates/app.yaml': configMap('app', data),
  ...more,
});

const subchart = (values, data) => chart('charts/db', app(values, data), { name: 'db' });
const needing = (dependency) => ({
  'Chart.yaml': {
    apiVersion: 'v2',
    name: 'demo',
    version: '1.0.0',
    dependencies: [{ name: 'db', version: '1.0.0', ...dependency }],
  },
});

const ofRule = ({ findings }) => findings.filter(({ rule }) => rule === 'value-ignored');

async function inspected(from, to) {
  const dir = folder({ ...chart('from', from), ...chart('to', to, { version: '2.0.0' }) });
  return ofRule(await inspect({ chart: `${dir}/to`, from: `${dir}/from` }));
}

const SIZE = app({ size: 'a' }, 'size: {{ .Values.size }}');
const RENAMED = app({ volume: 'a' }, 'size: {{ .Values.volume }}');
const renamedWith = (more) => ({ ...RENAMED, ...more });
const MOVED = ['size: the new key is volume'];
const FALLBACK = app({ volume: 'a' }, 'size: {{ .Values.size | default .Values.volume }}');
const REFUSING = renamedWith({ 'templates/old.yaml': '{{ if .Values.size }}{{ fail "set volume" }}{{ end }}' });
const gated = (gate, key) => `{{- if .Values.${gate} }}\n  host: {{ .Values.${key} }}\n  {{- end }}`;
const LETTERS = ['a', 'b', 'c', 'd', 'e', 'f'];
const many = (top) =>
  app(
    { [top]: Object.fromEntries(LETTERS.map((key) => [key, key])) },
    LETTERS.map((key) => `${key}: {{ .Values.${top}.${key} }}`).join('\n  '),
  );
const DB_VALUES = { db: { disk: { size: 'a' } } };
const DB = { 'templates/db.yaml': configMap('db', 'size: {{ .Values.db.disk.size }}') };
const noisy = (text) => ({ 'templates/noise.yaml': configMap('noise', text) });

describe('a chart', () => {
  test.each([
    ['is renamed', SIZE, RENAMED, MOVED],
    ['is now fixed in the template', SIZE, app({}, 'size: a'), ['size']],
    ['stays in values.yaml, unread', SIZE, app({ size: 'a' }, 'size: a'), ['size']],
    [
      'was never in values.yaml',
      app({}, 'size: {{ .Values.size | default "a" }}'),
      app({}, 'size: {{ .Values.volume | default "a" }}'),
      MOVED,
    ],
    [
      'needs a switch elsewhere',
      app(
        { mode: 'off', web: { host: 'a' } },
        '{{- if eq .Values.mode "web" }}\n  host: {{ .Values.web.host }}\n  {{- end }}',
      ),
      app(
        { mode: 'off', web: { name: 'a' } },
        '{{- if eq .Values.mode "web" }}\n  host: {{ .Values.web.name }}\n  {{- end }}',
      ),
      ['web.host: the new key is web.name'],
    ],
    [
      'moves with its switch',
      app({ web: { enabled: false, host: 'a' } }, gated('web.enabled', 'web.host')),
      app({ ui: { enabled: false, host: 'a' } }, gated('ui.enabled', 'ui.host')),
      ['web.enabled: the new key is ui.enabled', 'web.host: the new key is ui.host'],
    ],
    ['moves with many others', many('web'), many('ui'), ['web: the new key is ui']],
    [
      'is a switch that is turned round',
      app({ quiet: false }, '{{- if not .Values.quiet }}\n  log: all\n  {{- end }}'),
      app({ log: true }, '{{- if .Values.log }}\n  log: all\n  {{- end }}'),
      ['quiet: the new key is log'],
    ],
    [
      'is a whole free-form map',
      app({ env: {} }, '{{- with .Values.env }}{{ toYaml . | nindent 2 }}{{ end }}'),
      app({ extraEnv: {} }, '{{- with .Values.extraEnv }}{{ toYaml . | nindent 2 }}{{ end }}'),
      ['env: the new key is extraEnv'],
    ],
    [
      'is a fallback that the new default always beats',
      SIZE,
      app({ volume: 'a' }, 'size: {{ .Values.volume | default .Values.size }}'),
      MOVED,
    ],
    [
      'took the place of something random',
      app({ password: '' }, 'password: {{ .Values.password | default (randAlphaNum 20) | quote }}'),
      app({ secret: '' }, 'password: {{ .Values.secret | default (randAlphaNum 20) | quote }}'),
      ['password: the new key is secret'],
    ],
    [
      'is beside random text and a clock',
      SIZE,
      renamedWith(noisy('a: {{ randAlpha 20 }}\n  b: {{ now | date "05.000000" | quote }}')),
      MOVED,
    ],
    [
      'is left only in a checksum and a dump',
      SIZE,
      renamedWith(noisy('sum: {{ toYaml .Values | sha256sum }}\n  all: {{ toJson .Values | quote }}')),
      MOVED,
    ],
    [
      'is left only in the notes and a test',
      SIZE,
      renamedWith({
        'templates/NOTES.txt': '{{ .Values.size }}',
        'templates/test.yaml': configMap('test', 'a: "{{ .Values.size }}"', '  annotations:\n    helm.sh/hook: test\n'),
      }),
      MOVED,
    ],
    [
      'is of a subchart that has another alias',
      { ...needing({}), ...subchart({ size: 'a' }, 'size: {{ .Values.size }}') },
      { ...needing({ alias: 'store' }), ...subchart({ size: 'a' }, 'size: {{ .Values.size }}') },
      ['db.size: the new key is store.size'],
    ],
    [
      'has a twin in another component, which is not its successor',
      app({ web: { disk: { size: 'a' } }, ...DB_VALUES }, 'size: {{ .Values.web.disk.size }}', DB),
      app(DB_VALUES, 'size: a', DB),
      ['web.disk.size'],
    ],
    [
      'gives way to another that the same object already read',
      app(
        { web: { disk: { size: '' } }, ...DB_VALUES },
        'size: {{ .Values.web.disk.size | default .Values.db.disk.size }}',
      ),
      app(DB_VALUES, 'size: {{ .Values.db.disk.size }}'),
      ['web.disk.size: the new key is db.disk.size'],
    ],
    [
      'is a global that a subchart read',
      subchart({ global: { size: 'a' } }, 'size: {{ .Values.global.size }}'),
      subchart({ global: { volume: 'a' } }, 'size: {{ .Values.global.volume }}'),
      ['global.size: the new key is global.volume'],
    ],
  ])('gets one warning for a key that %s', async (_name, from, to, details) => {
    expect(await inspected(from, to)).toMatchObject([{ severity: 'warning', cause: 'no-longer-read', details }]);
  });

  test('has its key named whole, though a word of it is a value that is masked', async () => {
    const from = app({ statefulSet: { size: 'a' } }, 'size: {{ .Values.statefulSet.size }}');
    const dir = folder({ ...chart('from', from), ...chart('to', app({}, 'size: a'), { version: '2.0.0' }) });
    const inspection = await inspect({ chart: `${dir}/to`, from: `${dir}/from`, set: ['mode=statefulSet'] });
    expect(ofRule(inspection)).toMatchObject([{ details: ['statefulSet.size'] }]);
  });

  test.each([
    ['is a fallback', SIZE, FALLBACK],
    ['is refused with fail', SIZE, REFUSING],
    [
      'is refused by the schema',
      SIZE,
      renamedWith({ 'values.schema.json': '{"properties":{"volume":{}},"additionalProperties":false}' }),
    ],
    ['was never read', app({ size: 'a' }, 'size: a'), app({}, 'size: a')],
    ['only leaves values.yaml', SIZE, app({}, 'size: {{ .Values.size | default "a" }}')],
    [
      'leaves the defaults of a free-form map',
      app({ env: { a: 'x', b: 'x' } }, '{{- toYaml .Values.env | nindent 2 }}'),
      app({ env: { a: 'x' } }, '{{- toYaml .Values.env | nindent 2 }}'),
    ],
    [
      'now passes through a free-form map',
      app({ env: { a: 'x' } }, 'a: {{ .Values.env.a }}'),
      app({ env: {} }, '{{- with .Values.env }}{{ toYaml . | nindent 2 }}{{ end }}'),
    ],
    ['now needs a switch', app({ host: 'a' }, 'host: {{ .Values.host }}'), app({ web: false }, gated('web', 'host'))],
    ['is read by a computed name', SIZE, app({}, 'size: {{ get (toYaml .Values | fromYaml) (lower "SIZE") | quote }}')],
    ['is read through tpl', SIZE, app({ text: '{{ .Values.size }}' }, 'size: {{ tpl .Values.text . | quote }}')],
    [
      'only ever changed a checksum, beside a clock',
      app({ size: 'a' }, 'sum: {{ toYaml .Values | sha256sum }}\n  b: {{ now | date "05.000000" | quote }}'),
      app({}, 'size: a'),
    ],
  ])('gets no finding for a key that %s', async (_name, from, to) => {
    expect(await inspected(from, to)).toEqual([]);
  });

  test('gets only a note for the key of an object that is gone from a file of several', async () => {
    const both = `${configMap('app', 'a: b')}---\n${configMap('cache', 'size: {{ .Values.size }}')}`;
    const from = { 'values.yaml': { size: 'a' }, 'templates/app.yaml': both };
    expect(await inspected(from, app({}, 'a: b'))).toMatchObject([{ severity: 'note', cause: 'part-removed' }]);
  });

  test('gets only a note for a part that is gone, by its topmost key, and for keys named after it', async () => {
    const part = `{{- if .Values.cache.enabled }}\n${configMap('cache', 'size: {{ .Values.cache.size }}')}{{- end }}`;
    const from = app({ cache: { enabled: false, size: 'a' }, cachePort: 1 }, 'a: "{{ .Values.cachePort }}"', {
      'templates/cache.yaml': part,
    });
    expect(await inspected(from, app({}, 'a: b'))).toMatchObject([
      { severity: 'note', cause: 'part-removed', hits: [{ path: 'cache' }, { path: 'cachePort' }] },
    ]);
  });
});

describe('a release whose trial gets no cluster', () => {
  beforeEach(() => {
    const start = vi.spyOn(Clusters.prototype, 'startLocal').mockRejectedValue(new CouldNotTell('no cluster'));
    return () => start.mockRestore();
  });

  const MINE = 'my-own-setting';
  const flux = (values, spec = {}) => ({
    'ops/source.yaml': fluxSource('GitRepository', 'own', { url: OWN_URL, ref: { branch: 'main' } }),
    'ops/release.yaml': helmRelease({
      chart: {
        spec: { chart: './demo', reconcileStrategy: 'Revision', sourceRef: { kind: 'GitRepository', name: 'own' } },
      },
      values,
      ...spec,
    }),
  });
  const argo = (helm) => ({
    'ops/release.yaml': application({ source: { repoURL: OWN_URL, path: 'demo', targetRevision: 'HEAD', helm } }),
  });

  async function checked(from, to, base, head = base) {
    const dir = commit(folder(), { ...chart('demo', from), ...base });
    git(dir, 'remote', 'add', 'origin', OWN_URL);
    commit(dir, { ...chart('demo', to, { version: '2.0.0' }), ...head });
    const report = await check({ paths: [dir], base: 'HEAD~1', cluster: 'local' });
    expect(report.releases).toMatchObject([{ status: 'changed' }]);
    expect(JSON.stringify(report)).not.toContain(MINE);
    return ofRule(report).flatMap(({ hits }) =>
      hits.map(({ detail, file, line }) => ({ detail, text: git(dir, 'show', `HEAD:${file}`).split('\n')[line - 1] })),
    );
  }

  const fromMap = flux({}, { valuesFrom: [{ kind: 'ConfigMap', name: 'mine' }] });
  const text = `other: 1\nsize: ${MINE}\n`;
  test.each([
    ['inline', flux({ other: 1, size: MINE })],
    [
      'in a ConfigMap',
      {
        ...fromMap,
        'ops/values.yaml': documents(object('v1', 'ConfigMap', 'mine', 'ops', { data: { 'values.yaml': text } })),
      },
    ],
    [
      'in a file that a ConfigMap is generated from',
      {
        ...fromMap,
        'ops/mine.yaml': text,
        'ops/kustomization.yaml': {
          namespace: 'ops',
          resources: ['source.yaml', 'release.yaml'],
          configMapGenerator: [
            { name: 'mine', files: ['values.yaml=mine.yaml'], options: { disableNameSuffixHash: true } },
          ],
        },
      },
    ],
    ['in a values file', { ...argo({ valueFiles: ['/mine.yaml'] }), 'mine.yaml': text }],
    ['in a text', argo({ values: text })],
    ['as a parameter', argo({ parameters: [{ name: 'size', value: MINE }] })],
  ])('is told the line of an ignored key that is set %s', async (_name, files) => {
    expect(await checked(SIZE, RENAMED, files)).toEqual([
      {
        detail: expect.stringMatching(/^size \(.+:\d+\): the new key is volume$/),
        text: expect.stringMatching(/\bsize\b/),
      },
    ]);
  });

  test('is told of a key that a new switch, off by default, silences', async () => {
    const [from, to] = [
      app({ host: 'a' }, 'host: {{ .Values.host }}'),
      app({ web: false, host: 'a' }, gated('web', 'host')),
    ];
    expect(await checked(from, to, flux({ host: MINE }))).toMatchObject([{ text: `    host: ${MINE}` }]);
  });

  test('is told of a key that its umbrella chart gives a dependency', async () => {
    const umbrella = (files) => ({
      'values.yaml': { db: { size: MINE } },
      ...chart('charts/db', files, { name: 'db' }),
    });
    expect(await checked(umbrella(SIZE), umbrella(RENAMED), argo({}))).toEqual([
      { detail: 'db.size (demo/values.yaml:2): the new key is db.volume', text: `  size: ${MINE}` },
    ]);
  });

  const WEB = app({ web: true, host: 'a' }, gated('web', 'host'));
  test.each([
    ['the same change moves', SIZE, RENAMED, { size: MINE }, { volume: MINE }],
    ['is left beside its successor', SIZE, RENAMED, { size: MINE }, { size: MINE, volume: MINE }],
    ['is a fallback', SIZE, FALLBACK, { size: MINE }],
    ['equals the new default', SIZE, app({}, 'size: {{ .Values.size | default "b" }}'), { size: 'b' }],
    ['repeated a default that is now fixed', SIZE, app({}, 'size: a'), { size: 'a' }],
    ['no chart ever read', SIZE, RENAMED, { typo: MINE }],
    ['had no effect while its part was off', WEB, app({ web: true }, gated('web', 'name')), { web: false, host: MINE }],
    ['is in a part that the same change turns off', WEB, WEB, { host: MINE }, { web: false, host: MINE }],
  ])('gets no finding for a key that %s', async (_name, from, to, base, head = base) => {
    expect(await checked(from, to, flux(base), flux(head))).toEqual([]);
  });
});
