import { byText, canonical, groupBy } from '../model/data.ts';
import type { Op, Trial } from '../model/plan.ts';

/** Roughly, in installs. */
const COST: Partial<Record<Op, number>> = {
  upgrade: 1.5,
  goBack: 1.5,
  reconcile: 1.2,
  changeRelease: 1.5,
  uninstall: 0.7,
  editCrd: 0.2,
  editObject: 0.1,
};

/** What running these trials together takes: a step that several share is counted once. */
export function costOf(trials: Trial[]): number {
  const steps = new Map<string, Op>();
  for (const trial of trials) {
    let path = '';
    for (const { policy, op, age, mode, slot } of trial.steps) {
      // The policies of one manager mostly make the same calls, unless it applies objects itself.
      path += canonical([
        policy.manager,
        policy.traits.release === 'none' ? policy.name : policy.traits.skipsCrdsDir,
        op,
        age,
        mode,
        slot,
      ]);
      steps.set(path, op);
    }
  }
  return [...steps.values()].reduce((sum, op) => sum + (COST[op] ?? 1), 0);
}

/** Deals subtrees of the plan to shards, dearest first, each to the shard that has least. Every machine deals alike. */
export function shardsOf(trials: Trial[], count: number): Trial[][] {
  const subtrees = [...groupBy(trials, ({ mode, policy, steps }) => `${mode}/${policy.manager}/${steps[0]?.age}`)]
    .map(([key, members]) => ({ key, members, cost: costOf(members) }))
    .sort((a, b) => b.cost - a.cost || byText(a.key, b.key));
  const shards = Array.from({ length: count }, () => ({ cost: 0, members: new Set<Trial>() }));
  for (const { members, cost } of subtrees) {
    const lightest = shards.reduce((least, shard) => (shard.cost < least.cost ? shard : least));
    lightest.cost += cost;
    for (const trial of members) lightest.members.add(trial);
  }
  return shards.map(({ members }) => trials.filter((trial) => members.has(trial)));
}
