import { type ChartUnderTest, CURRENT, releaseOf, type Variant, variantFor } from '../model/chart.ts';
import { groupBy } from '../model/data.ts';
import { templateErrorIn } from '../model/failure.ts';
import type { Hit, RuleId } from '../model/finding.ts';
import { deploys, isTampering } from '../model/plan.ts';
import type { Attempt, StepRecord } from '../model/record.ts';
import { describeRemedy, worked } from '../outcome/cure.ts';
import { read, standingDeployment } from '../outcome/outcome.ts';
import { harmOf } from './advice/tried.ts';
import { inShort } from './findings.ts';
import { besidePlainUpgrade, namingChange } from './old-values.ts';
import { type JudgedStep, operationOf, type StepHit } from './rule.ts';
import { STEP_RULES } from './rules.ts';
import { severityOf } from './severity.ts';

export function stepOf(
  underTest: ChartUnderTest,
  pods: boolean,
  record: StepRecord,
  history: StepRecord[],
): JudgedStep {
  const standing = standingDeployment(history);
  return {
    ...read(underTest, record, history),
    underTest,
    pods,
    record,
    history,
    manager: record.step.policy.traits,
    variant: variantFor(underTest, record.step),
    earlier: standing && variantFor(underTest, standing.step),
    tried: record.remedies.map((remedy) => ({
      step: remedy.step,
      remedy: describeRemedy(record.step, remedy.step),
      worked: worked(underTest, record, remedy, history),
      harm: remedy.status === 'unknown' ? null : harmOf(remedy),
    })),
  };
}

/** An attempt's steps, each with those that led to it. A chain that began again has left the earlier ones behind. */
export function stepsOf(underTest: ChartUnderTest, { facts, steps }: Attempt): JudgedStep[] {
  return steps.map((record, index) => {
    const start = steps.slice(0, index + 1).findLastIndex(({ step }) => step.op === 'install' && step.traits.past);
    return stepOf(underTest, facts?.pods ?? false, record, steps.slice(Math.max(start, 0), index));
  });
}

/** What the rules find in a step, whoever's doing it is. */
export function findIn(judged: JudgedStep): StepHit[] {
  return STEP_RULES.flatMap((rule) => rule(judged)).filter(({ loss }) => loss || judged.record.status !== 'unknown');
}

/** An error between two releases that are already out cannot be mended in this one. */
function pastTrouble(judged: JudgedStep, trial: string): Hit[] {
  const { earlier, variant } = judged;
  const hop = `from ${earlier && releaseOf(earlier.chart)} to ${releaseOf(variant.chart)}`;
  const errors = findIn(judged).filter(({ severity }) => severity === 'error');
  return [...groupBy(errors, ({ cause }) => cause).values()].map((own) => ({
    rule: 'past-trouble',
    severity: 'note',
    cause: 'between-old-releases',
    explanation: 'An upgrade between two releases that are already out fails or loses something.',
    remedy: 'Say so in the upgrade notes of those releases. No change to this chart can mend it.',
    detail: `${hop}: ${inShort(own)}`,
    trial,
  }));
}

/** The rules whose findings a step's remedies are about. */
const REMEDIED = new Set<RuleId>([
  'operation-failed',
  'needs-manual-step',
  'single-release',
  'crd-deleted',
  'crd-stale',
  'crd-missing',
  'drift-left',
]);

/** A way from one release to the chart under test that was run. */
export interface Way {
  via: string[];
  safe: boolean;
  /** Why it is not, in a sentence. */
  problem: string | null;
}

/** Safe means what it does for any upgrade: no error. `expect` and `accept` change the gate, and not this. */
export function problemIn(steps: JudgedStep[]): string | null {
  for (const step of steps) {
    const errors = findIn(step).filter(({ severity }) => severity === 'error');
    const [worst] = groupBy(errors, ({ cause }) => cause).values();
    if (worst) return inShort(worst);
    if (step.record.status === 'unknown') return 'It could not be judged.';
    if (step.record.error) return `It fails: ${step.record.error.gist}`;
  }
  return null;
}

/** The other ways that were run where a skip did harm. */
export function waysOf({ underTest, pods, history, record }: JudgedStep): Way[] {
  return (record.ways ?? []).map((way) => {
    const steps = way.map((step, index) => stepOf(underTest, pods, step, [...history, ...way.slice(0, index)]));
    const via = steps.filter(({ variant }) => variant.age > CURRENT).map(({ variant }) => releaseOf(variant.chart));
    const problem =
      problemIn(steps) ?? (steps.at(-1)?.variant.age === CURRENT ? null : 'Something is lost on the way.');
    return { via, safe: problem === null, problem };
  });
}

const SKIP_REFUSED = {
  rule: 'needs-manual-step',
  severity: 'note',
  cause: 'skip-refused',
  explanation: 'The chart refuses, with fail, an upgrade that skips releases. Nothing is lost, and a longer way works.',
} as const;

/** The releases in between are out, so the cure for a skip is to pass through them. */
function withWayRound(judged: JudgedStep, hit: StepHit): StepHit {
  const way = hit.severity === 'error' && waysOf(judged).find(({ safe }) => safe);
  if (!way || !judged.earlier) return hit;
  const remedy = `Tell users of ${releaseOf(judged.earlier.chart)} to upgrade to ${way.via.join(', then to ')} first.`;
  const { error } = judged.record;
  // A template's fail stops Helm before it writes anything.
  const guarded = hit.rule === 'operation-failed' && error && templateErrorIn(error.message)?.onPurpose;
  return { ...hit, remedy, ...(guarded && SKIP_REFUSED) };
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

function ownHitsOf(judged: JudgedStep, trial: string, onlyLosses: boolean): Hit[] {
  const { step } = judged.record;
  // Neither damage that the scenario did itself, nor the way that the previous chart installs, is this chart's doing.
  if (isTampering(step.op) || (step.op === 'install' && step.age > CURRENT)) return [];
  if (step.traits.past) return pastTrouble(judged, trial);
  const onlyBySkip = step.traits.skips && step.traits.unasked;
  const notExecuted = judged.record.notExecuted.map(({ kind, name }) => `${kind} ${name}`).sort();
  // Other policies and modes are tried as a matter of course, and are worth a mention only where they helped.
  const tried = judged.tried
    .filter((entry) => entry.worked || (entry.step.policy.name === step.policy.name && entry.step.mode === step.mode))
    .map(({ remedy, worked: cured }) => ({ remedy, worked: cured }));
  return findIn(judged)
    .filter(({ loss }) => loss || !onlyLosses)
    .map((hit) => withWayRound(judged, namingChange(judged, hit)))
    .map(({ blame, loss, ...hit }) => ({
      ...hit,
      trial,
      severity: severityOf(judged, { ...hit, loss }),
      onlyBySkip: (onlyBySkip && hit.severity === 'error') || undefined,
      detail: step.traits.skips && judged.earlier ? skipDetail(judged.earlier, hit) : hit.detail,
      operation: operationOf(step, blame),
      during: step.traits.countsAs && step.operation,
      versions: versionsOf(judged, hit.crd),
      tried: tried.length > 0 && REMEDIED.has(hit.rule) ? tried : undefined,
      notExecuted: notExecuted.length > 0 && hit.rule !== 'hook-not-run' ? notExecuted : undefined,
    }));
}

export function hitsOf(judged: JudgedStep, trial: string, onlyLosses: boolean): Hit[] {
  const { underTest, pods, record, history } = judged;
  const own = ownHitsOf(judged, trial, onlyLosses);
  if (!record.step.traits.reusesValuesIn || !record.counterpart) return own;
  return besidePlainUpgrade(own, ownHitsOf(stepOf(underTest, pods, record.counterpart, history), trial, onlyLosses));
}
