import { expect, test } from 'vitest';
import { startAction } from './support/action.ts';
import { folder } from './support/cli.ts';
import { recorded, reportOf } from './support/recordings.ts';

const WORKFLOW = {
  GITHUB_SERVER_URL: 'https://github.invalid',
  GITHUB_ACTION_REPOSITORY: 'acme/seatrial',
  GITHUB_ACTION_REF: 'v1',
};
const PAGE = 'https://github.invalid/acme/seatrial/blob/v1/docs/rules.md';

test.each([
  ['its own repository', WORKFLOW, PAGE],
  ['the place alone', { GITHUB_ACTION_REPOSITORY: '' }, 'docs/rules.md'],
])("the action's annotations and summary give %s, whatever a merged report links to", async (_name, env, page) => {
  const report = await reportOf(recorded('losses'));
  const findings = report.findings.map((finding) => ({ ...finding, ruleUrl: 'https://other.invalid' }));
  const cwd = folder({ 'in/report.json': JSON.stringify({ ...report, findings }) });
  const action = startAction({ command: 'merge', reports: 'in' }, { cwd, env });
  const { all } = await action.main;
  const annotations = all.match(/^::(error|warning) title=seatrial%3A .*/gm);
  expect(annotations.length).toBeGreaterThan(0);
  for (const line of annotations) expect(line.split('%0ADocs: ')[1]).toBe(`${page}#${/%3A ([\w-]+)/.exec(line)[1]}`);
  expect(action.summary()).toContain('<summary>Docs: crd-deleted</summary>');
  expect(action.summary().includes(`${page}#crd-deleted`)).toBe(page === PAGE);
  expect(all + action.summary()).not.toContain('other.invalid');
});
