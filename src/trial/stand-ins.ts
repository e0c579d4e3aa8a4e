import type { Api } from '../cluster/api/api.ts';
import { allowing } from '../cluster/api/status.ts';
import { writeCrds } from '../managers/calls/crds.ts';
import { openCrd } from '../managers/calls/manifests.ts';
import type { StepTools } from '../managers/manager.ts';
import { allCrds, type Case, isPlainCase, renderedObjects } from '../model/case.ts';
import { broughtCrds, objectsAround, type Variant } from '../model/chart.ts';
import { textAt, unique, uniqueBy } from '../model/data.ts';
import { WrongCluster } from '../model/errors.ts';
import { CLAIM } from '../model/inventory.ts';
import { annotation, type Crd, defines, groupOf, type KubeObject, NAMESPACE } from '../model/kube.ts';
import { listOf } from '../model/words.ts';
import type { TrialCluster } from './context.ts';

/** Kubernetes' own groups that some versions do not serve at all. A chart that needs one does not work there. */
const SOMETIMES_BUILT_IN = ['resource', 'storagemigration', 'internal.apiserver', 'settings', 'auditregistration'].map(
  (name) => `${name}.k8s.io`,
);

/** The server wants this annotation of any CRD in a k8s.io group. Its value tells a stand-in from a chart's CRD. */
const APPROVAL = { key: 'api-approved.kubernetes.io', value: 'unapproved, a stand-in' };

export function isStandIn(crd: KubeObject): boolean {
  return annotation(crd, APPROVAL.key) === APPROVAL.value;
}

/** Stand-in CRDs for the kinds that the chart uses and that neither it nor the cluster provides. */
export async function missingKinds(api: Api, underTest: Case): Promise<Crd[]> {
  const own = allCrds(underTest);
  // A kind that is missing from one of these groups is the chart's own mistake, and must show. Manifests are only a part
  // of their cluster, and something else may bring the rest of a group.
  const groups = new Set([
    ...SOMETIMES_BUILT_IN,
    ...(await api.resources()).map(({ apiVersion }) => groupOf(apiVersion)),
    ...(isPlainCase(underTest) ? [] : own.map(({ spec }) => spec.group)),
  ]);
  const foreign = renderedObjects(underTest).filter(
    (object) =>
      groupOf(object.apiVersion).includes('.') &&
      !groups.has(groupOf(object.apiVersion)) &&
      !own.some(({ spec }) => defines(spec, object)),
  );
  const crds = uniqueBy(foreign, ({ apiVersion, kind }) => `${apiVersion}/${kind}`).map(({ apiVersion, kind }) =>
    openCrd(apiVersion, kind, kind.startsWith('Cluster') ? 'Cluster' : 'Namespaced', false),
  );
  return uniqueBy(crds, ({ metadata }) => metadata.name).map((crd) => {
    const versions = crds
      .filter(({ metadata }) => metadata.name === crd.metadata.name)
      .flatMap(({ spec }) => spec.versions);
    return {
      ...crd,
      metadata: { ...crd.metadata, annotations: { [APPROVAL.key]: APPROVAL.value } },
      spec: { ...crd.spec, versions: versions.map((version, index) => ({ ...version, storage: index === 0 })) },
    };
  });
}

export async function installStandIns(tools: StepTools, standIns: Crd[]): Promise<void> {
  for (const call of writeCrds(standIns, 'apply', 'seatrial', 'seatrial')) await call.run(tools);
}

export const kindIn = ({ spec }: Crd): string => `${spec.names.kind} (${spec.group})`;

/**
 * The stand-ins that a release needs now: it uses their kinds, and neither it nor the cluster provides them. Pods would wait
 * for what the real controller makes, so where they run, this release has to go to a cluster without any.
 */
export async function dueStandIns({ api, pods, lateStandIns }: TrialCluster, variant: Variant): Promise<Crd[]> {
  const ownGroups = new Set(broughtCrds(variant).map(({ spec }) => spec.group));
  const used = lateStandIns.filter(
    (crd) => !ownGroups.has(crd.spec.group) && objectsAround(variant).some(({ object }) => defines(crd.spec, object)),
  );
  const served = used.length > 0 ? await api.resources() : [];
  const due = used.filter((crd) => !served.some((resource) => defines(crd.spec, resource)));
  if (pods && due.length > 0)
    throw new WrongCluster('pods-not-run', `the chart needs ${listOf(due.map(kindIn))}, which the cluster lacks`);
  return due;
}

/** The namespaces that the chart writes to and takes for granted, such as another project's. */
export function assumedNamespaces(underTest: Case): string[] {
  const objects = renderedObjects(underTest);
  const own = new Set([
    underTest.release.namespace,
    ...objects.filter(({ kind }) => kind === NAMESPACE.kind).map(({ metadata }) => metadata.name),
  ]);
  return unique(objects.flatMap(({ metadata }) => metadata.namespace || [])).filter((name) => !own.has(name));
}

const STORAGE_CLASS = { apiVersion: 'storage.k8s.io/v1', kind: 'StorageClass' };
/** kind's name for its default class. */
const STANDARD = 'standard';

/** Most clusters have a default class and the classes that a chart names, and let their claims grow. */
export async function provideStorageClasses({ api, kind, underTest }: TrialCluster): Promise<void> {
  const objects = renderedObjects(underTest);
  const claims = objects.filter((object) => object.kind === CLAIM);
  if (kind === 'existing' || claims.length === 0) return;
  const growing = { allowVolumeExpansion: true };
  if (kind === 'kind') {
    await api.patch({ ...STORAGE_CLASS, name: STANDARD }, growing).catch(allowing(404));
    return;
  }
  const own = objects.filter((object) => object.kind === STORAGE_CLASS.kind).map(({ metadata }) => metadata.name);
  const named = claims.flatMap((claim) => textAt(claim, ['spec', 'storageClassName']) || []);
  for (const name of unique([STANDARD, ...named]).filter((one) => !own.includes(one))) {
    const annotations = { 'storageclass.kubernetes.io/is-default-class': String(name === STANDARD) };
    const made = {
      ...STORAGE_CLASS,
      metadata: { name, annotations },
      provisioner: 'seatrial.invalid/none',
      ...growing,
    };
    // A prerequisite may have brought it, and a name that the server refuses will show in the install.
    await api.create(made).catch(allowing(409, 422));
  }
}
