import { canonical } from '../model/data.ts';
import { type Finding, type Hit, type Severity, tally } from '../model/finding.ts';
import type { Gate } from '../model/settings.ts';
import { type AcceptUse, unusedAccepts } from './accept.ts';
import { withoutShownChanges } from './chart-rules.ts';
import { toFindings } from './findings.ts';
import { withoutFalseBlame } from './old-values.ts';

export type Verdict = 'pass' | 'warn' | 'fail' | 'inconclusive';
export type TrialVerdict = Verdict | 'skipped';

/** What the gate is decided on. One run and a merge of several both come to this. */
export interface Evidence {
  /** After `expect` and `accept`. */
  hits: Hit[];
  silenced: Hit[];
  accepts: AcceptUse[];
  /** One for each trial, in order, under the name that hits know it by. */
  answers: { key: string; answered: boolean; skipped: boolean }[];
  /** Why the run as a whole cannot pass. */
  problems: string[];
  /** The trials are the whole plan. */
  whole: boolean;
  /** The trials are one shard's, and another may have the answers that these lack. */
  sharded?: boolean;
}

export interface Decision {
  findings: Finding[];
  verdict: Verdict;
  exitStatus: number;
}

export function failsGate(findings: Finding[], { failOn }: Gate): boolean {
  return failOn !== 'never' && tally(findings, 'error') + (failOn === 'warning' ? tally(findings, 'warning') : 0) > 0;
}

/** A trial takes its worst hit. `answer` says only whether it was answered. */
export function verdictOf(answer: TrialVerdict, hits: Hit[]): TrialVerdict {
  if (hits.some(({ severity }) => severity === 'error')) return 'fail';
  if (answer === 'inconclusive' || answer === 'skipped') return answer;
  return hits.some(({ severity }) => severity === 'warning') ? 'warn' : 'pass';
}

/** What a skip meets and an ordinary upgrade meets too is one finding, of the ordinary upgrade's severity. */
function withoutEchoes(hits: Hit[]): Hit[] {
  const keyOf = ({ rule, cause, crd, object, path, operation }: Hit): string =>
    canonical([rule, cause, crd, object, path, operation]);
  const errors = new Set(hits.filter(({ severity, onlyBySkip }) => severity === 'error' && !onlyBySkip).map(keyOf));
  return hits.filter((hit) => !(hit.onlyBySkip && errors.has(keyOf(hit))));
}

export function decide(evidence: Evidence, gate: Gate): Decision {
  const { hits, silenced, accepts, answers, problems, whole, sharded } = evidence;
  const allSkipped = !sharded && answers.length > 0 && answers.every(({ skipped }) => skipped);
  const open = allSkipped || answers.some(({ answered, skipped }) => !answered && !skipped);
  // Only the whole plan, run to its end, can show that an entry matches nothing.
  const unused = whole && !open && problems.length === 0 ? unusedAccepts(accepts) : [];
  const order = answers.map(({ key }) => key);
  const findings = toFindings(
    [...withoutShownChanges(withoutEchoes(withoutFalseBlame(hits)), silenced), ...unused],
    order,
  );

  const blocked = problems.length > 0 || (open && !gate.allowInconclusive);
  // allow-inconclusive opens the gate, and does not make a pass of a run that answered nothing.
  const unknown = blocked || (open && !answers.some(({ answered }) => answered));
  const has = (severity: Severity): boolean => tally(findings, severity) > 0;
  return {
    findings,
    verdict: has('error') ? 'fail' : unknown ? 'inconclusive' : has('warning') ? 'warn' : 'pass',
    exitStatus: problems.length > 0 ? 3 : failsGate(findings, gate) ? 1 : blocked ? 3 : 0,
  };
}
