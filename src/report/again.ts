import { applyAccepts, isBehindFailure } from '../verdict/accept.ts';
import { isExpected } from '../verdict/expectations.ts';
import type { Hit } from '../verdict/finding.ts';
import { hitsIn } from '../verdict/findings.ts';
import { type Decision, decide, type Evidence } from '../verdict/gate.ts';
import type { JudgeConfig } from '../verdict/judge.ts';
import { type AnyReport, isCheck, keyOf } from './schema.ts';

export function answersIn(report: AnyReport): Evidence['answers'] {
  if (isCheck(report))
    return report.releases.flatMap(({ name, verdict }) =>
      verdict ? { key: name, answered: true, skipped: false } : [],
    );
  return report.trials.map((trial) => ({
    key: keyOf(trial),
    answered: trial.reason === null,
    skipped: trial.verdict === 'skipped',
  }));
}

/** What the same trials, with the same outcomes, would come to under other `accept` and `expect` entries. */
export function judgeAgain(report: AnyReport, config: JudgeConfig): Decision {
  const trials = new Map(report.trials.map((trial) => [keyOf(trial), { ...trial, id: keyOf(trial) }]));
  const isForeseen = (hit: Hit): boolean => {
    const trial = trials.get(hit.trial ?? '');
    return !isCheck(report) && trial !== undefined && isExpected(config.expect, hit, trial);
  };
  const stored: Hit[] = [...report.findings.flatMap(hitsIn), ...report.silenced].filter(
    (hit: Hit) => hit.rule !== 'unused-accept' && !isBehindFailure(hit),
  );
  const open = stored.filter((hit) => !isForeseen(hit));
  const { hits, uses } = applyAccepts(
    config.accept,
    open.map((hit) => ({ ...hit, accepted: undefined })),
    [...trials.values()],
  );
  // A report does not hold how grave an accepted finding was, so one that is no longer accepted counts as the worst.
  const graded = hits.map(
    (hit, index): Hit => (open[index]?.accepted && !hit.accepted ? { ...hit, severity: 'error' } : hit),
  );
  const { problems, wholePlan: whole } = report;
  const silenced = stored.filter(isForeseen);
  return decide(
    {
      hits: graded,
      silenced,
      accepts: uses,
      answers: answersIn(report),
      problems,
      whole,
      sharded: report.shard !== null,
    },
    config,
  );
}
