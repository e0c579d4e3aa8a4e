// Rules give facts. A table of causes gives each fact its severity, and its words for whoever reads the report.

import type { Case } from '../model/case.ts';
import type { Severity } from '../model/outcome.ts';
import { type Advised, advising, type Remedy } from './advice/advice.ts';
import type { JudgedStep } from './judged-step.ts';

/** `rule/cause`, as users write them in `accept`, so never rename one. Words in brackets tell two wordings of one cause apart. */
export type CauseKey = `${string}/${string}`;

export type RuleOf<K> = K extends `${infer Rule}/${string}` ? Rule : never;

/** What something is about, and where it is written. */
export interface Subject {
  crd?: string;
  /** Any other object, as Kind/name. */
  object?: string;
  namespace?: string;
  path?: string;
  /** The mode that shows it, where no trial does. */
  mode?: string;
  /** What is particular to this CRD or object. */
  detail?: string;
  /** In the chart, or for a change in the repository. */
  file?: string;
  line?: number;
  /** The operation that it is put down to. */
  operation?: string;
  /** Where the step changes both the version and the mode, which of the two did it. */
  blame?: 'version' | 'mode';
  /** Something is gone for good. That stands even where the step was cut short, or its trial was taken again elsewhere. */
  loss?: boolean;
  /** For a Namespace: what held data in it, each as Kind/name. */
  takes?: string[];
}

/** What a rule saw. `data` is whatever else the words of its cause need. */
export type Fact<K extends CauseKey = CauseKey, Data = unknown> = Subject & {
  is: K;
  /** Takes the place of a `*` in the cause. */
  digest?: string;
} & (unknown extends Data ? { data?: undefined } : { data: Data });

type Seen = { underTest: { audience: Case['audience'] } };
type By<S extends Seen, Audience> = S & { underTest: Extract<S['underTest'], { audience: Audience }> };
type Given<T, F, S> = T | ((fact: F, seen: S) => T);

interface Text<F, S> {
  remedy: Given<Remedy, F, S>;
  severity?: Given<Severity, F, S>;
  explanation?: Given<string, F, S>;
  /** For a cause whose detail would tell this reader nothing. */
  detail?: false;
  /** Where only some facts of the cause concern this reader. */
  unless?: (fact: F, seen: S) => boolean;
}

/** The remedy alone, or with what else differs for this reader. Null where it is none of their concern. */
type Say<F, S> = Given<Remedy, F, S> | Text<F, S> | null;

export interface Cause<Data = unknown, S extends Seen = JudgedStep, F = Fact<CauseKey, Data>> {
  severity: Given<Severity, F, S>;
  /** What happened and why, worded to hold for one CRD or many. */
  explanation: Given<string, F, S>;
  /** Publishes the chart. */
  maintainer: Say<F, By<S, 'maintainer'>>;
  /** Runs the chart, and has changed its release. */
  user: Say<F, By<S, 'user'>>;
}

export type Causes<Data = unknown, S extends Seen = JudgedStep> = Record<CauseKey, Cause<Data, S>>;

/** A fact with its words. */
export interface Said<Rule extends string = string> extends Subject, Advised {
  rule: Rule;
  severity: Severity;
  cause: string;
  explanation: string;
}

export interface Rule<K extends CauseKey, S> {
  causes: K[];
  hitsIn(seen: S): Said<RuleOf<K>>[];
}

export function partsOfKey<K extends CauseKey>(key: K): { rule: RuleOf<K>; cause: string } {
  const [rule, cause = ''] = key.split(/[/ ]/);
  return { rule: rule as RuleOf<K>, cause };
}

function say<K extends CauseKey, Data, S extends Seen>(
  entry: Cause<Data, S>,
  fact: Fact<K, Data>,
  seen: S,
): Said<RuleOf<K>>[] {
  // The audience that chooses the words is the one that narrows `seen`, which the compiler cannot follow.
  const words = entry[seen.underTest.audience] as Say<typeof fact, S>;
  if (words === null) return [];
  const text = typeof words === 'object' && 'remedy' in words ? words : { remedy: words };
  if (text.unless?.(fact, seen)) return [];
  const value = <T>(given: Given<T, typeof fact, S>): T =>
    typeof given === 'function' ? (given as (...args: [typeof fact, S]) => T)(fact, seen) : given;
  const { is, digest = '', data: _data, ...subject } = fact;
  const { rule, cause } = partsOfKey(is);
  return [
    {
      rule,
      severity: value(text.severity ?? entry.severity),
      cause: cause.replace('*', digest),
      explanation: value(text.explanation ?? entry.explanation),
      ...advising(value(text.remedy)),
      ...subject,
      ...(text.detail === false && { detail: undefined }),
    },
  ];
}

/** A rule can give only the causes in its table, and each of those has to say something, or null, to each audience. */
export function defineRule<K extends CauseKey, Data = unknown, S extends Seen = JudgedStep>(
  causes: Record<K, Cause<Data, S>>,
  find: (seen: NoInfer<S>) => NoInfer<Fact<K, Data>>[],
): Rule<K, S> {
  return {
    causes: Object.keys(causes) as K[],
    hitsIn: (seen) => find(seen).flatMap((fact) => say(causes[fact.is], fact, seen)),
  };
}
