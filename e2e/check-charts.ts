import { join } from 'node:path';
import { dump } from 'js-yaml';
import { when } from '../test/support/charts.ts';
import { folder } from '../test/support/cli.ts';
import { application, object } from '../test/support/gitops.ts';
import { templated, widgetCrd, widgets } from './bumps.ts';
import { serving } from './served-bumps.ts';

const text = { type: 'string' };
const versions = (...served) =>
  ['v1beta1', 'v1'].map((name) => ({
    ...widgetCrd().spec.versions[0],
    name,
    storage: name === 'v1',
    served: served.includes(name),
  }));
const immutable = (value) => ({
  ...templated(widgetCrd()),
  'templates/fixed.yaml': object('v1', 'ConfigMap', 'fixed', undefined, { immutable: true, data: { value } }),
});
const database = (name) => ({
  'templates/db.yaml': object('db.example.org/v1', 'Database', name, undefined, { spec: { storage: { size: '1Gi' } } }),
  'templates/monitor.yaml': object('db.example.org/v1', 'Monitor', name, undefined, { spec: { every: '1m' } }),
});
export const marker = join(folder(), 'ran');

export const { host, at, bump } = serving({
  api: [
    widgets('1.0.0', templated(widgetCrd({ spec: { versions: versions('v1beta1', 'v1') } }))),
    widgets('2.0.0', templated(widgetCrd({ spec: { versions: versions('v1') } }))),
  ],
  strict: [
    widgets('1.0.0', templated(widgetCrd())),
    widgets('2.0.0', templated(widgetCrd({ fields: { size: { type: 'integer', minimum: 5 }, color: text } }))),
  ],
  database: [
    widgets('1.0.0', database('main')),
    widgets('1.1.0', { 'templates/db.yaml': database('main')['templates/db.yaml'] }),
    widgets('2.0.0', database('primary')),
  ],
  plain: [
    widgets('1.0.0'),
    widgets('2.0.0'),
    widgets('3.0.0', {
      'templates/a.yaml': '{{ if .Values.password }}{{ fail (print "no longer takes " .Values.password) }}{{ end }}',
    }),
  ],
  apps: [
    widgets('1.0.0', {
      'templates/a.yaml': application({ source: { targetRevision: '{{ .Values.version }}' } }, 'inner'),
    }),
  ],
  schema: [widgets('1.0.0'), widgets('2.0.0', { 'values.schema.json': JSON.stringify({ required: ['size'] }) })],
  lax: ['1.0.0', '2.0.0'].map((version) =>
    widgets(version, { ...templated(widgetCrd()), 'values.schema.json': JSON.stringify({ required: ['size'] }) }),
  ),
  password: ['1.0.0', '2.0.0'].map((version, index) =>
    widgets(version, {
      'crds/c.yaml': widgetCrd(),
      'templates/s.yaml': `{{ if not (.Capabilities.APIVersions.Has "example.com/v1") }}{{ fail "needs example.com/v1" }}{{ end }}
{{- $old := (lookup "v1" "Secret" .Release.Namespace "db").data | default dict }}
{apiVersion: v1, kind: Secret, metadata: {name: db}, data: {key${index}: {{ get $old "key${index}" | default (randAlphaNum 20 | b64enc) }} }}`,
    }),
  ),
  fixed: [widgets('1.0.0', immutable('a')), widgets('2.0.0', immutable('b'))],
  hook: [
    widgets('1.0.0', templated(widgetCrd())),
    widgets('2.0.0', templated(widgetCrd({ annotations: { 'helm.sh/hook': 'pre-install,pre-upgrade' } }))),
  ],
  switch: [
    widgets('1.0.0', {
      'templates/c.yaml': when('.Values.crds', widgetCrd()),
      'values.yaml': 'crds: true\n',
      '.seatrial.yaml': dump({ prepare: `touch ${marker}` }),
    }),
  ],
});
