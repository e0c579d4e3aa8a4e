// The values that a user sets, that the release's old chart read, and that its new one does not.
import type { FollowedValues, IgnoredValue } from '../../model/case.ts';
import { canonical, groupBy, mergeValues, type Values, valueAt } from '../../model/data.ts';
import { keyOf, pathOf, truthOf } from '../templates/expressions.ts';
import { isNone, type Prober } from './effect.ts';
import { ignoredMap, ignoredValue, leftDefaults, lostWord, MOST_LISTED, type Pair, topmostGone } from './pair.ts';
import { keysIn, type Reads, startsWith } from './reads.ts';
import { probesFor, withKey } from './settings.ts';
import { type Proof, type Successor, successorOf } from './successor.ts';

export interface UserKeys {
  /** What the user has written, which for a chart in the repository includes what it gives its dependencies. */
  values: Values;
  /** Some of their values cannot be known. */
  partial: boolean;
  placeOf(path: string[]): IgnoredValue['place'];
}

function isReached(reads: Reads, values: Values, path: string[]): boolean {
  const guards = reads.guards.get(keyOf(reads.names(path) ? path : (reads.mapAround(path) ?? path))) ?? [];
  return [...guards].some((guard) => truthOf(guard.get(values)) !== false);
}

function suspectsAmong(pair: Pair, keys: string[][]): string[][] {
  const { was, now } = pair;
  const [before, after] = [was, now].map(({ reads, values }) => mergeValues(reads.defaults, values)) as [
    Values,
    Values,
  ];
  const likely = keys.filter((path) => {
    if (!was.reads.mayRead(path)) return false;
    if (was.reads.names(path) && (!now.reads.names(path) || leftDefaults(pair, path))) return true;
    return !now.reads.mayRead(path) || (isReached(was.reads, before, path) && !isReached(now.reads, after, path));
  });
  const unseen = keys.filter((path) => !was.reads.names(path) && !now.reads.names(path) && !likely.includes(path));
  // A free-form map that both versions print is nothing to try, unless the templates also pick it apart.
  const isFreeForm = (path: string[]): boolean => {
    const map = now.reads.mapAround(path);
    return map !== undefined && !now.reads.isParent(map) && now.reads.mentions(path.at(-1) ?? '') > 0;
  };
  return [
    ...likely,
    ...unseen.filter((path) => !isFreeForm(path) && (leftDefaults(pair, path) || lostWord(pair, path))),
  ];
}

/** The first change to a key that shows in the objects: taking it out, or else giving it another value. */
async function changeOf(
  prober: Prober,
  values: Values,
  path: string[],
  value: unknown,
): Promise<(Proof & { mattered: boolean }) | 'refused' | undefined> {
  const given = withKey(values, path, value);
  const fallback = valueAt(prober.reads.defaults, path);
  const others = [
    ...(canonical(fallback) === canonical(value) ? [] : [undefined]),
    ...probesFor(prober.reads, path, value),
  ];
  let refused = false;
  for (const other of others) {
    const effect = await prober.effectOf(withKey(values, path, other), given);
    refused ||= !effect;
    if (effect && !isNone(effect))
      return { path, context: {}, from: other ?? fallback, to: value, effect, mattered: other === undefined };
  }
  return refused ? 'refused' : undefined;
}

async function follow(pair: Pair, user: UserKeys, path: string[]): Promise<{ successor?: Successor } | undefined> {
  const { was, now } = pair;
  const value = valueAt(user.values, path);
  if ((user.partial && now.reads.mayRead(path)) || (await changeOf(now, now.values, path, value))) return undefined;
  const withHead = await changeOf(was, now.values, path, value);
  const isOnAtHead = typeof withHead === 'object';
  const proof = isOnAtHead ? withHead : await changeOf(was, was.values, path, value);
  if (typeof proof !== 'object') return undefined;

  if (now.reads.mayRead(path)) {
    // The user has turned its part off, or has set a new key that wins over it.
    const known = keysIn(now.values)
      .filter((other) => !was.reads.mayRead(other) && now.reads.mayRead(other))
      .reduce((values, other) => withKey(values, other, undefined), now.values);
    if (!isOnAtHead || (known !== now.values && (await changeOf(now, known, path, value)))) return undefined;
  }
  const successor = await successorOf(proof, was, now, now.values);
  // It is still named, under a condition that only a cluster can meet.
  const isLive = now.reads.names(path) && isReached(now.reads, mergeValues(now.reads.defaults, now.values), path);
  if (isLive && !successor?.proven) return undefined;
  if (successor) return valueAt(user.values, successor.path) === undefined ? { successor } : undefined;
  // With no key to move it to, a value that only repeated the default asks nothing of the user.
  const isOwnDefault = valueAt(now.values, path) === undefined;
  return isOnAtHead && (proof.mattered || isOwnDefault) ? {} : undefined;
}

export async function followUserValues(pair: Pair, user: UserKeys): Promise<FollowedValues> {
  const keys = keysIn(user.values);
  // What is inside a map that the old chart printed whole, and the new one does not read, stands or falls with it.
  const suspects = suspectsAmong(pair, keys).map((path) => {
    const map = pair.was.reads.mapAround(path);
    return map && !pair.was.reads.isParent(map) && !pair.now.reads.mayRead(map) ? map : path;
  });
  const distinct = [...groupBy(suspects, keyOf).keys()].map(pathOf);
  const ignored: IgnoredValue[] = [];
  let notFollowed = 0;
  for (const [key, paths] of groupBy(distinct, (path) => keyOf(topmostGone(pair, path)))) {
    const isMany = paths.length > MOST_LISTED;
    for (const path of paths) {
      if (pair.budget.isSpent()) {
        notFollowed += keys.filter((own) => startsWith(own, path)).length;
        continue;
      }
      const found = await follow(pair, user, path);
      if (!found) continue;
      const top = isMany ? pathOf(key) : path;
      const value = isMany ? ignoredMap(pair, top, paths, { path, ...found }) : ignoredValue(path, found.successor);
      ignored.push({ ...value, place: user.placeOf(top) });
      if (isMany) break;
    }
  }
  return { followed: keys.length - notFollowed, notFollowed, ignored };
}
