import { type Chart, type Mode, modeId } from '../../model/chart.ts';
import { canonical, uniqueBy, type Values } from '../../model/data.ts';
import { crdsIn, orNothing, type Renderer } from '../render.ts';
import { type Key, keyOf, not } from '../templates/expressions.ts';
import type { GivenValues } from '../values.ts';
import { type Found, flipSearch } from './flip-search.ts';
import { GuidedSearch } from './guided-search.ts';
import { addsOnly, type Layout, layoutOf } from './layout.ts';
import { Solver } from './solve.ts';
import { findSwitches, flipped } from './switches.ts';
import { analyzeTemplates, type TemplateAnalysis } from './template-analysis.ts';

export interface Discovery {
  /** The default comes first. */
  modes: [Mode, ...Mode[]];
  /** Modes whose CRDs another mode has too, alike. They run only when they are named. */
  spare: Mode[];
  /** By a mode's name. */
  layouts: Map<string, Layout>;
  /** Other values that may choose one of the modes, as an older spelling of a switch does. */
  aliases: Values[];
  /** The values that bear on CRDs or on storage. */
  known: Set<Key>;
  analysis: TemplateAnalysis;
  unusedKeepValues: string[];
  /** The search ran out of renders. */
  partial: boolean;
  renders: number;
}

export function modeOf(name: string, values: Values, more: Partial<Mode> = {}): Mode {
  return { name, id: modeId(values), values, skipCrds: false, applyCrds: [], optional: false, ...more };
}

function isOptional({ switches, effect }: Found): boolean {
  return effect?.kind === 'more' && switches.some(({ dependency, value }) => dependency && !value);
}

export async function findModes(renderer: Renderer, chart: Chart, given: GivenValues): Promise<Discovery> {
  const { objects } = await renderer.render(chart, given);
  const switches = await findSwitches(chart, given.merged);
  const rendered = new Set<string>();
  const render = (values: Values): Promise<Layout | undefined> => {
    rendered.add(canonical(values));
    return renderer.render(chart, given, values).then((result) => layoutOf(result.objects), orNothing);
  };
  const base: Found = { name: 'default', switches: [], layout: layoutOf(objects) };
  const crds = crdsIn(objects).map(({ object }) => object);
  const { found, live, exhausted } = await flipSearch(render, base, crds, switches);
  const analysis = await analyzeTemplates(chart.dir, given.merged);
  const solver = new Solver(analysis);
  const liveKeys = new Set([...live].map(({ path }) => keyOf(path)));
  const guided = new GuidedSearch(render, analysis, solver, found, liveKeys);
  await guided.crdModes();
  const storage = (await guided.storageModes()).filter(({ name }) => found.every((other) => other.name !== name));

  const adds = (from: Layout, to: Layout): boolean => to.crds.size > from.crds.size && addsOnly(from, to);
  const bringsCrds = ({ layout }: Found): boolean =>
    [...layout.crds.keys()].some((name) => !base.layout.crds.has(name));
  const isSpare = (mode: Found): boolean =>
    bringsCrds(mode) &&
    !isOptional(mode) &&
    [...base.layout.crds.keys()].every((name) => mode.layout.crds.has(name)) &&
    found.some((other) => !isOptional(other) && adds(mode.layout, other.layout));
  const toMode = (mode: Found): Mode =>
    modeOf(mode.name, flipped(mode.switches), {
      optional: isOptional(mode),
      skipCrds: mode.layout.replacesCrdsDir && !base.layout.replacesCrdsDir,
    });
  const others = found.slice(1);

  const used = new Set([...liveKeys, ...found.flatMap((mode) => mode.switches.map(({ path }) => keyOf(path)))]);
  const unkept = [...base.layout.crds.values()].some(({ way }) => way === 'templates-no-keep');
  const idleKeep = switches.filter(({ path }) => unkept && !used.has(keyOf(path)) && /keep/i.test(path.at(-1) ?? ''));
  const ways = analysis.crds.flatMap((condition) => [...solver.solve(condition), ...solver.solve(not(condition))]);
  const partial = exhausted || guided.exhausted || analysis.cutShort;
  return {
    modes: [
      toMode(base),
      ...others.filter((mode) => !isSpare(mode)).map(toMode),
      ...storage.map(({ name, switches: by }) => modeOf(name, flipped(by), { optional: true, upgradeOnly: 'storage' })),
    ],
    spare: others.filter(isSpare).map(toMode),
    layouts: new Map([...found, ...storage].map(({ name, layout }) => [name, layout])),
    aliases: uniqueBy(ways.map(flipped), canonical),
    known: new Set([...used, ...solver.reads, ...analysis.refusals.flatMap(({ reads }) => reads)]),
    analysis,
    unusedKeepValues: partial ? [] : idleKeep.map(({ path }) => path.join('.')),
    partial,
    renders: 1 + rendered.size,
  };
}

/** The mode in which a sibling chart brings the CRDs, and this one none. */
export function companionMode(modes: Mode[], crdChart: string): Mode {
  const values = modes.find(({ name }) => name === 'crds-off')?.values ?? {};
  return modeOf('companion', values, { id: 'companion', skipCrds: true, crdChart });
}
