import { dump } from 'js-yaml';

export const KEEP = { 'helm.sh/resource-policy': 'keep' };
export const WIDGETS = 'widgets.example.com';

export function crd({ kind = 'Widget', fields = { size: { type: 'integer' } }, annotations, spec = {}, ...rest } = {}) {
  const plural = `${kind.toLowerCase()}s`;
  const openAPIV3Schema = { type: 'object', properties: { spec: { type: 'object', properties: fields, ...rest } } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.example.com`, ...(annotations && { annotations }) },
    spec: {
      group: 'example.com',
      scope: 'Namespaced',
      names: { kind, plural },
      versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema } }],
      ...spec,
    },
  };
}

/** A chart's files, under `dir`. */
export function chart(dir, files = {}, { name = 'demo', version = '1.0.0', ...more } = {}) {
  const all = {
    'Chart.yaml': { apiVersion: 'v2', name, version, ...more },
    'templates/settings.yaml':
      'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ .Release.Name }}-{{ .Chart.Name }}\ndata:\n  version: {{ .Chart.Version | quote }}\n',
    ...files,
  };
  return Object.fromEntries(Object.entries(all).map(([path, content]) => [`${dir}/${path}`, content]));
}

export const when = (condition, object) => `{{- if ${condition} }}\n${dump(object)}{{- end }}\n`;

export function job(name, hook, { command = ['/bin/busybox', 'true'], image = 'job.invalid/job:1', rules } = {}) {
  const annotations = { 'helm.sh/hook': hook };
  const early = { name, annotations: { ...annotations, 'helm.sh/hook-weight': '-1' } };
  const rbac = 'rbac.authorization.k8s.io';
  const spec = {
    restartPolicy: 'Never',
    containers: [{ name, image, command }],
    ...(rules && { serviceAccountName: name }),
  };
  const access = [
    { apiVersion: 'v1', kind: 'ServiceAccount', metadata: early },
    { apiVersion: `${rbac}/v1`, kind: 'ClusterRole', metadata: early, rules },
    {
      apiVersion: `${rbac}/v1`,
      kind: 'ClusterRoleBinding',
      metadata: early,
      roleRef: { apiGroup: rbac, kind: 'ClusterRole', name },
      subjects: [{ kind: 'ServiceAccount', name, namespace: 'seatrial' }],
    },
  ];
  const own = {
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata: { name, annotations },
    spec: { backoffLimit: 0, template: { spec } },
  };
  return [own, ...(rules ? access : [])].map((object) => dump(object, { noRefs: true })).join('---\n');
}

export const onCrds = (...verbs) => [
  { apiGroups: ['apiextensions.k8s.io'], resources: ['customresourcedefinitions'], verbs },
];

export function deployment(image, command) {
  const labels = { app: 'operator' };
  const spec = { terminationGracePeriodSeconds: 0, containers: [{ name: 'operator', image, command }] };
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: 'operator' },
    spec: { selector: { matchLabels: { ...labels } }, template: { metadata: { labels }, spec } },
  };
}

/** A CRD of about that many kilobytes. */
export function largeCrd(kind, kilobytes) {
  const fields = Array.from({ length: kilobytes }, (_, index) => [
    `field${index}`,
    { type: 'string', description: 'x'.repeat(1000) },
  ]);
  return crd({ kind, fields: Object.fromEntries(fields) });
}
