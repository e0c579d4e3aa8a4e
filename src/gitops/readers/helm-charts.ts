// kustomize's helmCharts, which it renders with `helm template`, for Argo CD or kubectl to apply.
import { posix } from 'node:path';
import * as z from 'zod';
import { policySchema } from '../../managers/argocd/policy.ts';
import type { Values } from '../../model/data.ts';
import type { ChartRef, Declared, Manifest } from '../../model/declared.ts';
import { BadInput } from '../../model/errors.ts';
import { listOf, withoutCredentials } from '../../model/words.ts';
import type { Files } from '../files.ts';
import { folderOf, listIn, nestedIn, patchesOf } from '../kustomize/kustomization.ts';
import { localChart } from '../local-chart.ts';
import { list, map, parse, type Reader, resolved, text } from '../reader.ts';
import type { Repository } from '../repository.ts';
import { ValuesBuilder } from '../values.ts';

const entrySchema = z.object({
  name: z.string(),
  repo: text,
  version: text,
  releaseName: text,
  namespace: text,
  valuesFile: text,
  additionalValuesFiles: list(z.string()),
  valuesInline: map,
  valuesMerge: z.enum(['merge', 'override', 'replace']).nullish(),
  includeCRDs: z.boolean().nullish(),
});
type Entry = z.infer<typeof entrySchema>;

const TRANSFORMERS = ['namePrefix', 'nameSuffix', 'labels', 'commonLabels', 'commonAnnotations', 'images', 'replicas'];
/** These may read objects that Helm does not render. */
const NOT_APPLIED = ['replacements', 'transformers'];

/** What stands over a kustomization: those that lead to it, the nearest first, and what applies the outermost. */
export interface Surroundings {
  above: string[];
  overlay?: Values;
  namespace?: string;
  policy: Values;
}

function layerOf(files: Files, file: string): Values[] {
  const content = files.mapIn(file);
  const patches = patchesOf(files, file);
  const entries = TRANSFORMERS.filter((key) => content[key]).map((key) => [key, content[key]] as const);
  return patches.length + entries.length > 0 ? [{ ...Object.fromEntries(entries), patches }] : [];
}

function chartOf(files: Files, file: string, { name, repo, version }: Entry): ChartRef {
  const home =
    parse(z.object({ chartHome: text }), files.mapIn(file).helmGlobals, ['helmGlobals']).chartHome ?? 'charts';
  const address = repo?.replace(/\/+$/, '');
  if (!address) return localChart(files, posix.join(folderOf(file), home, name));
  return address.startsWith('oci:')
    ? { kind: 'remote', name: `${address}/${name}`, version }
    : { kind: 'remote', repository: address, name, version };
}

function addValues(builder: ValuesBuilder, files: Files, file: string, entry: Entry): void {
  const { valuesFile, valuesInline, valuesMerge, additionalValuesFiles } = entry;
  const addFile = (name: string): void => {
    const path = files.find(folderOf(file), name);
    if (path) builder.addFile(path);
    else if (/^https?:/.test(name)) builder.cannotKnow(`${withoutCredentials(name)} (not in the repository)`);
    else throw new BadInput(`${file}: the values file ${name} is not in the repository`);
  };
  const hasInline = Object.keys(valuesInline).length > 0;
  if (valuesMerge === 'merge') builder.add(valuesInline);
  if (valuesFile && !(valuesMerge === 'replace' && hasInline)) addFile(valuesFile);
  if (valuesMerge !== 'merge') builder.add(valuesInline);
  for (const name of additionalValuesFiles) addFile(name);
}

/** The charts of a kustomization, and of those that it leads to. `manifest` is what applies it. */
export function helmChartsIn(
  manifest: Manifest,
  repository: Repository,
  file: string,
  around: Surroundings,
): Declared[] {
  const { files } = repository;
  const chain = [file, ...around.above];
  if (around.above.includes(file)) return [];
  const listed = listIn(files.mapIn(file), 'helmCharts').map((written, index) => {
    const entry = parse(entrySchema, written, ['helmCharts', index]);
    const builder = new ValuesBuilder(repository, manifest);
    addValues(builder, files, file, entry);
    const layers = chain.flatMap((each) => [...nestedIn(files, each, 'components'), each]);
    const left = NOT_APPLIED.filter((key) => layers.some((each) => files.mapIn(each)[key]));
    if (left.length > 0) builder.cannotKnow(`kustomize's ${listOf(left)} (not applied to the chart's objects)`, false);
    const namespaces = [around.overlay?.namespace, ...chain.toReversed().map((each) => files.mapIn(each).namespace)];
    const namespace = entry.namespace ?? namespaces.find((name) => typeof name === 'string') ?? around.namespace;
    const release = { name: entry.releaseName ?? 'release-name', namespace: namespace ?? 'default' };
    const deployment = {
      chart: chartOf(files, file, entry),
      release,
      manager: 'argocd',
      policy: { ...around.policy, skipCrds: !entry.includeCRDs },
      patches: [...layers.flatMap((each) => layerOf(files, each)), ...(around.overlay ? [around.overlay] : [])],
    };
    const place = { file, path: ['helmCharts', index, 'version'] };
    return resolved(manifest, deployment, builder, { part: entry.releaseName ?? entry.name, place, files: chain });
  });
  const nested = nestedIn(files, file, 'resources', 'bases', 'components');
  return [
    ...listed,
    ...nested.flatMap((next) => helmChartsIn(manifest, repository, next, { ...around, above: chain })),
  ];
}

/** A kustomization that nothing in the repository applies. Its charts are taken to be Argo CD's, applied server-side. */
export const bareKustomization: Omit<Reader, 'takes'> = {
  leadsTo: ({ file }) => [file],
  async apply({ file }, { files, tools }) {
    const { built, unfetched } = await tools.kustomize.build(files, { resources: [file] });
    return { objects: built, unfetched };
  },
  releases(manifest, repository) {
    const policy = policySchema.parse({ serverSideApply: true });
    // Named for the release, so that moving the folder is no change.
    return helmChartsIn(manifest, repository, manifest.file, { above: [], policy }).map(({ part, ...release }) => ({
      ...release,
      kind: 'helmCharts',
      name: `${release.deployment?.release.namespace}/${part}`,
    }));
  },
};
