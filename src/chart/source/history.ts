import type { Settings } from '../../model/settings.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { ChartTools } from '../tools.ts';
import { type Charts, loadSource } from './charts.ts';
import type { Loaded } from './load.ts';
import { parseSource } from './source.ts';

export interface OldRelease {
  version: string;
  source: string;
  loaded?: Loaded;
  /** Why it is left out. */
  reason?: string;
  /** The version of a newer release with the very same files. */
  sameAs?: string;
  /** Made after the chart under test was released. */
  backport?: boolean;
}

export interface History {
  /** The user named them, by list or range. */
  named: boolean;
  /** Newest first; without `from` itself. */
  releases: OldRelease[];
}

export async function loadHistory(tools: ChartTools, settings: Settings, charts: Charts): Promise<History> {
  const { history, prepare } = settings;
  if (history.kind !== 'list') return { named: false, releases: [] };
  const [{ chart, location }] = charts.versions;
  const preparation = { command: prepare, side: 'previous' } as const;
  const context = { name: chart.name, git: location?.git, path: location?.path, preparation };
  const releases = await mapLimited(history.sources.toReversed(), async (text) => {
    const loaded = await loadSource(tools, await parseSource(text), context);
    return { version: loaded.chart.version, source: loaded.chart.source, loaded };
  });
  return { named: true, releases };
}
