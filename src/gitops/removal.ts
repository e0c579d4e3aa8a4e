// What the controllers do about a release that has left the object which applied it.
import { type Change, type Declared, NO_VALUES, type Owner } from '../model/declared.ts';
import type { Contents, Readings } from './contents.ts';

/** The objects that apply a release, the nearest first. The file at the root only stands for one that is not known. */
export function appliersOf({ owners }: Declared): Owner[] {
  return owners.slice(1, -1).reverse();
}

/** An owner as the working tree has it. Where its root has gone, the file may only have another name. */
export function survivorOf({ id }: Owner, root: string, { base, head }: Readings): Owner | undefined {
  // What a deleted applier leaves in the repository looks like a new root. One that applied itself was only the bootstrap.
  const isLeftBehind = (file: string): boolean =>
    (base.owners.get(root) ?? []).some((owner) => {
      const inputs = base.inputs.get(owner) ?? [];
      return inputs.includes(file) && !inputs.includes(owner.file);
    });
  const standing =
    head.owners.get(root) ??
    [...head.owners].flatMap(([headRoot, all]) => (base.owners.has(headRoot) || isLeftBehind(headRoot) ? [] : all));
  return standing.find((owner) => owner.id === id);
}

function isEmptied({ id }: Owner, { repository, releases }: Contents): boolean {
  const isBelow = ({ owners }: Pick<Declared, 'owners'>): boolean => owners.at(-1)?.id === id;
  return !repository.manifests.some(isBelow) && !releases.some(isBelow);
}

/** Why nothing deletes it, if nothing does. The nearest `moved` of its owners are still there, but under another. */
export function whyItStays({ owners, root }: Declared, readings: Readings, moved = 0): string | undefined {
  const chain = owners.toReversed();
  for (const [depth, owner] of chain.entries()) {
    const survivor = depth < moved ? undefined : survivorOf(owner, root, readings);
    const below = chain[depth - 1];
    if (below?.spared?.[survivor || !chain[depth + 1] ? 'prune' : 'cascade'])
      return `${below.id} is marked to be left in the cluster`;
    if (survivor) {
      // A controller may see the new commit before its own new settings.
      if (!survivor.prunes && !owner.prunes) return `${owner.id} does not prune, so it stays in the cluster`;
      const refuses = survivor.keepsLast && owner.keepsLast && isEmptied(survivor, readings.head);
      return refuses ? `${owner.id} would be left empty, so without allowEmpty Argo CD does not sync it` : undefined;
    }
    if (!owner.cascades) return `${owner.id} leaves it in the cluster when it goes`;
  }
  return readings.base.isLeftOut(root) ? "the repository's controllers had already left it out" : undefined;
}

/** The outermost of its appliers that goes too, if any does. */
export function goesWith(release: Declared, readings: Readings): Owner | undefined {
  const appliers = release.owners.slice(1).toReversed();
  const standing = appliers.findIndex((owner) => survivorOf(owner, release.root, readings));
  return (standing < 0 ? appliers : appliers.slice(0, standing)).at(-1);
}

export function onRemoval(release: Declared, readings: Readings): Pick<Change, 'harmless' | 'unresolved' | 'step'> {
  const { owners, root, deployment: from, unresolved } = release;
  const standsItself = owners.slice(-1).some((owner) => survivorOf(owner, root, readings));
  // What could not be read at the base may hold, at another version, a release that now seems new.
  if (!from && standsItself) return { unresolved: `at the base, ${unresolved}` };
  if (from?.guess && (readings.head.reached.get(root) ?? root) !== root)
    return { harmless: 'its chart is still there, and the repository now says who installs it' };
  const harmless = whyItStays(release, readings);
  if (harmless) return { harmless };
  if (!from) return { unresolved };
  if (from.manager !== 'argocd' || !standsItself) return { step: { from } };
  // Argo CD has no release to uninstall. It prunes what the chart no longer gives it.
  const policy = { ...from.policy, prune: true };
  return {
    step: { from, to: { ...from, chart: { kind: 'manifests', objects: [] }, values: NO_VALUES, patches: [], policy } },
  };
}

/** Something passes from one applier to another, and the old one may delete it before the new one has claimed it. */
export interface Race {
  /** Of the old one, among its appliers. */
  depth: number;
  advice: string;
}

export function raceOf(before: Declared, after: Declared, readings: Readings): Race | undefined {
  const [was, is] = [appliersOf(before), appliersOf(after)];
  const depth = was.findIndex(({ id }, index) => id !== is[index]?.id);
  const [old, next] = [was[depth], is[depth]];
  if (!old || !next || whyItStays(before, readings, depth + 1)) return undefined;
  if (survivorOf(old, before.root, readings)?.waitsFor?.includes(next.id.replace(/ in .*/, ''))) return undefined;
  const advice = `It passes from ${old.id} to ${next.id}, and the first may delete it before the second takes it over. So change ${old.id} first, in a pull request of its own: ${old.letGo ?? 'turn its pruning off'}.`;
  return { depth, advice };
}
