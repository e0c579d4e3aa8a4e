// What survives an upgrade is still in use, and what follows a failed one is judged too.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../scripts/seatrial.ts';
import { acceptEntries, starterFile } from '../src/config/starter.ts';
import { chart } from '../test/support/charts.ts';
import { commit, folder, git } from '../test/support/cli.ts';
import { helmRelease } from '../test/support/gitops.ts';
import { claim, container, core, hook, workload } from '../test/support/manifests.ts';
import { brief } from '../test/support/recordings.ts';
import { changing } from './bumps.ts';
import { MISSES } from './miss.ts';
import { check, run } from './shared-planes.ts';

const helm = (...scenarios) => ['--manager=helm', ...scenarios.map((name) => `--scenario=${name}`)];
const UPGRADE = helm('upgrade');
const HELM_3 = '--helm-version=3';
const IMMUTABLE = 'error operation-failed immutable';
const CLAIM_DELETED = 'error data-lost volume-deleted';

const CLAIM_REMADE = 'error data-lost volume-recreated';

const gravest = ({ findings }) =>
  findings
    .filter(({ severity }) => severity !== 'note')
    .map(brief)
    .toSorted();

function sides(dir, to = 'to', from = 'from') {
  return [join(dir, to), `--from=${existsSync(join(dir, from)) ? join(dir, from) : 'none'}`];
}

const release = (dir, version, objects) =>
  chart(dir, Object.fromEntries(objects.map((object, index) => [`templates/${index}.yaml`, object])), { version });
const pair = (from, to) => sides(folder({ ...release('from', '1.0.0', from), ...release('to', '2.0.0', to) }));
const configured = (config) => `--config=${join(folder({ 'config.yaml': config }), 'config.yaml')}`;

/** `words` are looked for in the whole report. */
async function expectFindings(args, expected, ...words) {
  const { report, all, exitCode } = await run(args);
  expect(gravest(report), all).toEqual(expected);
  expect(report.trials.filter(({ reason }) => reason)).toEqual([]);
  expect(exitCode).toBe(Number(expected.some((finding) => finding.startsWith('error'))));
  for (const text of words) expect(JSON.stringify(report), all).toContain(text);
  return report;
}

const CASES = [
  ['kept-claim-renamed', UPGRADE, ['error data-lost volume-abandoned'], ['gets the claim db-main-data']],
  ['claim-unmounted', UPGRADE, ['error data-lost volume-abandoned'], ['gets an emptyDir volume']],
  [
    'existing-claim-moved',
    UPGRADE,
    ['error data-lost volume-abandoned', 'warning value-ignored no-longer-read'],
    ['own-claims/helm:default/upgrade'],
  ],
  ['ci-values-ignored', UPGRADE, [IMMUTABLE], ['ci-labels/helm:default/upgrade']],
  ['unbumped-version', UPGRADE, [IMMUTABLE], []],
  ['database-major-bump', UPGRADE, ['warning data-lost database-version'], ['from PostgreSQL 14']],
  ['reinstall-new-password', helm('reinstall'), ['warning data-lost password-regenerated'], []],
  ['hook-needs-new-account', UPGRADE, ['error reference-broken hook-needs'], ['needs ServiceAccount']],
  ['webhook-outlives-uninstall', helm('uninstall'), ['warning reference-broken webhook-orphaned'], []],
  ['webhook-blocks-own-resource', UPGRADE, ['warning reference-broken webhook-too-early'], []],
  ['role-lacks-new-crd', UPGRADE, ['warning reference-broken role-lacks-crd gadgets'], []],
  ['autoscaler-owns-replicas', UPGRADE, ['error operation-failed field-conflict'], ['the autoscaler also writes']],
  ['claim-class-dropped', UPGRADE, [IMMUTABLE], ['spec.storageClassName changes from', 'since it holds data']],
  [
    'job-image-changed',
    UPGRADE,
    [IMMUTABLE],
    ['make it a hook', 'kubectl delete job widgets-migrate --namespace=\\"$NAMESPACE'],
  ],
  [
    'failed-upgrade-rollback',
    [...helm('upgrade-fails'), HELM_3],
    [IMMUTABLE, 'warning operation-failed kept-object'],
    ['type changes from', 'no ConfigMap with the name'],
  ],
  ['keep-inside-list', helm('uninstall'), ['error crd-deleted keep-inside-list widgets'], []],
  ['control-claim-grown', UPGRADE, [], []],
  ['control-mount-moved', UPGRADE, [], []],
  ['control-chain', ['--trial=crds-off/helm:default/rollback'], [], []],
];
const LESS_COMMON = /^(claim-unmounted|claim-class-dropped|webhook-|role-|autoscaler-|job-|database-|control-chain)/;

describe.concurrent('a case that was once missed', () => {
  const expectCase = (name, flags, expected, words) =>
    expectFindings([...sides(join(MISSES, name)), ...flags], expected, ...words);
  test.each(CASES.filter(([name]) => !LESS_COMMON.test(name)))('%s', expectCase);
  test.each(CASES.filter(([name]) => LESS_COMMON.test(name)))('%s', { tags: 'slow' }, expectCase);
});

describe.concurrent('an upgrade that succeeds, and does not end where an install would', () => {
  const dns = (...protocols) =>
    core('Service', 'dns', {
      spec: { ports: protocols.map((protocol) => ({ name: protocol.toLowerCase(), port: 53, protocol })) },
    });
  const app = (...values) => {
    const env = [...values.map((value) => ({ name: 'LEVEL', value })), { name: 'OTHER', value: 'on' }];
    return workload('Deployment', 'app', [container('app', {}, { env })]);
  };

  test('Helm 3 merges one port for TCP and UDP, and a name that was twice in env, wrongly', {
    tags: 'slow',
  }, async () => {
    const charts = pair([dns('TCP'), app('info', 'debug')], [dns('TCP', 'UDP'), app('debug')]);
    const places = ['Service dns: spec.ports[', 'env[LEVEL]'];
    await expectFindings([...charts, ...UPGRADE, HELM_3], ['error upgrade-incomplete field-missing'], ...places);
  });

  test('an object that moves from the release to a hook is deleted', async () => {
    const extra = core('ConfigMap', 'extra');
    const charts = pair([extra], [hook(extra, 'pre-install,pre-upgrade')]);
    await expectFindings([...charts, ...UPGRADE], ['error upgrade-incomplete object-missing'], 'ConfigMap extra');
  });
});

const stored = (name) => claim(name, { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } });

test.concurrent.each([
  ['a hook Job alone', [], []],
  ['a Deployment too', [workload('Deployment', 'app', [container('app', { '/work': 'work' })])], [CLAIM_REMADE]],
])('a claim that is made anew as a hook, and is mounted by %s', async (_who, others, expected) => {
  const job = workload('Job', 'migrate', [container('migrate', { '/work': 'work' })], { restartPolicy: 'Never' });
  const objects = [hook(stored('work'), 'pre-install,pre-upgrade'), hook(job, 'post-install,post-upgrade'), ...others];
  await expectFindings([...pair(objects, objects), ...UPGRADE], expected, 'is deleted and made again');
});

describe.concurrent('what a controller does after a failed upgrade', () => {
  const under = (manager, policy) => [
    ...pair([stored('data')], [stored('data')]),
    configured({ managers: { [manager]: { policies: { ours: policy } } } }),
    '--scenario=upgrade-fails',
  ];

  test("Flux's uninstall strategy deletes the claim", async () => {
    const policy = { upgrade: { remediation: { retries: 1, strategy: 'uninstall' } } };
    await expectFindings(under('flux', policy), [CLAIM_DELETED], 'out of upgrade.remediation');
  });

  test("Crossplane's rollbackLimit goes back, and the release can be upgraded again", { tags: 'slow' }, async () => {
    const { trials } = await expectFindings(under('crossplane', { rollbackLimit: 1 }), []);
    expect(trials.map(({ steps }) => steps.map(({ outcome }) => outcome.release))).toEqual([
      ['deployed', 'failed', 'deployed', 'deployed'],
    ]);
  });

  test("check follows the user's own remediation", { tags: 'slow' }, async () => {
    const dir = folder();
    for (const side of ['base', 'head']) {
      cpSync(join(ROOT, 'e2e/changes/remediation-uninstalls', side), dir, { recursive: true });
      commit(dir, {});
    }
    git(dir, 'remote', 'add', 'origin', 'https://git.example.com/acme/fleet.git');
    expect(gravest(await check(dir, { base: 'HEAD~1' }))).toEqual(['error data-lost uninstalled', IMMUTABLE]);
  });
});

describe.concurrent('accepting a failure accepts only that failure', () => {
  const migrate = (version) =>
    workload('Job', 'migrate', [container('migrate', {}, { image: `migrate:${version}` })], {
      restartPolicy: 'Never',
    });
  const [BEFORE, RENAMED] = [
    [migrate(1), stored('data')],
    [migrate(2), stored('files')],
  ];

  /** The flag for what `init --accept` writes after this upgrade. */
  async function accepting(charts) {
    const { report, exitCode, all } = await run([...charts, ...UPGRADE]);
    expect(exitCode, all).toBe(1);
    return configured(starterFile(acceptEntries(report, 'known')));
  }

  test('not a loss behind it', async () => {
    const config = await accepting(pair(BEFORE, [migrate(2), stored('data')]));
    await expectFindings([...pair(BEFORE, RENAMED), ...UPGRADE, config], [CLAIM_DELETED]);
  });

  test('not a loss behind it, in check', async () => {
    const sourceRef = { kind: 'GitRepository', name: 'flux-system', namespace: 'flux-system' };
    const declared = { 'release.yaml': helmRelease({ chart: { spec: { chart: './chart', sourceRef } } }) };
    const dir = changing(
      { ...declared, ...release('chart', '1.0.0', BEFORE) },
      { ...declared, ...release('chart', '2.0.0', RENAMED) },
    );
    const accept = [{ rule: 'operation-failed', cause: 'immutable', object: 'Job/migrate', reason: 'known' }];
    const config = join(folder({ 'config.yaml': { accept } }), 'config.yaml');
    const report = await check(dir, { base: 'HEAD~1', config });
    expect([gravest(report), report.gate.exitStatus]).toEqual([[CLAIM_DELETED], 1]);
  });

  test('not another error in the same template', { tags: 'slow' }, async () => {
    const failing = (text) => pair([], [`${text}{{ end }}\n`]);
    const config = await accepting(failing('{{ if .Release.IsUpgrade }}{{ .Values.metrics.enabled }}'));
    const other = failing('\n\n{{ if .Release.IsUpgrade }}{{ .Values.database.auth.password }}');
    await expectFindings([...other, ...UPGRADE, config], ['error operation-failed failure-*']);
  });

  test("not the next release's", { tags: 'slow' }, async () => {
    const dir = join(MISSES, 'accept-outlives-release');
    const config = await accepting(sides(dir, 'from', 'v1'));
    await expectFindings([...sides(dir), ...UPGRADE, config], [IMMUTABLE], 'volumeClaimTemplates');
  });
});
