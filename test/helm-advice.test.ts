// Remedies and errors that take a real Helm to find.
import { join } from 'node:path';
import { execa } from 'execa';
import { dump } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { resolveSettings } from '../src/config/settings.ts';
import { inspectChart } from '../src/library/inspect.ts';
import { readFailure } from '../src/model/failure.ts';
import { helmError } from '../src/tools/helm.ts';
import { chart, crd } from './support/charts.ts';
import { folder } from './support/cli.ts';
import { program, quietHost } from './support/programs.ts';

/** A CRD's template, with this text under its annotations. */
const annotated = (text, kind = 'Widget') =>
  dump(crd({ kind, annotations: { a: 'b' } })).replace('    a: b\n', `    a: b\n${text}\n`);
const keepIf = (condition) => `{{- if ${condition} }}\n    helm.sh/resource-policy: keep\n{{- end }}`;
const printing = (value) => `{{- with .Values.${value} }}{{ toYaml . | nindent 4 }}{{ end }}`;
const one = (values, text) => ({ 'values.yaml': values, 'templates/crd.yaml': annotated(text) });
const BY_HAND = 'Add the annotation helm.sh/resource-policy: keep to each CRD in';

describe.concurrent('the remedy for a CRD without keep', () => {
  test.each([
    ['a switch that is off', one({ crds: { keep: false } }, keepIf('.Values.crds.keep')), 'Set crds.keep to true in'],
    ['a switch that is null', one({ keepCrds: null }, keepIf('.Values.keepCrds')), 'Set keepCrds to true in'],
    [
      'a switch of any name',
      one({ crds: { sticky: false } }, keepIf('.Values.crds.sticky')),
      'Set crds.sticky to true',
    ],
    ['a switch that deletes', one({ crds: { uninstall: true } }, keepIf('not .Values.crds.uninstall')), 'to false in'],
    [
      'a policy',
      one({ resourcePolicy: '' }, '    helm.sh/resource-policy: {{ .Values.resourcePolicy | quote }}'),
      'Set resourcePolicy to keep in',
    ],
    [
      'a map of annotations',
      one({ crds: { annotations: {} } }, printing('crds.annotations')),
      'to crds.annotations in',
    ],
    [
      "a subchart's switch",
      chart('charts/sub', one({ keepCrds: null }, keepIf('.Values.keepCrds')), { name: 'sub' }),
      'Set sub.keepCrds to true in',
    ],
    [
      'annotations that other objects get too',
      {
        ...one({ commonAnnotations: {} }, printing('commonAnnotations')),
        'templates/sa.yaml': `apiVersion: v1\nkind: ServiceAccount\nmetadata:\n  name: a\n  annotations:\n    a: b\n${printing('commonAnnotations')}\n`,
      },
      `${BY_HAND} templates/crd.yaml.`,
    ],
    ['a switch that is dead', one({ crds: { keep: true } }, ''), `${BY_HAND} templates/crd.yaml, behind crds.keep`],
    [
      'a switch that misses some files',
      {
        ...one({ crds: { keep: false } }, keepIf('.Values.crds.keep')),
        ...Object.fromEntries(['A', 'B', 'C', 'D', 'E'].map((kind) => [`templates/${kind}.yaml`, annotated('', kind)])),
      },
      `${BY_HAND} templates/{A.yaml, B.yaml, C.yaml, D.yaml, E.yaml}. Set crds.keep to true in values.yaml, and the chart renders keep as it is. A release`,
    ],
    [
      'a switch that the run turns off',
      one({ crds: { keep: true } }, keepIf('.Values.crds.keep')),
      'this run was given turn keep off: set crds.keep to true',
      { set: ['crds.keep=false'] },
    ],
  ])('knows %s', async (_name, files, words, given = {}) => {
    const settings = await resolveSettings(join(folder(chart('to', files)), 'to'), { from: 'none', ...given });
    const { inspection } = await inspectChart(settings, quietHost);
    expect(inspection.findings.find(({ rule }) => rule === 'crd-not-kept').remedy).toContain(words);
  });
});

describe.concurrent.each(['3', '4'])("the gist of Helm %s's error", (version) => {
  const helper = { 'templates/_h.tpl': '{{ define "h" }}\n{{ .Values.a.b }}{{ end }}' };
  const schema = { 'values.schema.json': '{"properties": {"a": {"type": "string"}}}', 'values.yaml': { a: 1 } };
  test.each([
    ['a: {{ .Values.a.b }}', /^nil pointer evaluating interface \{\}\.b, in \.Values\.a\.b \(templates\/t\.yaml:1\)$/],
    ['a: {{ include "h" . }}', /^nil pointer .* \(templates\/_h\.tpl:2\)$/, helper],
    ['{{ fail "renamed: set b" }}', /^renamed: set b \(templates\/t\.yaml:1\)$/],
    ['{{ nothing }}', /^function "nothing" not defined \(templates\/t\.yaml:1\)$/],
    ['a: b: c', /^what it renders is not valid YAML: .*mapping values.* \(templates\/t\.yaml\)$/],
    ['', /^values\.schema\.json refuses the values: .*a.*string/, schema],
  ])('says what is wrong with %j', async (template, gist, files = {}) => {
    const dir = folder(chart('.', { 'templates/t.yaml': template, ...files }));
    const ran = await execa(await program('helm', version), ['template', dir], { reject: false });
    expect(readFailure(`UPGRADE FAILED: ${helmError(ran).replace(/\n+Use --debug.*/, '')}`, []).gist).toMatch(gist);
  });
});
