// Why an operation failed, and what to do about each cause.

import { allCrds } from '../../model/case.ts';
import { type Placement, releaseOf, type Variant } from '../../model/chart.ts';
import { type Failure, SCHEMA_REFUSAL } from '../../model/failure.ts';
import { CRD } from '../../model/kube.ts';
import type { Severity } from '../../model/outcome.ts';
import { podSpecOf } from '../../model/rbac.ts';
import { clip, commandLine } from '../../model/words.ts';
import { type Advice, naming, type Remedy } from '../advice/advice.ts';
import { explainConflicts } from '../advice/conflicts.ts';
import { pastFixedFields } from '../advice/fixed.ts';
import { UPGRADE_NOTES } from '../advice/for-users.ts';
import { INTO_TEMPLATES, OUT_OF_TEMPLATES, SHRINK_RELEASE } from '../advice/moves.ts';
import { fromTried, UNTRIED } from '../advice/tried.ts';
import type { Cause } from '../cause.ts';
import { fileOfObject, type JudgedStep, switchesMode } from '../judged-step.ts';

/** `severity` is the rule's grade, which depends on what else was tried. */
export interface Failed {
  failure: Failure;
  severity: Severity;
}

type FailureCause = Cause<Failed>;

const because = (explanation: FailureCause['explanation'], maintainer: FailureCause['maintainer']): FailureCause => ({
  severity: ({ data }) => data.severity,
  explanation,
  maintainer,
  // A controller does not try another way by itself.
  user: { severity: 'error', remedy: UPGRADE_NOTES },
});

const adopt = (_fact: unknown, step: JudgedStep): Advice => fromTried(step, UNTRIED.adopt);
const applyFirst = (_fact: unknown, step: JudgedStep): Advice => fromTried(step, UNTRIED.apply);

const conflict = (who: string): FailureCause =>
  because(
    ({ data }) =>
      explainConflicts(data.failure.conflicts).explanation ?? `${who}, server-side apply stops at the conflict.`,
    ({ data }, step) => explainConflicts(data.failure.conflicts).remedy ?? fromTried(step, UNTRIED.force),
  );

/** Where a variant has the CRDs that a failure names. */
function placementIn(variant: Variant | undefined, { objects }: Failure): Placement | undefined {
  return variant?.crds.find(({ object }) =>
    objects.some(({ kind, name }) => kind === CRD.kind && name === object.metadata.name),
  )?.placement;
}

const formerHome = ({ earlier }: JudgedStep, failure: Failure): string =>
  placementIn(earlier, failure) === 'hook' ? 'a hook' : 'crds/';

function serveKindFirst(step: JudgedStep, kind: string | undefined): Remedy {
  const apply = fromTried(step, UNTRIED.apply);
  const crd = step.variant.crds.find(({ object }) => object.spec.names.kind === kind);
  if (crd?.placement !== 'template') return apply;
  const move = naming(
    'For a first install to work without that, move ',
    crd.file,
    ' to crds/ or to a chart of its own.',
  );
  return [apply, move, OUT_OF_TEMPLATES];
}

function whereToLook({ underTest, earlier, variant }: JudgedStep, message: string): string {
  const workloads = variant.objects.filter(({ object }) => podSpecOf(object));
  // A pod's name starts with its workload's.
  const [failed] = workloads
    .filter(({ object }) => message.includes(object.metadata.name))
    .toSorted((a, b) => b.object.metadata.name.length - a.object.metadata.name.length);
  const target = failed ? `${failed.object.kind.toLowerCase()}/${failed.object.metadata.name}` : 'POD';
  const logs = commandLine([
    'kubectl',
    'logs',
    '-n',
    failed?.object.metadata.namespace || underTest.release.namespace,
    target,
  ]);
  const since = earlier ? ` since ${releaseOf(earlier.chart)}` : '';
  return `Look at what changed${since} in the image, arguments and settings of ${failed?.file ?? 'that pod'}. The test cluster is gone, so for its logs, take the same step on a cluster of your own and run "${logs}".`;
}

/** For a failure that has no cause of its own: the file to mend, where the error leads to one. */
function whereToMend(
  { variant, record, manager }: JudgedStep,
  { message, template, objects: [named] }: Failure,
): Remedy {
  if (template?.onPurpose)
    return `The chart refuses this itself, at ${template.place}. If it should, say in the release notes what users must set. If not, loosen that check.`;
  if (template) return `Mend the template at ${template.place}.`;
  if (SCHEMA_REFUSAL.test(message))
    return 'Let values.schema.json allow these values, or say in the release notes what users must change.';
  const file = fileOfObject(variant, named);
  if (file && /rollingUpdate: Forbidden/.test(message) && message.includes('server-side apply'))
    return `Server-side apply leaves behind the rollingUpdate that Kubernetes filled in, so the strategy cannot change type. In ${file}, keep RollingUpdate: maxSurge: 0 with maxUnavailable: 100% also stops the old pods first.`;
  if (file) return naming('Change ', file, ' so that the API server takes what it renders.');
  return `Mend what ${manager.title} objects to in the ${record.step.operation}, quoted here. If that is a missing value or dependency, give it in values or prerequisites.`;
}

export const FAILURE_CAUSES = {
  'stored-version': because(
    'The step drops an API version that is still in status.storedVersions, which the API server refuses.',
    'Keep that version in spec.versions until stored resources are rewritten and status.storedVersions is trimmed.',
  ),
  immutable: because('The step changes a field that Kubernetes does not let change.', ({ data }, step) =>
    pastFixedFields(step, data.failure),
  ),
  'release-too-large': because('The release is larger than the 1 MiB that Helm can store in a Secret.', SHRINK_RELEASE),
  'object-too-large': because(
    'An object is larger than the 1.5 MiB that etcd stores by default.',
    'Strip descriptions from the CRD, or drop its unused versions.',
  ),
  'annotation-too-large': because(
    'Client-side apply copies each object into an annotation, and this one is past the 256 KiB limit.',
    'Put argocd.argoproj.io/sync-options: ServerSideApply=true on the CRD, or strip its descriptions.',
  ),
  'hook-exists': because(
    'A hook cannot run twice, since its object is still there. Helm 3 never deletes or updates a CRD that is a hook.',
    ['Make it an ordinary template with helm.sh/resource-policy: keep.', INTO_TEMPLATES],
  ),
  preflight: because(
    "The manager's own safety check refuses the chart.",
    'Make only additive changes within an API version, or tell users to turn the check off for this upgrade.',
  ),
  'kept-by-old-release': because(
    'What an uninstall keeps still belongs to the old release, so an install under another name is refused.',
    adopt,
  ),
  'switch-finds-unowned': because(
    'Switching to a mode that templates CRDs which are already there is refused, as the release does not own them.',
    adopt,
  ),
  'moved-to-templates': because(
    ({ data }, step) =>
      `A CRD moved from ${formerHome(step, data.failure)} to templates/, and Helm refuses to adopt the one that is already there.`,
    (fact, step) => [
      adopt(fact, step),
      `To spare users this, leave the CRDs in ${formerHome(step, fact.data.failure)} by default.`,
    ],
  ),
  'not-owned': because('The chart renders an object that is already there, and that the release does not own.', adopt),
  'not-owned (shipped twice)': because(
    'A CRD is both in crds/ and in a template. Helm installs the first, and then refuses the second.',
    (fact, step) => [adopt(fact, step), 'To spare users this, ship each CRD in one place.'],
  ),
  'conflict-after-edit': conflict('After a change by hand'),
  'field-conflict': conflict('Where another tool has written the same fields'),
  'api-not-served': because(
    ({ data }) => `The chart holds a ${data.failure.unknownKind} in an API version that this cluster does not serve.`,
    'Choose the version by .Capabilities, or state kubeVersion in Chart.yaml.',
  ),
  'crd-gone': because("With a CRD gone, the chart's own resources of that kind cannot be applied.", applyFirst),
  'kind-not-served-yet': because(
    'The chart holds a resource whose kind is not served yet. Helm resolves every kind before it applies any template, and reads crds/ only on install.',
    ({ data }, step) => serveKindFirst(step, data.failure.unknownKind),
  ),
  pods: because("The release's pods got ready before, and after this step a pod or a hook fails.", ({ data }, step) =>
    whereToLook(step, data.failure.message),
  ),
  'kept-object': because(
    'This Helm cannot roll back to a revision that renders an object which the newest one drops, and which is still there.',
    (_fact, step) =>
      fromTried(step, { text: 'Tell users to go back by an upgrade to the old version, with the old values.' }),
  ),
  'failure-* (new field)': because(
    'The chart holds a resource with a new field, and the cluster still has the CRD that lacks it.',
    applyFirst,
  ),
  'failure-*': because(
    ({ data }) => `An operation fails: ${clip(data.failure.gist, 240).replace(/\.$/, '')}.`,
    ({ data }, step) => whereToMend(step, data.failure),
  ),
};

export type FailureCauseName = keyof typeof FAILURE_CAUSES;

function ownership(step: JudgedStep, failure: Failure): FailureCauseName {
  const { record, earlier, variant } = step;
  if (record.step.slot === 'second') return 'kept-by-old-release';
  if (switchesMode(step)) return 'switch-finds-unowned';
  const was = placementIn(earlier, failure);
  if (was && was !== 'template' && placementIn(variant, failure) === 'template') return 'moved-to-templates';
  const inCrdsDir = variant.objects.some(
    ({ object, placement }) =>
      placement === 'crds' && failure.objects.some(({ name }) => name === object.metadata.name),
  );
  return inCrdsDir && record.step.op === 'install' ? 'not-owned (shipped twice)' : 'not-owned';
}

export function causeOfFailure(step: JudgedStep, failure: Failure): FailureCauseName {
  const { kind, unknownKind } = failure;
  const drifted = step.record.after.drift !== null;
  switch (kind) {
    case 'ownership':
      return ownership(step, failure);
    case 'conflict':
      return drifted ? 'conflict-after-edit' : 'field-conflict';
    case 'unknown-kind':
      if (unknownKind && !allCrds(step.underTest).some(({ spec }) => spec.names.kind === unknownKind))
        return 'api-not-served';
      return drifted ? 'crd-gone' : 'kind-not-served-yet';
    case 'unknown-field':
      return step.tried.some((tried) => tried.worked && tried.step.first === 'applyCrds')
        ? 'failure-* (new field)'
        : 'failure-*';
    case 'never-ready':
    case 'ran-out':
    case 'webhook-down':
    case 'other':
      return 'failure-*';
    default:
      return kind;
  }
}
