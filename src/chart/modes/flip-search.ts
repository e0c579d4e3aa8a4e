// The first half of the search: flips the booleans that look like switches, and flips again inside each mode. It goes by
// names and renders, so it finds what reading the conditions cannot, such as a switch behind `tpl`. Trial ids and config
// files hold the names that it gives, so its order must not change. New ways to find a mode go in guided-search.ts.
import type { Values } from '../../model/data.ts';
import type { Crd } from '../../model/kube.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { describeSwitch, type Effect, effectOf, type Layout, nameOf } from './layout.ts';
import { flipped, type Switch } from './switches.ts';

const MOST_RENDERS = 36;

export interface Found {
  name: string;
  switches: Switch[];
  layout: Layout;
  effect?: Effect;
}

interface Flip {
  switches: [Switch, ...Switch[]];
  layout: Layout;
}

/** Whether a switch is named for one CRD, as `crds.alertmanagers.enabled` and `crds.createPushSecret` are. */
function isPerCrd({ path, dependency }: Switch, crds: Crd[]): boolean {
  const names = crds
    .flatMap(({ spec }) => [spec.names?.kind, spec.names?.plural])
    .map((name) => String(name).toLowerCase());
  return (
    !dependency &&
    path.slice(-2).some((key) => names.includes(key.toLowerCase().replace(/^(create|install|enable)|crds?$|[-_]/g, '')))
  );
}

/** Flips values and compares renders. */
class Search {
  renders = 0;
  /** Switches that were seen to do something. */
  readonly live = new Set<Switch>();
  exhausted = false;

  constructor(
    private readonly render: (values: Values) => Promise<Layout | undefined>,
    private readonly crds: Crd[],
  ) {}

  private async layout(switches: Switch[]): Promise<Layout | undefined> {
    this.exhausted ||= ++this.renders > MOST_RENDERS;
    return this.exhausted ? undefined : this.render(flipped(switches));
  }

  /** Flips a whole group at once, and looks inside only if that changed something or did not render. */
  private async sift(from: Found, group: Switch[]): Promise<Flip[]> {
    const [first] = group;
    if (!first || this.exhausted) return [];
    const layout = await this.layout([...from.switches, ...group]);
    if (layout?.signature === from.layout.signature) return [];
    if (group.length === 1) return layout ? [{ switches: [first], layout }] : [];
    const half = Math.ceil(group.length / 2);
    return [...(await this.sift(from, group.slice(0, half))), ...(await this.sift(from, group.slice(half)))];
  }

  /** One flip stands for all the per-CRD switches: all of them together, or else the first that renders alone. */
  private async collapse(from: Found, group: Switch[]): Promise<Flip[]> {
    for (const [first, ...rest] of [group, ...(group.length > 1 ? group.slice(0, 3).map((one) => [one]) : [])]) {
      const layout = first && (await this.layout([...from.switches, first, ...rest]));
      if (first && layout)
        return layout.signature === from.layout.signature ? [] : [{ switches: [first, ...rest], layout }];
    }
    return [];
  }

  async flips(from: Found, switches: Switch[]): Promise<Flip[]> {
    const perCrd = switches.filter((entry) => this.crds.length > 1 && isPerCrd(entry, this.crds));
    const rest = switches.filter((entry) => !perCrd.includes(entry));
    const alone = rest.filter(({ likely }) => likely).slice(0, MOST_RENDERS / 3);
    const flips = (await mapLimited(alone, (entry) => this.sift(from, [entry]))).flat();
    for (const value of [true, false]) {
      const group = perCrd.filter((entry) => entry.value === value);
      const namedCrd = group.filter(({ path }) => /crd/i.test(path.join('.')));
      flips.push(...(await this.collapse(from, namedCrd.length > 0 ? namedCrd : group)));
    }
    flips.push(
      ...(await this.sift(
        from,
        rest.filter((entry) => !alone.includes(entry)),
      )),
    );
    for (const entry of flips.flatMap((flip) => flip.switches)) this.live.add(entry);
    return flips;
  }
}

export async function flipSearch(
  render: (values: Values) => Promise<Layout | undefined>,
  base: Found,
  crds: Crd[],
  switches: Switch[],
): Promise<{ found: [Found, ...Found[]]; live: Set<Switch>; exhausted: boolean }> {
  const search = new Search(render, crds);
  const found: [Found, ...Found[]] = [base];

  // Switches nest: `keep` shows only once CRDs are on. The list grows while it is walked.
  for (const from of found) {
    if (from.effect && from.effect.kind !== 'moved' && (from.effect.kind !== 'job' || base.layout.crds.size > 0))
      continue;
    const untried = switches.filter(
      (entry) => !search.live.has(entry) && (from === base || entry.likely || /crd/i.test(entry.path.join('.'))),
    );
    for (const { switches: by, layout } of await search.flips(from, untried)) {
      if (found.some((other) => other.layout.signature === layout.signature)) continue;
      const effect = effectOf(from.layout, layout);
      const name = nameOf(effect, by[0]);
      const taken = found.some((other) => other.name === name);
      // Further switches that drop or add a few CRDs show nothing that the first did not.
      if (taken && /^(fewer|more)-crds$/.test(name)) continue;
      found.push({
        name: taken ? `${name}-${describeSwitch(by[0])}` : name,
        switches: [...from.switches, ...by],
        layout,
        effect,
      });
    }
  }
  return { found, live: search.live, exhausted: search.exhausted };
}
