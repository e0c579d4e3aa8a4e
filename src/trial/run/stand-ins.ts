import type { Api } from '../../cluster/api/api.ts';
import { openCrd } from '../../managers/calls/manifests.ts';
import { allCrds, type ChartUnderTest, renderedObjects } from '../../model/chart.ts';
import { unique, uniqueBy } from '../../model/data.ts';
import { type Crd, groupOf, NAMESPACE } from '../../model/kube.ts';

/** Kubernetes' own groups that some versions do not serve at all. A chart that needs one does not work there. */
const SOMETIMES_BUILT_IN = ['resource', 'storagemigration', 'internal.apiserver', 'settings', 'auditregistration'].map(
  (name) => `${name}.k8s.io`,
);

/** Stand-in CRDs for the kinds that the chart uses and that neither it nor the cluster provides. */
export async function missingKinds(api: Api, underTest: ChartUnderTest): Promise<Crd[]> {
  // A kind that is missing from one of these groups is the chart's own mistake, and must show.
  const groups = new Set([
    ...SOMETIMES_BUILT_IN,
    ...(await api.resources()).map(({ apiVersion }) => groupOf(apiVersion)),
    ...allCrds(underTest).map(({ spec }) => spec.group),
  ]);
  const foreign = renderedObjects(underTest).filter(
    ({ apiVersion }) => groupOf(apiVersion).includes('.') && !groups.has(groupOf(apiVersion)),
  );
  const crds = uniqueBy(foreign, ({ apiVersion, kind }) => `${apiVersion}/${kind}`).map(({ apiVersion, kind }) =>
    openCrd(apiVersion, kind, kind.startsWith('Cluster') ? 'Cluster' : 'Namespaced', false),
  );
  return uniqueBy(crds, ({ metadata }) => metadata.name).map((crd) => {
    const versions = crds
      .filter(({ metadata }) => metadata.name === crd.metadata.name)
      .flatMap(({ spec }) => spec.versions);
    // The server wants this of any CRD in a k8s.io group.
    const annotations = { 'api-approved.kubernetes.io': 'unapproved, a stand-in' };
    return {
      ...crd,
      metadata: { ...crd.metadata, annotations },
      spec: { ...crd.spec, versions: versions.map((version, index) => ({ ...version, storage: index === 0 })) },
    };
  });
}

/** The namespaces that the chart writes to and takes for granted, such as another project's. */
export function assumedNamespaces(underTest: ChartUnderTest): string[] {
  const objects = renderedObjects(underTest);
  const own = new Set([
    underTest.release.namespace,
    ...objects.filter(({ kind }) => kind === NAMESPACE.kind).map(({ metadata }) => metadata.name),
  ]);
  return unique(objects.flatMap(({ metadata }) => metadata.namespace || [])).filter((name) => !own.has(name));
}
