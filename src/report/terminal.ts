import { styleText } from 'node:util';
import wrapAnsi from 'wrap-ansi';
import type { Finding } from '../model/finding.ts';
import { clip, printable } from '../model/words.ts';
import { compareLegs, GLYPHS, type Grid, gridOf, MARKS, type Mark } from './grid.ts';
import type { Report } from './schema.ts';
import { coverageFacts, type Fact, factsOf, firstOf, pathsOf, placeOf, provenanceOf, reasonsOf } from './wording.ts';

export interface Screen {
  width: number;
  colour: boolean;
}

type Style = Parameters<typeof styleText>[0];

const STYLES: Record<Mark | Finding['severity'], Style> = {
  fail: 'red',
  error: 'red',
  inconclusive: 'magenta',
  warn: 'yellow',
  warning: 'yellow',
  note: 'cyan',
  pass: 'green',
  skipped: 'dim',
};

function paint({ colour }: Screen, style: Style, text: string): string {
  return colour ? styleText(style, text, { validateStream: false }) : text;
}

/** Wraps text after a label, and lines the rest up below it. */
export function paragraph(screen: Screen, label: string, text: string): string {
  const lines = wrapAnsi(printable(text), Math.max(20, screen.width - label.length), { hard: true }).split('\n');
  return lines.map((line, index) => (index === 0 ? label : ' '.repeat(label.length)) + line).join('\n');
}

export function findingText(screen: Screen, finding: Finding): string {
  const { severity, rule, message, details } = finding;
  const heading = `${paint(screen, STYLES[severity], severity)} ${paint(screen, 'bold', rule)}`;
  const place = printable(placeOf(finding));
  const fits = severity.length + rule.length + place.length + 3 <= screen.width;
  return [
    place && fits ? `${heading}  ${paint(screen, 'dim', place)}` : heading,
    ...(place && !fits ? [paint(screen, 'dim', paragraph(screen, '  ', place))] : []),
    paragraph(screen, '  ', message),
    ...firstOf(details, 5).map((detail) => paragraph(screen, '  - ', detail)),
    ...factsOf(finding).map(({ label, text, code }) => {
      const start = `  ${label}: `.padEnd(12);
      // A command that is broken across lines cannot be pasted.
      return code ? start + printable(text) : paragraph(screen, start, text);
    }),
  ].join('\n');
}

export function factsText(screen: Screen, title: string, facts: Fact[]): string {
  const lines = facts.map(({ label, text }) =>
    paragraph({ ...screen, width: screen.width - 2 }, '  ', `${label}: ${text}`).replaceAll('\n', '\n  '),
  );
  return facts.length > 0 ? [paint(screen, 'bold', title), ...lines].join('\n') : '';
}

function gridText(screen: Screen, { scenarios, rows }: Grid): string {
  const width = Math.min(
    Math.max(...rows.map(({ label }) => label.length)) + 4,
    screen.width - 2 * scenarios.length - 22,
  );
  const lines = scenarios.map((name, index) => ' '.repeat(width) + paint(screen, 'dim', '│ '.repeat(index)) + name);
  for (const [index, { mode, label, cells }] of rows.entries()) {
    if (mode !== rows[index - 1]?.mode) lines.push(paint(screen, 'bold', `mode ${mode}`));
    const marks = cells.map((cell) =>
      cell ? paint(screen, STYLES[cell.mark], GLYPHS[cell.mark]) : paint(screen, 'dim', '·'),
    );
    lines.push(`  ${clip(printable(label), width - 3)}`.padEnd(width) + marks.join(' '));
  }
  const used = MARKS.filter((mark) => rows.some(({ cells }) => cells.some((cell) => cell?.mark === mark)));
  const legend = used
    .toReversed()
    .map((mark) => `${paint(screen, STYLES[mark], GLYPHS[mark])} ${mark === 'note' ? 'pass, with a note' : mark}`);
  return [...lines, '', [...legend, '· no trial'].join('  ')].join('\n');
}

/** The findings, the grid, and last, where the eye lands, the verdict. */
export function toTerminal(report: Report, screen: Screen): string {
  const { inconclusive, leftOut } = reasonsOf(report);
  const differing = compareLegs(report)?.differing.map(({ id }) => id) ?? [];
  const blocks = [
    // The worst come last, nearest to the verdict, since a long log is read from its end.
    ...report.findings.toReversed().map((finding) => findingText(screen, finding)),
    ...inconclusive
      .slice(0, 10)
      .map(
        ({ label, text }) =>
          `${paint(screen, STYLES.inconclusive, 'inconclusive')} ${printable(label)}\n${paragraph(screen, '  ', text)}`,
      ),
    report.trials.length > 0 && gridText(screen, gridOf(report)),
    factsText(screen, 'Upgrade paths', pathsOf(report)),
    factsText(screen, 'What was exercised', coverageFacts(report.coverage)),
    differing.length > 0 && paragraph(screen, 'The legs differ in: ', firstOf(differing, 10).join(', ')),
    leftOut.length > 0 &&
      paragraph(screen, 'Left out: ', `trials where ${leftOut.map(({ text }) => text).join(', and where ')}.`),
    paragraph(screen, '', provenanceOf(report).join(' ')),
    paint(screen, STYLES[report.verdict], paragraph(screen, `${GLYPHS[report.verdict]} `, report.summary)),
  ];
  return blocks.filter(Boolean).join('\n\n');
}
