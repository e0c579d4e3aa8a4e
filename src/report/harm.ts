import type { Finding } from '../verdict/finding.ts';
import { keyOf, type Report, type ReportStep, type ReportTrial, type ResourceChange } from './schema.ts';

const FATE_WORDS: Record<ResourceChange['fate'], string> = {
  deleted: 'is deleted',
  'deleted-with-crd': 'is deleted with its CRD',
  recreated: 'is deleted, and made anew',
  unreadable: 'can no longer be read',
  'fields-lost': 'loses fields',
  'values-changed': 'comes back with other values',
  invalid: 'is no longer valid',
  'secret-lost': 'loses a generated value',
  'claims-deleted': 'has its volume claims deleted',
  'claims-abandoned': 'leaves its volume claims unused',
};

export function titleOf({ kind, name, namespace, sample, fate }: ResourceChange): string {
  return `${sample ? 'The sample ' : ''}${kind} ${namespace ? `${namespace}/` : ''}${name} ${FATE_WORDS[fate]}`;
}

export function hitsOn(finding: Finding, trial: ReportTrial): Finding['hits'] {
  return finding.hits.filter((hit) => hit.trial === keyOf(trial));
}

/** Those of a trial's findings that this step gave rise to. */
export function raisedBy(step: ReportStep, trial: ReportTrial, findings: Finding[]): Finding[] {
  return findings.filter(
    (finding) =>
      step.raised.some(({ rule, cause }) => rule === finding.rule && cause === finding.cause) &&
      hitsOn(finding, trial).some((hit) => (hit.during ?? hit.operation ?? step.operation) === step.operation),
  );
}

function allSteps({ steps, earlierAttempts }: ReportTrial): ReportStep[] {
  return [...steps, ...earlierAttempts.flatMap((attempt) => attempt.steps)];
}

function isAbout(change: ResourceChange, { crd, object, path }: Finding['hits'][number]): boolean {
  if (object) return object === `${change.kind}/${change.name}`;
  return crd !== undefined && crd === change.crd && (!path || change.paths.includes(path));
}

/** One resource that shows what a finding is about, from its first trial. */
export function exampleOf(finding: Finding, { trials }: Pick<Report, 'trials'>): ResourceChange | undefined {
  const trial = trials.find((entry) => keyOf(entry) === finding.trials[0]);
  if (!trial || finding.severity === 'note') return undefined;
  const hits = hitsOn(finding, trial);
  const changes = allSteps(trial)
    .filter((step) => raisedBy(step, trial, [finding]).length > 0)
    .flatMap((step) => step.changes)
    .filter((change) => hits.some((hit) => isAbout(change, hit)));
  return changes.find(({ diff }) => diff.length > 0) ?? changes[0];
}
