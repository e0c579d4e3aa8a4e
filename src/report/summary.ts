// The verdict in one sentence.

import { releaseOf } from '../model/chart.ts';
import { unique } from '../model/data.ts';
import { count, listOf } from '../model/words.ts';
import { type Finding, tally } from '../verdict/finding.ts';
import { isOpen } from '../verdict/gate.ts';
import { type AnyReport, type CheckReport, isCheck, type Report } from './schema.ts';
import { triedAsOf } from './wording.ts';

function countsOf(findings: Finding[]): string {
  const found = findings.filter((finding) => !isOpen(finding));
  return listOf(
    (['error', 'warning'] as const).flatMap((severity) =>
      tally(found, severity) ? count(tally(found, severity), severity) : [],
    ),
  );
}

type Parts = (string | false)[];

function ofChart({ chart, from, trials, findings, verdict }: Report, shard: string): Parts {
  const title = `${chart.name} ${releaseOf(chart)}${triedAsOf(chart)}${from ? `, upgraded from ${releaseOf(from) === releaseOf(chart) ? from.source : releaseOf(from)},` : ''}`;
  const unknown = trials.filter((trial) => trial.reason && trial.verdict !== 'skipped').length;
  const [counts, scope] = [countsOf(findings), count(trials.length, 'trial') + shard];
  const result = {
    fail: `fails with ${counts} in ${scope}`,
    inconclusive: `could not be judged${counts && `, and has ${counts}`} in ${scope}`,
    warn: `has ${counts} and no error in ${scope}`,
    pass: `passes ${scope}`,
  }[verdict];
  return [
    `${title} ${result}`,
    unknown > 0 && `${unknown} ${unknown === 1 ? 'is' : 'are'} inconclusive`,
    trials.length > 0 &&
      trials.every((trial) => trial.verdict === 'skipped') &&
      `every trial was skipped: ${trials[0]?.reason}`,
  ];
}

function ofCheck({ releases, findings, plannedTrials, settings }: CheckReport, shard: string): Parts {
  const judged = releases.filter(({ verdict }) => verdict);
  const open = judged.filter(({ unresolved }) => unresolved).length;
  const named = (some: CheckReport['releases']): string => {
    const sets = some.filter(({ plain }) => plain).length;
    const parts = [
      (sets === 0 || sets < some.length) && count(some.length - sets, 'release'),
      sets > 0 && `${count(sets, 'set')} of manifests`,
    ];
    return listOf(parts.filter((part) => part !== false));
  };
  const added = releases.filter(({ status, verdict }) => status === 'added' && !verdict);
  if (plannedTrials > 0)
    return [
      `${named(judged)} changed${shard}, with ${countsOf(findings) || 'no error or warning'}`,
      open > 0 && `${open} could not be checked`,
    ];
  if (added.length > 0)
    return [`${named(added)} ${added.length > 1 ? 'are' : 'is'} new, and nothing that was there changed`];
  return [settings.length > 0 ? `Only the settings of ${listOf(settings, 3)} changed` : 'No release changed'];
}

export function summarized<R extends AnyReport>(report: R): R {
  const { shard, problems, findings } = report;
  const part = shard ? ` (shard ${shard.index} of ${shard.count})` : '';
  const accepted = findings.filter((finding) => finding.accepted).length;
  const silenced = unique(report.silenced.map(({ rule, cause }) => `${rule} ${cause}`)).length;
  const parts = [
    ...(isCheck(report) ? ofCheck(report, part) : ofChart(report, part)),
    ...problems.slice(0, 1),
    accepted > 0 && `${count(accepted, 'finding')} accepted`,
    silenced > 0 && `${count(silenced, 'finding')} silenced by expect`,
  ];
  return { ...report, summary: `${parts.filter(Boolean).join('; ')}.` };
}
