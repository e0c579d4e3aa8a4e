// Makes one release's change on a cluster, and where it does harm, tries the workarounds.

import type { Spares } from '../../cluster/local/spares.ts';
import type { Case, UntriedChange } from '../../model/case.ts';
import type { Move } from '../../model/declared.ts';
import { BadInput, CouldNotTell, messageOf } from '../../model/errors.ts';
import type { Trial } from '../../model/plan.ts';
import { type Attempt, lastAttempt, type Recording, type TrialRecord } from '../../model/record.ts';
import type { Settings } from '../../model/settings.ts';
import { trialOf, whyEmulated } from '../../plan/change.ts';
import type { ReadRelease } from '../../report/releases.ts';
import { Clusters } from '../../trial/run/clusters.ts';
import { assess } from '../../verdict/assess.ts';
import { aimsOf } from '../../verdict/cures.ts';
import { contextOf, record } from '../record.ts';
import { type CaseTools, caseOf, untried, withDetours } from './case.ts';
import type { Changed } from './read.ts';

export interface CheckContext {
  tools: CaseTools;
  settings: Settings;
  remarks: Set<string>;
  spares: Spares;
  /** The trials that are still ending, after a stop. */
  ending: Promise<void>[];
}

async function runAlone(
  { tools, settings, ...context }: CheckContext,
  underTest: Case,
  trial: Trial,
): Promise<TrialRecord> {
  const { workspace, programs, manifests } = tools;
  const clusters = new Clusters(workspace, programs, settings, context.spares);
  await clusters.assertKindInput();
  const { records, remarks, ended } = await record(
    contextOf({ workspace, programs, settings, underTest, manifests }),
    clusters,
    [trial],
  );
  context.ending.push(ended);
  for (const remark of remarks) context.remarks.add(remark);
  return records[0] as TrialRecord;
}

async function recordMove(
  context: CheckContext,
  changed: Changed,
  move: Move,
  versions: object,
): Promise<Recording | UntriedChange> {
  const { tools, settings } = context;
  const underTest = await caseOf(tools, changed, move, versions);
  if ('end' in underTest) return underTest;
  const emulated = settings.controller === 'real' && whyEmulated(move);
  if (emulated) context.remarks.add(`${changed.name} was emulated, since ${emulated}.`);
  const first = await runAlone(context, underTest, trialOf(changed.name, move, settings.controller));

  const { hits } = assess(underTest, first);
  const [install, harmful, ...recovery] = lastAttempt(first).steps;
  if (!install || !harmful || aimsOf(hits).length === 0 || move.handover || tools.workspace.signal.aborted)
    return { underTest, trials: [first] };
  // The same trial again, now with workarounds to search. They are emulated, since a real controller would only be slower.
  const wider = await withDetours(tools, underTest, move, { hits, record: harmful });
  const again = await runAlone(context, wider, trialOf(changed.name, move, 'emulated'));
  const steps = [install, { ...harmful, workarounds: lastAttempt(again).steps[1]?.workarounds ?? [] }, ...recovery];
  const attempts = first.attempts.with(-1, { ...lastAttempt(first), steps }) as [Attempt, ...Attempt[]];
  return { underTest: wider, trials: [{ ...first, attempts }] };
}

/** Never throws for a fault of one release's, since the others still have their answers. */
export async function recordChange(
  context: CheckContext,
  changed: Changed,
  move: Move,
): Promise<{ seen: Recording | UntriedChange; versions: ReadRelease['versions'] }> {
  const versions = {};
  try {
    return { versions, seen: await recordMove(context, changed, move, versions) };
  } catch (error) {
    const {
      workspace: { signal },
      secrets,
    } = context.tools;
    if (!signal.aborted && !(error instanceof BadInput || error instanceof CouldNotTell)) secrets.rethrow(error);
    return { versions, seen: untried(changed, 'unknown', messageOf(signal.aborted ? signal.reason : error)) };
  }
}
