import type { Case, ChangeUnderTest, ChartUnderTest, UntriedChange } from '../model/case.ts';
import { type ChartMeasures, PREVIOUS } from '../model/chart.ts';
import { CRD } from '../model/kube.ts';
import type { CrdChange } from '../model/outcome.ts';
import { identify } from '../model/plan.ts';
import { lastAttempt, type Recording, type Results, type TrialRecord } from '../model/record.ts';
import type { Settings } from '../model/settings.ts';
import { type AcceptUse, applyAccepts } from './accept.ts';
import { type Assessment, assess } from './assess.ts';
import { crdChangesOf } from './crd-changes.ts';
import { isExpected, unexpected } from './expectations.ts';
import type { Finding, Hit } from './finding.ts';
import { toFindings } from './findings.ts';
import { type Decision, decide, type Evidence, failsGate, isOpen, type TrialVerdict, verdictOf } from './gate.ts';
import { byOldValue, withoutBlamedValues } from './old-values.ts';
import { hitsOfChange } from './release.ts';
import { CASE_RULES, CHART_RULES, HAZARD_RULES } from './rules.ts';
import { pathOf, type TrialPath } from './upgrade-paths.ts';

// The one place where records become a verdict. It is pure: it reads no cluster, file or clock.

/** The settings that bear on a verdict. */
export type JudgeConfig = Pick<Settings, 'expect' | 'accept' | 'failOn' | 'allowInconclusive'>;

export interface JudgedTrial extends Assessment {
  /** What `expect` entries foresaw. They are not among `hits`. */
  silenced: Hit[];
  verdict: TrialVerdict;
  /** Its own, after `accept`. */
  findings: Finding[];
  path: TrialPath | null;
}

export interface JudgedCase {
  underTest: Case | UntriedChange;
  trials: JudgedTrial[];
  /** Before `accept`. */
  hits: Hit[];
  /** Why a changed release has no answer. */
  unresolved?: string;
}

export interface Judgement extends Decision {
  cases: JudgedCase[];
  trials: JudgedTrial[];
  silenced: Hit[];
  accepts: AcceptUse[];
  problems: string[];
}

/** One trial's result. No other trial can change it, so it can be shown as soon as the trial has ended. */
export function judgeTrial(underTest: Case, record: TrialRecord, config: JudgeConfig): JudgedTrial {
  const assessment = assess(underTest, record);
  const { outcome, inconclusive, skipped } = assessment;
  const trial = identify(record.trial);
  // An expectation is about a chart's scenarios, which a change does not go through.
  const expect = underTest.audience === 'maintainer' ? config.expect : [];
  const silenced = assessment.hits.filter((hit) => isExpected(expect, hit, trial));
  const contradictions = (inconclusive ?? skipped) === undefined ? unexpected(underTest, expect, trial, outcome) : [];
  const hits = [...assessment.hits.filter((hit) => !silenced.includes(hit)), ...contradictions];
  const standing = applyAccepts(config.accept, hits, [trial]).hits;
  const answer = skipped !== undefined ? 'skipped' : inconclusive || standing.some(isOpen) ? 'inconclusive' : 'pass';
  return {
    ...assessment,
    path: pathOf(underTest, assessment),
    hits,
    silenced,
    verdict: verdictOf(answer, standing),
    findings: toFindings(standing, [trial.id]),
  };
}

/** The previous chart's CRDs that the API server would not take. No resource was ever stored under their schemas. */
function refusedCrds(records: readonly TrialRecord[]): Set<string> {
  const errors = records
    .flatMap((record) => lastAttempt(record).steps)
    .flatMap(({ step, error }) => (step.op === 'install' && step.age === PREVIOUS && error) || []);
  const named = errors.filter(({ invalid }) => invalid).flatMap(({ objects }) => objects);
  return new Set(named.filter(({ kind }) => kind === CRD.kind).map(({ name }) => name));
}

function caseHits(underTest: Case | UntriedChange): Hit[] {
  return CASE_RULES.flatMap((rule): Hit[] => rule.hitsIn({ underTest }));
}

function chartHits(underTest: ChartUnderTest, changes: CrdChange[]): Hit[] {
  return [...CHART_RULES.flatMap((rule): Hit[] => rule.hitsIn({ underTest, changes })), ...caseHits(underTest)];
}

function judgeRelease(underTest: ChangeUnderTest | UntriedChange, trials: JudgedTrial[]): JudgedCase {
  const found = [...trials.flatMap((trial) => trial.hits), ...caseHits(underTest)];
  return { underTest, trials, ...hitsOfChange(underTest, found, trials[0]?.inconclusive) };
}

function judgeCase(seen: Recording | UntriedChange, config: JudgeConfig): JudgedCase {
  if (!('trials' in seen)) return judgeRelease(seen, []);
  const { underTest } = seen;
  const trials = seen.trials.map((record) => judgeTrial(underTest, record, config));
  if (underTest.audience === 'user') return judgeRelease(underTest, trials);
  const refused = refusedCrds(seen.trials);
  const felt = crdChangesOf(underTest).filter(({ crd }) => !refused.has(crd));
  const own = chartHits(underTest, felt);
  const met = trials.flatMap(({ record, hits, silenced }) =>
    [...hits, ...silenced].map((hit) => ({ ...hit, mode: record.trial.mode })),
  );
  const standing = withoutBlamedValues(underTest, own, [...own, ...met]);
  return { underTest, trials, hits: [...standing, ...trials.flatMap((trial) => trial.hits)] };
}

function answersOf({ underTest, trials }: JudgedCase): Evidence['answers'] {
  if (underTest.audience === 'user') return [{ key: underTest.name, answered: true, skipped: false }];
  return trials.map(({ record, inconclusive, skipped }) => ({
    key: record.trial.id,
    answered: (inconclusive ?? skipped) === undefined,
    skipped: skipped !== undefined,
  }));
}

export function judge({ cases: seen, whole, sharded, stopped }: Results, config: JudgeConfig): Judgement {
  const cases = seen.map((entry) => judgeCase(entry, config));
  const trials = cases.flatMap((entry) => entry.trials);
  const records = trials.map(({ record }) => record);
  const silenced = trials.flatMap((trial) => trial.silenced);
  const { hits, uses: accepts } = applyAccepts(
    config.accept,
    cases.flatMap((entry) => entry.hits),
    records.map(({ trial }) => identify(trial)),
  );
  // allow-inconclusive is for some trials, not for a run in which nothing ran.
  const [first] = records;
  const idle = first && records.every(({ attempts }) => attempts.every(({ facts }) => !facts));
  const problems = [stopped ?? (idle ? lastAttempt(first).unknown?.reason : undefined)].filter(
    (text) => text !== undefined,
  );
  const answers = cases.flatMap(answersOf);
  const decision = decide({ hits, silenced, accepts, answers, problems, whole, sharded }, config);
  return { ...decision, cases, trials, silenced, accepts, problems };
}

/** What can be said of a chart with no trial at all. */
export function judgeChart(
  underTest: ChartUnderTest,
  measures: ChartMeasures,
  config: JudgeConfig,
): Pick<Decision, 'findings' | 'exitStatus'> {
  const changes = crdChangesOf(underTest);
  const hazards = HAZARD_RULES.flatMap((rule): Hit[] => rule.hitsIn({ underTest, changes, measures })).map((hit) => {
    const { change } = underTest.modes.find(({ name }) => name === hit.mode) ?? {};
    return change ? byOldValue(hit, change, []) : hit;
  });
  const hits = withoutBlamedValues(underTest, [...chartHits(underTest, changes), ...hazards]);
  const findings = toFindings(applyAccepts(config.accept, hits, []).hits, []);
  return { findings, exitStatus: Number(failsGate(findings, config)) };
}
