// What the controllers do about a release that has left the object which applied it.
import type { Change, Declared, Owner } from '../model/declared.ts';
import type { Readings } from './walk.ts';

/** The objects that apply a release, the nearest first. The file at the root only stands for one that is not known. */
export function appliersOf({ owners }: Declared): Owner[] {
  return owners.slice(1, -1).reverse();
}

/** An owner as the working tree has it. Where its root has gone, the file may only have another name. */
function survivorOf({ id }: Owner, root: string, { base, head }: Readings): Owner | undefined {
  const standing =
    head.owners.get(root) ?? [...head.owners].flatMap(([headRoot, all]) => (base.owners.has(headRoot) ? [] : all));
  return standing.find((owner) => owner.id === id);
}

/** Why nothing deletes it, if nothing does. The nearest `moved` of its owners are still there, but under another. */
export function whyItStays({ owners, root }: Declared, readings: Readings, moved = 0): string | undefined {
  for (const [depth, owner] of owners.toReversed().entries()) {
    const survivor = depth < moved ? undefined : survivorOf(owner, root, readings);
    // A controller may see the new commit before its own new settings.
    if (survivor)
      return survivor.prunes || owner.prunes ? undefined : `${owner.id} does not prune, so it stays in the cluster`;
    if (!owner.cascades) return `${owner.id} leaves it in the cluster when it goes`;
  }
  return undefined;
}

export function onRemoval(release: Declared, readings: Readings): Pick<Change, 'harmless' | 'unresolved' | 'step'> {
  const { owners, root, deployment: from, unresolved } = release;
  const standsItself = owners.slice(-1).some((owner) => survivorOf(owner, root, readings));
  // What could not be read at the base may hold, at another version, a release that now seems new.
  if (!from && standsItself) return { unresolved: `at the base, ${unresolved}` };
  const harmless = whyItStays(release, readings);
  if (harmless) return { harmless };
  if (!from) return { unresolved };
  if (from.manager !== 'argocd' || !standsItself) return { step: { from } };
  // Argo CD has no release to uninstall. It prunes what the chart no longer gives it.
  const policy = { ...from.policy, prune: true };
  const values = { layers: [], sets: [] };
  return { step: { from, to: { ...from, chart: { kind: 'empty' }, values, patches: [], policy } } };
}

/** Whether the old applier deletes a release before the new one has claimed it is a race, which no trial can settle. */
export function whyMoveIsUnsafe(before: Declared, after: Declared, readings: Readings): string | undefined {
  const [was, is] = [appliersOf(before), appliersOf(after)];
  const depth = was.findIndex(({ id }, index) => id !== is[index]?.id);
  const [old, next] = [was[depth], is[depth]];
  if (!old || !next || whyItStays(before, readings, depth + 1)) return undefined;
  return `it passes from ${old.id} to ${next.id}, and the first may delete it before the second takes it over. Turn pruning off there first, in a pull request of its own`;
}
