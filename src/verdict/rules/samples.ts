import type { Refusal, Sample } from '../../model/record.ts';
import { isDamage, lostCrds, newlyChanged, samplePairs } from '../../outcome/outcome.ts';
import { whoDeletes } from '../advice/suspects.ts';
import { fileOf, type JudgedStep, type Rule, type StepHit } from '../rule.ts';

type Harm = Omit<StepHit, 'crd'>;

export const FIELD_REMOVED_REMEDY =
  'Leave the field in the schema, marked deprecated, until stored resources have been migrated.';

/** Whether a trial showed it or only the comparison did, it is one cause. */
export const STRICTER_SCHEMA = {
  cause: 'stricter-schema',
  explanation: 'the new version changes in ways that can break existing resources.',
  remedy: 'Make only additive changes within an API version, or accept this finding if no real resource is affected.',
};

function deletion(judged: JudgedStep, { body }: Sample): Harm {
  const { record } = judged;
  const { namespace } = body.metadata;
  const inChartNamespace = record.before.deployed[record.step.slot].some(
    ({ ref }) => ref.kind === 'Namespace' && ref.name === namespace,
  );
  const why = inChartNamespace
    ? {
        cause: 'namespace-deleted',
        explanation: 'the chart renders a Namespace, and deleting it deletes every resource inside.',
        remedy: 'Render helm.sh/resource-policy: keep on the Namespace, or leave it out of the chart.',
      }
    : {
        cause: 'deleted-by-other',
        explanation: 'resources are deleted although their CRD stays.',
        remedy: whoDeletes(judged, 'these resources'),
      };
  return {
    rule: 'sample-deleted',
    severity: 'error',
    loss: true,
    ...why,
    detail: `${namespace ? `in ${namespace}, ` : ''}deleted in ${record.step.operation}`,
  };
}

function refusal(sample: Sample, refused: Refusal): Harm {
  const where = { path: refused.path || undefined, detail: `${refused.path || 'the resource'}: ${refused.message}` };
  if (refused.reason === 'status-retyped')
    return {
      rule: 'sample-damaged',
      severity: 'error',
      cause: refused.reason,
      explanation: 'a status field changes type, so server-side apply fails on every resource that holds the old one.',
      remedy: 'Keep the type, and put the new one in a field of another name or in a new API version.',
      ...where,
    };
  if (isDamage(sample, refused)) {
    const remedy = 'Give a newly required field a default, and put a new type or a stricter rule in a new API version.';
    return {
      rule: 'sample-damaged',
      severity: 'error',
      cause: refused.reason,
      explanation: 'existing resources are no longer valid, so they cannot be edited or restored from a backup.',
      remedy,
      ...where,
    };
  }
  return { rule: 'breaking-change', severity: 'warning', ...STRICTER_SCHEMA, ...where };
}

function harms(step: JudgedStep, was: Sample, is: Sample): Harm[] {
  if (is.state === 'deleted') return [deletion(step, was)];
  if (is.state === 'unreadable') {
    const remedy = 'Keep a version served, and its conversion webhook running, for as long as resources are stored.';
    return was.state === 'unreadable'
      ? []
      : [
          {
            rule: 'sample-damaged',
            severity: 'error',
            cause: 'unreadable',
            explanation: 'existing resources can no longer be read.',
            remedy,
            detail: is.error,
          },
        ];
  }
  const lost = is.lost
    .filter((path) => !was.lost.includes(path))
    .map(
      (path): Harm => ({
        rule: 'sample-damaged',
        severity: 'error',
        cause: 'field-lost',
        explanation:
          'the schema no longer has fields that stored resources hold. They vanish on read, and for good at the next write.',
        remedy: FIELD_REMOVED_REMEDY,
        loss: true,
        path,
        detail: path.endsWith('.*')
          ? `${path.slice(0, -2)} loses whatever its schema does not name`
          : `${path} is lost`,
      }),
    );
  const changed = newlyChanged(was, is).map(
    (path): Harm => ({
      rule: 'sample-damaged',
      severity: 'error',
      cause: 'value-changed',
      explanation: 'stored resources come back with other values than they were given.',
      remedy:
        'Make the conversion webhook, and any hook or operator that rewrites these resources, carry these fields over as they are.',
      loss: true,
      path,
      detail: `${path} has another value`,
    }),
  );
  const refused = is.refusals.filter(
    ({ path, reason }) => !was.refusals.some((old) => old.path === path && old.reason === reason),
  );
  return [...lost, ...changed, ...refused.map((entry) => refusal(is, entry))];
}

export const samples: Rule = (step) => {
  const gone = new Set(lostCrds(step.record));
  return samplePairs(step.record)
    .filter(([was]) => !gone.has(was.crd))
    .flatMap(([was, is]) =>
      harms(step, was, is).map((harm) => ({ ...harm, crd: was.crd, file: fileOf(step, was.crd) })),
    );
};
