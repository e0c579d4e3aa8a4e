import { hostname } from 'node:os';
import { BadInput, CouldNotTell } from '../../model/errors.ts';
import { type KubeObject, type Ref, refOf } from '../../model/kube.ts';
import { sha256 } from '../../tools/digest.ts';
import type { Api } from '../api/api.ts';
import { ApiError, allowing } from '../api/status.ts';

const SECONDS = 60;
const RENEW_MS = 10_000;

interface Lease extends KubeObject {
  spec?: { holderIdentity?: string; leaseDurationSeconds?: number; renewTime?: string };
}

export interface Held {
  entry: Ref & { uid?: string };
  /** Aborted if the lease is found to be another's, as after this machine has slept. */
  lost: AbortSignal;
  release(): Promise<void>;
}

/** The server wants microseconds. */
const now = (): string => new Date().toISOString().replace('Z', '000Z');

function hasExpired({ spec }: Lease): boolean {
  return !(Date.now() < Date.parse(spec?.renewTime ?? '') + (spec?.leaseDurationSeconds ?? 0) * 1000);
}

/** In the one namespace that every cluster has and no run deletes. A chart's name need not be fit for an object's. */
export function leaseFor(chart: string): Ref {
  const name = `seatrial-${sha256(chart).slice(0, 16)}`;
  return { apiVersion: 'coordination.k8s.io/v1', kind: 'Lease', namespace: 'default', name };
}

async function acquire(api: Api, chart: string): Promise<Lease> {
  const ref = leaseFor(chart);
  const { apiVersion, kind, name, namespace } = ref;
  const earlier = await api.get<Lease>(ref);
  if (earlier && hasExpired(earlier)) {
    const { uid, resourceVersion } = earlier.metadata;
    await api.delete(ref, { preconditions: { uid, resourceVersion } }).catch(allowing(409));
  }
  const spec = {
    holderIdentity: `process ${process.pid} on ${hostname()}`,
    leaseDurationSeconds: SECONDS,
    renewTime: now(),
  };
  const made = await api.create<Lease>({ apiVersion, kind, metadata: { name, namespace }, spec }).catch(allowing(409));
  if (made) return made;
  const holder = (await api.get<Lease>(ref))?.spec?.holderIdentity ?? 'it has just ended';
  throw new BadInput(
    `another run is trying ${chart} on this cluster (${holder}). Wait for it, or use another cluster. If it was killed, run "seatrial clean" where it ran; its Lease ${namespace}/${name} expires within ${SECONDS} s`,
  );
}

/** Keeps other runs of this chart off the cluster, until it is released or this process has been dead for a minute. */
export async function holdLease(api: Api, chart: string): Promise<Held> {
  const lease = await acquire(api, chart);
  const [ref, { uid }] = [refOf(lease), lease.metadata];
  const losing = new AbortController();
  const renew = (): void =>
    void api.patch(ref, { metadata: { uid }, spec: { renewTime: now() } }).catch((error: unknown) => {
      // Any other failure may pass before the next renewal.
      if (error instanceof ApiError)
        losing.abort(new CouldNotTell(`this run has lost its Lease ${ref.namespace}/${ref.name}: ${error.message}`));
    });
  const timer = setInterval(renew, RENEW_MS).unref();
  return {
    entry: { ...ref, uid },
    lost: losing.signal,
    async release(): Promise<void> {
      clearInterval(timer);
      await api.delete(ref, { preconditions: { uid } }).catch(allowing(409));
    },
  };
}
