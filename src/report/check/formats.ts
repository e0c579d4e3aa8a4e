// A check's report, for the terminal and for each file.
import { count } from '../../model/words.ts';
import type { Formats } from '../files.ts';
import { GLYPHS } from '../grid.ts';
import { exampleOf, raisedBy } from '../harm.ts';
import { findingCard } from '../html/finding.ts';
import { page } from '../html/page.ts';
import { aside, facts, folded as foldedHtml } from '../html/parts.ts';
import { COPY_SCRIPT } from '../html/script.ts';
import { REPLAYING, stepItem } from '../html/step.ts';
import { junitOf } from '../junit.ts';
import { BUDGET, findingBlock, folded, ICONS } from '../markdown.ts';
import { code, text, within } from '../markdown-text.ts';
import { type Markup, markup } from '../markup.ts';
import { findingText, paint, paragraph, type Screen, STYLES } from '../terminal.ts';
import { type Fact, placeOf } from '../wording.ts';
import type { CheckReport } from './schema.ts';
import { destructionOf, othersOf, type Section, sectionsOf } from './wording.ts';

/** Without one, a section's own lines say why it has no answer. */
const shown = ({ findings }: Section): Section['findings'] =>
  findings.filter(({ rule, accepted }) => rule !== 'not-checked' || accepted);

/** A log is read from its end, so the worst comes last. */
export function checkText(report: CheckReport, screen: Screen): string {
  const lines = (own: Fact[]): string =>
    own.map(({ label, text: said }) => paragraph(screen, `  ${label}: `.padEnd(13), said)).join('\n');
  const sections = sectionsOf(report)
    .toReversed()
    .flatMap((section) => {
      const { release, verdict } = section;
      const title = paragraph(screen, `${GLYPHS[verdict]} `, `${release.kind} ${release.name}, in ${placeOf(release)}`);
      return [
        `${paint(screen, STYLES[verdict], paint(screen, 'bold', title))}\n${lines(section.facts)}`,
        ...shown(section)
          .toReversed()
          .map((finding) => findingText(screen, finding, exampleOf(finding, report))),
      ];
    });
  const verdict = paint(
    screen,
    STYLES[report.verdict],
    paragraph(screen, `${GLYPHS[report.verdict]} `, report.summary),
  );
  return [lines(othersOf(report)), ...sections, `${verdict}\n${paragraph(screen, '  ', destructionOf(report))}`].join(
    '\n\n',
  );
}

export function checkMarkdown(report: CheckReport): string {
  const list = (own: Fact[]): string[] => own.map((fact) => `- **${fact.label}:** ${text(fact.text)}`);
  const all = sectionsOf(report);
  const sections = all.map((section) => {
    const { release, verdict } = section;
    const blocksOf = (notes: boolean): string[] =>
      shown(section)
        .filter(({ severity }) => (severity === 'note') === notes)
        .map((finding) => findingBlock(finding, report));
    const notes = blocksOf(true);
    return [
      `### ${ICONS[verdict]} ${text(`${release.kind} ${release.name}`)} in ${code(placeOf(release))}`,
      list(section.facts).join('\n'),
      within(BUDGET.findings, blocksOf(false), '\n\n'),
      notes.length > 0 && folded(count(notes.length, 'note'), within(BUDGET.notes, notes, '\n\n')),
    ]
      .filter(Boolean)
      .join('\n\n');
  });
  return `${[
    `${ICONS[report.verdict]} **${text(report.summary)}**`,
    within(BUDGET.all - 2 * BUDGET.notice, sections, '\n\n'),
    `### The rest of the repository\n\n${within(BUDGET.notice, list(othersOf(report)), '\n')}`,
    `**${text(destructionOf(report))}**`,
  ]
    .filter(Boolean)
    .join('\n\n')}\n`;
}

function checkHtml(report: CheckReport): string {
  const sectionOf = (section: Section): Markup => {
    const { release, verdict, trials, findings } = section;
    const { manager = '', title = '', policy: values = '' } = release.after ?? release.before ?? {};
    const named = { modes: [], policies: [{ manager, name: 'yours', title, values, explanation: '' }] };
    const steps = trials.map((trial) => {
      const items = trial.steps.map((step) => stepItem(named, step, raisedBy(step, trial, findings), []));
      return markup`<div id="${trial.id}">${foldedHtml('What was done, step by step', items.length > 0 && markup`${REPLAYING}<ol>${items}</ol>`)}</div>`;
    });
    return markup`<section><h2 class="${verdict}">${GLYPHS[verdict]} ${release.kind} ${release.name}</h2>${aside(placeOf(release))}
${facts(section.facts)}${shown(section).map((finding) => findingCard(finding, report))}${steps}</section>\n`;
  };
  const body = markup`<h1 class="${report.verdict}">${GLYPHS[report.verdict]} ${report.summary}</h1>
${sectionsOf(report).map(sectionOf)}<h2>The rest of the repository</h2>${facts(othersOf(report))}<p><b>${destructionOf(report)}</b></p>`;
  return page('seatrial check', body, COPY_SCRIPT);
}

function checkJunit(report: CheckReport): string {
  const cases = sectionsOf(report).map((section) => {
    const { release, trials, verdict } = section;
    const reason = verdict === 'inconclusive' ? (release.unresolved ?? undefined) : undefined;
    return {
      suite: release.kind,
      name: release.name,
      seconds: trials.flatMap(({ steps }) => steps).reduce((sum, { seconds }) => sum + seconds, 0),
      findings: shown(section),
      output: section.facts.map((fact) => `${fact.label}: ${fact.text}`).join('\n'),
      ...(report.gate.allowInconclusive ? { skipped: reason } : { unknown: reason }),
    };
  });
  return junitOf('check', report, cases);
}

export const CHECK_FORMATS: Formats<CheckReport> = {
  'report.md': checkMarkdown,
  'report.html': checkHtml,
  'junit.xml': checkJunit,
};
