import type { Subject } from '../model/chart.ts';
import type { CrdChange, Hit } from '../model/finding.ts';
import type { Plan } from '../model/plan.ts';
import type { Settings } from '../model/settings.ts';
import { withoutCredentials } from '../model/words.ts';
import { applyAccepts } from '../verdict/accept.ts';
import { chartHits } from '../verdict/chart-rules.ts';
import { isExpected, unexpected } from '../verdict/expectations.ts';
import type { Judged } from '../verdict/judge.ts';
import type { Draft } from './conclude.ts';
import { describeChart, describeModes, describeTrial } from './describe.ts';

export interface RunFacts {
  subject: Subject;
  settings: Settings;
  plan: Plan;
  helmVersion: string;
  crdChanges: CrdChange[];
  problems: string[];
  remarks: string[];
}

/** A trial's hits under `expect`: what it foresaw is silenced, and what contradicts it is added. */
export function weigh(
  { expect }: Settings,
  { run: { trial }, hits, outcome, inconclusive, skipped }: Judged,
): { hits: Hit[]; silenced: Hit[] } {
  const silenced = new Set(hits.filter((hit) => isExpected(expect, hit, trial)));
  const contradictions = (inconclusive ?? skipped) === undefined ? unexpected(expect, trial, outcome) : [];
  return { hits: [...hits.filter((hit) => !silenced.has(hit)), ...contradictions], silenced: [...silenced] };
}

function environmentOf({
  helmVersion,
  fromHelmVersion,
  kubernetesVersion,
  nodeImage,
  cluster,
  controller,
}: Settings): Draft['environment'] {
  const node = nodeImage?.replace(/^.*:(?=v\d)|@sha256.*/g, '').replace(/[^\w.]+/g, '-');
  return {
    helm: helmVersion,
    ...(fromHelmVersion && { 'from-helm': fromHelmVersion }),
    kubernetes: kubernetesVersion,
    ...(node && { node }),
    cluster,
    controller,
  };
}

export function draftReport(
  { subject, settings, plan, helmVersion, crdChanges, problems, remarks }: RunFacts,
  judged: Judged[],
): Draft {
  const weighed = judged.map((trial) => weigh(settings, trial));
  const byId = new Map(plan.trials.map((trial) => [trial.id, trial]));
  const positions = new Map(plan.trials.map(({ id }, position) => [id, position]));
  const { hits, uses } = applyAccepts(
    settings.accept,
    [...chartHits(subject, crdChanges), ...weighed.flatMap((entry) => entry.hits)],
    byId,
  );
  const { kubernetesVersion } = settings;
  return {
    chart: describeChart(subject.chart),
    from: subject.previous && describeChart(subject.previous),
    shard: settings.shard ?? null,
    planDigest: plan.digest,
    plannedTrials: plan.trials.length,
    wholePlan: plan.whole,
    environment: environmentOf(settings),
    rerun: ['seatrial', 'run', withoutCredentials(settings.chart), ...settings.flags],
    problems,
    remarks,
    modes: describeModes(subject),
    crdChanges,
    hits,
    silenced: weighed.flatMap(({ silenced }) => silenced),
    accepts: uses,
    trials: judged.map((trial) =>
      describeTrial(trial, { position: positions.get(trial.run.trial.id) ?? 0, helmVersion, kubernetesVersion }),
    ),
    leftOut: plan.leftOut,
  };
}
