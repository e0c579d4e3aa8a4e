import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ChartUnderTest } from '../model/case.ts';
import { type Age, CURRENT, type Prerequisite, releaseNameFor } from '../model/chart.ts';
import type { Settings } from '../model/settings.ts';
import { readObjects } from '../tools/manifest.ts';
import { mapLimited } from '../tools/parallel.ts';
import { signOfAbsentCrds } from './absent-crds.ts';
import { loadCharts, loadSource } from './charts.ts';
import { findExamples } from './examples.ts';
import { loadHistory } from './history/history.ts';
import { ageOfOld, type OldVersion, searchOldVersions } from './history/search.ts';
import { keepValuesOf } from './keep-values.ts';
import { isAddress, parseSource } from './load/source.ts';
import { chooseModes } from './modes/choose.ts';
import { atNextPatch } from './next-version.ts';
import { rawVersionUses } from './raw-version.ts';
import { Renderer } from './render.ts';
import { readSamples } from './samples.ts';
import type { ChartTools } from './tools.ts';
import { type Ingredients, makeVariants, type ValueSets } from './variants.ts';

export async function loadPrerequisite(tools: ChartTools, text: string): Promise<Prerequisite> {
  const isChart = isAddress(text) || text.endsWith('.tgz') || existsSync(join(text, 'Chart.yaml'));
  if (isChart) return { chart: (await loadSource(tools, await parseSource(text))).chart };
  return { objects: await readObjects(text) };
}

export interface LoadedChart {
  underTest: ChartUnderTest;
  renderer: Renderer;
  /** How many renders finding the modes took. */
  searchRenders: number;
}

/** Learns all that can be known without a cluster. `onRendered` is called once both charts are known to render. */
export async function loadChartUnderTest(
  tools: ChartTools,
  settings: Settings,
  valueSets: ValueSets,
  onRendered?: () => void,
): Promise<LoadedChart> {
  const charts = await loadCharts(tools, settings);
  const [loaded, previous] = charts.versions;
  const release = { name: settings.releaseName ?? releaseNameFor(loaded.chart.name), namespace: settings.namespace };
  const renderer = new Renderer(tools, release, settings.kubernetesVersion);
  const prerequisites = await mapLimited(settings.prerequisites, (text) => loadPrerequisite(tools, text));
  const chosen = await chooseModes(tools, renderer, charts, settings, onRendered);
  const history = await loadHistory(tools, settings, charts);
  const old = await searchOldVersions(renderer, history, chosen);
  const oldAt = (age: Age): OldVersion | undefined => old.versions[age - ageOfOld(0)];
  const chart =
    loaded.chart.version === previous?.chart.version
      ? await atNextPatch(tools, renderer, loaded.chart, chosen.given(CURRENT), settings.cluster !== 'local')
      : loaded.chart;
  const current = { ...loaded, chart };
  const versions = [current, ...charts.versions.slice(1), ...old.versions.map((version) => version.loaded)];
  const modes: ChartUnderTest['modes'] = [...chosen.modes, ...old.modes];
  const ingredients: Ingredients = {
    tools,
    renderer,
    current,
    from: settings.from,
    versions,
    modes,
    given: (age, mode) => oldAt(age)?.given ?? chosen.given(age, mode),
    valuesOf: (age, mode) => oldAt(age)?.valuesOf(mode) ?? chosen.valuesOf(age, mode),
    valueSets,
  };
  const { variants, tried, untried } = await makeVariants(ingredients, old.named);
  const { unusedKeepValues, crdFiles, refusedModes, skippedFiles, partialSearch, ciValues } = chosen;
  const hasCrds = Object.values(variants).some(({ age, crds }) => age === CURRENT && crds.length > 0);
  const underTest: ChartUnderTest = {
    audience: 'maintainer',
    versions: [chart, ...versions.slice(1).map((version) => version.chart)],
    past: { named: old.named, tried, untried: [...untried, ...old.untried] },
    noPrevious: charts.noPrevious,
    modes,
    variants,
    unusedKeepValues,
    crdFiles,
    refusedModes,
    skippedFiles,
    partialSearch,
    absentCrds: hasCrds ? undefined : await signOfAbsentCrds(chart.dir),
    ciValues,
    release,
    samples: [],
    prerequisites,
  };
  underTest.samples = await readSamples(tools, settings.samples, underTest);
  const { git, path = '' } = loaded.location ?? {};
  if (git && loaded.chart.origin && settings.cluster !== 'local')
    underTest.examples = await findExamples(git, path, underTest);
  underTest.rawVersionUses = await rawVersionUses(tools, renderer, Object.values(underTest.variants));
  underTest.keepValues = await keepValuesOf(renderer, Object.values(variants), chosen.searched[0]?.analysis);
  return { underTest, renderer, searchRenders: chosen.renders };
}
