import { existsSync } from 'node:fs';
import { isAbsolute, relative } from 'node:path';
import { type Chart, type Mode, type Side, shippedCrds, type Variant, variantKey } from '../model/chart.ts';
import { mergeValues, uniqueBy, type Values } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import { type Crd, defines, isCrd } from '../model/kube.ts';
import { digestOf } from '../tools/digest.ts';
import { readObjects } from '../tools/manifest.ts';
import { mapLimited } from '../tools/parallel.ts';
import { type Charts, copyBeside, loadBeside, loadSource } from './charts.ts';
import { crdJobsIn } from './crd-jobs.ts';
import { layoutOf } from './layout.ts';
import type { Loaded } from './load.ts';
import { crdsIn, orNothing, type Render, type Renderer } from './render.ts';
import { parseSource } from './source.ts';
import { type GivenValues, NO_VALUES } from './values.ts';
import type { Workshop } from './workshop.ts';

/** A manager's own values, or null for a manager that takes none at all. */
export type ValueSets = Record<string, Values | null>;

export interface Ingredients {
  shop: Workshop;
  renderer: Renderer;
  charts: Charts;
  given: Record<Side, GivenValues>;
  modes: [Mode, ...Mode[]];
  valueSets: ValueSets;
}

/** A mode's path as it leads from the chart under test, so that it can be followed from the previous chart too. */
function fromChart({ charts }: Ingredients, path: string): string {
  const { origin } = charts.current.chart;
  return origin && isAbsolute(path) ? relative(origin, path) : path;
}

async function companionOf(parts: Ingredients, owner: Loaded, path: string): Promise<Variant['companion']> {
  const { shop, charts, renderer } = parts;
  const near = fromChart(parts, path);
  const chart: Chart =
    (await loadBeside(shop, owner, near)) ??
    (await loadBeside(shop, charts.current, near)) ??
    (await loadSource(shop, await parseSource(path))).chart;
  return { chart, crds: crdsIn((await renderer.render(chart, NO_VALUES)).objects) };
}

async function readCrds(parts: Ingredients, owner: Loaded, mode: Mode): Promise<Crd[]> {
  const lists = await mapLimited(mode.applyCrds, async (path) => {
    if (!existsSync(path)) throw new BadInput(`modes.${mode.name}.applyCrds: ${path}: no such file or folder`);
    const then =
      owner === parts.charts.current ? undefined : await copyBeside(parts.shop, owner, fromChart(parts, path));
    const crds = (await readObjects(then ?? path)).filter(isCrd);
    if (crds.length === 0) throw new BadInput(`modes.${mode.name}.applyCrds: ${path} holds no CRD`);
    return crds;
  });
  return lists.flat();
}

async function renderMode(
  parts: Ingredients,
  side: Side,
  chart: Chart,
  mode: Mode,
  own: Values | null,
): Promise<Render> {
  const { renderer, given } = parts;
  // The manager will meet the failure itself, as it would for a user.
  if (own === null)
    return {
      ...((await renderer.render(chart, NO_VALUES).catch(orNothing)) ?? (await renderer.render(chart, given[side]))),
      ...NO_VALUES,
    };
  const render = renderer.render(chart, given[side], mergeValues(own, mode.values));
  if (side === 'current') {
    return render.catch((error: unknown) => {
      throw error instanceof BadInput ? new BadInput(`in mode ${mode.name}, ${error.message}`) : error;
    });
  }
  // A previous chart that rejects a newer mode's values was installed without them.
  return (await render.catch(orNothing)) ?? renderer.render(chart, given[side], own);
}

async function makeVariant(
  parts: Ingredients,
  side: Side,
  owner: Loaded,
  mode: Mode,
  own: Values | null,
): Promise<Variant> {
  const { args, merged, objects: all } = await renderMode(parts, side, owner.chart, mode, own);
  const skipped = mode.skipCrds ? crdsIn(all.filter(({ placement }) => placement === 'crds')) : [];
  const objects = mode.skipCrds ? all.filter(({ placement }) => placement !== 'crds') : all;
  return {
    side,
    mode,
    chart: owner.chart,
    valueArgs: args,
    values: merged,
    stamp: digestOf([side, merged]),
    objects,
    crds: crdsIn(objects),
    externalCrds: mode.applyCrds.length > 0 ? await readCrds(parts, owner, mode) : skipped.map(({ object }) => object),
    companion: mode.crdChart ? await companionOf(parts, owner, mode.crdChart) : undefined,
    crdJobs: crdJobsIn(objects),
    lacksMode: false,
  };
}

/** Gives each variant the CRDs of the first mode that has any, for its administrator. */
function lendCrds(variants: Variant[]): void {
  const lent =
    variants
      .map((variant) => [...shippedCrds(variant).map(({ object }) => object), ...variant.externalCrds])
      .find((crds) => crds.length > 0) ?? [];
  for (const [index, variant] of variants.entries()) {
    if (variant.mode.applyCrds.length > 0 || variant.crdJobs.length > 0) continue;
    const holdsTheirKinds = variant.objects.some(({ object }) => lent.some(({ spec }) => defines(spec, object)));
    if (index > 0 || (variant.crds.length === 0 && holdsTheirKinds)) {
      variant.externalCrds = uniqueBy([...variant.externalCrds, ...lent], (crd) => crd.metadata.name);
    }
  }
}

/** A mode that changes nothing in the previous chart, but does in this one, is new. */
function markLacking(previous: Variant[], current: Variant[]): void {
  const differs = (variants: Variant[], index: number): boolean =>
    layoutOf(variants[index]?.objects ?? []).signature !== layoutOf(variants[0]?.objects ?? []).signature;
  for (const [index, variant] of previous.entries())
    variant.lacksMode = differs(current, index) && !differs(previous, index);
}

export async function makeVariants(parts: Ingredients): Promise<Map<string, Variant>> {
  const all = new Map<string, Variant>();
  for (const [valueSet, own] of Object.entries({ '': {}, ...parts.valueSets })) {
    const modes = own === null ? [parts.modes[0]] : parts.modes;
    const [current = [], previous = []] = await mapLimited<Side, Variant[]>(['current', 'previous'], async (side) => {
      const owner = parts.charts[side];
      return owner ? mapLimited(modes, (mode) => makeVariant(parts, side, owner, mode, own)) : [];
    });
    lendCrds(current);
    lendCrds(previous);
    markLacking(previous, current);
    for (const variant of [...current, ...previous])
      all.set(variantKey(variant.side, variant.mode.name, valueSet), variant);
  }
  return all;
}
