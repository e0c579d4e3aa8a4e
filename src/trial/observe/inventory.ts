import { unreadable } from '../../cluster/api/status.ts';
import { type Case, renderedObjects } from '../../model/case.ts';
import { groupBy, uniqueBy } from '../../model/data.ts';
import { edgesIn } from '../../model/edges.ts';
import { asksForStorage, type Inventory, type Item, type SecretValue } from '../../model/inventory.ts';
import { CRD, defines, groupOf, type KubeObject, type Ref, refKey, refOf, servedVersion } from '../../model/kube.ts';
import { podSpecOf } from '../../model/rbac.ts';
import type { LiveCrd, Snapshot } from '../../model/record.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { TrialCluster } from '../context.ts';
import { isSecret, readValues } from './secrets.ts';

function itemOf(underTest: Case, ref: Ref, live: KubeObject, earlier: Item | undefined): Item {
  const { uid = '' } = live.metadata;
  const withFate = (value: SecretValue): SecretValue => {
    const was = earlier?.values?.find(({ key }) => key === value.key);
    return { ...value, onRepeat: value.marks.length > 0 ? was?.onRepeat : undefined };
  };
  return {
    ref,
    uid,
    edges: edgesIn(live),
    ...(podSpecOf(live) !== undefined && live.kind !== 'Job' && { workload: true }),
    ...(((earlier?.stateful && earlier.uid === uid) || asksForStorage(live)) && { stateful: true }),
    ...(isSecret(ref) && { values: readValues(underTest, live).map(withFate) }),
  };
}

/** `crd` is the case's own that defines the object, if one does. What cannot be read is taken to be as it was. */
async function readItem(
  { api, underTest }: TrialCluster,
  ref: Ref,
  crd: [name: string, LiveCrd] | undefined,
  earlier: Item | undefined,
): Promise<Item | undefined> {
  // The storage version needs no webhook, and outlasts the version that was rendered.
  const version = crd && servedVersion(crd[1].spec);
  if (crd && !version) return earlier;
  try {
    const live = await api.get(version ? { ...ref, apiVersion: `${groupOf(ref.apiVersion)}/${version.name}` } : ref);
    if (!live || live.metadata.deletionTimestamp) return undefined;
    return { ...itemOf(underTest, ref, live, earlier), ...(crd && { crd: crd[0] }) };
  } catch (error) {
    return unreadable(error) ?? earlier;
  }
}

/** Helm's manifest lists no hook, and nothing that an earlier version kept, so every render of the case is a lead. */
export async function takeInventory(
  cluster: TrialCluster,
  before: Snapshot,
  { crds, deployed }: Pick<Snapshot, 'crds' | 'deployed'>,
): Promise<Inventory> {
  const { api, underTest } = cluster;
  const earlier = new Map(before.inventory.map((item) => [refKey(item.ref), item]));
  const leads = [
    ...deployed.first.map(({ ref }) => ref),
    ...before.inventory.map(({ ref }) => ref),
    ...renderedObjects(underTest).map((object) => refOf(object, underTest.release.namespace)),
  ];
  const kindOf = ({ apiVersion, kind }: Ref): string => `${apiVersion} ${kind}`;
  const named = leads.filter(({ name, kind }) => name && kind !== CRD.kind);
  const placed = await mapLimited([...groupBy(named, kindOf).values()], async (refs) => {
    const crd = Object.entries(crds).find(([, { spec }]) => defines(spec, refs[0]));
    const namespaced = crd
      ? crd[1].spec.scope !== 'Cluster'
      : (await api.resourceOf(refs[0]).catch(unreadable))?.namespaced;
    // Nothing is of a kind that is not served.
    if (namespaced === undefined) return [];
    return refs.map((ref) => ({ crd, ref: namespaced ? ref : { ...ref, namespace: undefined } }));
  });
  const items = await mapLimited(
    uniqueBy(placed.flat(), ({ ref }) => refKey(ref)),
    ({ ref, crd }) => readItem(cluster, ref, crd, earlier.get(refKey(ref))),
  );
  return items.filter((item) => item !== undefined);
}
