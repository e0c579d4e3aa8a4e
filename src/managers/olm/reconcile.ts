import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chartDir, type Rendered } from '../../model/chart.ts';
import { isRecord, jsonPointer, type Path, valueAt } from '../../model/data.ts';
import { CouldNotTell, OperationFailed } from '../../model/errors.ts';
import { kindOfFailure } from '../../model/failure.ts';
import { type Crd, isCrd, refOf } from '../../model/kube.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { embedded, type HelmUser, helmDeploy } from '../calls/helm.ts';
import { placed, storedManifest, writeAll } from '../calls/objects.ts';
import type { CallResult, Situation, StepTools } from '../manager.ts';
import { setOwners } from './ownership.ts';
import { preflight } from './preflight.ts';

const FIELD_MANAGER = 'operator-controller';

/** A JSON patch from `live` towards `wanted`, with the removals left out: what was added live survives. */
function additions(live: unknown, wanted: unknown, path: Path = []): object[] {
  if (wanted === null || wanted === undefined || live === wanted) return [];
  if ((isRecord(wanted) && isRecord(live)) || (Array.isArray(wanted) && Array.isArray(live))) {
    return Object.entries(wanted).flatMap(([key, value]) => additions(valueAt(live, [key]), value, [...path, key]));
  }
  const pointer = jsonPointer(path);
  return [{ op: live === undefined ? 'add' : 'replace', path: pointer, value: wanted }];
}

async function repairDrift(tools: StepTools, stored: Rendered[], namespace: string): Promise<boolean> {
  let repaired = false;
  const objects = await mapLimited(stored, ({ object }) => placed(tools.api, object, namespace));
  await writeAll(objects, async ({ status: _status, ...object }) => {
    const live = await tools.api.get(refOf(object));
    const patch = live && additions(live, object);
    if (patch?.length === 0) return;
    const options = { fieldManager: FIELD_MANAGER };
    const result = await (patch ? tools.api.patch(refOf(object), patch, options) : tools.api.create(object, options));
    if (result.metadata.resourceVersion === live?.metadata.resourceVersion) return;
    tools.note(`OLM: repair ${object.kind} ${object.metadata.name}`);
    repaired = true;
  });
  return repaired;
}

async function dryRun(
  tools: StepTools,
  { variant, release }: Situation,
  user: HelmUser,
  verb: string,
): Promise<Rendered[]> {
  const args = [
    verb,
    release.name,
    chartDir(variant.chart),
    `--namespace=${release.namespace}`,
    '--dry-run=server',
    '--output=json',
  ];
  return tools.manifests.parse(
    (JSON.parse(await tools.helm(user.version, args)) as { manifest?: string }).manifest ?? '',
  );
}

async function assertSafe(tools: StepTools, wanted: Rendered[]): Promise<void> {
  for (const crd of wanted.map(({ object }) => object).filter(isCrd)) {
    const live = await tools.api.get<Crd>(refOf(crd));
    const problems = live ? preflight(live, crd) : [];
    if (problems.length > 0)
      throw new OperationFailed(`validating upgrade for CRD "${crd.metadata.name}": ${problems.join(' ')}`);
  }
}

const fingerprint = (manifest: Rendered[]): string => manifest.map(({ digest }) => digest).join();

/** operator-controller v1.10.0, internal/operator-controller/applier/helm.go. */
export async function reconcile(tools: StepTools, situation: Situation, checksCrds: boolean): Promise<CallResult> {
  const { step, variant, release, now } = situation;
  const user = embedded(situation, '3', FIELD_MANAGER);
  if (!existsSync(join(chartDir(variant.chart), 'templates')))
    throw new OperationFailed('a bundle with no templates of its own is not recognised as a chart');
  await tools.api.ensureNamespace(release.namespace);
  const verb = now.releases[step.slot] ? 'upgrade' : 'install';
  const wanted = await dryRun(tools, situation, user, verb);
  const stored = await storedManifest(tools, release);
  if (verb === 'upgrade' && fingerprint(wanted) === fingerprint(stored)) {
    const repaired = await repairDrift(tools, stored, release.namespace);
    await setOwners(tools, release);
    return { idle: !repaired };
  }
  if (checksCrds) await assertSafe(tools, wanted);
  await helmDeploy(situation, user, verb)
    .run(tools)
    .catch((error: unknown) => {
      if (!(error instanceof OperationFailed) || kindOfFailure(error.message) !== 'release-too-large') throw error;
      throw new CouldNotTell('OLM stores releases over 1 MiB, and the Helm that emulates it cannot');
    });
  await setOwners(tools, release);
  // Its watches start the next reconcile at once. A first install may rightly differ from the upgrades that follow it.
  const next = fingerprint(await dryRun(tools, situation, user, 'upgrade'));
  if (next === fingerprint(await storedManifest(tools, release))) return {};
  return { endless: verb === 'upgrade' || next !== fingerprint(await dryRun(tools, situation, user, 'upgrade')) };
}
