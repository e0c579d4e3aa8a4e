import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { allCrds, hasCrdJob, type Prerequisite, type Side, type Subject } from '../model/chart.ts';
import { BadInput } from '../model/errors.ts';
import { defines, type KubeObject } from '../model/kube.ts';
import type { Settings } from '../model/settings.ts';
import { listOf } from '../model/words.ts';
import { readObjects } from '../tools/manifest.ts';
import { mapLimited } from '../tools/parallel.ts';
import { findCompanion, loadCharts, loadSource } from './charts.ts';
import { companionMode, type Discovery, findModes } from './modes.ts';
import { Renderer } from './render.ts';
import { parseSource } from './source.ts';
import { readUserValues } from './values.ts';
import { makeVariants, type ValueSets } from './variants.ts';
import type { Workshop } from './workshop.ts';

async function loadPrerequisite(shop: Workshop, text: string): Promise<Prerequisite> {
  const isChart = /^(git|oci|https?):|\.tgz$/.test(text) || existsSync(join(text, 'Chart.yaml'));
  if (isChart) return { chart: (await loadSource(shop, await parseSource(text))).chart };
  return { objects: await readObjects(text) };
}

async function readSamples(path: string, subject: Subject): Promise<KubeObject[]> {
  const samples = await readObjects(path);
  if (samples.length === 0) throw new BadInput(`${path}: holds no resource to use as a sample`);
  const crds = allCrds(subject);
  const stray = samples.find((sample) => !crds.some(({ spec }) => defines(spec, sample)));
  // What a Job will install cannot be known here.
  if (!stray || hasCrdJob(subject)) return samples;
  const kinds = [...new Set(crds.map(({ spec }) => `${spec.names.kind} (${spec.group})`))];
  throw new BadInput(
    `${path}: no CRD of the chart defines ${stray.kind} (${stray.apiVersion}). It has ${listOf(kinds, 8) || 'none'}. Other objects belong in prerequisites`,
  );
}

export interface Study {
  subject: Subject;
  renderer: Renderer;
  /** How many renders finding the modes took. */
  searchRenders: number;
}

/** Learns all that can be known without a cluster. `onRendered` is called once both charts are known to render. */
export async function study(
  shop: Workshop,
  settings: Settings,
  valueSets: ValueSets,
  onRendered?: () => void,
): Promise<Study> {
  const charts = await loadCharts(shop, settings);
  const { chart } = charts.current;
  const name =
    settings.releaseName ??
    chart.name
      .toLowerCase()
      .replace(/[^a-z\d]+/g, '-')
      .slice(0, 53)
      .replace(/^-|-$/g, '');
  const release = { name, namespace: settings.namespace };
  const renderer = new Renderer(shop, release, settings.kubernetesVersion);
  const current = await readUserValues(shop, settings.values);
  const given = {
    current,
    previous: settings.fromValues === settings.values ? current : await readUserValues(shop, settings.fromValues),
  };
  const prerequisites = await mapLimited(settings.prerequisites, (text) => loadPrerequisite(shop, text));

  const discover = async (): Promise<Discovery> => {
    const sides: Side[] = ['current', 'previous'];
    await mapLimited(sides, async (side) => charts[side] && renderer.render(charts[side].chart, given[side]));
    onRendered?.();
    const found = await findModes(renderer, chart, current);
    const companion = await findCompanion(chart.name, charts.current.location);
    if (companion) found.modes.push(companionMode(found.modes, companion));
    if (found.partial)
      shop.workspace.log.warn('The chart has more switches than were tried. Name any missing mode in .seatrial.yaml.');
    return found;
  };
  const discovery = settings.modes ? { modes: settings.modes, unusedKeepValues: [], renders: 0 } : await discover();
  const subject: Subject = {
    chart,
    previous: charts.previous?.chart ?? null,
    noPrevious: charts.noPrevious,
    modes: discovery.modes,
    variants: await makeVariants({ shop, renderer, charts, given, modes: discovery.modes, valueSets }),
    unusedKeepValues: discovery.unusedKeepValues,
    release,
    samples: [],
    prerequisites,
  };
  subject.samples = (await mapLimited(settings.samples, (path) => readSamples(path, subject))).flat();
  return { subject, renderer, searchRenders: discovery.renders };
}
