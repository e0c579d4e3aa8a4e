import { canonical, groupBy, isWithin } from '../model/data.ts';
import type { Severity } from '../model/outcome.ts';
import type { Gate } from '../model/settings.ts';
import { upgrade } from '../scenarios/upgrade.ts';
import { type AcceptUse, unusedAccepts } from './accept.ts';
import type { Finding, Hit } from './finding.ts';
import { toFindings } from './findings.ts';
import { withoutFalseBlame } from './old-values.ts';
import { withoutRepeats } from './recovery.ts';
import type { RuleId } from './rules.ts';

export type Verdict = 'pass' | 'warn' | 'fail' | 'inconclusive';
export type TrialVerdict = Verdict | 'skipped';

/** What the gate is decided on. One run and a merge of several both come to this. */
export interface Evidence {
  /** After `expect` and `accept`. */
  hits: Hit[];
  silenced: Hit[];
  accepts: AcceptUse[];
  /** One for each trial of a chart and for each changed release, in order, under the name that hits know it by. */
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

/** An error is worth reading in full even under `fail-on: never`. */
export function isGrave(finding: Finding, gate: Gate): boolean {
  return finding.severity === 'error' || failsGate([finding], gate);
}

export function failsGate(findings: Finding[], { failOn }: Gate): boolean {
  const fails = (finding: Finding): boolean =>
    finding.severity === 'error' || (finding.severity === failOn && !isOpen(finding));
  return failOn !== 'never' && findings.some(fails);
}

/** A trial takes its worst hit. `answer` says only whether it was answered. */
export function verdictOf(answer: TrialVerdict, hits: Pick<Hit, 'severity'>[]): TrialVerdict {
  if (hits.some(({ severity }) => severity === 'error')) return 'fail';
  if (answer === 'inconclusive' || answer === 'skipped') return answer;
  return hits.some(({ severity }) => severity === 'warning') ? 'warn' : 'pass';
}

/** A changed release takes its worst finding. */
export function verdictOfRelease(findings: Finding[]): Verdict {
  return verdictOf(findings.some(isOpen) ? 'inconclusive' : 'pass', findings) as Verdict;
}

/** What a skip meets and an ordinary upgrade meets too is one finding, of the ordinary upgrade's severity. */
function withoutEchoes(hits: Hit[]): Hit[] {
  const keyOf = ({ rule, cause, crd, object, path, operation }: Hit): string =>
    canonical([rule, cause, crd, object, path, operation]);
  const errors = new Set(hits.filter(({ severity, onlyBySkip }) => severity === 'error' && !onlyBySkip).map(keyOf));
  return hits.filter((hit) => !(hit.onlyBySkip && errors.has(keyOf(hit))));
}

const SHOWS_A_CHANGE = new Set(['sample-damaged', 'breaking-change']);

/** Whether a trial showed a change to a CRD as a whole: the CRD went, or the server refused the change. */
function showsWholeChange({ rule, cause }: Hit): boolean {
  const refused = /^(stored-version|immutable|manifest-version-unserved)/.test(cause);
  return rule === 'crd-deleted' || (rule === 'operation-failed' && refused);
}

/** Drops the warnings about schema changes whose effect some trial has shown. */
export function withoutShownChanges(hits: Hit[], silenced: Hit[]): Hit[] {
  const byCrd = groupBy(
    [...hits, ...silenced].filter(({ trial, crd, operation }) => trial && crd && operation === upgrade.name),
    ({ crd = '' }) => crd,
  );
  const isShown = ({ crd = '', path }: Hit): boolean =>
    (byCrd.get(crd) ?? []).some((seen) =>
      path
        ? SHOWS_A_CHANGE.has(seen.rule) &&
          (seen.path === path || (seen.rule === 'sample-damaged' && isWithin(seen.path, path)))
        : showsWholeChange(seen),
    );
  return hits.filter((hit) => hit.trial !== undefined || hit.rule !== 'breaking-change' || !isShown(hit));
}

/** That a change has no answer is a finding, so that it can be accepted, but it is no warning. */
export function isOpen({ rule, accepted }: { rule: RuleId; accepted?: string | null }): boolean {
  return rule === 'not-checked' && !accepted;
}

export function decide(evidence: Evidence, gate: Gate): Decision {
  const { hits, silenced, accepts, problems, whole, sharded } = evidence;
  const unchecked = new Set(hits.filter(isOpen).map(({ release, trial }) => release ?? trial));
  const answers = evidence.answers.map((answer) =>
    unchecked.has(answer.key) ? { ...answer, answered: false } : answer,
  );
  const allSkipped = !sharded && answers.length > 0 && answers.every(({ skipped }) => skipped);
  const open = allSkipped || answers.some(({ answered, skipped }) => !answered && !skipped);
  // Only the whole plan, run to its end, can show that an entry matches nothing.
  const unused = whole && !open && problems.length === 0 ? unusedAccepts(accepts) : [];
  const order = answers.map(({ key }) => key);
  const findings = toFindings(
    [...withoutShownChanges(withoutRepeats(withoutEchoes(withoutFalseBlame(hits)), silenced), silenced), ...unused],
    order,
  );

  const blocked = problems.length > 0 || (open && !gate.allowInconclusive);
  // allow-inconclusive opens the gate, and does not make a pass of a run that answered nothing.
  const unknown = blocked || (open && !answers.some(({ answered }) => answered));
  const has = (severity: Severity): boolean =>
    findings.some((finding) => finding.severity === severity && !isOpen(finding));
  return {
    findings,
    verdict: has('error') ? 'fail' : unknown ? 'inconclusive' : has('warning') ? 'warn' : 'pass',
    exitStatus: problems.length > 0 ? 3 : failsGate(findings, gate) ? 1 : blocked ? 3 : 0,
  };
}
