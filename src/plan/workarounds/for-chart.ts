// What a chart's maintainer could tell its users to do.
import semver from 'semver';
import type { Situation } from '../../managers/manager.ts';
import { managerNamed } from '../../managers/managers.ts';
import type { ChartUnderTest } from '../../model/case.ts';
import { type Age, type Chart, hasCrdsDir, PREVIOUS, releaseOf } from '../../model/chart.ts';
import { deploys, type Step, type Workaround } from '../../model/plan.ts';
import type { StepRecord } from '../../model/record.ts';
import type { Settings } from '../../model/settings.ts';
import { didHarm } from '../../outcome/losses.ts';
import { standingDeployment } from '../../outcome/outcome.ts';
import { troubleIn } from '../../outcome/workaround.ts';
import { isRealController, policiesOf } from '../policies.ts';
import { deletionsFor } from './deletions.ts';
import { steppingStones } from './stepping-stones.ts';

function forFailure(underTest: ChartUnderTest, settings: Settings, record: StepRecord, situation: Situation): Step[][] {
  const { step, error } = record;
  const { policy } = step;
  const kind = error?.kind ?? 'other';
  // Taking the first release's objects would let a second one in, and is no remedy.
  if (step.traits.besideAnother && step.op === 'install') {
    const modes = policy.traits.defaultValuesOnly
      ? []
      : underTest.modes.filter(({ name, upgradeOnly }) => name !== step.mode && !upgradeOnly);
    return [modes.map(({ name }) => ({ ...step, mode: name }))];
  }
  // No setting of any manager changes a fixed field, short of deleting the object.
  if (error?.fixed) return [deletionsFor(record, situation.variant)];
  const flagsFor = (failure: typeof kind): string[][] =>
    managerNamed(policy.manager).flagsFor?.(failure, situation) ?? [];
  const own: Step[] = flagsFor(kind).map((flags) => ({ ...step, flags }));
  if ((kind === 'unknown-kind' || kind === 'unknown-field') && deploys(step.op) && situation.variant.crds.length > 0) {
    own.push(
      ...[[], ...flagsFor('ownership').slice(-1)].map((flags): Step => ({ ...step, flags, first: 'applyCrds' })),
    );
  }
  if (kind === 'kept-object' && step.op === 'goBack') own.push({ ...step, op: 'upgrade' });
  const able = policiesOf(settings, policy.manager).filter(
    ({ name, traits }) => name !== policy.name && (step.op === 'install' ? traits.installs : traits.upgrades),
  );
  // Only a policy that the user chose can make a failure less grave, so those are tried first.
  const others =
    deploys(step.op) && kind !== 'pods' ? able.toSorted((a, b) => Number(b.chosen) - Number(a.chosen)) : [];
  return [own, others.map((other) => ({ ...step, policy: other }))];
}

function changesOnlyVersion(step: Step, history: StepRecord[]): boolean {
  const earlier = standingDeployment(history)?.step;
  return step.op === 'upgrade' && earlier?.mode === step.mode && earlier.age > step.age;
}

function otherSteps(underTest: ChartUnderTest, settings: Settings, record: StepRecord, situation: Situation): Step[][] {
  const { step } = record;
  if (step.traits.past) return [];
  // A real controller's path must be replayed for every branch, so only a failure is worth one.
  const cheap = !isRealController(step.policy);
  const trouble = troubleIn(underTest, record, situation.history);
  if (step.traits.reusesValuesIn)
    return trouble === 'failed' || trouble === 'deleted' ? [[{ ...step, flags: ['--reset-then-reuse-values'] }]] : [];
  switch (trouble) {
    case 'failed':
      // What lies behind the failure of a skip that nobody asked about would be blamed on this release.
      return step.traits.unasked ? [] : forFailure(underTest, settings, record, situation);
    case 'deleted': {
      // Only an upgrade reads the annotation from the live CRD.
      if (!cheap || step.op !== 'upgrade' || step.policy.traits.deletesHookCrds) return [];
      const kept: Step = { ...step, first: 'annotateKeep' };
      // A CRD that is saved as it moves to crds/ still has its old schema.
      const staysOld = hasCrdsDir(situation.variant) && !step.policy.traits.updatesCrdsDir;
      return [staysOld ? [kept, { ...kept, last: 'applyCrds' }] : [kept]];
    }
    case 'stale':
      return cheap && changesOnlyVersion(step, situation.history)
        ? [
            [
              { ...step, first: 'applyCrds' },
              { ...step, last: 'applyCrds' },
            ],
          ]
        : [];
    case 'drift-left':
      return record.after.drift?.kind === 'field' && !(record.after.drift.ref.name in record.after.crds)
        ? [
            (managerNamed(step.policy.manager).flagsFor?.('drift-left', situation) ?? []).map((flags) => ({
              ...step,
              flags,
            })),
          ]
        : [];
    case undefined:
      return [];
  }
}

function isHigher(chart: Chart, other: Chart | undefined): boolean {
  const [a, b] = [chart, other].map((entry) => entry && semver.coerce(releaseOf(entry)));
  return Boolean(a && b && semver.gt(a, b));
}

/** Other ways to take a skip, shortest first. */
function waysAround({ versions, past }: ChartUnderTest, skip: Step, from: Age): Workaround[] {
  const older = (past.tried[skip.mode] ?? []).filter((age) => age < from && !versions[age]?.backport);
  // From a backport that is higher than the previous release, that one would be a step back.
  const between = versions[from]?.backport && isHigher(versions[from], versions[PREVIOUS]) ? [] : [PREVIOUS, ...older];
  return steppingStones(between).map((ages) => ({
    steps: [...ages.map((age): Step => ({ ...skip, age, traits: { past: true } })), { ...skip, traits: {} }],
  }));
}

export function workaroundsForChart(
  underTest: ChartUnderTest,
  settings: Settings,
  record: StepRecord,
  situation: Situation,
): Workaround[][] {
  const { step } = record;
  const from = situation.history[0]?.step.age ?? PREVIOUS;
  return [
    ...otherSteps(underTest, settings, record, situation).map((steps) =>
      steps.map((only): Workaround => ({ steps: [only] })),
    ),
    step.traits.skips && didHarm(record) ? waysAround(underTest, step, from) : [],
  ];
}
