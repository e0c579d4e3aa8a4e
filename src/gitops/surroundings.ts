// What the rest of its cluster holds that a change touches.
import { memo, textAt, unique, uniqueBy } from '../model/data.ts';
import { type Change, type Declared, isPlain, type Manifest } from '../model/declared.ts';
import { groupOf, isCrd, refKey, refOf } from '../model/kube.ts';
import type { Contents, Readings } from './contents.ts';
import { filesOfGroups } from './mentions.ts';
import type { Pair } from './pairs.ts';
import { type Held, isSame, isSetting } from './plain-objects.ts';
import type { Reading } from './reading.ts';

/** API groups: those whose CRDs a deployment brings, or `all` where a Job does; and those that it only uses. */
export interface Groups {
  own: string[] | 'all';
  used: string[];
}

const isCustom = ({ object }: Manifest): boolean => groupOf(object.apiVersion).includes('.');

export class Surroundings {
  private readonly served = new Map<Contents, string[]>();

  constructor(
    private readonly reading: Reading,
    readonly readings: Readings,
    private readonly changes: Change[],
    private readonly objects: Pair<Held>[],
  ) {}

  /** A cluster serves the kinds that its repository uses. */
  apis(side: keyof Readings): string[] {
    const contents = this.readings[side];
    return memo(this.served, contents, () => {
      const { written, manifests } = contents.repository;
      const used = [...written, ...manifests].filter(isCustom).map(({ object }) => object);
      return unique(used.flatMap(({ apiVersion, kind }) => [apiVersion, `${apiVersion}/${kind}`])).filter((api) =>
        /^[\w./-]+$/.test(api),
      );
    });
  }

  /** The custom resources of a deployment's own groups, and the CRDs of those and of the groups that it uses. */
  async resources(
    { before, after = before }: Change,
    { own, used }: Groups,
  ): Promise<Record<keyof Readings, Manifest[]>> {
    await this.reading.widen((repository) =>
      own === 'all'
        ? repository.files.all
        : [...filesOfGroups(repository, own, false), ...filesOfGroups(repository, used, true)],
    );
    const isWanted = ({ object }: Manifest): boolean => {
      const group = isCrd(object) ? textAt(object.spec, ['group']) : groupOf(object.apiVersion);
      return own === 'all' || own.includes(group) || (isCrd(object) && used.includes(group));
    };
    const around = (release: Declared | undefined, { repository }: Contents): Manifest[] => {
      const all = repository.manifests.filter((manifest) => isCustom(manifest) && isWanted(manifest));
      const near = release ? repository.nearestFirst(all, { ...release, file: release.place.file }) : [];
      return uniqueBy(near, ({ object }) => refKey(refOf(object)));
    };
    return { base: around(before, this.readings.base), head: around(after, this.readings.head) };
  }

  private sharesCluster(subject: Change, other: Declared | undefined): boolean {
    const own = subject.before ?? subject.after;
    if (!own || !other || own.owners.at(-1)?.cluster !== other.owners.at(-1)?.cluster) return false;
    return own.root === other.root || this.readings.base.repository.mayShareCluster(other.root, own.root);
  }

  private others(subject: Change): Change[] {
    return this.changes.filter(
      (other) => other.name !== subject.name && this.sharesCluster(subject, other.before ?? other.after),
    );
  }

  /** The other sets of manifests that change. */
  manifests(subject: Change): Change[] {
    return this.others(subject).filter(isPlain);
  }

  releases(subject: Change): Change[] {
    return this.others(subject).filter((other) => !isPlain(other));
  }

  /** The plain objects that stay as they are. */
  unchanged(subject: Change): Held[] {
    return this.objects.flatMap((pair) =>
      pair.after &&
      isSame(pair) &&
      !isSetting(pair.after.manifest.object) &&
      this.sharesCluster(subject, { ...pair.after, owners: pair.after.manifest.owners })
        ? pair.after
        : [],
    );
  }
}
