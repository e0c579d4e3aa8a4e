import { groupBy } from '../model/data.ts';
import type { Finding } from '../model/finding.ts';
import type { Gate } from '../model/settings.ts';
import { failsGate } from '../verdict/gate.ts';
import { describeOutcome, findingsByTrial } from './grid.ts';
import { type Markup, markup } from './markup.ts';
import { keyOf, type Report } from './schema.ts';

interface TestCase {
  suite: string;
  name: string;
  seconds: number;
  findings: Finding[];
  output: string;
  unknown?: string;
  skipped?: string;
}

function casesOf(report: Report, gate: Gate): TestCase[] {
  const byTrial = findingsByTrial(report);
  const trials = report.trials.map((trial): TestCase => {
    const excused = trial.verdict === 'skipped' || report.gate.allowInconclusive;
    return {
      suite: `${trial.mode}/${trial.manager}:${trial.policy}`,
      name: keyOf(trial),
      seconds: trial.steps.reduce((sum, { seconds }) => sum + seconds, 0),
      findings: byTrial.get(keyOf(trial)) ?? [],
      output: describeOutcome(trial.outcome),
      ...(trial.reason && (excused ? { skipped: trial.reason } : { unknown: trial.reason })),
    };
  });
  // What fails the gate must fail a test, even where no trial is to blame.
  const others = report.findings.filter((finding) => finding.trials.length === 0 && failsGate([finding], gate));
  return [
    ...trials,
    ...others.map((finding) => ({ suite: 'chart', name: finding.rule, seconds: 0, findings: [finding], output: '' })),
  ];
}

/** With the gate off, an error is still a failed test. */
function gateOf({ gate }: Pick<Report, 'gate'>): Gate {
  return { ...gate, failOn: gate.failOn === 'never' ? 'error' : gate.failOn };
}

export function toJunit(report: Report): string {
  return junitOf(report.chart.name, report, casesOf(report, gateOf(report)));
}

export function junitOf(classname: string, report: Pick<Report, 'gate' | 'problems'>, own: TestCase[]): string {
  const gate = gateOf(report);
  const failure = ({ findings }: TestCase): Finding | undefined =>
    findings.find((finding) => failsGate([finding], gate));
  const counts = (cases: TestCase[]): Markup => {
    const passed = cases.filter((entry) => !failure(entry));
    const [errors, skipped] = [passed.filter(({ unknown }) => unknown), passed.filter((entry) => entry.skipped)];
    return markup`tests="${cases.length}" failures="${cases.length - passed.length}" errors="${errors.length}" skipped="${skipped.length}"`;
  };
  const testCase = (entry: TestCase): Markup => {
    const failed = failure(entry);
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
  const unfinished = { suite: 'chart', name: 'run', seconds: 0, findings: [], output: '' };
  const cases = [...own, ...report.problems.map((unknown) => ({ ...unfinished, unknown }))];
  const suites = [...groupBy(cases, ({ suite }) => suite)].map(
    ([name, some]) => markup`  <testsuite name="${name}" ${counts(some)}>\n${some.map(testCase)}  </testsuite>\n`,
  );
  return markup`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="seatrial" ${counts(cases)}>\n${suites}</testsuites>\n`
    .source;
}
