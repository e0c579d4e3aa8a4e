import { compareSpecs } from '../../crd/compare.ts';
import { CURRENT } from '../../model/chart.ts';
import { isWithin } from '../../model/data.ts';
import { storageVersion } from '../../model/kube.ts';
import { fileOf, type Rule, type StepHit } from '../rule.ts';
import { FIELD_REMOVED_REMEDY } from './samples.ts';

const LOSSES: Record<string, { explanation: string; remedy: string; predicate: string }> = {
  'field-removed': {
    explanation: 'fields are removed from the version that resources are stored in, so any that hold them lose them.',
    remedy: FIELD_REMOVED_REMEDY,
    predicate: 'is removed',
  },
  'pruning-enabled': {
    explanation:
      'unknown fields are no longer kept in the version that resources are stored in, so any that hold some lose them.',
    remedy: 'Leave x-kubernetes-preserve-unknown-fields in the schema until stored resources have been migrated.',
    predicate: 'loses whatever its schema does not name',
  },
};

/** Fields left a live CRD, though no sample held them: the server would not take them, say. */
export const fieldRemoved: Rule = (step) => {
  const { step: taken, before, after } = step.record;
  // Going back takes away what the upgrade added, as it must.
  if (taken.op === 'goBack' || taken.age > CURRENT) return [];
  return Object.entries(after.crds).flatMap(([crd, is]) => {
    const was = before.crds[crd];
    if (was?.uid !== is.uid || was.digest === is.digest) return [];
    const shown = after.samples.filter((sample) => sample.crd === crd).flatMap(({ lost }) => lost);
    return compareSpecs(crd, was.spec, is.spec).flatMap(({ change, version, path, breaking }): StepHit[] => {
      const words = LOSSES[change];
      if (!words || !breaking || version !== storageVersion(is.spec)?.name) return [];
      if (shown.some((lost) => (path ? isWithin(lost, path) : lost === '*'))) return [];
      const { predicate, ...why } = words;
      return [
        {
          rule: 'breaking-change',
          severity: 'error',
          cause: change,
          ...why,
          loss: true,
          crd,
          path: path ?? undefined,
          detail: `${path ?? 'the resource'} ${predicate}`,
          file: fileOf(step, crd),
        },
      ];
    });
  });
};
