import type { Api } from '../../cluster/api/api.ts';
import { unreadable } from '../../cluster/api/status.ts';
import { complaintOf, isUsable, lastingClash } from '../../cluster/crd-names.ts';
import { awaitDiscovery, listCrds } from '../../cluster/crds.ts';
import { awaitCollection } from '../../cluster/owners.ts';
import { memo } from '../../model/data.ts';
import { CRD, type Crd, type CrdSpec, type KubeObject } from '../../model/kube.ts';
import type { LiveCrd, Snapshot, Unusable } from '../../model/record.ts';
import { sha256 } from '../../tools/digest.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { atMost } from '../../tools/wait.ts';
import type { TrialCluster } from '../context.ts';
import { isStandIn } from '../stand-ins.ts';

/** Whether all that keeps a CRD from going is finalizers on its resources. */
async function isHeld(api: Api, spec: CrdSpec | undefined): Promise<boolean> {
  const version = spec?.versions.find(({ served, storage }) => served && storage);
  if (!spec || !version) return false;
  const resources = await api
    .listMetadata({ apiVersion: `${spec.group}/${version.name}`, kind: spec.names.kind })
    .catch(unreadable);
  return (
    Boolean(resources?.length) &&
    Boolean(resources?.every(({ metadata }) => metadata.deletionTimestamp && metadata.finalizers?.length))
  );
}

/** Helm returns while CRDs are still terminating, or about to follow their owners. Waits for as long as they keep going. */
async function settledCrds(cluster: TrialCluster, before: Snapshot): Promise<KubeObject[]> {
  const { api, pods } = cluster;
  let crds: KubeObject[] = [];
  let last = 0;
  const pending = async (): Promise<string | undefined> => {
    crds = (await listCrds(api)).filter((crd) => cluster.watches(crd.metadata.name) && !isStandIn(crd));
    const going = crds.filter(({ metadata }) => metadata.deletionTimestamp);
    const stalled = going.length === last;
    last = going.length;
    if (going.length === 0) return undefined;
    // Without pods, nothing will ever remove a finalizer.
    const held =
      stalled &&
      !pods &&
      going.length <= 20 &&
      (await mapLimited(going, ({ metadata }) => isHeld(api, before.crds[metadata.name]?.spec)));
    return held && held.every(Boolean) ? undefined : `${going.length} CRDs are terminating`;
  };
  await atMost(pending, { seconds: 20, whileMoving: true, signal: cluster.workspace.signal });
  return (await awaitCollection(api, crds)) ? settledCrds(cluster, before) : crds;
}

async function conversionService(api: Api, { conversion }: CrdSpec): Promise<boolean | null> {
  const service = conversion?.strategy === 'Webhook' ? conversion.webhook?.clientConfig?.service : undefined;
  return service
    ? (await api.metadata({ apiVersion: 'v1', kind: 'Service', name: service.name, namespace: service.namespace })) !==
        undefined
    : null;
}

/** Waits for the server to take a CRD's names or to refuse them for good, and says what is wrong then. */
async function whyUnusable({ api, workspace }: TrialCluster, name: string): Promise<Unusable | undefined> {
  let why: Unusable | undefined;
  const pending = async (): Promise<string | undefined> => {
    const crd = await api.get<Crd>({ ...CRD, name });
    const fine = !crd || crd.metadata.deletionTimestamp !== undefined || isUsable(crd);
    why = fine ? undefined : ((await lastingClash(api, crd)) ?? complaintOf(crd));
    return why && !why.clashesWith ? why.message : undefined;
  };
  await atMost(pending, { seconds: 20, signal: workspace.signal });
  return why;
}

export async function observeCrds(cluster: TrialCluster, before: Snapshot): Promise<Snapshot['crds']> {
  const { api } = cluster;
  const doubtful = new Set(Object.keys(before.crds).filter((name) => before.crds[name]?.unusable));
  const entries = await mapLimited(
    await settledCrds(cluster, before),
    async ({ metadata }): Promise<[string, LiveCrd][]> => {
      const { name, uid = '', generation = 0 } = metadata;
      const known = before.crds[name];
      let content: Pick<LiveCrd, 'spec' | 'digest'> | undefined =
        known?.uid === uid && known.generation === generation ? known : undefined;
      if (!content) {
        const crd = await api.get<Crd>({ ...CRD, name });
        if (!crd) return [];
        if (!isUsable(crd)) doubtful.add(name);
        const { spec } = crd;
        const digest = sha256(JSON.stringify(spec));
        content = { digest, spec: memo(cluster.specs, digest, () => spec) };
      }
      const terminating = metadata.deletionTimestamp !== undefined;
      return [
        [
          name,
          {
            uid,
            generation,
            terminating,
            spec: content.spec,
            digest: content.digest,
            conversionService: await conversionService(api, content.spec),
          },
        ],
      ];
    },
  );
  const crds = Object.fromEntries(entries.flat());

  const changed = Object.entries(crds).filter(
    ([name, crd]) =>
      !crd.terminating && (before.crds[name]?.uid !== crd.uid || before.crds[name].digest !== crd.digest),
  );
  await awaitDiscovery(
    api,
    changed.map(([, { spec }]) => spec),
    Object.keys(before.crds).filter((name) => !(name in crds)),
  );
  if (changed.some(([name]) => name in before.crds)) await cluster.awaitCrdsSeen();
  await mapLimited([...doubtful], async (name) => {
    const [crd, unusable] = [crds[name], await whyUnusable(cluster, name)];
    if (crd && unusable) crds[name] = { ...crd, unusable };
  });
  return crds;
}
