import { groupBy, uniqueBy } from '../../model/data.ts';
import { count, listOf } from '../../model/words.ts';
import { aboutScenario, policyIn, valuesIn, WORDS } from '../glossary.ts';
import { compareLegs, describeOutcome, GLYPHS, type Grid, MARK_WORDS, MARKS, marksOf, type Row } from '../grid.ts';
import { type Markup, markup } from '../markup.ts';
import { type AnyReport, keyOf, type Report, type ReportTrial } from '../schema.ts';
import { aside, facts, hrefOf } from './parts.ts';

function link(trial: ReportTrial, markOf: Grid['markOf']): Markup {
  const [key, mark] = [keyOf(trial), markOf(trial)];
  const name = `${key}: ${MARK_WORDS[mark]}`;
  return markup`<a class="mark ${mark}" href="${hrefOf(key)}" aria-label="${name}" title="${name}">${GLYPHS[mark]}</a>`;
}

function rowGroup(report: Report, grid: Grid, rows: [Row, ...Row[]]): Markup {
  const [{ mode }] = rows;
  const lines = rows.map(({ label, manager, policy, cells }) => {
    const marks = cells.map(
      (cell) => markup`<td>${cell?.trials.map((trial) => link(trial, (one) => grid.markOf(one)))}</td>`,
    );
    return markup`<tr><th scope="row" title="${policyIn(report, manager, policy).explanation}">${label}</th>${marks}</tr>\n`;
  });
  return markup`<tbody><tr class="mode"><th scope="rowgroup" colspan="${grid.scenarios.length + 1}"><span>mode ${mode} <code class="quiet">${valuesIn(report, mode)}</code></span></th></tr>${lines}</tbody>`;
}

/** What the grid's rows and columns stand for. */
function legend(report: Report, grid: Grid): Markup {
  const scenarios = grid.scenarios.map((label) => ({ label, text: aboutScenario(label) ?? '' }));
  const policies = uniqueBy(grid.rows, ({ manager, policy }) => `${manager}:${policy}`).map(({ manager, policy }) => ({
    label: policy === 'default' ? manager : `${manager}:${policy}`,
    text: policyIn(report, manager, policy).explanation,
  }));
  return markup`<details id="legend"><summary>What the columns and rows mean</summary><h3>Scenarios</h3>${facts(scenarios)}
<h3>Managers</h3>${aside(WORDS.manager)}${facts(policies)}</details>`;
}

export function gridSection(report: Report, grid: Grid): Markup {
  const heads = grid.scenarios.map(
    (name) => markup`<th scope="col" title="${aboutScenario(name)}"><span>${name}</span></th>`,
  );
  const groups = [...groupBy(grid.rows, ({ mode }) => mode).values()].map((rows) => rowGroup(report, grid, rows));
  const options = MARKS.map((mark) => markup`<option value="${mark}">${MARK_WORDS[mark]}</option>`);
  const key = MARKS.toReversed().map(
    (mark) => markup`<span class="key"><span class="mark ${mark}">${GLYPHS[mark]}</span> ${MARK_WORDS[mark]}</span> `,
  );
  return markup`<h2 id="trials">Trials</h2>${aside(`${WORDS.trial} Arrow keys move in the grid, and Enter opens a trial.`)}
<div class="filters"><input id="words" type="search" placeholder="Filter by trial, rule, CRD or file" aria-label="Filter" autocomplete="off">
<select id="verdict" aria-label="Verdict" autocomplete="off"><option value="">any verdict</option>${options}</select>
<button type="button" id="clear" hidden>Clear</button> <span id="matches" role="status"></span></div>
<div id="overview"><div><div class="scroll"><table id="grid" role="grid" aria-label="Trials, by mode and manager and by scenario"><thead><tr><th scope="col">Manager</th>${heads}</tr></thead>
${groups}</table></div><p id="caption"></p></div><p>${key}</p>${legend(report, grid)}</div>`;
}

export function legsSection(report: AnyReport): Markup | undefined {
  const comparison = compareLegs(report);
  if (!comparison) return undefined;
  const { legs, differing, alike } = comparison;
  const cell = (trial?: ReportTrial): Markup =>
    markup`<td>${trial ? [link(trial, marksOf(report)), ` ${describeOutcome(trial.outcome, trial.steps)}`] : 'not run'}</td>`;
  const rows = differing.map(({ id, byLeg }) => markup`<tr><th scope="row">${id}</th>${byLeg.map(cell)}</tr>`);
  const table = markup`<div class="scroll"><table id="legs"><tr><th scope="col">Trial</th>${legs.map((leg) => markup`<th scope="col">${leg}</th>`)}</tr>${rows}</table></div>`;
  const same = `${rows.length > 0 ? count(alike, 'other trial') : 'Every trial'} came out the same in ${listOf(legs, 20)}.`;
  return markup`<h2>Compatibility</h2>${aside(WORDS.leg)}${rows.length > 0 && table}${alike > 0 && markup`<p>${same}</p>`}`;
}
