import type { Chart } from '../../model/chart.ts';
import { isPlaceholder, readVersion, splitTag } from './tags.ts';

/** The version that a chart's source names, where that is a tag. */
export function taggedVersion(source: string): string | undefined {
  return splitTag(/^git:([^:]+)/.exec(source)?.[1] ?? '')?.text;
}

/** Fit for a trial id. */
export const asName = (text: string): string => text.replace(/[^\w.+-]+/g, '-').replace(/^[-.]+|-+$/g, '');

/** The tag's version, where the chart's own is a placeholder, or one that another release has too. */
export function nameOf(version: string | undefined, tagged: string | undefined, others: string[]): string | undefined {
  if (!version || !tagged) return version ?? tagged;
  const ofTag = readVersion(tagged);
  if (ofTag && readVersion(version)?.compare(ofTag) === 0) return version;
  return isPlaceholder(version) || others.includes(version) ? tagged : version;
}

export function named(chart: Chart, tagged: string | undefined, others: string[]): Chart {
  const release = nameOf(chart.version, tagged, others);
  return release === chart.version ? chart : { ...chart, release };
}
