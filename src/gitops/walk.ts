// Reads one side: every object that its clusters get, and the releases among them.
import { availableParallelism } from 'node:os';
import { canonical, groupBy, unique, uniqueBy } from '../model/data.ts';
import type { Declared, Manifest, Owner } from '../model/declared.ts';
import { BadInput } from '../model/errors.ts';
import { listOf } from '../model/words.ts';
import { mapLimited } from '../tools/parallel.ts';
import { type Entry, entriesOf, Links } from './entries.ts';
import { builtFrom, kustomizationIn } from './kustomize/kustomization.ts';
import { nameOf, ownerOf, type Reader, Unresolvable, unresolved } from './reader.ts';
import { READERS } from './readers/readers.ts';
import type { Repository } from './repository.ts';

export interface Contents {
  repository: Repository;
  releases: Declared[];
  /** By root, the objects that apply others or declare releases. */
  owners: Map<string, Owner[]>;
  /** For each file that a root leads to, one such root. */
  reached: Map<string, string>;
  /** For each owner, the files that what it applies is built from. */
  inputs: Map<Owner, string[]>;
  /** The roots that seem to be applied by nothing, as a folder is whose line was commented out. */
  dormant: Set<string>;
}

export interface Readings {
  base: Contents;
  head: Contents;
}

/** An object with its reader. The last of its owners is itself. */
interface Visit {
  manifest: Manifest;
  reader: Omit<Reader, 'takes'>;
  /** Where what it applies goes, if that is not the root's own cluster. */
  cluster?: string;
}

class Walk {
  readonly visits: Visit[] = [];
  readonly unread: Declared[] = [];
  readonly reached = new Map<string, string>();
  readonly inputs = new Map<Owner, string[]>();
  private readonly seen = new Set<string>();

  constructor(
    private readonly repository: Repository,
    private readonly links: Links,
  ) {}

  private claim(files: string[], root: string): void {
    for (const file of files) if (!this.reached.has(file)) this.reached.set(file, root);
  }

  /** Whatever it leads to goes unread with it: without its patches and variables, that would be read wrongly. */
  failed({ manifest, reader }: Visit, error: unknown, part?: string): Declared {
    if (!(error instanceof BadInput)) throw error;
    const { files, writtenIn } = this.repository;
    const below = this.links.reach(this.links.of(manifest, reader));
    this.claim(below, manifest.root);
    const held = below
      .flatMap((file) => writtenIn.get(file) ?? [])
      .filter(({ object }) => READERS.some((reader) => reader.releases && reader.takes(object)))
      .map(({ object }) => nameOf(object));
    const reason = held.length > 0 ? `${error.message}. It holds ${listOf(unique(held), 8)}` : error.message;
    const ownFile = manifest.object.spec === undefined ? [manifest.file] : [];
    const content =
      error instanceof Unresolvable ? error.content : [manifest.object.spec, files.digest([...ownFile, ...below])];
    return unresolved(manifest, reason, content, { part, files: below });
  }

  private async apply(visit: Visit): Promise<{ manifests: Manifest[]; unread: Declared[]; cluster?: string }> {
    const { manifest, reader, cluster } = visit;
    const { root, owners } = manifest;
    const inputs = builtFrom(this.repository.files, this.links.of(manifest, reader));
    this.claim(inputs, root);
    for (const owner of owners.slice(-1)) this.inputs.set(owner, inputs);
    try {
      const { objects = [], unfetched = [] } = (await reader.apply?.(manifest, this.repository)) ?? {};
      const unread = unfetched.map(({ file, address }) => {
        const details = {
          kind: 'kustomization',
          name: file,
          part: address.replace(/\?.*|v?\d[\w.]*/g, ''),
          place: { file, path: ['resources'] },
        };
        return unresolved({ ...manifest, file }, `${address} could not be fetched`, address, details);
      });
      return {
        manifests: objects.map(({ object, file, standIns = [] }) => ({ object, file, standIns, root, owners })),
        unread,
        cluster,
      };
    } catch (error) {
      return { manifests: [], unread: [this.failed(visit, error, 'what it applies')] };
    }
  }

  private visitsAmong(manifests: Manifest[], cluster: string | undefined): Visit[] {
    return manifests.flatMap((found) => {
      const reader = READERS.find((candidate) => candidate.takes(found.object));
      if (!reader) return [];
      const namespace = found.object.metadata.namespace || reader.usualNamespace;
      const manifest = { ...found, object: { ...found.object, metadata: { ...found.object.metadata, namespace } } };
      const owner = ownerOf(manifest, reader, cluster);
      // What bootstraps a cluster usually applies itself.
      if (this.seen.size === this.seen.add(`${found.root} ${owner.id}`).size) return [];
      return {
        manifest: { ...manifest, owners: [...found.owners, owner] },
        reader,
        cluster: reader.sendsTo?.(manifest.object) ?? cluster,
      };
    });
  }

  /** Level by level, so that what an object refers to has been built before it, wherever that can be. */
  async from({ file, kind, reader }: Entry): Promise<void> {
    const object = { apiVersion: '', kind, metadata: { name: file } };
    const owners = [{ id: `${kind} ${file}`, file, prunes: true, cascades: true }];
    let level: Visit[] = [{ manifest: { object, file, root: file, owners, standIns: [] }, reader }];
    this.claim([file], file);
    while (level.length > 0) {
      this.visits.push(...level);
      const waits = (visit: Visit): boolean => visit.reader.waits?.(visit.manifest.object) ?? false;
      const next: Visit[] = [];
      for (const batch of [level.filter((visit) => !waits(visit)), level.filter(waits)]) {
        for (const { manifests, unread, cluster } of await mapLimited(
          batch,
          (visit) => this.apply(visit),
          availableParallelism(),
        )) {
          this.repository.add(manifests);
          this.unread.push(...unread);
          next.push(...this.visitsAmong(manifests, cluster));
        }
      }
      level = next;
    }
  }
}

/** Those that a larger root's kustomization has below its folder, and leaves out. */
function dormantRoots({ files, manifests }: Repository, { reached, visits, unread }: Walk): Set<string> {
  // One that cannot be read may apply any folder.
  if (unread.some(({ kind }) => kind === 'ApplicationSet')) return new Set();
  const sizes = groupBy(manifests, ({ root }) => root);
  const sizeOf = (root: string | undefined): number => sizes.get(root ?? '')?.length ?? 0;
  const isPassedBy = (root: string): boolean =>
    root.split('/').some((_name, depth, all) => {
      const above = kustomizationIn(files, all.slice(0, depth).join('/'));
      return above !== undefined && sizeOf(reached.get(above)) > sizeOf(root);
    });
  return new Set(unique(visits.map(({ manifest }) => manifest.root)).filter(isPassedBy));
}

/** `base` is what was read of the base, for the working tree. */
export async function readRepository(repository: Repository, base?: Contents): Promise<Contents> {
  const links = new Links(repository);
  const walk = new Walk(repository, links);
  for (const entry of entriesOf(repository, links)) {
    if (walk.reached.has(entry.file)) continue;
    // Taking a folder out of a kustomization removes its release, although its files stay. Only where the old root
    // has gone too may this be the new one.
    const root = base?.reached.get(entry.file);
    const cutLoose =
      root !== undefined && root !== entry.file && (!entry.leads || repository.files.find(root) !== undefined);
    if (!cutLoose) await walk.from(entry);
  }
  const dormant = dormantRoots(repository, walk);
  const declarations = walk.visits.filter(({ manifest: { object, root } }) => object.apiVersion && !dormant.has(root));
  repository.tellClustersApart(declarations.map(({ manifest }) => manifest));
  const releases = walk.visits.flatMap((visit) => {
    try {
      return visit.reader.releases?.(visit.manifest, repository) ?? [];
    } catch (error) {
      return walk.failed(visit, error);
    }
  });
  const owners = [...groupBy(walk.visits, ({ manifest }) => manifest.root)].map(
    ([root, visits]) => [root, visits.flatMap(({ manifest }) => manifest.owners.slice(-1))] as const,
  );
  const unread = uniqueBy(walk.unread, ({ root, kind, name, part }) => canonical([root, kind, name, part]));
  const { reached, inputs } = walk;
  return { repository, releases: [...releases, ...unread], owners: new Map(owners), reached, inputs, dormant };
}
