import { afterEach, describe, expect, test, vi } from 'vitest';
import { logProgress, withFirstFailure } from '../../src/commands/progress.ts';
import { fixText } from '../../src/fix/describe.ts';
import { sayingOnce } from '../../src/fix/log.ts';
import { buildChartsReport, tried, unfinished } from '../../src/report/charts.ts';
import { upgradeNotesOf } from '../../src/report/notice.ts';
import { clipped } from '../../src/report/terminal.ts';
import { filesText, rowsIn, toShortTerminal } from '../../src/report/terminal-short.ts';
import { headingOf } from '../../src/report/wording.ts';
import { checkReportOf, cutShort, lastStep, recorded, recordedChange, reportOf } from '../support/recordings.ts';

const SCREEN = { width: 80, colour: false };
const UPGRADE = 'default/helm:default/upgrade';
const short = (report) => toShortTerminal(report, SCREEN, filesText(report, 'seatrial-report'));
const words = (text) => text.replace(/\s+/g, ' ');
const only = (report, severity) => report.findings.filter((finding) => finding.severity === severity);

afterEach(() => {
  vi.useRealTimers();
});

/** What a CI log gets from a run of 300 trials that takes five minutes. */
function logOf(report) {
  vi.useFakeTimers();
  let text = '';
  const progress = logProgress((part) => (text += part), false);
  const onTrial = withFirstFailure(progress);
  progress.start(false);
  progress.say(`${headingOf(report.chart, report.from)}: 300 trials in default`);
  for (let done = 1; done <= 300; done++) {
    vi.advanceTimersByTime(1000);
    onTrial({ id: UPGRADE, verdict: report.verdict, done, total: 300 });
  }
  progress.end();
  return `${text}\n${short(report)}`;
}

describe('one screen holds, with the progress,', () => {
  test('a pass, which says what it covers', async () => {
    const report = await reportOf(recorded('habits', UPGRADE, 'default/helm:default/drift-object-edited'));
    const text = logOf(report);
    expect(report.verdict).toBe('pass');
    expect(rowsIn(text, 80)).toBeLessThanOrEqual(24);
    expect(words(text)).toMatch(/Covered: upgrade and drift-object-edited under Helm;.* no pod ran\./);
    expect(text).toContain('seatrial-report/report.html');
    expect(text).not.toContain('upgrade-notes.md');
  });

  test.each(['habits', 'unserved'])('one error with its remedy, and then the warnings: %s', async (name) => {
    const report = await reportOf(recorded(name));
    const [error, ...more] = only(report, 'error');
    const text = logOf(report);
    expect(more).toEqual([]);
    expect(rowsIn(text, 80), text).toBeLessThanOrEqual(24);
    expect(words(text).split(error.message)).toHaveLength(2);
    expect(words(text)).toContain(words(error.remedy));
    expect(text.match(/^(error|warning|note) [\w-]+/gm)).toEqual(
      [error, ...only(report, 'warning')].map(({ severity, rule }) => `${severity} ${rule}`),
    );
    expect(text.match(/First failure/g)).toHaveLength(1);
    expect(words(text).endsWith(`✗ ${report.summary}`)).toBe(true);
  });

  test('a pass with any number of warnings', async () => {
    const report = await reportOf(recorded('unserved'));
    const findings = Array(30).fill(only(report, 'warning')[0]);
    const text = logOf({ ...report, verdict: 'warn', findings });
    expect(rowsIn(text, 80)).toBeLessThanOrEqual(24);
    expect(text).toContain('and 25 more');
  });
});

test('a warning has its remedy beside an error only where it fails the gate', async () => {
  const [lenient, strict] = await Promise.all(
    ['error', 'warning'].map((failOn) => reportOf(recorded('unserved'), { failOn })),
  );
  const remedy = words(only(strict, 'warning')[0].remedy);
  expect([lenient, strict].map((report) => words(short(report)).includes(remedy))).toEqual([false, true]);
});

test('notes are counted, and printed only if asked for', async () => {
  const [plain, asked] = await Promise.all([{}, { notes: true }].map((own) => reportOf(recorded('habits'), own)));
  const notes = only(plain, 'note');
  expect(short(plain)).toContain(`with ${notes.length} notes`);
  expect(short(plain)).not.toMatch(/^note /m);
  expect(short(asked).match(/^note /gm)).toHaveLength(notes.length);
});

test('a trial with no answer has its reason and what to do, and is not counted as covered', async () => {
  const recording = recorded('habits', UPGRADE);
  cutShort(recording);
  const text = words(short(await reportOf(recording)));
  expect(text).toMatch(/^inconclusive .*the step ran out of time.* Remedy: .*--trial=default\/helm:default\/upgrade/);
  expect(text).toContain('Covered: nothing on a cluster.');
});

test('a run that was interrupted is not told to put anything right', async () => {
  const recording = recorded('habits', UPGRADE);
  cutShort(recording);
  const report = await reportOf(recording);
  const text = words(short({ ...report, problems: [report.trials[0].reason] }));
  expect(text).toMatch(/^inconclusive .*the step ran out of time/);
  expect(text).not.toContain('Remedy');
});

test('where users must be told something, the file is named', async () => {
  expect(short(await reportOf(recorded('losses', UPGRADE)))).toContain('seatrial-report/upgrade-notes.md');
});

test('a check has every error under its release, every reason for no answer, and the verdict last', async () => {
  const report = await checkReportOf(recordedChange('bumps'));
  const text = words(short(report));
  for (const { release, message } of only(report, 'error'))
    expect(text.slice(text.indexOf(` ${release}, in `))).toContain(words(message));
  for (const { unresolved } of report.releases.filter((release) => release.verdict === 'inconclusive'))
    expect(text).toContain(words(unresolved).slice(1));
  expect(text).toMatch(/Would be destroyed: [^✗]*✗ [^✗]*$/);
});

test('several charts have their errors first, and the reason that one has no report', async () => {
  const [red, green] = await Promise.all([reportOf(recorded('unserved')), reportOf(recorded('habits', UPGRADE))]);
  const charts = [tried('a', green), unfinished('b', 'it has no Chart.yaml'), tried('c', red)];
  expect(words(short(buildChartsReport({ charts, problems: [], base: null, merged: false })))).toMatch(
    /^✗ c: .* error operation-failed .*\? b: it has no Chart\.yaml ✓ a: .*✗ c fails; /,
  );
});

test('a log shows life at least every five minutes, even while no trial ends, and not after the report', () => {
  vi.useFakeTimers();
  const lines = [];
  const progress = logProgress((line) => lines.push(line), true);
  progress.start(false);
  progress.trial({ id: UPGRADE, verdict: 'pass', done: 1, total: 9 });
  vi.advanceTimersByTime(20 * 60_000);
  progress.end();
  vi.advanceTimersByTime(20 * 60_000);
  expect(lines).toEqual([1, 3, 7, 12, 17].map((minutes) => `Still running after ${minutes} min: 1 of 9 done\n`));
});

describe('fix', () => {
  test('logs each thing once, and no work folder', () => {
    const lines = [];
    const log = sayingOnce({ info: (line) => lines.push(line), warn: (line) => lines.push(line) });
    for (const id of ['a1B2c3', 'd4E5f6']) log.info(`/tmp/seatrial-run-${id}/7-package/demo-1.0.0.tgz: no lock`);
    for (const line of ['charts/demo: no lock', 'charts/demo: no lock']) log.warn(line);
    expect(lines).toEqual(['demo-1.0.0.tgz: no lock', 'charts/demo: no lock']);
  });

  test('says why an error is left, names a warning, and ends with the verdict', async () => {
    const report = await reportOf(recorded('unserved'));
    const left = report.findings.flatMap((finding) =>
      finding.severity === 'note' ? [] : { finding, why: `No edit for this ${finding.severity}.` },
    );
    const result = { exitStatus: 1, patch: '', written: false, fixes: [], left, elsewhere: [], report };
    const [text, verbose] = [false, true].map((own) => fixText(SCREEN, result, { reportDir: 'out', verbose: own }));
    expect(text).toMatch(/^✗ Not fixed: .*No edit for this error.*! Not fixed: warning .*1 error is left\.$/s);
    expect([text, verbose].map((own) => own.includes('No edit for this warning'))).toEqual([false, true]);
  });
});

test('a crash for want of a CRD shows the line that says why, once, and the notes give the way through', async () => {
  const recording = recorded('schemas', UPGRADE);
  const log = [...Array.from({ length: 15 }, () => 'INFO stopping and waiting'), 'ERROR no Newcomer', 'main.main'];
  const crash = { workload: 'Deployment/app', container: 'app', exitCode: 1, reason: 'Error', earlier: false };
  lastStep(recording).restarts = [{ ...crash, log: log.join('\n') }];
  const report = await reportOf(recording);
  const error = report.findings.find(({ rule }) => rule === 'crd-missing');
  report.findings.push({ ...error, severity: 'warning', details: [], hits: [] });
  const text = words(short(report));
  expect(text).toContain('ended with status 1 (Error). Its log ends: ERROR no Newcomer Remedy:');
  expect(text).toContain('warning crd-missing: in-crds-dir as above, in 1 other trial.');
  report.findings.at(-1).details = ['something else'];
  expect(short(report)).not.toContain('as above');
  const topic = upgradeNotesOf(report).topics.find(({ title }) => title === 'Upgrading leaves the release broken');
  expect(topic.causes[0].reason).toContain('a pod crashes without it');
});

test('a warning that only a skip meets names the old release', async () => {
  const report = await reportOf(recorded('history'));
  const finding = report.findings.find(({ hits }) => hits.every(({ skips }) => skips));
  report.findings = ['error', 'error', 'warning'].map((severity) => ({ ...finding, severity, cause: severity }));
  expect(short(report)).toMatch(new RegExp(`^warning ${finding.rule} from .*${finding.hits[0].from}`, 'm'));
});

test.each([
  ['between words', 'one two three four five six seven', 'one two three four five six…'],
  ['inside a long word', 'fails: spec.template.spec.containers', 'fails: spec.template.spec.c…'],
])('a line that is too long is cut %s', (_name, text, shown) => {
  expect(clipped({ width: 30 }, text, 1)).toBe(shown);
});
