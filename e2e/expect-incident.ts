import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { expect } from 'vitest';
import { folder } from '../test/support/cli.ts';
import { CASES, INCIDENTS, stage } from './cases.ts';
import { run } from './shared-planes.ts';

/** Where a trial's words for what it saw are not the case's. */
const DEPARTURES = {
  // seatrial reads at the storage version, which needs no webhook. conversion-orphaned reports the harm.
  'conversion-webhook-gone': { resources: 'intact', error: undefined },
  // No step writes a new field to the stale CRD. crd-stale names the field.
  'crds-dir-stale': { error: undefined },
  // No step of Helm's applies the CRD with kubectl. argocd:client-side meets the same limit.
  'last-applied-too-large': { exit: 0, error: undefined },
  'preapplied-crd-conflict': { helm4: { error: 'conflict with "kubectl"' } },
  // Someone else's CRD that differs from the chart's is stale, even if it is newer.
  'shared-crd-overwritten': { helm3: { crds: 'stale' } },
};

/** Takes an incident's steps, and compares what happens with what was observed by hand. */
export async function expectIncident(name, helm) {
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
  const errors = trial(id).steps.flatMap(({ error }) => error ?? []);
  // A write that is refused after a step that succeeded is quoted by its finding.
  const said = outcome.succeeded ? report.findings.flatMap(({ details }) => details) : errors;
  if (want.error) expect(said.join('\n')).toContain(want.error);
  else expect(errors).toEqual([]);

  const expected = findings[helm === '3' ? 0 : findings.length - 1];
  const found = report.findings
    .filter(({ severity }) => severity !== 'note')
    .map(({ severity, rule }) => `${severity} ${rule}`);
  expect(found, all).toEqual(expected);
  expect(exitCode).toBe(expected.some((finding) => finding.startsWith('error')) ? 1 : 0);
}
