import { broughtCrds, type Rendered, type Variant } from '../../model/chart.ts';
import { edgesOf, itemNamed, selectedBy, titleOf } from '../../model/inventory.ts';
import { type Crd, isBuiltIn, isCrd, type KubeObject, refOf } from '../../model/kube.ts';
import { mayDo, runsOnce } from '../../model/rbac.ts';
import { listOf } from '../../model/words.ts';
import { defineRule, type Fact } from '../cause.ts';
import { about, fileOf, hasDeployed, type JudgedStep, renderedAs, switchesMode } from '../judged-step.ts';
import { type NeedFact, unmetByHooks, unmetByPods } from './missing-needs.ts';
import { earlyWebhooks, orphanedWebhooks } from './webhooks.ts';

function emptiedServices(judged: JudgedStep): Fact<'reference-broken/selects-nothing'>[] {
  const { record, variant, earlier } = judged;
  const [before, after] = [record.before.inventory, record.after.inventory.filter(({ leftOver }) => !leftOver)];
  if (!hasDeployed(judged) || record.step.op === 'goBack') return [];
  const isNew = ({ object }: Rendered): boolean => !renderedAs(judged, earlier, refOf(object));
  const handedOver = variant.objects.some((one) => isNew(one) && !isBuiltIn(one.object) && !isCrd(one.object));
  return after.flatMap((service) => {
    const [[selector], served] = [edgesOf(service, 'selects'), selectedBy(itemNamed(before, service.ref), before)];
    if (!selector || served.length === 0 || selectedBy(service, after).length > 0) return [];
    const staying = served.flatMap(({ ref }) => renderedAs(judged, variant, ref)?.object ?? []);
    // Another operator may make the pods now, and a pod may label itself, as a leader does.
    if (staying.length === 0 && (handedOver || switchesMode(judged))) return [];
    const keys = after.flatMap(({ workload }) => Object.keys(workload?.labels ?? {}));
    const awaitsLabel = Object.keys(selector.labels).some((key) => !keys.includes(key));
    if (awaitsLabel && staying.some((object) => mayDo(object, variant.objects, ['patch', 'update'], '', 'pods')))
      return [];
    const labels = Object.entries(selector.labels).map(([key, value]) => `${key}=${value}`);
    const detail = `${titleOf(service.ref)} selected ${listOf(served.map(({ ref }) => titleOf(ref)))}, and no pod has ${labels.join(',')}`;
    return { is: 'reference-broken/selects-nothing' as const, ...about(judged, service.ref), detail };
  });
}

function uncoveredCrds(judged: JudgedStep): Fact<'reference-broken/role-lacks-crd'>[] {
  const { record, variant, earlier } = judged;
  if (!hasDeployed(judged) || record.step.op !== 'upgrade' || !earlier || switchesMode(judged)) return [];
  const old = broughtCrds(earlier);
  const readers = ({ objects }: Variant, crds: Crd[]): KubeObject[] =>
    objects
      .map(({ object }) => object)
      .filter((object) => !runsOnce(object))
      .filter((object) =>
        crds.every(({ spec }) => mayDo(object, objects, ['list', 'watch'], spec.group, spec.names.plural)),
      );
  const [operator] =
    old.length > 0 ? readers(earlier, old).filter((one) => renderedAs(judged, variant, refOf(one))) : [];
  if (!operator) return [];
  return broughtCrds(variant)
    .filter((crd) => !old.some(({ metadata }) => metadata.name === crd.metadata.name))
    .filter((crd) => readers(variant, [crd]).length === 0)
    .map(({ metadata }) => ({
      is: 'reference-broken/role-lacks-crd',
      crd: metadata.name,
      detail: `${titleOf(refOf(operator))} may not list or watch it`,
      file: fileOf(judged, metadata.name),
    }));
}

const REPORT = "Stay on the old version, or supply what is missing yourself, and tell the chart's maintainers.";

export const unmetNeeds = defineRule<NeedFact['is'], NeedFact['data']>(
  {
    'reference-broken/pod-needs': {
      severity: ({ data }) => data.severity,
      explanation: 'A pod cannot start, since something that it needs from the chart is not there.',
      maintainer: 'Use one name for it in both templates, and render it whenever the pod is rendered.',
      user: REPORT,
    },
    'reference-broken/hook-needs': {
      severity: ({ data }) => data.severity,
      explanation: 'A hook cannot start, since something that it needs from the chart is not there when it runs.',
      maintainer: 'Give the hook its own copy, as a hook of the same events with a lower helm.sh/hook-weight.',
      user: REPORT,
    },
  },
  (judged) => [...unmetByPods(judged), ...unmetByHooks(judged)],
);

export const referenceBroken = defineRule(
  {
    'reference-broken/selects-nothing': {
      severity: 'error',
      explanation: 'A Service no longer selects any pod, so its traffic goes nowhere.',
      maintainer: 'Give its selector the labels that the pods have, or drop the Service with its workload.',
      user: REPORT,
    },
    'reference-broken/webhook-orphaned': {
      severity: 'warning',
      explanation:
        'A webhook that fails closed is left without its Service, so every request that it covers is refused.',
      maintainer:
        'Make the webhook configuration an ordinary template, with no hook and no keep, so that it goes with its Service.',
      user: 'Delete the webhook configuration together with the release.',
    },
    'reference-broken/webhook-too-early': {
      severity: 'warning',
      explanation: "A webhook that fails closed is asked about the chart's own objects before its pod can be ready.",
      maintainer: 'Exempt them with an objectSelector, or make custom resources post-install and post-upgrade hooks.',
      user: 'Let the manager retry, since the first attempt may fail.',
    },
    'reference-broken/role-lacks-crd': {
      severity: 'warning',
      explanation: "the CRD is new, and the operator's role, which covered every earlier one, lacks it.",
      maintainer: "Add it to the operator's role.",
      user: REPORT,
    },
  },
  (judged) => [
    ...emptiedServices(judged),
    ...orphanedWebhooks(judged),
    ...earlyWebhooks(judged),
    ...uncoveredCrds(judged),
  ],
);
