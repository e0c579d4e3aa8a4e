// What becomes of a step's hits where the user has kept the previous chart's values.

import type { ChartUnderTest } from '../model/case.ts';
import { CURRENT, type ValueChange } from '../model/chart.ts';
import { canonical, isWithin } from '../model/data.ts';
import { adviceIn, advising, type Remedy } from './advice/advice.ts';
import { describeChange } from './advice/moves.ts';
import type { Hit, StepHit } from './finding.ts';
import type { JudgedStep } from './judged-step.ts';

/** What a switch that has lost its effect can do. A change to a schema happens whatever the values. */
const FOLLOWS_FROM_VALUES = /^(crd-deleted|crd-stale|crd-missing|operation-failed|data-lost|resource-dropped)$/;

const BY_OLD_VALUE = '-by-old-value';

export function plainCause(cause: string): string {
  return cause.endsWith(BY_OLD_VALUE) ? cause.slice(0, -BY_OLD_VALUE.length) : cause;
}

/** What also happens without the old value is not that value's doing. */
export function withoutFalseBlame(hits: Hit[]): Hit[] {
  const keyOf = ({ rule, severity, cause, accepted, crd, object, path, operation }: Hit): string =>
    canonical([rule, severity, plainCause(cause), accepted, crd, object, path, operation]);
  const plain = new Map(hits.filter(({ cause }) => cause === plainCause(cause)).map((hit) => [keyOf(hit), hit]));
  return hits.map((hit) => {
    const { cause, explanation, remedy, advice } = (hit.cause.endsWith(BY_OLD_VALUE) && plain.get(keyOf(hit))) || hit;
    return { ...hit, cause, explanation, remedy, advice };
  });
}

/** Puts a hit down to a switch that the chart has renamed or dropped. */
export function byOldValue<T extends StepHit>(hit: T, change: ValueChange, rest: Remedy = adviceIn(hit)): T {
  const { explanation, remedy } = describeChange(change);
  return {
    ...hit,
    cause: hit.cause + BY_OLD_VALUE,
    explanation: `${hit.explanation} ${explanation}`,
    ...advising([remedy, rest]),
  };
}

/** Says so where the step gave the chart such a switch. */
export function namingChange({ variant, record }: JudgedStep, hit: StepHit): StepHit {
  const { change } = variant.mode;
  const follows = variant.age === CURRENT && record.step.op === 'upgrade' && FOLLOWS_FROM_VALUES.test(hit.rule);
  return change && follows ? byOldValue(hit, change) : hit;
}

/** One failure is graded as either, by which remedies were tried. */
const FAILURES = new Set(['operation-failed', 'needs-manual-step']);

const identityOf = ({ rule, cause, crd, object, path }: Hit): string =>
  FAILURES.has(rule) ? cause : canonical([rule, crd, object, path]);

/**
 * The hits of an upgrade with --reuse-values. Those that the plain upgrade has too are the plain upgrade's, and join its
 * findings. Only the rest are put down to the flag.
 */
export function besidePlainUpgrade(reusing: Hit[], plain: Hit[]): Hit[] {
  const [own, shared] = [new Set(reusing.map(identityOf)), new Set(plain.map(identityOf))];
  // What should be in crds/ and in hooks was worked out with the new defaults, which this upgrade never saw.
  const isGuess = ({ rule, cause }: Hit): boolean => /^crd-(stale|missing)$/.test(rule) && cause !== 'in-template';
  const further = reusing.filter((hit) => !shared.has(identityOf(hit)) && !isGuess(hit) && hit.severity !== 'note');
  return [
    ...plain.filter((hit) => own.has(identityOf(hit))),
    ...further.map((hit) => ({
      ...hit,
      cause: `${hit.cause}-on-reuse`,
      explanation: `${hit.rule === 'crd-deleted' ? 'deleted, with every resource of its kind.' : hit.explanation.replace(/\.?$/, '.')} This happens only with --reuse-values, under which the chart gets the previous chart's defaults in place of its own.`,
      ...advising(
        'Let the templates cope with a new value that is missing, as (.Values.metrics).enabled does, or tell users to upgrade with --reset-then-reuse-values.',
      ),
    })),
  ];
}

/** One cause is one finding: leaves out the keys whose harm another of the `seen` hits already puts down to them. */
export function withoutBlamedValues({ modes }: ChartUnderTest, hits: Hit[], seen: Hit[] = hits): Hit[] {
  const blaming = seen.filter(({ cause }) => cause !== plainCause(cause) || cause === 'left-by-renamed-value');
  const blamed = modes
    .filter(({ name }) => blaming.some(({ mode }) => mode === name))
    .flatMap(({ change }) => change?.old.split(',') ?? [])
    .map((setting) => setting.split('=')[0]);
  return hits.filter(({ rule, path }) => rule !== 'value-ignored' || !blamed.some((key) => isWithin(key, path)));
}
