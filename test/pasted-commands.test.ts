// A command that is copied from a report must harm neither the reader's cluster nor the report.
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { resolveSettings } from '../src/config/settings.ts';
import { onTestCluster, setArgs } from '../src/model/replay.ts';
import { maskerOf } from '../src/model/spellings.ts';
import { commandLine } from '../src/model/words.ts';
import { rerunOf } from '../src/report/rerun.ts';
import { findReports } from '../src/report/stored.ts';
import { folder } from './support/cli.ts';
import { recorded, reportOf } from './support/recordings.ts';
import { asLegs, storedJson, storedReport } from './support/reports.ts';

const linesIn = ({ trials }) =>
  trials
    .flatMap(({ steps, earlierAttempts }) => [...steps, ...earlierAttempts.flatMap((attempt) => attempt.steps)])
    .flatMap((step) => [step, ...step.remedies].flatMap(({ commands }) => commands))
    .flatMap(({ command, byHand = [] }) => [command, ...byHand]);

/** The calls that would reach a cluster, when each line is pasted by itself. */
function callsOf(lines, THROWAWAY_KUBECONFIG) {
  const script = '#!/bin/sh\ncase "$1" in show|template) ;; *) echo "$*";; esac\n';
  const bin = folder({ helm: script, kubectl: script });
  for (const name of ['helm', 'kubectl']) chmodSync(join(bin, name), 0o755);
  const input = [...new Set(lines)].map((line) => `(:\n${String(line)}\n) </dev/null`).join('\n');
  const env = { PATH: bin, THROWAWAY_KUBECONFIG };
  return execaSync('/bin/sh', { input, env, reject: false, lines: true }).stdout;
}

test("a trial's commands reach only the cluster that is named for them, also those of a stored report that is merged", async () => {
  const reports = await Promise.all(['losses', 'habits', 'failures'].map((name) => reportOf(recorded(name))));
  const stored = asLegs({ 4: storedReport() });
  const lines = [...reports, stored].flatMap(linesIn);
  expect([callsOf(lines, undefined), callsOf(lines, '')]).toEqual([[], []]);
  const calls = callsOf(lines, 'a b');
  expect(calls.join()).toMatch(/ uninstall /);
  expect(calls.filter((call) => !call.startsWith('--kubeconfig=a b '))).toEqual([]);
});

test('each program of a pipeline is aimed once, and no quoted text is', () => {
  const line = onTestCluster("helm template a 'it'\\''s | kubectl x' | kubectl apply --filename=-");
  expect(line).toMatch(/^helm template a 'it'\\''s \| kubectl x' \| kubectl --kubeconfig=\S+ apply --filename=-$/);
  expect(onTestCluster(line)).toBe(line);
});

test.each([
  [undefined, 'seatrial-report/again'],
  ['./seatrial-report/again/', 'seatrial-report/again/again'],
])('what repeats a report in %s writes to %s, and names a file as no flag', async (reportDir, other) => {
  expect(rerunOf('check', ['-app.yaml'], await resolveSettings('.', { reportDir }))).toEqual([
    'seatrial',
    'check',
    './-app.yaml',
    `--report-dir=${other}`,
  ]);
});

test('merge does not take a repeated trial for a part of the run', async () => {
  const text = JSON.stringify(storedJson());
  const dir = folder({ 'report.json': text, 'again/report.json': text });
  expect((await findReports(dir, folder())).map(({ file }) => file)).toEqual([join(dir, 'report.json')]);
});

test("commands keep a mode's values from the shell, and mask a secret among them", () => {
  const note = `it's $(echo run) "so"`;
  const line = commandLine(['printf', '%s', ...setArgs({ note })]);
  expect(execaSync('sh', ['-c', line]).stdout).toBe(`--set-json=note=${JSON.stringify(note)}`);
  expect(maskerOf([note])(line)).toContain('note="***"');
});
