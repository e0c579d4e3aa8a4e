import { ApiError } from '../../cluster/api/status.ts';
import { schemaOf } from '../../crd/compare.ts';
import { causePath } from '../../crd/repair.ts';
import { parseFieldPath } from '../../crd/schema-path.ts';
import { allCrds } from '../../model/case.ts';
import type { Variant } from '../../model/chart.ts';
import { withoutDumps } from '../../model/dumps.ts';
import { WEBHOOK_DOWN } from '../../model/faults.ts';
import {
  type CrdSpec,
  type CrdVersion,
  defines,
  type KubeObject,
  refOf,
  servedVersion,
  versionOf,
} from '../../model/kube.ts';
import type { Objection, Snapshot } from '../../model/record.ts';
import { clip } from '../../model/words.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { TrialCluster } from '../context.ts';
import { causesOf, PROBES_AT_ONCE, retryWebhook, toRefusal } from './probe.ts';
import { asNew, SAMPLE_NAMESPACE } from './supporting.ts';

type Why = Omit<Objection, 'resource'>;

/** A dry-run create, since an update forgives whatever does not change. Its own namespace need not be there yet. */
async function tryAt(cluster: TrialCluster, object: KubeObject, spec: CrdSpec, version: CrdVersion): Promise<Why[]> {
  const namespace = spec.scope === 'Cluster' ? undefined : SAMPLE_NAMESPACE;
  const metadata = { ...asNew(object).metadata, namespace };
  const body = { ...object, apiVersion: `${spec.group}/${version.name}`, metadata };
  const send = async (strict: boolean): Promise<ApiError | undefined> => {
    const result = await retryWebhook(cluster, () => cluster.api.create(body, { dryRun: true, strict }));
    // The server validates before it finds the name taken, or calls a webhook that has no pod.
    const passed = !(result instanceof ApiError) || result.code === 409 || WEBHOOK_DOWN.test(result.message);
    return passed ? undefined : result;
  };
  const first = await send(true);
  const unknown = [...(first?.message.matchAll(/unknown field "(.*?)"(?=,|$)/g) ?? [])].map(
    ([message, field = '']): Why => ({ reason: 'field-unknown', path: parseFieldPath(field), message }),
  );
  const error = unknown.length > 0 ? await send(false) : first;
  if (!error) return unknown;
  const invalid = causesOf(error).map((cause) => ({ ...toRefusal(schemaOf(version), cause), path: causePath(cause) }));
  const refused: Why = { reason: 'write-refused', path: [], message: clip(withoutDumps(error.message), 300) };
  return [...unknown, ...(invalid.length > 0 ? invalid : [refused])];
}

async function tryResource(cluster: TrialCluster, object: KubeObject, spec: CrdSpec | undefined): Promise<Why[]> {
  if (!spec) return [{ reason: 'not-served', path: ['kind'], message: 'the cluster has no CRD for it' }];
  const own = spec.versions.find(({ name, served }) => served && name === versionOf(object));
  if (own) return tryAt(cluster, object, spec, own);
  const other = servedVersion(spec);
  const taken = other && (await tryAt(cluster, object, spec, other)).length === 0;
  const takenAs = taken ? `${spec.group}/${other.name}` : undefined;
  return [{ reason: 'not-served', path: ['apiVersion'], message: `${object.apiVersion} is not served`, takenAs }];
}

/** Asks the server whether it would take each of a variant's resources, where their kind is one of the chart's. */
export async function objectionsTo(
  cluster: TrialCluster,
  { resources }: Variant,
  { crds }: Snapshot,
): Promise<Objection[] | undefined> {
  if (!resources) return undefined;
  const live = Object.values(crds).filter(({ terminating }) => !terminating);
  const known = [...live, ...allCrds(cluster.underTest)];
  const own = resources.filter((object) => known.some(({ spec }) => defines(spec, object)));
  if (own.length > 0) await cluster.api.ensureNamespace(SAMPLE_NAMESPACE);
  const ask = async (object: KubeObject): Promise<Objection[]> => {
    const found = await tryResource(cluster, object, live.find(({ spec }) => defines(spec, object))?.spec);
    return found.map((why) => ({ ...why, resource: refOf(object) }));
  };
  return (await mapLimited(own, ask, PROBES_AT_ONCE)).flat();
}
