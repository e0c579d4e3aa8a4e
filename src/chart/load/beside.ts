// What lies beside a chart in its source, at the same ref: a companion chart, a folder of CRDs, or its ci/.
import { basename, isAbsolute, posix } from 'node:path';
import type { Chart } from '../../model/chart.ts';
import type { ChartTools } from '../tools.ts';
import { Gathering } from './gather.ts';
import { type Loaded, loadLocation } from './load.ts';
import type { Location } from './location.ts';

/** The path of a sibling chart that holds this one's CRDs, relative to this one. */
export async function findCompanion(chartName: string, location: Location | undefined): Promise<string | undefined> {
  if (!location?.path) return undefined;
  for (const name of [chartName, basename(location.path)].flatMap((stem) => [`${stem}-crds`, `${stem}-crd`])) {
    if (await location.tree.kind(posix.join(location.path, '..', name, 'Chart.yaml'))) return `../${name}`;
  }
  return undefined;
}

/** A path that is given relative to the chart under test, as it is beside this chart: at the same ref. */
async function beside({ location }: Loaded, path: string): Promise<Location | undefined> {
  const target = location && !isAbsolute(path) && posix.join(location.path, path);
  if (!location || !target || target.startsWith('..') || !(await location.tree.kind(target))) return undefined;
  return { ...location, path: target };
}

/** A copy of a file or folder beside a chart. */
export async function copyBeside(tools: ChartTools, owner: Loaded, path: string): Promise<string | undefined> {
  const location = await beside(owner, path);
  if (!location) return undefined;
  const root = await tools.workspace.folder('source');
  return posix.join(root, await new Gathering(location.tree, root).add(location.path));
}

export async function loadBeside(tools: ChartTools, owner: Loaded, path: string): Promise<Chart | undefined> {
  const location = path.endsWith('.tgz') ? undefined : await beside(owner, path);
  if (!location) return undefined;
  const { chart } = await loadLocation(tools, location, path);
  return location.commit ? chart : { ...chart, origin: location.tree.label(location.path) };
}
