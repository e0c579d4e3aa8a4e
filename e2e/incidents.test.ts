import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { folder, run } from '../test/support/cli.ts';
import { CASES, INCIDENTS, stage } from './cases.ts';

/** Where a trial's words for what it saw are not the case's. docs/scenarios.md gives the reasons. */
const DEPARTURES = {
  'conversion-webhook-gone': { resources: 'intact', error: undefined },
  'crds-dir-stale': { error: undefined },
  'last-applied-too-large': { exit: 0, error: undefined },
  'preapplied-crd-conflict': { helm4: { error: 'conflict with "kubectl"' } },
  'shared-crd-overwritten': { helm3: { crds: 'stale' } },
};

const names = Object.keys(CASES);

test('every incident has a trial', () => {
  expect(readdirSync(INCIDENTS).filter((name) => !name.endsWith('.md'))).toEqual(names);
});

describe.concurrent.each(['3', '4'])('under Helm %s', (helm) => {
  test.each(names)('%s', async (name) => {
    const { scenario, target, findings } = CASES[name];
    const id = ['default/helm:default', scenario, target].filter(Boolean).join('/');
    const { report, trial, exitCode, all } = await run([
      ...stage(name, folder()),
      `--trial=${id}`,
      `--helm-version=${helm}`,
    ]);
    const { observed } = load(readFileSync(join(INCIDENTS, name, 'case.yaml'), 'utf8'));
    const want = { ...observed[`helm${helm}`], ...DEPARTURES[name], ...DEPARTURES[name]?.[`helm${helm}`] };

    expect(trial(id).reason, all).toBeNull();
    expect(trial(id).helmVersion[0]).toBe(helm);
    const { outcome } = trial(id).steps.at(-1);
    const crd = `${name === 'rollback-deletes-crd' ? 'gadgets' : 'widgets'}.${name}.example.com`;
    expect({
      exit: outcome.succeeded ? 0 : 1,
      release: outcome.release,
      crds: { unchanged: 'kept', undefined: 'absent' }[outcome.crds[crd]] ?? outcome.crds[crd],
      resources: outcome.samples[crd] ?? 'none',
    }).toEqual({ exit: want.exit, release: want.release, crds: want.crds, resources: want.resources });
    expect(JSON.stringify(report)).toContain(JSON.stringify(want.error ?? '').slice(1, -1));

    const expected = findings[helm === '3' ? 0 : findings.length - 1];
    const found = report.findings
      .filter(({ severity }) => severity !== 'note')
      .map(({ severity, rule }) => `${severity} ${rule}`);
    expect(found, all).toEqual(expected);
    expect(exitCode).toBe(expected.some((finding) => finding.startsWith('error')) ? 1 : 0);
  });
});
