import { CRD } from '../model/kube.ts';
import type { Severity } from '../model/outcome.ts';
import type { Said } from './cause.ts';
import type { RuleId } from './rules.ts';

export interface TriedRemedy {
  remedy: string;
  worked: boolean;
}

export type StepHit = Said<RuleId>;

/** One thing that a rule objects to. Those with the same rule, severity and cause, in one case, become one finding. */
export interface Hit extends Omit<StepHit, 'blame' | 'loss'> {
  /** Its case, where a report may have several. */
  release?: string;
  /** Absent for what no trial is needed to see. */
  trial?: string;
  /** The step's own operation, where it is put down to another. */
  during?: string;
  /** It was met on a skip that nobody asked about, and adds nothing where an ordinary upgrade meets it too. */
  onlyBySkip?: boolean;
  /** Where it holds only for some managers, or some versions of one, a sentence that names them. */
  versions?: string;
  /** The earlier release, where the step goes from one to another. */
  from?: string;
  /** The step went straight from `from`, past the releases in between. */
  skips?: boolean;
  /** For a failure that no workaround got past: a digest of the rest of the step, which nobody has seen. */
  hides?: string;
  /** It follows from taking this out of the repository, as `accept` names that. */
  removed?: string;
  tried?: TriedRemedy[];
  notExecuted?: string[];
  /** The reason that an `accept` entry gives. */
  accepted?: string;
}

export interface Finding {
  rule: RuleId;
  severity: Severity;
  /** An id, such as `not-kept`, that stays when the wording changes. Empty where a report did not record it. */
  cause: string;
  release?: string;
  /** The explanation, after the names of the CRDs that it hit. */
  message: string;
  remedy: string;
  trials: string[];
  crds: string[];
  file: string | null;
  line: number | null;
  details: string[];
  tried: TriedRemedy[];
  notExecuted: string[];
  accepted: string | null;
  /** Runs its first trial again. */
  command: string | null;
  hits: Omit<Hit, 'rule' | 'severity' | 'cause' | 'accepted' | 'release'>[];
}

export function tally(findings: Pick<Finding, 'severity'>[], severity: Severity): number {
  return findings.filter((finding) => finding.severity === severity).length;
}

/** Whether an empty list of CRD changes means that nothing has changed. */
export function comparedAllCrds(findings: Finding[]): boolean {
  return findings.every(({ cause }) => cause !== 'previous-crds-unknown');
}

/** The object that a hit is about, or else its CRD, as Kind/name. */
export function subjectOf({ object, crd }: Pick<Hit, 'object' | 'crd'>): string {
  return object ?? `${CRD.kind}/${crd}`;
}
