import type { Rule } from './rule.ts';
import { conversionOrphaned } from './rules/conversion-orphaned.ts';
import { crdDeleted } from './rules/crd-deleted.ts';
import { crdStale } from './rules/crd-stale.ts';
import { crdUnusable } from './rules/crd-unusable.ts';
import { dataLost } from './rules/data-lost.ts';
import { driftLeft } from './rules/drift-left.ts';
import { fieldRemoved } from './rules/field-removed.ts';
import { hookNotRun } from './rules/hook-not-run.ts';
import { neverSettles } from './rules/never-settles.ts';
import { notDeterministic } from './rules/not-deterministic.ts';
import { operationFailed } from './rules/operation-failed.ts';
import { rawVersion } from './rules/raw-version.ts';
import { releaseLost } from './rules/release-lost.ts';
import { releaseStuck } from './rules/release-stuck.ts';
import { samples } from './rules/samples.ts';
import { unseeded } from './rules/unseeded.ts';

export const STEP_RULES: Rule[] = [
  crdDeleted,
  dataLost,
  samples,
  fieldRemoved,
  crdUnusable,
  releaseLost,
  operationFailed,
  releaseStuck,
  crdStale,
  conversionOrphaned,
  rawVersion,
  notDeterministic,
  hookNotRun,
  driftLeft,
  neverSettles,
  unseeded,
];
