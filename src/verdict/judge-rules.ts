// The causes that the judge itself finds, about a trial, a case or the settings.

import type { Case, ChangeUnderTest, UntriedChange } from '../model/case.ts';
import type { Severity } from '../model/outcome.ts';
import type { When } from '../model/settings.ts';
import { describeWhen } from '../plan/when.ts';
import { type Cause, type CauseKey, defineRule, type Fact, type RuleOf, type Said } from './cause.ts';

/** The judge has found these facts already, and asks only for their words. */
function wordsFor<K extends CauseKey, Data, S extends { underTest: { audience: Case['audience'] } }>(
  causes: Record<K, Cause<Data, S>>,
): { causes: K[]; say(seen: S, ...facts: Fact<K, Data>[]): Said<RuleOf<K>>[] } {
  return {
    causes: Object.keys(causes) as K[],
    say: (seen, ...facts) => defineRule(causes, () => facts).hitsIn(seen),
  };
}

type AnyCase = { underTest: { audience: Case['audience'] } };

const forMaintainers = <Data = unknown>(
  severity: Severity,
  explanation: Cause<Data, AnyCase>['explanation'],
  maintainer: string,
): Cause<Data, AnyCase> => ({ severity, explanation, maintainer, user: null });

export const unexpectedOutcome = wordsFor({
  'unexpected-outcome/expectation-broken': forMaintainers<When>(
    'error',
    ({ data: when }) => `What is expected for ${describeWhen(when)} is no longer true.`,
    'If the change is intended, update or remove that entry under expect.',
  ),
});

export const unusedAccept = wordsFor({
  'unused-accept/matches-nothing': forMaintainers(
    'note',
    'An accept entry no longer matches anything.',
    'Remove it, so that the finding fails the gate if it comes back.',
  ),
});

const PODS = 'Load locally built images with images, add what the pods need with prerequisites, or set cluster: local.';

export const circumstances = wordsFor({
  'pods-not-run/moved-to-local': {
    ...forMaintainers('warning', "The chart's pods could not run on kind, so these trials ran without pods.", PODS),
    user: PODS,
  },
  'release-left-out/cannot-be-tried': forMaintainers(
    'note',
    'An old release could not be tried, so nothing is known of upgrading from it.',
    'Give it the values that it needs with from-values, or narrow history.',
  ),
  'stand-in-crd/kind-not-provided': forMaintainers(
    'note',
    'The chart uses kinds that nothing provides, so stand-in CRDs took their place.',
    'Name the charts or manifests that provide them in prerequisites.',
  ),
  'mode-skipped/cannot-be-installed': forMaintainers(
    'note',
    'Some trials were skipped, since their mode could not be installed here.',
    'If it lacks values or prerequisites, name it under modes and give it those.',
  ),
});

export const pastTrouble = wordsFor({
  'past-trouble/between-old-releases': forMaintainers(
    'note',
    'An upgrade between two releases that are already out fails or loses something.',
    'Say so in the upgrade notes of those releases. No change to this chart can mend it.',
  ),
  'needs-manual-step/skip-refused': forMaintainers(
    'note',
    'The chart refuses, with fail, an upgrade that skips releases. Nothing is lost, and a longer way works.',
    'Say so in the release notes.',
  ),
});

export const notChecked = wordsFor<
  'not-checked/no-answer' | 'operation-failed/does-not-render',
  unknown,
  { underTest: ChangeUnderTest | UntriedChange }
>({
  // It counts as a missing answer and not as a warning. It is a finding so that it can be accepted like any other.
  'not-checked/no-answer': {
    severity: 'warning',
    explanation: (_fact, { underTest }) => `${underTest.name} changes, and could not be checked.`,
    maintainer: null,
    user: 'Mend what is quoted here, or read the change yourself and accept this finding.',
  },
  'operation-failed/does-not-render': {
    severity: 'error',
    explanation: "The chart does not render with this release's values, so the upgrade fails.",
    maintainer: null,
    user: "Change the values in this pull request, as the error and the chart's upgrade notes say.",
  },
});

const NOT_KNOWN =
  "If you have tried the rest by hand, accept this finding too, by its cause. The cause changes when the chart's objects do.";

export const behindFailure = wordsFor({
  'not-checked/behind-*': {
    ...forMaintainers(
      'warning',
      'An accepted failure stops the upgrade, and no way through it was found, so what the rest of the upgrade does is not known.',
      NOT_KNOWN,
    ),
    user: NOT_KNOWN,
  },
});
