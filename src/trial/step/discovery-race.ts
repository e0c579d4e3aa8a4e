// Helm 4 waits for the CRDs of crds/ only under --wait. So an install that also holds their resources fails now and then.
import type { Api, Kind } from '../../cluster/api/api.ts';
import { awaitDiscovery, listCrds } from '../../cluster/crds.ts';
import { kindsNotMatched } from '../../model/failure.ts';
import { CRD, type Crd, groupOf, groupOfCrd } from '../../model/kube.ts';
import { mapLimited } from '../../tools/parallel.ts';

/** An install that stops here has written nothing but crds/, and so can begin again. */
const BEFORE_ANY_TEMPLATE = 'unable to build kubernetes objects from release manifest';

async function awaitGroupsOf(api: Api, kinds: Kind[]): Promise<void> {
  const groups = new Set(kinds.map(({ apiVersion }) => groupOf(apiVersion)));
  const names = (await listCrds(api))
    .map(({ metadata }) => metadata.name)
    .filter((name) => groups.has(groupOfCrd(name)));
  const crds = await mapLimited(names, (name) => api.get<Crd>({ ...CRD, name }));
  await awaitDiscovery(
    api,
    crds.flatMap((crd) => (crd && !crd.metadata.deletionTimestamp ? crd.spec : [])),
  );
}

/** Whether Helm failed for want of a kind that the server was about to offer. If so, the server now offers it. */
export async function outranDiscovery(api: Api, error: string): Promise<boolean> {
  const kinds = error.includes(BEFORE_ANY_TEMPLATE) ? kindsNotMatched(error) : [];
  if (kinds.length === 0) return false;
  await awaitGroupsOf(api, kinds);
  return (await mapLimited(kinds, (kind) => api.resourceOf(kind))).some(Boolean);
}
