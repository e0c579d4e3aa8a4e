import type { ReleaseName } from '../../model/chart.ts';
import { uniqueBy } from '../../model/data.ts';
import { BadInput } from '../../model/errors.ts';
import { type KubeObject, type Ref, refKey } from '../../model/kube.ts';
import { listOf } from '../../model/words.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { Api } from '../api/api.ts';
import { releaseSecrets } from '../releases.ts';

/** All that the trials are known to make. */
export interface Claims {
  /** The chart's name. */
  chart: string;
  releases: ReleaseName[];
  objects: { object: KubeObject; namespace: string }[];
}

/** Refuses a cluster on which any of those names is taken. Returns the names, now known to be free. */
export async function assertUnclaimed(api: Api, { releases, objects }: Claims): Promise<Ref[]> {
  const named = objects.filter(({ object }) => object.metadata.name);
  const refs = uniqueBy(await mapLimited(named, ({ object, namespace }) => api.locate(object, namespace)), refKey);
  const taken = [
    ...(await mapLimited(refs, async (ref) => ((await api.metadata(ref)) ? [`${ref.kind} ${ref.name}`] : []))),
    ...(await mapLimited(releases, async (release) =>
      (await releaseSecrets(api, release)).length > 0 ? [`the release ${release.name}`] : [],
    )),
  ].flat();
  if (taken.length === 0) return refs;
  throw new BadInput(
    `the cluster already has ${listOf(taken, 5)}, which the trials would change or delete. Use another cluster, or another release-name or namespace`,
  );
}
