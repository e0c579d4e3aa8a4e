// The values that the previous chart read, and the chart under test does not.
import { type ChartUnderTest, type FollowedValues, type IgnoredValue, variantOf } from '../../model/case.ts';
import { CURRENT, PREVIOUS, type Rendered } from '../../model/chart.ts';
import { groupBy, mergeValues, type Values, valueAt } from '../../model/data.ts';
import type { KubeObject } from '../../model/kube.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { isNamedToInstallCrds } from '../absent-crds.ts';
import type { Renderer } from '../render.ts';
import { keyOf, pathOf } from '../templates/expressions.ts';
import type { ChartTools } from '../tools.ts';
import { isNone } from './effect.ts';
import {
  ignoredMap,
  ignoredValue,
  leftDefaults,
  lostWord,
  MOST_LISTED,
  type Pair,
  pairOf,
  topmostGone,
} from './pair.ts';
import { contextsFor, probesFor, withKey } from './settings.ts';
import { type Proof, type Successor, successorOf } from './successor.ts';

const AT_ONCE = 4;

function isSuspect(pair: Pair, path: string[]): boolean {
  const { was, now } = pair;
  // A stray space in a template's `index` makes a key that nobody set.
  if (path.some((name) => name !== name.trim())) return false;
  if (now.reads.checked.has(keyOf(path))) return false;
  if (was.reads.names(path)) return !now.reads.names(path) || leftDefaults(pair, path);
  return !now.reads.mayRead(path) && (was.reads.mayRead(path) || leftDefaults(pair, path) || lostWord(pair, path));
}

async function proveRead({ was, now }: Pair, path: string[]): Promise<Proof | undefined> {
  const from = valueAt(mergeValues(was.reads.defaults, was.values), path);
  for (const context of contextsFor(was.reads, was.values, path)) {
    // Whoever needs this key is refused for the switch that goes with it.
    if (!(await now.render(mergeValues(now.values, context)))) continue;
    const given = mergeValues(was.values, context);
    for (const to of probesFor(was.reads, path, from)) {
      const effect = await was.effectOf(given, withKey(given, path, to));
      if (effect && !isNone(effect)) return { path, context, from, to, effect };
    }
  }
  return undefined;
}

/** A chart that refuses the key does not ignore it. */
async function ignores({ now }: Pair, { path, to, from }: Proof, given: Values): Promise<boolean> {
  // The value that was tried may be the new default.
  for (const value of now.reads.mayRead(path) || typeof to === 'boolean' ? [to, from] : [to]) {
    const effect = await now.effectOf(given, withKey(given, path, value));
    if (!effect || !isNone(effect)) return false;
  }
  return true;
}

/** Whether an object is still rendered: by its name, or under another by a file that has lost none of its kind. */
function goesOn({ file, object: old }: Rendered, before: Rendered[], after: Rendered[]): boolean {
  const { kind, metadata } = old;
  // A workload may change its kind.
  const isLike = (object: KubeObject): boolean =>
    object.kind === kind || [object, old].every((own) => valueAt(own, ['spec', 'template']));
  const inFile = (all: Rendered[]): number => all.filter((own) => own.file === file && own.object.kind === kind).length;
  const byName = after.some(({ object }) => isLike(object) && object.metadata.name === metadata.name);
  return byName || inFile(after) >= Math.max(1, inFile(before));
}

interface Dropped {
  path: string[];
  successor?: Successor;
  /** Half or more of the objects that it changed are gone from the chart. */
  retired: boolean;
}

async function follow(pair: Pair, path: string[]): Promise<Dropped | undefined> {
  const { was, now } = pair;
  const proof = await proveRead(pair, path);
  const given = mergeValues(now.values, proof?.context ?? {});
  if (!proof || !(await ignores(pair, proof, given))) return undefined;
  // It may only need another switch now.
  if (now.reads.mayRead(path))
    for (const context of contextsFor(now.reads, given, path))
      if (!(await ignores(pair, proof, mergeValues(given, context)))) return undefined;
  const successor = await successorOf(proof, was, now, given);
  // A key that is still named, and that nothing has replaced, is most likely read under values that were not tried.
  if (now.reads.names(path) && !successor?.proven) return undefined;

  const [old = [], remaining = []] = [
    await was.render(mergeValues(was.values, proof.context)),
    await now.render(given),
  ].map((objects) => objects && [...objects.values()]);
  const touched = new Set([...proof.effect.added, ...proof.effect.removed].map(({ of }) => of));
  const remains = [...touched].filter((rendered) => goesOn(rendered, old, remaining)).length > touched.size / 2;
  return { path, successor, retired: !remains && !successor };
}

/** `paths` are all inside `top`, of which the new chart reads nothing. A few of them speak for many. */
async function followAll(pair: Pair, top: string[], paths: string[][]): Promise<IgnoredValue[]> {
  const isMany = paths.length > MOST_LISTED;
  const rank = (path: string[]): number =>
    path.length - Number(path.at(-1) === 'enabled') / 2 + (pair.was.reads.names(path) ? 0 : 10);
  const dropped: Dropped[] = [];
  for (const path of paths.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_LISTED)) {
    const found = await follow(pair, path);
    if (found) dropped.push(found);
    if (isMany && found?.successor) break;
  }
  const moved = dropped.find(({ successor }) => successor);
  if (!moved && dropped.some(({ retired }) => retired)) {
    // Its objects may have become test hooks.
    const isStillNamed = pair.now.reads.mentions(`.Values.${top.join('.')}`) > 0;
    return isStillNamed ? [] : [{ ...ignoredValue(top), retired: true }];
  }
  if (!isMany) return dropped.map(({ path, successor }) => ignoredValue(path, successor));
  return dropped.length > 0 ? [ignoredMap(pair, top, paths, moved ?? { path: top })] : [];
}

/** A key that is named after a part that is gone, as `ports.cachePort` is after `cache`, went with it. */
function withStrays({ now }: Pair, ignored: IgnoredValue[]): IgnoredValue[] {
  const gone = ignored
    .flatMap(({ key, retired }) => (retired ? key.split('.').slice(-1) : []))
    .filter((name) => now.reads.mentions(name) === 0);
  return ignored.map((value) =>
    !value.successor && gone.some((name) => value.key.includes(name)) ? { ...value, retired: true } : value,
  );
}

/** Undefined where there is no previous chart. */
export async function followChartValues(
  tools: ChartTools,
  renderer: Renderer,
  underTest: ChartUnderTest,
): Promise<FollowedValues | undefined> {
  if (underTest.versions.length <= PREVIOUS) return undefined;
  const [{ name: mode }] = underTest.modes;
  const pair = await pairOf(tools, renderer, variantOf(underTest, PREVIOUS, mode), variantOf(underTest, CURRENT, mode));
  const keys = pair.was.reads.keys();
  // The templates that a release step generates are not here to read their switch.
  const suspects = keys.filter(
    (path) => isSuspect(pair, path) && !(underTest.absentCrds && isNamedToInstallCrds(path)),
  );
  const groups = [...groupBy(suspects, (path) => keyOf(topmostGone(pair, path)))];
  const isNamed = (paths: string[][]): number => Number(paths.some((path) => pair.was.reads.names(path)));
  const ignored: IgnoredValue[] = [];
  const waiting = groups.sort(([, a], [, b]) => isNamed(b) - isNamed(a));
  while (waiting.length > 0 && !pair.budget.isSpent()) {
    const found = await mapLimited(waiting.splice(0, AT_ONCE), ([top, paths]) => followAll(pair, pathOf(top), paths));
    ignored.push(...found.flat());
  }
  const notFollowed = waiting.flatMap(([, paths]) => paths).length;
  return { followed: keys.length - notFollowed, notFollowed, ignored: withStrays(pair, ignored) };
}
