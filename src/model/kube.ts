export interface Metadata {
  name: string;
  generateName?: string;
  namespace?: string;
  uid?: string;
  generation?: number;
  resourceVersion?: string;
  creationTimestamp?: string;
  deletionTimestamp?: string;
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
  finalizers?: string[];
  managedFields?: { manager?: string; subresource?: string; fieldsV1?: object }[];
  ownerReferences?: { apiVersion: string; kind: string; name: string; uid: string; controller?: boolean }[];
}

export interface KubeObject {
  apiVersion: string;
  kind: string;
  metadata: Metadata;
  [field: string]: unknown;
}

export interface Ref {
  apiVersion: string;
  kind: string;
  name: string;
  namespace?: string;
}

export interface Condition {
  type: string;
  status: string;
  reason?: string;
  message?: string;
  observedGeneration?: number;
  lastTransitionTime?: string;
}

export interface Schema {
  type?: string;
  format?: string;
  description?: string;
  default?: unknown;
  enum?: unknown[];
  pattern?: string;
  nullable?: boolean;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: boolean;
  exclusiveMaximum?: boolean;
  multipleOf?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  minProperties?: number;
  maxProperties?: number;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  not?: Schema;
  'x-kubernetes-int-or-string'?: boolean;
  'x-kubernetes-preserve-unknown-fields'?: boolean;
  'x-kubernetes-embedded-resource'?: boolean;
  'x-kubernetes-list-type'?: string;
  'x-kubernetes-list-map-keys'?: string[];
  'x-kubernetes-map-type'?: string;
  'x-kubernetes-validations'?: { rule: string; message?: string; messageExpression?: string }[];
}

export interface CrdVersion {
  name: string;
  served: boolean;
  storage: boolean;
  deprecated?: boolean;
  schema?: { openAPIV3Schema?: Schema };
  subresources?: { status?: object; scale?: object };
}

export interface CrdNames {
  kind: string;
  plural: string;
  singular?: string;
  listKind?: string;
  shortNames?: string[];
  categories?: string[];
}

export interface CrdSpec {
  group: string;
  scope: string;
  names: CrdNames;
  versions: CrdVersion[];
  conversion?: {
    strategy: string;
    webhook?: { clientConfig?: { caBundle?: string; service?: { name: string; namespace: string; port?: number } } };
  };
}

export interface Crd extends KubeObject {
  spec: CrdSpec;
  status?: { acceptedNames?: CrdNames; storedVersions?: string[]; conditions?: Condition[] };
}

export const CRD = { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition' } as const;
export const NAMESPACE = { apiVersion: 'v1', kind: 'Namespace' } as const;
export const KEEP = 'helm.sh/resource-policy';
export const HOOK = 'helm.sh/hook';

export function groupOf(apiVersion: string): string {
  return apiVersion.includes('/') ? apiVersion.slice(0, apiVersion.indexOf('/')) : '';
}

export function versionOf({ apiVersion }: KubeObject): string {
  return apiVersion.slice(apiVersion.indexOf('/') + 1);
}

/** A CRD's name is its plural and its group. */
export function groupOfCrd(name: string): string {
  return name.slice(name.indexOf('.') + 1);
}

export function isCrd(object: KubeObject): object is Crd {
  return object.kind === CRD.kind && groupOf(object.apiVersion) === groupOf(CRD.apiVersion);
}

/** Whether Kubernetes itself serves the object's group. */
export function isBuiltIn({ apiVersion }: { apiVersion: string }): boolean {
  return /^(\w*|(\w+|rbac\.authorization|flowcontrol\.apiserver)\.k8s\.io)$/.test(groupOf(apiVersion));
}

export function refOf({ apiVersion, kind, metadata }: KubeObject, defaultNamespace?: string): Ref {
  return { apiVersion, kind, name: metadata.name, namespace: metadata.namespace || defaultNamespace };
}

/** Identifies an object whichever version of its API names it. */
export function refKey(ref: Ref): string {
  return [groupOf(ref.apiVersion), ref.kind, ref.namespace ?? '', ref.name].join('/');
}

export function annotation(object: { metadata: Metadata }, key: string): string {
  return String(object.metadata.annotations?.[key] ?? '');
}

/** The entries of a comma-separated annotation. */
export function annotationList(object: { metadata: Metadata }, key: string): string[] {
  return annotation(object, key)
    .split(',')
    .map((entry) => entry.trim())
    .filter(Boolean);
}

export function isHook(object: { metadata: Metadata }): boolean {
  return Boolean(annotation(object, HOOK) || annotation(object, 'argocd.argoproj.io/hook'));
}

export function isKept(object: { metadata: Metadata }): boolean {
  return annotation(object, KEEP).trim().toLowerCase() === 'keep';
}

export function storageVersion(spec: CrdSpec): CrdVersion | undefined {
  return spec.versions.find((version) => version.storage);
}

/** The storage version where that is served, since it needs no conversion. Otherwise the first that is. */
export function servedVersion({ versions }: CrdSpec): CrdVersion | undefined {
  const served = versions.filter((version) => version.served);
  return served.find(({ storage }) => storage) ?? served[0];
}

export function defines(spec: CrdSpec, object: { apiVersion: string; kind: string }): boolean {
  return spec.group === groupOf(object.apiVersion) && spec.names.kind === object.kind;
}

/** Whether a program's log speaks of this CRD, by its kind or its name. */
export function isNamedIn(log: string, { spec: { names, group } }: Crd): boolean {
  return log.split(/\W/).includes(names.kind) || log.includes(`${names.plural}.${group}`);
}

/** Whether other objects may need this one to be there before them. */
export function comesFirst(object: KubeObject): boolean {
  return isCrd(object) || object.kind === NAMESPACE.kind;
}

/** Which versions a CRD has, serves and stores, as text to compare. */
export function apiVersionsOf({ versions }: CrdSpec): string {
  return (Array.isArray(versions) ? versions : [])
    .map(({ name, served, storage }) => `${name}${served ? '' : ' unserved'}${storage ? ' stored' : ''}`)
    .sort()
    .join();
}
