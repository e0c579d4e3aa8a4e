import semver from 'semver';
import { ApiError, refusal } from '../../cluster/api/status.ts';
import {
  type HelmUser,
  helmCli,
  helmOnRelease,
  helmValidatingOnce,
  isHelm4,
  target,
} from '../../managers/calls/helm.ts';
import type { Call, CallResult, Situation, StepTools } from '../../managers/manager.ts';
import { chartDir, shippedCrds } from '../../model/chart.ts';
import { jsonPointer, leaves, type Path, valueAt } from '../../model/data.ts';
import { editableFields } from '../../model/edits.ts';
import { CouldNotTell } from '../../model/errors.ts';
import { CRD, groupOf, type Ref } from '../../model/kube.ts';
import type { Tampering } from '../../model/plan.ts';
import { commandLine } from '../../model/words.ts';

/** A value that no template reads. */
const DRIFT_VALUE = 'seatrialDrift';

/** None for a Secret, whose data no report may hold, or for a patch that holds a whole schema. */
function patchCommand({ apiVersion, kind, name, namespace }: Ref, patch: unknown): string[] {
  const json = JSON.stringify(patch);
  if (kind === 'Secret' || json.length > 1000) return [];
  const type = [kind, groupOf(apiVersion)].filter(Boolean).join('.').toLowerCase();
  const within = namespace ? [`--namespace=${namespace}`] : [];
  return [commandLine(['kubectl', 'patch', `${type}/${name}`, ...within, '--type=json', `--patch=${json}`])];
}

/** Sets a field. `drift` is the part of that by which the change will be known again. */
async function edit(
  tools: StepTools,
  ref: Ref,
  path: Path,
  value: unknown,
  drift = { path, value },
): Promise<CallResult | undefined> {
  const patch = [{ op: 'replace', path: jsonPointer(path), value }];
  if ((await tools.api.patch(ref, patch, { fieldManager: 'kubectl-patch' }).catch(refusal)) instanceof ApiError)
    return undefined;
  tools.note(`by hand: edit ${jsonPointer(path)} of ${ref.kind} ${ref.name}`, patchCommand(ref, patch));
  return { drift: { kind: 'field', ref, ...drift } };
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

/**
 * Rewords a description, or else lets a field take any value. Neither harms a resource, so whatever is lost afterwards
 * is the manager's doing. Both change what the chart says: Argo CD and OLM take no notice of a mere addition.
 */
async function editCrd(tools: StepTools, situation: Situation): Promise<CallResult> {
  const ref = victim(situation);
  const versions = situation.now.crds[ref.name]?.spec.versions ?? [];
  const index = versions.findIndex(({ storage }) => storage);
  const schema = versions[index]?.schema?.openAPIV3Schema ?? {};
  const root = ['spec', 'versions', index, 'schema', 'openAPIV3Schema'];
  const fields = leaves(schema, root);
  const [described] = fields.find(([path, value]) => path.at(-1) === 'description' && typeof value === 'string') ?? [];
  const scalars = fields.filter(([path, value]) => path.at(-1) === 'type' && value !== 'object' && value !== 'array');
  const description = 'Edited by hand.';
  const tries = [
    ...(described ? [() => edit(tools, ref, described, description)] : []),
    ...scalars.slice(0, 5).map(
      ([path]) =>
        () =>
          edit(
            tools,
            ref,
            path.slice(0, -1),
            { 'x-kubernetes-preserve-unknown-fields': true },
            { path, value: undefined },
          ),
    ),
    () => edit(tools, ref, root, { ...schema, description }, { path: [...root, 'description'], value: description }),
  ];
  for (const attempt of tries) {
    const result = await attempt();
    if (result) return result;
  }
  throw new CouldNotTell(`the server refused every edit of ${ref.name} that was tried`);
}

async function deleteCrd(tools: StepTools, situation: Situation): Promise<CallResult> {
  const ref = victim(situation);
  tools.note(`by hand: delete the CRD ${ref.name}`, [commandLine(['kubectl', 'delete', 'crd', ref.name])]);
  await tools.api.delete(ref);
  return { drift: { kind: 'object', ref } };
}

async function editObject(tools: StepTools, { variant, release }: Situation): Promise<CallResult> {
  for (const { object, path, from, to } of editableFields(variant)) {
    const ref = await tools.api.locate(object, release.namespace);
    if (valueAt(await tools.api.get(ref), path) !== from) continue;
    const result = await edit(tools, ref, path, to);
    if (result) return result;
  }
  throw new CouldNotTell('the server refused every edit of a rendered field that was tried');
}

async function changeRelease(tools: StepTools, situation: Situation, user: HelmUser): Promise<CallResult> {
  const { variant, release, now, step } = situation;
  const flags = [
    '--reuse-values',
    `--set=${DRIFT_VALUE}=true`,
    ...(semver.intersects(user.version, '>=3.16') ? ['--skip-schema-validation'] : []),
    ...(isHelm4(user.version) && now.releases[step.slot]?.serverSide ? ['--force-conflicts'] : []),
  ];
  const args = ['upgrade', release.name, chartDir(variant.chart), ...flags, ...target(tools, release)];
  await helmValidatingOnce(tools, situation, user, args);
  return { drift: { kind: 'values', key: DRIFT_VALUE } };
}

/** What someone outside the manager does in a drift scenario. */
export function tamperCall(op: Tampering, situation: Situation): Call {
  const { variant, release, helmVersion } = situation;
  const user = helmCli(situation);
  const run = async (tools: StepTools): Promise<CallResult> => {
    if (op !== 'removeRelease') return { editCrd, deleteCrd, editObject, changeRelease }[op](tools, situation, user);
    await helmOnRelease(situation, { version: helmVersion }, 'uninstall').run(tools);
    return { drift: { kind: 'release' } };
  };
  return { key: [op, release, variant.stamp, op === 'changeRelease' && user], run };
}
