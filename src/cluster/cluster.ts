import { setTimeout as sleep } from 'node:timers/promises';
import { CouldNotTell, messageOf } from '../model/errors.ts';
import type { ClusterFacts } from '../model/record.ts';
import { clip } from '../model/words.ts';
import type { Api } from './api/api.ts';
import { allowing } from './api/status.ts';

/** Takes the cluster back to the state at which it was made. */
export type Rewind = () => Promise<void>;

export interface Cluster {
  kind: ClusterFacts['cluster'];
  api: Api;
  /** For Helm and kubectl. */
  kubeconfig: string;
  /** Whether pods run. */
  pods: boolean;
  /** Notes the present state as the clean one. */
  markClean(reusable?: string[]): Promise<Rewind>;
  /** Notes the present state. A cluster without this is taken back to clean, and the steps are replayed. */
  mark?(): Promise<Rewind>;
  /** Does something while Kubernetes' controllers are stopped. Only a control plane without pods has this. */
  withoutControllers?(act: () => Promise<unknown>): Promise<void>;
  /** Waits until requests are judged by the CRDs as last written. */
  awaitCrdsSeen(): Promise<void>;
  /** Throws if the cluster itself is broken. */
  assertHealthy(): Promise<void>;
  /** Aborted if the cluster dies, so that nothing waits on it. */
  died: AbortSignal;
  stop(): Promise<unknown>;
}

/**
 * For a cluster in which seatrial may not make a marker CRD. The old schema can answer for 0.2 s after a large CRD
 * is written, and nothing that can be read says when it has stopped.
 */
export function allowForSchemaLag(): Promise<void> {
  return sleep(500);
}

export async function assertReady(api: Api): Promise<void> {
  try {
    // Some clusters hide this path, and their refusal still shows a living server.
    await api.http.text('GET', '/readyz').catch(allowing(403, 404));
  } catch (error) {
    throw new CouldNotTell(`the cluster is not healthy: ${clip(messageOf(error).replace(/^\[\+\].*\n/gm, ''), 300)}`);
  }
}
