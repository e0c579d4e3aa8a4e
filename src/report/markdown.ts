import { groupBy } from '../model/data.ts';
import type { Finding } from '../model/finding.ts';
import { clip, count, printable } from '../model/words.ts';
import { scenariosCalled } from '../scenarios/scenarios.ts';
import { compareLegs, describeOutcome, type Grid, gridOf, type Mark, type Row } from './grid.ts';
import type { Report } from './schema.ts';
import { coverageFacts, describeMode, factsOf, firstOf, pathsOf, placeOf, provenanceOf, reasonsOf } from './wording.ts';

/** Each part's share of a pull request comment's 65,536 characters. A job summary may be far larger. */
const BUDGET = { findings: 22_000, notes: 10_000, table: 8000, grid: 6000, small: 3000 };

const ICONS: Record<Mark | Finding['severity'], string> = {
  fail: '❌',
  error: '❌',
  inconclusive: '❓',
  warn: '⚠️',
  warning: '⚠️',
  note: 'ℹ️',
  pass: '✅',
  skipped: '➖',
};

/** Text that stays text: no markup, link, mention or table cell comes of it. */
function text(raw: string): string {
  return clip(printable(raw), 1500)
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]|~#$!]|^[-+=]|(?<=^\d+)[.)]/g, '\\$&')
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/@|:(?=\/\/)|(?<=www)\./gi, '$&&#8203;');
}

function code(raw: string): string {
  const line = clip(printable(raw), 1500).replace(/\s+/g, ' ');
  const fence = '`'.repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence} ${line} ${fence}`;
}

/** As many of the parts as fit, and a line for the rest. */
function within(budget: number, parts: string[], separator: string): string {
  let used = 0;
  const shown = parts.filter((part) => (used += part.length) <= budget);
  return (
    shown.join(separator) +
    (shown.length < parts.length ? `\n\n${parts.length - shown.length} more are in report.html.` : '')
  );
}

function table(header: string[], rows: string[][], budget = BUDGET.table): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  return `${line(header)}\n${line(header.map(() => '---'))}\n${within(budget, rows.map(line), '\n')}`;
}

function folded(title: string, body: string): string {
  return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}

function findingBlock(finding: Finding): string {
  const place = placeOf(finding);
  const items = [
    ...firstOf(finding.details, 5).map((detail) => `- ${text(detail)}`),
    ...factsOf(finding).map((fact) => `- **${fact.label}:** ${(fact.code ? code : text)(fact.text)}`),
  ];
  return [
    `#### ${ICONS[finding.severity]} ${finding.rule}${place && ` in ${code(place)}`}`,
    text(finding.message),
    items.join('\n'),
  ].join('\n\n');
}

function gridTable({ scenarios, rows: all }: Grid, columns: string[]): string {
  const rows = all
    .map((row) => ({ ...row, cells: columns.map((name) => row.cells[scenarios.indexOf(name)]) }))
    .filter(({ cells }) => cells.some(Boolean));
  const troubled = (row: Row): boolean =>
    row.cells.some((cell) => cell && ['fail', 'inconclusive', 'warn'].includes(cell.mark));
  // Where the rows cannot all fit, those with trouble come first.
  const ordered = rows.length > 60 ? [...rows.filter(troubled), ...rows.filter((row) => !troubled(row))] : rows;
  const body = ordered.flatMap(({ mode, label, cells }, index) => [
    ...(mode === ordered[index - 1]?.mode ? [] : [[`**mode ${text(mode)}**`]]),
    [text(label), ...cells.map((cell) => (cell ? ICONS[cell.mark] : ''))],
  ]);
  return table(['Manager', ...columns.map((name) => `<sub>${text(name)}</sub>`)], body, BUDGET.grid);
}

/** Side by side, all the scenarios would run off the page, so the drifts have a table of their own. */
function gridTables(report: Report): string {
  const grid = gridOf(report);
  const parts = groupBy(grid.scenarios, (name) => String(scenariosCalled('drift').includes(name)));
  const legend = '✅ pass · ℹ️ pass, with a note · ⚠️ warning · ❌ error · ❓ inconclusive · ➖ skipped';
  return [...[...parts.values()].map((columns) => gridTable(grid, columns)), legend].join('\n\n');
}

function legsTable(report: Report): string[] {
  const comparison = compareLegs(report);
  if (!comparison) return [];
  const { legs, differing, alike } = comparison;
  const rows = differing.map(({ id, byLeg }) => [
    text(id),
    ...byLeg.map((trial) => (trial ? `${ICONS[trial.verdict]} ${text(describeOutcome(trial.outcome))}` : 'not run')),
  ]);
  const same = `${count(alike, 'trial')} came out the same in ${text(legs.join(', '))}.`;
  return ['### Compatibility', ...(rows.length > 0 ? [table(['Trial', ...legs.map(text)], rows)] : []), same];
}

export function toMarkdown(report: Report): string {
  const { inconclusive, leftOut } = reasonsOf(report);
  const list = (facts: typeof leftOut): string =>
    within(
      BUDGET.small,
      facts.map((fact) => `- ${text(fact.label)}: ${text(fact.text)}`),
      '\n',
    );
  const notes = report.findings.filter(({ severity }) => severity === 'note');
  const others = report.findings.filter(({ severity }) => severity !== 'note');
  const modes = report.modes.map((mode) => `- **${text(mode.name)}**: ${text(describeMode(mode))}`);
  const paths = pathsOf(report).map((fact) => [text(fact.label), text(fact.text)]);
  const exercised = coverageFacts(report.coverage);
  const blocks = [
    `${ICONS[report.verdict]} **${text(report.summary)}**`,
    others.length > 0 && `### Findings\n\n${within(BUDGET.findings, others.map(findingBlock), '\n\n')}`,
    inconclusive.length > 0 && `### Inconclusive\n\n${list(inconclusive)}`,
    notes.length > 0 && folded(count(notes.length, 'note'), within(BUDGET.notes, notes.map(findingBlock), '\n\n')),
    paths.length > 0 && `### Upgrade paths\n\n${table(['From', 'To this release'], paths, BUDGET.small)}`,
    exercised.length > 0 && `### What was exercised\n\n${list(exercised)}`,
    ...legsTable(report),
    report.trials.length > 0 && `### Trials\n\n${gridTables(report)}`,
    within(BUDGET.small, modes, '\n'),
    leftOut.length > 0 && folded(`${count(report.leftOut.length, 'trial')} left out`, list(leftOut)),
    text(provenanceOf(report).join(' ')),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
