import { setTimeout as sleep } from 'node:timers/promises';
import semver from 'semver';
import type { Api } from '../../cluster/api/api.ts';
import { ApiError, refusal } from '../../cluster/api/status.ts';
import { hasFinished } from '../../cluster/readiness.ts';
import { renderedObjects } from '../../model/case.ts';
import { keysIn, needsIn } from '../../model/edges.ts';
import { CouldNotTell } from '../../model/errors.ts';
import { CLAIM, edgesOf, type Need } from '../../model/inventory.ts';
import { isHook, type KubeObject, refOf } from '../../model/kube.ts';
import { serviceAccountOf } from '../../model/rbac.ts';
import { NOTHING, type SkippedHook, type Snapshot } from '../../model/record.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { TrialCluster } from '../context.ts';

/** How long a step may run before it is suspected of waiting for a hook that no render showed. */
const UNFORESEEN_HOOK_MS = 4000;

/** Objects that a manager writes together may arrive in any order. */
const SECOND_LOOK_MS = 500;

/** What a hook's pod needs, and is not there. */
export async function lackedBy(api: Api, hook: KubeObject): Promise<Need[]> {
  const absent = async (needs: Need[]): Promise<Need[]> => {
    const { namespace } = hook.metadata;
    const found = await mapLimited(needs, ({ target, name }) =>
      api.get({ apiVersion: 'v1', kind: target, name, namespace }),
    );
    return needs.filter(({ key }, index) => !found[index] || (key && !keysIn(found[index])?.includes(key)));
  };
  const first = await absent(needsIn(hook));
  return first.length > 0 ? sleep(SECOND_LOOK_MS).then(() => absent(first)) : [];
}

/** The server refuses a finished Job that lacks either time, and from 1.31 one that lacks `SuccessCriteriaMet`. 1.30 refuses that. */
function finished({ kind }: KubeObject, kubernetesVersion: string): object {
  if (kind === 'Pod') return { phase: 'Succeeded' };
  const now = `${new Date().toISOString().slice(0, 19)}Z`;
  const types = semver.gte(kubernetesVersion, '1.31.0') ? ['SuccessCriteriaMet', 'Complete'] : ['Complete'];
  const conditions = types.map((type) => ({ type, status: 'True' }));
  return { startTime: now, completionTime: now, succeeded: 1, conditions };
}

/** The API server knows of roles that no render shows: built-in ones, and those that only an upgrade renders. */
async function rightsOf(
  api: Api,
  hook: KubeObject,
  state: Snapshot,
): Promise<Pick<SkippedHook, 'mayDelete' | 'mayMigrate'>> {
  const { namespace } = hook.metadata;
  const account = {
    user: `system:serviceaccount:${namespace}:${serviceAccountOf(hook)}`,
    groups: ['system:serviceaccounts', `system:serviceaccounts:${namespace}`],
  };
  const mayAny = async (verbs: string[], targets: object[]): Promise<boolean> => {
    const questions = targets.flatMap((target) => verbs.map((verb) => ({ ...target, verb })));
    const answers = await mapLimited(questions, (resourceAttributes) =>
      api.http.json<{ status?: { allowed?: boolean } }>('POST', '/apis/authorization.k8s.io/v1/subjectaccessreviews', {
        body: { spec: { ...account, resourceAttributes } },
      }),
    );
    return answers.some(({ status }) => status?.allowed);
  };
  // By name, since a role may cover only some.
  const crds = Object.keys(state.crds).map((name) => ({
    group: 'apiextensions.k8s.io',
    resource: 'customresourcedefinitions',
    name,
  }));
  const kinds = Object.values(state.crds).map(({ spec }) => ({
    group: spec.group,
    resource: spec.names.plural,
    namespace,
  }));
  const hasClaims = state.inventory.some((item) => edgesOf(item, 'makes').length > 0 || item.ref.kind === CLAIM);
  const claims = hasClaims ? [{ group: '', resource: 'persistentvolumeclaims', namespace }] : [];
  return {
    mayDelete: await mayAny(['delete', 'deletecollection'], [...crds, ...kinds, ...claims]),
    mayMigrate: await mayAny(
      ['update', 'patch'],
      crds.map((crd) => ({ ...crd, subresource: 'status' })),
    ),
  };
}

/** Where no pod can run, marks hook Jobs and Pods complete until the signal, and lists them in `skipped`. */
export async function completeHooks(
  api: Api,
  signal: AbortSignal,
  skipped: SkippedHook[],
  state = NOTHING,
): Promise<void> {
  const seen = new Set<string | undefined>();
  const attend = async (apiVersion: string, kind: string): Promise<void> => {
    for await (const object of api.watch({ apiVersion, kind }, signal)) {
      if (!isHook(object) || hasFinished(object) || seen.has(object.metadata.uid)) continue;
      seen.add(object.metadata.uid);
      const { name } = object.metadata;
      // Listed first, since Helm can finish before the server's answer is read.
      const [rights, lacked] = await Promise.all([rightsOf(api, object, state), lackedBy(api, object)]);
      skipped.push({ kind, name, ...rights, ...(lacked.length > 0 && { lacked }) });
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
  { api, underTest }: TrialCluster,
  before: Snapshot,
  signal: AbortSignal,
  skipped: SkippedHook[],
): Promise<void> {
  const foreseen = renderedObjects(underTest).some((object) => ['Job', 'Pod'].includes(object.kind) && isHook(object));
  if (!foreseen) await sleep(UNFORESEEN_HOOK_MS, undefined, { signal });
  await completeHooks(api, signal, skipped, before);
}
