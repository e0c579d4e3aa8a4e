// Puts fields and names back as an earlier release had them: by taking back the fewest changes that do it, and then by
// writing the old value where that is not enough. Renders decide every step.
import type { Rendered, Variant } from '../../model/chart.ts';
import { canonical, groupBy } from '../../model/data.ts';
import type { Draft } from '../draft.ts';
import type { FixContext } from '../fix.ts';
import { homeOf } from '../homes.ts';
import { sitesIn } from '../sites.ts';
import { type Bench, openBench, type View } from './bench.ts';
import { type Distance, Goal, idOf, subjectOf, type Wish } from './goal.ts';
import { blocksIn, fewest, linesIn, type Revert, reverted, revertsIn, split } from './reverts.ts';
import { rewritesOf } from './rewrites.ts';

/** Wishes that stand or fall together, in a mode that shows them. */
export interface Task {
  title: string;
  variants: { old: Variant; now: Variant };
  wishes: Wish[];
}

const OTHER_RELEASE = 'another-release';

interface Search {
  bench: Bench;
  variant: Variant;
  /** The first is of the release that the trials install, and the second of `OTHER_RELEASE`. */
  goals: Goal[];
  /** Over all views. `wrong` is of the first. Nothing where the draft does not render. */
  measure: (draft: Draft) => Promise<Distance | undefined>;
}

/** The same object in another render of its chart, where it may have another name. */
function counterpart(one: Rendered, { objects }: Variant, other: Rendered[]): Rendered | undefined {
  const isAlike = ({ file, object }: Rendered): boolean => file === one.file && object.kind === one.object.kind;
  return other.filter(isAlike)[objects.filter(isAlike).indexOf(one)];
}

async function searchFor(
  context: FixContext,
  bench: Bench,
  { variants, wishes }: Omit<Task, 'title'>,
): Promise<Search | undefined> {
  const all: View[] = [
    { release: context.underTest.release.name },
    { release: OTHER_RELEASE },
    { release: OTHER_RELEASE, values: { nameOverride: 'another-name', fullnameOverride: 'another-full-name' } },
  ];
  const [first, second] = [await bench.render(context.draft, all), await bench.render(context.draft, all)];
  const [views, goals]: [View[], Goal[]] = [[], []];
  for (const [index, view] of all.entries()) {
    const [old = [], now = [], again = []] = [await bench.renderOld(view), first[index], second[index]];
    const own = wishes.flatMap((wish) => {
      const [was, is] = [counterpart(wish.old, variants.old, old), counterpart(wish.now, variants.now, now)];
      return was && is ? { old: was, now: is, fields: wish.fields } : [];
    });
    if (own.length < wishes.length && !view.values) return undefined;
    if (own.length < wishes.length) continue;
    views.push(view);
    goals.push(new Goal(own, old, now, again));
  }
  const measure = async (draft: Draft): Promise<Distance | undefined> => {
    const renders = await bench.render(draft, views);
    const distances = goals.flatMap((goal, index) => (renders[index] ? goal.judge(renders[index]) : []));
    if (distances.length < goals.length) return undefined;
    return {
      wrong: distances[0]?.wrong ?? [],
      unmet: distances.flatMap(({ unmet }, index) => unmet.map((key) => `${index} ${key}`)),
      strays: distances.some(({ strays }) => strays),
    };
  };
  return { bench, variant: variants.now, goals, measure };
}

/** Takes back the fewest changes that come as close as all of them would. None, if those change something else too. */
async function withReverts({ bench, measure }: Search, draft: Draft): Promise<Draft> {
  let reverts = bench.files.flatMap((file) => revertsIn(draft, file));
  const best = await measure(reverted(draft, reverts));
  if (!best) return draft;
  const suffices = async (some: Revert[]): Promise<boolean> =>
    (await measure(reverted(draft, some)))?.unmet.every((key) => best.unmet.includes(key)) ?? false;
  reverts = await fewest(reverts, suffices);
  if (reverts.some(({ wholeFile }) => wholeFile)) return draft;
  // A change may hold a neighbour that these values do not render, so it is always split.
  for (const piecesIn of [blocksIn, linesIn]) {
    reverts = await fewest(
      reverts.flatMap((revert) => split(draft, revert, piecesIn)),
      suffices,
    );
    if ((await measure(reverted(draft, reverts)))?.strays === false) return reverted(draft, reverts);
  }
  return draft;
}

async function* rewrites({ variant, goals }: Search, draft: Draft, { wrong }: Distance): AsyncIterable<Draft> {
  for (const leaf of wrong) {
    const rendered = variant.objects.find(({ object }) => idOf(subjectOf(object)) === idOf(leaf.object));
    const texts = (goals[1]?.wantedAt(leaf.object.kind, leaf.path) ?? [])
      .filter((value) => typeof value === 'string' && value.includes(OTHER_RELEASE))
      .map((value) => canonical(value).replaceAll(OTHER_RELEASE, () => '{{ $.Release.Name }}'));
    for (const site of rendered ? await sitesIn(draft, await homeOf(variant, rendered), leaf.object) : [])
      yield* rewritesOf(site, leaf, wrong, texts).map((splices) => draft.splice(site.path, splices));
  }
}

/** Makes one edit after another, each of which must mend some field in every view, until none is wrong. */
async function withRewrites(search: Search, draft: Draft, distance: Distance | undefined): Promise<Draft | undefined> {
  if (!distance || distance.unmet.length === 0) return distance && draft;
  let best: { draft: Draft; distance: Distance } | undefined;
  for await (const edited of rewrites(search, draft, distance)) {
    const seen = await search.measure(edited);
    if (!seen || seen.strays || seen.wrong.length >= distance.wrong.length) continue;
    if (!best || seen.unmet.length < best.distance.unmet.length) best = { draft: edited, distance: seen };
  }
  return best && withRewrites(search, best.draft, best.distance);
}

async function restoreTogether(
  context: FixContext,
  bench: Bench,
  task: Omit<Task, 'title'>,
): Promise<Draft | undefined> {
  const search = await searchFor(context, bench, task);
  if (!search) return undefined;
  for (const start of new Set([await withReverts(search, context.draft), context.draft])) {
    const draft = await withRewrites(search, start, await search.measure(start));
    if (draft) return draft;
  }
  return undefined;
}

/** Each task is done whole or not at all. Those of a mode are tried together first, since one edit may serve them all. */
export async function restore(context: FixContext, tasks: Task[]): Promise<{ draft: Draft; titles: string[] }> {
  let { draft } = context;
  const titles: string[] = [];
  for (const group of groupBy(tasks, ({ variants: { old, now } }) => canonical([old.age, now.mode.name])).values()) {
    const { variants } = group[0];
    const bench = await openBench(context, variants.now, variants.old);
    for (const some of group.length > 1 ? [group, ...group.map((task) => [task])] : [group]) {
      const wishes = some.flatMap((task) => task.wishes);
      const edited = await restoreTogether({ ...context, draft }, bench, { variants, wishes });
      if (!edited) continue;
      draft = edited;
      titles.push(...some.map(({ title }) => title));
      if (some === group) break;
    }
  }
  return { draft, titles };
}
