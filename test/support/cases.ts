// What `npm run record` runs. Each case starts a control plane, so add a CRD, a mode or a trial to a case before adding a case.

import { dump } from 'js-yaml';
import { starterFile } from '../../src/config/starter.ts';
import { chart, crd, deployment, job, KEEP, onCrds, when } from './charts.ts';
import { application, documents, helmRelease, OWN_URL } from './gitops.ts';

const pair = (from, to) => ({ ...chart('from', from), ...chart('to', to, { version: '2.0.0' }) });
const helm = (...scenarios) => scenarios.map((scenario) => `default/helm:default/${scenario}`);
const kept = (kind, more) => crd({ kind, annotations: KEEP, ...more });
const object = (apiVersion, kind, name, more) => ({ apiVersion, kind, metadata: { name }, ...more });

const [size, text] = [{ type: 'integer' }, { type: 'string' }];
const HOOK = { 'helm.sh/hook': 'pre-install,pre-upgrade' };

function versioned(kind, names, spec) {
  const [version] = crd().spec.versions;
  return kept(kind, { spec: { versions: names.map((name, n) => ({ ...version, name, storage: n === 0 })), ...spec } });
}

function refusingAll(fields) {
  const riddle = kept('Riddle', { fields });
  riddle.spec.versions[0].schema.openAPIV3Schema['x-kubernetes-validations'] = [{ rule: 'false' }];
  return riddle;
}

/** Each CRD is lost in a way of its own. */
const losses = {
  files: pair(
    {
      'templates/moved.yaml': crd({ kind: 'Mover' }),
      'templates/hooked.yaml': crd({ kind: 'Hook' }),
      'templates/dropped.yaml': crd({ kind: 'Drop' }),
      'templates/stripped.yaml': kept('Strip'),
      'templates/late.yaml': crd({ kind: 'Laggard' }),
    },
    {
      'values.yaml': { crds: { enabled: true } },
      '.seatrial.yaml': { modes: { default: {}, 'crds-off': { values: { crds: { enabled: false } } } } },
      'crds/moved.yaml': crd({ kind: 'Mover' }),
      'templates/hooked.yaml': crd({ kind: 'Hook', annotations: HOOK }),
      'crds/stripped.yaml': crd({ kind: 'Strip' }),
      'templates/late.yaml': when('.Values.crds.enabled', kept('Laggard')),
      'templates/bare.yaml': crd({ kind: 'Widget' }),
    },
  ),
  trials: [
    ...helm('upgrade', 'uninstall', 'rollback', 'upgrade-switch/crds-off'),
    'default/flux:CreateReplace/upgrade',
    'default/argocd:server-side/upgrade',
  ],
};

/** Each CRD's schema changes in a way of its own. */
const schemas = {
  files: pair(
    {
      'templates/pruned.yaml': kept('Prune', { fields: { size, colour: text } }),
      'templates/required.yaml': kept('Demand'),
      'templates/retyped.yaml': kept('Retype'),
      'templates/limited.yaml': kept('Limit'),
      'templates/defaulted.yaml': kept('Default', { fields: { size: { ...size, default: 1 } } }),
      'templates/unseeded.yaml': refusingAll({ size, colour: text }),
      'crds/stale.yaml': crd({ kind: 'Relic' }),
    },
    {
      'templates/pruned.yaml': kept('Prune'),
      'templates/required.yaml': kept('Demand', { fields: { size, colour: text }, required: ['colour'] }),
      'templates/retyped.yaml': kept('Retype', { fields: { size: text } }),
      'templates/limited.yaml': kept('Limit', { fields: { size: { ...size, minimum: 1000 } } }),
      'templates/defaulted.yaml': kept('Default', { fields: { size: { ...size, default: 2 } } }),
      'templates/unseeded.yaml': refusingAll({ size }),
      'crds/stale.yaml': crd({ kind: 'Relic', fields: { size, colour: text } }),
      'crds/new.yaml': crd({ kind: 'Newcomer' }),
    },
  ),
  trials: [...helm('upgrade'), 'default/olm:default/upgrade'],
};

/** One chart for each entry, chosen by a mode of the same name: its templates before and after. */
function byMode(entries, { from = {}, to = {}, config = {} } = {}) {
  const side = (index) => ({
    'values.yaml': { case: 'default' },
    'templates/widget.yaml': kept('Widget'),
    'templates/case.yaml': object('v1', 'ConfigMap', '{{ .Release.Name }}-case', {
      data: { case: '{{ .Values.case }}' },
    }),
    ...Object.fromEntries(
      Object.entries(entries).map(([name, sides]) => {
        const documents = sides.at(index).map((entry) => (typeof entry === 'string' ? entry : dump(entry)));
        return [
          `templates/${name}.yaml`,
          `{{- if eq .Values.case "${name}" }}\n${documents.join('---\n')}{{- end }}\n`,
        ];
      }),
    ),
  });
  const modes = Object.keys(entries).map((name) => [name, { values: { case: name }, optional: name === 'optional' }]);
  return pair(
    { ...side(0), ...from },
    { ...side(-1), ...to, '.seatrial.yaml': { modes: { default: {}, ...Object.fromEntries(modes) }, ...config } },
  );
}

function selecting(app) {
  const workload = deployment('operator.invalid/operator:1');
  workload.spec.selector.matchLabels.app = workload.spec.template.metadata.labels.app = app;
  return workload;
}
const INVALID = object('v1', 'ConfigMap', 'broken', { data: { 'no spaces': 'x' } });

const failures = {
  files: byMode(
    {
      default: [[], [kept('Gadget')]],
      selector: [[selecting('one')], [selecting('two')]],
      stored: [[versioned('Store', ['v1'])], [versioned('Store', ['v2'])]],
      beside: [[], [kept('Part'), object('example.com/v1', 'Part', 'part')]],
      invalid: [[], [INVALID]],
      optional: [[INVALID]],
    },
    {
      from: { 'crds/gadget.yaml': crd({ kind: 'Gadget' }) },
      config: {
        managers: {
          helm: {},
          flux: { policies: { old: { version: '2.3' } } },
          crossplane: { policies: { plain: {}, adopting: { takeOwnership: true } } },
        },
      },
    },
  ),
  trials: [
    ...['default', 'selector', 'stored', 'invalid'].map((mode) => `${mode}/helm:default/upgrade`),
    ...['beside', 'optional'].map((mode) => `${mode}/helm:default/install`),
    'default/flux:old/upgrade',
    'default/crossplane:plain/upgrade',
  ],
};

const CONVERSION = {
  strategy: 'Webhook',
  webhook: {
    conversionReviewVersions: ['v1'],
    clientConfig: { service: { name: 'convert', namespace: '{{ .Release.Namespace }}' } },
  },
};
const SAMPLE = { ...object('example.com/v1', 'Tenant', 'mine'), metadata: { name: 'mine', namespace: 'tenants' } };

/** The default mode is healthy, and each of the others has one bad habit. */
const habits = {
  files: {
    ...byMode({
      random: [[object('v1', 'ConfigMap', 'random', { data: { token: '{{ randAlphaNum 12 }}' } })]],
      cleanup: [[job('cleanup', 'pre-upgrade', { rules: onCrds('delete') })]],
      converting: [
        [
          versioned('Convert', ['v1', 'v2'], { conversion: CONVERSION }),
          object('v1', 'Service', 'convert', { spec: { ports: [{ port: 443 }] } }),
        ],
      ],
      namespaced: [[kept('Tenant'), object('v1', 'Namespace', 'tenants')]],
    }),
    'samples.yaml': SAMPLE,
  },
  flags: { samples: ['samples.yaml'] },
  trials: [
    ...helm('upgrade', 'uninstall', 'second-release', 'reinstall-renamed', 'drift-object-edited'),
    'default/flux:Create/drift-object-edited',
    'default/flux:Create/contention/flux',
    'default/crossplane:bootstrap/handover/flux',
    'random/helm:default/repeat',
    'random/argocd:server-side/repeat',
    'cleanup/helm:default/upgrade',
    'converting/helm:default/uninstall',
    'namespaced/helm:default/uninstall',
  ],
};

/** OLM knows only the default mode, so the bad habits that it must meet need a chart of their own. */
const restless = {
  files: chart('to', {
    'values.yaml': { crds: { keep: true } },
    'templates/widget.yaml': `${when('.Values.crds.keep', kept('Widget'))}${when('not .Values.crds.keep', crd())}`,
    'templates/random.yaml': object('v1', 'ConfigMap', 'random', { data: { token: '{{ randAlphaNum 12 }}' } }),
    'templates/monitor.yaml': object('monitoring.example.org/v1', 'Monitor', 'monitor'),
    '.seatrial.yaml': { modes: { default: {}, throwaway: { values: { crds: { keep: false } } } } },
  }),
  flags: { from: 'none' },
  trials: ['default/olm:default/install', 'throwaway/helm:default/uninstall'],
};

const STORAGE = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
const claim = (name) => object('v1', 'PersistentVolumeClaim', name, { spec: STORAGE });
const password = (key) => `{{- $old := (lookup "v1" "Secret" .Release.Namespace "keys").data | default dict }}
apiVersion: v1
kind: Secret
metadata: {name: keys}
data:
  ${key}: {{ get $old "${key}" | default (randAlphaNum 24 | b64enc) }}
`;
const named = (shortNames) => kept('Clash', { spec: { names: { kind: 'Clash', plural: 'clashs', shortNames } } });
const labelled = { name: 'labelled', labels: { version: '{{ .Chart.Version }}' } };
const OWN_KIND = { 'crds/part.yaml': crd({ kind: 'Part' }) };

/** Each mode holds data, or has a flaw, of a kind of its own. */
const data = {
  files: byMode(
    {
      claim: [[claim('old')], [claim('new')]],
      secret: [[password('old')], [password('new')]],
      resource: [[object('example.com/v1', 'Part', 'part')], []],
      clash: [[named(['cl'])], [named(['clashs'])]],
      default: [[object('v1', 'ConfigMap', '', { metadata: labelled })]],
    },
    { from: OWN_KIND, to: OWN_KIND },
  ),
  trials: [
    ...['claim', 'secret', 'resource', 'clash'].map((mode) => `${mode}/helm:default/upgrade`),
    'claim/helm:default/uninstall',
    'secret/argocd:server-side/repeat',
    'default/flux:Create/install',
  ],
};

const pod = (name, spec, container) => {
  const labels = { app: name };
  const containers = [{ name, image: 'example.com/app:1', ...container }];
  return object('apps/v1', 'Deployment', name, {
    spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: { containers, ...spec } } },
  });
};
const storing = (name, claimName, image = 'example.com/app:1') =>
  pod(
    name,
    { volumes: [{ name: 'data', persistentVolumeClaim: { claimName } }] },
    { image, volumeMounts: [{ name: 'data', mountPath: '/data' }] },
  );
const keptClaim = (name) => ({ ...claim(name), metadata: { name, annotations: KEEP } });
const service = (app) => object('v1', 'Service', 'web', { spec: { selector: { app }, ports: [{ port: 80 }] } });
const reading = pod('reader', {}, { envFrom: [{ configMapRef: { name: 'settings' } }] });
const settings = (annotations) => ({
  ...object('v1', 'ConfigMap', 'shared'),
  metadata: { name: 'shared', annotations },
});
const labelling = (app) => ({ ...pod(app), metadata: { name: 'web' } });

/** In each mode, the upgrade cuts a tie of its own between two objects. */
const ties = {
  files: byMode({
    default: [[pod('web')], [pod('web')]],
    abandoned: [
      [keptClaim('old'), storing('app', 'old')],
      [keptClaim('new'), storing('app', 'new')],
    ],
    database: [
      [claim('data'), storing('db', 'data', 'postgres:14')],
      [claim('data'), storing('db', 'data', 'postgres:17')],
    ],
    needs: [[object('v1', 'ConfigMap', 'settings'), reading], [reading]],
    service: [
      [pod('web'), service('web')],
      [pod('web'), service('site')],
    ],
    hooked: [[settings()], [settings(HOOK)]],
    hidden: [
      [labelling('web'), claim('old')],
      [labelling('site'), claim('new')],
    ],
  }),
  trials: [
    ...['abandoned', 'database', 'needs', 'service', 'hooked', 'hidden'].map((mode) => `${mode}/helm:default/upgrade`),
    ...helm('upgrade-fails'),
  ],
};

const release = (dir, version, files) => chart(dir, files, { version });

/** 0.1.0 cannot be installed, 0.3.0 deletes a CRD of 0.2.0, and only 1.0.0 keeps the CRD that 2.0.0 moves. */
const history = {
  files: {
    ...release('broken', '0.1.0', { 'templates/widget.yaml': crd(), 'templates/invalid.yaml': INVALID }),
    ...release('older', '0.2.0', { 'templates/widget.yaml': crd(), 'templates/gadget.yaml': crd({ kind: 'Gadget' }) }),
    ...release('old', '0.3.0', { 'templates/widget.yaml': crd() }),
    ...pair({ 'templates/widget.yaml': kept('Widget') }, { 'crds/widget.yaml': kept('Widget') }),
  },
  flags: { history: ['broken', 'older', 'old'] },
  trials: helm('upgrade', 'upgrade-chain', 'upgrade-skip/0.3.0', 'upgrade-skip/0.2.0', 'upgrade-skip/0.1.0'),
};

/** A release of a chart that is a folder of the repository, and what a pull request does to them. */
function changed(name, before, after, { resources = [], spec = {}, declare = fluxRelease } = {}) {
  const folder = (files) => chart(`charts/${name}`, files, { name });
  const gone = Object.fromEntries(Object.keys(folder(before)).map((path) => [path, null]));
  const [release, own] = [`apps/${name}.yaml`, `apps/${name}-resources.yaml`];
  return {
    files: {
      ...folder(before),
      [release]: declare(name, spec),
      ...(resources.length > 0 && { [own]: documents(...resources) }),
    },
    change: after ? { ...gone, ...folder(after) } : { [release]: null },
  };
}

const fluxRelease = (name, spec) =>
  helmRelease({ chart: { spec: { chart: `./charts/${name}`, sourceRef: OWN_SOURCE } }, ...spec }, name);
const argoRelease = (name) => application({ source: { repoURL: OWN_URL, path: `charts/${name}` } }, name);
const OWN_SOURCE = { kind: 'GitRepository', name: 'flux-system', namespace: 'flux-system' };
const mine = (kind, spec) => ({
  apiVersion: 'example.com/v1',
  kind,
  metadata: { name: 'mine', namespace: 'apps' },
  spec,
});
const coloured = (kind) => crd({ kind, fields: { size: { type: 'integer' }, colour: { type: 'string' } } });
const fixedMap = (value) => object('v1', 'ConfigMap', 'fixed', { immutable: true, data: { value } });

const bumps = [
  changed('safe', { 'templates/c.yaml': crd({ kind: 'Safe' }) }, { 'templates/c.yaml': coloured('Safe') }),
  changed('dropped', { 'templates/c.yaml': crd({ kind: 'Drop' }) }, {}, { resources: [mine('Drop', { size: 1 })] }),
  changed(
    'pruned',
    { 'templates/c.yaml': coloured('Prune') },
    { 'templates/c.yaml': crd({ kind: 'Prune' }) },
    { resources: [mine('Prune', { colour: 'red' })] },
  ),
  changed('stale', { 'crds/c.yaml': crd({ kind: 'Stale' }) }, { 'crds/c.yaml': coloured('Stale') }),
  changed(
    'renamed',
    { 'templates/c.yaml': claim('old') },
    { 'templates/c.yaml': claim('new') },
    { declare: argoRelease },
  ),
  changed('removed', { 'templates/c.yaml': claim('data') }, undefined),
  changed(
    'fixed',
    { 'templates/c.yaml': claim('data'), 'templates/m.yaml': fixedMap('a') },
    { 'templates/c.yaml': claim('data'), 'templates/m.yaml': fixedMap('b') },
  ),
  changed('refused', {}, { 'templates/no.yaml': '{{ fail "set size" }}' }),
  changed('unrendered', { 'templates/no.yaml': '{{ fail "never rendered" }}' }, {}),
];

/** For `check`. */
export const CHANGES = {
  bumps: {
    files: Object.assign({}, ...bumps.map(({ files }) => files)),
    change: Object.assign({}, ...bumps.map(({ change }) => change)),
  },
};

export const CASES = {
  unserved: { copy: 'e2e/misses/manifest-version-unserved', trials: helm('upgrade') },
  losses,
  schemas,
  failures,
  habits,
  restless,
  data,
  ties,
  history,
  'expect-other-mode': {
    copy: 'e2e/misses/expect-other-mode',
    trials: [
      ...helm('uninstall', 'switch-mode/throwaway'),
      'throwaway/helm:default/uninstall',
      'throwaway/flux:Create/uninstall',
      'throwaway/flux:CreateReplace/uninstall',
    ],
  },
  'accept-today': { copy: 'e2e/misses/accept-other-change', trials: helm('upgrade') },
  'accept-tomorrow': {
    copy: 'e2e/misses/accept-other-change',
    chart: 'tomorrow',
    files: { 'tomorrow/.seatrial.yaml': { managers: { helm: {}, olm: {} } } },
    trials: [...helm('upgrade'), 'default/olm:default/upgrade'],
  },
  'init-freezes-modes': {
    copy: 'e2e/misses/init-freezes-modes',
    chart: 'tomorrow',
    files: { 'tomorrow/.seatrial.yaml': starterFile('') },
    flags: { mode: ['crds.gadgets=true'], manager: ['helm'], scenario: ['uninstall'] },
    trials: [],
  },
};
