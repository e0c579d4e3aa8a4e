import { randomUUID } from 'node:crypto';
import { conditionOf, holds } from '../../cluster/readiness.ts';
import { valueAt } from '../../model/data.ts';
import { OperationFailed } from '../../model/errors.ts';
import { CRD, type KubeObject, refOf } from '../../model/kube.ts';
import { type Step, withdraws } from '../../model/plan.ts';
import {
  abandonAll,
  awaitController,
  CONTROL_NAMESPACE,
  controlName,
  deleteAndWait,
  installController,
  OURS,
  serves,
} from '../calls/controllers.ts';
import { namespaceFlags, waitsForHooks } from '../calls/helm.ts';
import type { RealController, Situation, StepTools } from '../manager.ts';
import type { Policy } from './policy.ts';

const RELEASE = { apiVersion: 'helm.toolkit.fluxcd.io/v2', kind: 'HelmRelease', namespace: CONTROL_NAMESPACE };
const REPOSITORY = { apiVersion: 'source.toolkit.fluxcd.io/v1', kind: 'HelmRepository' };
const TRIES = 3;
const FAILURES = ['InstallFailed', 'UpgradeFailed', 'UninstallFailed', 'StateError'];

function failureOf(release: KubeObject): string | undefined {
  const ready = conditionOf(release, 'Ready');
  const failed = ready?.status === 'False' && FAILURES.includes(ready.reason ?? '');
  // Before a revision is stored, Flux tries again for ever. Its first try may only have outrun its own CRDs.
  const retrying = /^(Install|Upgrade)/.test(ready?.reason ?? '') && !holds(release, 'Stalled');
  if (retrying && Number(valueAt(release, ['status', 'failures'])) < TRIES) return undefined;
  return failed && ready.observedGeneration === release.metadata.generation ? ready.message : undefined;
}

/**
 * Flux gets its remediation only in the step after a failure, so that the failure can be seen first. It then upgrades
 * anew, and remedies that. One retry shows what any number would, and none need wait five minutes.
 */
function onFailure({ upgrade: { strategy, remediation } }: Policy, { traits }: Step): object {
  const remedies = (traits.recovers || traits.retries) && remediation;
  return {
    strategy: strategy?.name === 'RetryOnFailure' ? { ...strategy, retryInterval: '1s' } : strategy,
    remediation: remedies ? { ...remedies, retries: remedies.retries ? 1 : 0 } : undefined,
  };
}

/** Flux stalls once it has remedied its last failure. */
function hasRecovered(release: KubeObject): boolean {
  const [stalled, remedied] = [conditionOf(release, 'Stalled'), conditionOf(release, 'Remediated')];
  if (stalled?.status !== 'True' || stalled.observedGeneration !== release.metadata.generation) return false;
  if (remedied?.status === 'False') throw new OperationFailed(remedied.message);
  return true;
}

async function helmRelease(
  tools: StepTools,
  situation: Situation,
  policy: Policy,
  request: string,
): Promise<KubeObject> {
  const { step, variant, release } = situation;
  const createNamespace = (await namespaceFlags(tools, release)).length > 0;
  const disableWait = !waitsForHooks(tools, situation);
  const crds = (verb: 'install' | 'upgrade'): string => (variant.mode.skipCrds ? 'Skip' : policy[verb].crds);
  const annotations = { 'reconcile.fluxcd.io/requestedAt': request };
  return {
    apiVersion: RELEASE.apiVersion,
    kind: RELEASE.kind,
    metadata: { name: controlName(step), namespace: CONTROL_NAMESPACE, labels: OURS, annotations },
    spec: {
      // It acts only when a step asks.
      interval: '24h',
      timeout: `${tools.timeoutSeconds}s`,
      releaseName: release.name,
      targetNamespace: release.namespace,
      storageNamespace: release.namespace,
      chart: {
        spec: {
          chart: variant.chart.name,
          version: tools.published(variant.chart).version,
          sourceRef: { kind: REPOSITORY.kind, name: 'charts' },
        },
      },
      install: { ...policy.install, crds: crds('install'), createNamespace, disableWait },
      upgrade: { ...policy.upgrade, ...onFailure(policy, step), crds: crds('upgrade'), disableWait },
      uninstall: { ...policy.uninstall, disableWait: true },
      driftDetection: policy.driftDetection,
      values: variant.values,
    },
  };
}

/** A cluster of the user's has whichever Flux they put there, and `flux install` labels its CRDs with that. */
async function otherVersion({ api }: StepTools, { version }: Policy): Promise<string | undefined> {
  const crd = await api.metadata({ ...CRD, name: 'helmreleases.helm.toolkit.fluxcd.io' });
  const found = crd?.labels?.['app.kubernetes.io/version']?.replace(/^v/, '');
  return found && found !== version
    ? `The cluster runs Flux ${found}, and the policy names ${version}. Set version: ${found} in the policy to emulate the same Flux.`
    : undefined;
}

export const realFlux: RealController<Policy> = {
  versionOf: ({ version }) => version,

  async install(tools, { version }) {
    if (await serves(tools.api, RELEASE)) return;
    const { path } = await tools.programs.get('flux', version);
    const text = await tools.output(path, [
      'install',
      '--export',
      '--components=source-controller,helm-controller',
      '--network-policy=false',
    ]);
    await installController(
      tools,
      'Flux',
      tools.manifests.parse(text).map(({ object }) => object),
    );
  },

  async perform(tools, situation, policy) {
    const { api } = tools;
    const { step, variant } = situation;
    const request = randomUUID();
    const wanted = await helmRelease(tools, situation, policy, request);
    const ref = refOf(wanted);
    if (withdraws(step.op) && !step.traits.recovers) {
      tools.note(`delete HelmRelease ${ref.name}`);
      return deleteAndWait(tools, ref, failureOf).then(() => undefined);
    }
    const url = tools.published(variant.chart).repository;
    await api.apply({
      ...REPOSITORY,
      metadata: { name: 'charts', namespace: CONTROL_NAMESPACE },
      spec: { interval: '24h', url },
    });
    tools.note(`apply HelmRelease ${ref.name} and request a reconcile`);
    await api.apply(wanted);
    await awaitController(tools, async () => {
      const live = await api.get(ref);
      if (!live || valueAt(live, ['status', 'lastHandledReconcileAt']) !== request)
        return 'Flux has not seen the HelmRelease';
      if (step.traits.recovers && hasRecovered(live)) return undefined;
      const failure = !step.traits.recovers && failureOf(live);
      if (failure) throw new OperationFailed(failure);
      // A pass that only adds the finalizer, or waits for the chart, acknowledges the request too.
      const current = valueAt(live, ['status', 'observedGeneration']) === live.metadata.generation;
      return current && holds(live, 'Ready') && !holds(live, 'Reconciling')
        ? undefined
        : `Flux says: ${conditionOf(live, 'Ready')?.message}`;
    });
    return { idle: true, caveat: await otherVersion(tools, policy) };
  },

  async abandon(tools) {
    await abandonAll(tools, RELEASE, { spec: { suspend: true } });
    // Flux leaves the HelmChart of a suspended release, and the sweep must not race its controller for it.
    for (const chart of await tools.api.listMetadata({
      ...REPOSITORY,
      kind: 'HelmChart',
      namespace: CONTROL_NAMESPACE,
    })) {
      await deleteAndWait(tools, refOf(chart));
    }
    await deleteAndWait(tools, { ...REPOSITORY, name: 'charts', namespace: CONTROL_NAMESPACE });
  },
};
