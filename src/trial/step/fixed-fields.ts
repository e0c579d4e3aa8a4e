// Finds the fields that the API server will not let a step change, by asking it about each change in a dry run.

import type { Api } from '../../cluster/api/api.ts';
import { ApiError, refusal, unreadable } from '../../cluster/api/status.ts';
import { releaseSecrets } from '../../cluster/releases.ts';
import { placed, storedManifest } from '../../managers/calls/objects.ts';
import type { Situation, StepTools } from '../../managers/manager.ts';
import { canonical, fieldPath, isRecord, isWithin, type Path, unique, valueAt } from '../../model/data.ts';
import type { Failure, FixedField } from '../../model/failure.ts';
import { isBuiltIn, isCrd, isHook, type KubeObject, type Ref, refKey, refOf } from '../../model/kube.ts';
import { deploys } from '../../model/plan.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { createdAfresh } from '../observe/arrival.ts';
import { isSecret } from '../observe/secrets.ts';

type Change = Omit<FixedField, 'ref'>;

/** More than this many changes to one object are not worth a request each. */
const MOST_CHANGES = 80;

/** What a patch from one render to the next would change in the live object. */
function changesTo(live: unknown, old: unknown, wanted: unknown, path: Path = []): Change[] {
  if (wanted === undefined || wanted === null)
    return live === undefined || (old ?? null) === null ? [] : [{ path, was: old }];
  const below = (keys: Path): Change[] =>
    keys.flatMap((key) => changesTo(valueAt(live, [key]), valueAt(old, [key]), valueAt(wanted, [key]), [...path, key]));
  if (isRecord(wanted) && isRecord(live)) return below(unique([wanted, old].filter(isRecord).flatMap(Object.keys)));
  if (Array.isArray(wanted) && Array.isArray(live) && wanted.length === live.length) return below([...wanted.keys()]);
  return wanted === live ? [] : [{ path, was: old ?? undefined, now: wanted }];
}

function changed(live: KubeObject, changes: Change[]): KubeObject {
  const copy = structuredClone(live);
  for (const { path, now } of changes) Reflect.set(valueAt(copy, path.slice(0, -1)) as object, path.at(-1) ?? '', now);
  // A controller may have written its status since it was read.
  return {
    ...copy,
    metadata: { ...copy.metadata, resourceVersion: isBuiltIn(live) ? undefined : live.metadata.resourceVersion },
  };
}

const causesOf = (answer: unknown): ApiError['causes'] =>
  answer instanceof ApiError && answer.code === 422 ? answer.causes : [];

/** No record holds what may be a password. */
function withoutSecrets(ref: Ref, change: Change): Change {
  const hide = (value: unknown): unknown => (value === undefined ? undefined : '***');
  const isSecretive = isSecret(ref) ? change.path[0] !== 'type' : /\b(env|args|command)\b/.test(canonical(change));
  return isSecretive ? { path: change.path, was: hide(change.was), now: hide(change.now) } : change;
}

async function fixedIn(api: Api, wanted: KubeObject, old: KubeObject | undefined): Promise<FixedField[]> {
  const ref = refOf(wanted);
  const live = await api.get(ref);
  if (!live) return [];
  const changes = changesTo(live, old, wanted).filter(({ path }) => path[0] !== 'metadata' && path[0] !== 'status');
  const objections = async (some: Change[]): Promise<ApiError['causes']> =>
    causesOf(await api.replace(changed(live, some), { dryRun: true }).catch(refusal));
  const all = changes.length > 0 ? await objections(changes) : [];
  if (all.length === 0) return [];
  // What the server would not take as a new object either is invalid, and not fixed.
  const whole = changed(live, changes);
  const { name, namespace, labels } = whole.metadata;
  const invalid = causesOf(await createdAfresh(api, { ...whole, metadata: { name, namespace, labels } })).map(
    canonical,
  );
  const fields = all.filter((cause) => !invalid.includes(canonical(cause))).map(({ field }) => field ?? '');
  const isNamed = ({ path }: Change): number => Number(fields.some((field) => isWithin(fieldPath(path), field)));
  const likely = changes.toSorted((a, b) => isNamed(b) - isNamed(a)).slice(0, fields.length > 0 ? MOST_CHANGES : 0);
  const each = await mapLimited(likely, (change) => objections([change]));
  return likely
    .filter((_change, index) => each[index]?.some(({ field }) => fields.includes(field ?? '')))
    .map((change) => ({ ref, ...withoutSecrets(ref, old ? change : { ...change, was: valueAt(live, change.path) }) }));
}

/** The failure with every fixed field that the step would change, though the manager may have stopped at the first. */
export async function withFixedFields(tools: StepTools, situation: Situation, failure: Failure): Promise<Failure> {
  const { step, variant, earlier, release } = situation;
  if (!deploys(step.op) || !(failure.kind === 'immutable' || (failure.kind === 'other' && failure.invalid)))
    return failure;
  const { api } = tools;
  // Helm's record of the failed revision has what the templates looked up.
  const [newest] = await releaseSecrets(api, release);
  const sent = newest?.metadata.labels?.status === 'failed' ? await storedManifest(tools, release) : variant.objects;
  const found = await mapLimited(
    sent.filter(({ object }) => object.metadata.name && !isCrd(object) && !isHook(object)),
    async ({ object }) => {
      const old = earlier?.variant.objects.find((one) => refKey(refOf(one.object)) === refKey(refOf(object)));
      if (!(await api.resourceOf(object))) return [];
      return fixedIn(api, await placed(api, object, release.namespace), old?.object).catch(
        (error: unknown) => unreadable(error) ?? [],
      );
    },
  );
  const fixed = found.flat();
  const isNamed = fixed.some(({ ref }) =>
    failure.objects.some(({ kind, name }) => kind === ref.kind && name === ref.name),
  );
  return fixed.length > 0 && (isNamed || failure.kind === 'immutable')
    ? { ...failure, kind: 'immutable', fixed }
    : failure;
}
