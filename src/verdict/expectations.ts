import { allCrds, type Case, type ChartUnderTest, hasCrdJob } from '../model/case.ts';
import { isWithin } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import type { Outcome } from '../model/outcome.ts';
import type { TrialIdentity } from '../model/plan.ts';
import type { Expectation } from '../model/settings.ts';
import { covers, describeWhen, matchesHit } from '../plan/when.ts';
import type { Hit } from './finding.ts';
import { unexpectedOutcome } from './judge-rules.ts';
import type { RuleId } from './rules.ts';

/** An expectation that nothing can check would pass for ever. */
export function assertCheckable(
  expectations: Expectation[],
  trials: TrialIdentity[],
  underTest: ChartUnderTest,
  file = '',
): void {
  const known = new Set(allCrds(underTest).map(({ metadata }) => metadata.name));
  const byJob = hasCrdJob(underTest);
  for (const [index, expectation] of expectations.entries()) {
    const named = [expectation.crds, expectation.samples].flatMap((states) =>
      typeof states === 'object' ? Object.keys(states) : [],
    );
    const stranger = named.find((name) => !known.has(name) && !byJob);
    if (stranger)
      throw new BadInput(
        `${file}: expect[${index}]: the chart has no CRD ${stranger}. It has ${[...known].join(', ') || 'none'}`,
      );
    if (!trials.some((trial) => covers(expectation, trial))) {
      throw new BadInput(
        `${file}: expect[${index}].when: ${describeWhen(expectation.when)} matches no trial. "seatrial plan" lists them`,
      );
    }
  }
}

function mismatches(expectation: Expectation, outcome: Outcome | null): { crd?: string; detail: string }[] {
  if (!outcome) return [{ detail: 'an earlier step failed, so the trial has no outcome' }];
  const scalars = (['succeeded', 'release', 'drift'] as const)
    .filter((key) => expectation[key] !== undefined && expectation[key] !== outcome[key])
    .map((key) => ({ detail: `expected ${key} to be ${expectation[key]}, and it is ${outcome[key]}` }));
  const states = (['crds', 'samples'] as const).flatMap((key) => {
    const [wanted, actual] = [expectation[key], outcome[key]];
    if (wanted === undefined) return [];
    if (Object.keys(actual).length === 0) return [{ detail: `expected something of ${key}, and there are none` }];
    const pairs =
      typeof wanted === 'string' ? Object.keys(actual).map((crd) => [crd, wanted] as const) : Object.entries(wanted);
    return pairs
      .filter(([crd, state]) => actual[crd] !== state)
      .map(([crd, state]) => ({ crd, detail: `expected ${key} to be ${state}, not ${actual[crd] ?? 'absent'}` }));
  });
  return [...scalars, ...states];
}

export function unexpected(
  underTest: Case,
  expectations: Expectation[],
  trial: TrialIdentity,
  outcome: Outcome | null,
): Hit[] {
  return expectations
    .filter((expectation) => covers(expectation, trial))
    .flatMap((expectation) =>
      mismatches(expectation, outcome).flatMap((mismatch) =>
        unexpectedOutcome.say(
          { underTest },
          { is: 'unexpected-outcome/expectation-broken', data: expectation.when, ...mismatch },
        ),
      ),
    )
    .map((hit) => ({ ...hit, trial: trial.id, operation: trial.scenario }));
}

const RULES_OF: Record<'crds' | 'samples', Record<string, RuleId[]>> = {
  crds: {
    deleted: ['crd-deleted'],
    recreated: ['crd-deleted'],
    terminating: ['crd-deleted'],
    stale: ['crd-stale'],
    missing: ['crd-missing'],
  },
  samples: {
    deleted: ['sample-deleted'],
    'fields-lost': ['sample-damaged'],
    unwritable: ['sample-damaged'],
    unreadable: ['sample-damaged'],
    unseeded: ['unseeded'],
  },
};

function foresees(expectation: Expectation, { rule, crd, path }: Hit): boolean {
  if (expectation.succeeded === false && ['operation-failed', 'needs-manual-step', 'single-release'].includes(rule))
    return true;
  if (expectation.drift === 'left' && rule === 'drift-left') return true;
  if (expectation.release && expectation.release !== 'deployed' && rule === 'release-lost') return true;
  if (expectation.path && !expectation.path.some((outer) => isWithin(path, outer))) return false;
  return (['crds', 'samples'] as const).some((key) => {
    const states = expectation[key];
    const state = typeof states === 'object' ? states[crd ?? ''] : states;
    return state !== undefined && RULES_OF[key][state]?.includes(rule);
  });
}

/** Read from the expectation alone, not from its trial's result, so that a filter or a shard cannot change it. */
export function isExpected(expectations: Expectation[], hit: Hit, trial: TrialIdentity): boolean {
  return expectations.some((expectation) => matchesHit(expectation.when, hit, trial) && foresees(expectation, hit));
}
