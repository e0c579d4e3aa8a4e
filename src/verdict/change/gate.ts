import type { Finding, Hit } from '../../model/finding.ts';
import type { TrialIdentity } from '../../model/plan.ts';
import type { Acceptance } from '../../model/settings.ts';
import { applyAccepts } from '../accept.ts';
import { toFindings } from '../findings.ts';
import { type Verdict, verdictOf } from '../gate.ts';
import type { Subject } from './judge.ts';

export interface Answer {
  /** After `accept`. */
  hits: Hit[];
  findings: Finding[];
  verdict: Verdict;
  answered: boolean;
}

/** One release's result. That it has no answer is a finding too, so that it can be accepted like any other. */
export function answerOf(
  { change, place }: Subject,
  found: { hits: Hit[]; unresolved?: string },
  accept: Acceptance[],
  trials: TrialIdentity[],
): Answer {
  const notChecked: Hit = {
    rule: 'not-checked',
    severity: 'warning',
    cause: 'no-answer',
    explanation: `${change.name} changes, and could not be checked.`,
    remedy: 'Mend what is quoted here, or read the change yourself and accept this finding.',
    detail: found.unresolved,
    ...place,
  };
  const { hits } = applyAccepts(
    accept,
    [...found.hits, ...(found.unresolved ? [notChecked] : [])],
    trials,
    change.name,
  );
  const answered = !hits.some(({ rule, accepted }) => rule === notChecked.rule && !accepted);
  return {
    hits,
    findings: toFindings(hits, []),
    verdict: verdictOf(answered ? 'pass' : 'inconclusive', hits) as Verdict,
    answered,
  };
}
