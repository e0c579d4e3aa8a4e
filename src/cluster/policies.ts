import { setTimeout as sleep } from 'node:timers/promises';
import { listAt, textAt } from '../model/data.ts';
import type { Api } from './api/api.ts';

/** The API server reads admission policies again once a second, and tells nobody when. */
export const POLICY_REFRESH_MS = 1100;

const apiVersion = 'admissionregistration.k8s.io/v1';

/** Whether the cluster has admission policies. It answers once those that were just written are in force. */
export async function awaitPolicies(api: Api): Promise<boolean> {
  const bindings = await api.listMetadata({ apiVersion, kind: 'ValidatingAdmissionPolicyBinding' });
  if (bindings.length === 0) return false;
  const policies = await api.listMetadata({ apiVersion, kind: 'ValidatingAdmissionPolicy' });
  const times = [...bindings, ...policies].flatMap((object) => [
    object.metadata.creationTimestamp,
    ...listAt(object, ['metadata', 'managedFields']).map((entry) => textAt(entry, ['time'])),
  ]);
  // These times are rounded down to the second.
  const isRecent = (time = ''): boolean => Date.now() - Date.parse(time) < 1000 + POLICY_REFRESH_MS;
  if (times.some((time) => isRecent(time))) await sleep(POLICY_REFRESH_MS, undefined, { signal: api.http.signal });
  return true;
}
