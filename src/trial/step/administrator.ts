import { awaitServed, writeCrds } from '../../managers/calls/crds.ts';
import { helmCli, helmDeploy, isHelm4, namespaceFlags, target } from '../../managers/calls/helm.ts';
import type { Call, Situation } from '../../managers/manager.ts';
import { leftToAdministrator } from '../../model/administrator.ts';
import type { Variant } from '../../model/chart.ts';
import { titleOf } from '../../model/inventory.ts';
import { CRD, type Crd } from '../../model/kube.ts';
import type { Annotating, Deletion } from '../../model/plan.ts';
import { annotateCommands, deleteCommands, keepOn, straysCanStay } from '../../model/replay.ts';
import { until } from '../../tools/wait.ts';

/** A `keep` slipped in here would hide a real loss. */
function applyCrds(crds: Crd[]): Call[] {
  const plain = crds.map((crd) => {
    const annotations = Object.entries(crd.metadata.annotations ?? {}).filter(([key]) => !key.startsWith('helm.sh/'));
    return { ...crd, metadata: { ...crd.metadata, annotations: Object.fromEntries(annotations) } };
  });
  return writeCrds(plain, 'apply', 'kubectl', 'administrator');
}

function annotate(annotating: Annotating): Call {
  const { refs, key, value } = annotating;
  const what = refs.every(({ kind }) => kind === CRD.kind) ? 'CRDs' : 'objects';
  return {
    key: ['annotate', annotating],
    async run({ api, note }) {
      note(`administrator: annotate the live ${what} with ${key}=${value}`, annotateCommands(annotating));
      for (const ref of refs)
        await api.patch(ref, { metadata: { annotations: { [key]: value } } }, { fieldManager: 'kubectl-annotate' });
      return undefined;
    },
  };
}

function deleteFirst(deletion: Deletion): Call {
  const { ref, orphan, strays } = deletion;
  return {
    key: ['delete', deletion],
    async run({ api, note, signal, timeoutSeconds: seconds }) {
      note(`administrator: delete ${titleOf(ref)}`, deleteCommands(deletion).before);
      await api.delete(ref, orphan ? { propagationPolicy: 'Orphan' } : {});
      await until(async () => ((await api.metadata(ref)) ? `${titleOf(ref)} is still there` : undefined), {
        seconds,
        signal,
      });
      if (!strays || straysCanStay(deletion)) return undefined;
      const pods = { apiVersion: 'v1', kind: 'Pod', namespace: ref.namespace };
      for (const { metadata } of await api.listMetadata(pods, { labelSelector: strays }))
        await api.delete({ ...pods, name: metadata.name });
      return undefined;
    },
  };
}

/** A release of its own, which stays when the chart is uninstalled. */
function installCompanion(situation: Situation, { chart, crds }: NonNullable<Variant['companion']>): Call {
  const { release, helmVersion } = situation;
  const { fieldManager } = helmCli(situation);
  const forcing = ['--take-ownership', ...(isHelm4(helmVersion) ? ['--server-side=true', '--force-conflicts'] : [])];
  const args = ['upgrade', '--install', `${release.name.slice(0, 48)}-crds`, chart.dir, ...forcing];
  return {
    key: [helmVersion, fieldManager, args],
    async run(tools) {
      await tools.helm(
        helmVersion,
        [...args, ...target(tools, release), ...(await namespaceFlags(tools, release))],
        fieldManager,
      );
      await awaitServed(
        tools,
        crds.map(({ object }) => object),
      );
      return undefined;
    },
  };
}

/** What an administrator does before a step: never before going back, and not for a step that the policy ignores. */
export function administratorCalls(situation: Situation): Call[] {
  const { step, variant, now, helmVersion } = situation;
  const { traits } = step.policy;
  const calls: Call[] = [];
  if (step.first === 'annotateKeep') calls.push(annotate(keepOn(Object.keys(now.crds))));
  calls.push(...(step.deleteFirst ?? []).map(deleteFirst));
  if (step.annotate) calls.push(annotate(step.annotate));
  if (step.first === 'applyCrds') calls.push(...applyCrds(variant.crds.map(({ object }) => object)));
  if (step.op !== 'install' && step.op !== 'adopt' && !(step.op === 'upgrade' && traits.upgrades)) return calls;
  if (variant.companion && step.slot === 'first') calls.push(installCompanion(situation, variant.companion));
  calls.push(...applyCrds(leftToAdministrator(step, variant)));
  if (step.op === 'install' && !traits.installs && !now.releases[step.slot]) {
    calls.push(
      helmDeploy(situation, { version: helmVersion }, 'install', traits.skipsCrdsDir.install ? ['--skip-crds'] : []),
    );
  }
  return calls;
}

export function administratorCallsAfter({ step, variant }: Situation): Call[] {
  return step.last === 'applyCrds' ? applyCrds(variant.crds.map(({ object }) => object)) : [];
}
