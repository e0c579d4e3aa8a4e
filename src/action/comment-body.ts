import { clip, printable } from '../model/words.ts';
import { toMarkdown } from '../report/markdown.ts';
import { type AnyReport, type ChartsReport, isCharts, type WholeReport } from '../report/schema.ts';

/** GitHub refuses a longer comment. */
const MOST_CHARACTERS = 65_536;
const CUT = 'The rest does not fit in a comment. The job summary has it.';
const NO_REPORT = "❓ **seatrial stopped before it could judge the chart.** The job's log says why.";
const UNFINISHED = "Its run did not finish. The job's log says why.";

export interface Origin {
  marker: string;
  job: string;
  commit?: string;
  runUrl: string;
}

/** As many whole lines as fit. What they leave open is closed, or it would swallow what follows. */
function cutToFit(markdown: string, room: number): string {
  if (markdown.length <= room) return markdown;
  let [length, folds, fence] = [0, 0, ''];
  let best = { length: 0, ending: CUT };
  for (const line of markdown.split('\n')) {
    length += line.length + 1;
    const ticks = /^\s*`{3,}(?=[^`]*$)/.exec(line)?.[0] ?? '';
    if (fence) fence = ticks.length >= fence.length ? '' : fence;
    else if (ticks) fence = ticks;
    else folds += Number(line.startsWith('<details')) - Number(line.startsWith('</details>'));
    const ending = `${fence && `${fence}\n`}\n${'</details>\n\n'.repeat(Math.max(0, folds))}${CUT}`;
    if (length + ending.length <= room) best = { length, ending };
  }
  return markdown.slice(0, best.length) + best.ending;
}

/** The runner masks no secret in a comment, and a shell command such as `prepare` may hold one. */
function withoutShell<R extends AnyReport>(report: R): R {
  const findings = report.findings.map((own) =>
    /--(prepare|(before|after)-upgrade)/.test(own.command ?? '') ? { ...own, command: null } : own,
  );
  return { ...report, findings };
}

/** An error may quote what `prepare` printed, or a line of a config file, so it stays in the log. */
function withoutErrors(report: ChartsReport): ChartsReport {
  const charts = report.charts.map((entry) => ({
    ...entry,
    reason: entry.status === 'unfinished' ? UNFINISHED : entry.reason,
    report: entry.report && withoutShell(entry.report),
  }));
  return { ...report, charts };
}

export function markdownFor(report: WholeReport | undefined): string {
  return report ? toMarkdown(isCharts(report) ? withoutErrors(report) : withoutShell(report)).trimEnd() : NO_REPORT;
}

export function commentBody({ marker, job, commit, runUrl }: Origin, markdown: string): string {
  // A matrix from `plan` holds the names of charts.
  const name = clip(printable(job), 200).replace(/[`\s]+/g, ' ');
  const footer = `\n\n<sub>[seatrial](${runUrl}), in the job \` ${name} \`${commit ? `, on ${commit}` : ''}</sub>`;
  const header = `${marker}\n\n`;
  return header + cutToFit(markdown, MOST_CHARACTERS - header.length - footer.length) + footer;
}
