import { releaseOf } from '../model/chart.ts';
import { unique } from '../model/data.ts';
import { tally } from '../model/finding.ts';
import { count, listOf } from '../model/words.ts';
import type { Report } from './schema.ts';

/** The verdict in one sentence. */
export function summarize(report: Omit<Report, 'summary'>): string {
  const { chart, from, trials, problems, shard, findings, verdict } = report;
  const silenced = unique(report.silenced.map(({ rule, cause }) => `${rule} ${cause}`)).length;
  const title = `${chart.name} ${releaseOf(chart)}${from ? `, upgraded from ${releaseOf(from) === releaseOf(chart) ? from.source : releaseOf(from)},` : ''}`;
  const unknown = trials.filter(({ reason, verdict: own }) => reason && own !== 'skipped').length;
  const counts = (['error', 'warning'] as const).flatMap((severity) =>
    tally(findings, severity) ? count(tally(findings, severity), severity) : [],
  );
  const scope = `${count(trials.length, 'trial')}${shard ? ` (shard ${shard.index} of ${shard.count})` : ''}`;
  const result = {
    fail: `fails with ${listOf(counts)} in ${scope}`,
    inconclusive: `could not be judged${counts.length > 0 ? `, and has ${listOf(counts)}` : ''} in ${scope}`,
    warn: `has ${listOf(counts)} and no error in ${scope}`,
    pass: `passes ${scope}`,
  }[verdict];
  const asides = [
    unknown > 0 && `${unknown} ${unknown === 1 ? 'is' : 'are'} inconclusive`,
    ...problems.slice(0, 1),
    findings.some(({ rule }) => rule === 'no-crds') && 'it has no CRD, so none was exercised',
    findings.some(({ accepted }) => accepted) &&
      `${count(findings.filter(({ accepted }) => accepted).length, 'finding')} accepted`,
    silenced > 0 && `${count(silenced, 'finding')} silenced by expect`,
  ];
  return `${[`${title} ${result}`, ...asides.filter(Boolean)].join('; ')}.`;
}
