// What a step's findings come to in its trial: whose doing they are, how grave, and what was tried.

import { specDigest } from '../crd/normalize.ts';
import { CURRENT, releaseOf, type Variant } from '../model/chart.ts';
import { canonical, groupBy } from '../model/data.ts';
import { itemFrom } from '../model/edges.ts';
import { isCrd, isHook, refKey, refOf } from '../model/kube.ts';
import { deploys, isOrdinary, isTampering } from '../model/plan.ts';
import { runsOnce } from '../model/rbac.ts';
import { lastTaken } from '../outcome/workaround.ts';
import { digestOf } from '../tools/digest.ts';
import { ifReleased } from './advice/released.ts';
import { hitKey, withCures } from './cures.ts';
import { type Hit, type StepHit, subjectOf } from './finding.ts';
import { inShort } from './findings.ts';
import { pastTrouble } from './judge-rules.ts';
import { type JudgedStep, operationOf, type Tried, wayToAnotherFailure } from './judged-step.ts';
import { besidePlainUpgrade, namingChange } from './old-values.ts';
import { severityOf } from './severity.ts';
import { findIn, stepOf, stepsTaken } from './step.ts';
import { withWayRound } from './ways.ts';

/** An error between two releases that are already out cannot be mended in this one. */
function troubleInPast(judged: JudgedStep): Hit[] {
  const { earlier, variant } = judged;
  const hop = `from ${earlier && releaseOf(earlier.chart)} to ${releaseOf(variant.chart)}`;
  const errors = findIn(judged).filter(({ severity }) => severity === 'error');
  return [...groupBy(errors, ({ cause }) => cause).values()].flatMap((alike) =>
    pastTrouble.say(judged, { is: 'past-trouble/between-old-releases', detail: `${hop}: ${inShort(alike)}` }),
  );
}

/** Where a CRD's fate in this step depends on the manager's version, says on which. */
function versionsOf({ record: { step, before }, variant, manager }: JudgedStep, crd = ''): string | undefined {
  const inCrdsDir = variant.crds.some(({ object, placement }) => object.metadata.name === crd && placement === 'crds');
  return inCrdsDir && crd in before.crds && deploys(step.op)
    ? manager.crdsDirVersions[before.releases[step.slot] ? 'upgrade' : 'install']
    : undefined;
}

/** The first other way that got a failed upgrade to its end, or better one that also did no harm. */
function wayThrough({ record, tried }: JudgedStep): Tried | undefined {
  if (!record.error || record.step.op !== 'upgrade' || record.step.traits.reusesValuesIn) return undefined;
  const through = tried.filter(({ taken, workaround }) => workaround.steps.length === 1 && taken[0].status === 'done');
  return through.find(({ worked }) => worked) ?? through[0];
}

/** Changes when an object, a tie between two, or a CRD's schema does, and not with an image or a version. */
function shapeOf({ objects }: Variant): string {
  const lasting = objects.map(({ object }) => object).filter((object) => !runsOnce(object) && !isHook(object));
  const parts = lasting.map((object) => [
    refKey(refOf(object)),
    isCrd(object) ? specDigest(object.spec) : itemFrom(refOf(object), object).edges,
  ]);
  return digestOf(parts.map(canonical).sort()).slice(0, 8);
}

/** A second harm may hide behind the first. Where the failure is only a warning, another policy's own trial shows it. */
function hitsBehind(judged: JudgedStep, own: StepHit[]): StepHit[] {
  if (own.some(({ rule, severity }) => rule === 'operation-failed' && severity === 'warning')) return [];
  const way = wayToAnotherFailure(judged) ?? wayThrough(judged);
  const known = new Set(own.map(hitKey));
  return (way ? stepsTaken(judged, way).flatMap(findIn) : [])
    .filter((hit) => hit.severity !== 'note' && !known.has(hitKey(hit)))
    .map((hit) => ({ ...hit, detail: `after ${way?.remedy}${hit.detail ? `: ${hit.detail}` : ''}` }));
}

function ownHitsOf(judged: JudgedStep, onlyLosses: boolean): Hit[] {
  const { underTest, record, earlier, variant } = judged;
  const { step } = record;
  // Neither damage that the scenario did itself, nor the way that the previous chart installs, is this chart's doing.
  if (isTampering(step.op) || (step.op === 'install' && step.age > CURRENT)) return [];
  if (step.traits.past) return troubleInPast(judged);
  const onlyBySkip = step.traits.skips && step.traits.unasked;
  const notExecuted = record.notExecuted.map(({ kind, name }) => `${kind} ${name}`).sort();
  const found = findIn(judged)
    .filter(({ loss }) => loss || !onlyLosses)
    .map((hit) => withWayRound(judged, namingChange(judged, ifReleased(judged, hit))));
  const stopped =
    step.op === 'upgrade' && isOrdinary(step) && !judged.tried.some((way) => lastTaken(way).status === 'done');
  const older = earlier && earlier.age !== variant.age && (earlier.age > variant.age ? earlier : variant);
  return [...withCures(judged, found), ...hitsBehind(judged, found)].map(({ blame, loss, ...hit }) => ({
    ...hit,
    from: older ? releaseOf(older.chart) : undefined,
    hides: stopped && hit.rule === 'operation-failed' && hit.severity === 'error' ? shapeOf(variant) : undefined,
    // A user cannot open the chart's files.
    ...(underTest.audience === 'user' &&
      hit.line === undefined &&
      (underTest.places?.[subjectOf(hit)] ?? underTest.place)),
    severity: severityOf(judged, { ...hit, loss }),
    onlyBySkip: (onlyBySkip && hit.severity === 'error') || undefined,
    skips: step.traits.skips,
    operation: operationOf(step, blame),
    during: step.traits.countsAs && step.operation,
    versions: versionsOf(judged, hit.crd),
    notExecuted: notExecuted.length > 0 && hit.rule !== 'hook-not-run' ? notExecuted : undefined,
  }));
}

export function hitsOf(judged: JudgedStep, onlyLosses: boolean): Hit[] {
  const { underTest, pods, record, history } = judged;
  const hits = ownHitsOf(judged, onlyLosses);
  if (!record.step.traits.reusesValuesIn || !record.counterpart) return hits;
  return besidePlainUpgrade(hits, ownHitsOf(stepOf(underTest, pods, record.counterpart, history), onlyLosses));
}
