import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folder, reportIn, run, start } from '../../test/support/cli.ts';
import { stage } from '../cases.ts';

const HELM = ['--manager=helm', '--scenario=upgrade', '--scenario=reinstall'];

async function merge(dirs) {
  const out = folder();
  const { exitCode, stderr } = await start(['merge', ...dirs, `--report-dir=${out}`]);
  return { exitCode, stderr, report: reportIn(out), dir: out };
}

describe.concurrent('merge', () => {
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
