import { describe, expect, test } from 'vitest';
import { chartArgs, checkoutCommand } from '../../src/model/replay.ts';
import { editLines } from '../../src/report/diff.ts';
import { exampleOf, raisedBy, titleOf } from '../../src/report/harm.ts';
import { toHtml } from '../../src/report/html.ts';
import { toMarkdown } from '../../src/report/markdown.ts';
import { reportSchema } from '../../src/report/schema.ts';
import { Secrets } from '../../src/report/secrets.ts';
import { toTerminal } from '../../src/report/terminal.ts';
import { lastStep, recorded, reportOf } from '../support/recordings.ts';
import { asLegs, storedReport } from '../support/reports.ts';

const UPGRADE = 'default/helm:default/upgrade';
const UNINSTALL = 'default/helm:default/uninstall';
const terminal = (report) => toTerminal(report, { width: 300, colour: false });
const texts = (report) => [terminal(report), toMarkdown(report)];

function example(report, cause) {
  const change = exampleOf(
    report.findings.find((finding) => finding.cause === cause),
    report,
  );
  return [titleOf(change), ...change.diff];
}

describe('a resource before and after', () => {
  test('is cut to the field that was lost, in every format', async () => {
    const report = await reportOf(recorded('schemas', UPGRADE));
    expect(example(report, 'field-lost')).toEqual([
      'The sample Prune seatrial-samples/seatrial-full loses fields',
      '  spec:',
      '-   colour: "sample"',
      '    # 1 field unchanged',
    ]);
    for (const text of [...texts(report), toHtml(report)]) expect(text).toContain('-   colour: ');
    expect(reportSchema.parse(report)).toEqual(report);
  });

  test('shows what the server now refuses', async () => {
    const report = await reportOf(recorded('schemas', UPGRADE));
    expect(example(report, 'field-retyped')[1]).toMatch(/^! spec\.size: 1 {2}# .*must be of type string/);
  });

  test('shows a changed value inside a list', () => {
    const was = { spec: { ports: [{ n: 1 }, { n: 2, name: 'b' }] } };
    expect(editLines(was, [{ path: ['spec', 'ports', 1, 'n'], now: 3 }], true)).toEqual([
      '  spec:',
      '    ports:',
      '      [1]:',
      '-       n: 2',
      '+       n: 3',
      '        # 1 field unchanged',
      '      # 1 item unchanged',
    ]);
  });

  test('of a Secret names the key alone', async () => {
    expect(example(await reportOf(recorded('data')), 'secret-regenerated').slice(1)).toEqual([
      '  data:',
      '-   new: (the generated value)',
      '+   new: (another value)',
    ]);
  });

  test("of a user's sample holds no credential, no secret and no part of one", async () => {
    const recording = recorded('losses', UNINSTALL);
    const long = 'long-secret-'.repeat(30);
    const spec = { password: 'typed-inline', dsn: 'a "quoted"\nsecret', long, unset: undefined };
    for (const sample of lastStep(recording).before.samples)
      Object.assign(sample, { generated: false, body: { ...sample.body, spec, status: undefined } });
    const secrets = new Secrets();
    secrets.known.add(spec.dsn).add(long);
    const report = secrets.mask(await reportOf(recording));
    expect(example(report, 'not-kept').slice(1)).toEqual([
      '- spec:',
      '-   password: (hidden)',
      '-   dsn: "***"',
      '-   long: (362 characters)',
    ]);
  });
});

test('each finding is put down to the step that raised it, in old reports too', async () => {
  const causes = (report, id) => {
    const trial = report.trials.find((entry) => entry.id === id);
    return trial.steps.map((step) =>
      raisedBy(step, trial, report.findings).map(({ rule, severity }) => `${severity} ${rule}`),
    );
  };
  const [install, upgrade, rollback] = causes(await reportOf(recorded('losses')), 'default/helm:default/rollback');
  expect([install, new Set(upgrade), rollback]).toEqual([[], new Set(['error crd-deleted']), ['warning crd-deleted']]);
  // Both of the later steps have one operation.
  const habits = await reportOf(recorded('habits'));
  expect(causes(habits, 'default/crossplane:bootstrap/handover/flux')).toEqual([[], [], ['note release-lost']]);
  expect(causes(storedReport(), UPGRADE)).toEqual([[], ['error sample-damaged']]);
});

describe('the terminal and the summary', () => {
  test('name the operation, and the CRDs and files that the message leaves out', async () => {
    const report = await reportOf(recorded('losses', UNINSTALL));
    const [finding] = report.findings;
    finding.crds = ['a', 'b', 'c', 'd', 'e', 'f'].map((name) => `${name}-kinds.example.com`);
    finding.hits = finding.crds.map((crd, n) => ({ ...finding.hits[0], crd, file: `templates/${n}.yaml` }));
    for (const text of texts(report)) {
      expect(text).toContain('crd-deleted on uninstall');
      for (const { crd, file } of finding.hits) expect(text).toMatch(new RegExp(`${crd}.*${file}`, 's'));
    }
  });

  test('put errors before warnings, and the verdict last in a log and first in a page', async () => {
    const [log, page] = texts(await reportOf(recorded('habits')));
    expect(log).toMatch(/\nerror .*\nwarning .*\n✗ [^\n]*$/s);
    expect(page).toMatch(/^❌ .*\n\n### Findings\n\n#### ❌/);
  });

  test('fold the notes that are true of most charts, unless they are asked for', async () => {
    const sentence = 'still there after a reconcile';
    const report = await reportOf(recorded('habits'));
    const page = toMarkdown(report);
    expect(page).toMatch(/^5 notes true of most charts \(.*drift-left.*--notes\.$/m);
    expect(page).not.toContain(sentence);
    expect(page).toContain('data-removed');
    expect(terminal(report)).toContain(sentence);
    for (const asked of [await reportOf(recorded('habits'), { notes: true }), asLegs({ 4: report }, { notes: true })])
      for (const text of texts(asked)) expect(text).toContain(sentence);
  });

  test("show a mode's values", async () => {
    for (const text of texts(await reportOf(recorded('expect-other-mode'))))
      expect(text).toMatch(/mode throwaway.{1,4}crds\.keep=false/);
  });
});

describe('commands', () => {
  test('each trial has its own, with the flags of its leg', async () => {
    const leg = (version) => reportOf(recorded('losses', UPGRADE), { flags: [`--helm-version=${version}`] });
    expect(asLegs({ 3: await leg(3), 4: await leg(4) }).trials.map(({ command }) => command)).toEqual([
      `seatrial run chart --helm-version=3 --report-dir=seatrial-report/again --trial=${UPGRADE}`,
      `seatrial run chart --helm-version=4 --report-dir=seatrial-report/again --trial=${UPGRADE}`,
    ]);
  });

  test('name no work file', async () => {
    const report = await reportOf(recorded('data', 'claim/helm:default/upgrade'));
    expect(report.trials[0].steps[1].commands[0].command).toMatch(
      /^helm \S+ \S+ upgrade demo to --set-string=case=claim --reset-values/,
    );
  });

  test.each([
    ['charts/demo', ['charts/demo']],
    ['oci://registry.invalid:5000/team/demo:1.2.3', ['oci://registry.invalid:5000/team/demo', '--version=1.2.3']],
    ['oci://registry.invalid/demo@sha256:ab', ['oci://registry.invalid/demo@sha256:ab']],
    ['https://charts.invalid/stable/demo@1.2.3', ['demo', '--repo=https://charts.invalid/stable', '--version=1.2.3']],
    ['https://charts.invalid/demo-1.2.3.tgz', ['https://charts.invalid/demo-1.2.3.tgz']],
  ])('name %s as Helm would', (source, args) => {
    expect(chartArgs({ source, version: '1.2.3' })).toEqual(args);
  });

  test('check out a chart that came from git', () => {
    const chart = { source: 'git:v1', inGit: { commit: 'abc123', path: 'charts/demo' } };
    expect([checkoutCommand(chart), ...chartArgs(chart)]).toEqual([
      'git worktree add --detach ../chart-abc123 abc123',
      '../chart-abc123/charts/demo',
    ]);
  });
});
