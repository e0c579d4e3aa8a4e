// One report of several charts: its verdict, its formats, and merging.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { markdownFor } from '../../src/action/comment-body.ts';
import { buildChartsReport, passedOver, tried, unfinished } from '../../src/report/charts.ts';
import { forgetReport, writeReport } from '../../src/report/files.ts';
import { toHtml } from '../../src/report/html.ts';
import { toJunit } from '../../src/report/junit.ts';
import { toMarkdown } from '../../src/report/markdown.ts';
import { mergeAll } from '../../src/report/merge-charts.ts';
import { findReports, readReport } from '../../src/report/stored.ts';
import { toTerminal } from '../../src/report/terminal.ts';
import { folder } from '../support/cli.ts';
import { recorded, reportOf } from '../support/recordings.ts';
import { hostileReport, STORED } from '../support/reports.ts';

const at = (source, report) => ({ ...report, chart: { ...report.chart, source, digest: `sha256:${source}` } });
const green = at('charts/a', await reportOf(recorded('habits', 'default/helm:default/upgrade')));
const red = at('charts/b', await reportOf(recorded('accept-today')));
const [a, b] = [tried('charts/a', green), tried('charts/b', red)];
const same = passedOver('charts/c', 'unchanged', 'It is as it was.');
const listOf = (charts, problems = []) => buildChartsReport({ charts, problems, base: 'main', merged: false });
const gateOf = ({ verdict, gate }) => [verdict, gate.exitStatus];

test.each([
  ['none tried', [same], 'pass', 0],
  ['a good one', [a, same], 'pass', 0],
  ['a failure', [a, b, same], 'fail', 1],
  ['a crash', [a, unfinished('d', 'why')], 'inconclusive', 3],
  ['a failure and a crash', [b, unfinished('d', 'why')], 'fail', 1],
  ['a failure and bad input', [b, unfinished('d', 'why', 2)], 'fail', 2],
  ['a failure that its own gate lets pass', [a, { ...b, exitStatus: 0 }], 'fail', 0],
])('the gate of several charts, with %s', (_name, charts, verdict, status) => {
  expect(gateOf(listOf(charts))).toEqual([verdict, status]);
});

test('an interrupted run does not pass', () => {
  expect(gateOf(listOf([a], ['it was interrupted']))).toEqual(['inconclusive', 3]);
});

describe('the formats', () => {
  const report = listOf([a, b, same, unfinished('charts/d', 'prepare printed hunter2', 2)]);
  const [{ rule }] = red.findings;

  test('all name every chart, and show the findings', () => {
    expect(report.summary).toBe(
      'charts/b fails; charts/d could not be judged; charts/a passes; 1 chart is unchanged since main.',
    );
    for (const text of [
      toMarkdown(report),
      toHtml(report),
      toJunit(report),
      toTerminal(report, { width: 100, colour: false }),
    ])
      for (const word of ['charts/a', 'charts/b', 'charts/c', 'charts/d', 'hunter2', rule])
        expect(text).toContain(word);
  });

  test('JUnit has an error for the chart without a report, and skips the unchanged one', () => {
    expect(toJunit(report)).toMatch(/<testsuites [^>]*failures="[1-9]\d*" errors="1" skipped="1"/);
  });

  test("a comment leaves a chart's error to the log", () => {
    expect(markdownFor(report)).toContain(rule);
    expect(markdownFor(report)).not.toContain('hunter2');
  });

  test('a comment has room for the first finding of each of twenty charts', () => {
    const long = { ...red, findings: Array.from({ length: 50 }, () => red.findings[0]) };
    const markdown = toMarkdown(listOf(Array.from({ length: 20 }, (_chart, index) => tried(`charts/${index}`, long))));
    expect(markdown.length).toBeLessThan(65_000);
    expect(markdown.split(/^## /m).filter((section) => section.includes(`#### ❌ ${rule}`))).toHaveLength(20);
  });

  test('what a chart can write stays text', () => {
    const hostile = hostileReport();
    const list = listOf([tried(hostile.summary, hostile), unfinished(hostile.summary, hostile.summary)]);
    for (const text of [toHtml(list), toJunit(list), toMarkdown(list).split(/^###/m)[0]])
      expect(text).not.toContain('<img');
  });

  test('the files open again, the page links to pages that are there, and a new run removes them all', async () => {
    const dir = folder();
    await writeReport(dir, report);
    expect((await findReports(dir, folder()))[0].report).toEqual(JSON.parse(JSON.stringify(report)));
    expect((await readReport(dir, './charts/b/')).report.summary).toBe(red.summary);
    await expect(readReport(dir, 'charts/c')).rejects.toThrow('has no report of charts/c');
    const linked = new Set([...toHtml(report).matchAll(/href="([^"#]+)/g)].map(([, file]) => file));
    expect([...linked].sort()).toEqual(readdirSync(dir).filter((name) => name.startsWith('report.chart-')));
    expect(linked.size).toBe(2);
    await forgetReport(dir);
    expect(readdirSync(dir)).toEqual([]);
  });
});

describe('a merge', () => {
  const merged = (reports, planned, given = {}) =>
    mergeAll(
      reports.map((report, index) => ({ file: `job-${index}`, report })),
      given,
      [],
      planned,
    );
  const shard = (report, index) => ({
    ...report,
    shard: { index, count: 2 },
    trials: index === 1 ? report.trials : [],
  });
  const leg = (report, helm) => ({ ...report, environment: { ...report.environment, helm } });
  const lenient = { failOn: 'never', allowInconclusive: true };

  test('joins charts that come in shards and in legs', () => {
    const report = merged(
      [shard(green, 1), leg(red, '3'), shard(green, 2), leg(red, '4')],
      ['charts/a', './charts/b/'],
    );
    expect(report.charts.map((entry) => [entry.chart, entry.verdict, entry.report.trials.length])).toEqual([
      ['charts/a', 'pass', 1],
      ['charts/b', 'fail', 2 * red.trials.length],
    ]);
    expect(gateOf(report)).toEqual(['fail', 1]);
  });

  test('joins the shards of runs of several charts', () => {
    const parts = [1, 2].map((index) => listOf([tried('charts/a', shard(green, index)), same]));
    expect(merged(parts)).toMatchObject({ verdict: 'pass', base: 'main', charts: [{ status: 'tried' }, same] });
  });

  test.each([
    ["a chart's report", [green], ['charts/a', 'charts/b']],
    ['the trials of a chart that its job took for unchanged', [listOf([a, same])], ['charts/a', 'charts/c']],
    ["a chart's shard", [shard(green, 1), red], undefined],
    ['a shard of all the charts', [listOf([tried('charts/a', shard(green, 1)), same])], undefined],
    ['one leg of a chart', [listOf([a]), listOf([unfinished('charts/a', 'it crashed')])], undefined],
    ['the end of a run', [listOf([a], ['it was interrupted'])], undefined],
  ])('does not pass without %s', (_name, reports, planned) => {
    expect(merged(reports, planned, lenient).gate.exitStatus).toBe(3);
  });

  test("gives one chart's report for one chart, unless there is a matrix", () => {
    expect(merged([green])).toHaveProperty('trials');
    expect(merged([green], ['charts/a'])).toHaveProperty('charts');
  });

  test('refuses a chart that comes twice or in two states, and a check', async () => {
    const edited = { ...green, chart: { ...green.chart, digest: 'sha256:other' } };
    const check = (await readReport(join(STORED, 'check-1.json'))).report;
    expect(() => merged([green, red, green])).toThrow('repeats');
    expect(() => merged([green, red, edited])).toThrow('they differ in the chart');
    expect(() => merged([listOf([a]), check])).toThrow('was written by check');
  });
});
