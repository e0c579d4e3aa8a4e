import * as z from 'zod';
import { managerNamed } from '../managers/managers.ts';
import { fieldPath, type Path, unique, type Values } from '../model/data.ts';
import type { Applier, Declared, Deleting, Deployment, Manifest, Owner, Place } from '../model/declared.ts';
import { BadInput } from '../model/errors.ts';
import { groupOf, type KubeObject } from '../model/kube.ts';
import { digestOf } from '../tools/digest.ts';
import type { Built, Unfetched } from './kustomize/build.ts';
import type { Repository, Wanted } from './repository.ts';
import type { ValuesBuilder } from './values.ts';

/** What an object applies in turn. */
export interface Applied {
  objects: (Pick<Built, 'object' | 'file'> & { standIns?: string[] })[];
  unfetched?: Unfetched[];
}

/** Reads one kind of object. Each method may throw `BadInput`, which makes the object one that cannot be resolved. */
export interface Reader {
  takes(object: KubeObject): boolean;
  /** Where one that names no namespace is taken to be. */
  usualNamespace?: string;
  /** The object's part in deleting what leaves the repository. Without this, it deletes all. */
  deletes?(object: KubeObject): Pick<Owner, 'prunes' | 'cascades' | 'keepsLast' | 'letGo' | 'waitsFor'>;
  /** How it applies the plain manifests that it leads to. */
  applier?(object: KubeObject, repository: Repository): Applier;
  /** The files that it applies, as far as that shows without building anything. */
  leadsTo?(manifest: Manifest, repository: Repository): string[];
  /** The cluster that it applies to, where that is not its own. */
  sendsTo?(object: KubeObject): string | undefined;
  /** The objects that it needs in order to be applied. They are built first. */
  needs?(object: KubeObject): Wanted[];
  apply?(manifest: Manifest, repository: Repository): Promise<Applied>;
  /** Is asked once every object is known. */
  releases?(manifest: Manifest, repository: Repository): Declared[];
}

/** A fault is reported where the object is applied. */
export function leadsOf(
  manifest: Manifest,
  reader: Pick<Reader, 'leadsTo'> | undefined,
  repository: Repository,
): string[] {
  try {
    return reader?.leadsTo?.(manifest, repository) ?? [];
  } catch (error) {
    if (error instanceof BadInput) return [];
    throw error;
  }
}

export function isKind(object: KubeObject, group: string, kind: string): boolean {
  return object.kind === kind && groupOf(object.apiVersion) === group;
}

export function nameOf({ metadata: { namespace, name } }: KubeObject): string {
  return namespace ? `${namespace}/${name}` : name;
}

export function placeIn({ object, file }: Manifest, ...path: Path): Place {
  return { file, kind: object.kind, name: object.metadata.name, path };
}

/** Each controller reads only its own annotations, and Argo CD has one for a prune and another for a deletion. */
function sparedBy({ applier }: Owner, object: KubeObject): Owner['spared'] {
  const spares = (deleting: Deleting): boolean =>
    Boolean(applier && managerNamed(applier.manager).spares?.(object, applier.policy, deleting));
  return { prune: spares('prune'), cascade: spares('cascade') };
}

export function ownerOf({ object, file, owners }: Manifest, reader: Reader, repository: Repository): Owner {
  const above = owners.at(-1);
  const cluster = above?.cluster;
  return {
    id: `${object.kind} ${nameOf(object)}${cluster ? ` in ${cluster}` : ''}`,
    file,
    prunes: true,
    cascades: true,
    ...reader.deletes?.(object),
    spared: above && sparedBy(above, object),
    cluster: reader.sendsTo?.(object) ?? cluster,
    applier: reader.applier?.(object, repository),
  };
}

// A key with nothing after it is one that is not there, as it is to Kubernetes.
export const text: z.ZodType<string | undefined> = z
  .union([z.string(), z.number(), z.boolean()], 'expected text')
  .nullish()
  .transform((value) => (value === null || value === undefined || value === '' ? undefined : String(value)));
export const map: z.ZodType<Values> = z
  .record(z.string(), z.unknown(), 'expected a map')
  .nullish()
  .transform((value) => value ?? {});

export function list<T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> {
  return z
    .array(item)
    .nullish()
    .transform((value) => value ?? []);
}

/** A part of an object, checked. */
export function parse<T extends z.ZodType>(schema: T, value: unknown, above: Path = ['spec']): z.output<T> {
  const parsed = schema.safeParse(value ?? {});
  if (parsed.success) return parsed.data;
  const { path = [], message = '' } = parsed.error.issues[0] ?? {};
  throw new BadInput(`${fieldPath([...above, ...(path as Path)])}: ${message.replace(/^Invalid \w+: /, '')}`);
}

type Details = Partial<Pick<Declared, 'kind' | 'name' | 'part' | 'place' | 'files' | 'named' | 'replacements'>>;

function declared(manifest: Manifest, details: Details): Omit<Declared, 'unread' | 'standIns'> {
  const { object, file, root, owners } = manifest;
  const files = unique([file, ...(details.files ?? [])]);
  return { kind: object.kind, name: nameOf(object), place: placeIn(manifest), ...details, root, owners, files };
}

export function resolved(
  manifest: Manifest,
  deployment: Omit<Deployment, 'values'>,
  { values, standIns, lacksValues, files, unread, origins }: ValuesBuilder,
  details: Details = {},
): Declared {
  return {
    ...declared(manifest, { ...details, files: [...files, ...(details.files ?? [])] }),
    deployment: { ...deployment, values },
    unread: digestOf(unread),
    standIns: unique([...manifest.standIns, ...standIns]),
    lacksValues,
    origins,
  };
}

/** `content` is whatever may change in it. */
export function unresolved(manifest: Manifest, reason: string, content: unknown, details: Details = {}): Declared {
  return { ...declared(manifest, details), unresolved: reason, unread: digestOf(content), standIns: [] };
}

/** A fault in something that an object refers to, whose content can change while the object does not. */
export class Unresolvable extends BadInput {
  constructor(
    message: string,
    readonly content: unknown,
  ) {
    super(message);
  }
}
