import { releaseOf, UNRELEASED } from '../model/chart.ts';
import { codeBlock, text, within } from './markdown-text.ts';
import { type Notice, upgradeNotesOf } from './notice.ts';
import { type ChartsReport, isCharts, type Report } from './schema.ts';

const bullets = (items: string[]): string => items.map((item) => `- ${text(item)}`).join('\n');
const paragraphs = (parts: (string | false)[]): string => parts.filter(Boolean).join('\n\n');

/** The notice as it goes into release notes. */
export function noticeMarkdown(notice: Notice, budget = Number.POSITIVE_INFINITY, heading = '####'): string {
  const topics = notice.topics.flatMap(({ title, causes }) =>
    causes.map(({ reason, items, advice }, index) =>
      paragraphs([
        index === 0 && `${heading} ${text(title)}`,
        text(reason),
        bullets(items),
        ...advice.flatMap(({ text: said, commands }) => [text(said), commands.length > 0 && codeBlock('sh', commands)]),
      ]),
    ),
  );
  return within(budget, [bullets(notice.paths), ...topics, text(notice.closing)].filter(Boolean), '\n\n');
}

function sectionOf(report: Report): string {
  const { name, release } = report.chart;
  const title = text(
    `Upgrading to ${release === UNRELEASED ? `the next release of ${name}` : `${name} ${releaseOf(report.chart)}`}`,
  );
  return `## ${title}\n\n${noticeMarkdown(upgradeNotesOf(report), undefined, '###')}`;
}

/** upgrade-notes.md, with a section for each chart that had to be tried. */
export function toUpgradeNotes(whole: Report | ChartsReport): string {
  if (!isCharts(whole)) return `${sectionOf(whole)}\n`;
  const sections = whole.charts.map(({ chart, status, report }) =>
    report ? sectionOf(report) : status === 'unfinished' && `## Upgrading ${text(chart)}\n\nNo upgrade was tested.`,
  );
  return `${paragraphs(sections) || 'No chart was tested.'}\n`;
}
