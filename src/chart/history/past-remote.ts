import semver, { type SemVer } from 'semver';
import { type Loaded, loadArchive, loadRemote } from '../load/load.ts';
import { isNoSuchVersion, openRepository } from '../load/repositories.ts';
import { labelAt, type RemoteSource } from '../load/source.ts';
import { readVersion } from '../previous/tags.ts';
import type { ChartTools } from '../tools.ts';
import { AUTO_LINES, MOST_RELEASES, pickReleases } from './lines.ts';

export interface Published {
  /** As its publisher writes it. */
  text: string;
  version: SemVer;
  load: () => Promise<Loaded>;
}

async function inIndex(tools: ChartTools, source: RemoteSource, repository: string): Promise<Published[]> {
  const { versions, pull } = await openRepository(tools, source, repository);
  return (await versions()).flatMap((text) => {
    const version = readVersion(text);
    const load = async (): Promise<Loaded> => loadArchive(tools, await pull(text), labelAt(source, text));
    return version ? { text, version, load } : [];
  });
}

/** Helm cannot list a registry's versions, but it can pull the highest below any one. */
async function inRegistry(tools: ChartTools, source: RemoteSource, from: SemVer, range?: string): Promise<Published[]> {
  // With "-0", Helm would take prereleases.
  const alternatives = new semver.Range(range ?? '*').set.map((all) =>
    all.map(({ value }) => value.replace(/-0$/, '')),
  );
  const found: Published[] = [];
  const take = async (bound: string): Promise<SemVer | undefined> => {
    const constraint = alternatives.map((all) => [...all, bound].filter(Boolean).join(', ')).join(' || ');
    const loaded = await loadRemote(tools, source, constraint).catch((error: unknown) => {
      if (!isNoSuchVersion(error)) throw error;
    });
    const version = readVersion(loaded?.chart.version);
    if (!loaded || !version || found.some(({ text }) => text === loaded.chart.version)) return undefined;
    const chart = { ...loaded.chart, source: labelAt(source, loaded.chart.version) };
    found.push({ text: chart.version, version, load: () => Promise.resolve({ ...loaded, chart }) });
    return version;
  };
  let lowest = from;
  while (found.length < (range ? MOST_RELEASES + 1 : AUTO_LINES)) {
    const next = await take(`<${lowest.major}.${lowest.minor}.0`);
    if (!next) break;
    lowest = next;
  }
  if (!range || found.length > MOST_RELEASES) return found;
  // The lowest in the range is in the last line found, and most often the first of it.
  for (let patch = 0; patch < lowest.patch; patch++) if (await take(`=${lowest.major}.${lowest.minor}.${patch}`)) break;
  return found;
}

/** The versions in a repository or a registry that stand for the past before `from`, highest first. */
export async function pastRemote(
  tools: ChartTools,
  source: RemoteSource,
  from: SemVer,
  range?: string,
): Promise<Published[]> {
  const all = source.repository
    ? await inIndex(tools, source, source.repository)
    : await inRegistry(tools, source, from, range);
  return pickReleases(all, from, range);
}
