// The second half of the search. It reads the templates' conditions, and renders only what they promise.
import { canonical, groupBy, uniqueBy, type Values } from '../../model/data.ts';
import { type Expression, keyOf, not } from '../templates/expressions.ts';
import type { Found } from './flip-search.ts';
import { addsOnly, describeSwitch, effectOf, isSame, type Layout, nameOf } from './layout.ts';
import { likelihood, type Solver, TELLING } from './solve.ts';
import { flipped, type Switch } from './switches.ts';
import type { TemplateAnalysis } from './template-analysis.ts';

const MOST_RENDERS = 40;
const MOST_STORAGE_MODES = 3;

/** Switches that only do something together. */
type Move = Switch[];
type Step = Pick<Found, 'switches' | 'layout'>;

const distinct = (moves: Move[]): Move[] =>
  uniqueBy(
    moves.filter((move) => move.length > 0),
    (move) => canonical(flipped(move)),
  );
const joined = (moves: Move[]): Move => uniqueBy(moves.flat(), ({ path }) => keyOf(path));
const halves = <T>(items: T[]): T[][] => [items.slice(0, items.length >> 1), items.slice(items.length >> 1)];
const dependenciesOf = (move: Move): string[] =>
  move.flatMap(({ dependency, value }) => (dependency && !value ? dependency : []));

function agree(moves: Move[]): boolean {
  return [...groupBy(moves.flat(), ({ path }) => keyOf(path)).values()].every((same) =>
    same.every(({ to }) => to === same[0].to),
  );
}

export class GuidedSearch {
  exhausted = false;
  private renders = 0;
  private readonly base: Found;

  /** It adds to `found`. `live` holds the values whose effect on the first of those is known already. */
  constructor(
    private readonly render: (values: Values) => Promise<Layout | undefined>,
    private readonly analysis: TemplateAnalysis,
    private readonly solver: Solver,
    private readonly found: [Found, ...Found[]],
    private readonly live: Set<string>,
  ) {
    [this.base] = found;
  }

  private async layout(switches: Switch[]): Promise<Layout | undefined> {
    const known = this.found.find((other) => canonical(flipped(other.switches)) === canonical(flipped(switches)));
    if (known) return known.layout;
    this.exhausted ||= ++this.renders > MOST_RENDERS;
    return this.exhausted ? undefined : this.render(flipped(switches));
  }

  private isNew(move: Move): boolean {
    return move.some(({ path, to }) => typeof to === 'string' || !this.live.has(keyOf(path)));
  }

  private add(from: Step, by: Move, layout: Layout, wanted?: string): Found | undefined {
    const same = this.found.find((other) => isSame(other.layout, layout));
    const last = by.find(({ dependency }) => dependency) ?? by.at(-1);
    if (same || !last) return same;
    const effect = effectOf(from.layout, layout);
    const plain = wanted ?? nameOf(effect, last);
    const isTaken = (name: string): boolean => this.found.some((other) => other.name === name);
    if (plain === 'fewer-crds' && isTaken(plain)) return undefined;
    let name = isTaken(plain) ? `${plain}-${describeSwitch(last)}` : plain;
    while (isTaken(name)) name += '-too';
    const mode = { name, switches: [...from.switches, ...by], layout, effect };
    this.found.push(mode);
    return mode;
  }

  /** Makes moves all at once, and looks at them apart only if that changed something or did not render. */
  private async sift(from: Step, moves: Move[]): Promise<void> {
    if (moves.length === 0 || this.exhausted) return;
    const layout = agree(moves) ? await this.layout([...from.switches, ...joined(moves)]) : undefined;
    if (layout && isSame(layout, from.layout)) return;
    if (moves.length > 1) for (const half of halves(moves)) await this.sift(from, half);
    else if (layout) this.add(from, joined(moves), layout);
  }

  /** Groups of moves that together give what `isWanted`. A move that gives something else goes to `other`. */
  private async gather(
    moves: Move[],
    isWanted: (layout: Layout) => boolean,
    other?: (step: Step) => void,
  ): Promise<Step[]> {
    if (moves.length === 0 || this.exhausted) return [];
    const switches = joined(moves);
    const layout = agree(moves) ? await this.layout(switches) : undefined;
    if (layout && isWanted(layout)) return [{ switches, layout }];
    if (moves.length === 1) {
      if (layout) other?.({ switches, layout });
      return [];
    }
    const groups: Step[] = [];
    for (const step of await this.gatherEach(halves(moves), isWanted, other)) {
      const [first] = groups;
      const both = first && [first.switches, step.switches];
      const merged = both && agree(both) ? await this.layout(joined(both)) : undefined;
      if (both && merged && [first, step].every((part) => addsOnly(part.layout, merged)))
        groups[0] = { switches: joined(both), layout: merged };
      else groups.push(step);
    }
    return groups;
  }

  private async gatherEach(
    lists: Move[][],
    isWanted: (layout: Layout) => boolean,
    other?: (step: Step) => void,
  ): Promise<Step[]> {
    const steps: Step[] = [];
    for (const moves of lists) steps.push(...(await this.gather(moves, isWanted, other)));
    return steps;
  }

  /** Whether a move turns off none of these. */
  private spares(conditions: Expression[], move: Move, from: Move = []): boolean {
    const [before, after] = [this.solver.valuesWith(from), this.solver.valuesWith([...from, ...move])];
    const standing = conditions.filter((condition) => likelihood(condition, before) > 0);
    return standing.every((condition) => likelihood(condition, after) > 0);
  }

  /** One move for each condition, in lists whose moves do not undo each other. */
  private compatible(conditions: Expression[]): Move[][] {
    const lists: Move[][] = [];
    const moves = distinct(conditions.map((condition) => this.solver.solve(condition)[0] ?? []));
    for (const move of moves.map((bare) => this.solver.withoutRefusal(bare)).sort((a, b) => a.length - b.length)) {
      const fits = (list: Move[]): boolean =>
        agree([...list, move]) &&
        this.spares(conditions, move, joined(list)) &&
        this.spares(conditions, joined(list), move) &&
        this.spares(conditions, joined(list));
      const list = lists.find(fits);
      if (list) list.push(move);
      else lists.push([move]);
    }
    return lists;
  }

  /** Turns on the CRDs that are off, in as few modes as will render. Gives the mode that has most. */
  private async turnOn(): Promise<Found> {
    const { base, analysis, solver } = this;
    const guesses = distinct(analysis.crds.flatMap((condition) => solver.guesses(condition)).map((one) => [one]));
    const [raising = [], lowering = []] = [true, false].map((on) => guesses.filter(([one]) => Boolean(one?.to) === on));
    // A subchart may need values of its own, and must not take the chart's other CRDs down with it.
    const lists = [...this.compatible(analysis.crds), raising].flatMap((moves) => [
      ...groupBy(moves, (move) => dependenciesOf(move).join()).values(),
    ]);
    const isMore = (layout: Layout): boolean => addsOnly(base.layout, layout);
    let most = base;
    for (const moves of lists) {
      const groups = await this.gather(moves, isMore, ({ switches, layout }) => this.add(base, switches, layout));
      for (const { switches, layout } of groups) {
        const [dependency] = dependenciesOf(switches);
        const several =
          !dependency &&
          moves.filter((move) => move.every((one) => switches.some(({ path }) => keyOf(path) === keyOf(one.path))))
            .length > 1;
        const mode = this.add(base, switches, layout, several ? 'all-crds' : undefined);
        if (mode && !dependency && layout.crds.size > most.layout.crds.size) most = mode;
      }
    }
    await this.sift(
      base,
      lowering.filter((move) => this.isNew(move)),
    );
    return most;
  }

  private async turnOff(): Promise<void> {
    const moves = distinct(this.analysis.crds.map((condition) => this.solver.solve(not(condition))[0] ?? []));
    const untried = moves.filter((move) => this.isNew(move));
    if (untried.length === 0) return;
    const layout = agree(moves) ? await this.layout(joined(moves)) : undefined;
    if (layout) this.add(this.base, joined(moves), layout);
    else for (const move of untried.slice(0, 3)) await this.sift(this.base, [move]);
  }

  private async turnJobs(): Promise<void> {
    const conditions = this.analysis.jobs.flatMap((condition) => [condition, not(condition)]);
    const moves = distinct(conditions.map((condition) => this.solver.solve(condition)[0] ?? []));
    // Turning a whole subchart or all CRDs off is no way to choose a Job.
    const jobMoves = moves.filter((move) => this.isNew(move) && move.every(({ dependency }) => !dependency));
    for (const move of jobMoves) await this.sift(this.base, [move]);
  }

  /** Takes the other way at each condition inside the CRDs: keep, a conversion webhook, an API version. */
  private async vary(from: Found): Promise<void> {
    const { analysis, solver, base } = this;
    const values = solver.valuesWith(from.switches);
    const printed = solver
      .options([...analysis.printedInCrds], values)
      .filter(({ path }) => !from.switches.some((one) => keyOf(one.path) === keyOf(path)));
    // A switch that showed only inside another mode has been tried with that mode's CRDs alone.
    const nested = this.found
      .filter(({ switches, layout }) => switches.length > 1 && layout.crds.size > base.layout.crds.size)
      .map(({ switches }) => keyOf(switches.at(-1)?.path ?? []));
    const staysPut = (move: Move): boolean => {
      const after = solver.valuesWith([...from.switches, ...move]);
      return analysis.crds.every((condition) => likelihood(condition, after) === likelihood(condition, values));
    };
    const moves = distinct([
      ...analysis.branches.map((condition) => solver.solve(condition, from.switches)[0] ?? []),
      ...printed.map((one) => [one]),
    ])
      .filter((move) => this.isNew(move) || (from !== base && move.some(({ path }) => nested.includes(keyOf(path)))))
      .filter(staysPut);
    const alone = moves.filter((move) => move.some(({ path }) => TELLING.test(path.join('.'))));
    for (const move of alone) await this.sift(from, [move]);
    await this.sift(
      from,
      moves.filter((move) => !alone.includes(move)),
    );
  }

  async crdModes(): Promise<void> {
    const most = await this.turnOn();
    await this.turnOff();
    await this.turnJobs();
    await this.vary(most);
  }

  async storageModes(): Promise<Found[]> {
    const { layout: before } = this.base;
    const isMore = (layout: Layout): boolean => layout.storage.some((claim) => !before.storage.includes(claim));
    const lists = this.compatible(this.analysis.storage).slice(0, MOST_STORAGE_MODES);
    const steps = uniqueBy(await this.gatherEach(lists, isMore), ({ layout }) => layout.storage.join());
    const modes = steps.slice(0, MOST_STORAGE_MODES).map((step, at) => {
      const distinctive = step.switches.find(
        ({ path, to }) => !steps[0]?.switches.some((one) => keyOf(one.path) === keyOf(path) && one.to === to),
      );
      return { ...step, name: at > 0 && distinctive ? `storage-${describeSwitch(distinctive)}` : 'storage' };
    });
    return uniqueBy(modes, ({ name }) => name);
  }
}
