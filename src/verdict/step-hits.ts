// What a step's findings come to in its trial: whose doing they are, how grave, and what was tried.

import { CURRENT, releaseOf, type Variant } from '../model/chart.ts';
import { groupBy } from '../model/data.ts';
import { deploys, isTampering } from '../model/plan.ts';
import { withCures } from './cures.ts';
import type { Hit } from './finding.ts';
import { inShort } from './findings.ts';
import { pastTrouble } from './judge-rules.ts';
import { type JudgedStep, operationOf } from './judged-step.ts';
import { besidePlainUpgrade, namingChange } from './old-values.ts';
import { severityOf } from './severity.ts';
import { findIn, stepOf } from './step.ts';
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

function skipDetail({ chart }: Variant, { detail }: Hit): string {
  return `straight from ${releaseOf(chart)}${detail ? `: ${detail}` : ''}`;
}

/** Where a CRD's fate in this step depends on the manager's version, says on which. */
function versionsOf({ record: { step, before }, variant, manager }: JudgedStep, crd = ''): string | undefined {
  const inCrdsDir = variant.crds.some(({ object, placement }) => object.metadata.name === crd && placement === 'crds');
  return inCrdsDir && crd in before.crds && deploys(step.op)
    ? manager.crdsDirVersions[before.releases[step.slot] ? 'upgrade' : 'install']
    : undefined;
}

function ownHitsOf(judged: JudgedStep, onlyLosses: boolean): Hit[] {
  const { underTest, record, earlier } = judged;
  const { step } = record;
  // Neither damage that the scenario did itself, nor the way that the previous chart installs, is this chart's doing.
  if (isTampering(step.op) || (step.op === 'install' && step.age > CURRENT)) return [];
  if (step.traits.past) return troubleInPast(judged);
  const onlyBySkip = step.traits.skips && step.traits.unasked;
  const notExecuted = record.notExecuted.map(({ kind, name }) => `${kind} ${name}`).sort();
  const found = findIn(judged)
    .filter(({ loss }) => loss || !onlyLosses)
    .map((hit) => withWayRound(judged, namingChange(judged, hit)));
  return withCures(judged, found).map(({ blame, loss, dormant: _dormant, ...hit }) => ({
    ...hit,
    // A user cannot open the chart's files.
    ...(underTest.audience === 'user' && hit.line === undefined && underTest.place),
    severity: severityOf(judged, { ...hit, loss }),
    onlyBySkip: (onlyBySkip && hit.severity === 'error') || undefined,
    detail: step.traits.skips && earlier ? skipDetail(earlier, hit) : hit.detail,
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
