import { allCrds, hasCrdJob } from '../model/chart.ts';
import type { Settings } from '../model/settings.ts';
import { shardsOf } from '../plan/shards.ts';
import { describeCharts, describePlanned } from '../report/describe.ts';
import type { ChartPlan } from '../report/schema.ts';
import { Programs } from '../tools/programs.ts';
import { Workspace } from '../tools/workspace.ts';
import { loadChart, planTrials } from './load.ts';

export interface Planned {
  plan: ChartPlan;
  /** In any version. A chart that has just lost its last CRD is the one that most needs its trials. */
  hasCrds: boolean;
}

export async function planChart(
  workspace: Workspace,
  programs: Programs,
  settings: Settings,
  shards = 1,
): Promise<Planned> {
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
  return {
    plan: secrets.mask(plan),
    hasCrds: allCrds(underTest).length > 0 || hasCrdJob(underTest),
  };
}
