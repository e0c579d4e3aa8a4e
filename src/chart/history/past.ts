import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { BadInput } from '../../model/errors.ts';
import type { Settings } from '../../model/settings.ts';
import { Git } from '../../tools/git.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { type Charts, type Context, inRepository, loadSource } from '../charts.ts';
import type { Loaded } from '../load/load.ts';
import { commitOf } from '../load/location.ts';
import { labelAt, parseSource } from '../load/source.ts';
import type { Tested } from '../previous/at-tags.ts';
import { taggedVersion } from '../previous/release-names.ts';
import { readVersion } from '../previous/tags.ts';
import type { ChartTools } from '../tools.ts';
import { pastInGit } from './past-in-git.ts';
import { pastRemote } from './past-remote.ts';

/** An old release that is yet to be loaded. */
export interface Offer {
  source: string;
  /** The version that its tag or its address gives. */
  tagged?: string;
  backport?: boolean;
  outdated?: boolean;
  /** For a tag: its commit, and the id of the chart's folder there. */
  at?: { commit: string; tree: string };
  /** The user wrote this source, and it needs nothing else in order to load. So a refusal means that it is wrong. */
  mustExist?: boolean;
  load: () => Promise<Loaded>;
}

function contextOf({ prepare }: Settings, { versions: [{ chart }] }: Charts, tested?: Tested): Context {
  return {
    name: chart.name,
    git: tested?.git,
    path: tested?.path,
    preparation: { command: prepare, side: 'previous' },
  };
}

async function repositoryOf(tools: ChartTools, settings: Settings, charts: Charts): Promise<Tested | undefined> {
  return inRepository(tools, await parseSource(settings.chart), charts.versions[0]);
}

/** The sources that the user listed, newest first. */
export async function listed(tools: ChartTools, settings: Settings, charts: Charts, texts: string[]): Promise<Offer[]> {
  const tested = texts.some((text) => text.startsWith('git:'))
    ? await repositoryOf(tools, settings, charts)
    : undefined;
  const context = contextOf(settings, charts, tested);
  return mapLimited(texts.toReversed(), async (text): Promise<Offer> => {
    const source = await parseSource(text);
    if (source.kind === 'git') await commitOf(context.git ?? (await Git.around(tools.workspace, '.')), source.ref);
    const isNoChart = source.kind === 'folder' && !settings.prepare && !existsSync(join(source.path, 'Chart.yaml'));
    return {
      source: source.label,
      tagged: source.kind === 'remote' ? source.version : taggedVersion(source.label),
      mustExist: source.kind === 'remote' || source.kind === 'archive' || isNoChart,
      load: () => loadSource(tools, source, context),
    };
  });
}

/** The releases before `from`, where `from` came from, newest first. Without a range, those of the last few lines. */
export async function offered(
  tools: ChartTools,
  settings: Settings,
  charts: Charts,
  from: Loaded,
  range?: string,
): Promise<Offer[]> {
  const searched = settings.from === 'auto' || settings.from.startsWith('tag:');
  const inGit = from.location?.commit !== undefined;
  const origin = inGit ? undefined : await parseSource(searched ? settings.chart : settings.from);
  const version = readVersion(from.chart.version);
  if (origin?.kind === 'remote' && !origin.chart.endsWith('.tgz') && version) {
    const source = { ...origin, chart: origin.chart.replace(/@sha256:\w+$/, '') };
    const published = await pastRemote(tools, source, version, range);
    return published.map(({ text, load }) => ({ source: labelAt(source, text), tagged: text, load }));
  }
  if (!inGit && !range) return [];

  const around = await repositoryOf(tools, settings, charts);
  const { git, path = '' } = from.location ?? {};
  // `from` may be in a repository that no longer has the chart.
  const tested = around ?? (inGit && git ? { git, path, name: from.chart.name, paths: from.paths } : undefined);
  if (!tested) {
    throw new BadInput(
      `history: "${range}" needs git tags, a chart repository or a registry to choose from, and ${from.chart.source} is in none. List the chart sources instead`,
    );
  }
  const context = contextOf(settings, charts, tested);
  return (await pastInGit(tested, from, charts.releases, range)).map((tag) => ({
    source: `git:${tag.name}`,
    tagged: tag.text,
    backport: tag.backport,
    outdated: tag.outdated,
    at: tag,
    load: () => loadSource(tools, { kind: 'git', label: `git:${tag.name}`, ref: tag.name, path: tag.path }, context),
  }));
}
