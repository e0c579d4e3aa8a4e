import { type ChartMeasures, type ChartUnderTest, PREVIOUS } from '../model/chart.ts';
import type { CrdChange, Finding, Hit } from '../model/finding.ts';
import { CRD } from '../model/kube.ts';
import { identify } from '../model/plan.ts';
import { lastAttempt, type Recording, type TrialRecord } from '../model/record.ts';
import type { Settings } from '../model/settings.ts';
import { type AcceptUse, applyAccepts } from './accept.ts';
import { type Assessment, assess } from './assess.ts';
import { chartHits, crdChangesOf } from './chart-rules.ts';
import { type Coverage, chartCoverage, coverageOf } from './coverage.ts';
import { isExpected, unexpected } from './expectations.ts';
import { toFindings } from './findings.ts';
import { type Decision, decide, failsGate, type TrialVerdict, verdictOf } from './gate.ts';
import { hazardsOf } from './hazards.ts';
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

export interface Judgement extends Decision {
  trials: JudgedTrial[];
  crdChanges: CrdChange[];
  coverage: Coverage;
  silenced: Hit[];
  accepts: AcceptUse[];
  problems: string[];
}

/** One trial's result. No other trial can change it, so it can be shown as soon as the trial has ended. */
export function judgeTrial(underTest: ChartUnderTest, record: TrialRecord, config: JudgeConfig): JudgedTrial {
  const assessment = assess(underTest, record);
  const { outcome, inconclusive, skipped } = assessment;
  const trial = identify(record.trial);
  const silenced = assessment.hits.filter((hit) => isExpected(config.expect, hit, trial));
  const contradictions = (inconclusive ?? skipped) === undefined ? unexpected(config.expect, trial, outcome) : [];
  const hits = [...assessment.hits.filter((hit) => !silenced.includes(hit)), ...contradictions];
  const answer = skipped !== undefined ? 'skipped' : inconclusive ? 'inconclusive' : 'pass';
  const standing = applyAccepts(config.accept, hits, [trial]).hits;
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
  const named = errors.filter(({ message }) => message.includes(' is invalid: ')).flatMap(({ objects }) => objects);
  return new Set(named.filter(({ kind }) => kind === CRD.kind).map(({ name }) => name));
}

export function judge(recording: Recording, config: JudgeConfig): Judgement {
  const { underTest, trials: records, whole, sharded, stopped } = recording;
  const trials = records.map((record) => judgeTrial(underTest, record, config));
  const crdChanges = crdChangesOf(underTest);
  const refused = refusedCrds(records);
  const felt = crdChanges.filter(({ crd }) => !refused.has(crd));
  const silenced = trials.flatMap((trial) => trial.silenced);
  const { hits, uses: accepts } = applyAccepts(
    config.accept,
    [...chartHits(underTest, felt), ...trials.flatMap((trial) => trial.hits)],
    records.map(({ trial }) => identify(trial)),
  );
  // allow-inconclusive is for some trials, not for a run in which nothing ran.
  const [first] = records;
  const idle = first && records.every(({ attempts }) => attempts.every(({ facts }) => !facts));
  const problems = [stopped ?? (idle ? lastAttempt(first).unknown?.reason : undefined)].filter(
    (text) => text !== undefined,
  );
  const answers = trials.map(({ record, inconclusive, skipped }) => ({
    key: record.trial.id,
    answered: (inconclusive ?? skipped) === undefined,
    skipped: skipped !== undefined,
  }));
  const decision = decide({ hits, silenced, accepts, answers, problems, whole, sharded }, config);
  return { ...decision, trials, crdChanges, coverage: coverageOf(underTest, records), silenced, accepts, problems };
}

/** What can be said of a chart with no trial at all. */
export function judgeChart(
  underTest: ChartUnderTest,
  measures: ChartMeasures,
  config: JudgeConfig,
): Pick<Judgement, 'findings' | 'exitStatus' | 'crdChanges' | 'coverage'> {
  const crdChanges = crdChangesOf(underTest);
  const found = [...chartHits(underTest, crdChanges), ...hazardsOf(underTest, measures)];
  const findings = toFindings(applyAccepts(config.accept, found, []).hits, []);
  return { findings, crdChanges, coverage: chartCoverage(underTest), exitStatus: Number(failsGate(findings, config)) };
}
