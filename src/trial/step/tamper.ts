import semver from 'semver';
import { ApiError, refusal } from '../../cluster/api/http.ts';
import { type HelmUser, helmOnRelease, isHelm4, target } from '../../managers/calls/helm.ts';
import type { Bench, Call, CallResult, Situation } from '../../managers/manager.ts';
import { shippedCrds } from '../../model/chart.ts';
import { jsonPointer, type Path, valueAt } from '../../model/data.ts';
import { editableFields } from '../../model/edits.ts';
import { CouldNotTell } from '../../model/errors.ts';
import { CRD, type Ref } from '../../model/kube.ts';
import type { Tampering } from '../../model/plan.ts';

/** A value that no template reads. */
const DRIFT_VALUE = 'seatrialDrift';

async function edit(bench: Bench, ref: Ref, path: Path, value: unknown, op: 'add' | 'replace'): Promise<CallResult> {
  const pointer = jsonPointer(path);
  await bench.api.patch(ref, [{ op, path: pointer, value }], { fieldManager: 'kubectl-patch' });
  bench.note(`outsider: edit ${pointer} of ${ref.kind} ${ref.name}`);
  return { drift: { kind: 'field', ref, path, value } };
}

/** The first CRD by name, of the chart's own if it has any. */
function victim({ variant, now }: Situation): Ref {
  const own = shippedCrds(variant)
    .map(({ object }) => object.metadata.name)
    .filter((name) => name in now.crds);
  const [name] = (own.length > 0 ? own : Object.keys(now.crds)).sort();
  if (!name) throw new CouldNotTell('the install left no CRD to tamper with');
  return { ...CRD, name };
}

function editCrd(bench: Bench, situation: Situation): Promise<CallResult> {
  const ref = victim(situation);
  const index = situation.now.crds[ref.name]?.spec.versions.findIndex(({ storage }) => storage) ?? 0;
  const version = situation.now.crds[ref.name]?.spec.versions[index];
  const schema = ['spec', 'versions', index, 'schema', 'openAPIV3Schema'];
  // A description harms no resource, so whatever is lost afterwards is the manager's doing.
  return edit(
    bench,
    ref,
    [...schema, 'description'],
    `Edited by hand. ${version?.schema?.openAPIV3Schema?.description ?? ''}`,
    'add',
  );
}

async function deleteCrd(bench: Bench, situation: Situation): Promise<CallResult> {
  const ref = victim(situation);
  bench.note(`outsider: delete the CRD ${ref.name}`);
  await bench.api.delete(ref);
  return { drift: { kind: 'object', ref } };
}

async function editObject(bench: Bench, { variant, release }: Situation): Promise<CallResult> {
  for (const { object, path, from, to } of editableFields(variant)) {
    const ref = await bench.api.locate(object, release.namespace);
    if (valueAt(await bench.api.get(ref), path) !== from) continue;
    const result = await edit(bench, ref, path, to, 'replace').catch(refusal);
    if (!(result instanceof ApiError)) return result;
  }
  throw new CouldNotTell('the server refused every edit of a rendered field that was tried');
}

async function changeRelease(
  bench: Bench,
  { variant, release, now, step }: Situation,
  user: HelmUser,
): Promise<CallResult> {
  const flags = [
    '--reuse-values',
    `--set=${DRIFT_VALUE}=true`,
    ...(semver.intersects(user.version, '>=3.16') ? ['--skip-schema-validation'] : []),
    ...(isHelm4(user.version) && now.releases[step.slot]?.serverSide ? ['--force-conflicts'] : []),
  ];
  await bench.helm(
    user.version,
    ['upgrade', release.name, variant.chart.dir, ...flags, ...target(bench, release)],
    user.fieldManager,
  );
  return { drift: { kind: 'values', key: DRIFT_VALUE } };
}

/** What someone outside the manager does in a drift scenario. */
export function tamperCall(op: Tampering, situation: Situation): Call {
  const { step, variant, release, helmVersion } = situation;
  // An emulated controller writes as "helm" while it is alone, so here the Helm CLI must not.
  const disguised = step.actor.controller === 'emulated' && step.actor.traits.installs;
  const user = { version: helmVersion, fieldManager: disguised ? 'helm-cli' : undefined };
  const run = async (bench: Bench): Promise<CallResult> => {
    if (op !== 'removeRelease') return { editCrd, deleteCrd, editObject, changeRelease }[op](bench, situation, user);
    await helmOnRelease(situation, { version: helmVersion }, 'uninstall').run(bench);
    return { drift: { kind: 'release' } };
  };
  return { key: [op, release, variant.stamp, op === 'changeRelease' && user], run };
}
