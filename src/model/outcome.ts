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

export interface Outcome {
  succeeded: boolean;
  release: string | null;
  crds: Record<string, CrdState>;
  samples: Record<string, SampleState>;
  drift: 'corrected' | 'left' | null;
}

export interface CrdChange {
  crd: string;
  version: string | null;
  /** Where resources move to `version` from another, with no conversion. */
  fromVersion?: string;
  path: string | null;
  change: string;
  message: string;
  breaking: boolean;
}
