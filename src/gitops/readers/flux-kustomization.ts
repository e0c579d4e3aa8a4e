import { posix } from 'node:path';
import * as z from 'zod';
import { kustomization } from '../../managers/flux/kustomization.ts';
import { substitutesStrictly } from '../../managers/flux/version.ts';
import { listAt, textAt, valueAt } from '../../model/data.ts';
import type { Applier, Manifest, Packing } from '../../model/declared.ts';
import { BadInput } from '../../model/errors.ts';
import { annotation } from '../../model/kube.ts';
import { holdsStandIn } from '../../model/stand-in.ts';
import { assertPacked, type Files, isKustomization, isYaml } from '../files.ts';
import { type Built, type Kustomize, type Order, parseBuilt } from '../kustomize/build.ts';
import { builtFrom, kustomizationIn, pathsWrittenIn } from '../kustomize/kustomization.ts';
import { unreadPluginsIn } from '../kustomize/plugins.ts';
import { type Applied, isKind, list, parse, type Reader, text } from '../reader.ts';
import type { Repository } from '../repository.ts';
import { entriesOf } from '../values.ts';
import { substitute, type Variables } from '../variables.ts';
import { elsewhere, folderIn, remoteClusterOf, sourceRefSchema } from './flux-sources.ts';

const OPT_OUT = 'kustomize.toolkit.fluxcd.io/substitute';

const postBuildSchema = z.object({
  substitute: z.record(z.string(), text).nullish(),
  substituteFrom: list(z.object({ kind: z.string(), name: z.string() })),
  substituteStrategy: text,
});

const specSchema = z.object({
  path: text,
  sourceRef: sourceRefSchema,
  targetNamespace: text,
  namePrefix: text,
  nameSuffix: text,
  components: list(z.string()),
  ignoreMissingComponents: z.boolean().nullish(),
  patches: list(z.unknown()),
  images: list(z.unknown()),
  postBuild: postBuildSchema.nullish(),
});

function packedKustomizationIn(files: Files, packing: Packing, folder: string): string | undefined {
  const file = kustomizationIn(files, folder);
  return file && !files.lacks(packing, file) ? file : undefined;
}

/** Without a kustomization, Flux takes every manifest below the folder, and each kustomization there as a whole. */
function resourcesIn(files: Files, packing: Packing, folder: string): string[] {
  const own = packedKustomizationIn(files, packing, folder);
  if (own) return [own];
  return files.namesIn(folder).flatMap((name) => {
    const path = posix.join(folder, name);
    if (files.lacks(packing, path)) return [];
    if (files.isFolder(path)) return resourcesIn(files, packing, path);
    return isYaml(path) && files.mayHoldObjects(path) ? path : [];
  });
}

/** `named` are the paths that the Kustomization itself names, as it writes them. */
function orderOf(manifest: Manifest, repository: Repository): { order: Order; packing: Packing; named: string[] } {
  const { files, side } = repository;
  const spec = parse(specSchema, manifest.object.spec);
  const { path = '', sourceRef, targetNamespace, namePrefix, nameSuffix, patches, images } = spec;
  const wanted = folderIn(repository, manifest, sourceRef, path);
  if (wanted === undefined) throw elsewhere(repository, manifest, sourceRef, spec);
  const { packing } = wanted;
  const folder = files.find(wanted.path);
  if (folder === undefined && side.rendered) return { order: { resources: [] }, packing, named: [] };
  if (folder === undefined || !files.isFolder(folder))
    throw new BadInput(`its path ${path} is not a folder of the repository`);
  const components = spec.components.flatMap((component) => {
    const found = kustomizationIn(files, `${folder || '.'}/${component}`);
    if (!found && !spec.ignoreMissingComponents)
      throw new BadInput(`its component ${component} is not in the repository`);
    return found ?? [];
  });
  const inPlace = packedKustomizationIn(files, packing, folder) !== undefined;
  const overlay = { namespace: targetNamespace, namePrefix, nameSuffix, patches, images };
  const named = [wanted.path, ...spec.components.map((component) => posix.join(wanted.path, component))];
  return { order: { resources: resourcesIn(files, packing, folder), components, overlay, inPlace }, packing, named };
}

function build(manifest: Manifest, repository: Repository): ReturnType<Kustomize['build']> {
  const { files, tools } = repository;
  const { order, packing, named } = orderOf(manifest, repository);
  const inputs = builtFrom(files, [...order.resources, ...(order.components ?? [])]);
  const kustomizations = inputs.filter(isKustomization);
  const [plugin] = kustomizations.flatMap((file) => unreadPluginsIn(files, file));
  if (plugin) throw new BadInput(`it needs the kustomize plugin ${plugin.kind}, and Flux runs none`);
  const written = kustomizations.flatMap((file) => pathsWrittenIn(files, file));
  assertPacked(files, packing, [...named, ...written, ...inputs]);
  return tools.kustomize.build(files, order);
}

function variablesOf(
  manifest: Manifest,
  repository: Repository,
  postBuild: z.infer<typeof postBuildSchema>,
): Variables | undefined {
  const { namespace } = manifest.object.metadata;
  const sources = postBuild.substituteFrom.map((wanted) => repository.find({ ...wanted, namespace }, manifest, true));
  const entries = sources.flatMap((source) => {
    const held = source ? [...entriesOf(source.object)] : [];
    repository.noteSecrets(Object.fromEntries(held), source?.object.kind === 'Secret');
    return held;
  });
  const inline = Object.entries(postBuild.substitute ?? {}).map(([name, value = '']) => [name, value] as const);
  repository.noteSecrets(Object.fromEntries(inline), false);
  const [known, open] = [new Map([...entries, ...inline]), sources.includes(undefined)];
  if (known.size === 0 && !open && postBuild.substituteStrategy !== 'Always') return undefined;
  const isStrict = (): boolean =>
    substitutesStrictly(repository.fluxVersion)
      ? !repository.setsGate('StrictPostBuildSubstitutions=false')
      : repository.setsGate('StrictPostBuildSubstitutions=true');
  return { known, open, isStrict };
}

function filledIn(built: Built, variables: Variables): Applied['objects'] {
  const { object, file } = built;
  const optsOut = [annotation(object, OPT_OUT), object.metadata.labels?.[OPT_OUT]].includes('disabled');
  if (optsOut || !/\$[${]/.test(built.text)) return [built];
  const { text: filled, standIns } = substitute(built.text, variables);
  return parseBuilt(filled, `${file}, with its variables filled in`).map((parsed) => ({
    object: parsed,
    file,
    standIns,
  }));
}

export const fluxKustomization: Reader = {
  takes: (object) => isKind(object, 'kustomize.toolkit.fluxcd.io', 'Kustomization'),
  deletes({ spec, metadata: { namespace } }) {
    const [prunes, policy] = [valueAt(spec, ['prune']) === true, valueAt(spec, ['deletionPolicy']) ?? 'MirrorPrune'];
    const earlier = listAt(spec, ['dependsOn']).map(
      (one) => `${textAt(one, ['namespace']) || namespace}/${textAt(one, ['name'])}`,
    );
    return {
      // One that is suspended will be resumed, and then prunes. It deletes nothing as it goes.
      prunes,
      cascades: valueAt(spec, ['suspend']) !== true && (policy === 'MirrorPrune' ? prunes : policy !== 'Orphan'),
      letGo: 'set spec.prune: false',
      waitsFor: earlier.map((name) => `Kustomization ${name}`),
    };
  },
  applier: ({ spec, metadata }) => ({
    manager: kustomization.name,
    policy: { prune: valueAt(spec, ['prune']) === true, force: valueAt(spec, ['force']) === true },
    release: { name: metadata.name, namespace: 'default' },
    common: valueAt(spec, ['commonMetadata']) as Applier['common'],
  }),
  sendsTo: remoteClusterOf,
  leadsTo(manifest, repository) {
    const { resources, components = [] } = orderOf(manifest, repository).order;
    return [...resources, ...components];
  },
  needs: ({ spec }) =>
    listAt(spec, ['postBuild', 'substituteFrom']).map((one) => ({
      kind: textAt(one, ['kind']),
      name: textAt(one, ['name']),
    })),
  async apply(manifest, repository) {
    const { built, unfetched } = await build(manifest, repository);
    const { postBuild } = parse(specSchema, manifest.object.spec);
    const variables = postBuild && variablesOf(manifest, repository, postBuild);
    // A child that is given a variable which had to be guessed passes the guess on.
    const inherit = (entry: Applied['objects'][number]): typeof entry =>
      holdsStandIn(entry.object) && !entry.standIns?.length ? { ...entry, standIns: manifest.standIns } : entry;
    return {
      objects: variables ? built.flatMap((entry) => filledIn(entry, variables)).map(inherit) : built,
      unfetched,
    };
  },
};
