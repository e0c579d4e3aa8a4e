// Most pull requests leave the version alone, and the release that follows does not.
import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseDocument } from 'yaml';
import type { Chart } from '../model/chart.ts';
import { canonical, leaves } from '../model/data.ts';
import { podSpecsIn } from './modes/references.ts';
import { readVersion } from './previous/tags.ts';
import { orNothing, type Render, type Renderer } from './render.ts';
import type { ChartTools } from './tools.ts';
import type { GivenValues } from './values.ts';

/** The folder of a copy whose Chart.yaml has another version. */
export async function copyAtVersion({ workspace }: ChartTools, chart: Chart, version: string): Promise<string> {
  const dir = await workspace.folder('chart');
  await cp(chart.dir, dir, { recursive: true });
  const metadata = parseDocument(await readFile(join(dir, 'Chart.yaml'), 'utf8'));
  metadata.set('version', version);
  await writeFile(join(dir, 'Chart.yaml'), metadata.toString());
  return dir;
}

/** What follows a prerelease is its release. */
export function nextPatch(version: string): string | undefined {
  const next = readVersion(version)?.inc('patch').version;
  return next && (version.startsWith('v') ? `v${next}` : next);
}

function imagesOf({ objects }: Render): string {
  return canonical(leaves(podSpecsIn(objects)).filter(([path]) => path.at(-1) === 'image'));
}

/**
 * The chart at its next patch version. It stays as it is if it would not render there, or if pods may run and would
 * ask for an image of that version, which nobody has built.
 */
export async function atNextPatch(
  tools: ChartTools,
  renderer: Renderer,
  chart: Chart,
  given: GivenValues,
  podsMayRun: boolean,
): Promise<Chart> {
  const triedAs = nextPatch(chart.version);
  if (!triedAs) return chart;
  const next = { ...chart, triedAs, dir: await copyAtVersion(tools, chart, triedAs) };
  const [before, after] = await Promise.all([chart, next].map((own) => renderer.render(own, given).catch(orNothing)));
  if (!before) return next;
  return after && (!podsMayRun || imagesOf(before) === imagesOf(after)) ? next : chart;
}
