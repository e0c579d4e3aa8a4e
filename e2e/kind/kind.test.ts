import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { dump } from 'js-yaml';
import { afterEach, assert, expect, test, vi } from 'vitest';
import { differences } from '../../scripts/seatrial.ts';
import { startAction } from '../../test/support/action.ts';
import { chart, crd, deployment, job, KEEP, WIDGETS, when } from '../../test/support/charts.ts';
import { ask, folder, run } from '../../test/support/cli.ts';
import { stage } from '../cases.ts';
import { BUSYBOX, containers, NODE_IMAGE, SLEEP, unpublishedOperator } from './engine.ts';

afterEach(() => assert.deepEqual(containers(), [], 'no container is left'));

const kept = { 'templates/crd.yaml': crd({ annotations: KEEP }) };

test("a lost CRD and Flux's drift come out as on local, and the user's kubeconfig is left alone", {
  tags: 'slow',
}, async () => {
  const home = folder({
    kubeconfig: 'not even YAML: [',
    'kind.yaml': { kind: 'Cluster', apiVersion: 'kind.x-k8s.io/v1alpha4' },
  });
  const charts = stage('templates-to-crds-dir', folder());
  const { trials } = await ask(['plan', ...charts, '--mode=default', '--manager=flux', '--scenario=drift']);
  const drifts = trials.filter(({ id }) => id.includes(':CreateReplace/'));
  expect(drifts).toHaveLength(5);
  const ids = ['default/helm:default/upgrade', 'default/helm:default/uninstall', ...drifts.map(({ id }) => id)];
  const args = [...charts, ...ids.map((id) => `--trial=${id}`)];
  const [{ exitCode, all, rules, trial, report }, local] = await Promise.all([
    run([...args, '--cluster=kind', `--node-image=${NODE_IMAGE}`, `--kind-config=${home}/kind.yaml`], {
      env: { KUBECONFIG: join(home, 'kubeconfig') },
    }),
    run(args),
  ]);
  expect([exitCode, rules('error')], all).toEqual([1, ['crd-deleted']]);
  expect(trial('default/helm:default/upgrade').outcome.succeeded).toBe(true);
  expect(trial('default/helm:default/uninstall').verdict).toBe('pass');
  expect(report.trials.map(({ cluster, reason }) => [cluster, reason])).toEqual(ids.map(() => ['kind', null]));
  expect(differences(report, local.report, ['kind', 'local'])).toEqual([]);
  expect(readFileSync(join(home, 'kubeconfig'), 'utf8')).toBe('not even YAML: [');
});

// This one takes the default node image.
test('pods and hooks really run, from a loaded image, and a new version whose hook fails is an error', async () => {
  // This tag makes the pull policy Always.
  const image = 'seatrial.invalid/operator:latest';
  if (execaSync('docker', ['image', 'inspect', BUSYBOX], { reject: false }).failed)
    execaSync('docker', ['pull', BUSYBOX]);
  execaSync('docker', ['tag', BUSYBOX, image]);
  const operator = deployment(image, SLEEP);
  // No node has room for this.
  operator.spec.template.spec.containers[0].resources = { requests: { cpu: '1000' } };
  const pods = {
    ...kept,
    'templates/operator.yaml': operator,
    'templates/job.yaml': job('greet', 'post-install', { image }),
  };
  const failing = job('migrate', 'pre-upgrade', { image, command: ['/bin/busybox', 'false'] });
  const dir = folder({
    ...chart('from', pods),
    ...chart('to', { ...pods, 'templates/migrate.yaml': failing }, { version: '2.0.0' }),
  });
  const scenarios = ['install', 'upgrade', 'repeat', 'uninstall'].map((name) => `--scenario=${name}`);
  const { all, trial, rules } = await run([
    `${dir}/to`,
    `--from=${dir}/from`,
    '--cluster=auto',
    `--images=${image}`,
    '--manager=helm',
    ...scenarios,
  ]);

  const install = trial('default/helm:default/install');
  expect(install, all).toMatchObject({ cluster: 'kind', verdict: 'pass', steps: [{ notExecuted: [] }] });
  expect(trial('default/helm:default/uninstall').outcome.samples).toEqual({ [WIDGETS]: 'intact' });
  expect(trial('default/helm:default/upgrade')).toMatchObject({
    cluster: 'kind',
    verdict: 'fail',
    outcome: { succeeded: false, release: 'failed' },
  });
  expect(trial('default/helm:default/repeat')).toMatchObject({ cluster: 'local', verdict: 'pass' });
  expect(rules('error', 'warning')).toEqual(['operation-failed']);
});

test('under auto, an image that cannot be pulled moves trials to local, and what a hook destroyed on kind stays lost', {
  tags: 'slow',
}, async () => {
  const owner = {
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind: 'ClusterRole',
    metadata: { name: 'owner' },
    rules: [],
  };
  const uid = `{{ dig "metadata" "uid" "none" (lookup "${owner.apiVersion}" "ClusterRole" "" "owner") }}`;
  const owned = crd({ annotations: KEEP });
  owned.metadata.ownerReferences = [{ apiVersion: owner.apiVersion, kind: owner.kind, name: 'owner', uid }];
  // Helm deletes a hook's object before it makes it, and the CRD follows its owner. Like a Job, this needs a node.
  const annotations = { 'helm.sh/hook': 'pre-upgrade', 'helm.sh/hook-weight': '-1' };
  const purge = when('(lookup "v1" "Node" "" "").items', { ...owner, metadata: { name: 'owner', annotations } });
  const dir = folder({
    'owner.yaml': owner,
    ...chart('from', {
      'templates/crd.yaml': dump(owned, { lineWidth: -1 }),
      'templates/operator.yaml': deployment(BUSYBOX, SLEEP),
    }),
    ...chart(
      'to',
      {
        ...kept,
        'templates/purge.yaml': purge,
        'templates/pause.yaml': job('pause', 'pre-upgrade', {
          image: BUSYBOX,
          command: ['/bin/busybox', 'sleep', '5'],
        }),
        'templates/operator.yaml': unpublishedOperator(),
      },
      { version: '2.0.0' },
    ),
  });
  const { exitCode, all, report, rules, trial } = await run([
    `${dir}/to`,
    `--from=${dir}/from`,
    `--prerequisites=${dir}/owner.yaml`,
    '--cluster=auto',
    `--node-image=${NODE_IMAGE}`,
    '--manager=helm',
    '--scenario=install',
    '--scenario=upgrade',
  ]);
  expect([exitCode, rules('error'), rules('warning')], all).toEqual([1, ['crd-deleted'], ['pods-not-run']]);
  expect(report.findings.find(({ rule }) => rule === 'pods-not-run').details).toContainEqual(
    expect.stringMatching(/^the image unpublished.invalid\/operator:2 cannot be pulled/),
  );
  expect(trial('default/helm:default/install')).toMatchObject({
    cluster: 'local',
    verdict: 'warn',
    outcome: { succeeded: true },
  });
  const upgrade = trial('default/helm:default/upgrade');
  expect(upgrade).toMatchObject({ cluster: 'local', verdict: 'fail', earlierAttempts: [{ cluster: 'kind' }] });
  // Only kind saw the loss.
  expect(upgrade.steps.at(-1).outcome.samples).toEqual({ [WIDGETS]: 'intact' });
  expect(upgrade.outcome.samples).toEqual({ [WIDGETS]: 'deleted' });
});

test("the action's post step removes the cluster of a main step that was killed", async () => {
  const cwd = folder();
  stage('control-crds-dir', cwd);
  const action = startAction({ chart: 'to', from: 'from', cluster: 'kind', 'node-image': NODE_IMAGE }, { cwd });
  await vi.waitUntil(() => containers().length > 0, { timeout: 300_000, interval: 500 });
  action.main.kill('SIGKILL');
  await action.main;
  expect(containers()).toHaveLength(1);
  expect((await action.post()).all).toContain('Deleted the kind cluster');
  expect(existsSync(action.state().workDir)).toBe(false);
});
