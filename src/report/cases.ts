// A report as every format shows it: a list of cases, and what goes before and after them.

import { releaseOf } from '../model/chart.ts';
import { isOpen, type Verdict } from '../verdict/gate.ts';
import { MARKS } from './grid.ts';
import type { LinkedFinding } from './links.ts';
import { type Answer, answerOf, destructionOf, filesOf, lossesOf, othersOf, releaseFacts } from './release-wording.ts';
import {
  type AnyReport,
  type CheckedRelease,
  type CheckReport,
  isCheck,
  type Report,
  type ReportTrial,
} from './schema.ts';
import { coverageFacts, type Fact, lightFacts, pathsOf, placeOf, provenanceOf, reasonsOf } from './wording.ts';

export interface ReportCase {
  /** Absent for a chart, which is its report's only case. */
  heading?: { kind: string; name: string; place: string };
  verdict: Verdict;
  /** For a release: whether its change is safe, in words. */
  answer?: Answer;
  facts: Fact[];
  /** The worst first, and the notes apart. */
  findings: LinkedFinding[];
  notes: LinkedFinding[];
  /** Why trials have no answer, where `facts` does not say. */
  inconclusive: Fact[];
  trials: ReportTrial[];
  /** What its trials' modes and policies stand for. */
  names: Pick<Report, 'modes' | 'policies'>;
}

export interface Outline {
  title: string;
  /** What was judged, and on what. */
  provenance: string[];
  /** The worst first. */
  cases: ReportCase[];
  /** What bounds the result. */
  background: { title: string; facts: Fact[] }[];
  /** For `check`: how much would be destroyed. */
  closing?: string;
  /** Each thing that `closing` counts. */
  losses: string[];
  /** For the parts that only a chart's report has, such as the grid. */
  chart?: Report;
}

const parted = (all: LinkedFinding[]): Pick<ReportCase, 'findings' | 'notes'> => ({
  findings: all.filter(({ severity }) => severity !== 'note'),
  notes: all.filter(({ severity }) => severity === 'note'),
});

function chartOutline(report: Report): Outline {
  const { chart, verdict, findings, trials } = report;
  return {
    title: `${chart.name} ${releaseOf(chart)}`,
    provenance: provenanceOf(report),
    cases: [
      { verdict, facts: [], ...parted(findings), inconclusive: reasonsOf(report).inconclusive, trials, names: report },
    ],
    background: [
      { title: 'What was exercised', facts: [...coverageFacts(report.coverage), ...lightFacts(report)] },
      { title: 'Upgrade paths', facts: pathsOf(report) },
    ].filter(({ facts }) => facts.length > 0),
    losses: [],
    chart: report,
  };
}

function releaseCase(report: CheckReport, release: CheckedRelease, verdict: Verdict): ReportCase {
  const { kind, name, before, after } = release;
  const trials = report.trials.filter((trial) => trial.release === name);
  const findings = report.findings.filter((finding) => finding.release === name);
  const { manager = '', title = '', policy: values = '' } = after ?? before ?? {};
  const policy = {
    manager,
    title,
    values,
    name: trials[0]?.policy ?? '',
    explanation: `${title} with ${values || 'its default settings'}.`,
  };
  return {
    heading: { kind, name, place: placeOf(release) },
    verdict,
    answer: answerOf(release, findings, trials),
    facts: releaseFacts(release, trials),
    // Its facts say why it has no answer.
    ...parted(findings.filter((finding) => !isOpen(finding))),
    inconclusive: [],
    trials,
    names: { modes: [], policies: [policy] },
  };
}

export function outlineOf(report: AnyReport): Outline {
  if (!isCheck(report)) return chartOutline(report);
  return {
    title: 'check',
    provenance: [],
    cases: report.releases
      .flatMap((release) => (release.verdict ? releaseCase(report, release, release.verdict) : []))
      .sort((a, b) => MARKS.indexOf(a.verdict) - MARKS.indexOf(b.verdict)),
    background: [
      { title: 'The files that changed', facts: filesOf(report) },
      { title: 'The rest of the repository', facts: othersOf(report) },
    ].filter(({ facts }) => facts.length > 0),
    closing: destructionOf(report),
    losses: lossesOf(report),
  };
}
