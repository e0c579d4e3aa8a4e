// What the terminal shows unless it is asked for everything: the errors and what to do, where the rest is, and the verdict.
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { unique } from '../model/data.ts';
import { clip, count, LOG_FOLLOWS, listOf, printable } from '../model/words.ts';
import type { Finding } from '../verdict/finding.ts';
import { isGrave, isOpen } from '../verdict/gate.ts';
import { outlineOf, type ReportCase } from './cases.ts';
import { briefRowsOf } from './charts.ts';
import { coveredBy } from './covered.ts';
import { NOTES_FILE } from './files.ts';
import { compareLegs, GLYPHS } from './grid.ts';
import { noticeOf } from './notice.ts';
import { type AnyReport, type ChartsReport, isCharts, isCheck, type Report, type WholeReport } from './schema.ts';
import {
  caseTitle,
  clipped,
  factText,
  findingHeading,
  inconclusiveText,
  legsText,
  paint,
  paragraph,
  type Screen,
  STYLES,
  verdictText,
} from './terminal.ts';
import { adviceOf, causeOf, type Fact, firstOf, operationsOf, reasonsOf } from './wording.ts';

/** A screen has 24, and the log of the run takes about 6. */
const ROWS = 18;
const LABEL_WIDTH = 10;
const LONGEST_DETAIL = 300;
const MOST_REASONS = 3;
const MOST_LISTED = 5;

/** How much is said of each finding. */
interface Room {
  /** The most lines for a warning that lets the gate pass. With no limit, it has its remedy too. */
  warningLines?: number;
  /** One detail is enough, and a trial's id stands in for the command that runs it again. */
  tight?: boolean;
}

type Part = string | false | undefined;
const lines = (parts: Part[]): string => parts.filter(Boolean).join('\n');
const blocks = (parts: Part[]): string => parts.filter(Boolean).join('\n\n');

/** How many rows a text takes, where the terminal folds a line that is too long. */
export function rowsIn(text: string, width: number): number {
  const plain = stripVTControlCharacters(text);
  return plain.split('\n').reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / width)), 0);
}

/** A detail that ends with a log keeps the last line that speaks of an error, since a program's shutdown fills the rest. */
function shortDetail(detail: string): string {
  const [first, ...log] = detail.split('\n');
  const telling = log.findLast((line) => /error|fatal|panic/i.test(line)) ?? log.at(-1);
  if (detail.length <= LONGEST_DETAIL || !telling || !first?.endsWith(LOG_FOLLOWS)) return clip(detail, LONGEST_DETAIL);
  return `${clip(first, LONGEST_DETAIL)}\n${clip(telling, LONGEST_DETAIL)}`;
}

/** What is wrong, what to do about it, and how to see it again. */
function withRemedy(screen: Screen, finding: Finding, { tight }: Room = {}): string {
  const { message, command, severity, trials, release } = finding;
  const details = tight ? finding.details.slice(0, 1) : firstOf(finding.details, 2);
  const [cause, trial] = [causeOf(finding), tight && !release && trials[0]];
  const facts: Fact[] = [
    ...adviceOf(finding),
    ...(cause ? [{ label: 'Cause', text: trial ? `${cause}, in ${trial}` : cause }] : []),
    ...(command && severity !== 'note' && !tight ? [{ label: 'Again', text: command, code: true }] : []),
  ];
  return lines([
    findingHeading(screen, finding),
    paragraph(screen, '  ', message),
    ...details.map((detail) => paragraph(screen, '  - ', shortDetail(detail))),
    ...facts.map((fact) => factText(screen, fact, severity, LABEL_WIDTH)),
  ]);
}

/** The message with its CRDs counted, where their names would push the explanation out of a line or two. */
function gistOf({ message, crds, hits }: Finding): string {
  const explanation = hits[0]?.explanation;
  return crds.length > 0 && explanation && message.endsWith(`: ${explanation}`)
    ? `${count(crds.length, 'CRD')}: ${explanation}`
    : message;
}

/** Whether a warning is an error's cause again, in trials where less came of it. */
function repeats(warning: Finding, error: Finding): boolean {
  const isAlike = (['rule', 'cause', 'release', 'message'] as const).every((key) => warning[key] === error[key]);
  return isAlike && warning.crds.length > 0 && warning.details.every((detail) => error.details.includes(detail));
}

function warningsText(screen: Screen, warnings: Finding[], errors: Finding[], room: Room): string {
  const most = room.warningLines;
  const subject = ({ release }: Finding): string => (release ? `${release}: ` : '');
  if (!most)
    return blocks(warnings.map((own) => withRemedy(screen, { ...own, message: subject(own) + own.message }, room)));
  const each = warnings.map((finding) => {
    if (errors.some((error) => repeats(finding, error)))
      return `${paint(screen, STYLES.warning, 'warning')} ${finding.rule}: ${finding.cause} as above, in ${count(finding.trials.length, 'other trial')}.`;
    const on = most > 2 && operationsOf(finding);
    const skipped = finding.hits.every(({ skips }) => skips)
      ? unique(finding.hits.flatMap(({ from }) => from ?? []))
      : [];
    const from = skipped.length > 0 ? ` from ${listOf(skipped)}` : '';
    // A message that names no CRD is general, and only a detail says what it is about.
    const about = finding.crds.length === 0 && finding.details[0] ? ` (${finding.details[0]})` : '';
    const text = `warning ${finding.rule}${on ? ` on ${on}` : ''}${from}: ${subject(finding)}${most > 2 ? finding.message : gistOf(finding)}${about}`;
    return clipped(screen, text, most).replace('warning', paint(screen, STYLES.warning, 'warning'));
  });
  return lines(most > 1 ? each : firstOf(each, MOST_LISTED));
}

/** Why trials have no answer, and what to do about it. */
export function unansweredText(screen: Screen, report: Report): string {
  const { trials, gate, problems } = report;
  const reasons = reasonsOf(report).inconclusive;
  const first = trials.find(({ reason, verdict }) => reason && verdict !== 'skipped');
  if (!first) return '';
  // A run that was stopped half way has nothing to put right.
  const wasStopped = problems.includes(first.reason ?? '') && trials.some(({ cluster }) => cluster);
  const excuse = gate.exitStatus === 3 && problems.length === 0 && !gate.allowInconclusive;
  const advice = `Put that right (see seatrial's docs/troubleshooting.md), and run again. To try one alone, add --trial=${first.id}${excuse ? '. To pass without an answer, add --allow-inconclusive' : ''}.`;
  return lines([
    ...firstOf(
      reasons.map((reason) => inconclusiveText(screen, reason)),
      MOST_REASONS,
    ),
    !wasStopped && factText(screen, { label: 'Remedy', text: advice, isRemedy: true }, 'warning', LABEL_WIDTH),
  ]);
}

const factsNamed = ({ facts }: ReportCase, ...labels: string[]): Fact[] =>
  facts.filter(({ label }) => labels.includes(label));

/** A case's errors, and why it has no answer. Empty where it has neither. */
function troubleText(screen: Screen, report: AnyReport, shown: ReportCase, room: Room): string {
  const grave = shown.findings.filter((finding) => isGrave(finding, report.gate));
  const findings = grave.map((finding) => withRemedy(screen, finding, room));
  if (!isCheck(report)) return blocks([...findings, unansweredText(screen, report)]);
  const open = report.findings.find((finding) => isOpen(finding) && finding.release === shown.heading?.name);
  if (grave.length === 0 && !open) return '';
  const facts = [...factsNamed(shown, 'Change', 'No answer'), ...(open ? adviceOf(open) : [])];
  return lines([
    caseTitle(screen, shown),
    ...facts.map((fact) => factText(screen, fact, 'warning', LABEL_WIDTH)),
    blocks(findings),
  ]);
}

/** The findings of one chart or one check. */
function findingsText(screen: Screen, report: AnyReport, room: Room): string {
  const { cases } = outlineOf(report);
  const all = cases.flatMap(({ findings }) => findings);
  const errors = all.filter((finding) => isGrave(finding, report.gate));
  const warnings = all.filter((finding) => !errors.includes(finding));
  const troubles = cases.map((shown) => troubleText(screen, report, shown, room));
  const releases = cases.flatMap((shown, index) => {
    const { heading, verdict } = shown;
    const change = factsNamed(shown, 'Change', 'Not tried', 'No answer').map(({ text }) => text);
    return heading && !troubles[index]
      ? paint(screen, STYLES[verdict], clipped(screen, `${GLYPHS[verdict]} ${heading.name}: ${change.join(' ')}`, 2))
      : [];
  });
  return blocks([
    ...troubles,
    warningsText(screen, warnings, errors, room),
    lines(firstOf(releases, troubles.some(Boolean) ? 1 : MOST_LISTED)),
    ...(report.allNotes ? cases.flatMap(({ notes }) => notes).map((note) => withRemedy(screen, note)) : []),
  ]);
}

/** The findings of each chart that has any, and then what became of the charts that have no report or no trouble. */
function chartsText(screen: Screen, report: ChartsReport, room: Room): string {
  const rows = briefRowsOf(report).map(({ chart, mark, result, status, report: own }) => {
    const findings = own && findingsText(screen, own, room);
    const text = `${GLYPHS[mark]} ${chart}: ${findings ? own.summary : result}`;
    const inFull = Boolean(findings) || status === 'unfinished';
    const title = paint(screen, STYLES[mark], inFull ? paragraph(screen, '', text) : clipped(screen, text, 2));
    return { inFull, text: lines([title, findings ?? '']) };
  });
  const rest = rows.flatMap(({ inFull, text }) => (inFull ? [] : text));
  return blocks([...rows.map(({ inFull, text }) => inFull && text), lines(firstOf(rest, MOST_LISTED))]);
}

function reportsIn(report: WholeReport): AnyReport[] {
  return isCharts(report) ? report.charts.flatMap(({ report: own }) => own ?? []) : [report];
}

/** Where the rest is. A path is never broken, so that it can be copied. */
export function filesText(report: WholeReport, dir: string, verbose = false): string {
  const reports = reportsIn(report);
  const notes = reports.flatMap(({ findings }) => findings).filter(({ severity }) => severity === 'note').length;
  return printable(
    lines([
      reports.some((own) => !isCheck(own) && noticeOf(own)) && `What to tell your users: ${join(dir, NOTES_FILE)}`,
      `Full report${notes > 0 ? `, with ${count(notes, 'note')}` : ''}: ${join(dir, 'report.html')}${verbose ? '' : ', or add --verbose'}`,
    ]),
  );
}

/** `files` says where the rest is. Findings get as much room as one screen has. */
export function toShortTerminal(report: WholeReport, screen: Screen, files = ''): string {
  const grave = reportsIn(report).flatMap((own) => own.findings.filter((finding) => isGrave(finding, own.gate))).length;
  const one = isCharts(report) ? undefined : report;
  const comparison = one && compareLegs(one);
  const ending = lines([
    comparison && comparison.differing.length > 0 && clipped(screen, legsText(screen, comparison), 2),
    one && grave === 0 && paragraph(screen, '', coveredBy(one)),
    files,
    one && paragraph(screen, '', outlineOf(one).closing ?? ''),
    verdictText(screen, report),
  ]);
  const textWith = (room: Room): string =>
    blocks([isCharts(report) ? chartsText(screen, report, room) : findingsText(screen, report, room), ending]);
  // Several errors take more than a screen, however little is said.
  if (grave > 1) return textWith({ warningLines: 2 });
  const rooms: Room[] =
    grave === 0
      ? [{}, { tight: true }, { warningLines: 4 }, { warningLines: 2 }]
      : [{ warningLines: 2 }, { warningLines: 2, tight: true }];
  return (
    rooms.map(textWith).find((text) => rowsIn(text, screen.width) <= ROWS) ?? textWith({ warningLines: 1, tight: true })
  );
}
