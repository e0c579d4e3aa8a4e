// Which old releases are worth a trial, and in which modes.
import { broughtCrds, type Past, releaseOf, type Variant } from '../../model/chart.ts';
import { canonical, unique } from '../../model/data.ts';
import { apiVersionsOf, NAMESPACE } from '../../model/kube.ts';
import { layoutOf } from '../modes/layout.ts';

const QUIET = "the same as the next release in its CRDs' names, places and API versions, and in what holds data";

/** What decides whether an upgrade from this variant loses something, each as a subject and what is so of it. */
function traitsOf(variant: Variant): Map<string, string> {
  const { crds, job, cleans, storage } = layoutOf(variant.objects);
  const brought = broughtCrds(variant);
  const holders = variant.objects.flatMap(({ object }) => {
    const keys = Object.keys({ ...(object.data as object), ...(object.stringData as object) });
    const holds = object.kind === NAMESPACE.kind || (object.kind === 'Secret' && keys.length > 0);
    return holds ? [[`${object.kind} ${object.metadata.name}`, keys.sort().join()] as const] : [];
  });
  return new Map([
    ...[...crds].map(([name, { way }]) => [`place of ${name}`, way] as const),
    ...brought.map(({ metadata, spec }) => [`versions of ${metadata.name}`, apiVersionsOf(spec)] as const),
    ...storage.map((name) => [name, ''] as const),
    ...holders,
    ['jobs', `${job} ${cleans}`],
  ]);
}

function differences(older: Variant, newer: Variant): string[] {
  const [was, is] = [traitsOf(older), traitsOf(newer)];
  // What the older one merely lacks is one difference, however each mode goes on to ship it.
  return unique([...was.keys(), ...is.keys()])
    .filter((subject) => was.get(subject) !== is.get(subject))
    .map((subject) => canonical(was.has(subject) ? [subject, was.get(subject), is.get(subject)] : [subject]));
}

const isUsable = ({ lacksMode, hasNoUsers, unknownCrds }: Variant): boolean =>
  !lacksMode && !hasNoUsers && !unknownCrds;

/**
 * `previous` and each of `old` hold a release's variants, by mode. Unless the user named it, a release is tried where it
 * differs from the next in a way that no earlier mode has shown.
 */
export function choosePast(previous: Variant[], old: Variant[][], named: boolean): Omit<Past, 'named'> {
  const tried: Past['tried'] = {};
  const untried: Past['untried'] = [];
  let newer = previous;
  for (const variants of old) {
    const shown = new Set<string>();
    const worthwhile = variants.filter((variant, index) => {
      const { onlyFrom } = variant.mode;
      if (onlyFrom !== undefined) return onlyFrom === variant.age;
      const [next, last] = [newer[index], previous[index]];
      if (!next || !last || ![variant, last].every(isUsable)) return false;
      const fresh = differences(variant, next).filter((difference) => !shown.has(difference));
      for (const difference of fresh) shown.add(difference);
      return named || fresh.length > 0;
    });
    for (const { mode, age } of worthwhile) (tried[mode.name] ??= []).push(age);
    const [first] = variants;
    if (!first) continue;
    if (worthwhile.length === 0) untried.push({ version: releaseOf(first.chart), reason: first.unknownCrds ?? QUIET });
    if (!first.chart.backport) newer = variants;
  }
  return { tried, untried };
}
