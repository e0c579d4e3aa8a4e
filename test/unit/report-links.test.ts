// Every error and warning leads to its rule in docs/rules.md.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { afterEach, expect, test, vi } from 'vitest';
import { ROOT } from '../../scripts/seatrial.ts';
import { RULE_DOCS } from '../../src/report/html/assets.ts';
import { toHtml } from '../../src/report/html.ts';
import { withRuleUrls } from '../../src/report/links.ts';
import { toMarkdown } from '../../src/report/markdown.ts';
import { reportSchema } from '../../src/report/schema.ts';
import { toTerminal } from '../../src/report/terminal.ts';
import { RULES } from '../../src/verdict/rules.ts';
import { checkReportOf, recorded, recordedChange, reportOf } from '../support/recordings.ts';
import { storedReport } from '../support/reports.ts';

const WORKFLOW = {
  GITHUB_SERVER_URL: 'https://github.invalid',
  GITHUB_ACTION_REPOSITORY: 'acme/seatrial',
  GITHUB_ACTION_REF: 'v1',
};
const PAGE = 'https://github.invalid/acme/seatrial/blob/v1/docs/rules.md';
const SCREEN = { width: 40, colour: false };

const graveIn = ({ findings }) => findings.filter(({ severity }) => severity !== 'note');

afterEach(() => {
  vi.unstubAllEnvs();
});

test('in a workflow, each format links every error and warning, and no note', async () => {
  for (const [name, value] of Object.entries(WORKFLOW)) vi.stubEnv(name, value);
  const report = await reportOf(recorded('losses'));
  vi.unstubAllEnvs();
  const urls = graveIn(report).map(({ rule }) => `${PAGE}#${rule}`);
  expect(urls).toContain(`${PAGE}#crd-deleted`);
  expect(toTerminal(report, SCREEN).match(/(?<=^ {2}Docs: +)\S+$/gm)).toEqual(urls);
  const linksIn = (html) => html.match(/(?<=<a href=")https:[^"]+/g);
  expect(linksIn(marked.parse(toMarkdown(report)))).toEqual(urls);
  expect(linksIn(toHtml(report))).toEqual([...new Set(urls)]);
  expect(reportSchema.parse(report)).toEqual(report);
});

test('so does each format of a check', async () => {
  for (const [name, value] of Object.entries(WORKFLOW)) vi.stubEnv(name, value);
  const report = await checkReportOf(recordedChange('bumps', 'ops/pruned'));
  for (const text of [toTerminal(report, SCREEN), toMarkdown(report), toHtml(report)])
    expect(text).toContain(`${PAGE}#resource-damaged`);
});

test('elsewhere, the place is named, and the package holds it', () => {
  const report = storedReport();
  const [{ rule }] = graveIn(report);
  expect(toTerminal(report, SCREEN)).toContain(` docs/rules.md#${rule}`);
  expect(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).files).toContain('docs');
});

test('with no address, the summary explains the rule in place', () => {
  const report = storedReport();
  const [{ rule }] = graveIn(report);
  expect(toMarkdown(report)).toContain(`<summary>Docs: ${rule}</summary>\n\n${RULE_DOCS[rule].opening}`);
  expect(toMarkdown(report)).not.toContain('docs/rules.md');
});

test.each(RULES)('the reports can explain %s, with an example and no link that would lead nowhere', (rule) => {
  const { opening, html } = RULE_DOCS[rule];
  expect(opening).toMatch(/^[^|#\n].*[.:]$/);
  expect(html).toContain('<pre>');
  expect(html + marked.parse(opening, { async: false })).not.toMatch(/<(a|img) /);
});

test.each([
  ['an action from the checkout', { GITHUB_ACTION_REPOSITORY: '', GITHUB_ACTION_REF: '' }, undefined],
  ['a branch with odd characters', { GITHUB_ACTION_REF: 'fix/#1' }, expect.stringContaining('/blob/fix/%231/docs/')],
])('the address for %s', (_name, env, expected) => {
  expect(withRuleUrls(storedReport().findings, { ...WORKFLOW, ...env })[0].ruleUrl).toEqual(expected);
});
