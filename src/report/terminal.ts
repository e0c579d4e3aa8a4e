import { styleText } from 'node:util';
import wrapAnsi from 'wrap-ansi';
import { clip, linesOfRemedy, listOf, printable } from '../model/words.ts';
import type { Finding } from '../verdict/finding.ts';
import { outlineOf, type ReportCase } from './cases.ts';
import { briefRowsOf, rowsOf } from './charts.ts';
import { firstLines } from './diff.ts';
import { valuesIn } from './glossary.ts';
import { type Comparison, compareLegs, GLYPHS, gridOf, MARK_WORDS, MARKS, type Mark } from './grid.ts';
import { exampleOf, titleOf } from './harm.ts';
import type { LinkedFinding } from './links.ts';
import { NOTICE_TITLE, type Notice, noticeOf } from './notice.ts';
import {
  type AnyReport,
  type ChartsReport,
  isCharts,
  type Report,
  type ResourceChange,
  type WholeReport,
} from './schema.ts';
import { type Fact, factsOf, firstOf, operationsOf, placeOf, reasonsOf } from './wording.ts';

export interface Screen {
  width: number;
  colour: boolean;
}

type Style = Parameters<typeof styleText>[0];

export const STYLES: Record<Mark | Finding['severity'], Style> = {
  fail: 'red',
  error: 'red',
  inconclusive: 'magenta',
  warn: 'yellow',
  warning: 'yellow',
  note: 'cyan',
  pass: 'green',
  skipped: 'dim',
};

export function paint({ colour }: Screen, style: Style, text: string): string {
  return colour ? styleText(style, text, { validateStream: false }) : text;
}

/** Wraps text after a label, and lines the rest up below it. */
export function paragraph(screen: Screen, label: string, text: string): string {
  const lines = wrapAnsi(printable(text), Math.max(20, screen.width - label.length), { hard: true }).split('\n');
  return lines.map((line, index) => (index === 0 ? label : ' '.repeat(label.length)) + line).join('\n');
}

const INDENTED = '\n  ';
const roomIn = ({ width }: Screen): number => Math.max(20, width - 3);

/** Wraps text, with its later lines indented. */
export function wrapped(screen: Screen, text: string): string {
  return wrapAnsi(printable(text).replace(/\s+/g, ' '), roomIn(screen), { hard: true }).replaceAll('\n', INDENTED);
}

/** As `wrapped`, cut off after so many lines. */
export function clipped(screen: Screen, text: string, most: number): string {
  const [all, room] = [wrapped(screen, text).split(INDENTED), roomIn(screen)];
  if (all.length <= most) return all.join(INDENTED);
  const [last = '', next = ''] = all.slice(most - 1);
  // A long word, such as a field's path, is often all that a line has to say.
  const end = last.length < room * 0.7 ? `${last} ${next}`.slice(0, room).toWellFormed() : last;
  return `${[...all.slice(0, most - 1), end].join(INDENTED)}…`;
}

const DIFF_STYLES: Record<string, Style> = { '-': 'red', '+': 'green', '!': 'yellow' };

function changeLines(screen: Screen, change: ResourceChange): string[] {
  const diff = firstLines(change.diff, 10).map((line) => {
    const text = clip(printable(line).replaceAll('\n', ' '), screen.width - 4);
    return `    ${paint(screen, DIFF_STYLES[line.charAt(0)] ?? 'dim', text)}`;
  });
  return [paragraph(screen, '  ', `${titleOf(change)}${diff.length > 0 ? ':' : '.'}`), ...diff];
}

export function findingHeading(screen: Screen, finding: Finding): string {
  const { severity, rule } = finding;
  const operations = printable(operationsOf(finding));
  const on = operations && ` on ${operations}`;
  const heading = `${paint(screen, STYLES[severity], severity)} ${paint(screen, 'bold', rule)}${on}`;
  const place = printable(placeOf(finding));
  if (!place) return heading;
  return severity.length + rule.length + on.length + place.length + 3 <= screen.width
    ? `${heading}  ${paint(screen, 'dim', place)}`
    : `${heading}\n  ${paint(screen, 'dim', place)}`;
}

export function factText(screen: Screen, fact: Fact, severity: Finding['severity'], labelWidth = 12): string {
  const { label, text, code, lines, url, isRemedy } = fact;
  const start = `  ${label}: `.padEnd(labelWidth);
  if (lines) return start + lines.map(printable).join(`\n${' '.repeat(start.length)}`);
  // A command that is broken across lines cannot be pasted.
  const parts = isRemedy ? linesOfRemedy(text) : [{ text: url ?? text, paste: code }];
  const line = parts
    .map((part, index) => {
      const before = index === 0 ? start : ' '.repeat(start.length + (part.paste ? 2 : 0));
      return part.paste ? before + printable(part.text) : paragraph(screen, before, part.text);
    })
    .join('\n');
  return isRemedy && severity !== 'note' ? paint(screen, 'bold', line) : line;
}

export function findingText(screen: Screen, finding: LinkedFinding, example?: ResourceChange): string {
  return [
    findingHeading(screen, finding),
    paragraph(screen, '  ', finding.message),
    ...firstOf(finding.details, 5).map((detail) => paragraph(screen, '  - ', detail)),
    ...(example ? changeLines(screen, example) : []),
    ...factsOf(finding).map((fact) => factText(screen, fact, finding.severity)),
  ].join('\n');
}

export function factsText(screen: Screen, title: string, facts: Fact[]): string {
  const lines = facts.map(({ label, text }) =>
    paragraph({ ...screen, width: screen.width - 2 }, '  ', `${label}: ${text}`).replaceAll('\n', '\n  '),
  );
  return facts.length > 0 ? [paint(screen, 'bold', title), ...lines].join('\n') : '';
}

function noticeText(screen: Screen, { paths, topics, closing }: Notice): string {
  const advice = topics
    .flatMap(({ title, causes }) => causes.map((cause) => ({ title, ...cause })))
    .flatMap(({ title, reason, items, advice: own }) => [
      paragraph(screen, '  ', `${title}. ${reason}`),
      ...items.map((item) => paragraph(screen, '    ', item)),
      ...own.flatMap(({ text, commands }) => [
        paragraph(screen, '  - ', text),
        ...commands.map((command) => `      ${printable(command)}`),
      ]),
    ]);
  const lines = [...paths, closing].map((line) => paragraph(screen, '  ', line));
  return [paint(screen, 'bold', NOTICE_TITLE), ...lines, ...advice].join('\n');
}

export function legsText(screen: Screen, { legs, differing }: Comparison): string {
  return differing.length > 0
    ? paragraph(
        screen,
        'The legs differ in: ',
        firstOf(
          differing.map(({ id }) => id),
          10,
        ).join(', '),
      )
    : paragraph(screen, '', `Every trial came out the same in ${listOf(legs, 20)}.`);
}

function gridText(screen: Screen, report: Report): string {
  const { scenarios, rows } = gridOf(report);
  const width = Math.min(
    Math.max(...rows.map(({ label }) => label.length)) + 4,
    screen.width - 2 * scenarios.length - 22,
  );
  const lines = scenarios.map((name, index) => ' '.repeat(width) + paint(screen, 'dim', '│ '.repeat(index)) + name);
  for (const [index, { mode, label, cells }] of rows.entries()) {
    const values = valuesIn(report, mode);
    if (mode !== rows[index - 1]?.mode)
      lines.push(paint(screen, 'bold', paragraph(screen, 'mode ', `${mode}${values && ` (${values})`}`)));
    const marks = cells.map((cell) =>
      cell ? paint(screen, STYLES[cell.mark], GLYPHS[cell.mark]) : paint(screen, 'dim', '·'),
    );
    lines.push(`  ${clip(printable(label), width - 3)}`.padEnd(width) + marks.join(' '));
  }
  const used = MARKS.filter((mark) => rows.some(({ cells }) => cells.some((cell) => cell?.mark === mark)));
  const legend = used.toReversed().map((mark) => `${paint(screen, STYLES[mark], GLYPHS[mark])} ${MARK_WORDS[mark]}`);
  return [...lines, '', [...legend, '· no trial'].join('  ')].join('\n');
}

export function caseTitle(screen: Screen, { heading, verdict }: ReportCase): string | undefined {
  const title =
    heading && paragraph(screen, `${GLYPHS[verdict]} `, `${heading.kind} ${heading.name}, in ${heading.place}`);
  return title && paint(screen, STYLES[verdict], paint(screen, 'bold', title));
}

export function inconclusiveText(screen: Screen, { label, text }: Fact): string {
  return `${paint(screen, STYLES.inconclusive, 'inconclusive')} ${printable(label)}\n${paragraph(screen, '  ', text)}`;
}

function caseText(screen: Screen, report: AnyReport, shown: ReportCase): (string | undefined)[] {
  const title = caseTitle(screen, shown);
  const lines = shown.facts.map(({ label, text }) => paragraph(screen, `  ${label}: `.padEnd(13), text));
  return [
    title && [title, ...lines].join('\n'),
    ...shown.notes.map((note) => findingText(screen, note)),
    ...shown.inconclusive.map((reason) => inconclusiveText(screen, reason)),
    ...shown.findings.map((finding) => findingText(screen, finding, exampleOf(finding, report))),
  ];
}

export function verdictText(screen: Screen, { verdict, summary }: WholeReport): string {
  return paint(screen, STYLES[verdict], paragraph(screen, `${GLYPHS[verdict]} `, summary));
}

/** Each chart's own report, and then a line for each. */
function chartsText(screen: Screen, report: ChartsReport, files: string): string {
  const reports = rowsOf(report).flatMap(({ chart, report: own }) =>
    own ? `${paint(screen, 'bold', paragraph(screen, '== ', chart))}\n\n${toTerminal(own, screen)}` : [],
  );
  const lines = briefRowsOf(report).map(({ chart, mark, result }) =>
    paint(screen, STYLES[mark], paragraph(screen, `  ${GLYPHS[mark]} `, `${chart}: ${result}`)),
  );
  const overview = lines.length > 0 ? [[paint(screen, 'bold', 'Charts'), ...lines].join('\n')] : [];
  return [...reports, ...overview, files, verdictText(screen, report)].filter(Boolean).join('\n\n');
}

/** Everything, for `--verbose`. A log is read from its end, so the background comes first. `files` says where the reports are. */
export function toTerminal(report: WholeReport, screen: Screen, files = ''): string {
  if (isCharts(report)) return chartsText(screen, report, files);
  const { provenance, cases, background, closing, chart } = outlineOf(report);
  const [comparison, notice, leftOut = []] = [
    compareLegs(report),
    chart && noticeOf(chart),
    chart && reasonsOf(chart).leftOut,
  ];
  const blocks = [
    paragraph(screen, '', provenance.join(' ')),
    chart && chart.trials.length > 0 && gridText(screen, chart),
    comparison && legsText(screen, comparison),
    leftOut.length > 0 &&
      paragraph(screen, 'Left out: ', `trials where ${leftOut.map(({ text }) => text).join(', and where ')}.`),
    ...background.map(({ title, facts }) => factsText(screen, title, facts)),
    notice && noticeText(screen, notice),
    ...cases.flatMap((shown) => caseText(screen, report, shown)),
    [files, closing && paragraph(screen, '', closing), verdictText(screen, report)].filter(Boolean).join('\n'),
  ];
  return blocks.filter(Boolean).join('\n\n');
}
