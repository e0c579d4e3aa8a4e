import { allowing } from '../../cluster/api/status.ts';
import type { ReleaseName } from '../../model/chart.ts';
import { OperationFailed } from '../../model/errors.ts';
import { noMatchesFor } from '../../model/failure.ts';
import { isCrd, type KubeObject, refOf } from '../../model/kube.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { differs, placed, storedManifest, writeAll } from '../calls/objects.ts';
import type { Call } from '../manager.ts';

const OPT_OUT = 'helm.toolkit.fluxcd.io/driftDetection';

function isWatched({ metadata }: KubeObject): boolean {
  return metadata.labels?.[OPT_OUT] !== 'disabled' && metadata.annotations?.[OPT_OUT] !== 'disabled';
}

/** Flux adds these itself, as Helm does, since the stored manifest lacks them. */
function owned(object: KubeObject, { name, namespace }: ReleaseName): KubeObject {
  const { labels, annotations } = object.metadata;
  const metadata = {
    ...object.metadata,
    labels: { ...labels, 'app.kubernetes.io/managed-by': 'Helm' },
    annotations: { ...annotations, 'meta.helm.sh/release-name': name, 'meta.helm.sh/release-namespace': namespace },
  };
  return { ...object, metadata };
}

/** helm-controller's internal/action/diff.go: the stored manifest only, so not crds/ and not hooks. */
export function detectDrift(release: ReleaseName, fieldManager: string, correct: boolean): Call {
  return {
    key: ['flux drift', release, fieldManager, correct],
    async run(tools) {
      const { api } = tools;
      const stored = (await storedManifest(tools, release)).map(({ object }) => object).filter(isWatched);
      const unknown: KubeObject[] = [];
      const changes = await mapLimited(stored, async (object) => {
        if (!(await api.resourceOf(object))) return void unknown.push(object);
        const wanted = owned(await placed(api, object, release.namespace), release);
        const live = await api.get(refOf(wanted));
        return !live || (await differs(api, wanted, live, fieldManager)) ? wanted : undefined;
      });
      const drifted = changes.filter((object) => object !== undefined);
      const [lost] = unknown;
      if (lost && drifted.length === 0) throw new OperationFailed(noMatchesFor(lost));
      if (!correct || drifted.length === 0) return { idle: true };
      tools.note(
        `Flux: correct the drift of ${drifted.map(({ kind, metadata }) => `${kind} ${metadata.name}`).join(', ')}`,
      );
      for (const batch of [drifted.filter(isCrd), drifted.filter((object) => !isCrd(object))]) {
        await writeAll(batch, (object) => api.apply(object, { fieldManager }).catch(allowing(404)));
      }
      return undefined;
    },
  };
}
