// The chart's own values that put keep on CRDs which lack it. A name only suggests one, and a render decides.
import { type Chart, CURRENT, type KeepValue, type Mode, type Rendered, type Variant } from '../model/chart.ts';
import { canonical, isRecord, leaves, nest, uniqueBy, type Values, valueAt } from '../model/data.ts';
import { isCrd, isKept, KEEP } from '../model/kube.ts';
import { analyzeTemplates, type TemplateAnalysis } from './modes/template-analysis.ts';
import { crdsIn, orNothing, type Renderer } from './render.ts';
import { keyOf, pathOf } from './templates/expressions.ts';

const MOST_RENDERS = 8;
const SWITCH = /keep|retain|preserve|resourcepolicy|uninstall/i;
const ANNOTATIONS = /annotations$/i;

type Candidate = Pick<KeepValue, 'path' | 'to'>;

/** Switches first, and among each kind those that speak of CRDs. */
function candidatesIn({ values, branches, printedInCrds, strings }: TemplateAnalysis, modes: Mode[]): Candidate[] {
  const speaksOfCrds = (path: string[]): boolean => /crd|customresource/i.test(path.join('.'));
  const shown = leaves(values).map(([path]) => path.map(String));
  const read = [...branches.flatMap(({ reads }) => reads), ...printedInCrds].map(pathOf);
  const paths = uniqueBy([...read, ...shown.filter(speaksOfCrds)], keyOf).sort(
    (a, b) => Number(speaksOfCrds(b)) - Number(speaksOfCrds(a)),
  );
  const named = (name: RegExp): string[][] => paths.filter((path) => name.test(path.at(-1) ?? ''));
  const switches = named(SWITCH).map((path): Candidate => {
    const now = valueAt(values, path);
    const word = ['keep', 'true'].find((text) => strings.get(keyOf(path))?.has(text));
    return { path, to: word ?? (typeof now === 'string' ? 'keep' : !now) };
  });
  // The search for modes finds a switch whatever it is called.
  const ofModes = modes.flatMap((mode): Candidate[] => {
    const [[path, to] = [[], null], ...more] = leaves(mode.values);
    const single = more.length === 0 && (typeof to === 'boolean' || typeof to === 'string');
    return single && mode.name.includes('templates-keep') ? [{ path: path.map(String), to }] : [];
  });
  const maps = named(ANNOTATIONS).filter((path) => isRecord(valueAt(values, path) ?? {}));
  return uniqueBy([...ofModes, ...switches, ...maps.map((path) => ({ path }))], canonical);
}

const valuesOf = ({ path, to }: Candidate): Values => nest(path, to ?? { [KEEP]: 'keep' });

/** The CRDs that a render keeps. None, if it also brings or takes an object, or keeps another that was not kept. */
function keptBy(before: Rendered[], after: Rendered[]): string[] {
  const shape = (objects: Rendered[]): string =>
    canonical(objects.map(({ object, file, placement }) => [file, placement, !isCrd(object) && isKept(object)]));
  const kept = crdsIn(after).filter(({ object }) => isKept(object));
  return shape(before) === shape(after) ? kept.map(({ object }) => object.metadata.name) : [];
}

/** `analyzed` spares reading the templates again. A chart whose CRDs are kept costs no render. */
export async function keepValuesOf(
  renderer: Renderer,
  variants: Variant<Chart>[],
  analyzed?: TemplateAnalysis,
): Promise<KeepValue[]> {
  const own = variants.filter(({ age }) => age === CURRENT);
  const found: KeepValue[] = [];
  const seen = new Set<string>();
  let [analysis, renders] = [analyzed, 0];
  for (const { chart, crds, objects, valueArgs, values } of own) {
    // A CRD that an earlier mode keeps has had its keep turned off on purpose.
    const fresh = crds.filter(({ object, placement }) => placement === 'template' && !seen.has(object.metadata.name));
    for (const { object } of fresh) seen.add(object.metadata.name);
    let unkept = fresh.filter(({ object }) => !isKept(object)).map(({ object }) => object.metadata.name);
    if (unkept.length === 0) continue;
    analysis ??= await analyzeTemplates(chart.dir, values);
    const modes = own.map(({ mode }) => mode);
    for (const candidate of candidatesIn(analysis, modes)) {
      if (unkept.length === 0 || ++renders > MOST_RENDERS) break;
      const given = { args: valueArgs, merged: values };
      const render = await renderer.render(chart, given, valuesOf(candidate)).catch(orNothing);
      const kept = keptBy(objects, render?.objects ?? []).filter((name) => unkept.includes(name));
      const overridden = candidate.to !== undefined && valueAt(values, candidate.path) !== undefined;
      if (kept.length > 0) found.push({ ...candidate, crds: kept, overridden });
      unkept = unkept.filter((name) => !kept.includes(name));
    }
  }
  return found;
}
