import { createHash } from 'node:crypto';
import type { Finding } from '../model/finding.ts';
import { count } from '../model/words.ts';
import { compareLegs, describeOutcome, findingsByTrial, GLYPHS, type Grid, gridOf, MARKS } from './grid.ts';
import { SCRIPT, STYLE } from './html-assets.ts';
import { Markup, markup } from './markup.ts';
import { keyOf, type Report, type ReportStep, type ReportTrial } from './schema.ts';
import {
  coverageFacts,
  describeMode,
  type Fact,
  factsOf,
  firstOf,
  pathsOf,
  placeOf,
  provenanceOf,
  reasonsOf,
} from './wording.ts';

/** Each trial's element id, by its key. */
type Anchors = Map<string, string>;

const list = (items: string[]): Markup | false =>
  items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`;
const facts = (entries: Fact[]): Markup =>
  markup`<dl>${entries.map(({ label, text, code }) => markup`<dt>${label}</dt><dd>${code ? markup`<code>${text}</code>` : text}</dd>`)}</dl>`;
const section = (title: string, entries: Fact[]): Markup | false =>
  entries.length > 0 && markup`<h2>${title}</h2>${facts(entries)}`;
const folded = (title: string, body: Markup | false): Markup | false =>
  body && markup`<details><summary>${title}</summary>${body}</details>`;

function findingCard(finding: Finding, anchors: Anchors): Markup {
  const { severity, rule, message, details, trials } = finding;
  const links = trials.map((trial) => markup`<li><a href="#${anchors.get(trial)}">${trial}</a></li>`);
  return markup`<article class="${severity}"><h3><span class="mark">${severity}</span> ${rule} <code class="quiet">${placeOf(finding)}</code></h3>
<p>${message}</p>${list(details.slice(0, 6))}${folded(`${details.length - 6} more`, list(details.slice(6)))}
${facts(factsOf(finding).filter(({ label }) => label !== 'Trials'))}${folded(count(trials.length, 'trial'), links.length > 0 && markup`<ul>${links}</ul>`)}</article>\n`;
}

function commandsOf(commands: ReportStep['commands']): Markup | false {
  const lines = commands
    .flatMap(({ command, output }) => [command.startsWith('#') ? command : `$ ${command}`, output])
    .filter(Boolean);
  return lines.length > 0 && markup`<pre>${lines.join('\n')}</pre>`;
}

function stepItem({
  op,
  manager,
  chart,
  mode,
  status,
  seconds,
  commands,
  error,
  outcome,
  ...step
}: ReportStep): Markup {
  const notable = (states: Record<string, string> = {}, quiet: string[], noun: string): string[] =>
    Object.entries(states).flatMap(([crd, state]) => (quiet.includes(state) ? [] : `${crd}: ${noun}${state}`));
  const states = [
    ...notable(outcome?.crds, ['unchanged', 'created'], ''),
    ...notable(outcome?.samples, ['intact'], 'samples '),
  ];
  const unsaid = error && !commands.some(({ output }) => output.includes(error.slice(0, 80)));
  return markup`<li><b>${op}</b> by ${manager}, of the ${chart} chart${step.version && ` (${step.version})`} in mode ${mode}: ${status} <span class="quiet">(${seconds} s)</span>
${commandsOf(commands)}${unsaid && markup`<pre>${error}</pre>`}<div>${describeOutcome(outcome)}</div>
${list([...firstOf(states, 30), ...step.notExecuted.map((hook) => `${hook} was not run`)])}${folded('Changes to live CRDs', list(step.crdChanges))}
${step.remedies.map((entry) => folded(`Tried ${entry.remedy}: it ${entry.worked ? 'worked' : 'did not work'}`, commandsOf(entry.commands) || markup`No call was made.`))}</li>`;
}

function earlierAttempt({ cluster, reason, steps }: ReportTrial['earlierAttempts'][number]): Markup | false {
  return folded(
    `First tried on ${cluster}, where ${reason}`,
    steps.length > 0 && markup`<ol>${steps.map(stepItem)}</ol>`,
  );
}

function trialDetails(trial: ReportTrial, grid: Grid, anchors: Anchors, findings: Finding[]): Markup {
  const [key, mark] = [keyOf(trial), grid.markOf(trial)];
  const rules = [...new Set(findings.map(({ rule }) => rule))].join(', ');
  return markup`<details class="trial ${mark}" id="${anchors.get(key)}" data-words="${key} ${rules} ${findings.flatMap(({ crds }) => crds.slice(0, 50)).join(' ')}">
<summary><span class="mark">${GLYPHS[mark]}</span> ${key} <span class="quiet">${rules}</span></summary>
<p class="quiet">${trial.controller} ${trial.manager} on ${trial.cluster ?? 'no cluster'}, Kubernetes ${trial.kubernetesVersion}, Helm ${trial.helmVersion}</p>
${[trial.reason, ...trial.caveats].map((text) => text && markup`<p>${text}</p>`)}${trial.earlierAttempts.map(earlierAttempt)}<ol>${trial.steps.map(stepItem)}</ol></details>\n`;
}

function link(trial: ReportTrial, grid: Grid, anchors: Anchors): Markup {
  const [key, mark] = [keyOf(trial), grid.markOf(trial)];
  return markup`<a class="mark ${mark}" href="#${anchors.get(key)}" title="${key}: ${trial.verdict}">${GLYPHS[mark]}</a>`;
}

function gridTable(grid: Grid, anchors: Anchors): Markup {
  const rows = grid.rows.map(
    ({ mode, label, cells }) =>
      markup`<tr><th>${mode}</th><th>${label}</th>${cells.map((cell) => markup`<td>${cell?.trials.map((trial) => link(trial, grid, anchors))}</td>`)}</tr>\n`,
  );
  return markup`<input id="words" type="search" placeholder="Filter by trial, rule or CRD" aria-label="Filter" size="32">
<select id="verdict" aria-label="Verdict"><option value="">any verdict</option>${MARKS.map((mark) => markup`<option>${mark}</option>`)}</select>
<div class="scroll"><table id="grid"><thead><tr><th>Mode</th><th>Manager</th>${grid.scenarios.map((name) => markup`<th><span>${name}</span></th>`)}</tr></thead>
<tbody>${rows}</tbody></table></div><p>${MARKS.toReversed().map((mark) => markup`<span class="mark ${mark}">${GLYPHS[mark]}</span> ${mark}&emsp;`)}</p>`;
}

function legsTable(report: Report, grid: Grid, anchors: Anchors): Markup | undefined {
  const comparison = compareLegs(report);
  if (!comparison) return undefined;
  const cell = (trial?: ReportTrial): Markup =>
    markup`<td>${trial ? [link(trial, grid, anchors), ` ${describeOutcome(trial.outcome)}`] : 'not run'}</td>`;
  return markup`<h2>Compatibility</h2><table id="legs"><tr><th>Trial</th>${comparison.legs.map((leg) => markup`<th>${leg}</th>`)}</tr>
${comparison.differing.map(({ id, byLeg }) => markup`<tr><td>${id}</td>${byLeg.map(cell)}</tr>`)}</table><p>${count(comparison.alike, 'trial')} came out the same in every leg.</p>`;
}

/** One page that needs nothing else, and that may load or run nothing but its own script. */
export function toHtml(report: Report): string {
  const grid = gridOf(report);
  const anchors: Anchors = new Map(report.trials.map((trial, index) => [keyOf(trial), `trial-${index}`]));
  const byTrial = findingsByTrial(report);
  const cards = (notes: boolean): Markup[] =>
    report.findings
      .filter(({ severity }) => (severity === 'note') === notes)
      .map((finding) => findingCard(finding, anchors));
  const { inconclusive, leftOut } = reasonsOf(report);
  const changes = report.crdChanges.map(
    ({ crd, message, breaking }) => `${crd}: ${message}${breaking ? ' This can break existing resources.' : ''}`,
  );
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(SCRIPT).digest('base64')}'`;
  return markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta http-equiv="Content-Security-Policy" content="${policy}">
<title>seatrial: ${report.chart.name} ${report.chart.version}</title><style>${new Markup(STYLE)}</style>
<h1 class="${report.verdict}">${GLYPHS[report.verdict]} ${report.summary}</h1><p class="quiet">${provenanceOf(report).join(' ')}</p>
${cards(false)}${inconclusive.map(({ label, text }) => markup`<article class="inconclusive"><h3><span class="mark">inconclusive</span> ${label}</h3><p>${text}</p></article>`)}
${folded(count(cards(true).length, 'note'), cards(true).length > 0 && markup`${cards(true)}`)}
${folded(`${count(changes.length, 'CRD change')} since the previous chart`, list(firstOf(changes, 2000)))}
${folded(`${count(report.leftOut.length, 'trial')} left out`, list(leftOut.map(({ label, text }) => `${label}: ${text}`)))}
${section('Upgrade paths', pathsOf(report))}${section('What was exercised', coverageFacts(report.coverage))}
${legsTable(report, grid, anchors)}<h2>Modes</h2>${facts(report.modes.map((mode) => ({ label: mode.name, text: describeMode(mode) })))}
<h2>Trials</h2>${gridTable(grid, anchors)}
${report.trials.map((trial) => trialDetails(trial, grid, anchors, byTrial.get(keyOf(trial)) ?? []))}
<script>${new Markup(SCRIPT)}</script></html>\n`.source;
}
