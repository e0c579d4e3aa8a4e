import * as z from 'zod';
import { type Policy, policySchema } from '../../managers/argocd/policy.ts';
import { list, map, text } from '../reader.ts';

const flag = z.boolean().nullish();

const helmSchema = z.object({
  releaseName: text,
  namespace: text,
  valueFiles: list(z.string()),
  ignoreMissingValueFiles: flag,
  values: text,
  valuesObject: map,
  parameters: list(z.object({ name: z.string(), value: text, forceString: flag })),
  fileParameters: list(z.object({ name: z.string(), path: z.string() })),
  skipCrds: flag,
});

const sourceSchema = z.object({
  repoURL: z.string(),
  targetRevision: text,
  chart: text,
  path: text,
  ref: text,
  helm: helmSchema.nullish(),
  kustomize: z.looseObject({ components: list(z.string()) }).nullish(),
  directory: z.object({ recurse: flag, include: text, exclude: text }).nullish(),
  plugin: z.object({ name: text }).nullish(),
});

export const specSchema = z.object({
  source: sourceSchema.nullish(),
  sources: list(sourceSchema),
  destination: z.object({ namespace: text, name: text, server: text }).partial().default({}),
  syncPolicy: z
    .object({
      automated: z.object({ prune: flag, selfHeal: flag, enabled: flag }).nullish(),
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

export function policyOf({ syncPolicy, ignoreDifferences }: Spec): Policy {
  const { automated, syncOptions = [] } = syncPolicy ?? {};
  return policySchema.parse({
    serverSideApply: syncOptions.includes('ServerSideApply=true'),
    replace: syncOptions.includes('Replace=true'),
    // Whoever syncs by hand is offered the prune, and sooner or later takes it.
    prune: automated && automated.enabled !== false ? automated.prune === true : true,
    ignoreDifferences: ignoreDifferences.filter(({ jsonPointers }) => jsonPointers.length > 0),
  });
}
