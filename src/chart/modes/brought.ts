// Modes for users who bring their own claims and Secrets, through values such as `persistence.existingClaim`.
import { type Mode, modeId, type RefusedMode, type Rendered } from '../../model/chart.ts';
import { canonical, groupBy, mergeValues, type Values } from '../../model/data.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { orNothing, type Render } from '../render.ts';
import type { Trace } from '../templates/trace.ts';
import { type Candidate, candidatesIn } from './brought-candidates.ts';
import { modeOf } from './modes.ts';
import { refusalOfGuess } from './older.ts';
import { type Sort, usesIn } from './references.ts';
import { flipped } from './switches.ts';
import type { TemplateAnalysis } from './template-analysis.ts';

/** How many settings of other values are tried, each with all the candidates that are behind it. */
const MOST_SETTINGS: Record<Sort, number> = { claims: 16, secrets: 5 };
const MOST_MODES = 3;

type RenderWith = (values: Values) => Promise<Render>;
/** Candidates that are set together. */
type Group = Candidate[];

const valuesOf = (group: Group): Values =>
  mergeValues(...group.map(({ setting, switches }) => flipped([...switches, setting])));
const halves = (group: Group): Group[] => [group.slice(0, group.length >> 1), group.slice(group.length >> 1)];

/** Those whose names the pods use, when all are set. */
async function usedOf(render: RenderWith, sort: Sort, group: Group): Promise<Group | undefined> {
  const rendered = await render(valuesOf(group)).catch(orNothing);
  const names = rendered && usesIn(rendered.objects, sort).notMade;
  return names && group.filter(({ name }) => names.includes(name));
}

/** Sets all at once, and again those that did not show, since one value can hide another or break the render. */
async function sift(render: RenderWith, sort: Sort, group: Group): Promise<Group[]> {
  if (group.length === 0) return [];
  const used = await usedOf(render, sort, group);
  const rest = group.filter((one) => !used?.includes(one));
  if (used?.length) return [used, ...(await sift(render, sort, rest))];
  return used || group.length === 1 ? [] : (await mapLimited(halves(group), (half) => sift(render, sort, half))).flat();
}

function secretKeysIn(objects: Rendered[]): number {
  const secrets = objects.map(({ object }) => object).filter(({ kind }) => kind === 'Secret');
  return secrets.flatMap(({ data, stringData }) => Object.keys({ ...(data as object), ...(stringData as object) }))
    .length;
}

/** Those that take the place of a Secret, or of a key, that the chart makes. The others only add to what pods read. */
async function replacing(render: RenderWith, group: Group): Promise<Group> {
  const [first] = group;
  if (!first) return [];
  const [before, after] = await mapLimited(
    [flipped(first.switches), valuesOf(group)],
    async (values) => (await render(values).catch(orNothing))?.objects,
  );
  if (!after) return [];
  // A chart may demand either the Secret or the password that it would make one from.
  if (!before) return group;
  const replaces =
    secretKeysIn(after) < secretKeysIn(before) ||
    usesIn(after, 'secrets').made.length < usesIn(before, 'secrets').made.length;
  if (!replaces) return [];
  const sure = group.filter(({ bearsOnOwn }) => bearsOnOwn);
  if (group.length === 1 || sure.length === group.length) return group;
  const parts = sure.length > 0 ? [sure, group.filter((one) => !sure.includes(one))] : halves(group);
  return (await mapLimited(parts, (part) => replacing(render, part))).flat();
}

async function confirmed(render: RenderWith, sort: Sort, candidates: Candidate[]): Promise<Group[]> {
  const alike = [...groupBy(candidates, ({ switches }) => canonical(flipped(switches))).values()];
  const groups = (await mapLimited(alike.slice(0, MOST_SETTINGS[sort]), (group) => sift(render, sort, group))).flat();
  return sort === 'claims' ? groups : mapLimited(groups, (group) => replacing(render, group));
}

/** As few groups as work. Two can rule each other out, as those of two architectures do. */
async function joined(groups: Group[], works: (group: Group) => Promise<boolean>): Promise<Group[]> {
  if (groups.length > 1 && (await works(groups.flat()))) return [groups.flat()];
  const all: Group[] = [];
  for (const group of groups) {
    let home: Group | undefined;
    for (const other of all) home ??= (await works([...other, ...group])) ? other : undefined;
    if (home) home.push(...group);
    else if (all.length < MOST_MODES && (await works(group))) all.push([...group]);
  }
  return all;
}

/** `analysis` and `traces` are those of the previous chart. Both charts get the same values, as from a user. */
export async function broughtModes(
  current: RenderWith,
  previous: RenderWith,
  analysis: TemplateAnalysis,
  traces: Trace[],
): Promise<{ modes: Mode[]; refused: RefusedMode[] }> {
  const modes: Mode[] = [];
  const refused: RefusedMode[] = [];
  const errorWith = (group: Group): Promise<unknown> =>
    current(valuesOf(group)).then(
      () => undefined,
      (error: unknown) => orNothing(error) ?? error,
    );
  /** One key that is refused must not hide another that is ignored. */
  const notRefused = async (sort: Sort, group: Group): Promise<Group> => {
    const error = group.length > 0 && (await errorWith(group));
    if (!error) return group;
    const left: Group = [];
    if (group.length === 1) refused.push(refusalOfGuess(`own-${sort}`, modeId(valuesOf(group)), error));
    else for (const half of halves(group)) left.push(...(await notRefused(sort, half)));
    return left;
  };
  for (const sort of ['claims', 'secrets'] as const) {
    const groups: Group[] = [];
    for (const group of await confirmed(previous, sort, candidatesIn(analysis, traces, sort)))
      groups.push(await notRefused(sort, group));
    const together = await joined(
      groups.filter((group) => group.length > 0),
      async (group) => (await usedOf(previous, sort, group))?.length === group.length && !(await errorWith(group)),
    );
    for (const [at, group] of together.entries()) {
      const name = `own-${sort}${at > 0 ? `-${at + 1}` : ''}`;
      const brings = { claims: [], secrets: [], [sort]: group.map((one) => one.name) };
      modes.push(modeOf(name, valuesOf(group), { id: name, optional: true, upgradeOnly: 'brought', brings }));
    }
  }
  return { modes, refused };
}
