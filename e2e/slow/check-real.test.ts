// The same changes, made by the real controllers and by their emulators. CONTRIBUTING.md says how to run it.
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { assertAlone, CONTROLLERS } from '../../scripts/controllers.ts';
import { startLocal } from '../../src/cluster/local/local.ts';
import { Programs } from '../../src/tools/programs.ts';
import { Workspace } from '../../src/tools/workspace.ts';
import { hostCharts } from '../../test/support/chart-host.ts';
import { folder, reportIn, start } from '../../test/support/cli.ts';
import { KINDS } from '../../test/support/gitops.ts';
import { quietHost } from '../../test/support/programs.ts';
import { BUMPS, bumped, CHARTS, changing, gadgetCrd, templated, widgetCrd, widgets } from '../bumps.ts';

const { SEATRIAL_TEST_CONTROLLERS: PROGRAMS } = process.env;
if (!PROGRAMS) console.warn('SKIPPED: check under real controllers needs their programs in SEATRIAL_TEST_CONTROLLERS.');

const withSecret = (version, type) =>
  widgets(version, {
    ...templated(widgetCrd()),
    'templates/secret.yaml': { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'key' }, type },
  });

async function ending(cwd, ...args) {
  const dir = folder();
  const { all } = await start(['check', '--base=HEAD~', '--timeout=60s', `--report-dir=${dir}`, ...args], { cwd });
  const report = reportIn(dir);
  expect(report, all).toBeTruthy();
  const { verdict, destroyed, findings, trials } = report;
  const [{ controller, outcome }] = trials;
  expect(outcome, all).not.toBeNull();
  return {
    controller,
    verdict,
    destroyed,
    outcome,
    findings: findings.map(({ rule, cause, severity }) => [rule, cause, severity]),
  };
}

describe.skipIf(!PROGRAMS).each([
  ['flux', 'sourceRef'],
  ['argocd', 'Application'],
  ['crossplane', 'Release'],
])('%s', (manager, kind) => {
  let [workspace, host, kubeconfig] = [];
  beforeAll(async () => {
    assertAlone();
    host = await hostCharts({
      ...CHARTS,
      renamed: [widgets('1.0.0', templated(widgetCrd(), gadgetCrd()), 'other')],
      typed: [withSecret('1.0.0', 'Opaque'), withSecret('2.0.0', 'example.com/other')],
    });
    workspace = await Workspace.open(quietHost);
    const programs = new Programs(workspace);
    const cluster = await startLocal(workspace, programs, '1.34');
    await CONTROLLERS[manager].start({ workspace, programs, cluster, path: (name) => join(PROGRAMS, name) });
    ({ kubeconfig } = cluster);
  });
  afterAll(async () => {
    host?.stop();
    await workspace?.[Symbol.asyncDispose]();
  });

  const at = (source, chart, spec, version = '1.0.0') =>
    KINDS[kind]({ url: `${host.url}/${source}`, chart, version, spec });
  const cases = [
    ...Object.keys(BUMPS).map((name) => [name, () => bumped(kind, name, host.url)]),
    ['a chart of another name', () => changing(at('main', 'widgets'), at('renamed', 'other'))],
    ...(manager === 'flux'
      ? [
          [
            'another release name',
            () => changing(at('main', 'widgets'), at('main', 'widgets', { releaseName: 'other' })),
          ],
          ...['rollback', 'uninstall'].map((strategy) => {
            const spec = { upgrade: { remediation: { retries: 3, strategy } } };
            return [
              `a failed upgrade and its ${strategy}`,
              () => changing(at('typed', 'widgets', spec), at('typed', 'widgets', spec, '2.0.0')),
            ];
          }),
        ]
      : []),
  ];
  test.each(cases)('%s ends as it does emulated', async (_name, make) => {
    const dir = make();
    const [emulated, real] = await Promise.all([
      ending(dir, '--cluster=local'),
      ending(dir, '--cluster=existing', `--kubeconfig=${kubeconfig}`, '--controller=real'),
    ]);
    expect(real).toEqual({ ...emulated, controller: 'real' });
  });
});
