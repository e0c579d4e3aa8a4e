import { type Study, study } from '../chart/subject.ts';
import type { Workshop } from '../chart/workshop.ts';
import type { Plan, Trial } from '../model/plan.ts';
import type { Settings } from '../model/settings.ts';
import { masker, setSecrets } from '../report/redact.ts';
import { Manifests } from '../tools/manifest.ts';
import type { Programs } from '../tools/programs.ts';
import type { Workspace } from '../tools/workspace.ts';
import { valueSets } from '../trial/plan/actors.ts';
import { everyTrial, makePlan } from '../trial/plan/plan.ts';
import { shardsOf } from '../trial/plan/shards.ts';
import { assertCheckable } from '../verdict/expectations.ts';

export interface Studied extends Study {
  shop: Workshop;
}

/** Settings to charts to modes: the start of every command that takes a chart. */
export async function studyChart(
  workspace: Workspace,
  programs: Programs,
  settings: Settings,
  onRendered?: () => void,
): Promise<Studied> {
  const shop = { workspace, helm: await programs.get('helm', settings.helmVersion), manifests: new Manifests() };
  try {
    return { shop, ...(await study(shop, settings, valueSets(settings), onRendered)) };
  } catch (error) {
    // Helm's errors quote values.
    if (error instanceof Error && !workspace.signal.aborted)
      error.message = masker(setSecrets(settings))(error.message);
    throw error;
  }
}

/** The plan, and this shard's part of it. */
export function planTrials({ subject }: Study, settings: Settings): { plan: Plan; trials: Trial[] } {
  if (settings.expect.length > 0)
    assertCheckable(settings.expect, everyTrial(subject, settings), subject, settings.configFile);
  const plan = makePlan(subject, settings);
  const { shard } = settings;
  return { plan, trials: shard ? (shardsOf(plan.trials, shard.count)[shard.index - 1] ?? []) : plan.trials };
}
