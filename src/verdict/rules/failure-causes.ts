import { allCrds, releaseOf } from '../../model/chart.ts';
import {
  digestOfFailure,
  type Failure,
  type FailureKind,
  SCHEMA_REFUSAL,
  templateErrorIn,
} from '../../model/failure.ts';
import type { Hit } from '../../model/finding.ts';
import { podSpecOf } from '../../model/rbac.ts';
import { clip, commandLine } from '../../model/words.ts';
import { INTO_TEMPLATES, OUT_OF_TEMPLATES, SHRINK_RELEASE } from '../advice/moves.ts';
import { fromTried, UNTRIED } from '../advice/tried.ts';
import { fileOfObject, type JudgedStep, switchesMode } from '../rule.ts';

type Explanation = Pick<Hit, 'cause' | 'explanation' | 'remedy'>;

const FIXED: Partial<Record<FailureKind, Omit<Explanation, 'cause'>>> = {
  'stored-version': {
    explanation: 'The step drops an API version that is still in status.storedVersions, which the API server refuses.',
    remedy:
      'Keep that version in spec.versions until stored resources are rewritten and status.storedVersions is trimmed.',
  },
  immutable: {
    explanation: 'The step changes a field that cannot change, such as a selector.',
    remedy:
      'Keep the field as it was, with no version in it. Otherwise tell users to delete the object before upgrading.',
  },
  'release-too-large': {
    explanation: 'The release is larger than the 1 MiB that Helm can store in a Secret.',
    remedy: SHRINK_RELEASE,
  },
  'object-too-large': {
    explanation: 'An object is larger than the 1.5 MiB that etcd stores by default.',
    remedy: 'Strip descriptions from the CRD, or drop its unused versions.',
  },
  'annotation-too-large': {
    explanation: 'Client-side apply copies each object into an annotation, and this one is past the 256 KiB limit.',
    remedy: 'Put argocd.argoproj.io/sync-options: ServerSideApply=true on the CRD, or strip its descriptions.',
  },
  'hook-exists': {
    explanation:
      'A hook cannot run twice, since its object is still there. Helm 3 never deletes or updates a CRD that is a hook.',
    remedy: `Make it an ordinary template with helm.sh/resource-policy: keep. ${INTO_TEMPLATES}`,
  },
  preflight: {
    explanation: "The manager's own safety check refuses the chart.",
    remedy: 'Make only additive changes within an API version, or tell users to turn the check off for this upgrade.',
  },
};

function ownership(step: JudgedStep, crds: string[]): Explanation {
  const { record, earlier, variant } = step;
  const adopt = fromTried(step, UNTRIED.adopt);
  if (record.step.slot === 'second')
    return {
      cause: 'kept-by-old-release',
      explanation:
        'What an uninstall keeps still belongs to the old release, so an install under another name is refused.',
      remedy: adopt,
    };
  if (switchesMode(step))
    return {
      cause: 'switch-finds-unowned',
      explanation:
        'Switching to a mode that templates CRDs which are already there is refused, as the release does not own them.',
      remedy: adopt,
    };
  const placementIn = (age: JudgedStep['earlier']): string | undefined =>
    age?.crds.find(({ object }) => crds.includes(object.metadata.name))?.placement;
  const from = { crds: 'crds/', hook: 'a hook' }[placementIn(earlier) ?? ''];
  if (from && placementIn(variant) === 'template') {
    return {
      cause: 'moved-to-templates',
      explanation: `A CRD moved from ${from} to templates/, and Helm refuses to adopt the one that is already there.`,
      remedy: `${adopt} To spare users this, leave the CRDs in ${from} by default.`,
    };
  }
  const inCrdsDir = variant.objects.some(
    ({ object, placement }) => placement === 'crds' && crds.includes(object.metadata.name),
  );
  if (inCrdsDir && record.step.op === 'install')
    return {
      cause: 'not-owned',
      explanation: 'A CRD is both in crds/ and in a template. Helm installs the first, and then refuses the second.',
      remedy: `${adopt} To spare users this, ship each CRD in one place.`,
    };
  return {
    cause: 'not-owned',
    explanation: 'The chart renders an object that is already there, and that the release does not own.',
    remedy: adopt,
  };
}

function serveKindFirst(step: JudgedStep, kind: string | undefined): string {
  const apply = fromTried(step, UNTRIED.apply);
  const crd = step.variant.crds.find(({ object }) => object.spec.names.kind === kind);
  if (crd?.placement !== 'template') return apply;
  return `${apply} For a first install to work without that, move ${crd.file} to crds/ or to a chart of its own. ${OUT_OF_TEMPLATES}`;
}

function podsFailed({ underTest, earlier, variant }: JudgedStep, message: string): Explanation {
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
  return {
    cause: 'pods',
    explanation: "The release's pods got ready before, and after this step a pod or a hook fails.",
    remedy: `Look at what changed${since} in the image, arguments and settings of ${failed?.file ?? 'that pod'}. The test cluster is gone, so for its logs, take the same step on a cluster of your own and run "${logs}".`,
  };
}

/** For a failure that has no cause of its own: the file to mend, where the error leads to one. */
function whereToMend({ variant, record, manager }: JudgedStep, { message, objects: [named] }: Failure): string {
  const template = templateErrorIn(message);
  if (template?.onPurpose)
    return `The chart refuses this itself, at ${template.place}. If it should, say in the release notes what users must set. If not, loosen that check.`;
  if (template) return `Mend the template at ${template.place}.`;
  if (SCHEMA_REFUSAL.test(message))
    return 'Let values.schema.json allow these values, or say in the release notes what users must change.';
  const file = fileOfObject(variant, named);
  if (file && /rollingUpdate: Forbidden/.test(message) && message.includes('server-side apply'))
    return `Server-side apply leaves behind the rollingUpdate that Kubernetes filled in, so the strategy cannot change type. In ${file}, keep RollingUpdate: maxSurge: 0 with maxUnavailable: 100% also stops the old pods first.`;
  if (file) return `Change ${file} so that the API server takes what it renders.`;
  return `Mend what ${manager.title} objects to in the ${record.step.operation}, quoted here. If that is a missing value or dependency, give it in values or prerequisites.`;
}

export function explainFailure(step: JudgedStep, failure: Failure, crds: string[]): Explanation {
  const { kind, gist, message, unknownKind: lacking } = failure;
  const drifted = step.record.after.drift !== null;
  if (kind === 'ownership') return ownership(step, crds);
  if (kind === 'conflict') {
    const who = drifted
      ? 'After a change by hand, server-side apply'
      : 'Where another tool has written the same fields, server-side apply';
    return {
      cause: drifted ? 'conflict-after-edit' : 'field-conflict',
      explanation: `${who} stops at the conflict.`,
      remedy: fromTried(step, UNTRIED.force),
    };
  }
  if (kind === 'unknown-kind') {
    if (lacking && !allCrds(step.underTest).some(({ spec }) => spec.names.kind === lacking)) {
      return {
        cause: 'api-not-served',
        explanation: `The chart holds a ${lacking} in an API version that this cluster does not serve.`,
        remedy: 'Choose the version by .Capabilities, or state kubeVersion in Chart.yaml.',
      };
    }
    if (drifted)
      return {
        cause: 'crd-gone',
        explanation: "With a CRD gone, the chart's own resources of that kind cannot be applied.",
        remedy: fromTried(step, UNTRIED.apply),
      };
    return {
      cause: 'kind-not-served-yet',
      explanation:
        'The chart holds a resource whose kind is not served yet. Helm resolves every kind before it applies any template, and reads crds/ only on install.',
      remedy: serveKindFirst(step, lacking),
    };
  }
  if (kind === 'pods') return podsFailed(step, message);
  if (kind === 'kept-object')
    return {
      cause: kind,
      explanation:
        'This Helm cannot roll back to a revision that renders an object which has since been kept but dropped.',
      remedy: fromTried(step, 'Tell users to go back by an upgrade to the old version, with the old values.'),
    };
  const known = FIXED[kind];
  if (known) return { cause: kind, ...known };
  const cause = `failure-${digestOfFailure(failure)}`;
  if (kind === 'unknown-field' && step.tried.some((tried) => tried.worked && tried.step.first === 'applyCrds'))
    return {
      cause,
      explanation: 'The chart holds a resource with a new field, and the cluster still has the CRD that lacks it.',
      remedy: fromTried(step, UNTRIED.apply),
    };
  return { cause, explanation: `An operation fails: ${clip(gist, 240)}`, remedy: whereToMend(step, failure) };
}
