// What a pod or a hook needs in order to start, and the chart has failed to put there.

import { variantKey } from '../../model/case.ts';
import { CURRENT, isChart, objectsAround, PREVIOUS, type Variant } from '../../model/chart.ts';
import { canonical, fieldPath, leaves, listAt, valueAt } from '../../model/data.ts';
import { keysIn } from '../../model/edges.ts';
import { CLAIM, edgesOf, type Inventory, itemNamed, type Need, titleOf } from '../../model/inventory.ts';
import { annotation, HOOK, isBuiltIn, isCrd, type KubeObject, type Ref } from '../../model/kube.ts';
import type { Severity } from '../../model/outcome.ts';
import { mayDo, podSpecOf, runsOnce } from '../../model/rbac.ts';
import { lostData } from '../../outcome/losses.ts';
import type { Fact } from '../cause.ts';
import { about, hasDeployed, type JudgedStep, neighbourWith, renderedAs } from '../judged-step.ts';

export type NeedFact = Fact<'reference-broken/pod-needs' | 'reference-broken/hook-needs', { severity: Severity }>;

/** The fields whose text has the name as a word. Which field matters, since a release gives one name to many things. */
function fieldsNaming(value: unknown, name: string): string[] {
  return leaves(value)
    .filter(([, leaf]) => typeof leaf === 'string' && leaf.split(/[^\w.-]+/).includes(name))
    .map(([path]) => fieldPath(path));
}

/** Where a custom resource names what its operator is to write. */
const OUTPUT = /secret|configmap|claim|target\.|output|destination/i;
/** Values that hold the release's name for another reason than to name an object of the user's. */
const NAMES_RELEASE = /nameOverride|image|labels/i;

/** Whether an operator's resource, or another of the chart's pods, may make or fill the object. */
function hasSupplier({ variant }: JudgedStep, needer: Omit<Ref, 'apiVersion'>, { target, name, key }: Need): boolean {
  const verbs = key ? ['create', 'update', 'patch'] : ['create'];
  return objectsAround(variant).some(({ object }) => {
    if (object.kind === needer.kind && object.metadata.name === needer.name) return false;
    if (!isBuiltIn(object) && !isCrd(object) && !podSpecOf(object))
      return (
        target !== 'ServiceAccount' &&
        (fieldsNaming(object.spec, name).some((field) => OUTPUT.test(`${object.kind}.${field}`)) ||
          (/Secret/.test(object.kind) && object.metadata.name === name))
      );
    const args = listAt(podSpecOf(object), ['containers']).map((one) =>
      ['command', 'args', 'env'].map((at) => valueAt(one, [at])),
    );
    const isMeantTo = runsOnce(object) || fieldsNaming(args, name).length > 0;
    return isMeantTo && mayDo(object, variant.objects, verbs, '', `${target.toLowerCase()}s`);
  });
}

/** A controller adds keys to an object that is empty, of a special type, or annotated for it. */
function isFilledIn(object: KubeObject): boolean {
  const foreign = Object.keys(object.metadata.annotations ?? {}).some((key) => !/helm\.sh\/|argoproj\.io\//.test(key));
  return foreign || keysIn(object)?.length === 0 || object.type === 'kubernetes.io/service-account-token';
}

/** The renders that may have promised it. What an old release needed, and only a later one renders, its users supplied. */
function promisedBy({ underTest, variant, earlier }: JudgedStep): Variant[] {
  if (variant.age !== CURRENT) return [variant];
  if (underTest.audience === 'user') return earlier ? [variant, earlier] : [variant];
  const previous = underTest.variants[variantKey(PREVIOUS, variant.mode.name)];
  return previous && !previous.lacksMode ? [variant, previous] : [variant];
}

/** How grave it is that the need is not met. Nothing where it is someone else's to meet. */
function gradeOf(judged: JudgedStep, needer: Omit<Ref, 'apiVersion'>, need: Need): Severity | undefined {
  const { underTest, variant, earlier } = judged;
  const ref = { kind: need.target, name: need.name, namespace: needer.namespace };
  const [now, was] = promisedBy(judged).map((one) => renderedAs(judged, one, ref)?.object);
  const hasKey = (object: KubeObject | undefined): boolean =>
    Boolean(object && (!need.key || keysIn(object)?.includes(need.key)));
  if (hasKey(now)) return 'error';
  if (!(now ?? was) || hasSupplier(judged, needer, need)) return undefined;
  if (now) return isFilledIn(now) && !hasKey(was) ? undefined : 'error';
  if (neighbourWith(judged, ref)) return 'error';
  if (fieldsNaming(variant.values, need.name).some((field) => !NAMES_RELEASE.test(field))) return undefined;
  // Whoever changes the values may have turned it off, to supply it themselves.
  return underTest.audience === 'user' && canonical(earlier?.values) !== canonical(variant.values)
    ? 'warning'
    : 'error';
}

function isMet(inventory: Inventory, { namespace }: Ref, { target, name, key }: Need): boolean {
  const item = itemNamed(inventory, { kind: target, name, namespace });
  if (item) return !key || Boolean(item.keys?.includes(key));
  const made = inventory.flatMap((other) => edgesOf(other, 'makes'));
  return target === CLAIM && made.some(({ claims }) => name.replace(/-\d+$/, '') === claims);
}

function factOf(
  judged: JudgedStep,
  is: NeedFact['is'],
  needer: Omit<Ref, 'apiVersion'>,
  need: Need,
  severity: Severity,
): NeedFact {
  const { target, name, key } = need;
  const detail = `${titleOf(needer)} needs ${key ? `the key ${key} of ` : ''}${target} ${name}`;
  return {
    is,
    ...about(judged, needer),
    path: [target, name, key].filter(Boolean).join('/'),
    detail,
    data: { severity },
  };
}

export function unmetByPods(judged: JudgedStep): NeedFact[] {
  const { underTest, record } = judged;
  const { before, after } = record;
  // Where pods run, the step fails for want of it, once everything has been written.
  if (!hasDeployed(judged) && !(record.error?.kind === 'pods' && after.releases.first?.status === 'deployed'))
    return [];
  // The user's release runs as it is, so they supply whatever it already lacked.
  const wasLacked = (ref: Ref, need: Need): boolean =>
    underTest.audience === 'user' &&
    !isMet(before.inventory, ref, need) &&
    before.inventory.some((item) => edgesOf(item, 'needs').some((old) => canonical(old) === canonical(need)));
  // A plain claim that is deleted is one finding, and that is its loss.
  const isPruned = ({ target, name }: Need): boolean =>
    target === CLAIM &&
    (!isChart(judged.variant) || neighbourWith(judged, { kind: target, name }) !== undefined) &&
    lostData(record).some(({ item: { ref } }) => ref.kind === CLAIM && ref.name === name);
  return after.inventory
    .filter(({ leftOver }) => !leftOver)
    .flatMap((item) =>
      edgesOf(item, 'needs').flatMap((need) => {
        // A Job has run by the time that a hook's objects are cleared away.
        const cleared =
          !item.workload && renderedAs(judged, judged.variant, { ...item.ref, kind: need.target, name: need.name });
        if (
          isMet(after.inventory, item.ref, need) ||
          isPruned(need) ||
          wasLacked(item.ref, need) ||
          (cleared && !need.key)
        )
          return [];
        const severity = gradeOf(judged, item.ref, need);
        return severity ? factOf(judged, 'reference-broken/pod-needs', item.ref, need, severity) : [];
      }),
    );
}

export function unmetByHooks(judged: JudgedStep): NeedFact[] {
  const { record, variant, underTest } = judged;
  if (record.step.slot !== 'first') return [];
  return record.notExecuted.flatMap(({ kind, name, lacked = [] }) => {
    const hook = renderedAs(judged, variant, { kind, name })?.object;
    const ref = { kind, name, namespace: hook?.metadata.namespace || (variant.release ?? underTest.release).namespace };
    // Argo CD cannot tell a first sync from an upgrade, and runs the hooks of both.
    const outOfTurn = record.step.op === 'install' && hook && /^(?!.*install).+/.test(annotation(hook, HOOK));
    return lacked.flatMap((need) => {
      const severity = gradeOf(judged, ref, need);
      return severity ? factOf(judged, 'reference-broken/hook-needs', ref, need, outOfTurn ? 'note' : severity) : [];
    });
  });
}
