import type { Situation } from '../managers/manager.ts';
import { managerNamed } from '../managers/managers.ts';
import type { Subject } from '../model/chart.ts';
import { deploys, isTampering, type Step } from '../model/plan.ts';
import { type StepRecord, succeeded } from '../model/record.ts';
import type { Settings } from '../model/settings.ts';
import { lostCrds, lostSomething, read, samplePairs } from './outcome.ts';
import { actorsOf, isRealController } from './plan/actors.ts';

type Ailment = 'failed' | 'deleted' | 'stale' | 'drift-left';

function ailmentOf(subject: Subject, record: StepRecord, history: StepRecord[]): Ailment | undefined {
  if (!succeeded(record)) return 'failed';
  if (isTampering(record.step.op) || record.attempt.status === 'ignored') return undefined;
  if (lostCrds(record).length > 0) return 'deleted';
  if (record.after.drift) return record.after.drifted ? 'drift-left' : undefined;
  return Object.values(read(subject, record, history).outcome.crds).some(
    (state) => state === 'stale' || state === 'missing',
  )
    ? 'stale'
    : undefined;
}

/** Whether a remedy deployed the step's version, cured what ailed it, and did no harm of its own. */
export function worked(subject: Subject, record: StepRecord, remedy: StepRecord, history: StepRecord[]): boolean {
  if (remedy.attempt.status !== 'done') return false;
  if (succeeded(record)) return !lostSomething(remedy) && ailmentOf(subject, remedy, history) === undefined;
  // A field that the new version drops is lost by any way of getting there, and is a finding of its own.
  return lostCrds(remedy).length === 0 && samplePairs(remedy).every(([, is]) => is.state !== 'deleted');
}

function forFailure(
  subject: Subject,
  settings: Settings,
  { step, attempt }: StepRecord,
  situation: Situation,
): Step[][] {
  const { actor } = step;
  const kind = attempt.error?.kind ?? 'other';
  // Taking the first release's objects would let a second one in, and is no remedy.
  if (step.slot === 'second' && step.op === 'install' && situation.now.releases.first) {
    const modes = actor.traits.defaultValuesOnly ? [] : subject.modes.filter(({ name }) => name !== step.mode);
    return [modes.map(({ name }) => ({ ...step, mode: name }))];
  }
  const flagsFor = (trouble: typeof kind): string[][] => managerNamed(actor.manager).remedies(trouble, situation);
  const own: Step[] = flagsFor(kind).map((flags) => ({ ...step, flags }));
  if (kind === 'unknown-kind' && deploys(step.op) && situation.variant.crds.length > 0) {
    own.push(
      ...[[], ...flagsFor('ownership').slice(-1)].map((flags): Step => ({ ...step, flags, first: 'applyCrds' })),
    );
  }
  if (kind === 'kept-object' && step.op === 'goBack') own.push({ ...step, op: 'upgrade' });
  const able = actorsOf(settings, actor.manager).filter(
    ({ policy, traits }) => policy !== actor.policy && (step.op === 'install' ? traits.installs : traits.upgrades),
  );
  return [own, deploys(step.op) && kind !== 'pods' ? able.map((other) => ({ ...step, actor: other })) : []];
}

/** Other ways to take a step that went wrong. Each list is tried in order, until one of its steps works. */
export function remediesFor(subject: Subject, settings: Settings, record: StepRecord, situation: Situation): Step[][] {
  const { step } = record;
  // A real controller's path must be replayed for every branch, so only a failure is worth one.
  const cheap = !isRealController(step.actor);
  switch (ailmentOf(subject, record, situation.history)) {
    case 'failed':
      return forFailure(subject, settings, record, situation);
    case 'deleted':
      // Only an upgrade reads the annotation from the live CRD.
      return cheap && step.op === 'upgrade' && !step.actor.traits.deletesHookCrds
        ? [[{ ...step, first: 'annotateKeep' }]]
        : [];
    case 'stale':
      return cheap && step.about === 'upgrade' ? [[{ ...step, first: 'applyCrds' }]] : [];
    case 'drift-left':
      return record.after.drift?.kind === 'field' && !(record.after.drift.ref.name in record.after.crds)
        ? [
            managerNamed(step.actor.manager)
              .remedies('drift-left', situation)
              .map((flags) => ({ ...step, flags })),
          ]
        : [];
    case undefined:
      return [];
  }
}

export function describeRemedy(original: Step, remedy: Step): string {
  const parts = [
    remedy.first &&
      { applyCrds: 'applying the CRDs first', annotateKeep: 'annotating the live CRDs with keep before an upgrade' }[
        remedy.first
      ],
    remedy.flags.join(' '),
    remedy.op !== original.op && 'going back with an upgrade',
    remedy.mode !== original.mode && `mode ${remedy.mode}`,
    remedy.actor.policy !== original.actor.policy && `policy ${remedy.actor.manager}:${remedy.actor.policy}`,
  ];
  return parts.filter(Boolean).join(', then ');
}
