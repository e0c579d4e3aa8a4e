import { groupBy } from '../model/data.ts';
import type { Gate } from '../model/settings.ts';
import type { Finding } from '../verdict/finding.ts';
import { failsGate, isOpen } from '../verdict/gate.ts';
import { outlineOf, type ReportCase } from './cases.ts';
import { rowsOf } from './charts.ts';
import { describeOutcome, findingsByTrial } from './grid.ts';
import { type Markup, markup } from './markup.ts';
import {
  type AnyReport,
  type ChartsReport,
  isCharts,
  keyOf,
  type Report,
  type ReportTrial,
  type WholeReport,
} from './schema.ts';

interface TestCase {
  suite: string;
  name: string;
  seconds: number;
  findings: Finding[];
  output: string;
  unknown?: string;
  skipped?: string;
}

const secondsOf = (trials: ReportTrial[]): number =>
  trials.flatMap(({ steps }) => steps).reduce((sum, { seconds }) => sum + seconds, 0);

/** A changed release is one test, and each trial of a chart is one. */
function testsOf(report: AnyReport, { heading, verdict, facts, trials, ...shown }: ReportCase, gate: Gate): TestCase[] {
  const findings = [...shown.findings, ...shown.notes];
  const output = facts.map(({ label, text }) => `${label}: ${text}`).join('\n');
  const unanswered = (reason: string | null | false, skipped = false): Partial<TestCase> =>
    reason ? { [skipped || gate.allowInconclusive ? 'skipped' : 'unknown']: reason } : {};
  if (heading) {
    const open = report.findings.find((finding) => finding.release === heading.name && isOpen(finding));
    const reason = verdict === 'inconclusive' && (open?.details[0] ?? null);
    return [
      { suite: heading.kind, name: heading.name, seconds: secondsOf(trials), findings, output, ...unanswered(reason) },
    ];
  }
  const byTrial = findingsByTrial({ findings });
  // What fails the gate must fail a test, even where no trial is to blame.
  const others = findings.filter((finding) => finding.trials.length === 0 && failsGate([finding], gate));
  return [
    ...trials.map((trial) => ({
      suite: `${trial.mode}/${trial.manager}:${trial.policy}`,
      name: keyOf(trial),
      seconds: secondsOf([trial]),
      findings: byTrial.get(keyOf(trial)) ?? [],
      output: describeOutcome(trial.outcome, trial.steps),
      ...unanswered(trial.reason, trial.verdict === 'skipped'),
    })),
    ...others.map((finding) => ({ suite: 'chart', name: finding.rule, seconds: 0, findings: [finding], output: '' })),
  ];
}

/** With the gate off, an error is still a failed test. */
function gateOf({ gate }: Pick<Report, 'gate'>): Gate {
  return { ...gate, failOn: gate.failOn === 'never' ? 'error' : gate.failOn };
}

interface Judged extends TestCase {
  classname: string;
  failure?: Finding;
}

const WHOLE_RUN = { suite: 'chart', name: 'run', seconds: 0, findings: [], output: '' };

function testsIn(report: AnyReport): Judged[] {
  const { cases, chart } = outlineOf(report);
  const gate = gateOf(report);
  const tests: TestCase[] = [
    ...cases.flatMap((entry) => testsOf(report, entry, gate)),
    ...report.problems.map((unknown) => ({ ...WHOLE_RUN, unknown })),
  ];
  return tests.map((entry) => ({
    ...entry,
    classname: chart?.chart.name ?? 'check',
    failure: entry.findings.find((finding) => failsGate([finding], gate)),
  }));
}

/** A chart that has no trials to show is one test: an error if it had to be tried, and otherwise skipped. */
function testsOfCharts(report: ChartsReport): Judged[] {
  const tests = rowsOf(report).flatMap(({ chart, status, result, report: own }) => {
    const whole = { ...WHOLE_RUN, [status === 'unfinished' ? 'unknown' : 'skipped']: result };
    return [...(own ? testsIn(own) : []), ...(status === 'tried' ? [] : [whole])].map((entry) => ({
      ...entry,
      classname: chart,
      suite: `${chart}: ${entry.suite}`,
    }));
  });
  return [...tests, ...report.problems.map((unknown) => ({ ...WHOLE_RUN, classname: 'charts', unknown }))];
}

export function toJunit(report: WholeReport): string {
  const counts = (cases: Judged[]): Markup => {
    const passed = cases.filter((entry) => !entry.failure);
    const [errors, skipped] = [passed.filter(({ unknown }) => unknown), passed.filter((entry) => entry.skipped)];
    return markup`tests="${cases.length}" failures="${cases.length - passed.length}" errors="${errors.length}" skipped="${skipped.length}"`;
  };
  const testCase = (entry: Judged): Markup => {
    const { failure: failed, classname } = entry;
    const said = entry.findings
      .map(({ severity, rule, message, remedy }) => `${severity} ${rule}: ${message} ${remedy}`)
      .join('\n');
    const result = failed
      ? markup`<failure type="${failed.rule}" message="${failed.message}">${said}</failure>`
      : (entry.unknown && markup`<error type="inconclusive" message="${entry.unknown}"/>`) ||
        (entry.skipped && markup`<skipped message="${entry.skipped}"/>`);
    const output = [entry.output, failed ? '' : said].filter(Boolean).join('\n');
    return markup`    <testcase classname="${classname}" name="${entry.name}" time="${entry.seconds.toFixed(2)}">${result}<system-out>${output}</system-out></testcase>\n`;
  };
  const cases = isCharts(report) ? testsOfCharts(report) : testsIn(report);
  const suites = [...groupBy(cases, ({ suite }) => suite)].map(
    ([name, some]) => markup`  <testsuite name="${name}" ${counts(some)}>\n${some.map(testCase)}  </testsuite>\n`,
  );
  return markup`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="seatrial" ${counts(cases)}>\n${suites}</testsuites>\n`
    .source;
}
