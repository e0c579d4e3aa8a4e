// Finds the key that does in the new chart what an ignored one did in the old.
import type { IgnoredValue } from '../../model/case.ts';
import { canonical, mergeValues, type Values, valueAt } from '../../model/data.ts';
import { type Effect, likeness, type Prober } from './effect.ts';
import { contextsFor, probesFor, withKey } from './settings.ts';

const MOST_TRIED = 4;
const ALIKE = 0.5;

/** A key that was seen to change the previous chart's objects. */
export interface Proof {
  path: string[];
  /** The other values that it needed. */
  context: Values;
  /** What it was changed from, and to. */
  from: unknown;
  to: unknown;
  effect: Effect;
}

export type Successor = { path: string[] } & Pick<NonNullable<IgnoredValue['successor']>, 'proven'>;

const wordsIn = (path: string[]): string[] =>
  path.flatMap((name) => name.split(/(?=[A-Z])|[-_]/)).map((word) => word.toLowerCase().replace(/s$/, ''));

/** A number is often given as text, and text as a number. */
const kindOf = (value: unknown): string => (typeof value === 'number' ? 'string' : typeof value);

/** How many names two paths end in alike. */
function sharedEnd(a: string[], b: string[]): number {
  const differs = a.toReversed().findIndex((name, at) => name !== b.at(-1 - at));
  return differs < 0 ? a.length : differs;
}

function sharesObject(one: Effect, other: Effect): boolean {
  const namesIn = ({ added, removed }: Effect): string[] =>
    [...added, ...removed].map(({ of }) => of.object.metadata.name);
  const names = new Set(namesIn(one));
  return namesIn(other).some((name) => names.has(name));
}

function candidatesFor(path: string[], was: Prober, now: Prober): string[][] {
  const words = new Set(wordsIn(path));
  const fallback = canonical(valueAt(was.reads.defaults, path));
  const rated = now.reads.keys().flatMap((other) => {
    const isNew = !was.reads.mayRead(other);
    const theirs = wordsIn(other);
    const shared = theirs.filter((word) => words.has(word)).length;
    if (other.join() === path.join() || !(isNew || shared > 1)) return [];
    const sameDefault = canonical(valueAt(now.reads.defaults, other)) === fallback;
    const score = sharedEnd(path, other) + (4 * shared) / (words.size + theirs.length) + Number(sameDefault) / 2;
    return [{ other, score: score + 2 * Number(isNew) }];
  });
  return rated.sort((a, b) => b.score - a.score).map(({ other }) => other);
}

/** `values` are those of the new chart under which the old key did nothing. */
export async function successorOf(
  proof: Proof,
  was: Prober,
  now: Prober,
  values: Values,
): Promise<Successor | undefined> {
  const candidates = candidatesFor(proof.path, was, now);
  const fits = (path: string[]): boolean => {
    const fallback = valueAt(now.reads.defaults, path) ?? undefined;
    return fallback === undefined || (proof.from ?? undefined) === undefined || kindOf(fallback) === kindOf(proof.from);
  };
  let best: { path: string[]; alike: number } | undefined;
  for (const path of candidates.filter(fits).slice(0, MOST_TRIED)) {
    const [context = {}] = contextsFor(now.reads, values, path);
    const given = mergeValues(values, context);
    const present = valueAt(mergeValues(now.reads.defaults, given), path);
    // A switch may have been turned round, or given another default.
    const ends =
      typeof present === 'boolean' ? [present, ...probesFor(now.reads, path, present)] : [proof.from, proof.to];
    const [from, to] = ends.map((value) =>
      canonical(value) === canonical(present) ? given : withKey(given, path, value),
    ) as [Values, Values];
    const effect = await now.effectOf(from, to);
    // An old key that changes another object, as that of a sibling component does, has not taken this one's place.
    if (!effect || (was.reads.mayRead(path) && !sharesObject(proof.effect, effect))) continue;
    const reversed = typeof present === 'boolean' ? { added: effect.removed, removed: effect.added } : effect;
    const alike = Math.max(likeness(proof.effect, effect), likeness(proof.effect, reversed));
    if (alike >= ALIKE && alike > (best?.alike ?? 0)) best = { path, alike };
    if (best && (best.alike === 1 || sharedEnd(proof.path, best.path) > 0)) break;
  }
  if (best) return { path: best.path, proven: true };
  const namesake = candidates.find(
    (path) => !was.reads.mayRead(path) && sharedEnd(proof.path, path) >= Math.min(2, proof.path.length),
  );
  return namesake && { path: namesake, proven: false };
}
