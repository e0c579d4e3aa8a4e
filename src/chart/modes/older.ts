// How the modes of an older release line up with those of the chart under test.
import { type Mode, modeId, type RefusedMode, type ValueChange } from '../../model/chart.ts';
import { canonical, leaves, mergeValues, nest, unique, type Values } from '../../model/data.ts';
import { messageOf } from '../../model/errors.ts';
import { SCHEMA_REFUSAL } from '../../model/failure.ts';
import { clip } from '../../model/words.ts';
import { orNothing } from '../render.ts';
import { keyOf } from '../templates/expressions.ts';
import { effectOf, isSame, type Layout } from './layout.ts';
import { type Discovery, modeOf } from './modes.ts';

/** Of the old spellings that no found mode uses. */
const MOST_ALIASES = 4;

/** A version's modes, and a way to render it. */
export interface Searched extends Discovery {
  layoutWith(values: Values): Promise<Layout>;
}

function part(values: Values, keeps: (key: string) => boolean): Values {
  const kept = leaves(values).filter(([path]) => keeps(keyOf(path)));
  return mergeValues(...kept.map(([path, value]) => nest(path.map(String), value)));
}

const unknownTo = ({ known }: Discovery, values: Values): Values => part(values, (key) => !known.has(key));
const isEmpty = (values: Values): boolean => Object.keys(values).length === 0;

/** What a layout is for, beside its chart's default. It does not depend on which CRDs a version has. */
function purposeOf({ layouts }: Discovery, layout: Layout): string {
  const base = layouts.get('default') ?? layout;
  if (isSame(base, layout))
    return layout.storage.some((claim) => !base.storage.includes(claim)) ? 'storage' : 'default';
  const ways = unique([...layout.crds.values()].map(({ way }) => way)).sort();
  const { kind } = effectOf(base, layout);
  return canonical([kind, kind === 'more' || kind === 'fewer' ? [] : ways, layout.job, layout.cleans]);
}

/** The CRDs that a layout has otherwise than its chart's default, and whether it brings or removes any. */
function departureOf({ layouts }: Discovery, { crds }: Layout): { touched: string[]; direction?: string } {
  const base = layouts.get('default')?.crds ?? crds;
  const names = unique([...base.keys(), ...crds.keys()]);
  return {
    touched: names.filter((name) => canonical(base.get(name)) !== canonical(crds.get(name))),
    direction: names.length > base.size ? 'brings' : names.length > crds.size ? 'removes' : undefined,
  };
}

/** The modes of `to` that do what a layout does in `from`, the closest first. */
function alike(from: Discovery, layout: Layout, to: Discovery): Mode[] {
  const ours = departureOf(from, layout);
  const rated = [...to.modes.slice(1), ...to.spare].flatMap((mode) => {
    const candidate = to.layouts.get(mode.name);
    if (!candidate) return [];
    const theirs = departureOf(to, candidate);
    const shared = theirs.touched.filter((name) => ours.touched.includes(name)).length;
    const same = purposeOf(to, candidate) === purposeOf(from, layout);
    // Switches for different CRDs are no two names of one switch. One that gained keep with its new name still is.
    const related =
      ours.touched.length === 0
        ? same
        : shared > 0 && (same || (ours.direction && ours.direction === theirs.direction));
    return related ? [{ mode, same, apart: ours.touched.length + theirs.touched.length - 2 * shared }] : [];
  });
  return rated.sort((a, b) => a.apart - b.apart || Number(b.same) - Number(a.same)).map(({ mode }) => mode);
}

/** The mode of `to` that does what these values do in `from`, by values that `from` does not know. */
function counterpart(from: Discovery, values: Values, layout: Layout, to: Discovery): Mode | undefined {
  if (isEmpty(unknownTo(to, values))) return undefined;
  return alike(from, layout, to).find((mode) => !isEmpty(unknownTo(from, mode.values)));
}

/** The values that put an older release in one of today's modes: its own, where a switch has been renamed since. */
export function olderValues(current: Discovery, older: Discovery, mode: Mode): Values {
  const layout = current.layouts.get(mode.name === 'companion' ? 'crds-off' : mode.name);
  if (!layout || mode.upgradeOnly === 'old-values') return mode.values;
  return counterpart(current, mode.values, layout, older)?.values ?? mode.values;
}

function changeOf(current: Discovery, older: Discovery, values: Values, layout: Layout): ValueChange | undefined {
  const lost = unknownTo(current, values);
  if (isEmpty(lost)) return undefined;
  // Another spelling may be all that is left of a switch which had two.
  const heir = counterpart(older, values, layout, current) ?? alike(older, layout, current)[0];
  const given = new Set(leaves(values).map(([path]) => keyOf(path)));
  const fresh = heir ? part(heir.values, (key) => !given.has(key)) : {};
  return { old: modeId(lost), now: isEmpty(fresh) ? undefined : modeId(fresh) };
}

function describeError(error: unknown): Pick<RefusedMode, 'error' | 'file'> & { said?: string } {
  const text = messageOf(error).replace(/^.*? does not render: /s, '');
  return {
    said: /execution error at \([^)]*\): (.*)/s.exec(text)?.[1],
    error: clip(text, 400),
    file: /\(?[^/\s(]+\/((?:charts\/\S+\/)?templates\/[^:\s]+):/.exec(text)?.[1],
  };
}

function refusal({ analysis }: Discovery, mode: string, values: Values, error: unknown): RefusedMode {
  const { said, ...described } = describeError(error);
  const onPurpose =
    said !== undefined && !analysis.requirements.some((message) => said.trim().startsWith(message.trim()));
  return { mode, values: modeId(values), onPurpose, ...described };
}

/** For values that only stand for a user's. A real user may well have what `required` or a schema now asks for. */
export function refusalOfGuess(mode: string, values: string, error: unknown): RefusedMode {
  const { said, ...described } = describeError(error);
  return { mode, values, onPurpose: said !== undefined || SCHEMA_REFUSAL.test(messageOf(error)), ...described };
}

export const refusedDefaults = (current: Discovery, error: unknown): RefusedMode =>
  refusal(current, 'default', {}, error);

/**
 * The previous chart's modes that no planned mode upgrades with the same values: as modes of their own, or, where the
 * chart under test does not render with those values, as refusals.
 */
export async function oldValueModes(
  current: Searched,
  previous: Searched,
  planned: Mode[],
): Promise<{ modes: Mode[]; refused: RefusedMode[] }> {
  const modes: Mode[] = [];
  const refused: RefusedMode[] = [];
  const tried = new Set(
    planned
      .filter((mode) => canonical(olderValues(current, previous, mode)) === canonical(mode.values))
      .map(({ values }) => canonical(values)),
  );
  const lostKeys = (values: Values): string[] => leaves(unknownTo(current, values)).map(([path]) => keyOf(path));
  const covered = new Set(previous.modes.flatMap(({ values }) => lostKeys(values)));
  const aliases = previous.aliases.filter((values) => lostKeys(values).some((key) => !covered.has(key)));
  const base = previous.layouts.get('default');
  let further = 0;
  for (const { name, values, optional } of [...previous.modes.slice(1), ...aliases.map((alias) => modeOf('', alias))]) {
    if (tried.has(canonical(values)) || (!name && further >= MOST_ALIASES)) continue;
    tried.add(canonical(values));
    const layout = await previous.layoutWith(values).catch(orNothing);
    if (!layout || (!name && base && isSame(base, layout))) continue;
    further += Number(!name);
    const label =
      name ||
      modeId(values)
        .replace(/([a-z])([A-Z])/g, '$1-$2')
        .replace(/[^a-z\d]+/gi, '-')
        .toLowerCase()
        .slice(0, 50);
    const error = await current.layoutWith(values).then(
      () => undefined,
      (thrown: unknown) => orNothing(thrown) ?? thrown,
    );
    if (error) {
      refused.push(refusal(current, label, values, error));
      continue;
    }
    let freeName = `old-${label}`;
    while (current.layouts.has(freeName) || modes.some((mode) => mode.name === freeName)) freeName += '-values';
    const change = changeOf(current, previous, values, layout);
    modes.push(modeOf(freeName, values, { id: `old:${modeId(values)}`, optional, upgradeOnly: 'old-values', change }));
  }
  return { modes, refused };
}
