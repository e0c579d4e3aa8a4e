import { rootCertificates } from 'node:tls';
import { refusal } from '../../cluster/api/status.ts';
import { contestedCaBundles } from '../../model/ca-bundles.ts';
import type { Variant } from '../../model/chart.ts';
import { jsonPointer } from '../../model/data.ts';
import { isCrd, refOf } from '../../model/kube.ts';
import type { Snapshot } from '../../model/record.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { TrialCluster } from '../context.ts';
import { observeCrds } from '../observe/crds.ts';

/** Where no pod can run, writes the caBundles that the chart's hook, operator or injector would have. */
export async function injectCaBundles(cluster: TrialCluster, variant: Variant, state: Snapshot): Promise<Snapshot> {
  const contested = cluster.pods ? [] : contestedCaBundles(variant.objects);
  // The server wants a real certificate in a CRD. Any will do, since nothing answers behind it.
  const value = Buffer.from(rootCertificates[0] ?? '').toString('base64');
  await mapLimited(contested, ({ object, paths }) => {
    const patch = paths.map((path) => ({ op: 'add', path: jsonPointer(path), value }));
    // The object may be a hook that is gone again, or a CRD that the step left as it was.
    return cluster.api.patch(refOf(object), patch, { fieldManager: 'ca-injector' }).catch(refusal);
  });
  return contested.some(({ object }) => isCrd(object)) ? { ...state, crds: await observeCrds(cluster, state) } : state;
}
