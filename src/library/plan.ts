import type { Settings } from '../model/settings.ts';
import { shardsOf } from '../plan/shards.ts';
import { describeCharts, describePlanned } from '../report/describe.ts';
import type { ChartPlan } from '../report/schema.ts';
import type { Programs } from '../tools/programs.ts';
import type { Workspace } from '../tools/workspace.ts';
import { loadChart, planTrials } from './load.ts';

export async function planChart(
  workspace: Workspace,
  programs: Programs,
  settings: Settings,
  shards = 1,
): Promise<ChartPlan> {
  const loaded = await loadChart(workspace, programs, settings);
  const { underTest, secrets } = loaded;
  const { plan: whole, trials } = planTrials(loaded, settings);
  const plan = {
    ...describeCharts(underTest),
    planDigest: whole.digest,
    trials: trials.map(describePlanned),
    leftOut: whole.leftOut,
    untriedReleases: underTest.past.untried,
    shards: shardsOf(whole.trials, shards).filter((shard) => shard.length > 0).length,
  };
  return secrets.mask(plan);
}
