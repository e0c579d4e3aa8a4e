import { compareSpecs } from '../../crd/compare.ts';
import { CURRENT } from '../../model/chart.ts';
import { isWithin } from '../../model/data.ts';
import { storageVersion } from '../../model/kube.ts';
import { onlyMadeUp } from '../advice/for-users.ts';
import { type Cause, defineRule } from '../cause.ts';
import { fileOf, isGeneralSample } from '../judged-step.ts';
import { FIELD_REMOVED_REMEDY } from './samples.ts';

const removed = (explanation: string, maintainer: string): Cause => ({
  severity: 'error',
  explanation,
  maintainer,
  user: onlyMadeUp(explanation),
});

/** Fields left a live CRD, though no sample held them: the server would not take them, say. */
export const fieldRemoved = defineRule(
  {
    'breaking-change/field-removed': removed(
      'fields are removed from the version that resources are stored in, so any that hold them lose them.',
      FIELD_REMOVED_REMEDY,
    ),
    'breaking-change/pruning-enabled': removed(
      'unknown fields are no longer kept in the version that resources are stored in, so any that hold some lose them.',
      'Leave x-kubernetes-preserve-unknown-fields in the schema until stored resources have been migrated.',
    ),
  },
  (step) => {
    const { step: taken, before, after } = step.record;
    // Going back takes away what the upgrade added, as it must.
    if (taken.op === 'goBack' || taken.age > CURRENT) return [];
    return Object.entries(after.crds).flatMap(([crd, is]) => {
      const was = before.crds[crd];
      if (was?.uid !== is.uid || was.digest === is.digest) return [];
      const shown = after.samples.flatMap((sample) =>
        sample.crd === crd && isGeneralSample(step, sample) ? sample.lost : [],
      );
      return compareSpecs(crd, was.spec, is.spec).flatMap(({ change, version, path, breaking }) => {
        if (change !== 'field-removed' && change !== 'pruning-enabled') return [];
        if (!breaking || version !== storageVersion(is.spec)?.name) return [];
        if (shown.some((lost) => (path ? isWithin(lost, path) : lost === '*'))) return [];
        const predicate = change === 'field-removed' ? 'is removed' : 'loses whatever its schema does not name';
        const detail = `${path ?? 'the resource'} ${predicate}`;
        return {
          is: `breaking-change/${change}` as const,
          loss: true,
          crd,
          path: path ?? undefined,
          detail,
          file: fileOf(step, crd),
        };
      });
    });
  },
);
