// A Flux Kustomization: apply and prune in kustomize-controller's internal/controller/kustomization_controller.go.
import * as z from 'zod';
import { ApiError, refusal } from '../../cluster/api/status.ts';
import type { Deleting } from '../../model/declared.ts';
import { OperationFailed } from '../../model/errors.ts';
import { noMatchesFor } from '../../model/failure.ts';
import { annotation, comesFirst, isCrd, type KubeObject, refKey, refOf } from '../../model/kube.ts';
import { withdraws } from '../../model/plan.ts';
import { count } from '../../model/words.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { optsOut } from '../argocd/policy.ts';
import { awaitServed } from '../calls/crds.ts';
import { placed, remove, writeAll } from '../calls/objects.ts';
import { type CallResult, HELM_TRAITS, type Manager, type Situation, type StepTools } from '../manager.ts';

const GROUP = 'kustomize.toolkit.fluxcd.io';
const OWNER = `${GROUP}/name`;
const WRITING = { fieldManager: 'kustomize-controller' };

const policySchema = z.strictObject({
  prune: z.boolean().default(true),
  force: z.boolean().default(false),
  /** Nothing says who applies the manifests, so they are taken to be applied and pruned as Flux would. */
  guessed: z.boolean().optional(),
});
type Policy = z.infer<typeof policySchema>;
type Marked = Pick<KubeObject, 'metadata'>;

/** AnyInMetadata in fluxcd/pkg/ssa. */
function says(object: Marked | undefined, key: string, value: string): boolean {
  const given = object ? [annotation(object, `${GROUP}/${key}`), object.metadata.labels?.[`${GROUP}/${key}`]] : [];
  return given.some((text) => String(text).toLowerCase() === value);
}

const isIgnored = (object: Marked | undefined): boolean =>
  says(object, 'reconcile', 'disabled') || says(object, 'ssa', 'ignore');

/** Where the applier is a guess, Argo CD's own annotation shows who it is. */
function spares(object: Marked, { guessed }: Policy, deleting: Deleting): boolean {
  return says(object, 'prune', 'disabled') || isIgnored(object) || Boolean(guessed && optsOut(object, deleting));
}

/** ApplyAll in fluxcd/pkg/ssa. Nothing is written unless every dry run passes. Gives the objects that are there. */
async function applyStage(
  tools: StepTools,
  objects: KubeObject[],
  policy: Policy,
  first: boolean,
): Promise<KubeObject[]> {
  const { api } = tools;
  const [present, chosen]: [KubeObject[], KubeObject[]] = [[], []];
  await writeAll(objects, async (object) => {
    if (!(await api.resourceOf(object))) throw new OperationFailed(noMatchesFor(object));
    const metadata = await api.metadata(refOf(object));
    const live = metadata && { metadata };
    // What Flux is told to leave alone came into the cluster by some other way.
    const skips = !first && (isIgnored(object) || isIgnored(live) || (live && says(object, 'ssa', 'ifnotpresent')));
    if (live || !skips) present.push(object);
    if (skips) return;
    chosen.push(object);
    const error = await api.apply(object, { ...WRITING, dryRun: true }).catch(refusal);
    if (!(error instanceof ApiError)) return;
    const forced = policy.force || [object, live].some((one) => says(one, 'force', 'enabled'));
    // Flux takes whatever is invalid for immutable, and learns otherwise only once it has deleted the object.
    if (!live || !forced || ![409, 422].includes(error.code)) throw error;
    await remove(tools, [refOf(object)], 'Flux: force');
    await api.apply(object, { ...WRITING, dryRun: true });
  });
  await writeAll(chosen, (object) => api.apply(object, WRITING));
  await awaitServed(tools, chosen.filter(isCrd));
  return present;
}

async function reconcile(
  tools: StepTools,
  { step, variant, earlier, release }: Situation,
  policy: Policy,
): Promise<CallResult> {
  const { api } = tools;
  const deleting = withdraws(step.op) ? 'cascade' : 'prune';
  const all = deleting === 'cascade' ? [] : variant.objects.map(({ object }) => object);
  const owned = async (object: KubeObject): Promise<KubeObject> => {
    const { metadata, ...rest } = await placed(api, object, release.namespace);
    return { ...object, ...rest, metadata: { ...metadata, labels: { ...metadata.labels, [OWNER]: release.name } } };
  };
  if (all.length > 0) tools.note(`Flux: apply server-side ${count(all.length, 'object')}`);
  const definitions = await applyStage(tools, await mapLimited(all.filter(comesFirst), owned), policy, !earlier);
  const others = await mapLimited(
    all.filter((object) => !comesFirst(object)),
    owned,
  );
  for (const name of new Set(others.flatMap(({ metadata }) => metadata.namespace ?? [])))
    await api.ensureNamespace(name);
  const present = [...definitions, ...(await applyStage(tools, others, policy, !earlier))];

  const kept = new Set([...definitions, ...others].map((object) => refKey(refOf(object))));
  const doomed = await mapLimited(
    policy.prune || deleting === 'cascade' ? (earlier?.variant.objects ?? []) : [],
    async ({ object }) => {
      const ref = await api.locate(object, release.namespace);
      const metadata = kept.has(refKey(ref)) ? undefined : await api.metadata(ref);
      return metadata?.labels?.[OWNER] === release.name && !spares({ metadata }, policy, deleting) ? [ref] : [];
    },
  );
  await remove(tools, doomed.flat(), deleting === 'prune' ? 'Flux: prune' : 'Flux: the Kustomization was deleted');
  return { deployed: present.map((object) => ({ ref: refOf(object), spec: isCrd(object) ? object.spec : undefined })) };
}

export const kustomization: Manager<Policy> = {
  name: 'kustomization',
  planned: false,
  policySchema,
  policies: {},
  traits: () => ({
    ...HELM_TRAITS,
    title: 'Flux',
    controller: true,
    release: 'none',
    updatesCrdsDir: true,
    rewrites: null,
  }),
  decide: (situation, policy) => [
    {
      key: ['kustomization', situation.step.op, situation.release, situation.variant.stamp, policy],
      run: (tools) => reconcile(tools, situation, policy),
    },
  ],
  spares,
  forUsers: { alternatives: () => [], protection: () => ({ key: `${GROUP}/prune`, value: 'disabled' }) },
};
