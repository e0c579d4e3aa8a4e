// Helm 4 waits for the CRDs of crds/ only under --wait. So an install that also holds their resources fails now and then.
import type { Api } from '../../cluster/api/api.ts';
import { crdsInGroups } from '../../cluster/crd-names.ts';
import { awaitDiscovery } from '../../cluster/crds.ts';
import { kindsNotMatched } from '../../model/failure.ts';
import { groupOf } from '../../model/kube.ts';
import { mapLimited } from '../../tools/parallel.ts';

/** An install that stops here has written nothing but crds/, and so can begin again. */
const BEFORE_ANY_TEMPLATE = 'unable to build kubernetes objects from release manifest';

/** Whether Helm failed for want of a kind that the server was about to offer. If so, the server now offers it. */
export async function outranDiscovery(api: Api, error: string): Promise<boolean> {
  const kinds = error.includes(BEFORE_ANY_TEMPLATE) ? kindsNotMatched(error) : [];
  if (kinds.length === 0) return false;
  const groups = kinds.map(({ apiVersion }) => groupOf(apiVersion));
  const staying = (await crdsInGroups(api, groups)).flatMap((crd) => (crd.metadata.deletionTimestamp ? [] : crd.spec));
  await awaitDiscovery(api, staying);
  return (await mapLimited(kinds, (kind) => api.resourceOf(kind))).some(Boolean);
}
