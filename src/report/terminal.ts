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
import { notesOf } from './notes.ts';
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

const DIFF_STYLES: Record<string, Style> = { '-': 'red', '+': 'green', '!': 'yellow' };

function changeLines(screen: Screen, change: ResourceChange): string[] {
  const diff = firstLines(change.diff, 10).map((line) => {
    const text = clip(printable(line).replaceAll('\n', ' '), screen.width - 4);
    return `    ${paint(screen, DIFF_STYLES[line.charAt(0)] ?? 'dim', text)}`;
  });
  return [paragraph(screen, '  ', `${titleOf(change)}${diff.length > 0 ? ':' : '.'}`), ...diff];
}

export function findingText(screen: Screen, finding: LinkedFinding, example?: ResourceChange): string {
  const { severity, rule, message, details } = finding;
  const operations = printable(operationsOf(finding));
  const on = operations && ` on ${operations}`;
  const heading = `${paint(screen, STYLES[severity], severity)} ${paint(screen, 'bold', rule)}${on}`;
  const place = printable(placeOf(finding));
  const fits = severity.length + rule.length + on.length + place.length + 3 <= screen.width;
  return [
    place && fits ? `${heading}  ${paint(screen, 'dim', place)}` : heading,
    ...(place && !fits ? [paint(screen, 'dim', paragraph(screen, '  ', place))] : []),
    paragraph(screen, '  ', message),
    ...firstOf(details, 5).map((detail) => paragraph(screen, '  - ', detail)),
    ...(example ? changeLines(screen, example) : []),
    ...factsOf(finding).map(({ label, text, code, lines, url, isRemedy }) => {
      const start = `  ${label}: `.padEnd(12);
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
    }),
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
      paragraph(screen, '  ', `${title}. ${reason} ${items.join(', ')}`.trim()),
      ...own.flatMap(({ text, commands }) => [
        paragraph(screen, '  - ', text),
        ...commands.map((command) => `      ${printable(command)}`),
      ]),
    ]);
  const lines = [...paths, closing].map((line) => paragraph(screen, '  ', line));
  return [paint(screen, 'bold', NOTICE_TITLE), ...lines, ...advice].join('\n');
}

function legsText(screen: Screen, { legs, differing }: Comparison): string {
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

function caseText(
  screen: Screen,
  report: AnyReport,
  { heading, verdict, facts, ...shown }: ReportCase,
): (string | undefined)[] {
  const { notes, folded } = notesOf(shown.notes, report);
  const worstLast = (findings: Finding[]): string[] =>
    findings.toReversed().map((finding) => findingText(screen, finding, exampleOf(finding, report)));
  const title =
    heading && paragraph(screen, `${GLYPHS[verdict]} `, `${heading.kind} ${heading.name}, in ${heading.place}`);
  const lines = facts.map(({ label, text }) => paragraph(screen, `  ${label}: `.padEnd(13), text));
  return [
    title && [paint(screen, STYLES[verdict], paint(screen, 'bold', title)), ...lines].join('\n'),
    folded && paint(screen, 'dim', paragraph(screen, '', folded)),
    ...worstLast(notes),
    ...shown.inconclusive
      .slice(0, 10)
      .map(
        ({ label, text }) =>
          `${paint(screen, STYLES.inconclusive, 'inconclusive')} ${printable(label)}\n${paragraph(screen, '  ', text)}`,
      ),
    ...worstLast(shown.findings),
  ];
}

function verdictText(screen: Screen, { verdict, summary }: WholeReport): string {
  return paint(screen, STYLES[verdict], paragraph(screen, `${GLYPHS[verdict]} `, summary));
}

/** Each chart's own report, and then a line for each. */
function chartsText(screen: Screen, report: ChartsReport): string {
  const reports = rowsOf(report).flatMap(({ chart, report: own }) =>
    own ? `${paint(screen, 'bold', paragraph(screen, '== ', chart))}\n\n${toTerminal(own, screen)}` : [],
  );
  const lines = briefRowsOf(report).map(({ chart, mark, result }) =>
    paint(screen, STYLES[mark], paragraph(screen, `  ${GLYPHS[mark]} `, `${chart}: ${result}`)),
  );
  const overview = lines.length > 0 ? [[paint(screen, 'bold', 'Charts'), ...lines.toReversed()].join('\n')] : [];
  return [...reports.toReversed(), ...overview, verdictText(screen, report)].join('\n\n');
}

/** A log is read from its end, where the eye lands. So the background comes first, and errors and the verdict last. */
export function toTerminal(report: WholeReport, screen: Screen): string {
  if (isCharts(report)) return chartsText(screen, report);
  const { provenance, cases, background, closing, chart } = outlineOf(report);
  const [comparison, notice, leftOut = []] = [
    compareLegs(report),
    chart && noticeOf(chart),
    chart && reasonsOf(chart).leftOut,
  ];
  const verdict = verdictText(screen, report);
  const blocks = [
    paragraph(screen, '', provenance.join(' ')),
    chart && chart.trials.length > 0 && gridText(screen, chart),
    comparison && legsText(screen, comparison),
    leftOut.length > 0 &&
      paragraph(screen, 'Left out: ', `trials where ${leftOut.map(({ text }) => text).join(', and where ')}.`),
    ...background.map(({ title, facts }) => factsText(screen, title, facts)),
    notice && noticeText(screen, notice),
    ...cases.toReversed().flatMap((shown) => caseText(screen, report, shown)),
    closing ? `${verdict}\n${paragraph(screen, '  ', closing)}` : verdict,
  ];
  return blocks.filter(Boolean).join('\n\n');
}
