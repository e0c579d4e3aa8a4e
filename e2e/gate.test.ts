import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { ROOT } from '../scripts/seatrial.ts';
import { chart, crd, KEEP } from '../test/support/charts.ts';
import { folder, reportIn, run as runCommand, start, write } from '../test/support/cli.ts';
import { processesUnder } from '../test/support/processes.ts';
import { run } from './shared-planes.ts';

const schema = (name) =>
  new Ajv({ strict: false }).compile(JSON.parse(readFileSync(join(ROOT, `schemas/${name}.schema.json`), 'utf8')));
const HELM = ['--manager=helm', '--scenario=upgrade', '--scenario=reinstall'];

test('the gate is red, green after init, and red again for a new loss', async () => {
  const fields = { a: { type: 'string' }, b: { type: 'string' }, c: { type: 'string' } };
  const files = (own) => ({ 'templates/w.yaml': crd({ fields: own }), 'templates/g.yaml': crd({ kind: 'Gadget' }) });
  const dir = folder({
    ...chart('from', files(fields)),
    ...chart('to', files({ a: fields.a, b: fields.b }), { version: '2.0.0' }),
  });
  const reports = folder();
  const judge = () => run([`${dir}/to`, `--from=${dir}/from`, ...HELM, '--fail-on=warning', `--report-dir=${reports}`]);

  const first = await judge();
  expect(first.rules('error')).toEqual(['crd-deleted', 'sample-damaged']);
  expect(schema('report')(reportIn(reports))).toBe(true);
  const { stdout } = await start(['init', `${dir}/to`, `--accept=${reports}`]);
  expect(stdout).toMatch(/With these entries, the gate will pass\. That run had only a part of the plan\.$/);
  expect(schema('config')(load(readFileSync(`${dir}/to/.seatrial.yaml`, 'utf8')))).toBe(true);
  expect(await judge()).toMatchObject({ exitCode: 0, report: { verdict: 'pass' } });

  write(dir, { 'to/templates/g.yaml': '', 'to/templates/w.yaml': crd({ fields: { a: fields.a } }) });
  const errors = (await judge()).report.findings.filter(({ severity }) => severity === 'error');
  expect(errors.map(({ rule, details }) => [rule, details])).toEqual([
    ['crd-deleted', ['deleted in upgrade']],
    ['sample-damaged', ['spec.b is lost']],
  ]);
});

test('fail-fast begins with the upgrade, names its failure at once, and still writes the reports', async () => {
  const dir = folder({
    ...chart('from', { 'templates/w.yaml': crd(), 'templates/g.yaml': crd({ kind: 'Gadget' }) }),
    ...chart('to', { 'templates/w.yaml': crd({ annotations: KEEP }) }, { version: '2.0.0' }),
  });
  const tmp = folder();
  const { exitCode, stderr, report } = await runCommand(['to', '--from=from', '--fail-fast', '--verbose'], {
    cwd: dir,
    env: { GITHUB_ACTIONS: 'true', TMPDIR: tmp },
  });
  expect(stderr).toMatch(
    /::group::Trials\n.* ✗ default\/helm:default\/upgrade\n::endgroup::\n✗ First failure: default\/helm:default\/upgrade\n/s,
  );
  expect([exitCode, report.verdict, report.problems]).toEqual([1, 'fail', []]);
  const [unrun, ran] = [true, false].map((stopped) =>
    report.trials.filter(({ reason }) => /fail-fast/.test(reason) === stopped).map(({ scenario }) => scenario),
  );
  expect(ran.filter((scenario) => !['install', 'upgrade', 'uninstall'].includes(scenario))).toEqual([]);
  expect(unrun.length).toBeGreaterThan(50);
  expect([readdirSync(tmp), processesUnder(tmp)]).toEqual([[], []]);
});
