// A loss may be meant, so its finding ends with the entry that says so.
import { dump } from 'js-yaml';
import { unique } from '../model/data.ts';
import type { Acceptance } from '../model/settings.ts';
import { toPaste } from '../model/words.ts';
import { entriesOf } from '../verdict/accept-entries.ts';
import { aimsOf } from '../verdict/cures.ts';
import { type CheckReport, keyOf } from './schema.ts';

const REASON = 'WHY IT MAY GO';

/** One entry covers all that a pull request's removals destroy, whichever rules find it. */
export function withAcceptEntries(report: CheckReport): CheckReport {
  const losses = report.findings.filter(
    (finding) => finding.severity === 'error' && aimsOf([finding]).includes('loss'),
  );
  const removed = unique(losses.flatMap(({ hits }) => hits.flatMap((hit) => hit.removed ?? []))).sort();
  const trials = new Map(report.trials.map((trial) => [keyOf(trial), trial]));
  const line = ({ when: _when, reason, ...entry }: Acceptance): string =>
    toPaste(`- ${dump({ ...entry, reason }, { flowLevel: 0, lineWidth: -1 }).trim()}`);
  const findings = report.findings.map((finding) => {
    if (!losses.includes(finding)) return finding;
    const others = finding.hits.filter((hit) => !hit.removed);
    const entries = [
      ...(others.length < finding.hits.length ? [{ removed, reason: REASON }] : []),
      ...entriesOf({ ...finding, hits: others }, trials, REASON),
    ];
    const lines = [
      finding.remedy,
      'If it is meant, add this under accept in .seatrial.yaml:',
      ...unique(entries.map(line)),
    ];
    return { ...finding, remedy: lines.join('\n') };
  });
  return { ...report, findings };
}
