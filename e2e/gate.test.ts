import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../scripts/seatrial.ts';
import { chart, crd } from '../test/support/charts.ts';
import { folder, reportIn, run, start, write } from '../test/support/cli.ts';
import { stage } from './cases.ts';

const schema = (name) =>
  new Ajv({ strict: false }).compile(JSON.parse(readFileSync(join(ROOT, `schemas/${name}.schema.json`), 'utf8')));
const HELM = ['--manager=helm', '--scenario=upgrade', '--scenario=reinstall'];

async function merge(dirs) {
  const out = folder();
  const { exitCode, stderr } = await start(['merge', ...dirs, `--report-dir=${out}`]);
  return { exitCode, stderr, report: reportIn(out), dir: out };
}

describe.concurrent('the gate', () => {
  test('is red, green after init, and red again for a new loss', async () => {
    const fields = { a: { type: 'string' }, b: { type: 'string' }, c: { type: 'string' } };
    const files = (own) => ({ 'templates/w.yaml': crd({ fields: own }), 'templates/g.yaml': crd({ kind: 'Gadget' }) });
    const dir = folder({
      ...chart('from', files(fields)),
      ...chart('to', files({ a: fields.a, b: fields.b }), { version: '2.0.0' }),
    });
    const judge = () => run([`${dir}/to`, `--from=${dir}/from`, ...HELM, '--fail-on=warning']);

    const first = await judge();
    expect(first.rules('error')).toEqual(['crd-deleted', 'sample-damaged']);
    expect(schema('report')(first.report)).toBe(true);
    await start(['init', `${dir}/to`, `--accept=${first.dir}`]);
    expect(schema('config')(load(readFileSync(`${dir}/to/.seatrial.yaml`, 'utf8')))).toBe(true);
    expect(await judge()).toMatchObject({ exitCode: 0, report: { verdict: 'pass' } });

    write(dir, { 'to/templates/g.yaml': '', 'to/templates/w.yaml': crd({ fields: { a: fields.a } }) });
    const errors = (await judge()).report.findings.filter(({ severity }) => severity === 'error');
    expect(errors.map(({ rule, details }) => [rule, details])).toEqual([
      ['crd-deleted', ['deleted in upgrade']],
      ['sample-damaged', ['spec.b is lost']],
    ]);
  });

  test('an expectation silences its cause in every trial, and fails when it stops being true', async () => {
    const config = {
      managers: { helm: {} },
      expect: [{ when: { scenario: 'uninstall' }, crds: 'deleted', samples: 'deleted' }],
    };
    const judge = (name, own, ...args) =>
      run([...stage(name, folder()), `--config=${folder({ 'c.yaml': own })}/c.yaml`, ...args]);
    expect(await judge('keep-live-only', config, '--scenario=reinstall', '--manager=flux:Create')).toMatchObject({
      exitCode: 0,
      report: { findings: [] },
    });
    const stale = { ...config, accept: [{ rule: 'crd-stale', reason: 'once so' }] };
    const untrue = await judge('control-crds-dir', stale);
    expect(untrue.rules('error')).toEqual(['unexpected-outcome']);
    expect(untrue.rules('note')).toContain('unused-accept');
  });

  test('three shards, merged, are one run; a missing, repeated or foreign shard never passes', async () => {
    const args = [...stage('field-removed', folder()), ...HELM, '--manager=argocd:server-side'];
    const whole = await run(args);
    const shards = [];
    for (const index of [1, 2, 3]) shards.push((await run([...args, `--shard=${index}/3`])).dir);
    const merged = await merge(shards.toReversed());
    const essence = ({ exitCode, report }) => [
      exitCode,
      report.summary,
      report.findings,
      report.trials.map(({ id, verdict, outcome }) => [id, verdict, outcome]),
    ];
    expect(essence(merged)).toEqual(essence(whole));

    expect(await merge(shards.slice(1))).toMatchObject({
      exitCode: 3,
      report: { problems: ['shard 1 of 3 is missing'] },
    });
    expect(await merge([...shards, shards[0]])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('repeats'),
    });
    const foreign = await run([...args, '--scenario=install', '--shard=3/3']);
    expect(await merge([...shards.slice(0, 2), foreign.dir])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('differ in their plan'),
    });
  });

  test('legs under Helm 3 and 4 merge into a table of where they differ', async () => {
    const args = [...stage('crd-as-hook', folder()), '--manager=helm', '--scenario=install', '--scenario=upgrade'];
    const { exitCode, report, dir } = await merge([
      (await run(args)).dir,
      (await run([...args, '--helm-version=3'])).dir,
    ]);
    expect(exitCode).toBe(1);
    expect(report.findings).toMatchObject([
      { trials: ['default/helm:default/upgrade@helm-3'], command: expect.stringContaining('--helm-version=3') },
    ]);
    expect(readFileSync(join(dir, 'report.md'), 'utf8')).toMatch(
      /\| Trial \| helm-3 \| helm-4 \|\n.*\n\| default\/helm:default\/upgrade \| ❌ failed.*\| ✅ succeeded.*\n\n1 trial came out the same/,
    );
  });
});
