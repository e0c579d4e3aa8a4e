import { allowing } from '../../cluster/api/status.ts';
import { conditionOf } from '../../cluster/readiness.ts';
import { valueAt } from '../../model/data.ts';
import { OperationFailed } from '../../model/errors.ts';
import { type Crd, type KubeObject, type Ref, refOf } from '../../model/kube.ts';
import { withdraws } from '../../model/plan.ts';
import {
  abandonAll,
  awaitController,
  controlName,
  deleteAndWait,
  installController,
  OURS,
  serves,
} from '../calls/controllers.ts';
import { waitsForHooks } from '../calls/helm.ts';
import { adminWorkload, openCrd } from '../calls/manifests.ts';
import type { RealController, Situation, StepTools } from '../manager.ts';
import { may, type Policy, withFlags } from './policy.ts';

export const PROVIDER_IMAGE = 'xpkg.crossplane.io/crossplane-contrib/provider-helm:v1.4.0';

const apiVersion = 'helm.crossplane.io/v1beta1';
const RELEASE = { apiVersion, kind: 'Release' };
const CONFIG = { apiVersion, kind: 'ProviderConfig' };
/** For 30 s after an install, the provider takes a missing release for a slow one. Without these, that time is up. */
const GRACE = ['pending', 'succeeded'].map((state) => [`crossplane.io/external-create-${state}`, null]);

export function providerCrds(): Crd[] {
  return [
    openCrd(apiVersion, RELEASE.kind, 'Cluster', true),
    openCrd(apiVersion, CONFIG.kind, 'Cluster', true),
    openCrd(apiVersion, 'ProviderConfigUsage', 'Cluster', false),
  ];
}

/** The provider does all the work by itself; Crossplane would only unpack it and start this same image. */
function provider(): KubeObject[] {
  const container = {
    name: 'provider',
    image: PROVIDER_IMAGE,
    readinessProbe: { tcpSocket: { port: 8081 }, periodSeconds: 1 },
  };
  return [
    ...providerCrds(),
    ...adminWorkload('crossplane-system', 'provider-helm', { containers: [container] }),
    { ...CONFIG, metadata: { name: 'default' }, spec: { credentials: { source: 'InjectedIdentity' } } },
  ];
}

function releaseObject(tools: StepTools, situation: Situation, policy: Policy): KubeObject {
  const { step, variant, release } = situation;
  const { url, version } = tools.published(variant.chart);
  return {
    ...RELEASE,
    metadata: { name: controlName(step), labels: OURS, annotations: { 'crossplane.io/external-name': release.name } },
    spec: {
      managementPolicies: policy.managementPolicies,
      deletionPolicy: policy.deletionPolicy,
      providerConfigRef: { name: 'default' },
      forProvider: {
        namespace: release.namespace,
        // The provider caches by this address's file name, which holds the chart's digest.
        chart: { url, name: variant.chart.name, version },
        values: variant.values,
        skipCRDs: policy.skipCRDs || variant.mode.skipCrds,
        takeOwnership: policy.takeOwnership,
        ssaForceConflicts: policy.ssaForceConflicts,
        wait: waitsForHooks(tools, situation),
      },
    },
  };
}

function failureOf(release: KubeObject): string | undefined {
  const synced = conditionOf(release, 'Synced');
  const failed =
    synced?.observedGeneration === release.metadata.generation &&
    /(create|update|delete) failed/.test(synced?.message ?? '');
  return failed ? synced?.message : undefined;
}

/** Raises the generation with a setting that the provider does not compare, and waits until it has acted on that. */
async function pass(tools: StepTools, ref: Ref, serial: number): Promise<KubeObject | undefined> {
  const waitTimeout = `${tools.timeoutSeconds * 1000 + serial}ms`;
  await tools.api.patch(ref, { spec: { forProvider: { waitTimeout } } });
  let live: KubeObject | undefined;
  await awaitController(tools, async () => {
    live = await tools.api.get(ref);
    const synced = conditionOf(live, 'Synced');
    const failure = live && failureOf(live);
    if (failure) throw new OperationFailed(failure);
    const settled =
      synced?.status === 'True' ||
      synced?.reason === 'ReconcilePaused' ||
      synced?.message?.includes('external resource does not exist');
    return settled && synced?.observedGeneration === live?.metadata.generation
      ? undefined
      : `Crossplane says: ${synced?.message ?? 'nothing yet'}`;
  });
  return live;
}

export const realCrossplane: RealController<Policy> = {
  async install(tools) {
    if (!(await serves(tools.api, RELEASE))) await installController(tools, 'provider-helm', provider());
  },

  async perform(tools, situation, given) {
    const { step, history } = situation;
    const policy = withFlags(given, step.flags);
    const wanted = releaseObject(tools, situation, policy);
    const ref = refOf(wanted);
    await tools.api.patch(ref, { metadata: { annotations: Object.fromEntries(GRACE) } }).catch(allowing(404));
    if (withdraws(step.op)) {
      tools.note(`delete Release ${ref.name}`);
      return deleteAndWait(tools, ref, failureOf).then(() => undefined);
    }
    tools.note(`apply Release ${ref.name} and wait for two passes`);

    await tools.api.apply(wanted);
    await pass(tools, ref, 2 * history.length);
    // Only the pass after an upgrade shows its result.
    const live = await pass(tools, ref, 2 * history.length + 1);
    const observed = (key: string): unknown => valueAt(live, ['status', 'atProvider', key]);
    if (observed('state') === 'failed' && (may(policy, 'Create') || may(policy, 'Update')))
      throw new OperationFailed(String(observed('releaseDescription')));
    return { idle: true };
  },

  abandon: (tools) =>
    abandonAll(tools, RELEASE, { spec: { managementPolicies: ['Observe'], deletionPolicy: 'Orphan' } }),
};
