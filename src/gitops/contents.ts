// What a walk has found of one side.
import { posix } from 'node:path';
import { canonical, groupBy, unique, uniqueBy } from '../model/data.ts';
import type { Declared, Owner } from '../model/declared.ts';
import { kustomizationIn } from './kustomize/kustomization.ts';
import { filesDefining, wordsPattern } from './mentions.ts';
import { filesNamedBy } from './named-files.ts';
import { leadsOf } from './reader.ts';
import { readerOf } from './readers/readers.ts';
import type { Repository } from './repository.ts';
import { reaching, type Walk } from './walk.ts';

export interface Contents extends Pick<Walk, 'repository' | 'reached' | 'inputs'> {
  releases: Declared[];
  /** By root, the objects that apply others or declare releases. */
  owners: Map<string, Owner[]>;
  /** The roots that seem to be applied by nothing, as a folder is whose line was commented out. */
  dormant: Set<string>;
  /** Whether it is plain that the repository's controllers do not get a root: it is commented out, unlisted or an example. */
  isLeftOut(root: string): boolean;
  /** Whether another root, in a part that was not built, may have an object of this kind and name too. */
  hasTwin(declared: Pick<Declared, 'kind' | 'name' | 'root'>): boolean;
}

export interface Readings {
  base: Contents;
  head: Contents;
}

/** Each kustomization above a file, with the name below it that leads to the file. */
function kustomizationsAbove({ files }: Repository, file: string): { above: string; name: string }[] {
  return file.split('/').flatMap((name, depth, all) => {
    const above = kustomizationIn(files, all.slice(0, depth).join('/'));
    return above === undefined || above === file ? [] : { above, name };
  });
}

/** Those that a larger root's kustomization has below its folder, and leaves out. */
function dormantRoots({ repository, reached, visits, unread }: Walk): Set<string> {
  // One that cannot be read may apply any folder.
  if (unread.some(({ kind }) => kind === 'ApplicationSet')) return new Set();
  const sizes = groupBy(reached.values(), (root) => root);
  const sizeOf = (root: string | undefined): number => sizes.get(root ?? '')?.length ?? 0;
  const isPassedBy = (root: string): boolean =>
    kustomizationsAbove(repository, root).some(({ above }) => sizeOf(reached.get(above)) > sizeOf(root));
  return new Set(unique(visits.map(({ manifest }) => manifest.root)).filter(isPassedBy));
}

function isLeftOut({ repository, links }: Walk, root: string): boolean {
  const appliers = repository.written.filter(({ object }) => readerOf(object)?.applier !== undefined);
  const applied = links.reach(appliers.flatMap((manifest) => leadsOf(manifest, readerOf(manifest.object), repository)));
  if (applied.length > 0 && /(^|\/)(examples?|docs?|samples)\//.test(root)) return true;
  return kustomizationsAbove(repository, root).some(
    ({ above, name }) =>
      applied.includes(above) &&
      (posix.dirname(above) === posix.dirname(root) ||
        repository.files.mentions(above, new RegExp(`# *- +(\\./)?${wordsPattern([name]).source}`))),
  );
}

export function contentsOf(walk: Walk): Contents {
  const { repository, visits, reached, inputs } = walk;
  const dormant = dormantRoots(walk);
  const declarations = visits.filter(({ manifest: { object, root } }) => object.apiVersion && !dormant.has(root));
  repository.tellClustersApart(
    declarations.map(({ manifest }) => manifest),
    walk.deferred.flatMap(({ manifest: { root, owners } }) => (owners.length === 1 && !dormant.has(root) ? root : [])),
    (root) =>
      walk.links
        .reach([root])
        .flatMap((file) => repository.writtenIn.get(file) ?? [])
        .filter(({ object }) => readerOf(object)),
  );
  const releases = visits.flatMap((visit) => {
    try {
      return visit.reader.releases?.(visit.manifest, repository) ?? [];
    } catch (error) {
      return walk.failed(visit, error);
    }
  });
  const manifests = new Map(visits.map(({ manifest }) => [manifest.owners.at(-1), manifest]));
  const withNamed = (release: Declared): Declared => {
    const manifest = manifests.get(release.owners.at(-1));
    const isOwn = release.unresolved && manifest?.object.kind === release.kind;
    return isOwn ? { ...release, named: [...(release.named ?? []), ...filesNamedBy(manifest, repository)] } : release;
  };
  const owners = [...groupBy(visits, ({ manifest }) => manifest.root)].map(
    ([root, own]) => [root, own.flatMap(({ manifest }) => manifest.owners.slice(-1))] as const,
  );
  const unread = uniqueBy(walk.unread, ({ root, kind, name, part }) => canonical([root, kind, name, part]));
  return {
    repository,
    reached,
    inputs,
    dormant,
    releases: [...releases, ...unread].map(withNamed),
    owners: new Map(owners),
    isLeftOut: (root) => isLeftOut(walk, root),
    hasTwin({ kind, name, root }) {
      const own = name.split('/').at(-1) ?? '';
      const written = filesDefining(repository, { kind, name: own }).filter((file) =>
        repository.writtenIn.get(file)?.some(({ object }) => object.metadata.name === own),
      );
      return walk.deferred.some(
        (visit) => visit.manifest.root !== root && !dormant.has(visit.manifest.root) && reaching(written)(visit),
      );
    },
  };
}
