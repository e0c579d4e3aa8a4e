// Walks one side from its roots to the objects that its clusters get. What no wanted file can reach is put off.
import { availableParallelism } from 'node:os';
import { kustomization } from '../managers/flux/kustomization.ts';
import { groupBy, unique } from '../model/data.ts';
import type { Applier, Declared, Manifest, Owner } from '../model/declared.ts';
import { BadInput } from '../model/errors.ts';
import type { KubeObject } from '../model/kube.ts';
import { listOf } from '../model/words.ts';
import { mapLimited } from '../tools/parallel.ts';
import type { Entry } from './entries.ts';
import { isSealed } from './files.ts';
import { builtFrom } from './kustomize/kustomization.ts';
import { ANYWHERE, type Links, mayReach } from './links.ts';
import { filesDefining } from './mentions.ts';
import { leadsOf, nameOf, ownerOf, type Reader, Unresolvable, unresolved } from './reader.ts';
import { readerOf } from './readers/readers.ts';
import type { Repository, Wanted } from './repository.ts';

/** An object with its reader. The last of its owners is itself. */
export interface Visit {
  manifest: Manifest;
  reader: Omit<Reader, 'takes'>;
}

/** One that has not been built. */
export interface Deferred extends Visit {
  /** Every file that it may lead to, on either side. */
  reach: Set<string>;
}

/** Says whether to build one. */
export type Wish = (visit: Deferred) => boolean;

export const reaching = (files: Iterable<string>): Wish => {
  const wanted = [...files];
  return ({ reach }) => wanted.some((file) => reach.has(file));
};

export const keyOf = ({ manifest: { root, owners } }: Visit): string => `${root} ${owners.at(-1)?.id}`;

/** The file at a root only stands for an applier that is not known. */
const UNKNOWN: Applier = {
  manager: kustomization.name,
  policy: { prune: true, force: false, guessed: true },
  release: { name: 'manifests', namespace: 'default' },
};

/** One may have only a generateName, or a name that YAML takes for a number. */
function withTextForName(object: KubeObject): KubeObject {
  const { metadata } = object;
  return typeof metadata.name === 'string'
    ? object
    : { ...object, metadata: { ...metadata, name: String(metadata.name ?? '') } };
}

function withCommon(object: KubeObject, common: Applier['common']): KubeObject {
  if (!common) return object;
  const { labels, annotations } = object.metadata;
  const added = { labels: { ...labels, ...common.labels }, annotations: { ...annotations, ...common.annotations } };
  return { ...object, metadata: { ...object.metadata, ...added } };
}

export class Walk {
  readonly visits: Visit[] = [];
  deferred: Deferred[] = [];
  readonly unread: Declared[] = [];
  /** For each file that a root leads to, one such root. */
  readonly reached = new Map<string, string>();
  /** For each owner, the files that what it applies is built from. */
  readonly inputs = new Map<Owner, string[]>();
  private readonly seen = new Set<string>();

  constructor(
    readonly repository: Repository,
    readonly links: Links,
    private readonly bothSides: Links[],
    private readonly onBuilt: () => void,
  ) {}

  claim(files: Iterable<string>, root: string): void {
    for (const file of files) if (!this.reached.has(file)) this.reached.set(file, root);
  }

  /** Whatever it leads to goes unread with it: without its patches and variables, that would be read wrongly. */
  failed({ manifest, reader }: Visit, error: unknown, part?: string): Declared {
    if (!(error instanceof BadInput)) throw error;
    const { files, writtenIn } = this.repository;
    const below = this.links.reach(leadsOf(manifest, reader, this.repository));
    this.claim(below, manifest.root);
    const held = below
      .flatMap((file) => writtenIn.get(file) ?? [])
      .filter(({ object }) => readerOf(object)?.releases !== undefined)
      .map(({ object }) => nameOf(object));
    const reason = held.length > 0 ? `${error.message}. It holds ${listOf(unique(held), 8)}` : error.message;
    const ownFile = manifest.object.spec === undefined ? [manifest.file] : [];
    const content =
      error instanceof Unresolvable ? error.content : [manifest.object.spec, files.digest([...ownFile, ...below])];
    return unresolved(manifest, reason, content, { part, files: below });
  }

  private inputsOf(manifest: Manifest, reader: Visit['reader'] | undefined): string[] {
    return builtFrom(this.repository.files, leadsOf(manifest, reader, this.repository));
  }

  private async apply(visit: Visit): Promise<Manifest[]> {
    const { manifest, reader } = visit;
    const { root, owners } = manifest;
    try {
      const { objects = [], unfetched = [] } = (await reader.apply?.(manifest, this.repository)) ?? {};
      for (const { file, address } of unfetched) {
        const part = address.replace(/\?.*|v?\d[\w.]*/g, '');
        const details = { kind: 'kustomization', name: file, part, place: { file, path: ['resources'] } };
        this.unread.push(unresolved({ ...manifest, file }, `${address} could not be fetched`, address, details));
      }
      const { common } = owners.at(-1)?.applier ?? {};
      for (const [file, own] of groupBy(
        objects.filter(({ object }) => isSealed(object)),
        ({ file }) => file,
      )) {
        const content = own.map(({ object }) => object);
        const details = { kind: 'SOPS', name: file, place: { file, path: [] } };
        this.unread.push(unresolved({ ...manifest, file }, 'even its kind or its name is encrypted', content, details));
      }
      const all = objects
        .filter(({ object }) => !isSealed(object))
        .map(({ object, file, standIns = [] }) => ({
          object: withCommon(withTextForName(object), common),
          file,
          standIns,
          root,
          owners,
        }));
      // What bootstraps a cluster usually applies itself, and then all the rest, with its own patches and variables.
      const appliesRoot = (one: Manifest): boolean => {
        const own = readerOf(one.object);
        return own?.applier !== undefined && this.inputsOf(one, own).includes(root);
      };
      const bootstrap = owners.length === 1 ? all.filter(appliesRoot) : [];
      return bootstrap.length > 0 ? bootstrap : all;
    } catch (error) {
      this.unread.push(this.failed(visit, error, 'what it applies'));
      return [];
    } finally {
      this.onBuilt();
    }
  }

  private visitsAmong(manifests: Manifest[]): Visit[] {
    return manifests.flatMap((found) => {
      const reader = readerOf(found.object);
      if (!reader) return [];
      const namespace = found.object.metadata.namespace || reader.usualNamespace;
      const manifest = { ...found, object: { ...found.object, metadata: { ...found.object.metadata, namespace } } };
      const visit = {
        reader,
        manifest: { ...manifest, owners: [...found.owners, ownerOf(manifest, reader, this.repository)] },
      };
      return this.seen.size === this.seen.add(keyOf(visit)).size ? [] : visit;
    });
  }

  /** Gives those that cost nothing to read, and puts off the others. */
  private arrive(visits: Visit[]): Visit[] {
    this.visits.push(...visits);
    return visits.filter((visit) => {
      const { manifest, reader } = visit;
      const inputs = this.inputsOf(manifest, reader);
      this.claim(inputs, manifest.root);
      for (const owner of manifest.owners.slice(-1)) this.inputs.set(owner, inputs);
      const builds = reader.apply && manifest.owners.at(-1)?.applier && inputs.length > 0;
      if (builds)
        this.deferred.push({
          ...visit,
          reach: new Set(mayReach(this.bothSides, inputs, manifest.owners.length === 1)),
        });
      return reader.apply && !builds;
    });
  }

  private take(wish: Wish): Visit[] {
    const chosen = new Set(this.deferred.filter((visit) => visit.reach.has(ANYWHERE) || wish(visit)));
    this.deferred = this.deferred.filter((visit) => !chosen.has(visit));
    return [...chosen];
  }

  /** Level by level, so that what an object refers to has been built before it, wherever that can be. */
  private async go(wish: Wish, first: Visit[]): Promise<void> {
    for (let level = first; level.length > 0; ) {
      const needsOf = ({ manifest, reader }: Visit): Wanted[] => reader.needs?.(manifest.object) ?? [];
      const next: Visit[] = [];
      for (const waits of [false, true]) {
        const batch = level.filter((visit) => needsOf(visit).length > 0 === waits);
        const roots = new Set(batch.map(({ manifest }) => manifest.root));
        const isNeeded = reaching(
          unique(batch.flatMap(needsOf).flatMap((wanted) => filesDefining(this.repository, wanted))),
        );
        if (waits) await this.resume((other) => roots.has(other.manifest.root) && isNeeded(other));
        for (const manifests of await mapLimited(batch, (visit) => this.apply(visit), availableParallelism())) {
          this.repository.add(manifests);
          next.push(...this.arrive(this.visitsAmong(manifests)));
        }
      }
      level = [...next, ...this.take(wish)];
    }
  }

  /** Builds those that are wished for. */
  resume(wish: Wish): Promise<void> {
    return this.go(wish, this.take(wish));
  }

  async enter({ file, kind, reader }: Entry, wish: Wish): Promise<void> {
    const object = { apiVersion: '', kind, metadata: { name: file } };
    const owners = [{ id: `${kind} ${file}`, file, prunes: true, cascades: true, applier: UNKNOWN }];
    this.claim([file], file);
    const isOwn: Wish = (visit) => visit.manifest.root === file && wish(visit);
    const cheap = this.arrive([{ manifest: { object, file, root: file, owners, standIns: [] }, reader }]);
    await this.go(isOwn, [...cheap, ...this.take(isOwn)]);
    // What was put off may lead to any of these, so none of them is a root.
    for (const { manifest, reach } of this.deferred) if (manifest.root === file) this.claim(reach, file);
  }
}
