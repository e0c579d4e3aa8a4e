import { specDigest } from '../../crd/normalize.ts';
import type { Rendered } from '../../model/chart.ts';
import { byText, canonical, valueAt } from '../../model/data.ts';
import { isCrd, isKept } from '../../model/kube.ts';
import { crdsIn } from '../render.ts';
import { cleanupHooksIn, commandsOf, crdJobsIn } from './crd-jobs.ts';
import type { Switch } from './switches.ts';

/** How one render ships its CRDs. Two sets of values with the same layout are one mode. */
export interface Layout {
  crds: Map<string, { way: string; spec: string }>;
  job: boolean;
  /** Of `crds` and `job`. */
  signature: string;
  /** Templates bring all that crds/ does, so Helm can install it only with --skip-crds. */
  replacesCrdsDir: boolean;
  /** A hook deletes CRDs. */
  cleans: boolean;
  /** Its volumes and claims, sorted. */
  storage: string[];
}

export function isSame(a: Layout, b: Layout): boolean {
  return a.signature === b.signature && a.cleans === b.cleans;
}

/** Whether `to` has all that `from` has, and has it in the same way. */
export function addsOnly(from: Layout, to: Layout): boolean {
  const kept = [...from.crds].every(([name, crd]) => canonical(to.crds.get(name)) === canonical(crd));
  return (
    kept &&
    from.job === to.job &&
    from.cleans === to.cleans &&
    from.storage.every((claim) => to.storage.includes(claim))
  );
}

function storageIn(objects: Rendered[]): string[] {
  return objects
    .flatMap(({ object }) => {
      const claims = object.kind === 'StatefulSet' ? valueAt(object, ['spec', 'volumeClaimTemplates']) : undefined;
      if (Array.isArray(claims))
        return claims.map((claim) => `${object.metadata.name}/${String(valueAt(claim, ['metadata', 'name']))}`);
      return /^PersistentVolume(Claim)?$/.test(object.kind) ? [`${object.kind} ${object.metadata.name}`] : [];
    })
    .sort();
}

export function layoutOf(objects: Rendered[]): Layout {
  const crds = crdsIn(objects);
  const entries = crds.map(({ object, placement }) => {
    const way = { crds: 'crds-dir', hook: 'hook', template: isKept(object) ? 'templates-keep' : 'templates-no-keep' }[
      placement
    ];
    return [object.metadata.name, { way, spec: specDigest(object.spec) }] as const;
  });
  const jobs = crdJobsIn(objects);
  const job = jobs.length > 0;
  // Where only a Job brings CRDs, what it is told is all that can be seen of them.
  const orders = entries.length === 0 ? jobs.map(({ object }) => commandsOf(object)) : [];
  const inCrdsDir = ({ placement }: Rendered): boolean => placement === 'crds';
  return {
    replacesCrdsDir:
      objects.some(inCrdsDir) &&
      !crds.some(inCrdsDir) &&
      objects.filter(inCrdsDir).every(({ object }) => isCrd(object)),
    cleans: cleanupHooksIn(objects).length > 0,
    storage: storageIn(objects),
    crds: new Map(entries),
    job,
    signature: canonical([job, orders, entries.sort(([a], [b]) => byText(a, b))]),
  };
}

export type Effect =
  | { kind: 'off' | 'job' | 'no-job' | 'cleanup-hook' | 'no-cleanup-hook' | 'fewer' | 'more' | 'schemas' }
  | { kind: 'moved'; way: string };

/** What going from one layout to another does. */
export function effectOf(from: Layout, to: Layout): Effect {
  if (from.signature === to.signature && from.cleans !== to.cleans)
    return { kind: to.cleans ? 'cleanup-hook' : 'no-cleanup-hook' };
  if (to.crds.size === 0 && !to.job) return { kind: 'off' };
  if (to.job && !from.job) return { kind: 'job' };
  for (const [name, { way }] of to.crds) {
    if (from.crds.size === 0 || (from.crds.get(name)?.way ?? way) !== way) return { kind: 'moved', way };
  }
  if ([...from.crds.keys()].some((name) => !to.crds.has(name))) return { kind: 'fewer' };
  if (to.crds.size > from.crds.size) return { kind: 'more' };
  return { kind: from.job && !to.job ? 'no-job' : 'schemas' };
}

export function kebab(words: string[]): string {
  return words
    .join('-')
    .replace(/([a-z\d])([A-Z])/g, '$1-$2')
    .replace(/[^a-z\d]+/gi, '-')
    .toLowerCase();
}

/** A switch in words: `unsafe-serve-on`. */
export function describeSwitch({ path, value, to }: Switch): string {
  const telling = path.filter((key) => !/^(crds?|enabled?)$/i.test(key));
  return kebab([
    ...(telling.length > 0 ? telling.slice(-2) : path),
    typeof to === 'string' ? to || 'empty' : value ? 'off' : 'on',
  ]);
}

/** Trial ids and config files keep a mode's name, so this rule must not change. docs/run.md lists the names. */
export function nameOf(effect: Effect, by: Switch): string {
  switch (effect.kind) {
    case 'off':
      return 'crds-off';
    case 'moved':
      return effect.way;
    case 'fewer':
      return by.dependency ? kebab(['without', by.dependency]) : 'fewer-crds';
    case 'more':
      return by.dependency ? kebab(['with', by.dependency]) : 'more-crds';
    case 'schemas':
      return describeSwitch(by);
    default:
      return effect.kind;
  }
}
