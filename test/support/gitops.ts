// The files of a GitOps repository, for each way of declaring a release.
import { dump } from 'js-yaml';

export const documents = (...objects) => objects.map((object) => dump(object, { noRefs: true })).join('---\n');

export const object = (apiVersion, kind, name, namespace, rest = {}) => ({
  apiVersion,
  kind,
  metadata: { name, ...(namespace && { namespace }) },
  ...rest,
});

export const fluxSource = (kind, name, spec, namespace = 'ops') =>
  object('source.toolkit.fluxcd.io/v1', kind, name, namespace, { spec });

export const helmRelease = (spec, name = 'widgets', namespace = 'ops') =>
  object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', name, namespace, { spec });

export const fluxKustomization = (name, path, spec = {}) =>
  object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', name, 'flux-system', {
    spec: { path, prune: true, sourceRef: { kind: 'GitRepository', name: 'flux-system' }, ...spec },
  });

export const OWN_URL = 'https://git.example.com/me/cluster.git';

export function application(spec, name = 'widgets', finalizers = ['resources-finalizer.argocd.argoproj.io']) {
  const whole = { destination: { namespace: 'ops' }, syncPolicy: { automated: { prune: true } }, ...spec };
  return {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Application',
    metadata: { name, namespace: 'argocd', finalizers },
    spec: whole,
  };
}

export const chartSpec = (chart, version) => ({
  spec: { chart, version, sourceRef: { kind: 'HelmRepository', name: 'charts' } },
});

/** Each gives the files that declare one release of `chart` at `version`, from the repository or registry at `url`. */
export const KINDS = {
  sourceRef: ({ url, chart, version, values = {}, spec }) => ({
    'ops/release.yaml': documents(
      fluxSource('HelmRepository', 'charts', { url, ...(url.startsWith('oci:') && { type: 'oci' }) }),
      helmRelease({ chart: chartSpec(chart, version), values, ...spec }),
    ),
  }),
  chartRef: ({ url, chart, version, values = {}, spec }) => ({
    'ops/source.yaml': fluxSource('OCIRepository', 'widgets', { url: `${url}/${chart}`, ref: { tag: version } }),
    'ops/release.yaml': helmRelease({ chartRef: { kind: 'OCIRepository', name: 'widgets' }, values, ...spec }),
  }),
  Application: ({ url, chart, version, values = {}, spec }) => ({
    'ops/release.yaml': application({
      source: { repoURL: url.replace('oci://', ''), chart, targetRevision: version, helm: { valuesObject: values } },
      ...spec,
    }),
  }),
  Release: ({ url, chart, version, values = {}, spec }) => ({
    'ops/release.yaml': object('helm.crossplane.io/v1beta1', 'Release', 'widgets', undefined, {
      spec: { forProvider: { namespace: 'ops', chart: { repository: url, name: chart, version }, values }, ...spec },
    }),
  }),
  umbrella: ({ url, chart, version, values = {} }) => ({
    'ops/Chart.yaml': {
      apiVersion: 'v2',
      name: 'ops',
      version: '1.0.0',
      dependencies: [{ name: chart, version, repository: url }],
    },
    'ops/values.yaml': { [chart]: values },
  }),
  helmCharts: ({ url, chart, version, values = {}, spec }) => ({
    'ops/kustomization.yaml': {
      helmCharts: [
        {
          name: chart,
          repo: url,
          version,
          releaseName: 'widgets',
          namespace: 'ops',
          includeCRDs: true,
          valuesInline: values,
        },
      ],
      ...spec,
    },
  }),
};
