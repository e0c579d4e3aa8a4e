import { basename } from 'node:path';
import { type Chart, releaseOf } from '../../model/chart.ts';
import { groupBy, uniqueBy } from '../../model/data.ts';
import { BadInput, CouldNotTell } from '../../model/errors.ts';
import type { Settings } from '../../model/settings.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { Charts } from '../charts.ts';
import { withoutRetries } from '../load/fetch.ts';
import type { Loaded } from '../load/load.ts';
import { fingerprints } from '../previous/at-tags.ts';
import { asName, type Numbering, nameOf, numberingAt, refIn } from '../previous/release-names.ts';
import type { ChartTools } from '../tools.ts';
import { listed, type Offer, offered } from './past.ts';

export interface OldRelease {
  /** Unique among the releases, `from` and the chart under test, and fit for a trial id. */
  version: string;
  source: string;
  /** Absent where there is a `reason` or a `sameAs`. */
  loaded?: Loaded;
  /** Why it is left out. */
  reason?: string;
  /** The version of a newer release with the very same files. */
  sameAs?: string;
}

export interface History {
  /** The user named them, by list or range. */
  named: boolean;
  /** Newest first; without `from` itself. */
  releases: OldRelease[];
  /** Why `auto` could not look for any. */
  problem?: string;
}

const AT_ONCE = 6;

const isExpected = (error: unknown): error is Error => error instanceof BadInput || error instanceof CouldNotTell;

/** One of these that was made of the very files that the offer has. */
async function twinOf({ at }: Offer, others: Loaded[], prepared: boolean): Promise<Loaded | undefined> {
  for (const other of others) {
    const { git, commit } = other.location ?? {};
    if (!at || !git || !commit) continue;
    // What `prepare` reads is not known, so any file may matter.
    const [ours, its] = await fingerprints(git, [at.commit, commit], prepared ? [''] : other.paths);
    if (ours === its) return other;
  }
  return undefined;
}

/** Each offer's chart, or why it has none. Tags that hold the same files share one. */
async function loadAll(offers: Offer[], from: Loaded, prepared: boolean): Promise<Map<Offer, Loaded | string>> {
  const results = new Map<Offer, Loaded | string>();
  const leaveOut = (offer: Offer, error: unknown): string => {
    if (!isExpected(error)) throw error;
    if (offer.mustExist && error instanceof BadInput) throw error;
    return error.message;
  };
  const loadAlike = async (alike: Offer[]): Promise<void> => {
    const known = [from];
    for (const offer of alike) {
      const result =
        (await twinOf(offer, known, prepared)) ?? (await offer.load().catch((error) => leaveOut(offer, error)));
      if (typeof result === 'object' && !known.includes(result)) known.push(result);
      results.set(offer, result);
    }
  };
  const groups = groupBy(offers, ({ at, source }) => (at && !prepared ? at.tree : source));
  await mapLimited([...groups.values()], loadAlike, AT_ONCE);
  return results;
}

function describe(
  offers: Offer[],
  results: Map<Offer, Loaded | string>,
  numberings: (Numbering | undefined)[],
  { versions }: Charts,
): OldRelease[] {
  const newer = versions.map(({ chart }) => chart);
  const taken = new Set(newer.map(releaseOf));
  const byDigest = new Map(newer.map((chart) => [chart.digest, releaseOf(chart)]));
  const versionOf = (offer: Offer): string | undefined => {
    const result = results.get(offer);
    return typeof result === 'object' ? result.chart.version : undefined;
  };
  return offers.flatMap((offer, index): OldRelease[] => {
    const { source, tagged, backport, outdated } = offer;
    const result = results.get(offer);
    const others = [
      ...newer.map(({ version }) => version),
      ...offers.flatMap((o) => (o !== offer && versionOf(o)) || []),
    ];
    const ownName = nameOf(versionOf(offer), tagged, others, numberings[index]);
    const sameAs = typeof result === 'object' ? byDigest.get(result.chart.digest) : undefined;
    // A release that is named twice, as when the list ends with `from`, is one release.
    if (sameAs !== undefined && sameAs === ownName) return [];
    const place = basename(source.replace(/^git:/, ''), '.tgz');
    const names = [ownName, tagged, ownName ? `${ownName}-${place}` : place].flatMap(
      (name) => asName(name ?? '') || [],
    );
    let version = names.find((name) => !taken.has(name));
    for (let n = 2; !version; n++) if (!taken.has(`${names[0] ?? 'old'}-${n}`)) version = `${names[0] ?? 'old'}-${n}`;
    taken.add(version);
    const release = { version, source };
    if (typeof result !== 'object') return [{ ...release, reason: result }];
    if (sameAs !== undefined) return [{ ...release, sameAs }];
    // A backport is no step on the way to `from`, so it cannot stand for one.
    if (!backport) byDigest.set(result.chart.digest, version);
    const chart: Chart = {
      ...result.chart,
      source,
      release: version === result.chart.version ? undefined : version,
      ...(backport && { backport }),
      ...(outdated && { outdated }),
    };
    return [{ ...release, loaded: { ...result, chart } }];
  });
}

async function find(tools: ChartTools, settings: Settings, charts: Charts, from: Loaded): Promise<OldRelease[]> {
  const { history, prepare } = settings;
  const range = history.kind === 'range' ? history.range : undefined;
  const all =
    history.kind === 'list'
      ? await listed(tools, settings, charts, history.sources)
      : await offered(tools, settings, charts, from, range);
  const offers = uniqueBy(all, ({ source }) => source).filter(({ source }) => source !== from.chart.source);
  if (range && offers.length === 0)
    tools.workspace.log.warn(`history: no release before ${releaseOf(from.chart)} is in the range "${range}".`);
  const results = await loadAll(offers, from, prepare !== undefined);
  const numberings = await mapLimited(offers, async (offer) => {
    const result = results.get(offer);
    return typeof result === 'object' ? numberingAt(result, refIn(offer.source)) : undefined;
  });
  return describe(offers, results, numberings, charts);
}

/** The releases before `from`, as the `history` setting asks for them. */
export async function loadHistory(tools: ChartTools, settings: Settings, charts: Charts): Promise<History> {
  const { kind } = settings.history;
  const named = kind === 'list' || kind === 'range';
  const [, from] = charts.versions;
  if (kind === 'list' && charts.noPrevious)
    throw new BadInput(`history: these come before from, but ${charts.noPrevious}. Name the last release with from`);
  if (named && !from) tools.workspace.log.warn('history is not used, as there is no previous chart.');
  if (kind === 'none' || !from) return { named, releases: [] };
  try {
    return { named, releases: await find(named ? tools : withoutRetries(tools), settings, charts, from) };
  } catch (error) {
    if (!isExpected(error) || tools.workspace.signal.aborted) throw error;
    if (!named) return { named, releases: [], problem: error.message };
    if (!error.message.startsWith('history: ')) error.message = `history: ${error.message}`;
    throw error;
  }
}
