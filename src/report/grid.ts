import { canonical, groupBy, unique } from '../model/data.ts';
import type { Finding } from '../model/finding.ts';
import { count, listOf } from '../model/words.ts';
import { SCENARIO_NAMES } from '../scenarios/scenarios.ts';
import { keyOf, type Report, type ReportTrial } from './schema.ts';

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

export interface Cell {
  mark: Mark;
  /** More than one where the scenario has several targets. */
  trials: ReportTrial[];
}

export interface Row {
  mode: string;
  /** Manager and policy, and the leg where there is one. */
  label: string;
  cells: (Cell | undefined)[];
}

export interface Grid {
  scenarios: string[];
  rows: Row[];
  markOf(trial: ReportTrial): Mark;
}

/** Modes and policies against scenarios, as every format shows them. */
export function gridOf({ trials, findings }: Report): Grid {
  const noted = new Set(findings.filter(({ rule }) => rule !== 'stand-in-crd').flatMap((finding) => finding.trials));
  const markOf = (trial: ReportTrial): Mark =>
    trial.verdict === 'pass' && noted.has(keyOf(trial)) ? 'note' : trial.verdict;
  const present = unique(trials.map(({ scenario }) => scenario));
  const scenarios = unique([...SCENARIO_NAMES.filter((name) => present.includes(name)), ...present]);
  const labelOf = ({ manager, policy, leg }: ReportTrial): string =>
    `${manager}${policy === 'default' ? '' : `:${policy}`}${leg ? ` @${leg}` : ''}`;
  const rows = [...groupBy(trials, (trial) => `${trial.mode}/${labelOf(trial)}`).values()].map((own): Row => {
    const byScenario = groupBy(own, ({ scenario }) => scenario);
    const cells = scenarios.map((scenario) => {
      const members = byScenario.get(scenario);
      return (
        members && {
          trials: members,
          mark: MARKS.find((mark) => members.some((trial) => markOf(trial) === mark)) ?? 'pass',
        }
      );
    });
    return { mode: own[0].mode, label: labelOf(own[0]), cells };
  });
  return { scenarios, rows, markOf };
}

/** A trial's outcome in a few words. */
export function describeOutcome(outcome: ReportTrial['outcome']): string {
  if (!outcome) return 'no outcome';
  const states = (of: Record<string, string>, noun: string): string[] =>
    [...groupBy(Object.values(of), String)].map(([state, members]) => `${count(members.length, noun)} ${state}`);
  const samples = unique(Object.values(outcome.samples));
  return [
    outcome.succeeded ? 'succeeded' : 'failed',
    ...(outcome.release ? [`release ${outcome.release}`] : []),
    ...states(outcome.crds, 'CRD'),
    ...(samples.length > 0 ? [`samples ${listOf(samples, 6)}`] : []),
    ...(outcome.drift ? [`drift ${outcome.drift}`] : []),
  ].join(', ');
}

export interface Comparison {
  legs: string[];
  /** The trials whose verdict or outcome is not the same in every leg. */
  differing: { id: string; byLeg: (ReportTrial | undefined)[] }[];
  alike: number;
}

export function compareLegs({ trials }: Report): Comparison | undefined {
  const legs = unique(trials.flatMap(({ leg }) => leg ?? []));
  const rows = [...groupBy(trials, ({ id }) => id)].map(([id, own]) => ({
    id,
    byLeg: legs.map((leg) => own.find((trial) => trial.leg === leg)),
  }));
  const differing = rows.filter(
    ({ byLeg }) => unique(byLeg.map((trial) => canonical([trial?.verdict, trial?.outcome]))).length > 1,
  );
  return legs.length > 1 ? { legs, differing, alike: rows.length - differing.length } : undefined;
}

export function findingsByTrial({ findings }: Report): Map<string, Finding[]> {
  const byTrial = new Map<string, Finding[]>();
  for (const finding of findings)
    for (const trial of finding.trials) byTrial.set(trial, [...(byTrial.get(trial) ?? []), finding]);
  return byTrial;
}
