import { posix } from 'node:path';
import * as z from 'zod';
import {
  driftSchema,
  installSchema,
  type Policy,
  uninstallSchema,
  upgradeSchema,
  upgradesServerSide,
} from '../../managers/flux/policy.ts';
import type { ReleaseName } from '../../model/chart.ts';
import { type Values, valueAt } from '../../model/data.ts';
import type { Manifest } from '../../model/declared.ts';
import { BadInput } from '../../model/errors.ts';
import { annotating } from '../../model/patches.ts';
import { sha256 } from '../../tools/digest.ts';
import { filesBehind } from '../local-chart.ts';
import { isKind, list, map, parse, type Reader, resolved, text, unresolved } from '../reader.ts';
import type { Repository } from '../repository.ts';
import { ValuesBuilder } from '../values.ts';
import { chartByRef, chartBySpec, type FoundChart, remoteClusterOf, sourceRefSchema } from './flux-sources.ts';
import { addFluxValues, valuesFromSchema } from './flux-values.ts';

const specSchema = z.object({
  chart: z.object({ spec: z.unknown() }).nullish(),
  chartRef: sourceRefSchema.nullish(),
  releaseName: text,
  targetNamespace: text,
  storageNamespace: text,
  values: map,
  valuesFrom: list(valuesFromSchema),
  postRenderers: list(z.object({ kustomize: map })),
  commonMetadata: z.object({ labels: map, annotations: map }).nullish(),
});
type Spec = z.infer<typeof specSchema>;

/** internal/release/name.go in helm-controller. */
function shortened(name: string): string {
  return name.length > 53 ? `${name.slice(0, 40)}-${sha256(name).slice(0, 12)}` : name;
}

function releaseOf({ object }: Manifest, { releaseName, targetNamespace, storageNamespace }: Spec): ReleaseName {
  const { name, namespace = 'default' } = object.metadata;
  return {
    name: shortened(releaseName ?? (targetNamespace ? `${targetNamespace}-${name}` : name)),
    namespace: targetNamespace ?? namespace,
    storage: storageNamespace ?? namespace,
  };
}

function policyOf({ object: { spec } }: Manifest, repository: Repository): Policy {
  const part = <T extends z.ZodObject>(key: string, schema: T): z.output<T> =>
    parse(z.object(schema.shape), valueAt(spec, [key]), ['spec', key]) as z.output<T>;
  const skips = valueAt(spec, ['install', 'skipCRDs']) === true && !valueAt(spec, ['install', 'crds']);
  const uninstall = part('uninstall', uninstallSchema);
  return {
    install: {
      ...(repository.setsGate('UseHelm3Defaults=true') && { serverSideApply: false }),
      ...part('install', installSchema),
      ...(skips && { crds: 'Skip' }),
    },
    upgrade: part('upgrade', upgradeSchema),
    ...(uninstall.disableHooks && { uninstall }),
    driftDetection: part('driftDetection', driftSchema),
    version: repository.fluxVersion,
  };
}

function chartOf(manifest: Manifest, repository: Repository, { chart, chartRef }: Spec): FoundChart {
  if (chartRef) return chartByRef(repository, manifest, chartRef);
  if (!chart) throw new BadInput('spec: expected chart or chartRef');
  return chartBySpec(repository, manifest, chart.spec, ['spec', 'chart', 'spec']);
}

function valuesOf(manifest: Manifest, repository: Repository, spec: Spec, found: FoundChart): ValuesBuilder {
  const builder = new ValuesBuilder(repository, manifest);
  for (const entry of found.valuesFiles ?? []) {
    if ('path' in entry) builder.addFile(entry.path);
    else builder.values.layers.push(entry);
  }
  // Neither shows in the chart's address or in the values, and a change to either is one to the release.
  const { chart } = found;
  if (chart.kind !== 'manifests' && chart.dropsDefaults) builder.unread.push('no defaults');
  if ((chart.kind === 'folder' || chart.kind === 'git') && chart.appendsDigest) builder.unread.push('revision');
  addFluxValues(builder, spec.valuesFrom, spec.values, manifest.object.metadata.namespace);
  return builder;
}

function patchesOf({ postRenderers, commonMetadata }: Spec): Values[] {
  const layers = postRenderers.map(({ kustomize: { patches, images, patchesStrategicMerge, patchesJson6902 } }) => ({
    images,
    patches: [
      ...parse(list(z.unknown()), patches ?? []),
      // Until helm.toolkit.fluxcd.io/v2, these held objects where kustomize has text.
      ...parse(list(map), patchesStrategicMerge ?? []).map((patch) => ({ patch: JSON.stringify(patch) })),
      ...parse(list(map), patchesJson6902 ?? []).map(({ target, patch }) => ({ target, patch: JSON.stringify(patch) })),
    ],
  }));
  // Labels keep nothing from being deleted, and annotations may.
  const annotations = commonMetadata?.annotations ?? {};
  return Object.keys(annotations).length > 0 ? [...layers, annotating(annotations, { name: '.*' })] : layers;
}

export const helmRelease: Reader = {
  takes: (object) => isKind(object, 'helm.toolkit.fluxcd.io', 'HelmRelease'),
  deletes: ({ spec }) => ({ prunes: true, cascades: valueAt(spec, ['suspend']) !== true }),
  sendsTo: remoteClusterOf,
  leadsTo(manifest, repository) {
    const { chart } = chartOf(manifest, repository, parse(specSchema, manifest.object.spec));
    return chart.kind === 'folder' ? [posix.join(chart.path, 'Chart.yaml')] : [];
  },
  releases(manifest, repository) {
    const spec = parse(specSchema, manifest.object.spec);
    const found = chartOf(manifest, repository, spec);
    const details = {
      place: found.place,
      files: [...found.sources.map(({ file }) => file), ...filesBehind(repository.files, found.chart)],
    };
    try {
      const deployment = {
        chart: found.chart,
        release: releaseOf(manifest, spec),
        manager: 'flux',
        policy: policyOf(manifest, repository),
        patches: patchesOf(spec),
      };
      const builder = valuesOf(manifest, repository, spec, found);
      if (deployment.policy.upgrade.force && upgradesServerSide(deployment.policy) === undefined)
        builder.standIns.push('whether upgrade.force applies (only to a release that was installed before Flux 2.8)');
      return [resolved(manifest, deployment, builder, details)];
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      // The bump may be in its source, and must still show.
      const chart = found.chart.kind === 'folder' ? found.chart.digest : found.chart;
      return [unresolved(manifest, error.message, [manifest.object.spec, chart], details)];
    }
  },
};
