import { ApiError, refusal } from '../../cluster/api/status.ts';
import { type Cause, causePath } from '../../crd/repair.ts';
import { schemaAt, schemaPath } from '../../crd/schema-path.ts';
import { WEBHOOK_DOWN } from '../../model/faults.ts';
import type { KubeObject, Schema } from '../../model/kube.ts';
import type { Refusal } from '../../model/record.ts';
import { clip } from '../../model/words.ts';
import { atMost } from '../../tools/wait.ts';
import type { TrialCluster } from '../context.ts';

/** Makes a request, and where pods run, again for a while if a webhook did not answer: it may be only starting. */
export async function patiently<T>(cluster: TrialCluster, request: () => Promise<T>): Promise<T | ApiError> {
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

function toRefusal(schema: Schema, cause: Cause): Refusal {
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

/**
 * Why the server would refuse this resource today. An update would not show it, as the server forgives fields that
 * do not change, so this is a dry-run create. Under the resource's own name, "already exists" means that it is valid.
 */
export async function probe(cluster: TrialCluster, live: KubeObject, schema: Schema): Promise<Refusal[]> {
  const { name, namespace, labels, annotations } = live.metadata;
  const result = await patiently(cluster, () =>
    cluster.api.create({ ...live, metadata: { name, namespace, labels, annotations } }, { dryRun: true }),
  );
  if (!(result instanceof ApiError) || result.code === 409) return [];
  const causes =
    result.code === 422
      ? result.causes.filter(({ message }) => !message?.includes('some validation rules were not checked'))
      : [];
  if (causes.length > 0) return causes.map((cause) => toRefusal(schema, cause));
  const reason = /denied (the )?request/.test(result.message) ? 'value-refused' : 'write-refused';
  return [{ path: '', message: clip(result.message, 300), reason }];
}
