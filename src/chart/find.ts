// The charts that a list of paths and patterns stands for.
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { escape as escapePattern } from 'minimatch';
import { unique } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import { CONFIG_NAMES } from '../model/settings.ts';
import { readChartFile } from './metadata.ts';
import { expand, isFolder, isPattern, matches, tidy } from './patterns.ts';

export interface Found {
  chart: string;
  /** Why there is nothing to install. */
  skipped?: string;
}

const isExclusion = (operand: string): boolean => operand.startsWith('!');
const folderOf = (path: string): string => tidy(basename(path) === 'Chart.yaml' ? dirname(path) : path);
const isSubchart = (path: string, charts: string[]): boolean =>
  charts.some((parent) => path.startsWith(join(parent, 'charts/')));

/** Some projects keep only a template of Chart.yaml in git, for `prepare` to fill in. */
function isChart(path: string): boolean {
  const isChartFile = (name: string): boolean => /^Chart\.(?!lock$)|^chart\.ya?ml$/.test(name);
  return path.endsWith('.tgz') || (isFolder(path) && readdirSync(path).some(isChartFile));
}

/** A chart that is not there, or lacks its Chart.yaml, counts too, so that it fails and is not passed over. */
function mayBeChart(path: string): boolean {
  return (
    isChart(path) || !existsSync(path) || ['templates', ...CONFIG_NAMES].some((name) => existsSync(join(path, name)))
  );
}

async function classified(chart: string): Promise<Found> {
  if (!mayBeChart(chart)) {
    const [inner] = expand(`${escapePattern(chart)}/**/Chart.yaml`);
    if (inner)
      throw new BadInput(`${chart}: not a chart, but ${dirname(inner)} is. Name that, or a pattern such as ${chart}/*`);
    return { chart, skipped: 'No chart is there.' };
  }
  // A Chart.yaml that cannot be read is reported when the chart is loaded.
  const metadata = await readChartFile(chart).catch(() => undefined);
  return metadata?.type === 'library' ? { chart, skipped: 'A library chart cannot be installed.' } : { chart };
}

function isExcluded(path: string, operands: string[]): boolean {
  return operands.filter(isExclusion).some((operand) => matches(path, operand.slice(1)));
}

/** Each once, in the order given. An operand that begins with ! takes charts out. */
export async function findCharts(operands: string[]): Promise<Found[]> {
  const found = new Map<string, Found>();
  for (const operand of operands.filter((text) => !isExclusion(text))) {
    // ** also walks through folders that only look like a chart.
    const fits = operand.includes('**') ? isChart : mayBeChart;
    const paths = isPattern(operand) ? unique(expand(operand).map(folderOf)).filter(fits) : [folderOf(operand)];
    const own = paths.filter((path) => !isSubchart(path, paths) && !isExcluded(path, operands));
    const charts = await Promise.all(own.map(classified));
    // Or a pattern that a move has outdated would pass for ever.
    if (isPattern(operand) && charts.every(({ skipped }) => skipped))
      throw new BadInput(`chart: ${operand} matches no chart that can be installed`);
    for (const one of charts) found.set(one.chart, one);
  }
  return [...found.values()];
}

/** Of the folders that were charts once, those that a pattern would have found. */
export function formerCharts(folders: string[], operands: string[], found: Found[]): string[] {
  const patterns = operands.filter((operand) => !isExclusion(operand) && isPattern(operand)).map(folderOf);
  const present = found.map(({ chart }) => chart);
  const gone = folders.filter(
    (folder) =>
      !found.some(({ chart }) => matches(folder, escapePattern(chart))) &&
      patterns.some((pattern) => matches(folder, pattern)) &&
      !isExcluded(folder, operands),
  );
  return gone.filter((folder) => !isSubchart(folder, [...present, ...gone]));
}
