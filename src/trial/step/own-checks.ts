// The maintainer's own checks around an upgrade: two shell commands, and the chart's tests where pods run.
import { symlink } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import type { Situation } from '../../managers/manager.ts';
import type { Variant } from '../../model/chart.ts';
import { earlierNameOf, testsOf } from '../../model/chart-tests.ts';
import { unique } from '../../model/data.ts';
import { CouldNotTell, messageOf, OperationFailed, WrongCluster } from '../../model/errors.ts';
import { type KubeObject, refOf } from '../../model/kube.ts';
import type { Check, RanCommand } from '../../model/record.ts';
import { tail } from '../../model/words.ts';
import { clusterEnv } from '../../tools/helm.ts';
import { Overrun, run } from '../../tools/process.ts';
import type { TrialCluster } from '../context.ts';
import { lastWords, withoutLiveSecrets } from '../observe/containers.ts';
import { watchPods } from './pods.ts';
import { kubectlFor, stepTools } from './tools.ts';

const LAST_CHARACTERS = 2000;

/** Which of them a step has. Steps that differ in this are not the same step. */
export interface OwnChecks {
  commands: boolean;
  tests: boolean;
}

async function runCommand(cluster: TrialCluster, { release, helmVersion }: Situation, command: string): Promise<Check> {
  const { workspace, programs, settings } = cluster;
  const bin = await workspace.folder('bin');
  await symlink((await programs.get('helm', helmVersion)).path, join(bin, 'helm'));
  await symlink((await kubectlFor(cluster)).path, join(bin, 'kubectl'));
  const env = {
    ...clusterEnv(workspace, cluster.kubeconfig),
    PATH: bin + delimiter + process.env.PATH,
    RELEASE: release.name,
    NAMESPACE: release.namespace,
  };
  const ran = await run(workspace, 'sh', ['-ec', `exec 2>&1\n${command}`], {
    env,
    seconds: settings.timeoutSeconds,
  }).catch((error: unknown) => {
    if (!(error instanceof Overrun)) throw error;
    return { ok: false, stdout: error.message, stderr: '' };
  });
  const output = await withoutLiveSecrets(
    cluster.api,
    release.namespace,
    tail(ran.stdout + ran.stderr, LAST_CHARACTERS),
  );
  return { result: ran.ok ? 'passed' : 'failed', output };
}

/** Alone, since Helm stops at the first test that fails. The hooks that run nothing are there for any test to use. */
async function runTestOnce(
  cluster: TrialCluster,
  situation: Situation,
  variant: Variant,
  test: KubeObject,
  log: RanCommand[],
): Promise<Check> {
  const { release, helmVersion } = situation;
  const { name } = test.metadata;
  const refs = [refOf(test, release.namespace)];
  const others = unique(testsOf(variant).map(({ metadata }) => metadata.name)).filter((other) => other !== name);
  const filter = others.length > 0 ? [`--filter=${others.map((other) => `!name=${other}`).join()}`] : [];
  const finished = new AbortController();
  const signal = AbortSignal.any([cluster.workspace.signal, finished.signal]);
  const watching = watchPods(cluster.api, refs, false, signal).catch((error: unknown) => finished.abort(error));
  const args = [
    'test',
    release.name,
    `--namespace=${release.namespace}`,
    `--timeout=${cluster.settings.timeoutSeconds}s`,
    ...filter,
  ];
  try {
    await stepTools(cluster, signal, log).helm(helmVersion, args);
    return { test: name, result: 'passed', output: '' };
  } catch (error) {
    if (error instanceof WrongCluster) return { test: name, result: 'not-run', output: error.message };
    if (!(error instanceof OperationFailed)) throw error;
    return { test: name, result: 'failed', output: (await lastWords(cluster.api, refs)) ?? messageOf(error) };
  } finally {
    finished.abort(new Error('the test is over'));
    await watching;
  }
}

/** A Service takes a moment to follow its new pods, so a test that fails gets a second try. */
async function runTest(...args: Parameters<typeof runTestOnce>): Promise<Check> {
  const first = await runTestOnce(...args);
  return first.result === 'failed' ? runTestOnce(...args) : first;
}

/** Gives how the previous chart's tests went. Throws if `before-upgrade` fails, since nothing can then be told from what follows. */
export async function checkBefore(
  cluster: TrialCluster,
  situation: Situation,
  own: OwnChecks,
  log: RanCommand[],
): Promise<Check[]> {
  const { beforeUpgrade } = cluster.settings;
  const tests: Check[] = [];
  const { variant } = situation.earlier ?? {};
  for (const test of own.tests && cluster.pods && variant ? testsOf(variant) : [])
    tests.push(await runTest(cluster, situation, variant as Variant, test, log));
  if (!own.commands || !beforeUpgrade) return tests;
  const { result, output } = await runCommand(cluster, situation, beforeUpgrade);
  log.push({ command: '# before-upgrade', output });
  if (result === 'failed')
    throw new CouldNotTell(`before-upgrade failed, so the upgrade was not tried: ${output || 'it printed nothing'}`);
  return tests;
}

export async function checkAfter(
  cluster: TrialCluster,
  situation: Situation,
  own: OwnChecks,
  earlier: Check[],
  log: RanCommand[],
): Promise<Check[]> {
  const { afterUpgrade } = cluster.settings;
  const { variant } = situation;
  const checks: Check[] = [];
  if (own.commands && afterUpgrade) {
    const check = await runCommand(cluster, situation, afterUpgrade);
    log.push({ command: '# after-upgrade', output: check.output });
    if (check.result === 'failed' && cluster.movedFromKind)
      throw new CouldNotTell(`after-upgrade failed, perhaps only because no pod could run: ${check.output}`);
    checks.push(check);
  }
  for (const test of own.tests && cluster.pods ? testsOf(variant) : []) {
    const check = await runTest(cluster, situation, variant, test, log);
    const name = situation.earlier && earlierNameOf(test.metadata.name, situation.earlier.variant, variant);
    checks.push({ ...check, was: earlier.find((one) => one.test === name)?.result });
  }
  return checks;
}
