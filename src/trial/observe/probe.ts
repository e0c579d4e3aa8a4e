import { ApiError, refusal } from '../../cluster/api/status.ts';
import { schemaOf } from '../../crd/compare.ts';
import type { Cause } from '../../crd/denial.ts';
import { causePath } from '../../crd/repair.ts';
import { parseFieldPath, schemaAt, schemaPath } from '../../crd/schema-path.ts';
import { WEBHOOK_DOWN } from '../../model/faults.ts';
import type { CrdVersion, KubeObject, Schema } from '../../model/kube.ts';
import type { Refusal } from '../../model/record.ts';
import { clip } from '../../model/words.ts';
import { atMost } from '../../tools/wait.ts';
import type { TrialCluster } from '../context.ts';

/** The server holds a create for 2 s while its CRD is new, so many are sent at once. */
export const PROBES_AT_ONCE = 64;

/** Makes a request, and where pods run, again for a while if a webhook did not answer: it may be only starting. */
export async function retryWebhook<T>(cluster: TrialCluster, request: () => Promise<T>): Promise<T | ApiError> {
  let result = await request().catch(refusal);
  const isDown = (): boolean => result instanceof ApiError && WEBHOOK_DOWN.test(result.message);
  if (!cluster.pods || !isDown()) return result;
  const pending = async (): Promise<string | undefined> => {
    result = await request().catch(refusal);
    return isDown() ? 'a webhook does not answer' : undefined;
  };
  await atMost(pending, { seconds: 30, signal: cluster.workspace.signal });
  return result;
}

export function toRefusal(schema: Schema, cause: Cause): Refusal {
  const path = causePath(cause);
  const message = cause.message ?? '';
  // A oneOf also reports its best branch's fields as required, and a format as a type.
  const required =
    cause.reason === 'FieldValueRequired' &&
    schemaAt(schema, path.slice(0, -1))?.required?.includes(String(path.at(-1)));
  const retyped = /must be of type (string|integer|number|boolean|array|object)\b/.test(message);
  const reason = required ? 'field-required' : retyped ? 'field-retyped' : 'value-refused';
  return { path: schemaPath(schema, path), message: clip(message, 300), reason };
}

/** The fields for which the server finds a resource invalid. */
export function causesOf({ code, causes }: ApiError): Cause[] {
  return code === 422
    ? causes.filter(({ message }) => !message?.includes('some validation rules were not checked'))
    : [];
}

/**
 * Why the server would refuse this resource today. An update would not show it, as the server forgives fields that
 * do not change, so this is a dry-run create. Under the resource's own name, "already exists" means that it is valid.
 */
export async function probe(cluster: TrialCluster, live: KubeObject, schema: Schema): Promise<Refusal[]> {
  const { name, namespace, labels, annotations } = live.metadata;
  const result = await retryWebhook(cluster, () =>
    cluster.api.create({ ...live, metadata: { name, namespace, labels, annotations } }, { dryRun: true }),
  );
  if (!(result instanceof ApiError) || result.code === 409) return [];
  const causes = causesOf(result);
  if (causes.length > 0) return causes.map((cause) => toRefusal(schema, cause));
  const reason = /denied (the )?request/.test(result.message) ? 'value-refused' : 'write-refused';
  return [{ path: '', message: clip(result.message, 300), reason }];
}

/**
 * A create ignores a status that has a subresource, and its operator will replace one that is merely invalid. One of
 * the wrong type is worse: the server then fails any apply, even this empty one.
 */
export async function probeStatus(cluster: TrialCluster, live: KubeObject, version: CrdVersion): Promise<Refusal[]> {
  if (!version.subresources?.status || live.status === undefined) return [];
  const { apiVersion, kind, metadata } = live;
  const empty = { apiVersion, kind, metadata: { name: metadata.name, namespace: metadata.namespace } };
  const result = await cluster.api.apply(empty, { dryRun: true, fieldManager: 'seatrial-probe' }).catch(refusal);
  if (!(result instanceof ApiError)) return [];
  return [...result.message.matchAll(/ \.(status\b.*?): (expected [^,\n]+)/g)].map(([, field = '', message = '']) => ({
    // The server names an item of a list by its keys.
    path: schemaPath(schemaOf(version), parseFieldPath(field.replace(/\[[^\]]*\]/g, '[0]'))),
    message: `${message}, but another type is stored`,
    reason: 'status-retyped',
  }));
}
