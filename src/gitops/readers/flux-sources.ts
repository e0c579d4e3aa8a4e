// Where the sources of Flux lead: to a folder of this repository, or to a chart.
import { posix } from 'node:path';
import * as z from 'zod';
import { textAt } from '../../model/data.ts';
import type { ChartRef, Manifest, Packing, Place, Repacking } from '../../model/declared.ts';
import { BadInput } from '../../model/errors.ts';
import type { KubeObject } from '../../model/kube.ts';
import { holdsStandIn } from '../../model/stand-in.ts';
import { withoutCredentials } from '../../model/words.ts';
import { localChart } from '../local-chart.ts';
import { list, nameOf, parse, placeIn, text, Unresolvable } from '../reader.ts';
import type { Repository } from '../repository.ts';
import { type Copy, copiesInto } from './artifact-generator.ts';
import { ignoreOfInstance } from './flux-instance.ts';

export const sourceRefSchema = z.object({ kind: z.string(), name: z.string(), namespace: z.string().nullish() });
export type SourceRef = z.infer<typeof sourceRefSchema>;

const sourceSchema = z.object({
  url: z.string().default(''),
  type: z.string().nullish(),
  ignore: text,
  ref: z
    .object({ tag: text, semver: text, semverFilter: text, digest: text, commit: text, branch: text, name: text })
    .nullish(),
});

const chartSpecSchema = z.object({
  chart: z.string(),
  version: text,
  sourceRef: sourceRefSchema,
  reconcileStrategy: text,
  valuesFiles: list(z.string()),
  ignoreMissingValuesFiles: z.boolean().nullish(),
});

function findSource(
  repository: Repository,
  from: Manifest,
  { kind, name, namespace }: SourceRef,
): Manifest | undefined {
  return repository.find({ kind, name, namespace: namespace ?? from.object.metadata.namespace }, from, true);
}

/** A path in the working tree, and how the source that leads there is packed. */
export interface Folder {
  path: string;
  packing: Packing;
}

/** Has no `folder` if its source is not this repository. */
type Piece = Copy & { folder?: Folder };

/** An ArtifactGenerator cuts sources into pieces, and puts them together anew. */
function piecesOf(repository: Repository, from: Manifest, name: string, path: string): Piece[] {
  return copiesInto(repository, from, name, path).flatMap((copy) => {
    const { generator, source, origin } = copy;
    const folder = source.kind === 'ExternalArtifact' ? undefined : folderIn(repository, generator, source, origin);
    if (!folder) return copy;
    const ignore = [folder.packing.ignore ?? [], copy.ignore].flat().join('\n') || undefined;
    const isThere = repository.files.find(folder.path) !== undefined;
    return isThere ? { ...copy, folder: { ...folder, packing: { ...folder.packing, ignore } } } : [];
  });
}

function notPutTogether(repository: Repository, from: Manifest, name: string, pieces: Piece[]): Unresolvable {
  const { files } = repository;
  const content = pieces.map(({ generator, folder, ...copy }) => [
    copy,
    folder ? files.digest(files.behind(folder.path)) : findSource(repository, generator, copy.source)?.object.spec,
  ]);
  const reason = `its ExternalArtifact ${name} is put together from copies in a way that is not read`;
  return new Unresolvable(reason, [from.object.spec, content]);
}

function folderInArtifact(repository: Repository, from: Manifest, name: string, path: string): Folder | undefined {
  const pieces = piecesOf(repository, from, name, path);
  const [first] = pieces;
  if (first && (pieces.length > 1 || first.target || !first.isWhole || !first.folder))
    throw notPutTogether(repository, from, name, pieces);
  return first?.folder;
}

/** The path in the working tree that a path in a source stands for, if the source is this repository. */
export function folderIn(repository: Repository, from: Manifest, ref: SourceRef, given: string): Folder | undefined {
  const path = posix.join('.', given).replace(/^\.\/?$|\/$/, '');
  if (ref.kind === 'ExternalArtifact') return folderInArtifact(repository, from, ref.name, path);
  const source = findSource(repository, from, ref);
  const { url, ignore, ref: at } = parse(sourceSchema, source?.object.spec);
  const folder = {
    path,
    packing: { byFlux: true, ignore: source ? ignore : ignoreOfInstance(repository, from, ref.name) },
  };
  // What bootstraps Flux makes the source for the repository itself, and need not be in it.
  if (!source || ref.name === 'flux-system') return folder;
  return !at?.semver && !at?.digest && repository.isHere(url, at?.commit ?? at?.name ?? at?.tag, path)
    ? folder
    : undefined;
}

/** `order` is what is asked of the source, in which a patch or a variable may set a version. */
export function elsewhere(repository: Repository, from: Manifest, ref: SourceRef, order: unknown): Unresolvable {
  const { url, ref: at } = parse(sourceSchema, findSource(repository, from, ref)?.object.spec);
  const where = withoutCredentials(url) || `${ref.kind} ${ref.name}`;
  return new Unresolvable(`its manifests are in ${where}, and only this repository is read`, [url, at, order]);
}

export interface FoundChart {
  chart: ChartRef;
  /** Of its version. */
  place: Place;
  sources: Manifest[];
  /** Each is a `path` in the repository, or a `file` in the chart. */
  valuesFiles?: ({ path: string } | { file: string; optional: boolean })[];
}

function required(repository: Repository, from: Manifest, ref: SourceRef): Manifest {
  const source = findSource(repository, from, ref);
  if (!source) throw new BadInput(`its ${ref.kind} ${ref.name} is not in the repository`);
  return source;
}

function known(found: FoundChart, from: Manifest): FoundChart {
  if (found.chart.kind === 'folder' || !holdsStandIn(found.chart)) return found;
  const variables = [from, ...found.sources].flatMap(({ standIns }) => standIns).join(', ');
  const content = [found.chart, from.object.spec];
  throw new Unresolvable(`its chart depends on a variable that cannot be known: ${variables}`, content);
}

type ChartSpec = z.infer<typeof chartSpecSchema>;

/** source-controller's internal/helm/chart. `folder` is where the names of valuesFiles put the chart. */
function repackingOf({ valuesFiles, reconcileStrategy, sourceRef }: ChartSpec, folder: string): Repacking {
  const own = posix.join('.', folder, 'values.yaml');
  return {
    ...(reconcileStrategy === 'Revision' && sourceRef.kind !== 'HelmRepository' && { appendsDigest: true }),
    ...(valuesFiles.length > 0 && {
      appendsGeneration: true,
      dropsDefaults: !valuesFiles.some((file) => posix.join('.', file) === own),
    }),
  };
}

function valuesFilesHere(repository: Repository, from: Manifest, spec: ChartSpec): { path: string }[] {
  const { files } = repository;
  return spec.valuesFiles.flatMap((file) => {
    const wanted = folderIn(repository, from, spec.sourceRef, file);
    const path = wanted && !files.lacks(wanted.packing, wanted.path) ? files.find(wanted.path) : undefined;
    if (path) return { path };
    if (spec.ignoreMissingValuesFiles) return [];
    throw new BadInput(`the values file ${file} is not in Flux's copy of the repository`);
  });
}

/** The chart of a HelmChart's spec, which is at `path` in `from`. */
export function chartBySpec(repository: Repository, from: Manifest, given: unknown, path: string[]): FoundChart {
  const spec = parse(chartSpecSchema, given, path);
  const { chart: name, version, sourceRef } = spec;
  const place = placeIn(from, ...path, 'version');
  // In git, valuesFiles are named from the top of the repository.
  const top = sourceRef.kind === 'HelmRepository' ? '' : name;
  const repacking = repackingOf(spec, top);
  const folder = sourceRef.kind === 'HelmRepository' ? undefined : folderIn(repository, from, sourceRef, name);
  if (folder) {
    const chart = { ...localChart(repository.files, folder.path, folder.packing), ...repacking };
    return { chart, place, sources: [], valuesFiles: valuesFilesHere(repository, from, spec) };
  }

  const source = required(repository, from, sourceRef);
  const { url, type, ignore, ref } = parse(sourceSchema, source.object.spec);
  const valuesFiles = spec.valuesFiles.map((written) => {
    const file = posix.relative(posix.join('/', top), posix.join('/', written));
    // Only the chart is fetched, so a file beside it must not pass for one that is missing.
    return { file, optional: Boolean(spec.ignoreMissingValuesFiles) && !file.startsWith('../') };
  });
  const found = (chart: ChartRef, declaredAt = place): FoundChart =>
    known({ chart: { ...chart, ...repacking }, place: declaredAt, sources: [source], valuesFiles }, from);
  if (sourceRef.kind === 'HelmRepository') {
    const address = url.replace(/\/+$/, '');
    return found(
      type === 'oci' || url.startsWith('oci:')
        ? { kind: 'remote', name: `${address}/${name}`, version }
        : { kind: 'remote', repository: address, name, version },
    );
  }
  if (sourceRef.kind !== 'GitRepository')
    throw new Unresolvable(`a chart in ${sourceRef.kind} ${nameOf(source.object)} cannot be fetched`, [
      source.object.spec,
      from.object.spec,
    ]);
  const revision = ref?.commit ?? ref?.name ?? ref?.semver ?? ref?.tag ?? ref?.branch ?? 'master';
  const ranging = revision === ref?.semver && { range: {} };
  return found(
    { kind: 'git', url, ref: revision, path: name, byFlux: true, ignore, ...ranging },
    placeIn(source, 'spec', 'ref'),
  );
}

/** One chart, with any files that are merged into its values.yaml or take its place. */
function chartInArtifact(repository: Repository, from: Manifest, name: string): FoundChart {
  const { files } = repository;
  const pieces = piecesOf(repository, from, name, '');
  const [first, ...overlays] = pieces;
  if (!first) throw new BadInput(`nothing in the repository makes its ExternalArtifact ${name}`);
  const { generator, source, folder } = first;
  // A packaged chart unpacks into a folder of its own name.
  const isPackaged = !folder && source.kind === 'OCIRepository' && !first.origin;
  const isValues = ({ target, isWhole }: Piece): boolean =>
    isWhole &&
    (isPackaged ? /^([^/]+\/)?values\.yaml$/.test(target) : target === posix.join(first.target, 'values.yaml'));
  const paths = overlays.flatMap((piece) => (isValues(piece) && piece.folder && files.find(piece.folder.path)) || []);
  if (!first.isWhole || !(folder || isPackaged) || paths.length < overlays.length)
    throw notPutTogether(repository, from, name, pieces);
  const place = placeIn(from, 'spec', 'chartRef');
  const found: FoundChart = folder
    ? { chart: localChart(files, folder.path, folder.packing), place, sources: [] }
    : chartByRef(repository, generator, source);
  const replacing = overlays.findLastIndex(({ strategy }) => strategy !== 'Merge');
  return {
    ...found,
    chart: { ...found.chart, ...(replacing >= 0 && { dropsDefaults: true }) },
    sources: [generator, ...found.sources],
    valuesFiles: paths.slice(Math.max(replacing, 0)).map((path) => ({ path })),
  };
}

export function chartByRef(repository: Repository, from: Manifest, ref: SourceRef): FoundChart {
  if (ref.kind === 'ExternalArtifact') return chartInArtifact(repository, from, ref.name);
  const source = required(repository, from, ref);
  if (ref.kind === 'HelmChart') {
    const found = chartBySpec(repository, source, source.object.spec, ['spec']);
    return { ...found, sources: [source, ...found.sources] };
  }
  const { url, ref: at } = parse(sourceSchema, source.object.spec);
  const key = (['digest', 'semver', 'tag'] as const).find((field) => at?.[field]);
  const version = (key && at?.[key]) ?? 'latest';
  const chart: ChartRef = {
    kind: 'remote',
    name: url.replace(/\/+$/, ''),
    version,
    appendsDigest: !repository.setsGate('DisableChartDigestTracking=true'),
    ...(key === 'semver' && { range: { filter: at?.semverFilter } }),
  };
  return known({ chart, place: placeIn(source, 'spec', 'ref', key ?? 'tag'), sources: [source] }, from);
}

/** The cluster that a Kustomization or a HelmRelease applies to, where that is not its own. */
export function remoteClusterOf({ spec }: KubeObject): string | undefined {
  return ['secretRef', 'configMapRef'].map((key) => textAt(spec, ['kubeConfig', key, 'name'])).find(Boolean);
}
