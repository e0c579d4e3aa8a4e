import { followChartValues } from '../chart/ignored-values/in-chart.ts';
import type { ChartTools } from '../chart/tools.ts';
import { type LoadedChart, loadChartUnderTest } from '../chart/under-test.ts';
import { identify, type Plan, type Trial } from '../model/plan.ts';
import type { Settings } from '../model/settings.ts';
import { everyTrial, makePlan, needsHistory } from '../plan/plan.ts';
import { valueSets } from '../plan/policies.ts';
import { shardsOf } from '../plan/shards.ts';
import { Secrets } from '../report/secrets.ts';
import { Manifests } from '../tools/manifest.ts';
import type { Programs } from '../tools/programs.ts';
import type { Workspace } from '../tools/workspace.ts';
import { assertCheckable } from '../verdict/expectations.ts';

export interface LoadedWithTools extends LoadedChart {
  tools: ChartTools;
  secrets: Secrets;
}

export function withoutHistory(settings: Settings): Settings {
  return { ...settings, history: { kind: 'none' } };
}

/** Settings to charts to modes: the start of every command that takes a chart. From here on, the log is masked. */
export async function loadChart(
  workspace: Workspace,
  programs: Programs,
  settings: Settings,
  onRendered?: () => void,
): Promise<LoadedWithTools> {
  const tools = { workspace, helm: await programs.get('helm', settings.helmVersion), manifests: new Manifests() };
  const secrets = await Secrets.of(settings);
  workspace.log = secrets.logTo(workspace.log);
  const own = needsHistory(settings) ? settings : withoutHistory(settings);
  const loaded = await loadChartUnderTest(tools, own, valueSets(settings), onRendered).catch(secrets.rethrow);
  secrets.learnChart(loaded.underTest);
  return { tools, secrets, ...loaded };
}

/** Adds what became of the previous chart's values. Only a command that judges the chart needs that. */
export async function followValues({ tools, renderer, underTest, secrets }: LoadedWithTools): Promise<void> {
  underTest.followedValues = await followChartValues(tools, renderer, underTest).catch(secrets.rethrow);
  secrets.spareKeys(
    (underTest.followedValues?.ignored ?? []).flatMap(({ key, successor }) => [key, successor?.key ?? key]),
  );
}

/** The plan, and this shard's part of it. */
export function planTrials({ underTest }: LoadedChart, settings: Settings): { plan: Plan; trials: Trial[] } {
  if (settings.expect.length > 0)
    assertCheckable(settings.expect, everyTrial(underTest, settings).map(identify), underTest, settings.configFile);
  const plan = makePlan(underTest, settings);
  const { shard } = settings;
  return { plan, trials: shard ? (shardsOf(plan.trials, shard.count)[shard.index - 1] ?? []) : plan.trials };
}
