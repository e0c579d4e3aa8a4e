// An upgrade should end where a fresh install would.

import type { Rendered } from '../../model/chart.ts';
import { listAt, textAt } from '../../model/data.ts';
import { needsIn } from '../../model/edges.ts';
import { titleOf } from '../../model/inventory.ts';
import {
  annotation,
  defines,
  HOOK,
  isCrd,
  isHook,
  type KubeObject,
  NAMESPACE,
  type Ref,
  refOf,
} from '../../model/kube.ts';
import { podSpecOf, runsOnce } from '../../model/rbac.ts';
import { lostCrds, lostData } from '../../outcome/losses.ts';
import { defineRule, type Fact } from '../cause.ts';
import { about, hasDeployed, type JudgedStep, renderedAs } from '../judged-step.ts';

/** Whether only Jobs use an object: directly, or as the binding or the role of their account. */
function servesOnlyJobs(object: KubeObject, all: KubeObject[]): boolean {
  const { kind, metadata } = object;
  const usersOf = (target: string, name: string): KubeObject[] =>
    all.filter(
      (other) => podSpecOf(other) && needsIn(other).some((need) => need.target === target && need.name === name),
    );
  const accountsOf = (binding: KubeObject): string[] =>
    listAt(binding, ['subjects']).map((one) => textAt(one, ['name']));
  const bindings = kind.endsWith('Role')
    ? all.filter((other) => textAt(other, ['roleRef', 'name']) === metadata.name)
    : [object];
  const users = [
    ...usersOf(kind, metadata.name),
    ...bindings.flatMap(accountsOf).flatMap((name) => usersOf('ServiceAccount', name)),
  ];
  return users.length > 0 && users.every(runsOnce);
}

/** Whether a fresh install leaves the object in place. */
function outlastsInstall({ object, placement }: Rendered): boolean {
  if (isCrd(object) || runsOnce(object) || object.kind === 'Pod') return false;
  if (placement !== 'hook') return placement === 'template' && !isHook(object);
  return (
    /-install/.test(annotation(object, HOOK)) &&
    !annotation(object, 'helm.sh/hook-delete-policy').includes('hook-succeeded')
  );
}

function missingObjects(
  judged: JudgedStep,
): Fact<'upgrade-incomplete/object-missing' | 'upgrade-incomplete/install-only'>[] {
  const { record, variant, earlier } = judged;
  const { before, after } = record;
  const all = variant.objects.map(({ object }) => object);
  const lost = lostData(record).map(({ item }) => item.ref);
  // What goes with its CRD is the rule crd-deleted's to tell.
  const lostKinds = lostCrds(record).flatMap((name) => before.crds[name]?.spec ?? []);
  const among = (refs: Ref[], { kind, metadata }: KubeObject): boolean =>
    refs.some((ref) => ref.kind === kind && ref.name === metadata.name);
  const [were, are] = [before.inventory.map(({ ref }) => ref), after.inventory.map(({ ref }) => ref)];
  return variant.objects.filter(outlastsInstall).flatMap(({ object, placement, file }) => {
    const { kind, metadata } = object;
    if (!metadata.name || kind.endsWith('List') || among(are, object) || among(lost, object)) return [];
    if (lostKinds.some((spec) => defines(spec, object))) return [];
    if (lost.some((ref) => ref.kind === NAMESPACE.kind && ref.name === metadata.namespace)) return [];
    const subject = { object: `${kind}/${metadata.name}`, file, detail: titleOf(refOf(object)) };
    const isHookNow = placement === 'hook';
    // What Helm did not send, and was never there, may have a random name or depend on the cluster.
    if (!isHookNow && !among(were, object) && !among(after.absent.first, object)) return [];
    if (servesOnlyJobs(object, all)) return [];
    if (among(were, object) || !isHookNow) return { is: 'upgrade-incomplete/object-missing' as const, ...subject };
    const isNew = !renderedAs(judged, earlier, refOf(object)) && !annotation(object, HOOK).includes('-upgrade');
    return isNew ? { is: 'upgrade-incomplete/install-only' as const, ...subject } : [];
  });
}

const AGAIN = 'Upgrade a second time, and check that it is there.';

export const upgradeIncomplete = defineRule(
  {
    'upgrade-incomplete/object-missing': {
      severity: 'error',
      explanation: 'The upgrade succeeds, and ends without an object that a fresh install has.',
      maintainer:
        'Render it on upgrades too. If it has become a hook, give it a new name: Helm deletes what has left the release, even after a hook made it.',
      user: AGAIN,
    },
    'upgrade-incomplete/field-missing': {
      severity: 'error',
      explanation:
        'The upgrade succeeds, and a field that the chart renders does not arrive, since the patch merges wrongly.',
      maintainer:
        'Look for two entries of that list with one key, in either version: a name in env, or a port number for both TCP and UDP. Rename the object, or tell users to delete it first.',
      user: 'Delete the object before the upgrade, so that it is made afresh, or use server-side apply.',
    },
    'upgrade-incomplete/install-only': {
      severity: 'warning',
      explanation: 'A new object is a hook that runs only on install, so users who upgrade never get it.',
      maintainer: 'Make it an ordinary template, or a hook of upgrades too.',
      user: 'Apply it by hand, from the output of "helm template".',
    },
  },
  (judged) => {
    const { record } = judged;
    if (!hasDeployed(judged) || record.step.op !== 'upgrade') return [];
    const fields = record.after.inventory.flatMap(({ ref, lacks = [] }) =>
      lacks.map((path) => ({
        is: 'upgrade-incomplete/field-missing' as const,
        ...about(judged, ref),
        path,
        detail: `${titleOf(ref)}: ${path}`,
      })),
    );
    return [...missingObjects(judged), ...fields];
  },
);
