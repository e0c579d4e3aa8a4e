// kustomize's helmCharts, which it renders with `helm template`, for Argo CD or kubectl to apply.
import { posix } from 'node:path';
import * as z from 'zod';
import { policySchema } from '../../managers/argocd/policy.ts';
import { textAt, unique, type Values } from '../../model/data.ts';
import type { ChartRef, Declared, Manifest } from '../../model/declared.ts';
import { BadInput } from '../../model/errors.ts';
import { HOOK } from '../../model/kube.ts';
import { withoutCredentials } from '../../model/words.ts';
import { digestOf } from '../../tools/digest.ts';
import type { Files } from '../files.ts';
import { edited, folderOf, listIn, nestedIn, patchesOf, patchFilesOf } from '../kustomize/kustomization.ts';
import { unreadPluginsIn } from '../kustomize/plugins.ts';
import { replacementsIn, varsIn } from '../kustomize/replacements.ts';
import { filesBehind, localChart } from '../local-chart.ts';
import { filesNamedIn, textOfSettings } from '../named-files.ts';
import { list, map, parse, type Reader, resolved, text, unresolved } from '../reader.ts';
import type { Repository } from '../repository.ts';
import { ValuesBuilder } from '../values.ts';
import { releaseIn } from './application-spec.ts';

const entrySchema = z.object({
  name: z.string(),
  repo: text,
  version: text,
  releaseName: text,
  nameTemplate: text,
  skipHooks: z.boolean().nullish(),
  namespace: text,
  valuesFile: text,
  additionalValuesFiles: list(z.string()),
  valuesInline: map,
  valuesMerge: z.enum(['merge', 'override', 'replace']).nullish(),
  includeCRDs: z.boolean().nullish(),
});
type Entry = z.infer<typeof entrySchema>;

const TRANSFORMERS = ['namePrefix', 'nameSuffix', 'labels', 'commonLabels', 'commonAnnotations', 'images', 'replicas'];

/** What stands over a kustomization: those that lead to it, the nearest first, and what applies the outermost. */
export interface Surroundings {
  above: string[];
  /** What that adds to the outermost. */
  overlay?: Values;
  components?: string[];
  namespace?: string;
  policy: Values;
}

/** `helm template --no-hooks`. */
const NO_HOOKS = {
  patches: [
    {
      target: { annotationSelector: HOOK },
      patch: JSON.stringify({ apiVersion: 'v1', kind: 'Any', metadata: { name: 'any' }, $patch: 'delete' }),
    },
  ],
};

function layerOf(files: Files, file: string, overlay?: Values): Values[] {
  const content = edited({ ...files.mapIn(file), patches: patchesOf(files, file) }, overlay);
  const patches = listIn(content, 'patches');
  const entries = TRANSFORMERS.filter((key) => content[key]).map((key) => [key, content[key]] as const);
  return patches.length + entries.length > 0 ? [{ ...Object.fromEntries(entries), patches }] : [];
}

/** The kustomizations that work on a chart's objects, in their order. `chain` begins at the one that lists the chart. */
function layersOf(files: Files, chain: string[], added: string[] = []): string[] {
  const whole = (file: string, above: string[]): string[] =>
    above.includes(file)
      ? []
      : [...nestedIn(files, file, 'components').flatMap((next) => whole(next, [...above, file])), file];
  return chain.flatMap((file, index) => {
    const components = [...nestedIn(files, file, 'components'), ...(index === chain.length - 1 ? added : [])];
    // A component's own chart is not there yet for those before it.
    const later = components.slice(components.indexOf(chain[index - 1] ?? '') + 1);
    return [...later.flatMap((component) => whole(component, [])), file];
  });
}

function chartOf(files: Files, file: string, { name, repo, version }: Entry): ChartRef {
  const home =
    parse(z.object({ chartHome: text }), files.mapIn(file).helmGlobals, ['helmGlobals']).chartHome ?? 'charts';
  const address = repo?.replace(/\/+$/, '');
  // kustomize pulls a chart only if it is not already where it would put it.
  const vendored = posix.join(folderOf(file), home, address && version ? `${name}-${version}` : '', name);
  if (!address || files.find(vendored, 'Chart.yaml')) return localChart(files, vendored);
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
  // Without a valuesFile, the chart's own stands for it.
  if (!valuesFile && valuesMerge === 'merge' && hasInline)
    builder.values.layers.push({ file: 'values.yaml', optional: true });
  if (valuesMerge !== 'merge') builder.add(valuesInline);
  for (const name of additionalValuesFiles) addFile(name);
}

/** The charts and unread plugins of a kustomization, and of those that it leads to. `manifest` is what applies it. */
export function helmChartsIn(
  manifest: Manifest,
  repository: Repository,
  file: string,
  around: Surroundings,
): Declared[] {
  const { files } = repository;
  const chain = [file, ...around.above];
  if (around.above.includes(file)) return [];
  const overlayOf = (each: string): Values | undefined => (each === chain.at(-1) ? around.overlay : undefined);
  const above = (): { layers: string[]; patches: Values[]; replacements: unknown[] } => {
    const layers = layersOf(files, chain, around.components);
    const patches = layers.flatMap((each) => layerOf(files, each, overlayOf(each)));
    const replacements = [...layers.flatMap((each) => replacementsIn(files, each)), ...varsIn(files, layers)];
    return { layers, patches, replacements };
  };
  const plugins = unreadPluginsIn(files, file).map((plugin) => {
    const { patches, replacements } = above();
    const namespaces = chain.map((each) => edited(files.mapIn(each), overlayOf(each)).namespace);
    // Little that is done to a Secret could lose it.
    const done = /sops|secret/i.test(plugin.kind)
      ? patches.flatMap(({ namePrefix, nameSuffix, patches: own }) =>
          [
            namePrefix,
            nameSuffix,
            ...(own as unknown[]).filter((one) => textAt(one, ['target', 'kind']) === 'Secret'),
          ].filter(Boolean),
        )
      : [patches, replacements];
    const named = filesNamedIn(repository, file, textOfSettings(plugin));
    const content = [plugin, files.digest(named, folderOf(file)), around.namespace, namespaces.filter(Boolean), done];
    const details = {
      kind: 'plugin',
      part: `${plugin.kind} ${plugin.metadata.name}`,
      place: { file, path: [] },
      files: [file, ...named],
    };
    return unresolved(manifest, `what the kustomize plugin ${plugin.kind} makes is not read`, content, details);
  });
  const listed = listIn(files.mapIn(file), 'helmCharts').map((written, index) => {
    const entry = parse(entrySchema, written, ['helmCharts', index]);
    const builder = new ValuesBuilder(repository, manifest);
    addValues(builder, files, file, entry);
    const { layers, patches, replacements } = above();
    if (replacements.length > 0)
      builder.cannotKnow("kustomize's replacements, vars and transformers (not applied to the chart's objects)", false);
    const inherited = chain
      .map((each) => textAt(edited(files.mapIn(each), overlayOf(each)), ['namespace']))
      .find(Boolean);
    const name = entry.releaseName ?? entry.nameTemplate ?? 'release-name';
    if (name.includes('{{')) throw new BadInput(`${file}: the nameTemplate ${name} is a template, which is not read`);
    const seen = entry.namespace ?? inherited;
    const release = releaseIn(name, inherited ? seen : around.namespace, seen);
    const deployment = {
      chart: chartOf(files, file, entry),
      release,
      manager: 'argocd',
      policy: { ...around.policy, skipCrds: !entry.includeCRDs },
      patches: [...(entry.skipHooks ? [NO_HOOKS] : []), ...patches],
    };
    const place = { file, path: ['helmCharts', index, 'version'] };
    return resolved(manifest, deployment, builder, {
      part: entry.releaseName ?? entry.name,
      place,
      replacements: replacements.length > 0 ? digestOf(replacements) : undefined,
      files: unique([
        ...chain,
        ...layers,
        ...filesBehind(files, deployment.chart),
        ...layers.flatMap((each) => patchFilesOf(files, each)),
      ]),
    });
  });
  const added = around.above.length === 0 ? (around.components ?? []) : [];
  const nested = [...nestedIn(files, file, 'resources', 'bases', 'components'), ...added];
  return [
    ...listed,
    ...plugins,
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
    return helmChartsIn(manifest, repository, manifest.file, { above: [], policy }).map(({ part, ...release }) =>
      release.deployment
        ? { ...release, kind: 'helmCharts', name: `${release.deployment.release.namespace}/${part}` }
        : { ...release, part },
    );
  },
};
