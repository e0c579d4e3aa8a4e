export const CRD_STATES = [
  'created',
  'unchanged',
  'updated',
  'stale',
  'missing',
  'recreated',
  'terminating',
  'deleted',
] as const;
export type CrdState = (typeof CRD_STATES)[number];

/** From worst to best. */
export const SAMPLE_STATES = ['deleted', 'unreadable', 'fields-lost', 'unwritable', 'intact', 'unseeded'] as const;
export type SampleState = (typeof SAMPLE_STATES)[number];

/** From worst to best. */
export const SEVERITIES = ['error', 'warning', 'note'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const RULES = [
  'crd-deleted',
  'crd-dropped',
  'crd-moved',
  'data-lost',
  'resource-deleted',
  'resource-damaged',
  'sample-deleted',
  'sample-damaged',
  'crd-unusable',
  'breaking-change',
  'release-lost',
  'operation-failed',
  'unexpected-outcome',
  'crd-stale',
  'crd-missing',
  'resource-dropped',
  'conversion-orphaned',
  'raw-version',
  'not-deterministic',
  'hook-not-run',
  'pods-not-run',
  'no-previous-chart',
  'untested',
  'not-checked',
  'past-trouble',
  'release-left-out',
  'needs-manual-step',
  'single-release',
  'data-removed',
  'drift-left',
  'never-settles',
  'unseeded',
  'stand-in-crd',
  'mode-skipped',
  'no-crds',
  'unused-accept',
  'crd-not-kept',
  'keep-value-unused',
  'release-too-large',
  'crd-too-large',
  'uses-hooks',
  'uses-lookup',
] as const;
export type RuleId = (typeof RULES)[number];

export interface Outcome {
  succeeded: boolean;
  release: string | null;
  crds: Record<string, CrdState>;
  samples: Record<string, SampleState>;
  drift: 'corrected' | 'left' | null;
}

export interface TriedRemedy {
  remedy: string;
  worked: boolean;
}

/** One thing that a rule objects to. Those with the same rule, severity and cause become one finding. */
export interface Hit {
  rule: RuleId;
  severity: Severity;
  /** An id, such as `not-kept`, that stays when the wording changes. `accept` entries hold it, so never rename one. */
  cause: string;
  /** What happened and why, worded to hold for one CRD or many. */
  explanation: string;
  remedy: string;
  crd?: string;
  /** Any other object, as Kind/name. */
  object?: string;
  path?: string;
  /** What is particular to this CRD or object. */
  detail?: string;
  /** In the chart. */
  file?: string;
  line?: number;

  // The judge adds the rest.
  /** Absent for a property of the chart, which no trial is needed to see. */
  trial?: string;
  /** The operation that it is put down to, and the step's own where that is another. */
  operation?: string;
  during?: string;
  /** It was met on a skip that nobody asked about, and adds nothing where an ordinary upgrade meets it too. */
  onlyBySkip?: boolean;
  /** Where it holds only for some versions of the manager, a sentence that names them. */
  versions?: string;
  tried?: TriedRemedy[];
  notExecuted?: string[];
  /** The reason that an `accept` entry gives. */
  accepted?: string;
}

export interface Finding {
  rule: RuleId;
  severity: Severity;
  cause: string;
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
  hits: Omit<Hit, 'rule' | 'severity' | 'cause' | 'accepted'>[];
}

export function tally(findings: Finding[], severity: Severity): number {
  return findings.filter((finding) => finding.severity === severity).length;
}

export interface CrdChange {
  crd: string;
  version: string | null;
  path: string | null;
  change: string;
  message: string;
  breaking: boolean;
}

export const PREVIOUS_CRDS_UNKNOWN = 'previous-crds-unknown';

/** Whether an empty list of CRD changes means that nothing has changed. */
export function comparedAllCrds(findings: { cause: string }[]): boolean {
  return findings.every(({ cause }) => cause !== PREVIOUS_CRDS_UNKNOWN);
}

/** Early reports hold a sentence in place of the id. */
export function isCauseId(cause: string): boolean {
  return /^[\w-]+$/.test(cause);
}
