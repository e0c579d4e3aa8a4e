import { setTimeout as sleep } from 'node:timers/promises';
import semver from 'semver';
import type { Api } from '../../cluster/api/api.ts';
import { ApiError, refusal } from '../../cluster/api/status.ts';
import { hasFinished } from '../../cluster/readiness.ts';
import { renderedObjects, type Subject } from '../../model/chart.ts';
import { CouldNotTell } from '../../model/errors.ts';
import { annotation, HOOK, type KubeObject, refOf } from '../../model/kube.ts';
import { serviceAccountOf } from '../../model/rbac.ts';
import type { SkippedHook } from '../../model/record.ts';

/** How long a step may run before it is suspected of waiting for a hook that no render showed. */
const UNFORESEEN_HOOK_MS = 4000;

function isHook(object: KubeObject): boolean {
  return Boolean(annotation(object, HOOK) || annotation(object, 'argocd.argoproj.io/hook'));
}

/** The server refuses a finished Job that lacks either time, and from 1.31 one that lacks `SuccessCriteriaMet`. 1.30 refuses that. */
function finished({ kind }: KubeObject, kubernetesVersion: string): object {
  if (kind === 'Pod') return { phase: 'Succeeded' };
  const now = `${new Date().toISOString().slice(0, 19)}Z`;
  const types = semver.gte(kubernetesVersion, '1.31.0') ? ['SuccessCriteriaMet', 'Complete'] : ['Complete'];
  const conditions = types.map((type) => ({ type, status: 'True' }));
  return { startTime: now, completionTime: now, succeeded: 1, conditions };
}

/** Where no pod can run, marks hook Jobs and Pods complete until the signal, and lists them in `skipped`. */
export async function completeHooks(api: Api, signal: AbortSignal, skipped: SkippedHook[]): Promise<void> {
  const seen = new Set<string | undefined>();
  const attend = async (apiVersion: string, kind: string): Promise<void> => {
    for await (const object of api.watch({ apiVersion, kind }, signal)) {
      if (!isHook(object) || hasFinished(object) || seen.has(object.metadata.uid)) continue;
      seen.add(object.metadata.uid);
      const { name } = object.metadata;
      // Listed first, since Helm can finish before the server's answer is read.
      skipped.push({ kind, name, serviceAccount: serviceAccountOf(object) });
      const result = await api
        .patch(refOf(object), { status: finished(object, await api.version()) }, { subresource: 'status' })
        .catch(refusal);
      if (result instanceof ApiError && result.code !== 404)
        throw new CouldNotTell(`could not mark the hook ${name} complete: ${result.message}`);
    }
  };
  await Promise.all([attend('batch/v1', 'Job'), attend('v1', 'Pod')]);
}

/** As `completeHooks`. Its two watches cost more than a short step does, so without a known hook they start late. */
export async function attendToHooks(
  api: Api,
  subject: Subject,
  signal: AbortSignal,
  skipped: SkippedHook[],
): Promise<void> {
  const foreseen = renderedObjects(subject).some((object) => ['Job', 'Pod'].includes(object.kind) && isHook(object));
  if (!foreseen) await sleep(UNFORESEEN_HOOK_MS, undefined, { signal });
  await completeHooks(api, signal, skipped);
}
