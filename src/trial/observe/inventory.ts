import { unreadable } from '../../cluster/api/status.ts';
import { type Case, renderedObjects } from '../../model/case.ts';
import { CURRENT } from '../../model/chart.ts';
import { groupBy, uniqueBy } from '../../model/data.ts';
import { itemFrom } from '../../model/edges.ts';
import { asksForStorage, type Inventory, type Item, type SecretValue } from '../../model/inventory.ts';
import {
  CRD,
  defines,
  groupOf,
  isHook,
  type KubeObject,
  type Ref,
  refKey,
  refOf,
  servedVersion,
} from '../../model/kube.ts';
import { runsOnce } from '../../model/rbac.ts';
import type { LiveCrd, Snapshot } from '../../model/record.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { TrialCluster } from '../context.ts';
import { fieldsLacking } from './arrival.ts';
import { isSecret, readValues } from './secrets.ts';

function itemOf(underTest: Case, ref: Ref, live: KubeObject, earlier: Item | undefined): Item {
  const { uid = '' } = live.metadata;
  const withFate = (value: SecretValue): SecretValue => {
    const was = earlier?.values?.find(({ key }) => key === value.key);
    return { ...value, onRepeat: value.marks.length > 0 ? was?.onRepeat : undefined };
  };
  return {
    ...itemFrom(ref, live),
    // A hook's pod is judged when it is made.
    ...(runsOnce(live) && isHook(live) && { edges: [] }),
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
  latest: { deploys: boolean; sent?: KubeObject },
): Promise<Item | undefined> {
  // The storage version needs no webhook, and outlasts the version that was rendered.
  const version = crd && servedVersion(crd[1].spec);
  if (crd && !version) return earlier;
  try {
    const live = await api.get(version ? { ...ref, apiVersion: `${groupOf(ref.apiVersion)}/${version.name}` } : ref);
    if (!live || live.metadata.deletionTimestamp) return undefined;
    const lacks = latest.sent && earlier?.uid === live.metadata.uid ? await fieldsLacking(api, latest.sent, live) : [];
    return {
      ...itemOf(underTest, ref, live, earlier),
      ...(crd && { crd: crd[0] }),
      ...(!latest.deploys && !isHook(live) && { leftOver: true }),
      ...(lacks.length > 0 && { lacks }),
    };
  } catch (error) {
    return unreadable(error) ?? earlier;
  }
}

/** Helm's manifest lists no hook, and nothing that an earlier version kept, so every render of the case is a lead. */
export async function takeInventory(
  cluster: TrialCluster,
  before: Snapshot,
  { crds, deployed }: Pick<Snapshot, 'crds' | 'deployed'>,
  sent: KubeObject[],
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
  const beside = Object.values(underTest.variants).flatMap(({ age, beside: all = [] }) => (age === CURRENT ? all : []));
  const current = new Set(
    [
      ...deployed.first.map(({ ref }) => ref),
      ...beside.flatMap(({ objects }) => objects.map(({ object }) => refOf(object))),
    ].map(refKey),
  );
  const bodies = new Map(sent.map((object) => [refKey(refOf(object)), object]));
  const items = await mapLimited(
    uniqueBy(placed.flat(), ({ ref }) => refKey(ref)),
    ({ ref, crd }) => {
      const key = refKey(ref);
      return readItem(cluster, ref, crd, earlier.get(key), { deploys: current.has(key), sent: bodies.get(key) });
    },
  );
  return items.filter((item) => item !== undefined);
}
