// What `check` says in words of each release.
import { expect, test } from 'vitest';
import { outlineOf } from '../../src/report/cases.ts';
import { toMarkdown } from '../../src/report/markdown.ts';
import { checkReportOf, recordedChange } from '../support/recordings.ts';

const answersIn = (report) =>
  Object.fromEntries(
    outlineOf(report).cases.map(({ heading, answer }) => [heading.name, `${answer.word}: ${answer.why}`]),
  );

test('each release gets an answer, and the summary gives them after the losses', async () => {
  const report = await checkReportOf(recordedChange('bumps'));
  expect(answersIn(report)).toMatchObject({
    'ops/dropped': 'Not safe: it would destroy 1 CRD and 1 resource of this repository',
    'ops/fixed': 'Not safe: the upgrade would fail',
    'ops/pruned': 'Not safe: it would damage 1 resource of this repository',
    'ops/removed': 'Not safe: it would destroy 1 object that holds data',
    'ops/unrendered': 'Not known: it could not be checked',
    'ops/stale': 'May not be safe: it has 1 warning (crd-stale)',
    'ops/safe': 'Safe: it was tried with no error or warning',
  });
  expect(toMarkdown(report).split('###')[0]).toMatch(
    /Would be destroyed.*^- Drop apps\/mine$.*^\| ops\/safe \| ✅ \*\*Safe\*\*/ms,
  );
});

test('a release that passes only because its findings are accepted is not called safe', async () => {
  const report = await checkReportOf(recordedChange('bumps', 'ops/removed', 'ops/unrendered'));
  for (const finding of report.findings) Object.assign(finding, { severity: 'note', accepted: 'It is meant.' });
  for (const release of report.releases) release.verdict = 'pass';
  expect(answersIn(report)).toEqual({
    'ops/removed': 'Risk accepted: it would destroy 1 object that holds data',
    'ops/unrendered': 'Not known: it could not be checked',
  });
});

test.each([
  ['it has no CRD, and holds no data', 'Nothing at risk: it has no CRD, and holds no data'],
  [null, 'Not known: it was not tried'],
])('nor is one that had no trial: %s', async (untried, answer) => {
  const report = await checkReportOf(recordedChange('bumps', 'ops/safe'));
  report.releases[0].untried = untried;
  expect(answersIn({ ...report, trials: [] })).toEqual({ 'ops/safe': answer });
});
