// The edits that fix proposes, as real Helm renders them. e2e/fix-cases.ts has their proof on a cluster.
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { dump } from 'js-yaml';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { resolveSettings } from '../src/config/settings.ts';
import { brought, cured, troubleIn, unanswered } from '../src/fix/compare.ts';
import { fixMarkdown } from '../src/fix/describe.ts';
import { Draft } from '../src/fix/draft.ts';
import { fixChart } from '../src/library/fix.ts';
import * as loading from '../src/library/load.ts';
import { proveChain, proveGuard } from '../src/library/prove.ts';
import * as running from '../src/library/run.ts';
import { isKept } from '../src/model/kube.ts';
import { Programs } from '../src/tools/programs.ts';
import { Workspace } from '../src/tools/workspace.ts';
import { toFindings } from '../src/verdict/findings.ts';
import { chart, crd, KEEP, WIDGETS } from './support/charts.ts';
import { commit, folder, start, write } from './support/cli.ts';
import { propose } from './support/fix.ts';
import { program, quietHost } from './support/programs.ts';

const NOT_KEPT = { rule: 'crd-deleted', severity: 'error', cause: 'not-kept', crd: WIDGETS };

const PLAIN = dump(crd());
const withMetadata = (lines) => PLAIN.replace(`  name: ${WIDGETS}\n`, `  name: ${WIDGETS}\n${lines}\n`);
const templated = (text, values = {}) => chart('demo', { 'templates/crd.yaml': text, 'values.yaml': values });
const KEEP_LINE = '+    helm.sh/resource-policy: keep';
const ANY_LINES = expect.arrayContaining([expect.stringMatching(/^\+.*resource-policy/)]);
const WITH_HEADING = ['+  annotations:', KEEP_LINE];
const ONLY_IF_SET = '  {{- with .Values.extra }}\n  annotations:\n    {{- toYaml . | nindent 4 }}\n  {{- end }}';

describe.concurrent('keep on a CRD', () => {
  test.each([
    ['plain', templated(PLAIN), WITH_HEADING],
    ['with annotations', templated(withMetadata('  annotations:\n    a: b # why')), [KEEP_LINE]],
    ['with empty annotations', templated(withMetadata('  annotations: {}')), ['-  annotations: {}', ...WITH_HEADING]],
    [
      'with annotations in braces',
      templated(withMetadata('  annotations: {a: b}')),
      ['-  annotations: {a: b}', '+  annotations: {"helm.sh/resource-policy":"keep", a: b}'],
    ],
    [
      'with another policy',
      templated(withMetadata('  annotations:\n    "helm.sh/resource-policy": delete')),
      ['-    "helm.sh/resource-policy": delete', '+    "helm.sh/resource-policy": keep'],
    ],
    [
      'with annotations from a helper',
      {
        ...templated(withMetadata('  annotations:\n    {{ include "a" . }}')),
        'demo/templates/_h.tpl': '{{ define "a" }}a: b{{ end }}',
      },
      [KEEP_LINE],
    ],
    ['with annotations only where a value has some', templated(withMetadata(ONLY_IF_SET)), ANY_LINES],
    [
      'with annotations on the line of their key',
      templated(withMetadata('  annotations: {{- toYaml .Values.extra | nindent 4 }}'), { extra: {} }),
      ANY_LINES,
    ],
    [
      'with a name that a template makes',
      templated(PLAIN.replace('name: widgets.', 'name: {{ "widgets" }}.')),
      WITH_HEADING,
    ],
    ['saved on Windows', templated(`\ufeff${PLAIN.replaceAll('\n', '\r\n')}`), WITH_HEADING],
    ['with no line break at its end', templated(PLAIN.trimEnd()), WITH_HEADING],
    [
      'in a List',
      templated(dump({ apiVersion: 'v1', kind: 'List', items: [crd()] })),
      ['+metadata:', ...WITH_HEADING, '+      annotations:', '+        helm.sh/resource-policy: keep'],
    ],
    ['from .Files', { ...templated('{{ .Files.Get "files/a b.yaml" }}'), 'demo/files/a b.yaml': PLAIN }, WITH_HEADING],
    [
      'from .Files, as JSON',
      { ...templated('{{ .Files.Get "files/crd.json" }}'), 'demo/files/crd.json': JSON.stringify(crd(), null, 2) },
      ANY_LINES,
    ],
    [
      'from a helper',
      { ...templated('{{ include "crd" . }}'), 'demo/templates/_h.tpl': `{{- define "crd" -}}\n${PLAIN}{{- end }}` },
      WITH_HEADING,
    ],
    [
      'in a subchart',
      { ...chart('demo'), ...chart('demo/charts/folder', { 'templates/crd.yaml': PLAIN }, { name: 'crds' }) },
      WITH_HEADING,
    ],
    [
      'in a chart beside it, under an alias',
      {
        ...chart(
          'demo',
          {},
          { dependencies: [{ name: 'part', alias: 'other', version: '1.0.0', repository: 'file://../part' }] },
        ),
        ...chart('part', { 'templates/crd.yaml': PLAIN }, { name: 'part' }),
      },
      WITH_HEADING,
    ],
  ])('%s', async (_title, files, lines) => {
    const { rendered, changed, files: edited } = await propose(folder(files), NOT_KEPT);
    expect(rendered.crds.map(({ object }) => [object.spec, isKept(object)])).toEqual([[crd().spec, true]]);
    expect(edited).toHaveLength(1);
    expect(changed).toEqual(lines);
  });

  test("a user's own annotations still arrive", async () => {
    const dir = folder(templated(withMetadata(ONLY_IF_SET)));
    await propose(dir, NOT_KEPT);
    const { stdout } = execaSync(await program('helm', '4'), ['template', join(dir, 'demo'), '--set=extra.a=b']);
    expect(stdout).toContain('  annotations:\n    helm.sh/resource-policy: keep\n    a: b\n');
  });

  test('a symlink is followed to the file that git holds', async () => {
    const dir = folder({ ...chart('demo'), 'config/crd.yaml': PLAIN });
    symlinkSync('../../config/crd.yaml', join(dir, 'demo/templates/crd.yaml'));
    expect((await propose(dir, NOT_KEPT)).files).toEqual(['config/crd.yaml']);
  });

  const BEHIND = withMetadata(
    '  annotations:\n    {{- if .Values.keepCrds }}\n    helm.sh/resource-policy: keep\n    {{- end }}',
  );
  const FROM_VALUE = withMetadata(
    '  annotations:\n    a: b\n    {{- with .Values.crds.annotations }}\n    {{- toYaml . | nindent 4 }}\n    {{- end }}',
  );

  test.each([
    ['a switch that is off', BEHIND, 'keepCrds: false # why\n', ['-keepCrds: false # why', '+keepCrds: true # why']],
    ['a switch that is null', BEHIND, 'keepCrds:\n\nother: 1\n', ['-keepCrds:', '+keepCrds: true']],
    ['a switch that values.yaml lacks', BEHIND, 'other: 1\n', ['+', '+keepCrds: true']],
    ['annotations', FROM_VALUE, 'crds:\n  annotations:\n    {}\n    # a: b\n', ['-    {}', KEEP_LINE]],
  ])('where a value does it, the default changes: %s', async (_title, text, values, lines) => {
    const { rendered, changed, files } = await propose(folder(templated(text, values)), NOT_KEPT);
    expect([files, changed]).toEqual([['demo/values.yaml'], lines]);
    expect(isKept(rendered.crds[0].object)).toBe(true);
  });

  test('a value that would keep other objects too is left alone', async () => {
    const annotations =
      '  annotations:\n    a: b\n    {{- with .Values.annotations }}\n    {{- toYaml . | nindent 4 }}\n    {{- end }}';
    const files = templated(withMetadata(annotations), { annotations: {} });
    files['demo/templates/settings.yaml'] = `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n${annotations}\n`;
    expect((await propose(folder(files), NOT_KEPT)).files).toEqual(['demo/templates/crd.yaml']);
  });

  test('a value that only promises it is made to work', async () => {
    const { variants } = await propose(folder(templated(PLAIN, { crds: { keep: true } })), NOT_KEPT);
    const kept = Object.values(variants).map(({ mode, crds }) => [mode.id, isKept(crds[0].object)]);
    expect(Object.fromEntries(kept)).toEqual({ default: true, 'crds.keep=false': false });
  });

  test.each([
    ['on', { crds: { keep: true } }, 'part.crds.keep'],
    ['off', { crds: { keep: false } }, 'part.crds.keep'],
    ['global', { global: { keepCrds: true } }, 'part.global.keepCrds'],
  ])("a subchart's value that only promises it is made to work: %s", async (_title, values, name) => {
    const part = chart('demo/charts/part', { 'templates/crd.yaml': PLAIN, 'values.yaml': values }, { name: 'part' });
    const { title, changed, rendered } = await propose(folder({ ...chart('demo'), ...part }), NOT_KEPT);
    expect(title).toContain(`make ${name} work`);
    expect(changed).toContain(`+  {{- if $.Values.${name.replace('part.', '')} }}`);
    expect(isKept(rendered.crds[0].object)).toBe(true);
  });

  test.each([
    ['a file that is no template', '{{ .Files.Get "files/crd.yaml" }}', { 'demo/files/crd.yaml': PLAIN }],
    ['annotations in braces', withMetadata('  annotations: {a: b}'), {}],
  ])('a value is not said to work where it cannot be read: %s', async (_title, text, more) => {
    const { title } = await propose(folder({ ...templated(text, { crds: { keep: true } }), ...more }), NOT_KEPT);
    expect(title).toBe('Put helm.sh/resource-policy: keep on the CRDs');
  });

  async function withPackaged(text) {
    const dependencies = [{ name: 'part', alias: 'other', version: '1.0.0', repository: 'https://charts.invalid' }];
    const dir = folder(chart('demo', { 'values.yaml': 'other:\n  a: b\n' }, { dependencies }));
    const part = folder(chart('part', { 'templates/crd.yaml': text }, { name: 'part' }));
    mkdirSync(join(dir, 'demo/charts'));
    execaSync(await program('helm', '4'), ['package', join(part, 'part'), '-d', join(dir, 'demo/charts')]);
    return dir;
  }

  test("a packaged subchart's switch is set from above", async () => {
    expect((await propose(await withPackaged(BEHIND), NOT_KEPT)).changed).toEqual(['+  keepCrds: true']);
  });

  test('a packaged subchart that has no switch is named', async () => {
    expect((await propose(await withPackaged(PLAIN), NOT_KEPT)).why).toContain(
      'the subchart other that comes packaged',
    );
  });

  test('a generated file comes with its marker and its step', async () => {
    const files = templated(withMetadata('  annotations:\n    controller-gen.kubebuilder.io/version: v0.19.0'));
    const { advice } = await propose(folder({ ...files, Makefile: 'crds:\n\tcp crd.yaml demo/templates\n' }), NOT_KEPT);
    expect(advice).toMatch(/\+kubebuilder:metadata:annotations=.*Makefile:2/);
    expect((await propose(folder(templated(PLAIN)), NOT_KEPT)).advice).toBeNull();
  });
});

describe.concurrent('other edits', () => {
  const upgrade = (before, after, hit) => {
    const dir = folder({ ...chart('old', before), ...chart('demo', after, { version: '1.1.0' }) });
    return propose(dir, { severity: 'error', ...hit }, { from: join(dir, 'old') });
  };

  test('only the field that was lost is put back, and its text stays text', async () => {
    const ports = (properties) => ({ ports: { type: 'array', items: { type: 'object', properties } } });
    const name = { type: 'string', description: 'As in {{ .Name }}: a "port".' };
    const before = crd({ fields: ports({ number: { type: 'integer' }, name, accepted: { type: 'string' } }) });
    const { rendered } = await upgrade(
      { 'crds/crd.yaml': before },
      { 'templates/crd.yaml': crd({ fields: ports({ number: { type: 'integer' } }) }) },
      { rule: 'sample-damaged', cause: 'field-lost', crd: WIDGETS, path: 'spec.ports[*].name' },
    );
    expect(rendered.crds[0].object.spec).toEqual(crd({ fields: ports({ number: { type: 'integer' }, name }) }).spec);
  });

  test('a field that was required before stays so', async () => {
    const fields = { size: { type: 'integer' }, finish: { type: 'string' } };
    const { changed } = await upgrade(
      { 'templates/crd.yaml': crd({ fields, required: ['size'] }) },
      { 'templates/crd.yaml': crd({ fields, required: ['finish', 'size'] }) },
      { rule: 'sample-damaged', cause: 'field-required', crd: WIDGETS, path: 'spec.finish' },
    );
    expect(changed.map((line) => line.replace(/ +/, ' '))).toEqual(['- - finish']);
  });

  test('a renamed switch that was turned off stays off', async () => {
    const behind = (name) => ({
      'templates/crd.yaml': `{{- if .Values.crd.${name} }}\n${dump(crd({ annotations: KEEP }))}{{- end }}\n`,
      'values.yaml': { crd: { [name]: true } },
    });
    const { variants } = await upgrade(behind('enable'), behind('enabled'), {
      rule: 'operation-failed',
      cause: 'not-owned-by-old-value',
    });
    const counts = Object.values(variants).flatMap(({ age, mode, crds }) =>
      age === 0 ? [[mode.id, crds.length]] : [],
    );
    expect(counts.filter(([id]) => id !== 'default').map(([, crds]) => crds)).toContain(0);
    expect(Object.values(variants).filter(({ mode }) => mode.change)).toEqual([]);
    expect(variants['0/default/'].crds).toHaveLength(1);
  });

  test('a dropped claim is templated for one more release, with keep', async () => {
    const claim =
      'apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata:\n  name: {{ .Release.Name }}-data\nspec: {}\n';
    const hit = { rule: 'data-lost', cause: 'volume-deleted', object: 'PersistentVolumeClaim/demo-data' };
    const { rendered, next } = await upgrade({ 'templates/claim.yaml': claim }, {}, hit);
    expect(rendered.objects.filter(({ object }) => isKept(object)).map(({ object }) => object.metadata.name)).toEqual([
      'demo-data',
    ]);
    expect(next.text).toContain('drop it');
  });

  const MOVED = { rule: 'crd-deleted', cause: 'moved-to-crds-dir', crd: WIDGETS };
  const OTHER = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'other' } };
  const moveTo = (text) => upgrade({ 'templates/crd.yaml': PLAIN }, { 'crds/all.yaml': text }, MOVED);

  test('a CRD that goes back to templates/ leaves the other objects of its file', async () => {
    const { dir, rendered } = await moveTo(`${PLAIN}---\n${dump(OTHER)}`);
    expect(readFileSync(join(dir, 'demo/crds/all.yaml'), 'utf8')).toContain(dump(OTHER));
    expect(rendered.crds.map(({ placement }) => placement)).toEqual(['template']);
  });

  test.each([
    ['the comment above its separator', `# Licence\n---\n${PLAIN}`, '# Licence'],
    ['a comment inside it', withMetadata('  # why'), '# why'],
    ['a new label', withMetadata('  labels:\n    team: storage'), 'team: storage'],
  ])('a CRD that goes back to templates/ takes %s along', async (_title, text, line) => {
    const { dir, rendered } = await moveTo(text);
    expect(readFileSync(join(dir, 'demo/templates/crd.yaml'), 'utf8')).toContain(line);
    expect(existsSync(join(dir, 'demo/crds'))).toBe(false);
    expect(rendered.crds.map(({ object }) => isKept(object))).toEqual([true]);
  });

  test('a CRD that has not changed gets its old template back', async () => {
    const before = { 'templates/crd.yaml': `{{- if not .Values.off }}\n${PLAIN}{{- end }}\n` };
    const { changed } = await upgrade(before, { 'crds/all.yaml': crd({ annotations: KEEP }) }, MOVED);
    expect(changed).toContain('+{{- if not .Values.off }}');
  });

  test('a List is not taken out of crds/ while it holds another object', async () => {
    expect((await moveTo({ apiVersion: 'v1', kind: 'List', items: [crd(), OTHER] })).changed).toBeUndefined();
  });

  test('a file that crds/ only links to is not deleted', async () => {
    const old = chart('old', { 'templates/crd.yaml': PLAIN });
    const dir = folder({ ...old, ...chart('demo', {}, { version: '1.1.0' }), 'config/crd.yaml': PLAIN });
    symlinkSync('../config', join(dir, 'demo/crds'));
    expect((await propose(dir, MOVED, { from: join(dir, 'old') })).changed).toBeUndefined();
  });

  test('objects that must be given keep one by one all get it', async () => {
    const secret = (name) => `apiVersion: v1\nkind: Secret\nmetadata:\n  name: ${name}\n`;
    const files = {
      'templates/a.yaml': secret('a'),
      'templates/b.yaml': secret('b'),
      'templates/c.yaml': `${secret('{{ "c" }}')}---\n${secret('{{ "d" }}')}`,
    };
    const lost = { rule: 'data-lost', cause: 'secret-vanished' };
    const hits = ['a', 'b', 'c'].map((name) => ({ ...lost, object: `Secret/${name}` }));
    const { rendered } = await propose(folder(chart('demo', files)), hits);
    const kept = rendered.objects.filter(({ object }) => isKept(object));
    expect(kept.map(({ object }) => object.metadata.name).sort()).toEqual(['a', 'b', 'c']);
  });

  test('the version is changed only where it reaches a label', async () => {
    const settings =
      'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n  labels:\n    chart: {{ printf "%s-%s" .Chart.Name .Chart.Version }}\ndata:\n  version: {{ .Chart.Version | quote }}\n';
    const hit = { rule: 'raw-version', cause: 'digest-appended', object: 'ConfigMap/a' };
    const { changed } = await propose(folder(chart('demo', { 'templates/settings.yaml': settings })), hit);
    expect(changed.slice(1)).toEqual([
      '+    chart: {{ printf "%s-%s" .Chart.Name (.Chart.Version | replace "+" "_") }}',
    ]);
  });
});

describe('what an edit did', () => {
  const report = (hits, trial = {}) => ({
    trials: [
      { id: 't', manager: 'helm', policy: 'default', scenario: 'uninstall', verdict: 'pass', reason: null, ...trial },
    ],
    crdChanges: [],
    findings: hits.map((hit) => ({ ...hit, hits: [{ trial: trial.id ?? 't', operation: 'uninstall', ...hit }] })),
  });
  const before = report([NOT_KEPT]);
  const hits = troubleIn(before);

  test('a finding is cured only where its trial has an answer without it', () => {
    expect(cured(hits, before, report([]))).toEqual(hits);
    expect(cured(hits, before, report([{ ...NOT_KEPT, cause: 'other' }], { id: 'in another mode' }))).toEqual([]);
    expect(cured(hits, before, report([], { scenario: 'install' }))).toEqual([]);
    const open = report([], { verdict: 'inconclusive', reason: 'no cluster' });
    expect(cured(hits, before, open)).toEqual([]);
    expect([unanswered([before], open).length, unanswered([open], open).length]).toEqual([1, 0]);
  });

  const DELETED = { rule: 'data-lost', severity: 'error', cause: 'volume-deleted', object: 'PersistentVolumeClaim/a' };
  const OF_POD = { ...DELETED, object: 'Deployment/db', path: 'a' };

  test.each([
    ['the same harm under another mode name', NOT_KEPT, NOT_KEPT, 0],
    ['an error that became a warning', NOT_KEPT, { ...NOT_KEPT, severity: 'warning' }, 0],
    [
      'a CRD that now outlives its webhook',
      NOT_KEPT,
      { ...NOT_KEPT, rule: 'conversion-orphaned', severity: 'warning' },
      0,
    ],
    ['a note', NOT_KEPT, { ...NOT_KEPT, rule: 'drift-left', severity: 'note' }, 0],
    ['a warning that became an error', { ...NOT_KEPT, severity: 'warning' }, NOT_KEPT, 1],
    ['a pod without its claim', DELETED, { ...OF_POD, rule: 'reference-broken', cause: 'pod-needs' }, 1],
    ['a claim that is kept, and left', DELETED, { ...OF_POD, cause: 'volume-abandoned' }, 1],
    ['a Service without its pods', DELETED, { ...DELETED, rule: 'reference-broken', object: 'Service/db' }, 1],
    ['a field that does not arrive', DELETED, { ...DELETED, rule: 'upgrade-incomplete' }, 1],
    [
      'another fixed field',
      { ...OF_POD, rule: 'operation-failed' },
      { ...OF_POD, rule: 'operation-failed', path: 'b' },
      1,
    ],
    ['another CRD', NOT_KEPT, { ...NOT_KEPT, crd: 'gadgets.example.com' }, 1],
    ['another rule', NOT_KEPT, { ...NOT_KEPT, rule: 'crd-stale', severity: 'warning' }, 1],
  ])('%s', (_title, was, is, news) => {
    expect(brought([report([was])], report([is], { id: 'renamed' }))).toHaveLength(news);
  });
});

describe('the search, on runs whose results are given', () => {
  afterEach(() => vi.restoreAllMocks());

  const OPEN = { verdict: 'inconclusive', reason: 'no cluster' };
  const SKIPPED = { verdict: 'skipped', reason: 'the mode cannot be installed' };
  const trial = (mode, scenario, more) => ({
    id: `${mode}/${scenario}`,
    mode,
    manager: 'helm',
    policy: 'default',
    scenario,
    verdict: 'pass',
    reason: null,
    ...more,
  });
  const hit = (more) => ({ ...NOT_KEPT, explanation: 'It goes.', remedy: '', trial: 'default/uninstall', ...more });
  const report = (trials, hits = [], problems = []) => ({
    trials,
    problems,
    findings: toFindings(hits, []),
    crdChanges: [],
    leftOut: [],
    gate: { allowInconclusive: true },
  });
  const UNINSTALL = trial('default', 'uninstall');

  /** `answer` gives each run's report, from the number of edited files and from the run's filters. */
  async function search(answer, given = {}) {
    vi.spyOn(running, 'runChart').mockImplementation(async ({ edits, filters }) =>
      answer(Object.keys(edits).length, filters),
    );
    const settings = await resolveSettings(join(folder(templated(PLAIN)), 'demo'), { from: 'none', ...given });
    return fixChart(settings, quietHost);
  }

  test.each([
    ['no cluster started', report([trial('default', 'install', OPEN)], [], ['no cluster'])],
    ['every trial is inconclusive', report([trial('default', 'install', OPEN)])],
    ['every trial is skipped', report([trial('default', 'install', SKIPPED)])],
    ['there is no trial', report([])],
  ])('allow-inconclusive is no excuse where %s', async (_title, seen) => {
    const result = await search(() => seen);
    expect(result.exitStatus).toBe(3);
    expect(fixMarkdown(result)).toContain('There is no patch to offer. No trial had an answer');
  });

  const DRIFT = trial('default', 'drift-crd-edited');
  const WARNING = hit({ rule: 'crd-stale', severity: 'warning', cause: 'in-template', trial: DRIFT.id });

  test.each([
    ['nothing is left', [], [], ['few 0', 'all 1'], 1],
    ['a warning was there before', [WARNING], [WARNING], ['few 0', 'all 1', 'all 0'], 1],
    ['a warning is new', [], [WARNING], ['few 0', 'all 1', 'all 0'], 0],
  ])('the whole plan runs on the unpatched chart only if it must: %s', async (_title, before, after, runs, offered) => {
    const asked = [];
    const { fixes } = await search((edited, { scenarios }) => {
      asked.push(`${scenarios.length > 0 ? 'few' : 'all'} ${edited}`);
      const [own, elsewhere] = edited ? [[], after] : [[hit()], before];
      return scenarios.length > 0 ? report([UNINSTALL], own) : report([UNINSTALL, DRIFT], [...own, ...elsewhere]);
    });
    expect([asked, fixes.length]).toEqual([runs, offered]);
  });

  test('a trial that had no answer before the edit either does not stand in its way', async () => {
    const trials = [UNINSTALL, trial('other', 'uninstall', OPEN)];
    const { exitStatus, fixes } = await search((edited) => report(trials, edited ? [] : [hit()]));
    expect([exitStatus, fixes.length]).toEqual([0, 1]);
  });

  test("an edit is not offered where Helm's plan answers nothing, with it or without", async () => {
    const { patch, left } = await search(
      (edited, { scenarios }) =>
        scenarios.length > 0 ? report([UNINSTALL], edited ? [] : [hit()]) : report([{ ...UNINSTALL, ...OPEN }]),
      { scenario: ['uninstall'] },
    );
    expect([patch, left[0]?.why]).toEqual(['', expect.stringContaining('no trial had an answer: no cluster')]);
  });

  test("another mode's answer does not stand for that of the trial which failed", async () => {
    const others = [trial('crds-off', 'uninstall'), trial('other', 'uninstall', OPEN)];
    const { patch, exitStatus } = await search((edited) =>
      edited ? report([{ ...UNINSTALL, ...OPEN }, ...others]) : report([UNINSTALL, ...others], [hit()]),
    );
    expect([patch, exitStatus]).toEqual(['', 1]);
  });

  test.each([
    ['is skipped', SKIPPED],
    ['fails and is cut short', { ...OPEN, verdict: 'fail' }],
    ['is inconclusive, like one in another mode', OPEN, trial('third', 'install', OPEN)],
  ])('an edit is not offered if a trial that had an answer %s', async (_title, now, ...others) => {
    const { patch, left } = await search((edited) =>
      report([UNINSTALL, trial('other', 'install', edited ? now : {}), ...others], edited ? [] : [hit()]),
    );
    expect([patch, left[0]?.why]).toEqual(['', expect.stringContaining('other/install then had no answer')]);
  });

  test('two releases are proven only by a chain in every mode whose upgrade had an answer', async () => {
    const second = { of: async () => report([trial('off', 'upgrade-chain'), trial('default', 'upgrade-chain', OPEN)]) };
    const after = (upgrade) => proveChain(second, [hit()], [report([trial('default', 'upgrade', upgrade)])]);
    expect(await after({})).toContain('default/upgrade-chain then had no answer');
    expect(await after(OPEN)).toBeUndefined();
  });

  test('a guard is proven only by a skip that has an answer and loses nothing', async () => {
    const skip = (more, hits) =>
      proveGuard({ of: async () => report([trial('default', 'upgrade-skip', more)], hits) }, [hit()]);
    expect(await skip({}, [])).toBeUndefined();
    expect(await skip({}, [hit()])).toContain('would still have the error crd-deleted');
    expect(await skip(OPEN, [])).toContain('could not be run');
  });

  /** On the tag v1.1.0, which follows v1.0.0. `harm` gives a run's hits, from its previous release and its edits. */
  async function searchOnTag(harm) {
    const dir = commit(folder(), templated(PLAIN), 'v1.0.0');
    commit(dir, chart('demo', {}, { version: '1.1.0' }), 'v1.1.0');
    vi.spyOn(running, 'runChart').mockImplementation(async ({ edits, from }) => {
      const edited = Object.keys(edits).length > 0;
      const searched = edited ? 'git:v1.1.0' : 'git:v1.0.0';
      return report([UNINSTALL], harm(from === 'auto' ? searched : from, edited));
    });
    return fixChart(await resolveSettings(join(dir, 'demo'), {}), quietHost);
  }
  const CLAIM = hit({ rule: 'data-lost', cause: 'other', crd: undefined, object: 'PersistentVolumeClaim/a' });

  test.each([
    [
      'harms the users of that tag',
      (from, edited) => (edited ? (from === 'git:v1.1.0' ? [CLAIM] : []) : [hit()]),
      'the previous release is 1.1.0, and from there it brings a new error data-lost',
    ],
    ['only hides the release that was harmed', (from) => (from === 'git:v1.0.0' ? [hit()] : []), 'the finding stays'],
  ])('on a tag, an edit is not offered if it %s', async (_title, harm, why) => {
    const { patch, exitStatus, left } = await searchOnTag(harm);
    expect([patch, exitStatus, left[0]?.why]).toEqual(['', 1, expect.stringContaining(why)]);
  });

  test('on a tag, an error that comes with or without the edit leaves it standing, and sets the exit status', async () => {
    const { fixes, exitStatus } = await searchOnTag((from, edited) => [
      ...(edited ? [] : [hit()]),
      ...(from === 'git:v1.1.0' ? [CLAIM] : []),
    ]);
    expect([fixes.length, exitStatus]).toEqual([1, 1]);
  });

  test('errors outside the filters are named although a later edit was refused', async () => {
    const upgrade = trial('default', 'upgrade');
    const lost = hit({ rule: 'data-lost', cause: 'volume-deleted', object: 'ConfigMap/demo-demo', trial: upgrade.id });
    const { fixes, elsewhere } = await search(
      (edited, { managers, scenarios }) => {
        const isHelmsPlan = managers.includes('helm') && scenarios.length === 0;
        const outside = isHelmsPlan ? [hit({ rule: 'crd-stale' })] : [];
        const ofEdits = [[hit(), lost], [lost], [hit({ rule: 'operation-failed' })]];
        return report([UNINSTALL, upgrade], [...ofEdits[edited], ...outside]);
      },
      { manager: ['flux'] },
    );
    expect([fixes.length, elsewhere.map(({ rule }) => rule)]).toEqual([1, ['crd-stale']]);
  });

  test('the chart is loaded once for all the kinds of edit that leave it as it is', async () => {
    const load = vi.spyOn(loading, 'loadChart');
    await search(() => report([UNINSTALL], [hit({ rule: 'data-lost', cause: 'volume-deleted', crd: undefined })]));
    expect(load).toHaveBeenCalledTimes(1);
  });
});

describe.concurrent('an edited chart has the releases that it will have once the edits are written', () => {
  const FILE = 'demo/templates/crd.yaml';
  const [OLDEST, OLD, NEW] = ['a', 'b', 'c'].map((name) => dump(crd({ fields: { [name]: { type: 'string' } } })));
  const EXTRA = 'demo/templates/extra.yaml';

  test.each([
    ['an edit on the newest tag', {}, { [FILE]: NEW }, ['v1.1.0', 'v1.0.0']],
    ['a new file on the newest tag', {}, { [EXTRA]: '# new\n' }, ['v1.1.0', 'v1.0.0']],
    ['a removal on the newest tag', {}, { [FILE]: null }, ['v1.1.0', 'v1.0.0']],
    ['an edit that undoes the only change', { [FILE]: NEW }, { [FILE]: OLD }, ['v1.0.0']],
    ['an edit that undoes one of two', { [FILE]: NEW, [EXTRA]: '# new\n' }, { [FILE]: OLD }, ['v1.1.0', 'v1.0.0']],
    ['an edit to a file that git ignores', {}, { 'demo/templates/ignored.yaml': '# new\n' }, ['v1.0.0']],
  ])('%s', async (_title, uncommitted, edited, tags) => {
    const dir = commit(folder(), { ...templated(OLDEST), '.gitignore': 'ignored.yaml\n' }, 'v1.0.0');
    commit(dir, chart('demo', { 'templates/crd.yaml': OLD }, { version: '1.1.0' }), 'v1.1.0');
    write(dir, uncommitted);
    const draft = Object.entries(edited).reduce((all, [path, text]) => all.with(join(dir, path), text), new Draft());
    const settings = await resolveSettings(join(dir, 'demo'), {});
    await using workspace = await Workspace.open(quietHost);
    const earlier = async (edits) => {
      const { underTest } = await loading.loadChart(workspace, new Programs(workspace), { ...settings, edits });
      return underTest.versions.slice(1).map(({ source }) => source.replace('git:', ''));
    };
    expect(await earlier(draft.edits)).toEqual(tags);
    await draft.write();
    expect(await earlier()).toEqual(tags);
  });
});

test('a file that is not UTF-8 is not taken for a missing one, and written over', () => {
  const path = join(folder({ 'values.yaml': Buffer.from('\ufeffa: b\n', 'utf16le') }), 'values.yaml');
  expect(new Draft().with(path, 'keepCrds: true\n').changedSince()).toEqual([]);
});

test.each([
  [['oci://registry.invalid/demo'], "fix edits a chart's folder"],
  [['demo', '--shard=1/2'], 'cannot run in shards'],
  [['demo', '--nonsense'], 'unknown option'],
])('fix %j is refused, and leaves no earlier patch', async (args, message) => {
  const cwd = folder({ ...chart('demo'), 'seatrial-report/fix.patch': 'stale' });
  const { exitCode, stderr } = await start(['fix', ...args], { cwd });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(() => readFileSync(join(cwd, 'seatrial-report/fix.patch'))).toThrow('ENOENT');
});
