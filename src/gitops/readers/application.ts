import { lstatSync } from 'node:fs';
import { posix } from 'node:path';
import { isRange } from '../../chart/declared/ranges.ts';
import type { ReleaseName } from '../../model/chart.ts';
import type { Values } from '../../model/data.ts';
import type { ChartRef, Declared, Manifest } from '../../model/declared.ts';
import { isInFolder } from '../../model/folders.ts';
import { withoutCredentials } from '../../model/words.ts';
import { objectsAmong } from '../../tools/manifest.ts';
import { type Files, fitsLoosely } from '../files.ts';
import type { Order } from '../kustomize/build.ts';
import { kustomizationIn } from '../kustomize/kustomization.ts';
import { filesBehind, localChart, ownObjects } from '../local-chart.ts';
import { filesNamedIn, textOfSettings } from '../named-files.ts';
import { type Applied, isKind, placeIn, type Reader, resolved, unresolved } from '../reader.ts';
import type { Repository } from '../repository.ts';
import {
  overridesOf,
  policyOf,
  pruningOf,
  releaseIn,
  type Source,
  type Spec,
  setsAnything,
  sourcesOf,
  specOf,
  specSchema,
} from './application-spec.ts';
import { valuesOf } from './application-values.ts';
import { helmChartsIn } from './helm-charts.ts';

/** What a source is. Like Argo CD, this goes by what its folder holds. */
type Shape =
  | { kind: 'chart'; chart: ChartRef }
  | { kind: 'kustomization'; file: string; order: Order }
  | { kind: 'manifests'; files: string[] }
  | { kind: 'unread'; reason: string; files: string[] };

const OVERLAY = ['namespace', 'namePrefix', 'nameSuffix', 'commonLabels', 'commonAnnotations', 'patches'];

/** As `kustomize edit set image` reads old=new:tag@digest. */
function imageOf(written: string): Values {
  const [, name, newName, newTag, digest] = /^(?:(.*?)=)?(.*?)(?::([^:/@]+))?(?:@(.*))?$/s.exec(written) ?? [];
  return { name: name ?? newName, ...(name && { newName }), ...(newTag && { newTag }), ...(digest && { digest }) };
}

/** What Argo CD adds to a kustomization. */
function overlayOf({ kustomize }: Source): Values | undefined {
  if (!kustomize) return undefined;
  const { images, replicas, commonLabels: pairs, labelWithoutSelector, labelIncludeTemplates } = kustomize;
  return {
    ...Object.fromEntries(Object.entries(kustomize).filter(([key]) => OVERLAY.includes(key))),
    ...(images.length > 0 && { images: images.map(imageOf) }),
    ...(replicas.length > 0 && { replicas }),
    ...(labelWithoutSelector === true && {
      commonLabels: undefined,
      labels: [{ pairs, includeTemplates: labelIncludeTemplates }],
    }),
  };
}

function manifestsIn({ files }: Repository, folder: string, { directory }: Source): string[] {
  const { recurse, include = '', exclude = '' } = directory ?? {};
  // Argo CD chooses a symlink to a file by the link's own name, and enters none to a folder: getPotentiallyValidManifests.
  const chosen = files.named.filter((file) => {
    if (!isInFolder(file, folder)) return false;
    const name = posix.relative(folder, file);
    const isWanted = (!include || fitsLoosely(name, include)) && !(exclude && fitsLoosely(name, exclude));
    return /\.(ya?ml|json|jsonnet)$/.test(name) && (recurse || !name.includes('/')) && isWanted;
  });
  return chosen.flatMap((file) => files.find(file) ?? []);
}

function isSymlink(files: Files, path: string): boolean {
  return lstatSync(posix.resolve(files.dir, posix.join('.', path))).isSymbolicLink();
}

function shapeInFolder(repository: Repository, folder: string, source: Source): Shape {
  const { files } = repository;
  const [isHelm, isKustomize, isPlain] = [source.helm, source.kustomize, source.directory].map(setsAnything);
  // Argo CD looks through a folder without entering it if it is a symlink, and so finds nothing there.
  if (!isHelm && !isKustomize && !source.plugin && isSymlink(files, source.path ?? ''))
    return { kind: 'manifests', files: [] };
  const file = isPlain ? undefined : kustomizationIn(files, folder);
  if (!isPlain && !isKustomize && (isHelm || !file) && files.find(folder, 'Chart.yaml'))
    return { kind: 'chart', chart: localChart(files, folder) };
  if (file) {
    const components = source.kustomize?.components.flatMap(
      (entry) => kustomizationIn(files, posix.join(folder, entry)) ?? [],
    );
    const overlay = overlayOf(source);
    return { kind: 'kustomization', file, order: { resources: [file], components, overlay, inPlace: true } };
  }
  const manifests = manifestsIn(repository, folder, source);
  if (!source.plugin && !manifests.some((name) => name.endsWith('.jsonnet')))
    return { kind: 'manifests', files: manifests };
  return {
    kind: 'unread',
    reason: `${source.plugin ? 'a plugin' : 'Jsonnet'} renders it`,
    files: files.behind(folder).filter((name) => !name.endsWith('.md')),
  };
}

function shapeOf(repository: Repository, source: Source): Shape {
  const { repoURL, targetRevision: version, chart, path } = source;
  const address = repoURL.replace(/\/+$/, '');
  const ranging = isRange(version ?? '') && { range: {} };
  if (chart && /^https?:/.test(address))
    return { kind: 'chart', chart: { kind: 'remote', repository: address, name: chart, version, byArgo: true } };
  if (chart || address.startsWith('oci:')) {
    // With oci://, the address is the chart's own. Without, it is a registry's.
    const isWhole = address.startsWith('oci:') && (!chart || address.endsWith(`/${chart}`));
    const name = isWhole ? address : `oci://${address.replace('oci://', '')}/${chart}`;
    return { kind: 'chart', chart: { kind: 'remote', name, version, byArgo: true, ...ranging } };
  }
  if (path === undefined) return { kind: 'manifests', files: [] };
  if (repository.isHere(repoURL, version, path)) {
    const folder = repository.files.find(path);
    if (folder !== undefined && repository.files.isFolder(folder)) return shapeInFolder(repository, folder, source);
    return { kind: 'unread', reason: `its path ${path} is not a folder of the repository`, files: [] };
  }
  if (source.helm)
    return { kind: 'chart', chart: { kind: 'git', url: repoURL, ref: version || 'HEAD', path, ...ranging } };
  if (repository.side.rendered) return { kind: 'manifests', files: [] };
  const reason = `its manifests are in ${withoutCredentials(repoURL)}, and only this repository is read`;
  return { kind: 'unread', reason, files: [] };
}

function releaseOf({ object }: Manifest, { destination }: Spec, { helm }: Source): ReleaseName {
  return releaseIn(helm?.releaseName ?? object.metadata.name, destination.namespace, helm?.namespace);
}

function releasesOf(manifest: Manifest, repository: Repository, spec: Spec, index: number, source: Source): Declared[] {
  const shape = shapeOf(repository, source);
  const only = spec.sourceHydrator ? ['sourceHydrator', 'drySource'] : ['source'];
  const at = ['spec', ...(spec.sources.length > 0 ? ['sources', index] : only)];
  const place = placeIn(manifest, ...at, 'targetRevision');
  const policy: Values = policyOf(spec, manifest.object, repository);
  switch (shape.kind) {
    case 'manifests':
      return [];
    case 'unread': {
      const { files, reason } = shape;
      const content = [source, spec.destination, repository.files.digest(files)];
      const named = filesNamedIn(repository, '', files.join('\n'));
      return [unresolved(manifest, reason, content, { part: source.path, place, files, named })];
    }
    case 'kustomization': {
      const { overlay, components } = shape.order;
      const around = { above: [], overlay, components, namespace: spec.destination.namespace, policy };
      return helmChartsIn(manifest, repository, shape.file, around);
    }
    case 'chart': {
      const { chart } = shape;
      const deployment = {
        chart,
        release: releaseOf(manifest, spec, source),
        manager: 'argocd',
        policy: {
          ...policy,
          skipCrds: source.helm?.skipCrds ?? false,
          ...(source.helm?.skipSchemaValidation && { skipSchemaValidation: true }),
        },
        patches: [],
      };
      const file = chart.kind === 'folder' ? posix.join(chart.path, 'Chart.yaml') : undefined;
      const details = {
        part: source.helm?.releaseName ?? source.chart ?? source.path,
        ...(file
          ? {
              place: { file, path: ['dependencies'] },
              files: [
                file,
                ...filesBehind(repository.files, chart),
                ...overridesOf(source, manifest.object, repository),
              ],
            }
          : { place }),
      };
      return [resolved(manifest, deployment, valuesOf(manifest, repository, spec, source, chart), details)];
    }
  }
}

/** A plugin is taken for the Helm or kustomize that it runs, but its settings may hold values or fill in variables. */
function pluginSettingsOf(manifest: Manifest, repository: Repository, source: Source): Declared[] {
  const { env, parameters }: Values = source.plugin ?? {};
  if (!setsAnything({ env, parameters }) || shapeOf(repository, source).kind === 'unread') return [];
  const details = {
    kind: 'plugin',
    part: `plugin for ${source.chart ?? source.path}`,
    named: filesNamedIn(repository, posix.join(source.path ?? '', 'plugin'), textOfSettings([env, parameters])),
  };
  return [
    unresolved(manifest, 'what its plugin makes of its env and parameters is not read', [env, parameters], details),
  ];
}

async function objectsOf(manifest: Manifest, repository: Repository, spec: Spec, source: Source): Promise<Applied> {
  const { files, tools } = repository;
  const shape = shapeOf(repository, source);
  if (shape.kind === 'kustomization') {
    const { built, unfetched } = await tools.kustomize.build(files, shape.order);
    return { objects: built, unfetched };
  }
  if (shape.kind === 'manifests')
    return {
      objects: shape.files.flatMap((file) => objectsAmong(files.documents(file)).map((object) => ({ object, file }))),
    };
  if (shape.kind === 'unread' || shape.chart.kind !== 'folder') return { objects: [] };
  const { values } = valuesOf(manifest, repository, spec, source, shape.chart);
  return { objects: await ownObjects(repository, shape.chart.path, releaseOf(manifest, spec, source), values) };
}

export const application: Reader = {
  takes: (object) => isKind(object, 'argoproj.io', 'Application'),
  usualNamespace: 'argocd',
  deletes: ({ spec, metadata }) => ({
    ...pruningOf(specSchema.safeParse(spec).data),
    cascades: String(metadata.finalizers).includes('resources-finalizer.argocd.argoproj.io'),
    letGo: 'turn its pruning off, and take its finalizer out',
  }),
  applier(object, repository) {
    const spec = specSchema.safeParse(object.spec).data ?? specSchema.parse({});
    const release = { name: object.metadata.name, namespace: spec.destination.namespace ?? 'default' };
    return { manager: 'argocd', policy: policyOf(spec, object, repository), release };
  },
  sendsTo({ spec }) {
    const { name, server } = specSchema.safeParse(spec).data?.destination ?? {};
    return [name, server].find((cluster) => cluster && !/^in-cluster$|\/\/kubernetes\.default\.svc/.test(cluster));
  },
  leadsTo: ({ object }, repository) =>
    sourcesOf(specOf(object, repository)).flatMap((source) => {
      const [shape, overrides] = [shapeOf(repository, source), overridesOf(source, object, repository)];
      if (shape.kind === 'kustomization') return [shape.file, ...(shape.order.components ?? []), ...overrides];
      if (shape.kind !== 'chart') return [...shape.files, ...overrides];
      return shape.chart.kind === 'folder' ? [posix.join(shape.chart.path, 'Chart.yaml'), ...overrides] : [];
    }),
  async apply(manifest, repository) {
    const spec = specOf(manifest.object, repository);
    const parts: Applied[] = [];
    for (const source of sourcesOf(spec)) parts.push(await objectsOf(manifest, repository, spec, source));
    const objects = parts
      .flatMap((part) => part.objects)
      .map(({ object, file }) => {
        const namespace = object.metadata.namespace || spec.destination.namespace;
        return { file, object: { ...object, metadata: { ...object.metadata, namespace } } };
      });
    return { objects, unfetched: parts.flatMap(({ unfetched = [] }) => unfetched) };
  },
  releases(manifest, repository) {
    const spec = specOf(manifest.object, repository);
    return sourcesOf(spec).flatMap((source, index) => [
      ...releasesOf(manifest, repository, spec, index, source),
      ...pluginSettingsOf(manifest, repository, source),
    ]);
  },
};
