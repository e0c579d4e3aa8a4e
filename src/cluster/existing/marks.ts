import type { ReleaseName } from '../../model/chart.ts';
import { annotation, groupOf, type KubeObject, type Ref } from '../../model/kube.ts';

/** The field manager of each real controller, by the group and kind of the objects that tell it what to install. */
const CONTROLLERS: Record<string, RegExp> = {
  'helm.toolkit.fluxcd.io/HelmRelease': /^helm-controller$/,
  'argoproj.io/Application': /^argocd(-controller|-application-controller)?$/,
  // It is named after its program's file.
  'helm.crossplane.io/Release': /^provider$|provider-helm|helm-provider/,
};

/** Whether this is one of Helm's records of these releases. */
export function isRevisionOf(releases: ReleaseName[], { kind, metadata }: KubeObject): boolean {
  const { labels, namespace } = metadata;
  return (
    kind === 'Secret' &&
    labels?.owner === 'helm' &&
    releases.some((release) => release.name === labels.name && release.namespace === namespace)
  );
}

/**
 * Whether an object says that it was made for one of the run's releases, or on the order of something that the run
 * `made`. A controller marks what it takes over too, so this is proof only for a name that was free at the start.
 */
export function isMarkedFor(releases: ReleaseName[], made: Ref[], object: KubeObject): boolean {
  const { labels = {}, managedFields = [] } = object.metadata;
  const release = annotation(object, 'meta.helm.sh/release-name');
  if (release) {
    const home = annotation(object, 'meta.helm.sh/release-namespace');
    return releases.some(({ name, namespace }) => name === release && namespace === home);
  }
  const helmRelease = labels['helm.toolkit.fluxcd.io/name'];
  if (helmRelease) {
    const home = labels['helm.toolkit.fluxcd.io/namespace'];
    return made.some(
      ({ kind, name, namespace }) => kind === 'HelmRelease' && name === helmRelease && namespace === home,
    );
  }
  const [application] = annotation(object, 'argocd.argoproj.io/tracking-id').split(':');
  if (application) {
    return made.some(
      ({ kind, name, namespace }) => kind === 'Application' && [name, `${namespace}_${name}`].includes(application),
    );
  }
  // Hooks and the CRDs in crds/ get no mark. All that they show is which controller wrote them.
  const writers = made.flatMap(({ apiVersion, kind }) => CONTROLLERS[`${groupOf(apiVersion)}/${kind}`] ?? []);
  return managedFields.some(
    ({ manager = '', subresource }) => !subresource && writers.some((writer) => writer.test(manager)),
  );
}
