import type { Refusal, Sample, StepRecord } from '../../model/record.ts';
import { lostCrds, newlyChanged, newlyLost, newlyRefused, samplePairs } from '../../outcome/losses.ts';
import { isDamage } from '../../outcome/outcome.ts';
import { onlyMadeUp } from '../advice/for-users.ts';
import { whoDeletes } from '../advice/suspects.ts';
import { type Cause, type Causes, defineRule, type Fact } from '../cause.ts';
import { fileOf, isGeneralSample } from '../judged-step.ts';

export const FIELD_REMOVED_REMEDY =
  'Leave the field in the schema, marked deprecated, until stored resources have been migrated.';

/** Whether a trial showed it or only the comparison did, it is one cause. */
export const STRICTER_SCHEMA = {
  severity: 'warning',
  explanation: 'the new version changes in ways that can break existing resources.',
  maintainer:
    'Make only additive changes within an API version, or accept this finding if no real resource is affected.',
} as const;

const damaged = (explanation: string, maintainer: Cause['maintainer'], lookFor?: string): Cause => ({
  severity: 'error',
  explanation,
  maintainer,
  user: onlyMadeUp(explanation, lookFor),
});

const OF_THESE_KINDS = 'resources of these kinds that are in your cluster and not in this repository';

const INVALID = 'existing resources are no longer valid, so they cannot be edited or restored from a backup.';
const REFUSED = damaged(
  INVALID,
  'Go on allowing what the old schema allowed, and put a stricter rule in a new API version.',
);

const CAUSES = {
  'sample-deleted/namespace-deleted': damaged(
    'the chart renders a Namespace, and deleting it deletes every resource inside.',
    'Render helm.sh/resource-policy: keep on the Namespace, or leave it out of the chart.',
    OF_THESE_KINDS,
  ),
  'sample-deleted/deleted-by-other': damaged(
    'resources are deleted although their CRD stays.',
    (_fact, step) => whoDeletes(step, 'these resources'),
    OF_THESE_KINDS,
  ),
  'sample-damaged/unreadable': damaged(
    'existing resources can no longer be read.',
    'Keep a version served, and its conversion webhook running, for as long as resources are stored.',
  ),
  'sample-damaged/field-lost': damaged(
    'the schema no longer has fields that stored resources hold. They vanish on read, and for good at the next write.',
    FIELD_REMOVED_REMEDY,
  ),
  'sample-damaged/value-changed': damaged(
    'stored resources come back with other values than they were given.',
    'Make the conversion webhook, and any hook or operator that rewrites these resources, carry these fields over as they are.',
  ),
  'sample-damaged/status-retyped': damaged(
    'a status field changes type, so server-side apply fails on every resource that holds the old one.',
    'Keep the type, and put the new one in a field of another name or in a new API version.',
  ),
  'sample-damaged/field-required': damaged(INVALID, 'Give a newly required field a default, or leave it optional.'),
  'sample-damaged/field-retyped': damaged(INVALID, 'Keep the type, and put the new one in a new API version.'),
  'sample-damaged/write-refused': REFUSED,
  'sample-damaged/value-refused': REFUSED,
  'breaking-change/stricter-schema': { ...STRICTER_SCHEMA, user: onlyMadeUp(STRICTER_SCHEMA.explanation) },
} satisfies Causes;

type Harm = Fact<keyof typeof CAUSES>;

function deletion({ before, step }: StepRecord, { body: { metadata } }: Sample): Harm {
  const { namespace } = metadata;
  const inChartNamespace = before.deployed[step.slot].some(
    ({ ref }) => ref.kind === 'Namespace' && ref.name === namespace,
  );
  return {
    is: inChartNamespace ? 'sample-deleted/namespace-deleted' : 'sample-deleted/deleted-by-other',
    loss: true,
    detail: `${namespace ? `in ${namespace}, ` : ''}deleted in ${step.operation}`,
  };
}

function harms(record: StepRecord, was: Sample, is: Sample): Harm[] {
  if (is.state === 'deleted') return [deletion(record, was)];
  if (is.state === 'unreadable')
    return was.state === 'unreadable' ? [] : [{ is: 'sample-damaged/unreadable', detail: is.error }];
  const lost = (path: string): Harm => ({
    is: 'sample-damaged/field-lost',
    loss: true,
    path,
    detail: path.endsWith('.*') ? `${path.slice(0, -2)} loses whatever its schema does not name` : `${path} is lost`,
  });
  const changed = (path: string): Harm => ({
    is: 'sample-damaged/value-changed',
    loss: true,
    path,
    detail: `${path} has another value`,
  });
  const refused = (refusal: Refusal): Harm => ({
    is: isDamage(is, refusal) ? `sample-damaged/${refusal.reason}` : 'breaking-change/stricter-schema',
    path: refusal.path || undefined,
    detail: `${refusal.path || 'the resource'}: ${refusal.message}`,
  });
  return [
    ...newlyLost(was, is).map(lost),
    ...newlyChanged(was, is).map(changed),
    ...newlyRefused(was, is).map(refused),
  ];
}

export const samples = defineRule(CAUSES, (step) => {
  const gone = new Set(lostCrds(step.record));
  return samplePairs(step.record)
    .filter(([was]) => !gone.has(was.crd) && isGeneralSample(step, was))
    .flatMap(([was, is]) =>
      harms(step.record, was, is).map((harm) => ({ ...harm, crd: was.crd, file: fileOf(step, was.crd) })),
    );
});
