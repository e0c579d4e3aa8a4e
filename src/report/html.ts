import { count } from '../model/words.ts';
import type { Finding } from '../verdict/finding.ts';
import { outlineOf, type ReportCase } from './cases.ts';
import { briefRowsOf } from './charts.ts';
import { valuesOf, WORDS } from './glossary.ts';
import { findingsByTrial, GLYPHS, gridOf, marksOf } from './grid.ts';
import { answersSection, sectionIdOf } from './html/answers.ts';
import { findingCard } from './html/finding.ts';
import { gridSection, legsSection } from './html/grid.ts';
import { noticeSection } from './html/notice.ts';
import { page } from './html/page.ts';
import { aside, facts, folded, list, term } from './html/parts.ts';
import { rulesSection } from './html/rules.ts';
import { trialDetails } from './html/trial.ts';
import { type Markup, markup } from './markup.ts';
import { noticeOf } from './notice.ts';
import { type AnyReport, type ChartsReport, isCharts, keyOf, type Report, type WholeReport } from './schema.ts';
import { describeMode, type Fact, firstOf, reasonsOf } from './wording.ts';

const section = (title: string, entries: Fact[]): Markup | false =>
  entries.length > 0 && markup`<h2>${title}</h2>${facts(entries)}`;

function modesSection({ modes }: Report): Markup {
  const terms = modes.map((mode) => {
    const values = valuesOf(mode);
    return term(
      mode.name,
      markup`${values ? markup`<code>${values}</code>` : 'No values of its own'}: ${describeMode(mode)}`,
    );
  });
  return markup`<h2>Modes</h2>${aside(`${WORDS.mode} ${WORDS.keep}`)}<dl>${terms}</dl>`;
}

function caseSection(
  report: AnyReport,
  { heading, verdict, answer, findings, notes, ...shown }: ReportCase,
  file = '',
): Markup {
  const cards = (some: Finding[]): Markup[] => some.map((finding) => findingCard(finding, report, file));
  const title =
    heading &&
    markup`<h2 id="${sectionIdOf(heading)}">${heading.kind} ${heading.name} <span class="mark ${verdict}">${GLYPHS[verdict]} ${answer?.word}</span></h2>${aside(heading.place)}${facts(shown.facts)}`;
  return markup`<section>${title}${cards(findings)}${shown.inconclusive.map(({ label, text }) => markup`<article class="inconclusive"><h3><span class="mark">inconclusive</span> ${label}</h3><p>${text}</p></article>`)}
${folded(count(notes.length, 'note'), notes.length > 0 && markup`${cards(notes)}`)}</section>\n`;
}

function chartSections(report: Report): Markup {
  const changes = report.crdChanges.map(
    ({ crd, message, breaking }) => `${crd}: ${message}${breaking ? ' This can break existing resources.' : ''}`,
  );
  const notice = noticeOf(report);
  return markup`${folded(`${count(changes.length, 'CRD change')} since the previous chart`, list(firstOf(changes, 2000)))}
${folded(`${count(report.leftOut.length, 'trial')} left out`, list(reasonsOf(report).leftOut.map(({ label, text }) => `${label}: ${text}`)))}
${notice && noticeSection(notice)}`;
}

const headline = ({
  verdict,
  summary,
}: WholeReport): Markup => markup`<p id="lost" class="warn" role="alert" hidden></p>
<h1 class="${verdict}">${GLYPHS[verdict]} ${summary}</h1>`;

/** Every chart's findings. A page has room for one grid, so each chart's trials are on a page of its own. */
function chartsPage(report: ChartsReport): string {
  const sections = briefRowsOf(report).map(({ chart, mark, result, page: file, report: own }) => {
    const link = own && markup` <a href="${file}">See its ${count(own.trials.length, 'trial')}</a>`;
    const findings = own && outlineOf(own).cases.map((shown) => caseSection(own, shown, file));
    return markup`<h2><span class="mark ${mark}">${GLYPHS[mark]}</span> ${chart}</h2><p>${result}${link}</p>\n${findings}`;
  });
  return page(
    'seatrial: charts',
    markup`${headline(report)}\n${sections}${rulesSection(report.charts.flatMap((entry) => entry.report?.findings ?? []))}`,
  );
}

export function toHtml(report: WholeReport): string {
  if (isCharts(report)) return chartsPage(report);
  const outline = outlineOf(report);
  const { title, provenance, cases, background, chart } = outline;
  const [byTrial, markOf] = [findingsByTrial(report), marksOf(report)];
  const trials = cases.flatMap(({ names, trials: some }) =>
    some.map((trial) => trialDetails(names, trial, markOf(trial), byTrial.get(keyOf(trial)) ?? [])),
  );
  const body = markup`${headline(report)}${answersSection(outline)}
${cases.map((shown) => caseSection(report, shown))}
<p class="quiet">${provenance.join(' ')} ${chart && trials.length > 0 && markup`<a href="#trials">Go to the trials</a>`}</p>
${chart && chartSections(chart)}${background.map((part) => section(part.title, part.facts))}
${rulesSection(cases.flatMap(({ findings }) => findings))}${legsSection(report)}${chart ? [modesSection(chart), gridSection(chart, gridOf(chart))] : trials.length > 0 && markup`<h2 id="trials">Trials</h2>`}
${trials}`;
  return page(`seatrial: ${title}`, body);
}
