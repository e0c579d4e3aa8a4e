// Finds the custom resources that a repository shows its users. Nobody named these files, so none of them is an error.

import { lstat, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { allCrds, type ChartUnderTest, type Example, renderedObjects } from '../model/case.ts';
import { byText, groupBy, isRecord, uniqueBy } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import { defines, groupOf, type KubeObject } from '../model/kube.ts';
import type { Git } from '../tools/git.ts';
import { objectsAmong } from '../tools/manifest.ts';
import { mapLimited } from '../tools/parallel.ts';
import { parseYaml } from '../tools/yaml.ts';

const MOST_FILES = 300;
const MOST_BYTES = 64 * 1024;
/** Of each kind, since some will be refused. */
const MOST_CANDIDATES = 5;

const USUAL_PLACE = /^((config|deploy|manifests|docs?(\/[^/]+)?)\/)?[\w-]*(samples?|examples?)\/.*\.ya?ml$/;
const TEMPLATED = /\{\{|\$\{|\$\(|<%/;
/** By these a manager, or a hook, would take a resource for part of a release. */
const RELEASE_LABEL =
  /^(app\.kubernetes\.io\/(instance|managed-by)|release|heritage)$|helm\.sh\/|argoproj\.io\/|fluxcd\.io\//;

/** Whether a file is in a usual place for examples, in the chart's folder or in one above it. Both are from the top of the repository. */
export function isExampleFile(chartPath: string, file: string): boolean {
  const folders = chartPath.split('/').filter(Boolean);
  const above = ['', ...folders.map((_folder, depth) => `${folders.slice(0, depth + 1).join('/')}/`)];
  return above.some((folder) => file.startsWith(folder) && USUAL_PLACE.test(file.slice(folder.length)));
}

/** For `catch`. */
function passOver(error: unknown): never[] {
  if (error instanceof BadInput) return [];
  throw error;
}

async function objectsIn(path: string, groups: string[]): Promise<KubeObject[]> {
  const found = await lstat(path).catch(() => undefined);
  if (!found?.isFile() || found.size > MOST_BYTES) return [];
  const text = await readFile(path, 'utf8').catch(() => '');
  return TEMPLATED.test(text) || !groups.some((group) => text.includes(group))
    ? []
    : objectsAmong(parseYaml(text, path));
}

/** Its name and labels stay, as other examples refer to it by those. */
function withoutPlace({ status: _status, metadata, ...content }: KubeObject): KubeObject {
  const labels = Object.entries(isRecord(metadata.labels) ? metadata.labels : {}).filter(
    ([key]) => !RELEASE_LABEL.test(key),
  );
  return { ...content, metadata: { name: metadata.name, labels: Object.fromEntries(labels) } };
}

/** From the files that git tracks. Those under config/ come first, and then those least deep. */
export async function findExamples(
  git: Pick<Git, 'root' | 'list'>,
  chartPath: string,
  underTest: ChartUnderTest,
): Promise<Example[]> {
  // One that is for the whole cluster, such as a policy, could get in the chart's own way.
  const specs = allCrds(underTest)
    .map(({ spec }) => spec)
    .filter(({ scope }) => scope !== 'Cluster');
  if (specs.length === 0) return [];
  const rank = (file: string): number => (/(^|\/)config\//.test(file) ? 0 : file.split('/').length);
  const files = (await git.list(['ls-files', '-z']).catch(passOver))
    .filter((file) => isExampleFile(chartPath, file))
    .sort((a, b) => rank(a) - rank(b) || byText(a, b))
    .slice(0, MOST_FILES);
  const groups = specs.map(({ group }) => group);
  const found = await mapLimited(files, async (file) =>
    (await objectsIn(join(git.root, file), groups).catch(passOver)).map((object) => ({ file, object })),
  );
  // An operator names what it makes after the resource, and that must not take the place of anything in the chart.
  const taken = new Set(renderedObjects(underTest).map(({ metadata }) => metadata.name));
  const usable = found
    .flat()
    .filter(({ object }) => specs.some((spec) => defines(spec, object)))
    .filter(
      ({ object: { metadata } }) =>
        typeof metadata.name === 'string' && /^[a-z\d][a-z\d.-]*$/.test(metadata.name) && !taken.has(metadata.name),
    );
  return [...groupBy(usable, ({ object }) => `${groupOf(object.apiVersion)}/${object.kind}`).values()]
    .flatMap((own) => uniqueBy(own, ({ object }) => object.metadata.name).slice(0, MOST_CANDIDATES))
    .map(({ file, object }) => ({ file, object: withoutPlace(object) }));
}
