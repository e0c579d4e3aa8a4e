import { count } from '../model/words.ts';
import { valuesOf, WORDS } from './glossary.ts';
import { findingsByTrial, GLYPHS, gridOf } from './grid.ts';
import { findingCard } from './html/finding.ts';
import { gridSection, legsSection } from './html/grid.ts';
import { noticeSection } from './html/notice.ts';
import { page } from './html/page.ts';
import { aside, facts, folded, list, term } from './html/parts.ts';
import { SCRIPT } from './html/script.ts';
import { trialDetails } from './html/trial.ts';
import { type Markup, markup } from './markup.ts';
import { noticeOf } from './notice.ts';
import { keyOf, type Report } from './schema.ts';
import { coverageFacts, describeMode, type Fact, firstOf, pathsOf, provenanceOf, reasonsOf } from './wording.ts';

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

export function toHtml(report: Report): string {
  const grid = gridOf(report);
  const byTrial = findingsByTrial(report);
  const cards = (notes: boolean): Markup[] =>
    report.findings
      .filter(({ severity }) => (severity === 'note') === notes)
      .map((finding) => findingCard(finding, report));
  const notes = cards(true);
  const { inconclusive, leftOut } = reasonsOf(report);
  const changes = report.crdChanges.map(
    ({ crd, message, breaking }) => `${crd}: ${message}${breaking ? ' This can break existing resources.' : ''}`,
  );
  const notice = noticeOf(report);
  const body = markup`<p id="lost" class="warn" role="alert" hidden></p>
<h1 class="${report.verdict}">${GLYPHS[report.verdict]} ${report.summary}</h1><p class="quiet">${provenanceOf(report).join(' ')} <a href="#trials">Go to the trials</a></p>
${cards(false)}${inconclusive.map(({ label, text }) => markup`<article class="inconclusive"><h3><span class="mark">inconclusive</span> ${label}</h3><p>${text}</p></article>`)}
${folded(count(notes.length, 'note'), notes.length > 0 && markup`${notes}`)}
${folded(`${count(changes.length, 'CRD change')} since the previous chart`, list(firstOf(changes, 2000)))}
${folded(`${count(report.leftOut.length, 'trial')} left out`, list(leftOut.map(({ label, text }) => `${label}: ${text}`)))}
${notice && noticeSection(notice)}${section('Upgrade paths', pathsOf(report))}${section('What was exercised', coverageFacts(report.coverage))}
${legsSection(report, grid)}${modesSection(report)}${gridSection(report, grid)}
${report.trials.map((trial) => trialDetails(report, trial, grid.markOf(trial), byTrial.get(keyOf(trial)) ?? []))}`;
  return page(`seatrial: ${report.chart.name} ${report.chart.version}`, body, SCRIPT);
}
