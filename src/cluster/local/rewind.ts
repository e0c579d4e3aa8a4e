import { setTimeout as sleep } from 'node:timers/promises';
import { CouldNotTell } from '../../model/errors.ts';
import { CRD, type Crd } from '../../model/kube.ts';
import { until } from '../../tools/wait.ts';
import { awaitDiscovery } from '../crds.ts';
import { POLICY_REFRESH_MS } from '../policies.ts';
import { holds } from '../readiness.ts';
import type { ControlPlane } from './control-plane.ts';
import type { Noted } from './etcd.ts';
import { CRD_KEYS, memoryOf } from './memory.ts';

const MARKER = 'markers.seatrial.invalid';

/** The API server learns of changes to CRDs in order, so once it has seen a new one, it has seen all before it. */
export async function awaitCrdsSeen(plane: ControlPlane): Promise<void> {
  const { api, etcd } = plane;
  const version = { name: 'v1', served: false, storage: true, schema: { openAPIV3Schema: { type: 'object' } } };
  const spec = {
    group: 'seatrial.invalid',
    scope: 'Cluster',
    names: { kind: 'Marker', plural: 'markers' },
    versions: [version],
  };
  await api.create({ ...CRD, metadata: { name: MARKER }, spec });
  const pending = async (): Promise<string | undefined> =>
    (await api.get<Crd>({ ...CRD, name: MARKER }))?.status?.conditions?.length
      ? undefined
      : 'the API server has not caught up with its CRDs';
  await until(pending, { seconds: 120, signal: api.http.signal });
  await etcd.restore([{ key: CRD_KEYS + MARKER }]);
}

/** Takes etcd back to a noted state, restarting only the servers that would remember what happened since. */
export async function rewind(plane: ControlPlane, noted: Noted): Promise<void> {
  const { api, etcd } = plane;
  let differences = await etcd.differences(noted);
  if (differences.length === 0) return;
  const memory = memoryOf(differences);
  const restart = memory.apiServer || (await plane.isBloated());
  if (restart || memory.controllers) {
    await plane.halt('kube-controller-manager', ...(restart ? ['kube-apiserver' as const] : []));
    differences = await etcd.differences(noted);
  }
  await etcd.restore(differences);

  await plane.start();
  if (!restart && memory.crds.length > 0) await awaitCrdsSeen(plane);
  if (!restart && memory.policies) await sleep(POLICY_REFRESH_MS);
  const crds = restart ? await api.list<Crd>(CRD) : memory.crds;
  const established = crds.filter((crd) => holds(crd, 'Established'));
  if (
    !(await awaitDiscovery(
      api,
      established.map(({ spec }) => spec),
      memory.goneCrds,
    ))
  ) {
    throw new CouldNotTell('the API server did not catch up with a rewind');
  }
  // Controllers react to the rewind itself, as by making a ServiceAccount for a namespace that has just gone.
  await etcd.restore(await etcd.differences(noted));
}
