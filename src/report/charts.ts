// The report of several charts: what became of each, and one verdict on them all.
import { byText, uniqueBy } from '../model/data.ts';
import { count, listOf } from '../model/words.ts';
import type { Verdict } from '../verdict/gate.ts';
import { MARKS, type Mark } from './grid.ts';
import type { ChartEntry, ChartsReport, Report } from './schema.ts';

export function tried(chart: string, report: Report, reason?: string | null): ChartEntry {
  const { verdict, gate } = report;
  return { chart, status: 'tried', reason: reason ?? null, verdict, exitStatus: gate.exitStatus, report };
}

/** A chart that had to be tried, and has no report. No setting of the gate excuses that. */
export function unfinished(chart: string, reason: string, exitStatus = 3): ChartEntry {
  return { chart, status: 'unfinished', reason, verdict: 'inconclusive', exitStatus, report: null };
}

export function passedOver(chart: string, status: 'unchanged' | 'removed' | 'skipped', reason: string): ChartEntry {
  return { chart, status, reason, verdict: null, exitStatus: 0, report: null };
}

export function worstVerdict(verdicts: (Verdict | null)[]): Verdict {
  return (['fail', 'inconclusive', 'warn'] as const).find((verdict) => verdicts.includes(verdict)) ?? 'pass';
}

/** Bad input comes first, as it does for one chart, and then a failed gate. */
export function worstStatus(statuses: number[]): number {
  return [2, 1].find((status) => statuses.includes(status)) ?? (statuses.some(Boolean) ? 3 : 0);
}

function summaryOf({ charts, base, problems }: Pick<ChartsReport, 'charts' | 'base' | 'problems'>): string {
  const named = (some: ChartEntry[], one: string, many = one): string | false =>
    some.length > 0 && `${listOf(some.map(({ chart }) => chart))} ${some.length === 1 ? one : many}`;
  const judged = (verdict: Verdict): ChartEntry[] => charts.filter((entry) => entry.verdict === verdict);
  const unchanged = charts.filter(({ status }) => status === 'unchanged').length;
  const since = base ? ` since ${base}` : '';
  const results = [
    named(judged('fail'), 'fails', 'fail'),
    named(judged('inconclusive'), 'could not be judged'),
    named(judged('warn'), 'has warnings', 'have warnings'),
    named(judged('pass'), 'passes', 'pass'),
  ].filter(Boolean);
  const parts = [
    ...(results.length > 0 ? results : ['No chart had to be tried']),
    unchanged > 0 && `${count(unchanged, 'chart')} ${unchanged === 1 ? 'is' : 'are'} unchanged${since}`,
    named(
      charts.filter(({ status }) => status === 'removed'),
      'was deleted',
      'were deleted',
    ),
    ...problems.slice(0, 1),
  ];
  return `${parts.filter(Boolean).join('; ')}.`;
}

/** Each chart has been judged by its own gate. */
export function buildChartsReport(parts: Pick<ChartsReport, 'charts' | 'base' | 'problems' | 'merged'>): ChartsReport {
  const { base, problems, merged } = parts;
  const charts = parts.charts.toSorted((a, b) => byText(a.chart, b.chart));
  const stopped = problems.length > 0;
  return {
    schemaVersion: 1,
    verdict: worstVerdict([...charts.map(({ verdict }) => verdict), stopped ? 'inconclusive' : null]),
    summary: summaryOf({ charts, base, problems }),
    gate: { exitStatus: stopped ? 3 : worstStatus(charts.map(({ exitStatus }) => exitStatus)) },
    merged,
    base,
    problems,
    charts,
  };
}

/** A chart as every format shows it. */
export interface ChartRow extends ChartEntry {
  mark: Mark;
  /** What became of it, in a sentence or two. */
  result: string;
  /** The file of its own page, beside report.html. */
  page: string;
}

export const isChartPage = (file: string): boolean => /^report\.chart-\d+-[\w.-]*\.html$/.test(file);

/** The worst first. */
export function rowsOf({ charts }: ChartsReport): ChartRow[] {
  const rows = charts.map((entry, index): ChartRow => {
    const { status, reason, report, verdict } = entry;
    const why = reason && (status === 'tried' ? `Tried since ${reason}.` : reason);
    return {
      ...entry,
      mark: verdict ?? 'skipped',
      result: [report?.summary, why].filter(Boolean).join(' '),
      page: `report.chart-${index + 1}-${report?.chart.name.replace(/[^\w.-]+/g, '-').slice(0, 100)}.html`,
    };
  });
  return rows.sort((a, b) => MARKS.indexOf(a.mark) - MARKS.indexOf(b.mark));
}

/** For a short list: the charts that were passed over for one reason share a row. */
export function briefRowsOf(report: ChartsReport): ChartRow[] {
  const rows = rowsOf(report);
  const keyOf = ({ chart, verdict, result }: ChartRow): string => (verdict ? `chart ${chart}` : result);
  return uniqueBy(rows, keyOf).map((row) => {
    const alike = rows.filter((other) => keyOf(other) === keyOf(row)).map(({ chart }) => chart);
    return { ...row, chart: listOf(alike, 10) };
  });
}
