import { allCrds, type ChartUnderTest, hasCrdJob } from '../model/case.ts';
import { unique } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import { defines, isBuiltIn, type KubeObject } from '../model/kube.ts';
import { listOf } from '../model/words.ts';
import { readObjects } from '../tools/manifest.ts';
import { mapLimited } from '../tools/parallel.ts';
import type { ChartTools } from './tools.ts';

const kindOf = ({ kind, apiVersion }: KubeObject): string => `${kind} (${apiVersion})`;

/** The user's samples, with the Namespaces, Secrets and the like that are kept among them. */
export async function readSamples(
  tools: ChartTools,
  paths: string[],
  underTest: ChartUnderTest,
): Promise<KubeObject[]> {
  const lists = await mapLimited(paths, async (path) => {
    const objects = await readObjects(path);
    if (objects.length === 0) throw new BadInput(`${path}: holds no resource to use as a sample`);
    return objects;
  });
  const samples = lists.flat();
  // What a Job will install cannot be known here.
  if (samples.length === 0 || hasCrdJob(underTest)) return samples;
  const crds = allCrds(underTest);
  const others = samples.filter((sample) => !crds.some(({ spec }) => defines(spec, sample)));
  const strays = unique(others.filter((object) => !isBuiltIn(object)).map(kindOf));
  if (others.length === samples.length) {
    const kinds = unique(crds.map(({ spec }) => `${spec.names.kind} (${spec.group})`));
    const given = strays.length > 0 ? strays : unique(others.map(kindOf));
    throw new BadInput(
      `${listOf(paths)}: no CRD of the chart defines ${listOf(given)}. It has ${listOf(kinds, 8) || 'none'}. Other objects belong in prerequisites`,
    );
  }
  if (strays.length > 0)
    tools.workspace.log.warn(
      `No CRD of the chart defines ${listOf(strays)}, so samples of those kinds are not tested.`,
    );
  return samples;
}
