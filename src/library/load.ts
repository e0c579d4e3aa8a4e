import type { ChartTools } from '../chart/tools.ts';
import { type LoadedChart, loadChartUnderTest } from '../chart/under-test.ts';
import { identify, type Plan, type Trial } from '../model/plan.ts';
import type { Settings } from '../model/settings.ts';
import { everyTrial, makePlan, needsHistory } from '../plan/plan.ts';
import { valueSets } from '../plan/policies.ts';
import { shardsOf } from '../plan/shards.ts';
import { masker, setSecrets } from '../report/redact.ts';
import { Manifests } from '../tools/manifest.ts';
import type { Programs } from '../tools/programs.ts';
import type { Workspace } from '../tools/workspace.ts';
import { assertCheckable } from '../verdict/expectations.ts';

export interface LoadedWithTools extends LoadedChart {
  tools: ChartTools;
}

export function withoutHistory(settings: Settings): Settings {
  return { ...settings, history: { kind: 'none' } };
}

/** Settings to charts to modes: the start of every command that takes a chart. */
export async function loadChart(
  workspace: Workspace,
  programs: Programs,
  settings: Settings,
  onRendered?: () => void,
): Promise<LoadedWithTools> {
  const tools = { workspace, helm: await programs.get('helm', settings.helmVersion), manifests: new Manifests() };
  try {
    return {
      tools,
      ...(await loadChartUnderTest(
        tools,
        needsHistory(settings) ? settings : withoutHistory(settings),
        valueSets(settings),
        onRendered,
      )),
    };
  } catch (error) {
    // Helm's errors quote values.
    if (error instanceof Error && !workspace.signal.aborted)
      error.message = masker(setSecrets(settings))(error.message);
    throw error;
  }
}

/** The plan, and this shard's part of it. */
export function planTrials({ underTest }: LoadedChart, settings: Settings): { plan: Plan; trials: Trial[] } {
  if (settings.expect.length > 0)
    assertCheckable(settings.expect, everyTrial(underTest, settings).map(identify), underTest, settings.configFile);
  const plan = makePlan(underTest, settings);
  const { shard } = settings;
  return { plan, trials: shard ? (shardsOf(plan.trials, shard.count)[shard.index - 1] ?? []) : plan.trials };
}
