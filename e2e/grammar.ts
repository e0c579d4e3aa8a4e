// Pairs of charts, built from placements, switches and holders of data, with one loss planted in them or none.
import fc from 'fast-check';
import { dump } from 'js-yaml';
import { chart, crd, KEEP } from '../test/support/charts.ts';
import { documents } from '../test/support/gitops.ts';
import { annotated, claim, container, core, hook, workload } from '../test/support/manifests.ts';

const [size, text] = [{ type: 'integer' }, { type: 'string' }];
const guard = (open) => (body) => `{{- ${open} }}\n${body}{{- end }}\n`;

/** Ways to make a template depend on the value `key`. */
const SWITCHES = {
  none: () => ({ wrap: (body) => body }),
  on: (key) => ({ values: { [key]: { enabled: true } }, wrap: guard(`if .Values.${key}.enabled`) }),
  off: (key) => ({ values: { [key]: { enabled: false } }, wrap: guard(`if .Values.${key}.enabled`) }),
  negated: (key) => ({ values: { [key]: { skip: true } }, wrap: guard(`if not .Values.${key}.skip`) }),
  absent: (key) => ({ wrap: guard(`if .Values.${key}`) }),
  null: (key) => ({ values: { [key]: null }, wrap: guard(`if .Values.${key}`) }),
  index: (key) => ({ values: { [key]: { 'turn-on': false } }, wrap: guard(`if index .Values "${key}" "turn-on"`) }),
  string: (key) => ({ values: { [key]: 'basic' }, wrap: guard(`if eq .Values.${key} "full"`) }),
  both: (key) => ({
    values: { [key]: { first: false, second: false } },
    wrap: guard(`if and .Values.${key}.first .Values.${key}.second`),
  }),
  with: (key) => ({
    values: { [key]: { enabled: false } },
    wrap: (body) => guard(`with .Values.${key}`)(guard('if .enabled')(body)),
  }),
  helper: (key) => ({
    values: { [key]: { enabled: false } },
    helper: `{{- define "${key}.on" }}{{ if .Values.${key}.enabled }}yes{{ end }}{{ end }}\n`,
    wrap: guard(`if include "${key}.on" .`),
  }),
};

/** Each gives the files that ship a CRD. What is in `crds/` cannot be switched. */
const PLACEMENTS = {
  template: (key, object, wrap) => ({ [`templates/${key}.yaml`]: wrap(dump(object)) }),
  list: (key, object, wrap) => ({
    [`templates/${key}.yaml`]: wrap(dump({ apiVersion: 'v1', kind: 'List', items: [object] })),
  }),
  file: (key, object, wrap) => ({
    [`files/${key}.yaml`]: object,
    [`templates/${key}.yaml`]: wrap(`{{ $.Files.Get "files/${key}.yaml" }}\n`),
  }),
  crds: (key, object) => ({ [`crds/${key}.yaml`]: object }),
};

const STORAGE = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };

/** Each gives a template that holds data under a name. Another name loses it. */
const HOLDERS = {
  claim: (name) => dump({ apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name }, spec: STORAGE }),
  namespace: (name) => dump({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } }),
  statefulSet: (name) =>
    dump({
      apiVersion: 'apps/v1',
      kind: 'StatefulSet',
      metadata: { name },
      spec: {
        serviceName: 'store',
        selector: { matchLabels: { app: 'store' } },
        template: {
          metadata: { labels: { app: 'store' } },
          spec: { containers: [{ name: 'store', image: 'store.invalid/store:1' }] },
        },
        volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: STORAGE }],
      },
    }),
  secret: (name) => `{{- $old := (lookup "v1" "Secret" $.Release.Namespace "keys").data | default dict }}
apiVersion: v1
kind: Secret
metadata:
  name: keys
data:
  ${name}: {{ get $old "${name}" | default (randAlphaNum 24 | b64enc) }}
`,
  resource: (name) => dump({ apiVersion: 'example.com/v1', kind: 'Base', metadata: { name }, spec: { size: 1 } }),
};

const FIELDS = { size, colour: text };

/** What can go wrong with a templated CRD: how it was, how it is, and the rule that must say so. */
const CRD_LOSSES = {
  'field removed': { now: { fields: { size } }, rule: 'sample-damaged' },
  'field retyped': { now: { fields: { ...FIELDS, size: text } }, rule: 'sample-damaged' },
  'field required': { now: { fields: { ...FIELDS, shape: text }, required: ['shape'] }, rule: 'sample-damaged' },
  dropped: { was: { annotations: undefined }, placement: null, rule: 'crd-deleted' },
  moved: { was: { annotations: undefined }, placement: 'crds', rule: 'crd-deleted' },
};

const HARMLESS = {
  nothing: {},
  'field added': { fields: { ...FIELDS, shape: text } },
  described: { description: 'What it is for.' },
};

const DATABASE = {
  name: 'db',
  image: 'postgres:16.1',
  path: '/data',
  volume: 'files',
  folder: '/pg',
  label: 'db',
  selected: 'db',
  key: 'level',
  read: 'level',
  hooked: false,
};

/** A database with all that it uses, after these changes to `DATABASE`. */
function database(changes) {
  const { name, image, path, volume, folder, label, selected, key, read, hooked } = { ...DATABASE, ...changes };
  const env = [
    { name: 'PGDATA', value: path + folder },
    { name: 'LEVEL', valueFrom: { configMapKeyRef: { name: 'db', key: read } } },
  ];
  const extra = core('ConfigMap', 'extra');
  return [
    annotated(claim(volume === 'other' ? volume : 'files', STORAGE), KEEP),
    core('ConfigMap', 'db', { data: { [key]: 'info' } }),
    hooked ? hook(extra, 'pre-install,pre-upgrade') : extra,
    core('Service', 'db', { spec: { selector: { app: selected }, ports: [{ port: 5432 }] } }),
    workload('Deployment', name, [container('db', { [path]: volume }, { image, env })], { labels: { app: label } }),
  ];
}

/** Changes to the database that do harm, each with the rule that must say so. */
const FAULTS = {
  'kept claim renamed': { changes: { volume: 'other' }, rule: 'data-lost' },
  'claim unmounted': { changes: { volume: 'empty' }, rule: 'data-lost' },
  'subPath added': { changes: { volume: 'files/pg' }, rule: 'data-lost' },
  'workload and claim renamed': { changes: { name: 'main', volume: 'other' }, rule: 'data-lost' },
  'major version': { changes: { image: 'postgres:17.1' }, rule: 'data-lost' },
  'key renamed': { changes: { key: 'log-level' }, rule: 'reference-broken' },
  'pods no longer selected': { changes: { name: 'main', label: 'main' }, rule: 'reference-broken' },
  'object made a hook': { changes: { hooked: true }, rule: 'upgrade-incomplete' },
  'selector changed': { changes: { label: 'main', selected: 'main' }, rule: 'operation-failed' },
};

/** Changes that look like those, and do none. */
const LOOKALIKES = {
  'path moved': { path: '/var/lib/db' },
  'subPath in place of PGDATA': { volume: 'files/pg', folder: '' },
  'workload renamed': { name: 'main' },
  'minor version': { image: 'postgres:16.10' },
  'key renamed with its reader': { key: 'log-level', read: 'log-level' },
  'selector changed with the name': { name: 'main', label: 'main', selected: 'main' },
};

const keyOf = (table) => fc.constantFrom(...Object.keys(table));
const KINDS = ['Widget', 'Gadget', 'Gizmo'];

export const recipes = fc.record({
  crds: fc.array(fc.record({ placement: keyOf(PLACEMENTS), by: keyOf(SWITCHES), change: keyOf(HARMLESS) }), {
    minLength: 1,
    maxLength: KINDS.length,
  }),
  holders: fc.uniqueArray(keyOf(HOLDERS), { maxLength: 3 }),
  storageBy: keyOf(SWITCHES),
  lookalike: keyOf(LOOKALIKES),
  loss: fc.oneof(fc.constant(null), keyOf(CRD_LOSSES), keyOf(HOLDERS), keyOf(FAULTS)),
});

function side({ crds, holders, storageBy, lookalike, loss }, isNew) {
  const files = {};
  const values = {};
  const switched = (by, key) => {
    const { values: own, helper, wrap } = SWITCHES[by](key);
    Object.assign(values, own);
    if (helper) files[`templates/_${key}.tpl`] = helper;
    return wrap;
  };
  for (const [index, { by, change, ...entry }] of crds.entries()) {
    const [kind, key] = [KINDS[index], `part${index}`];
    const planted = index === 0 ? CRD_LOSSES[loss] : undefined;
    // Helm never upgrades what is in crds/, so no change there is harmless, and none is an error.
    const home = planted && entry.placement === 'crds' ? 'template' : entry.placement;
    const placement = isNew && planted && 'placement' in planted ? planted.placement : home;
    const edits = planted ? planted[isNew ? 'now' : 'was'] : isNew && home !== 'crds' && HARMLESS[change];
    const object = crd({ kind, fields: FIELDS, annotations: KEEP, ...edits });
    const wrap = switched(home === 'crds' ? 'none' : by, key);
    if (placement) Object.assign(files, PLACEMENTS[placement](key, object, wrap));
  }
  for (const holder of new Set([...holders, ...(loss in HOLDERS ? [loss] : [])])) {
    const name = `${holder.toLowerCase()}${isNew && holder === loss ? 'two' : ''}`;
    const wrap = switched(holder === 'claim' || holder === 'statefulSet' ? storageBy : 'none', 'store');
    files[`templates/${holder}.yaml`] = wrap(HOLDERS[holder](name));
    if (holder === 'resource') files['crds/base.yaml'] = crd({ kind: 'Base' });
  }
  const changes = isNew ? (FAULTS[loss]?.changes ?? LOOKALIKES[lookalike]) : {};
  files['templates/database.yaml'] = documents(...database(changes));
  return { ...files, 'values.yaml': values };
}

/** The files of `from` and `to`, and the rules that must object to the upgrade. */
export function build(recipe) {
  const { loss, crds } = recipe;
  // Those who had the CRD off never get it from crds/.
  const missing = loss === 'moved' && !['none', 'on'].includes(crds[0].by);
  const rule =
    loss && ((CRD_LOSSES[loss] ?? FAULTS[loss])?.rule ?? (loss === 'resource' ? 'resource-dropped' : 'data-lost'));
  return {
    files: { ...chart('from', side(recipe, false)), ...chart('to', side(recipe, true), { version: '2.0.0' }) },
    // Samples are put in a Namespace that the chart renders, and go with it.
    rules: [rule, loss === 'namespace' && 'sample-deleted', missing && 'crd-missing'].filter(Boolean),
  };
}
