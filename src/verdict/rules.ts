import { unique } from '../model/data.ts';
import { partsOfKey, type RuleOf } from './cause.ts';
import { breakingChange } from './chart-rules/breaking-change.ts';
import { crdMoves } from './chart-rules/crd-moves.ts';
import { hazards } from './chart-rules/hazards.ts';
import { missingParts } from './chart-rules/missing-parts.ts';
import { modeTrouble } from './chart-rules/mode-trouble.ts';
import { valueIgnored } from './chart-rules/value-ignored.ts';
import {
  behindFailure,
  circumstances,
  notChecked,
  pastTrouble,
  unexpectedOutcome,
  unusedAccept,
} from './judge-rules.ts';
import { conversionOrphaned } from './rules/conversion-orphaned.ts';
import { crdDeleted } from './rules/crd-deleted.ts';
import { crdStale } from './rules/crd-stale.ts';
import { crdUnusable } from './rules/crd-unusable.ts';
import { dataLost } from './rules/data-lost.ts';
import { dataUnreadable } from './rules/data-unreadable.ts';
import { driftLeft } from './rules/drift-left.ts';
import { fieldRemoved } from './rules/field-removed.ts';
import { hookNotRun } from './rules/hook-not-run.ts';
import { neverSettles } from './rules/never-settles.ts';
import { notDeterministic } from './rules/not-deterministic.ts';
import { operationFailed } from './rules/operation-failed.ts';
import { pods } from './rules/pods.ts';
import { rawVersion } from './rules/raw-version.ts';
import { referenceBroken, unmetNeeds } from './rules/reference-broken.ts';
import { releaseLost } from './rules/release-lost.ts';
import { releaseStuck } from './rules/release-stuck.ts';
import { samples } from './rules/samples.ts';
import { testFailed } from './rules/test-failed.ts';
import { unseeded } from './rules/unseeded.ts';
import { upgradeIncomplete } from './rules/upgrade-incomplete.ts';
import { userResources } from './rules/user-resources.ts';
import { volumePinned } from './rules/volume-pinned.ts';

/** Each is asked about every step of every case. Findings of one severity are listed in this order. */
export const STEP_RULES = [
  crdDeleted,
  dataLost,
  dataUnreadable,
  userResources,
  samples,
  fieldRemoved,
  crdUnusable,
  releaseLost,
  operationFailed,
  releaseStuck,
  unmetNeeds,
  referenceBroken,
  volumePinned,
  upgradeIncomplete,
  testFailed,
  pods,
  crdStale,
  conversionOrphaned,
  rawVersion,
  notDeterministic,
  hookNotRun,
  driftLeft,
  neverSettles,
  unseeded,
];

/** These need no trial. Each is asked about every chart. */
export const CHART_RULES = [breakingChange, missingParts, modeTrouble];

/** These need no trial either, and are also asked about every changed release, whether or not it was tried. */
export const CASE_RULES = [valueIgnored];

/** These stand in for trials, in `inspect`. */
export const HAZARD_RULES = [crdMoves, hazards];

/** The judge asks these about a trial, a case or the settings. */
const JUDGE_RULES = [unexpectedOutcome, notChecked, behindFailure, circumstances, pastTrouble, unusedAccept];

/** Every cause that there is. */
export const CAUSES = [...STEP_RULES, ...CHART_RULES, ...CASE_RULES, ...HAZARD_RULES, ...JUDGE_RULES].flatMap(
  ({ causes }) => [...causes],
);

export type RuleId = RuleOf<(typeof CAUSES)[number]>;

export const RULES = unique(CAUSES.map((key) => partsOfKey(key).rule)) as [RuleId, ...RuleId[]];
