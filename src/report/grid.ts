import { canonical, groupBy, unique } from '../model/data.ts';
import type { CrdState, SampleState } from '../model/outcome.ts';
import { count, listOf } from '../model/words.ts';
import { SCENARIO_NAMES } from '../scenarios/scenarios.ts';
import type { Finding } from '../verdict/finding.ts';
import { titleOf } from './harm.ts';
import { type CommonReport, keyOf, type Report, type ReportStep, type ReportTrial } from './schema.ts';

/** From worst to best. `note` is a pass that a note is about. */
export const MARKS = ['fail', 'inconclusive', 'warn', 'note', 'pass', 'skipped'] as const;
export type Mark = (typeof MARKS)[number];

export const GLYPHS: Record<Mark, string> = {
  fail: '✗',
  inconclusive: '?',
  warn: '!',
  note: 'i',
  pass: '✓',
  skipped: '-',
};

export const MARK_WORDS: Record<Mark, string> = {
  fail: 'fail',
  inconclusive: 'inconclusive',
  warn: 'warning',
  note: 'pass, with a note',
  pass: 'pass',
  skipped: 'skipped',
};

export interface Cell {
  mark: Mark;
  /** More than one where the scenario has several targets. */
  trials: ReportTrial[];
}

export interface Row {
  mode: string;
  manager: string;
  policy: string;
  /** Manager and policy, and the leg where there is one. */
  label: string;
  cells: (Cell | undefined)[];
}

export interface Grid {
  scenarios: string[];
  rows: Row[];
  markOf(trial: ReportTrial): Mark;
}

export function marksOf({ findings }: CommonReport): (trial: ReportTrial) => Mark {
  const noted = new Set(findings.filter(({ rule }) => rule !== 'stand-in-crd').flatMap((finding) => finding.trials));
  return (trial) => (trial.verdict === 'pass' && noted.has(keyOf(trial)) ? 'note' : trial.verdict);
}

/** Modes and policies against scenarios, as every format shows them. */
export function gridOf(report: Report): Grid {
  const [{ trials }, markOf] = [report, marksOf(report)];
  const present = unique(trials.map(({ scenario }) => scenario));
  const scenarios = unique([...SCENARIO_NAMES.filter((name) => present.includes(name)), ...present]);
  const labelOf = ({ manager, policy, leg }: ReportTrial): string =>
    `${manager}${policy === 'default' ? '' : `:${policy}`}${leg ? ` @${leg}` : ''}`;
  const rows = [...groupBy(trials, (trial) => `${trial.mode}/${labelOf(trial)}`).values()].map((inRow): Row => {
    const byScenario = groupBy(inRow, ({ scenario }) => scenario);
    const cells = scenarios.map((scenario) => {
      const members = byScenario.get(scenario);
      return (
        members && {
          trials: members,
          mark: MARKS.find((mark) => members.some((trial) => markOf(trial) === mark)) ?? 'pass',
        }
      );
    });
    const [{ mode, manager, policy }] = inRow;
    return { mode, manager, policy, label: labelOf(inRow[0]), cells };
  });
  return { scenarios, rows, markOf };
}

export const CRD_WORDS: Record<CrdState, string> = {
  created: 'created',
  unchanged: 'unchanged',
  updated: 'updated',
  stale: "left unlike the chart's",
  missing: 'never created',
  recreated: 'deleted and made anew',
  terminating: 'stuck terminating',
  deleted: 'deleted',
};

const SAMPLE_WORDS: Record<SampleState, string> = {
  deleted: 'deleted',
  unreadable: 'unreadable',
  'fields-lost': 'with fields lost',
  unwritable: 'no longer valid',
  intact: 'intact',
  unseeded: 'impossible to create',
};

/** The outcome of a trial or a step in a few words. What its steps took from the release itself comes first. */
export function describeOutcome(outcome: ReportTrial['outcome'], steps: Pick<ReportStep, 'changes'>[]): string {
  if (!outcome) return 'no outcome';
  const crds = [...groupBy(Object.values(outcome.crds), (state) => CRD_WORDS[state])];
  const lost = unique(steps.flatMap(({ changes }) => changes.filter(({ sample }) => !sample).map(titleOf)));
  const states = unique(Object.values(outcome.samples));
  // Beside a loss, "intact" would read as its denial.
  const samples = states.filter((state) => lost.length === 0 || state !== 'intact').map((state) => SAMPLE_WORDS[state]);
  const ending = outcome.succeeded ? 'succeeded' : 'failed';
  return [
    lost.length > 0 ? `${ending}, ${outcome.succeeded ? 'but' : 'and'} ${listOf(lost)}` : ending,
    ...(outcome.release ? [`release ${outcome.release}`] : []),
    ...crds.map(([words, members]) => `${count(members.length, 'CRD')} ${words}`),
    ...samples.map((words) => `${states.length > 1 ? 'some ' : ''}sample resources ${words}`),
    ...(outcome.drift ? [`the change by hand ${outcome.drift === 'left' ? 'still there' : 'undone'}`] : []),
  ].join(', ');
}

export interface Comparison {
  legs: string[];
  /** The trials whose verdict or outcome is not the same in every leg. */
  differing: { id: string; byLeg: (ReportTrial | undefined)[] }[];
  alike: number;
}

export function compareLegs({ trials }: CommonReport): Comparison | undefined {
  const legs = unique(trials.flatMap(({ leg }) => leg ?? []));
  const rows = [...groupBy(trials, ({ id }) => id)].map(([id, attempts]) => ({
    id,
    byLeg: legs.map((leg) => attempts.find((trial) => trial.leg === leg)),
  }));
  const differing = rows.filter(
    ({ byLeg }) => unique(byLeg.map((trial) => canonical([trial?.verdict, trial?.outcome]))).length > 1,
  );
  return legs.length > 1 ? { legs, differing, alike: rows.length - differing.length } : undefined;
}

export function findingsByTrial({ findings }: Pick<Report, 'findings'>): Map<string, Finding[]> {
  const byTrial = new Map<string, Finding[]>();
  for (const finding of findings)
    for (const trial of finding.trials) byTrial.set(trial, [...(byTrial.get(trial) ?? []), finding]);
  return byTrial;
}
