// Changes to a GitOps repository, and the charts that they are about.
import { chart, crd, KEEP } from '../test/support/charts.ts';
import { documents, KINDS, object } from '../test/support/gitops.ts';
import { repository } from '../test/support/repository.ts';

const [size, color] = [{ type: 'integer' }, { type: 'string' }];
export const widgetCrd = (more = {}) => crd({ fields: { size, color }, ...more });
export const gadgetCrd = (more = {}) => crd({ kind: 'Gadget', ...more });
export const widgets = (version, files, name = 'widgets') => chart('.', files, { name, version });
export const templated = (...crds) => ({ 'templates/crds.yaml': documents(...crds) });

const kept = { annotations: KEEP };

export const CHARTS = {
  main: [
    widgets('1.0.0', templated(widgetCrd(), gadgetCrd())),
    widgets('1.1.0', templated(widgetCrd({ ...kept, fields: { size, color, shape: color } }), gadgetCrd(kept))),
    widgets('2.0.0', templated(widgetCrd({ fields: { size, color, shape: color } }))),
    widgets('3.0.0', templated(widgetCrd({ fields: { size } }), gadgetCrd())),
  ],
  fork: [widgets('0.1.0', { 'crds/crds.yaml': documents(widgetCrd(), gadgetCrd()) })],
};

export const resource = (kind, name, spec, version = 'v1') =>
  object(`example.com/${version}`, kind, name, 'apps', { spec });

const RED = {
  'apps/things.yaml': documents(
    resource('Gadget', 'one', { size: 1 }),
    resource('Widget', 'red', { size: 1, color: 'red' }),
  ),
};
const PLAIN = {
  'apps/things.yaml': documents(resource('Gadget', 'one', { size: 1 }), resource('Widget', 'red', { size: 1 })),
};

/** Each starts from 1.0.0. `helm` are the errors where a Helm release holds the CRDs, and `argocd` those under Argo CD, which never prunes one. */
export const BUMPS = {
  'a bump that deletes a CRD': { to: '2.0.0', helm: ['crd-deleted', 'resource-deleted'], argocd: [] },
  'a change of chart source': { to: '0.1.0', source: 'fork', helm: ['crd-deleted', 'resource-deleted'], argocd: [] },
  'a removed field that the repository uses': { to: '3.0.0', helm: ['resource-damaged'], argocd: ['resource-damaged'] },
  'a removed field that it does not use': {
    to: '3.0.0',
    resources: PLAIN,
    helm: [],
    argocd: [],
    warnings: ['sample-damaged'],
  },
  'a safe bump': { to: '1.1.0', helm: [], argocd: [] },
  'a removed release': { helm: ['crd-deleted', 'resource-deleted'], argocd: [] },
};

/** A repository whose last commit goes from one set of files to the other. */
export function changing(before, after) {
  const gone = Object.fromEntries(Object.keys(before).map((path) => [path, null]));
  return repository([[before], [{ ...gone, ...after }]]);
}

/** `origin` is the address above the chart repositories. */
export function bumped(kind, name, origin) {
  const { to, source = 'main', resources = RED } = BUMPS[name];
  const at = (from, version) => KINDS[kind]({ url: `${origin}/${from}`, chart: 'widgets', version });
  return changing({ ...resources, ...at('main', '1.0.0') }, { ...resources, ...(to && at(source, to)) });
}

export const rulesIn = ({ findings }, severity) => [
  ...new Set(findings.filter((finding) => finding.severity === severity).map(({ rule }) => rule)),
];
