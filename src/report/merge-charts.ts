// Joins the reports of several charts, each of which may come in shards and legs.
import { tidy } from '../chart/patterns.ts';
import { groupBy, unique } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import { buildChartsReport, tried, unfinished, worstStatus, worstVerdict } from './charts.ts';
import { type MergeOptions, mergeReports, type Stored } from './merge.ts';
import { type ChartEntry, type ChartsReport, isCharts, isCheck, type Report, type WholeReport } from './schema.ts';

export interface StoredWhole {
  file: string;
  report: WholeReport;
}

type Part = ChartEntry & { file: string };

function partsOf({ file, report }: StoredWhole): Part[] {
  if (isCharts(report)) return report.charts.map((entry) => ({ ...entry, file }));
  if (isCheck(report)) throw new BadInput(`${file} was written by check, and does not belong with reports of charts`);
  return [{ ...tried(report.chart.source, report), file }];
}

/** A chart that one job could not finish is unfinished, whatever the others found. */
function joinChart(chart: string, parts: [Part, ...Part[]], given: MergeOptions): ChartEntry {
  const [first, ...others] = parts.flatMap(({ file, report }) => (report ? { file, report } : []));
  const reason = parts.find(({ status }) => status === 'tried')?.reason;
  const joined = first && tried(chart, mergeReports([first, ...others], given) as Report, reason);
  const stopped = parts.filter(({ status }) => status === 'unfinished');
  const { file: _file, ...entry } = stopped[0] ?? parts[0];
  if (stopped.length === 0) return joined ?? { ...entry, chart };
  return {
    ...entry,
    chart,
    verdict: worstVerdict(['inconclusive', joined?.verdict ?? null]),
    exitStatus: worstStatus([3, ...stopped.map(({ exitStatus }) => exitStatus), joined?.exitStatus ?? 0]),
    report: joined?.report ?? null,
  };
}

/** `planned` has the charts that must have been tried. */
function mergeCharts(stored: StoredWhole[], given: MergeOptions, problems: string[], planned: string[]): ChartsReport {
  const byChart = groupBy(stored.flatMap(partsOf), ({ chart }) => tidy(chart));
  const joined = [...byChart].map(([chart, parts]) => joinChart(chart, parts, given));
  const missing = unique(planned.map(tidy)).filter(
    (chart) => !joined.some((own) => own.chart === chart && own.verdict),
  );
  const lists = stored.map(({ report }) => report).filter(isCharts);
  return buildChartsReport({
    charts: [
      ...joined.filter(({ chart }) => !missing.includes(chart)),
      ...missing.map((chart) => unfinished(chart, 'It is in the matrix, and no job left a report of it.')),
    ],
    problems: unique([...problems, ...lists.flatMap((report) => report.problems)]),
    base: lists.find(({ base }) => base)?.base ?? null,
    merged: true,
  });
}

/** Whether these are all of one check, or of one chart wherever it lay. */
function isOneSubject(stored: StoredWhole[]): stored is [Stored, ...Stored[]] {
  const reports = stored.map(({ report }) => report);
  if (reports.length === 0 || reports.some(isCharts)) return false;
  const charts = reports.flatMap((report) => ('chart' in report ? report.chart : []));
  return (
    charts.length < reports.length ||
    unique(charts.map(({ digest }) => digest)).length === 1 ||
    unique(charts.map(({ source }) => tidy(source))).length === 1
  );
}

/** The reports of one chart or one check give a report of that kind, unless there is a plan to hold them against. */
export function mergeAll(
  stored: StoredWhole[],
  given: MergeOptions,
  problems: string[],
  planned?: string[],
): WholeReport {
  return !planned && isOneSubject(stored)
    ? mergeReports(stored, given, problems)
    : mergeCharts(stored, given, problems, planned ?? []);
}
