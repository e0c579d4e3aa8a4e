import { randomBytes } from 'node:crypto';
import { crd, job, KEEP, when } from './charts.ts';

const noise = (bytes) => randomBytes(bytes).toString('base64');
const KEPT = { 'templates/crd.yaml': crd({ annotations: KEEP }) };
const configMap = (value) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: extra\ndata:\n  a: "${value}"\n`;

/** A chart's files, every finding of `inspect`, and the previous chart's files or the value of `from`. */
export const INSPECTED = [
  ['a healthy chart', KEPT, []],
  ['no CRD', {}, []],
  ['no CRD, though a value asks for some', { 'values.yaml': { installCRDs: true } }, ['warning no-crds not-generated']],
  [
    'a switch that only generated CRDs still read',
    { 'values.yaml': { installCRDs: true } },
    ['warning no-crds not-generated'],
    { 'values.yaml': { installCRDs: true }, 'templates/extra.yaml': configMap('{{ .Values.installCRDs }}') },
  ],
  [
    'a value that is read under another name',
    { 'values.yaml': { colour: 'red' }, 'templates/extra.yaml': configMap('{{ .Values.colour }}') },
    ['warning value-ignored no-longer-read'],
    { 'values.yaml': { color: 'red' }, 'templates/extra.yaml': configMap('{{ .Values.color }}') },
  ],
  ['no release to upgrade from', KEPT, ['warning no-previous-chart none-found'], 'auto'],
  [
    'a field that goes',
    KEPT,
    ['warning breaking-change stricter-schema widgets'],
    {
      'templates/crd.yaml': crd({
        annotations: KEEP,
        fields: { size: { type: 'integer' }, colour: { type: 'string' } },
      }),
    },
  ],
  [
    'a keep value that nothing reads',
    { 'templates/crd.yaml': crd(), 'values.yaml': { crds: { keep: true } } },
    ['warning crd-not-kept not-kept widgets', 'warning keep-value-unused never-read'],
  ],
  [
    'keep on an item of a List',
    { 'templates/crd.yaml': { apiVersion: 'v1', kind: 'List', items: [crd({ annotations: KEEP })] } },
    ['warning crd-not-kept keep-inside-list widgets'],
  ],
  [
    'a large CRD',
    { 'crds/crd.yaml': crd({ description: 'x'.repeat(300_000) }) },
    ['note crd-too-large past-annotation-limit widgets'],
  ],
  [
    'a CRD that goes, and one that moves',
    { ...KEPT, 'crds/gizmo.yaml': crd({ kind: 'Gizmo' }) },
    [
      'warning breaking-change stricter-schema gadgets',
      'warning crd-dropped deleted-by-upgrade gadgets',
      'warning crd-moved deleted-by-upgrade gizmos',
    ],
    { ...KEPT, 'templates/gadget.yaml': crd({ kind: 'Gadget' }), 'templates/gizmo.yaml': crd({ kind: 'Gizmo' }) },
  ],
  [
    'a CRD that no values render',
    { ...KEPT, 'templates/gadget.yaml': when('eq .Release.Name "other"', crd({ kind: 'Gadget' })) },
    ['warning untested in-no-mode gadgets'],
  ],
  ['a large release', { ...KEPT, 'files/blob': noise(600_000) }, ['warning release-too-large near-limit']],
  ['too large a release', { ...KEPT, 'files/blob': noise(900_000) }, ['warning release-too-large past-limit']],
  [
    'hooks',
    {
      'templates/crd.yaml': crd({ annotations: { 'helm.sh/hook': 'pre-install' } }),
      'templates/job.yaml': job('migrate', 'pre-upgrade'),
    },
    ['warning uses-hooks crd-is-hook widgets', 'note uses-hooks runs-pods'],
  ],
  [
    'lookup and a random value',
    { ...KEPT, 'templates/extra.yaml': configMap('{{ randAlphaNum 12 }}{{ len (lookup "v1" "Secret" "a" "b") }}') },
    ['note not-deterministic renders-differently', 'note uses-lookup lookup-called'],
  ],
];
