import { byText, canonical, groupBy, unique, uniqueBy } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import type { Gate } from '../model/settings.ts';
import { listOf } from '../model/words.ts';
import { joinCoverage } from '../verdict/coverage.ts';
import type { Hit } from '../verdict/finding.ts';
import { hitsIn } from '../verdict/findings.ts';
import { decide } from '../verdict/gate.ts';
import { answersIn } from './again.ts';
import { pathsIn, withCommands } from './build.ts';
import { MARKS } from './grid.ts';
import { withRuleUrls } from './links.ts';
import { withAcceptEntries } from './meant.ts';
import {
  type AnyReport,
  type CheckedRelease,
  type CheckReport,
  isCheck,
  type Report,
  type ReportTrial,
} from './schema.ts';
import { summarized } from './summary.ts';

export interface Stored {
  file: string;
  report: AnyReport;
}

export type MergeOptions = Partial<Gate> & { notes?: boolean };

function assertAgree(parts: Stored[], what: string, of: (report: AnyReport) => unknown): void {
  const [first, other] = uniqueBy(parts, ({ report }) => canonical(of(report)));
  if (first && other) throw new BadInput(`${other.file} does not belong with ${first.file}: they differ in ${what}`);
}

/** What is missing from one leg. What does not belong in it is bad input. */
function gapsIn(parts: [Stored, ...Stored[]], name: string): string[] {
  assertAgree(parts, 'their plan', ({ planDigest }) => planDigest);
  assertAgree(parts, 'the number of shards', ({ shard }) => shard?.count);
  for (const [first, again] of groupBy(parts, ({ report }) => String(report.shard?.index)).values()) {
    if (again) throw new BadInput(`${again.file} repeats ${first.file}`);
  }
  const [{ report }] = parts;
  const total = report.shard?.count ?? 1;
  const missing = Array.from({ length: total }, (_shard, index) => index + 1).filter(
    (index) => !parts.some((part) => (part.report.shard?.index ?? 1) === index),
  );
  if (missing.length > 0)
    return [`shard ${listOf(missing.map(String), 10)} of ${total} is missing${name && ` from ${name}`}`];
  const found = new Set(parts.flatMap((part) => answersIn(part.report).map(({ key }) => key))).size;
  return found < report.plannedTrials
    ? [`${report.plannedTrials - found} of the planned trials are missing${name && ` from ${name}`}`]
    : [];
}

function joinCharts(first: Report, reports: Report[], trials: ReportTrial[]): Report {
  const all = <T>(of: (report: Report) => T[]): T[] => uniqueBy(reports.flatMap(of), canonical);
  const coverages = reports.flatMap(({ coverage }) => coverage ?? []);
  return {
    ...first,
    policies: all(({ policies }) => policies),
    leftOut: all(({ leftOut }) => leftOut),
    coverage: coverages.length === reports.length ? joinCoverage(coverages) : null,
    paths: pathsIn(trials),
  };
}

/** Where legs differ about a release, the worst of them stands for it. */
function joinChecks(first: CheckReport, reports: CheckReport[]): CheckReport {
  const rank = ({ verdict }: CheckedRelease): number => MARKS.indexOf(verdict ?? 'skipped');
  const releases = groupBy(
    reports.flatMap((report) => report.releases),
    ({ name }) => name,
  );
  const all = (key: keyof CheckReport['destroyed']): string[] =>
    unique(reports.flatMap(({ destroyed }) => destroyed[key])).sort();
  return {
    ...first,
    releases: [...releases.values()]
      .map((alike) => alike.reduce((a, b) => (rank(b) < rank(a) ? b : a)))
      .sort((a, b) => byText(a.name, b.name)),
    files: [
      ...groupBy(
        reports.flatMap(({ files }) => files),
        ({ file }) => file,
      ).values(),
    ].map((alike) => alike.find(({ outcome }) => outcome === 'not-checked') ?? alike[0]),
    destroyed: { crds: all('crds'), resources: all('resources'), data: all('data'), damaged: all('damaged') },
  };
}

/** Joins the reports of one chart or one change: the shards of a run, and runs that differ in their versions or cluster. */
export function mergeReports(parts: [Stored, ...Stored[]], given: MergeOptions, problems: string[] = []): AnyReport {
  assertAgree(parts, 'the command that wrote them', isCheck);
  assertAgree(parts, 'the chart', (report) => isCheck(report) || report.chart.digest);
  assertAgree(parts, 'the previous chart', (report) => isCheck(report) || report.from?.digest);
  assertAgree(parts, 'the change', (report) => isCheck(report) && report.planDigest);
  const [{ report: first }] = parts;
  const reports = parts.map(({ report }) => report);
  const keys = unique(reports.flatMap(({ environment }) => Object.keys(environment)));
  const telling = keys.filter((key) => reports.some(({ environment }) => environment[key] !== first.environment[key]));
  const nameOf = ({ environment }: AnyReport): string =>
    telling.map((key) => `${key}-${environment[key] ?? 'none'}`).join('_');
  const legs = [...groupBy(parts, ({ report }) => nameOf(report))].sort(([a], [b]) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );

  const inLeg = <T extends Pick<Hit, 'trial'>>(hit: T, leg: string): T =>
    leg && hit.trial ? { ...hit, trial: `${hit.trial}@${leg}` } : hit;
  const trials = legs.flatMap(([leg, own]) =>
    own.flatMap(({ report }) => report.trials.map((trial) => ({ ...trial, leg: leg || trial.leg }))),
  );
  const strictest = (['warning', 'error', 'never'] as const).find((level) =>
    reports.some(({ gate }) => gate.failOn === level),
  );
  const gate = {
    failOn: given.failOn ?? strictest ?? 'error',
    allowInconclusive: given.allowInconclusive ?? reports.every((report) => report.gate.allowInconclusive),
  };
  const uses = groupBy(
    reports.flatMap(({ accepts }) => accepts),
    ({ entry }) => entry,
  );
  const joined = {
    wholePlan: reports.every(({ wholePlan }) => wholePlan),
    environment: Object.fromEntries(Object.entries(first.environment).filter(([key]) => !telling.includes(key))),
    problems: unique([
      ...legs.flatMap(([leg, own]) => gapsIn(own, leg)),
      ...problems,
      ...reports.flatMap((report) => report.problems),
    ]),
    remarks: unique(reports.flatMap(({ remarks }) => remarks)),
    allNotes: given.notes ?? (reports.some(({ allNotes }) => allNotes) || undefined),
    accepts: [...uses].map(([entry, own]) => ({ entry, matched: own.some(({ matched }) => matched) })),
    trials: trials.sort((a, b) => a.position - b.position),
    silenced: reports.flatMap((report) => report.silenced.map((hit) => inLeg(hit, nameOf(report)))),
  };
  const hits = reports.flatMap((report) =>
    report.findings
      .filter(({ rule }) => rule !== 'unused-accept')
      .flatMap(hitsIn)
      .map((hit) => inLeg(hit, nameOf(report))),
  );
  const particular = isCheck(first)
    ? joinChecks(first, reports.filter(isCheck))
    : joinCharts(
        first,
        reports.flatMap((report) => (isCheck(report) ? [] : report)),
        joined.trials,
      );
  // Each trial and finding comes from a report of the same kind.
  const whole = { ...particular, ...joined, shard: null, merged: true } as AnyReport;
  const { findings, verdict, exitStatus } = decide(
    { ...joined, hits, answers: answersIn(whole), whole: joined.wholePlan },
    gate,
  );
  // A release that got no trial has its command in its findings alone.
  const commands = new Map(
    reports.flatMap((report) => report.findings.map(({ release, command }) => [release, command])),
  );
  const byRelease = findings.toSorted((a, b) => byText(a.release ?? '', b.release ?? ''));
  const commanded = byRelease.map((finding) => ({
    ...finding,
    command: (finding.release && commands.get(finding.release)) || null,
  }));
  const merged = summarized({
    ...whole,
    verdict,
    gate: { ...gate, exitStatus },
    // The parts may come from a fork, so their own links are not taken over.
    findings: withRuleUrls(withCommands(commanded, joined.trials)),
  } as AnyReport);
  return isCheck(merged) ? withAcceptEntries(merged) : merged;
}
