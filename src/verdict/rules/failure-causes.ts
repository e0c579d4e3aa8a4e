import { allCrds } from '../../model/chart.ts';
import type { Failure, FailureKind } from '../../model/failure.ts';
import type { Hit } from '../../model/finding.ts';
import { clip } from '../../model/words.ts';
import { sha256 } from '../../tools/digest.ts';
import { type JudgedStep, switchesMode } from '../rule.ts';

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
    remedy: "Strip descriptions from the CRDs, or move them to a subchart's crds/, which Helm does not store.",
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
    remedy: 'Make it an ordinary template with helm.sh/resource-policy: keep, adopted once with --take-ownership.',
  },
  'kept-object': {
    explanation:
      'This Helm cannot roll back to a revision that renders an object which has since been kept but dropped.',
    remedy: 'Go back with helm upgrade and the old values.',
  },
  preflight: {
    explanation: "The manager's own safety check refuses the chart.",
    remedy: 'Make only additive changes within an API version, or tell users to turn the check off for this upgrade.',
  },
  pods: {
    explanation: "The release's pods got ready before, and after this step a pod or a hook fails.",
    remedy: 'Run this trial again on a cluster of your own, and read the logs of the pod.',
  },
};

function ownership(step: JudgedStep, crds: string[]): Explanation {
  const { record, earlier, variant } = step;
  const adopt = 'Tell users to take ownership once: --take-ownership, or takeOwnership in Crossplane.';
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
      remedy: `${adopt} Or keep the old layout as the default mode.`,
    };
  }
  return {
    cause: 'not-owned',
    explanation: 'The chart renders an object that is already there, and that the release does not own.',
    remedy: adopt,
  };
}

export function explainFailure(
  step: JudgedStep,
  { kind, gist, unknownKind: lacking }: Failure,
  crds: string[],
): Explanation {
  const drifted = step.record.after.drift !== null;
  if (kind === 'ownership') return ownership(step, crds);
  if (kind === 'conflict') {
    const who = drifted
      ? 'After a change by hand, server-side apply'
      : 'Where another tool has written the same fields, server-side apply';
    return {
      cause: drifted ? 'conflict-after-edit' : 'field-conflict',
      explanation: `${who} stops at the conflict.`,
      remedy: 'Tell users to force conflicts once: --force-conflicts, or ssaForceConflicts in Crossplane.',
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
        remedy: 'Tell users to apply the CRD again first.',
      };
    return {
      cause: 'kind-not-served-yet',
      explanation:
        'The chart holds a resource whose kind is not served yet. Helm resolves every kind before it applies any template, and reads crds/ only on install.',
      remedy: 'Ship the CRD in crds/ or in a chart of its own, and have users apply new CRDs before they upgrade.',
    };
  }
  const known = FIXED[kind];
  if (known) return { cause: kind, ...known };
  return {
    // Accepting one failure must not accept the next, and a new version number must not make it another.
    cause: `failure-${sha256(gist.replace(/\d+/g, '')).slice(0, 8)}`,
    explanation: `An operation fails: ${clip(gist, 240)}`,
    remedy: "Read the command's output in the report.",
  };
}
