import { canonical, groupBy, unique, uniqueBy } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import type { Hit } from '../model/finding.ts';
import type { Gate } from '../model/settings.ts';
import { listOf } from '../model/words.ts';
import { joinCoverage } from '../verdict/coverage.ts';
import { hitsIn } from '../verdict/findings.ts';
import { decide } from '../verdict/gate.ts';
import { answersIn } from './again.ts';
import { pathsIn, withCommands } from './build.ts';
import { forTestCluster } from './describe.ts';
import { withRuleUrls } from './links.ts';
import type { Report } from './schema.ts';
import { summarize } from './summary.ts';
import { commandOf } from './wording.ts';

export interface Stored {
  file: string;
  report: Report;
}

function assertAgree(parts: Stored[], what: string, of: (report: Report) => unknown): void {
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
  const found = new Set(parts.flatMap((part) => part.report.trials.map(({ id }) => id))).size;
  return found < report.plannedTrials
    ? [`${report.plannedTrials - found} of the planned trials are missing${name && ` from ${name}`}`]
    : [];
}

/** Joins one chart's reports: the shards of a run, and runs that differ in their versions or cluster. */
export function mergeReports(
  parts: [Stored, ...Stored[]],
  given: Partial<Gate> & { notes?: boolean },
  problems: string[] = [],
): Report {
  assertAgree(parts, 'the chart', ({ chart }) => chart.digest);
  assertAgree(parts, 'the previous chart', ({ from }) => from?.digest);
  const [{ report: first }] = parts;
  const reports = parts.map(({ report }) => report);
  const keys = unique(reports.flatMap(({ environment }) => Object.keys(environment)));
  const telling = keys.filter((key) => reports.some(({ environment }) => environment[key] !== first.environment[key]));
  const nameOf = ({ environment }: Report): string =>
    telling.map((key) => `${key}-${environment[key] ?? 'none'}`).join('_');
  const legs = [...groupBy(parts, ({ report }) => nameOf(report))].sort(([a], [b]) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );

  const inLeg = <T extends Pick<Hit, 'trial'>>(hit: T, leg: string): T =>
    leg && hit.trial ? { ...hit, trial: `${hit.trial}@${leg}` } : hit;
  const trials = legs.flatMap(([leg, own]) =>
    own.flatMap(({ report }) =>
      report.trials.map((trial) => ({
        ...forTestCluster(trial),
        leg: leg || trial.leg,
        command: commandOf(trial, report.rerun),
      })),
    ),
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
    policies: uniqueBy(
      reports.flatMap(({ policies = [] }) => policies),
      canonical,
    ),
    leftOut: uniqueBy(
      reports.flatMap(({ leftOut }) => leftOut),
      canonical,
    ),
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
  const answers = answersIn(joined.trials);
  const { findings, verdict, exitStatus } = decide({ ...joined, hits, answers, whole: joined.wholePlan }, gate);
  const report: Report = {
    ...first,
    ...joined,
    shard: null,
    merged: true,
    coverage: reports.every(({ coverage }) => coverage)
      ? joinCoverage(reports.flatMap(({ coverage }) => coverage ?? []))
      : null,
    paths: pathsIn(joined.trials),
    verdict,
    gate: { ...gate, exitStatus },
    // The parts may come from a fork, so their own links are not taken over.
    findings: withRuleUrls(withCommands(findings, joined.trials)),
  };
  return { ...report, summary: summarize(report) };
}
