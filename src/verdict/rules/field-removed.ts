import { compareSpecs } from '../../crd/compare.ts';
import { CURRENT } from '../../model/chart.ts';
import { storageVersion } from '../../model/kube.ts';
import { isWithin } from '../paths.ts';
import { fileOf, type Rule } from '../rule.ts';
import { FIELD_REMOVED_REMEDY } from './samples.ts';

/** A field left a live CRD, though no sample held it: one in `status`, say, or one that the server would not take. */
export const fieldRemoved: Rule = (step) => {
  const { step: taken, before, after } = step.record;
  // Going back takes away what the upgrade added, as it must.
  if (taken.op === 'goBack' || taken.age > CURRENT) return [];
  return Object.entries(after.crds).flatMap(([crd, is]) => {
    const was = before.crds[crd];
    if (was?.uid !== is.uid || was.digest === is.digest) return [];
    const shown = after.samples.filter((sample) => sample.crd === crd).flatMap(({ lost }) => lost);
    return compareSpecs(crd, was.spec, is.spec)
      .filter(
        ({ change, version, path }) =>
          change === 'field-removed' &&
          version === storageVersion(is.spec)?.name &&
          !shown.some((lost) => isWithin(lost, path)),
      )
      .map(({ path }) => ({
        rule: 'breaking-change' as const,
        severity: 'error' as const,
        cause: 'field-removed',
        explanation:
          'fields are removed from the version that resources are stored in, so any that hold them lose them.',
        loss: true,
        remedy: FIELD_REMOVED_REMEDY,
        crd,
        path: path ?? undefined,
        detail: `${path} is removed`,
        file: fileOf(step, crd),
      }));
  });
};
