import { join } from 'node:path';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { resolveSettings } from '../../src/config/settings.ts';
import { defused } from '../../src/model/words.ts';
import { toJunit } from '../../src/report/junit.ts';
import { toMarkdown } from '../../src/report/markdown.ts';
import { toTerminal } from '../../src/report/terminal.ts';
import { toShortTerminal } from '../../src/report/terminal-short.ts';
import { decide } from '../../src/verdict/gate.ts';
import { hostileReport, STORED, storedReport } from '../support/reports.ts';

const SCREEN = { width: 80, colour: false };

test('a stored config file opens whole', async () => {
  expect(await resolveSettings('chart', { config: join(STORED, 'config-1.yaml') })).toMatchObject({
    failOn: 'warning',
    modes: [
      { name: 'default' },
      { values: { crds: { immutable: false } } },
      { skipCrds: true },
      { crdChart: join(STORED, '../my-operator-crds') },
    ],
    managers: {
      flux: { planned: false },
      crossplane: { policies: { pinned: { managementPolicies: ['Observe', 'Create'] } } },
    },
    expect: [{ crds: 'deleted' }],
    accept: [{ rule: 'crd-stale' }],
  });
});

describe("a chart's text stays text", () => {
  test('in Markdown', () => {
    const html = marked.parse(toMarkdown(hostileReport()));
    const tags = new Set([...html.matchAll(/<(\w+)/g)].map(([, tag]) => tag));
    expect([...tags].filter((tag) => ['script', 'img', 'a', 'h1'].includes(tag))).toEqual([]);
    expect(html.replace(/<code.*?<\/code>/gs, '')).not.toMatch(/@octocat|<strong>b</);
    expect(html).toMatch(/alert\(1\).*language-diff.*language-sh/s);
  });

  test('in XML', () => {
    const xml = toJunit(hostileReport());
    expect(XMLValidator.validate(xml)).toBe(true);
    expect(xml).not.toContain('<script');
    expect(xml).not.toContain('\u0000');
  });

  test('in a log', () => {
    const text = defused([toTerminal, toShortTerminal].map((print) => print(hostileReport(), SCREEN)).join('\n'));
    expect(text).not.toMatch(/^\s*::|##\[|\r/m);
    expect(text).not.toContain('\u001b');
  });
});

test('the terminal fits 80 columns, but for a command to paste', () => {
  const lines = toTerminal(storedReport(), SCREEN).split('\n');
  expect(lines.filter((line) => line.length > 80 && !line.includes('Again:'))).toEqual([]);
});

test('the summary of 2,000 trials and as many findings fits a comment, and keeps the rows in trouble', () => {
  const report = storedReport();
  const [finding] = report.findings;
  report.trials = Array.from({ length: 2000 }, (_trial, n) => ({
    ...report.trials[0],
    id: `t${n}`,
    mode: `mode-${n}`,
    verdict: n === 1999 ? 'fail' : 'pass',
  }));
  report.findings = report.trials.map(({ id }) => ({ ...finding, trials: [id], message: 'x'.repeat(5000) }));
  const markdown = toMarkdown(report);
  expect(markdown.length).toBeLessThan(65_536);
  expect(markdown).toContain('| **mode mode-1999** |');
  expect(markdown).toContain('more are in report.html');
});

const hit = (severity) => ({ rule: 'crd-stale', severity, cause: 'cause', explanation: 'why', remedy: 'remedy' });
const [answered, unanswered] = [
  { verdict: 'pass', reason: null },
  { verdict: 'inconclusive', reason: 'why' },
];

test.each([
  [[], [answered], {}, 'pass', 0],
  [[hit('note')], [answered], { failOn: 'warning' }, 'pass', 0],
  [[hit('warning')], [answered], {}, 'warn', 0],
  [[hit('warning')], [answered], { failOn: 'warning' }, 'warn', 1],
  [[hit('error')], [answered], { failOn: 'never' }, 'fail', 0],
  [[hit('error')], [unanswered], {}, 'fail', 1],
  [[hit('warning')], [unanswered], {}, 'inconclusive', 3],
  [[], [unanswered], { failOn: 'never' }, 'inconclusive', 3],
  [[], [answered, unanswered], {}, 'inconclusive', 3],
  [[], [answered, unanswered], { allowInconclusive: true }, 'pass', 0],
  [[], [unanswered], { allowInconclusive: true }, 'inconclusive', 0],
])('the gate, case %#', (hits, own, given, verdict, exitStatus) => {
  const stored = storedReport();
  const gate = { failOn: 'error', allowInconclusive: false, ...given };
  const trials = own.map((trial, n) => ({ ...stored.trials[0], id: `t${n}`, ...trial }));
  const answers = trials.map(({ id, reason }) => ({ key: id, answered: !reason, skipped: false }));
  const decision = decide({ hits, silenced: [], accepts: [], answers, problems: [], whole: true }, gate);
  const report = { ...stored, ...decision, trials, gate: { ...gate, exitStatus: decision.exitStatus } };
  expect([report.verdict, report.gate.exitStatus]).toEqual([verdict, exitStatus]);
  const { failures, errors } = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '' }).parse(
    toJunit(report),
  ).testsuites;
  expect(Number(failures) + Number(errors) > 0).toBe(exitStatus !== 0 || verdict === 'fail');
});
