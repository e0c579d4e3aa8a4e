// What matters in the steps that follow a failed upgrade.

import { canonical, groupBy } from '../model/data.ts';
import { digestOfFailure } from '../model/failure.ts';
import { uninstall } from '../scenarios/uninstall.ts';
import { upgrade } from '../scenarios/upgrade.ts';
import { upgradeFails } from '../scenarios/upgrade-fails.ts';
import { adviceIn, advising, type Remedy } from './advice/advice.ts';
import type { Hit, StepHit } from './finding.ts';
import type { JudgedStep } from './judged-step.ts';
import { plainCause } from './old-values.ts';
import type { RuleId } from './rules.ts';

const STUCK = new Set<RuleId>(['operation-failed', 'release-lost']);

function remedyFor({ underTest, record, manager }: JudgedStep, hit: StepHit): Remedy {
  if (record.step.op !== 'uninstall') return adviceIn(hit);
  const who = underTest.audience === 'user' ? 'Take' : `Tell ${manager.title} users to take`;
  return `${who} "strategy: uninstall" out of upgrade.remediation, so that a failed upgrade is rolled back.`;
}

/** Such a failure has been judged already, with the workarounds that were tried for it. */
function failsAsBefore({ record: { error }, history }: JudgedStep): boolean {
  const first = history.findLast(({ step }) => step.op === 'upgrade')?.error;
  return error !== undefined && first !== undefined && digestOfFailure(error) === digestOfFailure(first);
}

/** A recovery is asked what is lost and whether it gets through, and a step after it only the latter. */
export function afterFailedUpgrade(judged: JudgedStep, hit: StepHit): StepHit[] {
  const { op, traits } = judged.record.step;
  if (!traits.recovers && !traits.retries) return [hit];
  if (hit.severity === 'note' || !(STUCK.has(hit.rule) || (hit.loss && traits.recovers))) return [];
  if (traits.retries && failsAsBefore(judged)) return [];
  const when = traits.retries
    ? 'at the next attempt, after a failed upgrade was taken back'
    : `when ${judged.manager.title} ${op === 'goBack' ? 'rolls back' : 'uninstalls the release after'} a failed upgrade`;
  return [{ ...hit, explanation: `${hit.explanation} This happens ${when}.`, ...advising(remedyFor(judged, hit)) }];
}

/** Drops what is found after a failed upgrade, where the upgrade itself or a rollback by hand shows it too. */
export function withoutRepeats(hits: Hit[], silenced: Hit[]): Hit[] {
  const keyOf = ({ rule, cause, release, crd, object, path }: Hit): string =>
    canonical([
      release,
      crd,
      object,
      path,
      rule === 'operation-failed' || rule === 'needs-manual-step' ? plainCause(cause) : rule,
    ]);
  const isAfter = ({ operation }: Hit): boolean => operation === upgradeFails.name;
  const others = groupBy(
    [...hits, ...silenced].filter((hit) => hit.trial && !isAfter(hit)),
    keyOf,
  );
  const covers = (other: Hit, { severity }: Hit): boolean =>
    severity === 'error'
      ? other.operation === upgrade.name && (other.severity === 'error' || other.accepted !== undefined)
      : other.operation !== uninstall.name;
  return hits.filter((hit) => !isAfter(hit) || !others.get(keyOf(hit))?.some((other) => covers(other, hit)));
}
