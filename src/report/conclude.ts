import { groupBy } from '../model/data.ts';
import type { Finding, Hit, Severity } from '../model/finding.ts';
import type { Gate } from '../model/settings.ts';
import { count, listOf } from '../model/words.ts';
import { unusedAccepts } from '../verdict/accept.ts';
import { withoutShownChanges } from '../verdict/chart-rules.ts';
import { type Rerun, toFindings } from '../verdict/findings.ts';
import { keyOf, type Report, type ReportTrial } from './schema.ts';

/** A report before its hits are joined into findings and weighed. One run and a merge both end here. */
export interface Draft extends Omit<Report, 'schemaVersion' | 'verdict' | 'summary' | 'gate' | 'findings'> {
  hits: Hit[];
}

export function tally(findings: Finding[], severity: Severity): number {
  return findings.filter((finding) => finding.severity === severity).length;
}

export function failsGate(findings: Finding[], { failOn }: Gate): boolean {
  return failOn !== 'never' && tally(findings, 'error') + (failOn === 'warning' ? tally(findings, 'warning') : 0) > 0;
}

/** A trial takes its worst hit. `verdict` says only whether it was answered. */
export function verdictOf(verdict: ReportTrial['verdict'], hits: Hit[] = []): ReportTrial['verdict'] {
  if (hits.some(({ severity }) => severity === 'error')) return 'fail';
  if (verdict === 'inconclusive' || verdict === 'skipped') return verdict;
  return hits.some(({ severity }) => severity === 'warning') ? 'warn' : 'pass';
}

function sentence(
  { chart, from, trials, problems, shard }: Omit<Draft, 'hits'>,
  findings: Finding[],
  verdict: Report['verdict'],
): string {
  const subject = `${chart.name} ${chart.version}${from ? `, upgraded from ${from.version === chart.version ? from.source : from.version},` : ''}`;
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
  ];
  return `${[`${subject} ${result}`, ...asides.filter(Boolean)].join('; ')}.`;
}

export function conclude({ hits: all, ...draft }: Draft, gate: Gate, rerun: Rerun = () => draft.rerun): Report {
  const hits = withoutShownChanges(all, draft.silenced);
  const byTrial = groupBy(hits, ({ trial = '' }) => trial);
  const trials = draft.trials.map((trial) => ({
    ...trial,
    verdict: verdictOf(trial.verdict, byTrial.get(keyOf(trial))),
  }));
  const unanswered = trials.filter(({ reason, verdict }) => reason && verdict !== 'skipped');
  // Only the whole plan, run to its end, can show that an entry matches nothing.
  const complete = draft.wholePlan && !draft.shard && draft.problems.length + unanswered.length === 0;
  const findings = toFindings([...hits, ...(complete ? unusedAccepts(draft.accepts) : [])], trials.map(keyOf), rerun);

  const unknown = draft.problems.length > 0 || (unanswered.length > 0 && !gate.allowInconclusive);
  const verdict =
    tally(findings, 'error') > 0 ? 'fail' : unknown ? 'inconclusive' : tally(findings, 'warning') > 0 ? 'warn' : 'pass';
  const exitStatus = draft.problems.length > 0 ? 3 : failsGate(findings, gate) ? 1 : unknown ? 3 : 0;
  const { chart, from, ...rest } = { ...draft, trials };
  return {
    schemaVersion: 1,
    verdict,
    summary: sentence({ ...draft, trials }, findings, verdict),
    gate: { failOn: gate.failOn, allowInconclusive: gate.allowInconclusive, exitStatus },
    chart,
    from,
    findings,
    ...rest,
  };
}
