import { groupBy, uniqueBy } from '../model/data.ts';
import { clip, count, linesOfRemedy } from '../model/words.ts';
import { scenariosCalled } from '../scenarios/scenarios.ts';
import type { Finding } from '../verdict/finding.ts';
import { type Outline, outlineOf, type ReportCase } from './cases.ts';
import { briefRowsOf, rowsOf } from './charts.ts';
import { firstLines } from './diff.ts';
import { aboutScenario, policyIn, valuesIn, valuesOf, WORDS } from './glossary.ts';
import { compareLegs, describeOutcome, type Grid, gridOf, type Mark, type Row } from './grid.ts';
import { exampleOf, titleOf } from './harm.ts';
import { RULE_DOCS } from './html/assets.ts';
import { type LinkedFinding, rulePlace } from './links.ts';
import { code, codeBlock, text, within } from './markdown-text.ts';
import { notesOf } from './notes.ts';
import { NOTICE_TITLE, noticeOf } from './notice.ts';
import { noticeMarkdown } from './notice-markdown.ts';
import { type AnyReport, type ChartsReport, isCharts, type Report, type WholeReport } from './schema.ts';
import { describeMode, type Fact, factsOf, firstOf, operationsOf, placeOf, reasonsOf } from './wording.ts';

/** Each part's share of a pull request comment's 65,536 characters. A job summary may be far larger. */
export const BUDGET = {
  all: 64_000,
  findings: 20_000,
  notice: 6000,
  notes: 5000,
  table: 5000,
  grid: 6000,
  small: 2400,
};

/** Room for a heading, and for the lines that say what was left out. */
const LAST_LINES = 200;

export const ICONS: Record<Mark | Finding['severity'], string> = {
  fail: '❌',
  error: '❌',
  inconclusive: '❓',
  warn: '⚠️',
  warning: '⚠️',
  note: 'ℹ️',
  pass: '✅',
  skipped: '➖',
};

function table(header: string[], rows: string[][], budget = BUDGET.table): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  return `${line(header)}\n${line(header.map(() => '---'))}\n${within(budget, rows.map(line), '\n')}`;
}

export function folded(title: string, body: string): string {
  return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}

/** The rule is explained in place, since only a workflow knows an address for the docs. */
function docsBlock({ rule, ruleUrl }: LinkedFinding): string {
  const rest = ruleUrl ? `[${text(rulePlace({ rule }))}](<${ruleUrl}>)` : 'report.html';
  return folded(`Docs: ${rule}`, `${RULE_DOCS[rule]?.opening ?? ''}\n\nThere is an example in ${rest}.`);
}

export function findingBlock(finding: LinkedFinding, report: Pick<Report, 'trials'>): string {
  const [place, operations, example] = [placeOf(finding), operationsOf(finding), exampleOf(finding, report)];
  const details = firstOf(finding.details, 5).map((detail) => `- ${text(detail)}`);
  const facts = factsOf(finding)
    .filter((fact) => fact.text !== rulePlace(finding))
    .map((fact) => {
      const parts = fact.isRemedy ? linesOfRemedy(fact.text) : [{ text: fact.text, paste: fact.code }];
      return `- **${fact.label}:** ${parts.map((part) => (part.paste ? code : text)(part.text)).join('<br>')}`;
    });
  const blocks = [
    `#### ${ICONS[finding.severity]} ${finding.rule}${operations && ` on ${text(operations)}`}${place && ` in ${code(place)}`}`,
    text(finding.message),
    details.join('\n'),
    example &&
      codeBlock('diff', [`# ${titleOf(example)}`, ...firstLines(example.diff, 10).map((line) => clip(line, 300))]),
    facts.join('\n'),
    finding.severity !== 'note' && docsBlock(finding),
  ];
  return blocks.filter(Boolean).join('\n\n');
}

/** What the grid's names stand for. */
function glossary(report: Report): string {
  const { scenarios, rows } = gridOf(report);
  const policies = uniqueBy(rows, ({ manager, policy }) => `${manager}:${policy}`);
  const lines = [
    ...[WORDS.trial, WORDS.mode, WORDS.manager, WORDS.keep].map(text),
    ...scenarios.map((name) => `**${text(name)}**: ${text(aboutScenario(name) ?? '')}`),
    ...policies.map(
      ({ manager, policy }) =>
        `**${text(`${manager}:${policy}`)}**: ${text(policyIn(report, manager, policy).explanation)}`,
    ),
  ];
  return folded(
    'What the columns and rows mean',
    within(
      BUDGET.table,
      lines.map((line) => `- ${line}`),
      '\n',
    ),
  );
}

function gridTable(report: Report, { scenarios, rows: all }: Grid, columns: string[]): string {
  const rows = all
    .map((row) => ({ ...row, cells: columns.map((name) => row.cells[scenarios.indexOf(name)]) }))
    .filter(({ cells }) => cells.some(Boolean));
  const troubled = (row: Row): boolean =>
    row.cells.some((cell) => cell && ['fail', 'inconclusive', 'warn'].includes(cell.mark));
  // Where the rows cannot all fit, those with trouble come first.
  const ordered = rows.length > 60 ? [...rows.filter(troubled), ...rows.filter((row) => !troubled(row))] : rows;
  const body = ordered.flatMap(({ mode, label, cells }, index) => [
    ...(mode === ordered[index - 1]?.mode ? [] : [[`**mode ${text(mode)}** ${text(valuesIn(report, mode))}`.trim()]]),
    [text(label), ...cells.map((cell) => (cell ? ICONS[cell.mark] : ''))],
  ]);
  return table(['Manager', ...columns.map((name) => `<sub>${text(name)}</sub>`)], body, BUDGET.grid);
}

/** Side by side, all the scenarios would run off the page, so the drifts have a table of their own. */
function gridTables(report: Report): string {
  const grid = gridOf(report);
  const parts = groupBy(grid.scenarios, (name) => String(scenariosCalled('drift').includes(name)));
  const legend = '✅ pass · ℹ️ pass, with a note · ⚠️ warning · ❌ error · ❓ inconclusive · ➖ skipped';
  return [...[...parts.values()].map((columns) => gridTable(report, grid, columns)), legend, glossary(report)].join(
    '\n\n',
  );
}

function legsTable(report: AnyReport): string[] {
  const comparison = compareLegs(report);
  if (!comparison) return [];
  const { legs, differing, alike } = comparison;
  const rows = differing.map(({ id, byLeg }) => [
    text(id),
    ...byLeg.map((trial) =>
      trial ? `${ICONS[trial.verdict]} ${text(describeOutcome(trial.outcome, trial.steps))}` : 'not run',
    ),
  ]);
  const same = `${count(alike, 'trial')} came out the same in ${text(legs.join(', '))}.`;
  return ['### Compatibility', ...(rows.length > 0 ? [table(['Trial', ...legs.map(text)], rows)] : []), same];
}

function factList(facts: Fact[], budget = BUDGET.small): string {
  return within(
    budget,
    facts.map((fact) => `- **${text(fact.label)}:** ${text(fact.text)}`),
    '\n',
  );
}

type Blocks = (string | false | undefined)[];

const joined = (budget: number, blocks: Blocks): string =>
  within(
    budget,
    blocks.filter((block): block is string => Boolean(block)),
    '\n\n',
  );

function caseBlock(
  report: AnyReport,
  { heading, verdict, facts, findings, inconclusive, ...shown }: ReportCase,
  room: number,
): string {
  const { notes, folded: common } = notesOf(shown.notes, report);
  const blocksOf = (budget: number, some: Finding[]): string =>
    joined(
      budget,
      some.map((finding) => findingBlock(finding, report)),
    );
  return joined(room, [
    heading
      ? `### ${ICONS[verdict]} ${text(`${heading.kind} ${heading.name}`)} in ${code(heading.place)}`
      : findings.length > 0 && '### Findings',
    factList(facts, BUDGET.notes),
    blocksOf(Math.min(BUDGET.findings, room - LAST_LINES), findings),
    inconclusive.length > 0 && `### Inconclusive\n\n${factList(inconclusive)}`,
    notes.length > 0 && folded(count(notes.length, 'note'), blocksOf(BUDGET.notes, notes)),
    common && text(common),
  ]);
}

function planBlocks(report: Report): Blocks {
  const { leftOut } = reasonsOf(report);
  const modes = report.modes.map((mode) => {
    const values = valuesOf(mode);
    return `- **${text(mode.name)}**${values && ` (${code(values)})`}: ${text(describeMode(mode))}`;
  });
  return [
    report.trials.length > 0 && `### Trials\n\n${gridTables(report)}`,
    within(BUDGET.small, modes, '\n'),
    leftOut.length > 0 && folded(`${count(report.leftOut.length, 'trial')} left out`, factList(leftOut)),
  ];
}

/** For `check`: what would be destroyed, and which release is safe. */
function answersBlock({ closing, losses, cases }: Outline): string {
  const lines = losses.map((loss) => `- ${text(loss)}`);
  const rows = cases.flatMap(({ heading, verdict, answer }) =>
    heading && answer ? [[text(heading.name), `${ICONS[verdict]} **${answer.word}**: ${text(answer.why)}.`]] : [],
  );
  return joined(BUDGET.all, [
    closing && `**${text(closing)}**`,
    within(BUDGET.small, lines, '\n'),
    rows.length > 0 && table(['Release', 'Is the change safe?'], rows),
  ]);
}

/** What follows the verdict. Where room is short, the findings get it first. */
function bodyOf(report: AnyReport, room: number): Blocks {
  const outline = outlineOf(report);
  const { provenance, cases, background, chart } = outline;
  const notice = chart && noticeOf(chart);
  const forCases = Math.min(room, BUDGET.all - 2 * BUDGET.notice);
  return [
    answersBlock(outline),
    joined(
      forCases,
      cases.map((shown) => caseBlock(report, shown, room - LAST_LINES)),
    ),
    notice && `### ${NOTICE_TITLE}\n\n${noticeMarkdown(notice, BUDGET.notice)}`,
    ...background.map(({ title, facts }) => `### ${title}\n\n${factList(facts, BUDGET.table)}`),
    ...legsTable(report),
    ...(chart ? planBlocks(chart) : []),
    text(provenance.join(' ')),
  ];
}

/** A table of the charts, and then each one's own report. One that passes is folded, and gets the room that is left. */
function chartBlocks(report: ChartsReport): Blocks {
  const lines = briefRowsOf(report).map(({ chart, mark, result }) => [`${ICONS[mark]} ${text(chart)}`, text(result)]);
  const overview = lines.length > 0 ? table(['Chart', 'Result'], lines, BUDGET.findings) : '';
  const rows = rowsOf(report).filter((row) => row.report);
  let left = BUDGET.all - BUDGET.small - overview.length;
  const sections = rows.map(({ chart, mark, report: own }, index) => {
    const sharers = rows.slice(index).filter((row) => (row.mark === 'pass') === (mark === 'pass')).length;
    const room = left / sharers - 2 * LAST_LINES;
    if (!own || room < 2 * LAST_LINES) return false;
    const body = joined(room, bodyOf(own, room - LAST_LINES));
    const section = `## ${ICONS[mark]} ${text(chart)}\n\n${mark === 'pass' ? folded('Its report', body) : body}`;
    left -= section.length;
    return section;
  });
  return [overview, ...sections];
}

export function toMarkdown(report: WholeReport): string {
  const body = isCharts(report) ? chartBlocks(report) : bodyOf(report, BUDGET.all);
  return `${joined(BUDGET.all, [`${ICONS[report.verdict]} **${text(report.summary)}**`, ...body])}\n`;
}
