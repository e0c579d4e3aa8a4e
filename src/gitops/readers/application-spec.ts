import * as z from 'zod';
import { type Policy, policySchema } from '../../managers/argocd/policy.ts';
import type { ReleaseName } from '../../model/chart.ts';
import { isRecord, memo } from '../../model/data.ts';
import type { Owner } from '../../model/declared.ts';
import type { KubeObject } from '../../model/kube.ts';
import { isYaml } from '../files.ts';
import { list, map, parse, text } from '../reader.ts';
import type { Repository } from '../repository.ts';

const flag = z.boolean().nullish();

const helmSchema = z.looseObject({
  releaseName: text,
  namespace: text,
  valueFiles: list(z.string()),
  ignoreMissingValueFiles: flag,
  values: text,
  valuesObject: map,
  // Argo CD takes a key in any case, and its Image Updater writes forcestring.
  parameters: list(z.object({ name: z.string(), value: text, forceString: flag, forcestring: flag })),
  fileParameters: list(z.object({ name: z.string(), path: z.string() })),
  skipCrds: flag,
  skipSchemaValidation: flag,
});

const sourceSchema = z.object({
  repoURL: z.string(),
  targetRevision: text,
  chart: text,
  path: text,
  ref: text,
  helm: helmSchema.nullish(),
  kustomize: z
    .looseObject({
      components: list(z.string()),
      images: list(z.string()),
      replicas: list(z.object({ name: z.string(), count: z.coerce.number() })),
    })
    .nullish(),
  directory: z.looseObject({ recurse: flag, include: text, exclude: text }).nullish(),
  plugin: z.looseObject({ name: text }).nullish(),
});

export const specSchema = z.object({
  source: sourceSchema.nullish(),
  sources: list(sourceSchema),
  sourceHydrator: z.object({ drySource: sourceSchema }).nullish(),
  project: text,
  destination: z.object({ namespace: text, name: text, server: text }).partial().default({}),
  syncPolicy: z
    .object({
      automated: z.object({ prune: flag, selfHeal: flag, enabled: flag, allowEmpty: flag }).nullish(),
      syncOptions: list(z.string()),
    })
    .nullish(),
  ignoreDifferences: list(z.object({ group: text, kind: z.string(), name: text, jsonPointers: list(z.string()) })),
});

export type Spec = z.infer<typeof specSchema>;
export type Source = z.infer<typeof sourceSchema>;
export const NO_HELM = helmSchema.parse({});

export function sourcesOf({ source, sources }: Spec): Source[] {
  return sources.length > 0 || !source ? sources : [source];
}

/** Argo CD drops a `helm`, `kustomize` or `directory` that sets nothing: NormalizeSource in its util/argo/argo.go. */
export function setsAnything(settings: unknown): boolean {
  const isSet = (value: unknown): boolean =>
    typeof value === 'object' && value ? Object.keys(value).length > 0 : Boolean(value);
  return isRecord(settings) && Object.values(settings).some(isSet);
}

/** RFC 7386. */
export function mergePatch(target: unknown, patch: unknown): unknown {
  if (!isRecord(patch)) return patch;
  const merged = new Map(Object.entries(isRecord(target) ? target : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else merged.set(key, mergePatch(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

/** The files in a source's folder that Argo CD lays over it: mergeSourceParameters in its reposerver. */
export function overridesOf(source: Source, { metadata }: KubeObject, repository: Repository): string[] {
  const { repoURL, targetRevision, chart, path } = source;
  if (chart || path === undefined || !repository.isHere(repoURL, targetRevision, path)) return [];
  // An Application outside Argo CD's own namespace goes by the longer name.
  return ['', `-${metadata.name}`, `-${metadata.namespace}_${metadata.name}`].flatMap(
    (suffix) => repository.files.find(path, `.argocd-source${suffix}.yaml`) ?? [],
  );
}

function overridden(source: Source, object: KubeObject, repository: Repository): Source {
  const { repoURL, targetRevision, chart, path } = source;
  return overridesOf(source, object, repository).reduce((merged, file) => {
    const [patch = {}] = repository.files.documents(file);
    return parse(sourceSchema, mergePatch(mergePatch(merged, patch), { repoURL, targetRevision, chart, path }), [file]);
  }, source);
}

/** An Application's spec, with its sources as Argo CD renders them. */
export function specOf(object: KubeObject, repository: Repository): Spec {
  const { source, sources, ...rest } = parse(specSchema, object.spec);
  const whole = (written: Source): Source => overridden(written, object, repository);
  // What is synced is what the hydrator renders from this.
  if (rest.sourceHydrator) return { ...rest, source: whole(rest.sourceHydrator.drySource), sources: [] };
  return { ...rest, source: source && whole(source), sources: sources.map(whole) };
}

/** `namespace` is where objects go that name none, and `seen` is the one that Helm is told. */
export function releaseIn(name: string, namespace: string | undefined, seen: string | undefined): ReleaseName {
  const home = namespace ?? seen ?? 'default';
  return { name, namespace: home, ...(seen && seen !== home && { templateNamespace: seen }) };
}

/** Whoever syncs by hand is offered the prune, and sooner or later takes it. An automatic sync will not prune all. */
export function pruningOf(spec: Spec | undefined): Pick<Owner, 'prunes' | 'keepsLast'> {
  const { automated } = spec?.syncPolicy ?? {};
  if (!automated || automated.enabled === false) return { prunes: true };
  return { prunes: automated.prune === true, keepsLast: !automated.allowEmpty };
}

const labels = new WeakMap<Repository, string>();

/** The label that Argo CD tracks by, if the repository sets it up so: in argocd-cm or its chart's values, or by being 2.x. */
function trackingLabelIn(repository: Repository): string {
  const { files } = repository;
  return memo(labels, repository, () => {
    const setting = (pattern: RegExp): string | undefined =>
      files.all
        .filter(isYaml)
        .flatMap((file) => (files.mentions(file, pattern) ? (pattern.exec(files.text(file))?.[1] ?? []) : []))[0];
    const isOld = setting(/^[^#\n]*(argoproj\/(argo-cd\/|argocd:)v2\.)/m);
    const method = setting(/^ *application\.resourceTrackingMethod: *["']?([\w+]+)/m) ?? (isOld && 'label');
    if (method !== 'label') return '';
    return setting(/^ *application\.instanceLabelKey: *["']?([\w./-]+)/m) ?? 'app.kubernetes.io/instance';
  });
}

export function policyOf(spec: Spec, { metadata: { name } }: KubeObject, repository: Repository): Policy {
  const has = (option: string): boolean => spec.syncPolicy?.syncOptions.includes(option) ?? false;
  const spares = [...(has('Prune=false') ? ['prune'] : []), ...(has('Delete=false') ? ['cascade'] : [])];
  const label = trackingLabelIn(repository);
  return policySchema.parse({
    serverSideApply: has('ServerSideApply=true'),
    replace: has('Replace=true'),
    prune: pruningOf(spec).prunes,
    ...(has('ApplyOutOfSyncOnly=true') && { applyOutOfSyncOnly: true }),
    ...(spares.length > 0 && { spares }),
    ...(label && { tracking: { label, name } }),
    ignoreDifferences: spec.ignoreDifferences.filter(({ jsonPointers }) => jsonPointers.length > 0),
  });
}
