import { variantKey } from '../model/case.ts';
import {
  type Age,
  broughtCrds,
  type Chart,
  CURRENT,
  type Mode,
  type Past,
  PREVIOUS,
  type Variant,
} from '../model/chart.ts';
import { leaves, mergeValues, uniqueBy, type Values, valueAt } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import { defines } from '../model/kube.ts';
import { digestOf } from '../tools/digest.ts';
import { mapLimited } from '../tools/parallel.ts';
import { choosePast } from './history/choose.ts';
import type { Loaded } from './load/load.ts';
import { signatureOf } from './modes/ci-modes.ts';
import { cleanupHooksIn, crdJobsIn } from './modes/crd-jobs.ts';
import { isSame, layoutOf } from './modes/layout.ts';
import { outsideCrds, type Surroundings } from './outside-crds.ts';
import { crdsIn, orNothing, type Render } from './render.ts';
import { type GivenValues, NO_VALUES } from './values.ts';

/** A manager's own values, or null for a manager that takes none at all. */
export type ValueSets = Record<string, Values | null>;

export interface Ingredients extends Surroundings {
  /** By age. */
  versions: Loaded[];
  given: (age: Age, mode?: Mode) => GivenValues;
  modes: [Mode, ...Mode[]];
  /** The values that put a version in a mode. */
  valuesOf: (age: Age, mode: Mode) => Values;
  valueSets: ValueSets;
}

/** Whether no trial installs a version in a mode that stands for a user of the previous chart. */
function isOutOf({ upgradeOnly, valuesFile }: Mode, age: Age): boolean {
  if (upgradeOnly !== 'brought' && upgradeOnly !== 'ci') return false;
  return age > PREVIOUS || (age === PREVIOUS && valuesFile?.noUpgrade !== undefined);
}

async function renderMode(parts: Ingredients, age: Age, chart: Chart, mode: Mode, own: Values | null): Promise<Render> {
  const { renderer, given } = parts;
  // The manager will meet the failure itself, as it would for a user.
  if (own === null)
    return {
      ...((await renderer.render(chart, NO_VALUES).catch(orNothing)) ?? (await renderer.render(chart, given(age)))),
      ...NO_VALUES,
    };
  const values = isOutOf(mode, age) ? {} : parts.valuesOf(age, mode);
  const render = renderer.render(chart, given(age, mode), mergeValues(own, values));
  if (age === CURRENT) {
    return render.catch((error: unknown) => {
      throw error instanceof BadInput ? new BadInput(`in mode ${mode.name}, ${error.message}`) : error;
    });
  }
  // A previous chart that rejects a newer mode's values was installed without them.
  const inMode = await render.catch(orNothing);
  if (inMode) return inMode;
  const plain = renderer.render(chart, given(age), own);
  return age === PREVIOUS ? plain : ((await plain.catch(orNothing)) ?? renderer.render(chart, given(age)));
}

async function makeVariant(
  parts: Ingredients,
  age: Age,
  owner: Loaded,
  mode: Mode,
  own: Values | null,
): Promise<Variant<Chart>> {
  const { args, typed, merged, objects: all } = await renderMode(parts, age, owner.chart, mode, own);
  const skipped = mode.skipCrds ? crdsIn(all.filter(({ placement }) => placement === 'crds')) : [];
  const objects = mode.skipCrds ? all.filter(({ placement }) => placement !== 'crds') : all;
  const { applied, ...outside } = await outsideCrds(parts, age, owner, mode);
  return {
    age,
    mode,
    chart: owner.chart,
    valueArgs: args,
    typedArgs: typed,
    values: merged,
    stamp: digestOf([age, owner.chart.digest, merged]),
    objects,
    crds: crdsIn(objects),
    externalCrds: applied.length > 0 ? applied : skipped.map(({ object }) => object),
    ...outside,
    crdJobs: crdJobsIn(objects),
    cleansUp: cleanupHooksIn(objects).length > 0,
    lacksMode: false,
  };
}

/** Gives each variant the CRDs of the first mode that has any, for its administrator. */
function lendCrds(variants: Variant<Chart>[], before: (mode: Mode) => Variant | undefined = () => undefined): void {
  const all = variants.map(broughtCrds).find((crds) => crds.length > 0) ?? [];
  for (const [index, variant] of variants.entries()) {
    const { applyCrds, upgradeOnly } = variant.mode;
    if (applyCrds.length > 0 || variant.unknownCrds || variant.crdJobs.length > 0) continue;
    // Users who keep their values expect the chart to go on bringing what it brought, and apply nothing.
    const brought = upgradeOnly === 'old-values' ? (before(variant.mode)?.crds ?? []) : [];
    const lent = brought.length > 0 ? [] : all;
    const holdsTheirKinds = variant.objects.some(({ object }) => lent.some(({ spec }) => defines(spec, object)));
    if (
      (index > 0 && (!upgradeOnly || upgradeOnly === 'old-values')) ||
      (variant.crds.length === 0 && holdsTheirKinds)
    ) {
      variant.externalCrds = uniqueBy([...variant.externalCrds, ...lent], (crd) => crd.metadata.name);
    }
  }
}

/** A mode that changes nothing in an older chart, but does in the one that it was found in, is new. */
function markLacking(older: Variant<Chart>[], current: Variant<Chart>[], previous: Variant<Chart>[]): void {
  const differs = (variants: Variant<Chart>[], index: number): boolean => {
    const [own, base] = [layoutOf(variants[index]?.objects ?? []), layoutOf(variants[0]?.objects ?? [])];
    return (
      !isSame(own, base) ||
      (variants[index]?.mode.upgradeOnly === 'storage' && own.storage.join() !== base.storage.join())
    );
  };
  for (const [index, variant] of older.entries()) {
    const { upgradeOnly, onlyFrom, skipCrds } = variant.mode;
    const home = upgradeOnly === 'old-values' ? previous : current;
    // Skipping crds/ changes any chart, even one that has no templates to take its place.
    const onlySkips = skipCrds && variant.crds.length === 0 && Boolean(home[index]?.crds.length);
    variant.lacksMode =
      upgradeOnly === 'brought' || upgradeOnly === 'ci'
        ? isOutOf(variant.mode, variant.age)
        : onlyFrom === undefined && differs(home, index) && (onlySkips || !differs(older, index));
  }
}

function markWithoutUsers(older: Variant<Chart>[]): void {
  const storage = older.filter(({ mode }) => mode.upgradeOnly === 'storage');
  for (const variant of storage) {
    const isPlainerTwin = (other: Variant<Chart>): boolean =>
      other !== variant &&
      leaves(other.mode.values).every(([path, value]) => valueAt(variant.mode.values, path) === value) &&
      signatureOf([other]) === signatureOf([variant]);
    if (storage.some(isPlainerTwin)) variant.hasNoUsers = true;
  }
}

function modesUnder({ modes }: Ingredients, own: Values | null): Mode[] {
  return own === null ? [modes[0]] : modes;
}

/** One version in every mode, with a manager's `own` values. */
function renderVersion(parts: Ingredients, age: Age, owner: Loaded, own: Values | null): Promise<Variant<Chart>[]> {
  return mapLimited(modesUnder(parts, own), (mode) => makeVariant(parts, age, owner, mode, own));
}

/** Every variant that a trial can use: all of the two newest versions, and of older ones those that are worth trying. */
export async function makeVariants(
  parts: Ingredients,
  named: boolean,
): Promise<Omit<Past, 'named'> & { variants: Record<string, Variant<Chart>> }> {
  const all: Record<string, Variant<Chart>> = {};
  let past: Omit<Past, 'named'> | undefined;
  const isWanted = ({ age, mode }: { age: Age; mode?: Mode }): boolean =>
    age <= PREVIOUS ||
    !past ||
    Object.entries(past.tried).some(([name, ages]) => ages.includes(age) && (!mode || mode.name === name));
  for (const [valueSet, own] of Object.entries({ '': {}, ...parts.valueSets })) {
    const wanted = [...parts.versions.entries()].filter(([age]) => isWanted({ age }));
    const versions = await mapLimited(wanted, ([age, owner]) => renderVersion(parts, age, owner, own));
    const [current = [], ...earlier] = versions;
    lendCrds(current, (mode) =>
      earlier.flat().find((old) => old.mode === mode && old.age === (mode.onlyFrom ?? PREVIOUS)),
    );
    for (const variants of earlier) {
      lendCrds(variants);
      markWithoutUsers(variants);
      markLacking(variants, current, earlier[0] ?? []);
    }
    past ??= choosePast(earlier[0] ?? [], earlier.slice(1), named);
    for (const variant of versions.flat().filter(isWanted))
      all[variantKey(variant.age, variant.mode.name, valueSet)] = variant;
  }
  return { tried: {}, untried: [], ...past, variants: all };
}
