import { schemaOf } from '../crd/compare.ts';
import { fieldsHeld } from '../crd/gaps.ts';
import { normalizeSpec } from '../crd/normalize.ts';
import { allCrds, type ChartUnderTest, variantFor, withoutPast } from '../model/case.ts';
import { CURRENT, PREVIOUS, type Variant } from '../model/chart.ts';
import { testsOf } from '../model/chart-tests.ts';
import { byText, canonical, groupBy, memo, unique } from '../model/data.ts';
import { annotationList, HOOK, type Schema, servedVersion } from '../model/kube.ts';
import type { Op } from '../model/plan.ts';
import type { Attempt, Check, Sample, StepRecord, TrialRecord } from '../model/record.ts';
import type { Settings } from '../model/settings.ts';
import { lastingMounts } from '../outcome/mounts.ts';
import { untestedFiles } from './chart-rules/missing-parts.ts';

// What a run exercised, so that a green verdict has a stated scope.

export interface CrdCoverage {
  /** The file's name, where a template makes the CRD's and no mode renders it. */
  name: string;
  inMode: boolean;
  /** Some step was taken while it held a sample. */
  seeded: boolean;
  /** Of the samples that held the smallest share of their schema. */
  fieldsHeld: number;
  fields: number;
}

interface CheckCoverage {
  name: string;
  result: Check['result'];
}

export interface Coverage {
  crds: CrdCoverage[];
  /** The Jobs and Pods among the hooks, each as Kind/name. */
  hooks: { name: string; ran: boolean }[];
  /** The maintainer's commands and the chart's tests, each as it went at worst. */
  checks?: CheckCoverage[];
  /** The repository's example files whose resources were watched. */
  examples?: string[];
  /** The claims and shares whose mounts were followed through a step. */
  volumes?: string[];
  /** The Secrets whose generated values were. */
  secrets?: string[];
  /** How many keys of the previous chart's values were tried on this one, and for how many there was no time. */
  values?: { followed: number; notFollowed: number };
}

const UNSEEDED = { seeded: false, fieldsHeld: 0 };

const shareOf = ({ seeded, fieldsHeld, fields }: CrdCoverage): number => (seeded ? fieldsHeld / (fields || 1) : 2);

/** What several runs, or several trials, exercised between them. */
export function joinCoverage(parts: Coverage[]): Coverage {
  const crds = groupBy(
    parts.flatMap((part) => part.crds),
    ({ name }) => name,
  );
  const hooks = groupBy(
    parts.flatMap((part) => part.hooks),
    ({ name }) => name,
  );
  const checks = [
    ...groupBy(
      parts.flatMap((part) => part.checks ?? []),
      ({ name }) => name,
    ).values(),
  ]
    .map(
      (own) => own.find(({ result }) => result === 'failed') ?? own.find(({ result }) => result === 'passed') ?? own[0],
    )
    .sort((a, b) => byText(a.name, b.name));
  const examples = unique(parts.flatMap((part) => part.examples ?? [])).sort();
  return {
    crds: [...crds.values()]
      .map((own) => ({
        ...own.reduce((a, b) => ((shareOf(b) - shareOf(a) || b.fields - a.fields) < 0 ? b : a)),
        inMode: own.some(({ inMode }) => inMode),
      }))
      .sort((a, b) => byText(a.name, b.name)),
    hooks: [...hooks]
      .map(([name, own]) => ({ name, ran: own.some(({ ran }) => ran) }))
      .sort((a, b) => byText(a.name, b.name)),
    ...(checks.length > 0 && { checks }),
    ...(examples.length > 0 && { examples }),
    volumes: unique(parts.flatMap(({ volumes = [] }) => volumes)).sort(),
    secrets: unique(parts.flatMap(({ secrets = [] }) => secrets)).sort(),
    values: parts.find(({ values }) => values)?.values,
  };
}

/** The hooks that need a pod, and run at an event whose name ends so. */
function hooksOf({ objects }: Variant, event: RegExp): string[] {
  return objects
    .filter(
      ({ object }) =>
        ['Job', 'Pod'].includes(object.kind) && annotationList(object, HOOK).some((name) => event.test(name)),
    )
    .map(({ object }) => `${object.kind}/${object.metadata.name}`);
}

/** What there is to exercise. */
export function chartCoverage(underTest: ChartUnderTest): Coverage {
  const values = underTest.followedValues;
  const recent = withoutPast(underTest);
  const rendered = allCrds(recent).map(({ metadata, spec }) => ({
    name: metadata.name,
    inMode: true,
    fields: fieldsHeld(schemaOf(servedVersion(normalizeSpec(spec))), []).total,
  }));
  const unrendered = untestedFiles(underTest).map(({ name, file }) => ({
    name: name ?? file,
    inMode: false,
    fields: 0,
  }));
  const hooks = Object.values(underTest.variants).flatMap((variant) =>
    variant.age === CURRENT ? hooksOf(variant, /^(pre|post)-/) : [],
  );
  return joinCoverage([
    {
      crds: [...rendered, ...unrendered].map((crd) => ({ ...crd, ...UNSEEDED })),
      hooks: hooks.map((name) => ({ name, ran: false })),
      values: values && { followed: values.followed, notFollowed: values.notFollowed },
    },
  ]);
}

function hooksRunBy(underTest: ChartUnderTest, { step, status }: StepRecord): string[] {
  const rollsBack = step.op === 'goBack' && !step.policy.traits.controller;
  const events: Partial<Record<Op, RegExp>> = { install: /-install$/, upgrade: /-upgrade$/, uninstall: /-delete$/ };
  const event = rollsBack ? /-rollback$/ : events[step.op];
  return event && status === 'done' && step.age === CURRENT ? hooksOf(variantFor(underTest, step), event) : [];
}

function watchedSteps(attempts: readonly Attempt[]): StepRecord[] {
  return attempts
    .flatMap(({ steps, light }) => (light ? [] : steps))
    .filter(({ step, observed }) => observed && step.age <= PREVIOUS && !step.traits.past);
}

/** An operator refuses samples that its CRDs allow, so a trial that was also taken without it counts as it went there. */
function fullestSamples({ attempts, withoutPods }: TrialRecord): Sample[][] {
  const plain = [...attempts, withoutPods ?? []].flat().filter(({ facts, unknown }) => !facts?.pods && !unknown);
  return watchedSteps(plain.length > 0 ? plain : attempts).map(({ before }) => before.samples);
}

type Commands = Pick<Settings, 'beforeUpgrade' | 'afterUpgrade'>;

/** Every check that there is, as not run, and then each time that one did run. */
function checksIn(underTest: ChartUnderTest, commands: Commands, attempts: Attempt[]): CheckCoverage[] {
  const given = [commands.beforeUpgrade && 'before-upgrade', commands.afterUpgrade && 'after-upgrade'].flatMap(
    (name) => name || [],
  );
  const tests = Object.values(underTest.variants).flatMap((variant) =>
    variant.age === CURRENT ? testsOf(variant) : [],
  );
  const steps = attempts.flatMap((attempt) => attempt.steps);
  const each = (names: string[], result: Check['result']): CheckCoverage[] => names.map((name) => ({ name, result }));
  return [
    ...each([...given, ...tests.map(({ metadata }) => `test ${metadata.name}`)], 'not-run'),
    // A command whose failure leaves no answer leaves no check either.
    ...each(
      given.filter((name) => attempts.some(({ unknown }) => unknown?.reason.startsWith(`${name} failed`))),
      'failed',
    ),
    ...each(
      steps.some((step) => step.commands.some(({ command }) => command === '# before-upgrade'))
        ? ['before-upgrade']
        : [],
      'passed',
    ),
    ...steps
      .flatMap(({ checks = [] }) => checks)
      .map(({ test, result }) => ({ name: test ? `test ${test}` : 'after-upgrade', result })),
  ];
}

export function coverageOf(
  underTest: ChartUnderTest,
  records: readonly TrialRecord[],
  commands: Commands = {},
): Coverage {
  const attempts = records.flatMap((record) => record.attempts);
  const steps = watchedSteps(attempts);
  // Trials share their states, and states their samples.
  const sets = unique(records.flatMap(fullestSamples)).flatMap((samples) => [
    ...groupBy(samples, ({ crd }) => crd).values(),
  ]);
  const distinct = new Map<Schema, Map<string, CrdCoverage>>();
  for (const samples of sets) {
    const { crd: name, schema } = samples.at(-1) ?? samples[0];
    const key = canonical([name, samples.map(({ body }) => body.metadata.name)]);
    memo(
      memo(distinct, schema, () => new Map<string, CrdCoverage>()),
      key,
      () => {
        const { held, total } = fieldsHeld(
          schema,
          samples.map(({ body }) => body),
        );
        return { name, inMode: true, seeded: true, fieldsHeld: held, fields: total };
      },
    );
  }
  const chart = chartCoverage(underTest);
  // A Job's CRDs are known only once it has run. Those that only an old release has are no part of this chart.
  const retired = new Set(allCrds(underTest).map(({ metadata }) => metadata.name));
  for (const { name } of chart.crds) retired.delete(name);
  const crds = [...distinct.values()].flatMap((own) => [...own.values()]).filter(({ name }) => !retired.has(name));
  const ran = attempts
    .filter(({ facts }) => facts?.pods)
    .flatMap((attempt) => attempt.steps.flatMap((step) => hooksRunBy(underTest, step)));
  const items = unique(steps.map(({ before }) => before.inventory)).flat();
  const volumes = items
    .flatMap(lastingMounts)
    .map(({ storage }) => storage.name + (storage.type === 'claims' ? '-N' : ''));
  const secrets = items.filter(({ values }) => values?.some(({ onRepeat }) => onRepeat)).map(({ ref }) => ref.name);
  const examples = steps.flatMap(({ before }) => before.samples.flatMap(({ example }) => example ?? []));
  const checks = checksIn(underTest, commands, attempts);
  return joinCoverage([
    chart,
    { crds, hooks: ran.map((name) => ({ name, ran: true })), checks, examples, volumes, secrets },
  ]);
}
