// Every error and warning leads to its rule in docs/rules.md.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { afterEach, expect, test, vi } from 'vitest';
import { ROOT } from '../../scripts/seatrial.ts';
import { toHtml } from '../../src/report/html.ts';
import { withRuleUrls } from '../../src/report/links.ts';
import { toMarkdown } from '../../src/report/markdown.ts';
import { reportSchema } from '../../src/report/schema.ts';
import { toTerminal } from '../../src/report/terminal.ts';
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
  for (const html of [marked.parse(toMarkdown(report)), toHtml(report)])
    expect(html.match(/(?<=<a href=")https:[^"]+/g)).toEqual(urls);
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
  for (const text of [toTerminal(report, SCREEN), toMarkdown(report), toHtml(report)])
    expect(text).toMatch(new RegExp(`[ >]docs/rules\\.md#${rule}`));
  expect(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).files).toContain('docs');
});

test.each([
  ['an action from the checkout', { GITHUB_ACTION_REPOSITORY: '', GITHUB_ACTION_REF: '' }, undefined],
  ['a branch with odd characters', { GITHUB_ACTION_REF: 'fix/#1' }, expect.stringContaining('/blob/fix/%231/docs/')],
])('the address for %s', (_name, env, expected) => {
  expect(withRuleUrls(storedReport().findings, { ...WORKFLOW, ...env })[0].ruleUrl).toEqual(expected);
});
